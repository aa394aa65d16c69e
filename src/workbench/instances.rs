//! The instances in one input: found, then built, then prepared.

use std::mem::take;
use std::sync::Arc;

use super::any::OwnStrategy;
use super::{AnyPuzzle, Manifest, Plugin, Workbench};
use crate::input::{Input, InputError};
use crate::puzzle::{Instance, Preparation, SharedPuzzle, each_instance};
use crate::search::Unfinished;

/// The instances that were found in an input. [`Plugin`] has an example.
pub struct Instances<'a> {
    plugin: &'a Plugin,
    input: &'a Input,
    manifest: Arc<Manifest>,
    count: usize,
    list: Box<dyn List + 'a>,
}

/// What instances are to be prepared for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Purpose<'a> {
    /// Searches by the strategies of these names, or by any strategy if there are none.
    Search(&'a [String]),
    /// A check, which must see the heuristic that a search would.
    Check,
    /// Walking by a policy or by hand. It waits for a better heuristic only if the input names one.
    Walk,
    /// Work that uses no heuristic.
    Explore,
}

impl<'a> Instances<'a> {
    pub(super) fn find<P: SharedPuzzle>(
        plugin: &'a Plugin,
        input: &'a Input,
    ) -> Result<Self, InputError> {
        let found: Vec<_> = each_instance::<P>(input)?.into_iter().map(Some).collect();
        let (count, own_strategies) = (found.len(), plugin.strategies_for());
        let list = Box::new(TypedList { found, built: Vec::new(), own_strategies });
        Ok(Self { plugin, input, manifest: Arc::new(plugin.manifest_of::<P>()), count, list })
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Builds the one with this index, to be prepared and taken with the others that are built.
    pub fn build(&mut self, index: usize) -> Result<(), InputError> {
        let missing = || Err(self.input.error(format!("instance {} cannot be built", index + 1)));
        self.list.build(index).unwrap_or_else(missing)
    }

    /// A workbench for each that was built since this was last called.
    pub fn take_built(&mut self) -> Vec<Workbench> {
        let on_a_bench = |problem| Workbench { manifest: self.manifest.clone(), problem };
        self.list.take_built().into_iter().map(on_a_bench).collect()
    }

    /// A workbench for the one with this index, unprepared.
    pub fn workbench(&mut self, index: usize) -> Result<Workbench, InputError> {
        self.build(index)?;
        self.take_built().pop().ok_or_else(|| self.input.error("no instance was built"))
    }

    /// Does the slow work that the built instances share. See
    /// [`Puzzle::prepare`](crate::puzzle::Puzzle::prepare).
    pub fn prepare(
        &mut self,
        purpose: Purpose,
        mut preparation: Preparation,
    ) -> Result<(), Unfinished> {
        let is_informed = |name: &String| {
            let mut informed =
                self.plugin.strategies.iter().filter(|card| card.profile.uses_heuristic);
            informed.any(|card| card.name.eq_ignore_ascii_case(name))
        };
        preparation.needs_heuristic = match purpose {
            Purpose::Search(names) => names.is_empty() || names.iter().any(is_informed),
            Purpose::Check => true,
            Purpose::Walk => self.input.option("heuristic").is_some(),
            Purpose::Explore => false,
        };
        self.list.prepare(&preparation)
    }
}

trait List {
    fn build(&mut self, index: usize) -> Option<Result<(), InputError>>;
    fn prepare(&mut self, preparation: &Preparation) -> Result<(), Unfinished>;
    fn take_built(&mut self) -> Vec<AnyPuzzle>;
}

struct TypedList<'a, P: SharedPuzzle> {
    /// `None` once it has been built.
    found: Vec<Option<Instance<'a, P>>>,
    built: Vec<P>,
    own_strategies: Vec<OwnStrategy<P>>,
}

impl<P: SharedPuzzle> List for TypedList<'_, P> {
    fn build(&mut self, index: usize) -> Option<Result<(), InputError>> {
        Some(self.found.get_mut(index)?.take()?.build().map(|puzzle| self.built.push(puzzle)))
    }

    fn prepare(&mut self, preparation: &Preparation) -> Result<(), Unfinished> {
        P::prepare(&mut self.built, preparation)
    }

    fn take_built(&mut self) -> Vec<AnyPuzzle> {
        let erase = |puzzle| AnyPuzzle::new(puzzle, self.own_strategies.clone());
        take(&mut self.built).into_iter().map(erase).collect()
    }
}
