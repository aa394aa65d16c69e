//! A puzzle and its instances, with their type put away. It is all of the command line that is
//! compiled for each puzzle.

use std::any::{Any, type_name};
use std::panic::AssertUnwindSafe;

use super::output::{Failure, Status};
use crate::input::{Input, InputError};
use crate::puzzle::{Instance, ModelVisitor, Preparation, Puzzle};
use crate::search::{Strategy, Unfinished};
use crate::workbench::{Manifest, StrategyCard, Workbench};

type Shared<P> = Box<dyn Strategy<P> + Send + Sync>;
type Work<'a> = dyn FnMut(&mut dyn Stock) -> Result<Status, Failure> + 'a;

pub(super) struct Entry {
    pub(super) manifest: Manifest,
    pub(super) strategies: Vec<StrategyCard>,
    pub(super) is_a_script: bool,
    /// Each is a `Shared` strategy of the puzzle's type.
    own: AssertUnwindSafe<Vec<Box<dyn Any + Send + Sync>>>,
    open: fn(&Self, &Input, &mut Work) -> Result<Status, Failure>,
}

impl Entry {
    pub(super) fn of<P: Puzzle<State: Send + Sync> + Sync>() -> Self {
        Self {
            manifest: Manifest::of::<P>(),
            strategies: StrategyCard::built_in(),
            is_a_script: false,
            own: AssertUnwindSafe(Vec::new()),
            open: |_, input, work| P::choose_model(input, Opener { input, work }),
        }
    }

    pub(super) fn add_strategy<P>(&mut self, strategy: Shared<P>)
    where
        P: Puzzle<State: Send + Sync> + Sync + 'static,
    {
        self.strategies.retain(|card| card.name != strategy.name());
        self.strategies.push(StrategyCard::new(&*strategy, None));
        self.own.push(Box::new(strategy));
        self.open = |entry, input, work| {
            // A strategy for one model cannot run on another.
            if P::choose_model(input, ModelName) != type_name::<P>() {
                return P::choose_model(input, Opener { input, work });
            }
            let own = entry.own.iter().filter_map(|own| own.downcast_ref::<Shared<P>>());
            Opener { input, work }.open(own.map(|own| &**own as _).collect())
        };
    }

    /// Finds the instances in `input`, and has `work` done on them.
    pub(super) fn open(&self, input: &Input, work: &mut Work) -> Result<Status, Failure> {
        (self.open)(self, input, work)
    }
}

/// An input's instances, found but not yet built.
pub(super) trait Stock {
    fn len(&self) -> usize;
    /// Builds one, and returns its place on the shelf.
    fn build(&mut self, index: usize) -> Result<usize, InputError>;
    fn prepare(&mut self, preparation: &Preparation) -> Result<(), Unfinished>;
    fn shelf(&self) -> &dyn Shelf;
}

/// The instances that are built.
pub(super) trait Shelf: Sync {
    fn bench(&self, place: usize) -> Workbench<'_>;
}

struct Found<'a, P: Puzzle> {
    instances: Vec<Option<Instance<'a, P>>>,
    built: Built<'a, P>,
}

struct Built<'a, P: Puzzle> {
    input: &'a Input,
    puzzles: Vec<P>,
    /// Which of the input's instances each is.
    indices: Vec<usize>,
    own: Vec<&'a (dyn Strategy<P> + Sync)>,
}

impl<P: Puzzle<State: Send + Sync> + Sync> Stock for Found<'_, P> {
    fn len(&self) -> usize {
        self.instances.len()
    }

    fn build(&mut self, index: usize) -> Result<usize, InputError> {
        let place = self.built.puzzles.len();
        self.built.puzzles.extend(self.instances[index].take().map(Instance::build).transpose()?);
        self.built.indices.push(index);
        Ok(place)
    }

    fn prepare(&mut self, preparation: &Preparation) -> Result<(), Unfinished> {
        P::prepare(&mut self.built.puzzles, preparation)
    }

    fn shelf(&self) -> &dyn Shelf {
        &self.built
    }
}

impl<P: Puzzle<State: Send + Sync> + Sync> Shelf for Built<'_, P> {
    fn bench(&self, place: usize) -> Workbench<'_> {
        let copy = move || {
            P::read_each(self.input).ok()?.into_iter().nth(self.indices[place])?.build().ok()
        };
        Workbench::shared(
            &self.puzzles[place],
            self.own.iter().map(|&own| own as _).collect(),
            copy,
        )
    }
}

struct Opener<'a, 'w> {
    input: &'a Input,
    work: &'a mut Work<'w>,
}

impl Opener<'_, '_> {
    fn open<P>(self, own: Vec<&(dyn Strategy<P> + Sync)>) -> Result<Status, Failure>
    where
        P: Puzzle<State: Send + Sync> + Sync,
    {
        let instances = P::read_each(self.input)?.into_iter().map(Some).collect();
        let built = Built { input: self.input, puzzles: Vec::new(), indices: Vec::new(), own };
        (self.work)(&mut Found { instances, built })
    }
}

impl ModelVisitor for Opener<'_, '_> {
    type Output = Result<Status, Failure>;

    fn visit<P: Puzzle<State: Send + Sync> + Sync>(self) -> Self::Output {
        self.open::<P>(Vec::new())
    }
}

struct ModelName;

impl ModelVisitor for ModelName {
    type Output = &'static str;

    fn visit<P: Puzzle>(self) -> &'static str {
        type_name::<P>()
    }
}
