//! One run of the program, and what its commands share.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::destination;
use super::options::{Format, Options};
use super::output::{Failure, Reply, Status, note};
use super::replies::Replies;
use super::watch::Watch;
use super::watchdog::Clock;
use crate::model::goals_to_search_from;
use crate::puzzle::Puzzle;
use crate::search::{Limits, Stop, Strategy};
use crate::view::text::printable;

pub(super) struct Job {
    pub(super) options: Options,
    pub(super) replies: Arc<Replies>,
    pub(super) watch: Watch,
    pub(super) threads: ThreadPool,
}

impl Job {
    pub(super) fn new(options: Options) -> Result<Self, Failure> {
        if options.format != Format::People && (options.flag("trace") || options.flag("animate")) {
            return Err(Failure::usage(
                "`--trace` and `--animate` are for people, so not with `--quiet` or `--json`",
            ));
        }
        if options.flag("layers-only") && options.outputs().next().is_some() {
            return Err(Failure::usage("`--layers-only` keeps no graph, so it cannot write one"));
        }
        options
            .idle_flags()
            .chain(options.odd_limits())
            .for_each(|remark| note(&format!("note: {remark}")));
        let threads = ThreadPoolBuilder::new()
            .num_threads(options.value::<u16>("threads").map_or(0, usize::from));
        // Rules may recurse, and should have the stack that a main thread would give them.
        let threads = threads.stack_size(8 << 20).build();
        let threads =
            threads.map_err(|error| Failure::usage(format!("cannot start threads: {error}")))?;
        let replies = Arc::new(Replies::new(&options));
        let watch = Watch::new(options.limits(), replies.clone());
        if options.command != "play" {
            watch.catch_ctrl_c();
        }
        Ok(Self { options, replies, watch, threads })
    }

    /// The problem, and the instance if there are several.
    pub(super) fn title(&self, number: usize, of: usize) -> String {
        match of {
            1 => self.options.problem.into(),
            _ => format!("{}, instance {number} of {of}", self.options.problem),
        }
    }
}

/// One instance, and the job to do on it.
pub(super) struct Task<'a, P> {
    pub(super) puzzle: &'a P,
    pub(super) job: &'a Job,
    /// Its place in the file, from 1.
    pub(super) number: usize,
    /// How many the file holds.
    pub(super) of: usize,
    pub(super) clock: Clock<'a>,
}

impl<P: Puzzle> Task<'_, P> {
    pub(super) fn options(&self) -> &Options {
        &self.job.options
    }

    pub(super) fn title(&self) -> String {
        self.job.title(self.number, self.of)
    }

    /// The title, what is `done` to the instance, and what was read.
    pub(super) fn heading(&self, done: &str) -> String {
        let read = self.puzzle.describe_instance().map(|read| format!(": {read}"));
        printable(&format!("{}{done}{}", self.title(), read.unwrap_or_default()))
    }

    /// The limits for one run, in the time that is left. Its progress shows under `activity`.
    pub(super) fn limits(&self, activity: &str) -> Limits {
        let limits = self.job.watch.limits(format!("{}, {activity}", self.title()));
        Limits { time: self.clock.time_left(), ..limits }
    }

    /// The same task, with the whole of the time limit before it.
    pub(super) fn afresh(&self) -> Self {
        Self { clock: self.job.watch.dog.clock(self.options().limits().time), ..*self }
    }

    /// Whether there is no time left, or Ctrl-C was pressed.
    pub(super) fn must_stop(&self) -> bool {
        self.job.watch.cancel.is_cancelled() || self.clock.time_left() == Some(Duration::ZERO)
    }

    /// Writes a picture. If Ctrl-C or the time limit prevents that, `reply` says so.
    pub(super) fn write(
        &self,
        path: &Path,
        reply: &mut Reply,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<bool, Failure> {
        let stop = || {
            let cancelled = self.job.watch.cancel.is_cancelled().then_some(Stop::Cancelled);
            cancelled.or(self.clock.is_overdue().then_some(Stop::MaxTime))
        };
        let may_go_on = || stop().map_or(Ok(()), |stop| Err(io::Error::other(stop)));
        match (destination::write(path, &may_go_on, fill), stop()) {
            (Ok(()), _) => Ok(true),
            (Err(_), Some(stop)) => {
                reply.status = reply.status.max(Status::Stopped);
                reply.notes.push(format!("{stop}, so {} was not written", path.display()));
                Ok(false)
            }
            (Err(error), None) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::ClosedPipe),
            (Err(error), None) => Err(destination::unwritable(path, error)),
        }
    }

    /// The strategies asked for, or else the one that the puzzle recommends. There is at least one.
    pub(super) fn strategies(&self) -> Result<Vec<Box<dyn Strategy<P>>>, Failure> {
        let mut names = self.options().strategy_names();
        if names.is_empty() {
            names.push(self.puzzle.recommended_strategy().into());
        }
        let look_up = |name: String| {
            let mut all = self.options().all_strategies().into_iter();
            let unknown =
                || Failure::usage(format!("the puzzle recommends `{name}`, which is no strategy"));
            let strategy = all.find(|strategy| strategy.name() == name).ok_or_else(unknown)?;
            match self.obstacle(&*strategy) {
                Some(obstacle) => Err(Failure::usage(format!(
                    "{name} cannot run on {}: {obstacle}",
                    self.options().problem
                ))),
                None => Ok(strategy),
            }
        };
        names.into_iter().map(look_up).collect()
    }

    /// What the puzzle lacks, if `strategy` cannot run on it.
    pub(super) fn obstacle(&self, strategy: &dyn Strategy<P>) -> Option<String> {
        let goals = strategy.profile().searches_backward.then(|| goals_to_search_from(self.puzzle));
        goals?.err().map(|missing| missing.to_string())
    }
}
