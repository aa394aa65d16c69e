//! One run of the program, and what its commands share.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::files;
use super::options::{Format, Options};
use super::output::{Failure, note};
use super::watch::Watch;
use crate::model::goals_to_search_from;
use crate::puzzle::Puzzle;
use crate::search::{Limits, Strategy};

pub(super) struct Job {
    pub(super) options: Options,
    pub(super) watch: Watch,
    pub(super) threads: ThreadPool,
}

impl Job {
    pub(super) fn new(options: Options) -> Result<Self, Failure> {
        files::check_outputs(&options)?;
        if options.format != Format::People && (options.flag("trace") || options.flag("animate")) {
            return Err(Failure::usage(
                "`--trace` and `--animate` are for people, so not with `--quiet` or `--json`",
            ));
        }
        if options.flag("layers-only")
            && files::OUTPUTS.iter().any(|flag| options.path(flag).is_some())
        {
            return Err(Failure::usage("`--layers-only` keeps no graph, so it cannot write one"));
        }
        options.idle_flags().for_each(|remark| note(&remark));
        let threads = ThreadPoolBuilder::new()
            .num_threads(options.value::<u16>("threads").map_or(0, usize::from));
        // Rules may recurse, and should have the stack that a main thread would give them.
        let threads = threads.stack_size(8 << 20).build();
        let threads =
            threads.map_err(|error| Failure::usage(format!("cannot start threads: {error}")))?;
        Ok(Self { watch: Watch::new(options.limits()), options, threads })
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
}

impl<P: Puzzle> Task<'_, P> {
    pub(super) fn options(&self) -> &Options {
        &self.job.options
    }

    /// The problem, and the instance if there are several.
    pub(super) fn title(&self) -> String {
        match self.of {
            1 => self.options().problem.into(),
            of => format!("{}, instance {} of {of}", self.options().problem, self.number),
        }
    }

    /// The limits for one run, whose progress shows under `activity`.
    pub(super) fn limits(&self, activity: &str) -> Limits {
        self.job.watch.limits(format!("{}, {activity}", self.title()))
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
