//! A puzzle as a value, which a program can keep in a list and choose at run time.

use std::any::{Any, TypeId};

use super::any::OwnStrategy;
use super::{Instances, Manifest, StrategyCard};
use crate::input::{Input, InputError};
use crate::puzzle::{Level, ModelVisitor, SharedPuzzle};

/// A puzzle's manifest, its strategies, and the way to open its inputs.
///
/// ```
/// use statewise::{prelude::*, workbench::*};
///
/// let maze = Plugin::bundled().into_iter().find(|plugin| plugin.manifest.name == "maze").unwrap();
/// let bench = maze.open(&Input::new("hall", "S..\n.#G"))?.workbench(0)?;
/// assert_eq!(bench.solve(&Request::default())?.report.plan().unwrap().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Plugin {
    /// What its workbenches say of it.
    pub manifest: Manifest,
    /// If not, its rules are run only on the thread that opens it, as an interpreter needs.
    pub may_use_threads: bool,
    pub(crate) strategies: Vec<StrategyCard>,
    pub(crate) read_levels: fn(&Input) -> Vec<Result<Level, InputError>>,
    type_id: TypeId,
    /// Each is an [`OwnStrategy`] for the puzzle's type.
    own_strategies: Vec<Box<dyn Any + Send + Sync>>,
    open: for<'a> fn(&'a Self, &'a Input) -> Result<Instances<'a>, InputError>,
}

impl Plugin {
    /// The plugin for a type of puzzle.
    pub fn of<P: SharedPuzzle>() -> Self {
        Self {
            manifest: Manifest::of::<P>(),
            may_use_threads: true,
            strategies: StrategyCard::built_in(),
            read_levels: P::read_levels,
            type_id: TypeId::of::<P>(),
            own_strategies: Vec::new(),
            open: |plugin, input| P::choose_model(input, Opener { plugin, input }),
        }
    }

    /// The [`problems`](crate::problems) that come with statewise.
    // So that only a program which calls it compiles them all.
    #[inline]
    #[cfg(feature = "problems")]
    pub fn bundled() -> Vec<Self> {
        use crate::problems;

        let mut all = vec![
            Self::of::<problems::vacuum::Vacuum>(),
            Self::of::<problems::two_cell_robot::TwoCellRobot>(),
            Self::of::<problems::maze::Maze>(),
            Self::of::<problems::sliding_tiles::SlidingTiles>(),
            Self::of::<problems::graph::EdgeList>(),
            Self::of::<problems::sokoban::Sokoban>(),
            Self::of::<problems::rush_hour::RushHour>(),
            Self::of::<problems::puzzlescript::PuzzleScript>(),
        ];
        for plugin in &mut all {
            plugin.manifest.is_bundled = true;
        }
        all
    }

    pub(crate) fn add_strategy<P: SharedPuzzle>(&mut self, strategy: OwnStrategy<P>) {
        self.strategies.retain(|card| card.name != strategy.name());
        self.strategies.push(StrategyCard::new(&*strategy));
        self.own_strategies.push(Box::new(strategy));
    }

    /// A strategy for one [model](crate::puzzle::Puzzle::choose_model) cannot run on another.
    pub(super) fn strategies_for<Model: SharedPuzzle>(&self) -> Vec<OwnStrategy<Model>> {
        self.own_strategies.iter().filter_map(|own| own.downcast_ref()).cloned().collect()
    }

    /// A second model of the puzzle has constants of its own.
    pub(super) fn manifest_of<Model: SharedPuzzle>(&self) -> Manifest {
        let is_the_first = TypeId::of::<Model>() == self.type_id;
        let manifest = if is_the_first { self.manifest.clone() } else { Manifest::of::<Model>() };
        Manifest { is_bundled: self.manifest.is_bundled, ..manifest }
    }

    /// Finds the instances in `input`.
    pub fn open<'a>(&'a self, input: &'a Input) -> Result<Instances<'a>, InputError> {
        (self.open)(self, input)
    }
}

struct Opener<'a> {
    plugin: &'a Plugin,
    input: &'a Input,
}

impl<'a> ModelVisitor for Opener<'a> {
    type Output = Result<Instances<'a>, InputError>;

    fn visit<P: SharedPuzzle>(self) -> Self::Output {
        Instances::find::<P>(self.plugin, self.input)
    }
}
