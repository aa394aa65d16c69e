//! The `generate` command: editing a template into new levels, by simulated annealing.
//!
//! The tries are divided into *runs*. Each begins again from the template and has a seed of its
//! own, so it does not matter which thread takes it.

mod annealing;
mod edits;
mod finds;
mod request;
mod schedule;

use std::ops::{AddAssign, ControlFlow};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::solving::solve;
use super::time_shares::TimeShares;
use super::{Cheapest, LevelError, Levels};
use crate::puzzle::Level;
use crate::search::{Limits, Stats, Stop};
use crate::workbench::{Workbench, defaults};
use annealing::Run;
use edits::Editor;
use finds::Finds;
use schedule::Schedule;

pub use request::{GenerateRequest, Score};

/// A level that has been made and solved. The [module](super) has an example.
#[derive(Clone)]
#[non_exhaustive]
pub struct Candidate {
    /// The level.
    pub level: Level,
    /// A cheapest solution.
    pub cheapest: Cheapest,
    /// How many states the search for it expanded.
    pub expanded: u64,
}

/// What `generate` has made. The [module](super) has an example.
#[non_exhaustive]
pub struct Generation {
    /// In order of rising cost. There may be fewer than were asked for.
    pub levels: Vec<Candidate>,
    /// The work done.
    pub tally: Tally,
    /// What ended the work, if it was not the number of tries.
    pub stop: Option<Stop>,
    /// How long it took.
    pub time: Duration,
}

/// How the tries have ended. [`Levels::generate_watched`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// How many there were.
    pub tried: u64,
    /// How many levels were dropped, as too large to solve.
    pub too_large: u64,
    /// How many were dropped because the puzzle's rules failed on them.
    pub failed: u64,
    /// How many were dropped because the puzzle's reader refused them.
    pub refused: u64,
    /// The greatest cost of a level that could be chosen.
    pub greatest_cost: f64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.tried += more.tried;
        self.too_large += more.too_large;
        self.failed += more.failed;
        self.refused += more.refused;
        self.greatest_cost = self.greatest_cost.max(more.greatest_cost);
    }
}

type Watcher<'w> = dyn FnMut(&Tally) -> ControlFlow<()> + 'w;

/// What the runs share.
struct Generator<'a> {
    levels: &'a Levels<'a>,
    request: &'a GenerateRequest,
    editor: Editor<'a>,
    time: TimeShares,
    schedule: Mutex<Schedule>,
    finds: Mutex<Finds>,
    tally: Mutex<Tally>,
    stop: OnceLock<Stop>,
    /// When the watcher was last shown the work.
    last_watched: Arc<Mutex<Instant>>,
}

impl Levels<'_> {
    /// Makes new levels from the one with this index. The [module](super) has an example.
    pub fn generate(
        &self,
        template: usize,
        request: &GenerateRequest,
    ) -> Result<Generation, LevelError> {
        self.generate_watched(template, request, &mut |_| ControlFlow::Continue(()))
    }

    /// The same, but `watch` is shown the work many times a second, on the calling thread. If it
    /// breaks, the best levels so far are kept.
    ///
    /// ```
    /// # use statewise::{levels::*, prelude::*, problems::maze::Maze, workbench::Plugin};
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("yard", "S...\n....\n...G"));
    /// let until_eight = &mut |tally: &Tally| if tally.greatest_cost < 8.0 { Continue(()) } else { Break(()) };
    /// let made = Levels::read(&plugin, &input)?.generate_watched(0, &Default::default(), until_eight)?;
    /// assert_eq!((made.levels[0].cheapest.moves.len(), made.stop), (8, Some(Stop::Cancelled)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate_watched(
        &self,
        template: usize,
        request: &GenerateRequest,
        watch: &mut dyn FnMut(&Tally) -> ControlFlow<()>,
    ) -> Result<Generation, LevelError> {
        let began = Instant::now();
        let generator = Generator::new(self, template, request)?;
        generator.work_on_every_thread(&mut |tally| {
            *lock(&generator.last_watched) = Instant::now();
            watch(tally)
        });
        let levels = lock(&generator.finds).choose(request, &generator.editor);
        let (tally, stop) = (*lock(&generator.tally), generator.stop.get().copied());
        Ok(Generation { levels, tally, stop, time: began.elapsed() })
    }
}

impl<'a> Generator<'a> {
    fn new(
        levels: &'a Levels<'a>,
        index: usize,
        request: &'a GenerateRequest,
    ) -> Result<Self, LevelError> {
        let refusal = |cause: &str| levels.input.error(cause);
        let template = levels.level(index)?.map_err(refusal)?;
        request.validate(template).map_err(|cause| refusal(&cause))?;
        let states = request.limits.states.unwrap_or(defaults::STATES_FOR_A_CANDIDATE);
        let usual = Limits {
            time: request.max_tried.is_none().then_some(defaults::TIME_TO_GENERATE),
            expanded: Some((states as u64).saturating_mul(defaults::EXPANSIONS_FOR_A_STATE)),
            ..Limits::new().max_states(states)
        };
        let last_watched = Arc::new(Mutex::new(Instant::now()));
        // What depends on the other threads would make the levels depend on them too.
        let limits = Limits { gauge: None, ..request.limits.clone().or(usual) };
        let time = TimeShares::new(reporting_only_slow_tries(limits, last_watched.clone()));
        let prepare = |bench: &Workbench| {
            // A failure on the template is the puzzle's fault, and not that of an odd edit.
            solve(bench, time.share(0.5), None)?;
            bench.guard(|| Editor::new(levels, bench, template, request))
        };
        let editor = levels.open(index, prepare)??.map_err(refusal)?;
        Ok(Self {
            levels,
            request,
            editor,
            time,
            schedule: Mutex::new(Schedule::new(request)),
            finds: Mutex::new(Finds::new(request.count)),
            tally: Mutex::default(),
            stop: OnceLock::new(),
            last_watched,
        })
    }

    fn work_on_every_thread(&self, watch: &mut Watcher) {
        #[cfg(feature = "parallel")]
        if self.levels.plugin.may_use_threads {
            let unwatched = &|| self.work(&mut |_| ControlFlow::Continue(()));
            return crate::search::threads::share(&mut || self.work(watch), unwatched);
        }
        self.work(watch);
    }

    /// Takes one run after another, until there are none or the work is stopped.
    fn work(&self, watch: &mut Watcher) {
        let next_run = || lock(&self.schedule).next().filter(|_| self.stop.get().is_none());
        while let Some(plan) = next_run() {
            let finds = Run::new(self, plan).anneal(watch);
            lock(&self.finds).extend(finds);
        }
    }

    fn halt(&self, stop: Stop) {
        self.stop.get_or_init(|| stop);
    }
}

/// The watcher is shown the work between tries. While one try takes long, its searches report
/// their progress on this thread instead, which gives the caller a chance to cancel.
fn reporting_only_slow_tries(mut limits: Limits, last_watched: Arc<Mutex<Instant>>) -> Limits {
    const SLOW_TRY: Duration = Duration::from_millis(300);

    let Some(report) = limits.heartbeat.take() else { return limits };
    let caller = std::thread::current().id();
    limits.on_progress(move |stats: &Stats| {
        if std::thread::current().id() == caller && lock(&last_watched).elapsed() > SLOW_TRY {
            report(stats);
        }
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
