//! Running many instances on many threads, and printing their replies in order.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock, mpsc};
use std::time::Duration;

use super::job::{Job, Task};
use super::options::Format;
use super::output::{Failure, Reply, Status, note};
use crate::input::InputError;
use crate::puzzle::Puzzle;

type Command<P> = fn(&Task<P>) -> Result<Reply, Failure>;

/// An instance's number in its file, and its place among the puzzles or why it has none.
pub(super) type Slot = (usize, Result<usize, InputError>);

pub(super) struct Batch<'a, P> {
    pub(super) job: &'a Job,
    pub(super) puzzles: &'a [P],
    pub(super) slots: Vec<Slot>,
    /// How many instances the file holds.
    pub(super) of: usize,
    /// For each instance.
    pub(super) time: Option<Duration>,
}

impl<P: Puzzle + Sync> Batch<'_, P> {
    /// One after another, for commands that use the threads or the terminal themselves.
    pub(super) fn in_turn(&self, command: Command<P>) -> Result<Status, Failure> {
        self.deliver(self.slots.iter().map(|slot| self.run(slot, command)))
    }

    pub(super) fn in_parallel(&self, command: Command<P>) -> Result<Status, Failure> {
        let workers = self.job.threads.current_num_threads().min(self.slots.len());
        if workers <= 1 {
            return self.in_turn(command);
        }
        let (next, memory) = (AtomicUsize::new(0), RwLock::new(()));
        // The memory limit is for the whole process. An instance that meets it in company tries
        // again alone, so that its answer does not depend on the number of threads.
        let run = |slot| {
            let sharing = memory.read().unwrap_or_else(PoisonError::into_inner);
            let shared = self.run(slot, command);
            drop(sharing);
            if !shared.as_ref().is_ok_and(|reply| reply.wants_memory) {
                return shared;
            }
            let _alone = memory.write().unwrap_or_else(PoisonError::into_inner);
            self.run(slot, command)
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
            self.deliver(in_order).inspect_err(|_| self.job.watch.cancel.cancel())
        })
    }

    fn run(&self, &(number, ref place): &Slot, command: Command<P>) -> Result<Reply, Failure> {
        let Self { job, of, .. } = *self;
        match place {
            Ok(place) => {
                let clock = job.watch.dog.clock(self.time);
                command(&Task { puzzle: &self.puzzles[*place], job, number, of, clock })
            }
            Err(error) => {
                let (status, cause) = (Status::BadInput, error.to_string());
                let text = job.replies.blank(number, status, &cause);
                Ok(Reply {
                    text,
                    notes: vec![format!("error: {cause}")],
                    status,
                    ..Reply::default()
                })
            }
        }
    }

    fn deliver(
        &self,
        replies: impl Iterator<Item = Result<Reply, Failure>>,
    ) -> Result<Status, Failure> {
        let (job, mut highest, mut has_said_cancelled) = (self.job, Status::Success, false);
        for (index, (reply, &(number, _))) in replies.zip(&self.slots).enumerate() {
            job.watch.line.set_message("");
            let reply = reply?;
            highest = highest.max(reply.status);
            let gap = if index > 0 && job.options.format == Format::People { "\n" } else { "" };
            // After Ctrl-C, every instance that is left would say the same.
            let notes = if has_said_cancelled { &[][..] } else { &reply.notes };
            has_said_cancelled |=
                job.watch.cancel.is_cancelled() && reply.status == Status::Stopped;
            job.watch.line.suspend(|| {
                for message in notes {
                    note(&format!("{}: {message}", job.title(number, self.of)));
                }
                job.replies.give(&format!("{gap}{}", reply.text))
            })?;
        }
        Ok(highest)
    }
}
