//! Doing one piece of work on each of a file's levels, on every thread.

use std::sync::Mutex;

use super::job::Job;
use super::output::{Status, note};
use crate::levels::{LevelError, Levels};
use crate::search::Limits;
use crate::search::threads::{each, lock};
use crate::view::records::Site;

impl Job {
    /// `work` is given a level's index, and limits of its own. The results are in order.
    pub(super) fn on_each_level<T: Send>(
        &self,
        levels: &Levels,
        chosen: &[usize],
        work: &(dyn Fn(usize, Limits) -> T + Sync),
    ) -> Vec<T> {
        let results: Vec<_> = chosen.iter().map(|_| Mutex::new(None)).collect();
        let work_on = |place: usize| {
            let _clock = self.monitor.watchdog.clock(self.options.max_time);
            let limits = self.monitor.limits(self.title(chosen[place] + 1, levels.count()));
            *lock(&results[place]) = Some(work(chosen[place], limits));
        };
        self.threads.install(|| each(chosen.len(), &work_on));
        self.monitor.line.set_message("");
        results.iter().filter_map(|result| lock(result).take()).collect()
    }

    /// Tells of the error, and gives the status and the reply that keep the level's place.
    pub(super) fn failed_level(
        &self,
        levels: &Levels,
        index: usize,
        error: &LevelError,
    ) -> (Status, String) {
        let number = index + 1;
        format!("{}: error: {error}", self.title(number, levels.count())).lines().for_each(note);
        let (status, reason, site) = match error {
            LevelError::Crash(crash) => {
                (Status::Fault, crash.fault.to_string(), Site::of(crash.clone()))
            }
            LevelError::Input(error) => (Status::BadInput, error.to_string(), None),
        };
        (status, self.replies.blank_at(number, status, &reason, site))
    }
}
