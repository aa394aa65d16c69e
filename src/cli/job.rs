//! One run of the program, and what its commands share.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::command::{Command, Searches};
use super::destination;
use super::monitor::Monitor;
use super::options::Options;
use super::output::{Failure, Reply, Status, note};
use super::replies::Replies;
use super::watchdog::Clock;
use crate::model::Fault;
use crate::search::{Limits, Stop};
use crate::view::text::printable;
use crate::workbench::{Request, Workbench};

pub(super) struct Job {
    pub(super) options: Options,
    pub(super) replies: Arc<Replies>,
    pub(super) monitor: Monitor,
    pub(super) threads: ThreadPool,
}

impl Job {
    pub(super) fn new(options: Options, may_use_threads: bool) -> Result<Self, Failure> {
        options.remarks.iter().for_each(|remark| note(&format!("note: {remark}")));
        let threads = ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from));
        let threads =
            if may_use_threads { threads } else { threads.num_threads(1).use_current_thread() };
        // Rules may recurse, and should have the stack that a main thread would give them.
        let threads = threads.stack_size(8 << 20).build();
        let threads =
            threads.map_err(|error| Failure::usage(format!("cannot start threads: {error}")))?;
        let replies = Arc::new(Replies::new(&options));
        let monitor = Monitor::new(options.limits.clone(), replies.clone());
        if !matches!(options.command, Command::Play) {
            monitor.catch_ctrl_c();
        }
        Ok(Self { options, replies, monitor, threads })
    }

    /// Writes a result that is worth keeping, even after Ctrl-C.
    pub(super) fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let written = destination::write(path, &|| Ok(()), |file| file.write_all(bytes.as_ref()));
        written.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => destination::unwritable(path, error),
        })
    }

    /// The problem, and the instance if there are several.
    pub(super) fn title(&self, number: usize, of: usize) -> String {
        match of {
            1 => self.options.problem.clone(),
            _ => format!("{}, instance {number} of {of}", self.options.problem),
        }
    }
}

/// One instance, and the job to do on it.
pub(super) struct Task<'a> {
    pub(super) bench: &'a Workbench,
    /// Reads the instance again.
    pub(super) copy: &'a dyn Fn() -> Option<Workbench>,
    pub(super) job: &'a Job,
    /// Its place in the file, from 1.
    pub(super) number: usize,
    /// How many the file holds.
    pub(super) of: usize,
    /// Whether it has the threads to itself.
    pub(super) is_alone: bool,
    pub(super) clock: Clock<'a>,
}

impl Task<'_> {
    pub(super) fn options(&self) -> &Options {
        &self.job.options
    }

    pub(super) fn title(&self) -> String {
        self.job.title(self.number, self.of)
    }

    /// The title, what is `done` to the instance, and what was read.
    pub(super) fn heading(&self, done: &str) -> String {
        let read = self.bench.describe().map(|read| format!(": {read}"));
        printable(&format!("{}{done}{}", self.title(), read.unwrap_or_default()))
    }

    /// The limits for one run, in the time that is left. Its progress shows under `activity`.
    pub(super) fn limits(&self, activity: &str) -> Limits {
        let limits = self.job.monitor.limits(format!("{}, {activity}", self.title()));
        Limits { time: self.clock.time_left(), ..limits }
    }

    /// The same task, with the whole of the time limit before it.
    pub(super) fn afresh(&self) -> Self {
        Self { clock: self.job.monitor.watchdog.clock(self.options().limits.time), ..*self }
    }

    /// Whether there is no time left, or Ctrl-C was pressed.
    pub(super) fn must_stop(&self) -> bool {
        self.job.monitor.cancel.is_cancelled() || self.clock.time_left() == Some(Duration::ZERO)
    }

    /// Whether a long picture may go on, and still be closed before [`Self::write`] gives up.
    pub(super) fn has_time_to_write(&self) -> bool {
        const OVERTIME: Duration = Duration::from_millis(300);
        self.clock.deadline().is_none_or(|deadline| deadline.elapsed() < OVERTIME)
    }

    /// Writes a picture. If Ctrl-C or the time limit prevents that, `reply` says so.
    pub(super) fn write(
        &self,
        path: &Path,
        reply: &mut Reply,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<bool, Failure> {
        let stop = || {
            let cancelled = self.job.monitor.cancel.is_cancelled().then_some(Stop::Cancelled);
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

    /// What these searches share, under this task's limits. It is refused if one cannot run.
    pub(super) fn request(
        &self,
        Searches { names, request }: &Searches,
    ) -> Result<Request, Failure> {
        let mut request = Request { has_every_thread: self.is_alone, ..request.clone() };
        let mut running = Vec::new();
        for name in names.iter().map(Some).chain(names.is_empty().then_some(None)) {
            request.strategy = name.cloned();
            let refusal = |fault| match fault {
                Fault::BadSetting(cause) => Failure::usage(cause),
                obstacle => {
                    let name = name.map_or("the recommended strategy", String::as_str);
                    Failure::usage(format!(
                        "{name} cannot run on {}: {obstacle}",
                        self.options().problem
                    ))
                }
            };
            running.push(self.bench.strategy(&request).map_err(refusal)?.name);
        }
        Ok(Request { limits: self.limits(&running.join(" and ")), ..request })
    }
}
