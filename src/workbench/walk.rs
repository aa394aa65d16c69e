use std::any::Any;

use super::Crash;
use super::state::{Holder, State, States};
use crate::model::{Amount, Fault};
use crate::puzzle::Puzzle;
use crate::search::{Limits, Meter, Stats, Stop};
use crate::simulation::{End, Policy, Simulation};

/// Later moves are counted, but not kept.
const MOST_MOVES_KEPT: usize = 1_000_000;

/// A [`Policy`] that suits any puzzle. [`Walk`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// See [`Policy::first`].
    #[default]
    First,
    /// See [`Policy::random`]; this is its seed.
    Random(u64),
    /// See [`Policy::best`].
    Best,
}

impl Choice {
    /// The most steps to take, unless told otherwise. Nothing tells a random walk that it is lost.
    pub fn usual_steps(self) -> u64 {
        if matches!(self, Self::Random(_)) { 1_000_000 } else { 1_000_000_000 }
    }

    /// The policy of this [`name`](Self::name), with the `seed` if it needs one.
    pub fn named(name: &str, seed: u64) -> Option<Self> {
        let all = [Self::First, Self::Random(seed), Self::Best];
        all.into_iter().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Random(_) => "random",
            Self::Best => "best",
        }
    }
}

/// A [`Simulation`] of some puzzle.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let mut walk = Workbench::new(&maze).walk(Choice::Best, 100);
/// walk.run(&Limits::new(), &mut |walk| println!("{}", walk.state()))?;
/// assert_eq!((walk.steps(), walk.answer()), (3, Some("3".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Walk<'a> {
    walker: Box<dyn Steps + 'a>,
    skips: bool,
    stop: Option<Stop>,
    /// A panic, which the simulation itself knows nothing of.
    panic: Option<End>,
    stats: Stats,
}

impl<'a> Walk<'a> {
    pub(super) fn new<P: Puzzle>(
        puzzle: &'a P,
        choice: Choice,
        max_steps: u64,
        skips: bool,
    ) -> Self {
        let policy = match choice {
            Choice::First => Policy::first(),
            Choice::Random(seed) => Policy::random(seed),
            Choice::Best => Policy::best(),
        };
        let simulation = Simulation::new(puzzle).policy(policy).max_steps(max_steps);
        let simulation = if skips { simulation.skipping_to(max_steps) } else { simulation };
        Self {
            walker: Box::new(Walker { puzzle, simulation, kept: Vec::new(), last: None }),
            skips,
            stop: None,
            panic: None,
            stats: Stats::default(),
        }
    }

    /// Walks to the end or to the `limits`, and calls `watch` after each move.
    pub fn run(&mut self, limits: &Limits, watch: &mut dyn FnMut(&Self)) -> Result<(), Crash> {
        let mut meter = Meter::new(limits);
        let caught = Fault::catch(&mut || {
            self.stop = None;
            while self.end().is_none() && self.stop.is_none() {
                self.stop = meter.expand(1, 0).err();
                if self.stop.is_none() && self.walker.step() {
                    watch(self);
                }
            }
        });
        self.panic = self.panic.take().or(caught.err().map(End::Fault));
        self.stats = Stats { expanded: self.steps(), generated: self.steps(), ..meter.finish(1) };
        let Some(End::Fault(fault)) = self.end() else { return Ok(()) };
        Err(Crash::at(fault.clone(), self.state(), &|| self.actions().collect()))
    }

    /// The work done.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Why the walk goes no further, in words.
    pub fn reason(&self) -> String {
        self.end()
            .map(End::to_string)
            .or(self.stop.map(|stop| stop.to_string()))
            .unwrap_or_default()
    }

    /// The current state.
    pub fn state(&self) -> State<'_> {
        State::new(&*self.walker, 0)
    }

    /// The number of moves made.
    pub fn steps(&self) -> u64 {
        self.walker.simulated().0
    }

    /// The cost of the moves made.
    pub fn cost(&self) -> Amount {
        self.walker.simulated().1
    }

    /// Why the walk ended, if it has.
    pub fn end(&self) -> Option<&End> {
        self.panic.as_ref().or(self.walker.end())
    }

    /// The first million moves, in words.
    pub fn actions(&self) -> impl Iterator<Item = String> {
        (0..).map_while(|index| self.walker.action(Some(index)))
    }

    /// The same moves, as the puzzle [exports](Puzzle::export_action) them.
    pub fn exported_actions(&self) -> impl Iterator<Item = Box<dyn Any>> {
        (0..).map_while(|index| self.walker.export_action(index))
    }

    /// The newest move, in words.
    pub fn last_action(&self) -> Option<String> {
        self.walker.action(None)
    }

    /// The answer that a judge expects, if the walk has reached a goal; or the state, if it has
    /// made the steps that it was to [skip to](super::Workbench::walk_to).
    pub fn answer(&self) -> Option<String> {
        match self.end()? {
            End::Goal => Some(self.walker.answer()),
            End::StepLimit if self.skips => Some(self.state().to_string()),
            _ => None,
        }
    }
}

trait Steps: States {
    fn step(&mut self) -> bool;
    fn simulated(&self) -> (u64, Amount);
    fn end(&self) -> Option<&End>;
    /// The move with this index, or else the newest.
    fn action(&self, index: Option<usize>) -> Option<String>;
    fn export_action(&self, index: usize) -> Option<Box<dyn Any>>;
    fn answer(&self) -> String;
}

struct Walker<'a, P: Puzzle> {
    puzzle: &'a P,
    simulation: Simulation<'a, P>,
    kept: Vec<P::Action>,
    last: Option<P::Action>,
}

impl<P: Puzzle> Holder for Walker<'_, P> {
    type Puzzle = P;

    fn get(&self, _: usize) -> (&P, &P::State) {
        (self.puzzle, self.simulation.state())
    }
}

impl<P: Puzzle> Steps for Walker<'_, P> {
    fn step(&mut self) -> bool {
        let Some(action) = self.simulation.step() else { return false };
        if self.kept.len() < MOST_MOVES_KEPT {
            self.kept.push(action.clone());
        }
        self.last = Some(action);
        true
    }

    fn simulated(&self) -> (u64, Amount) {
        (self.simulation.steps(), self.simulation.amount())
    }

    fn end(&self) -> Option<&End> {
        self.simulation.end()
    }

    fn action(&self, index: Option<usize>) -> Option<String> {
        let action = index.map_or(self.last.as_ref(), |index| self.kept.get(index));
        action.map(|action| self.puzzle.describe_action(action))
    }

    fn export_action(&self, index: usize) -> Option<Box<dyn Any>> {
        Some(self.puzzle.export_action(self.kept.get(index)?))
    }

    fn answer(&self) -> String {
        self.puzzle.answer(self.simulation.state(), self.simulation.cost())
    }
}
