//! Running many instances on many threads, and printing their replies in order.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock, mpsc};

use super::job::{Job, Task};
use super::options::Format;
use super::output::{Failure, Reply, Status, note, print};
use crate::puzzle::Puzzle;

pub(super) type Command<P> = fn(&Task<P>) -> Result<Reply, Failure>;

/// One after another, for commands that use the threads or the terminal themselves.
pub(super) fn in_turn<P: Puzzle>(
    tasks: &[Task<P>],
    job: &Job,
    command: Command<P>,
) -> Result<Status, Failure> {
    deliver(tasks, job, tasks.iter().map(command))
}

pub(super) fn in_parallel<P: Puzzle + Sync>(
    tasks: &[Task<P>],
    job: &Job,
    command: Command<P>,
) -> Result<Status, Failure> {
    let workers = job.threads.current_num_threads().min(tasks.len());
    if workers <= 1 {
        return in_turn(tasks, job, command);
    }
    let (next, memory) = (AtomicUsize::new(0), RwLock::new(()));
    // The memory limit is for the whole process. An instance that meets it in company tries
    // again alone, so that its answer does not depend on the number of threads.
    let run = |task| {
        let sharing = memory.read().unwrap_or_else(PoisonError::into_inner);
        let shared = command(task);
        drop(sharing);
        if !shared.as_ref().is_ok_and(|reply| reply.wants_memory) {
            return shared;
        }
        let _alone = memory.write().unwrap_or_else(PoisonError::into_inner);
        command(task)
    };
    job.threads.in_place_scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, workers) {
            let (next, run) = (&next, &run);
            scope.spawn(move |_| {
                while let index = next.fetch_add(1, Relaxed)
                    && let Some(task) = tasks.get(index)
                    && sender.send((index, run(task))).is_ok()
                {}
            });
        }
        let mut early = BTreeMap::new();
        let in_order = (0..tasks.len()).map_while(|index| {
            while !early.contains_key(&index) {
                early.extend([receiver.recv().ok()?]);
            }
            early.remove(&index)
        });
        deliver(tasks, job, in_order).inspect_err(|_| job.watch.cancel.cancel())
    })
}

fn deliver<P: Puzzle>(
    tasks: &[Task<P>],
    job: &Job,
    replies: impl Iterator<Item = Result<Reply, Failure>>,
) -> Result<Status, Failure> {
    let (mut highest, mut has_said_cancelled) = (Status::Success, false);
    for (index, (reply, task)) in replies.zip(tasks).enumerate() {
        job.watch.line.set_message("");
        let reply = reply?;
        highest = highest.max(reply.status);
        let gap = if index > 0 && job.options.format == Format::People { "\n" } else { "" };
        // After Ctrl-C, every instance that is left would say the same.
        let notes = if has_said_cancelled { &[][..] } else { &reply.notes };
        has_said_cancelled |= job.watch.cancel.is_cancelled() && reply.status == Status::Stopped;
        let printed = job.watch.line.suspend(|| {
            for message in notes {
                note(&format!("{}: {message}", task.title()));
            }
            print(&format!("{gap}{}", reply.text))
        });
        printed?;
    }
    Ok(highest)
}
