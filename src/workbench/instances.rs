//! The instances in one input: found, then built, then prepared.

use super::typed::Typed;
use super::{Manifest, Plugin, Workbench};
use crate::input::{Input, InputError};
use crate::puzzle::{Instance, Preparation, Puzzle, each_instance};
use crate::search::{Strategy, Unfinished};

/// The instances that were found in an input. [`Plugin`] has an example.
pub struct Instances<'a> {
    plugin: &'a Plugin,
    list: Box<dyn List + 'a>,
}

/// The instances that have been built, which threads may share. [`Plugin`] has an example.
#[derive(Clone, Copy)]
pub struct Built<'a>(&'a dyn Puzzles);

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

impl Instances<'_> {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.list.count()
    }

    /// Builds the one with this index, which is below the [`count`](Self::count), and returns its
    /// place among those that are [`built`](Self::built).
    pub fn build(&mut self, index: usize) -> Result<usize, InputError> {
        self.list.build(index)
    }

    /// Does the slow work that the built instances share. See [`Puzzle::prepare`].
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
            Purpose::Walk => self.list.input().option("heuristic").is_some(),
            Purpose::Explore => false,
        };
        self.list.prepare(&preparation)
    }

    /// Those that have been built.
    pub fn built(&self) -> Built<'_> {
        Built(self.list.built())
    }
}

impl<'a> Built<'a> {
    /// The workbench for the instance that was [built](Instances::build) at this `place`.
    pub fn workbench(self, place: usize) -> Workbench<'a> {
        self.0.workbench(place)
    }
}

pub(super) fn find<'a, P: Puzzle<State: Send + Sync> + Sync + 'a>(
    plugin: &'a Plugin,
    input: &'a Input,
    own_strategies: Vec<&'a (dyn Strategy<P> + Sync)>,
) -> Result<Instances<'a>, InputError> {
    let found = each_instance::<P>(input)?.into_iter().map(Some).collect();
    let manifest = plugin.manifest_of::<P>();
    let built =
        TypedPuzzles { manifest, input, puzzles: Vec::new(), indices: Vec::new(), own_strategies };
    Ok(Instances { plugin, list: Box::new(TypedList { found, built }) })
}

trait List {
    fn count(&self) -> usize;
    fn input(&self) -> &Input;
    fn build(&mut self, index: usize) -> Result<usize, InputError>;
    fn prepare(&mut self, preparation: &Preparation) -> Result<(), Unfinished>;
    fn built(&self) -> &dyn Puzzles;
}

trait Puzzles: Sync {
    fn workbench(&self, place: usize) -> Workbench<'_>;
}

struct TypedList<'a, P: Puzzle> {
    /// `None` once it has been built.
    found: Vec<Option<Instance<'a, P>>>,
    built: TypedPuzzles<'a, P>,
}

struct TypedPuzzles<'a, P: Puzzle> {
    manifest: Manifest,
    input: &'a Input,
    puzzles: Vec<P>,
    /// Which of the input's instances each is.
    indices: Vec<usize>,
    own_strategies: Vec<&'a (dyn Strategy<P> + Sync)>,
}

impl<P: Puzzle<State: Send + Sync> + Sync> List for TypedList<'_, P> {
    fn count(&self) -> usize {
        self.found.len()
    }

    fn input(&self) -> &Input {
        self.built.input
    }

    fn build(&mut self, index: usize) -> Result<usize, InputError> {
        let missing = || self.built.input.error(format!("instance {} cannot be built", index + 1));
        let instance = self.found.get_mut(index).and_then(Option::take).ok_or_else(missing)?;
        self.built.puzzles.push(instance.build()?);
        self.built.indices.push(index);
        Ok(self.built.indices.len() - 1)
    }

    fn prepare(&mut self, preparation: &Preparation) -> Result<(), Unfinished> {
        P::prepare(&mut self.built.puzzles, preparation)
    }

    fn built(&self) -> &dyn Puzzles {
        &self.built
    }
}

impl<P: Puzzle<State: Send + Sync> + Sync> Puzzles for TypedPuzzles<'_, P> {
    fn workbench(&self, place: usize) -> Workbench<'_> {
        let read_again = move || {
            each_instance::<P>(self.input).ok()?.into_iter().nth(self.indices[place])?.build().ok()
        };
        let own_strategies = self.own_strategies.iter().map(|&own| own as _).collect();
        let typed = Typed {
            copy: Box::new(read_again),
            #[cfg(feature = "parallel")]
            parallelism: crate::search::Parallelism::new(),
            #[cfg(feature = "parallel")]
            count: Some(crate::analysis::count_layers),
            ..Typed::new(&self.puzzles[place], own_strategies)
        };
        Workbench::over(typed, self.manifest.clone())
    }
}
