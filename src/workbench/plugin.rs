//! A puzzle as a value, which a program can keep in a list and choose at run time.

use std::any::{Any, type_name};
use std::panic::AssertUnwindSafe;

use super::instances::{self, Instances};
use super::{Manifest, StrategyCard};
use crate::input::{Input, InputError};
use crate::problems;
use crate::puzzle::{Level, ModelVisitor, Puzzle};
use crate::search::Strategy;

type Shared<P> = Box<dyn Strategy<P> + Send + Sync>;
type Work<'w> = dyn FnMut(&mut Instances) + 'w;

/// A puzzle's manifest, its strategies, and the way to open its inputs.
///
/// ```
/// use statewise::{prelude::*, workbench::*};
///
/// let maze = Plugin::bundled().into_iter().find(|plugin| plugin.manifest.name == "maze").unwrap();
/// let answer = maze.open(&Input::new("hall", "S..\n.#G"), |instances| {
///     let place = instances.build(0)?;
///     let solution = instances.built().workbench(place).solve(&Request::default())?;
///     Ok::<_, Box<dyn std::error::Error>>(solution.plan().map(Route::answer))
/// })??;
/// assert_eq!(answer.unwrap(), "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Plugin {
    /// What its workbenches say of it.
    pub manifest: Manifest,
    /// If not, its rules are run only on the thread that opens it, as an interpreter needs.
    pub may_use_threads: bool,
    pub(crate) strategies: Vec<StrategyCard>,
    pub(crate) read_levels: fn(&Input) -> Vec<Result<Level, InputError>>,
    type_name: &'static str,
    /// Each is a `Shared` strategy of the puzzle's type.
    own_strategies: AssertUnwindSafe<Vec<Box<dyn Any + Send + Sync>>>,
    open: fn(&Self, &Input, &mut Work) -> Result<(), InputError>,
}

impl Plugin {
    /// The plugin for a type of puzzle.
    pub fn of<P: Puzzle<State: Send + Sync> + Sync>() -> Self {
        Self {
            manifest: Manifest::of::<P>(),
            may_use_threads: true,
            strategies: StrategyCard::built_in(),
            read_levels: P::read_levels,
            type_name: type_name::<P>(),
            own_strategies: AssertUnwindSafe(Vec::new()),
            open: |plugin, input, work| P::choose_model(input, Opener { plugin, input, work }),
        }
    }

    /// The [`problems`] that come with statewise.
    // So that only a program which calls it compiles them all.
    #[inline]
    pub fn bundled() -> Vec<Self> {
        vec![
            Self::of::<problems::vacuum::Vacuum>(),
            Self::of::<problems::two_cell_robot::TwoCellRobot>(),
            Self::of::<problems::maze::Maze>(),
            Self::of::<problems::sliding_tiles::SlidingTiles>(),
            Self::of::<problems::graph::EdgeList>(),
            Self::of::<problems::sokoban::Sokoban>(),
            Self::of::<problems::rush_hour::RushHour>(),
            Self::of::<problems::puzzlescript::PuzzleScript>(),
        ]
    }

    /// `P` is the type that this is the plugin of.
    pub(crate) fn add_strategy<P>(&mut self, strategy: Shared<P>)
    where
        P: Puzzle<State: Send + Sync> + Sync + 'static,
    {
        self.strategies.retain(|card| card.name != strategy.name());
        self.strategies.push(StrategyCard::new(&strategy));
        self.own_strategies.push(Box::new(strategy));
        self.open = |plugin, input, work| {
            // A strategy for one model cannot run on another.
            if P::choose_model(input, ModelName) != type_name::<P>() {
                return P::choose_model(input, Opener { plugin, input, work });
            }
            let own =
                plugin.own_strategies.iter().filter_map(|own| own.downcast_ref::<Shared<P>>());
            work(&mut instances::find(plugin, input, own.map(|own| &**own as _).collect())?);
            Ok(())
        };
    }

    /// A second [model](Puzzle::choose_model) of the puzzle has constants of its own.
    pub(super) fn manifest_of<Model: Puzzle>(&self) -> Manifest {
        if type_name::<Model>() == self.type_name {
            self.manifest.clone()
        } else {
            Manifest::of::<Model>()
        }
    }

    /// Finds the instances in `input`, and does `work` on them.
    pub fn open<T>(
        &self,
        input: &Input,
        work: impl FnOnce(&mut Instances) -> T,
    ) -> Result<T, InputError> {
        let (mut work, mut result) = (Some(work), None);
        (self.open)(self, input, &mut |instances| {
            result = work.take().map(|work| work(instances));
        })?;
        result.ok_or_else(|| input.error("the puzzle chose no model to read it with"))
    }
}

struct Opener<'a, 'w> {
    plugin: &'a Plugin,
    input: &'a Input,
    work: &'a mut Work<'w>,
}

impl ModelVisitor for Opener<'_, '_> {
    type Output = Result<(), InputError>;

    fn visit<P: Puzzle<State: Send + Sync> + Sync>(self) -> Self::Output {
        (self.work)(&mut instances::find::<P>(self.plugin, self.input, Vec::new())?);
        Ok(())
    }
}

struct ModelName;

impl ModelVisitor for ModelName {
    type Output = &'static str;

    fn visit<P: Puzzle>(self) -> &'static str {
        type_name::<P>()
    }
}
