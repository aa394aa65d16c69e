//! Running many instances on many threads, and printing their replies in order.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock, mpsc};
use std::time::Duration;

use super::command::Command;
use super::commands;
use super::job::{Job, Task};
use super::options::Format;
use super::output::{Failure, Reply, Status, note};
use crate::input::{Input, InputError};
use crate::view::records::Site;
use crate::workbench::{Crash, Plugin, Workbench};

/// An instance's number in its file, and its workbench, or why it has none.
pub(super) type Slot = (usize, Result<Workbench, InputError>);

pub(super) struct Batch<'a> {
    pub(super) job: &'a Job,
    pub(super) puzzle: &'a Plugin,
    pub(super) input: &'a Input,
    pub(super) slots: Vec<Slot>,
    /// How many instances the file holds.
    pub(super) of: usize,
    /// For each instance.
    pub(super) time: Option<Duration>,
}

impl Batch<'_> {
    pub(super) fn run_all(&self) -> Result<Status, Failure> {
        let workers = self.job.threads.current_num_threads().min(self.slots.len());
        if workers <= 1 || self.job.options.command.takes_turns() {
            let on_the_threads = |slot| self.job.threads.install(|| self.run(slot));
            return self.deliver(self.slots.iter().map(on_the_threads));
        }
        let (next, memory) = (AtomicUsize::new(0), RwLock::new(()));
        // The memory limit is for the whole process. An instance that meets it in company tries
        // again alone, so that its answer does not depend on the number of threads.
        let run = |slot| {
            let sharing = memory.read().unwrap_or_else(PoisonError::into_inner);
            let shared = self.run(slot);
            drop(sharing);
            if !shared.as_ref().is_ok_and(|reply| reply.wants_memory) {
                return shared;
            }
            let _alone = memory.write().unwrap_or_else(PoisonError::into_inner);
            self.run(slot)
        };
        self.job.threads.in_place_scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, workers) {
                let (next, run) = (&next, &run);
                scope.spawn(move |_| {
                    while let index = next.fetch_add(1, Relaxed)
                        && let Some(slot) = self.slots.get(index)
                        && sender.send((index, run(slot))).is_ok()
                    {}
                });
            }
            let mut early = BTreeMap::new();
            let in_order = (0..self.slots.len()).map_while(|index| {
                while !early.contains_key(&index) {
                    early.extend([receiver.recv().ok()?]);
                }
                early.remove(&index)
            });
            self.deliver(in_order).inspect_err(|_| self.job.monitor.cancel.cancel())
        })
    }

    fn run(&self, &(number, ref bench): &Slot) -> Result<Reply, Failure> {
        let Self { job, of, .. } = *self;
        let bench = match bench {
            Ok(bench) => bench,
            Err(error) => {
                let (status, cause) = (Status::BadInput, error.to_string());
                let (text, notes) =
                    (job.replies.blank(number, status, &cause), vec![format!("error: {cause}")]);
                return Ok(Reply { text, notes, status, ..Reply::default() });
            }
        };
        // The times of `compare` are fair only if each strategy has one thread.
        let is_alone = self.slots.len() == 1 && !matches!(job.options.command, Command::Compare(_));
        let clock = job.monitor.watchdog.clock(self.time);
        let copy = &|| self.puzzle.open(self.input).ok()?.workbench(number - 1).ok();
        let task = Task { bench, copy, job, number, of, is_alone, clock };
        let reply =
            bench.guard(|| commands::answer(&task)).unwrap_or_else(|crash| Err(crash.into()));
        match (reply, bench.health()) {
            (Err(Failure::Crash(crash)), _) => Ok(self.crashed(number, *crash)),
            (Ok(reply), Err(fault)) if reply.status != Status::Fault => {
                Ok(self.crashed(number, fault.into()))
            }
            (reply, _) => reply,
        }
    }

    fn crashed(&self, number: usize, crash: Crash) -> Reply {
        let (status, reason) = (Status::Fault, crash.fault.to_string());
        let notes = vec![format!("fault: {crash}")];
        let text = self.job.replies.blank_at(number, status, &reason, Site::of(crash));
        Reply { text, notes, status, ..Reply::default() }
    }

    fn deliver(
        &self,
        replies: impl Iterator<Item = Result<Reply, Failure>>,
    ) -> Result<Status, Failure> {
        let (job, mut highest, mut has_said_cancelled) = (self.job, Status::Success, false);
        for (index, (reply, &(number, _))) in replies.zip(&self.slots).enumerate() {
            job.monitor.line.set_message("");
            let reply = reply?;
            highest = highest.max(reply.status);
            let gap = if index > 0 && job.options.format == Format::People { "\n" } else { "" };
            // After Ctrl-C, every instance that is left would say the same.
            let notes = if has_said_cancelled { &[][..] } else { &reply.notes };
            has_said_cancelled |=
                job.monitor.cancel.is_cancelled() && reply.status == Status::Stopped;
            job.monitor.line.suspend(|| {
                for message in notes {
                    format!("{}: {message}", job.title(number, self.of)).split('\n').for_each(note);
                }
                job.replies.give(&format!("{gap}{}", reply.text))
            })?;
        }
        Ok(highest)
    }
}
