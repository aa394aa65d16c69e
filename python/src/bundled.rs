//! The bundled problems, read from text.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::input::did_you_mean;
use statewise::prelude::*;
use statewise::problems::{graph, maze, rush_hour, sliding_tiles, sokoban, two_cell_robot, vacuum};
use statewise::puzzle::{ModelVisitor, Preparation};
use statewise::workbench::{Manifest, Workbench};

use crate::door::{Door, Work};
use crate::grid::input_error;
use crate::value::take_error;

type Opener = fn(&Input, Opening) -> PyResult<Py<PyAny>>;

fn entry<P: Puzzle<State: Send + Sync> + Sync>() -> (Manifest, Opener) {
    (Manifest::of::<P>(), |input, opening| P::choose_model(input, opening))
}

fn look_up(name: &str) -> PyResult<(Manifest, Opener)> {
    let all = [
        entry::<vacuum::Vacuum>(),
        entry::<two_cell_robot::TwoCellRobot>(),
        entry::<maze::Maze>(),
        entry::<sliding_tiles::SlidingTiles>(),
        entry::<graph::EdgeList>(),
        entry::<sokoban::Sokoban>(),
        entry::<rush_hour::RushHour>(),
    ];
    let names: Vec<_> = all.iter().map(|(manifest, _)| manifest.name.as_str()).collect();
    let unknown =
        format!("`{name}` is not one of {}{}", names.join(", "), did_you_mean(name, names.clone()));
    all.into_iter()
        .find(|(manifest, _)| manifest.name == name.replace('_', "-"))
        .ok_or_else(|| PyValueError::new_err(unknown))
}

/// The names of a bundled problem's examples, and of its options.
#[pyfunction]
pub fn examples(name: &str) -> PyResult<(Vec<&'static str>, Vec<&'static str>)> {
    let (manifest, _) = look_up(name)?;
    let options = manifest
        .options
        .iter()
        .map(Setting::name)
        .chain(manifest.heuristics.first().map(|_| "heuristic"));
    Ok((manifest.examples.iter().map(Example::name).collect(), options.collect()))
}

/// See `statewise.bundled.Bundled`.
#[derive(FromPyObject)]
pub struct Bundled {
    name: String,
    text: String,
    example: Option<usize>,
    instance: Option<usize>,
    options: Vec<(String, String)>,
}

impl Bundled {
    /// Given the `limits` of searches to come, it prepares for them.
    pub fn open(&self, limits: Option<&Limits>, work: &mut Work) -> PyResult<Py<PyAny>> {
        let (manifest, open) = look_up(&self.name)?;
        let example = self.example.and_then(|index| manifest.examples.get(index));
        let input = example.map_or_else(|| Input::new("the text", &self.text), Example::input);
        let input =
            self.options.iter().fold(input, |input, (name, value)| input.with_option(name, value));
        open(&input, Opening { input: &input, instance: self.instance, limits, work })
    }
}

struct Opening<'a, 'w> {
    input: &'a Input,
    instance: Option<usize>,
    limits: Option<&'a Limits>,
    work: &'a mut Work<'w>,
}

impl ModelVisitor for Opening<'_, '_> {
    type Output = PyResult<Py<PyAny>>;

    fn visit<P: Puzzle>(self) -> Self::Output {
        let Self { input, instance, limits, work } = self;
        let read = || {
            let mut all = P::read_each(input)?;
            let (count, number) = (all.len(), instance.unwrap_or(1));
            if !(1..=count).contains(&number) || instance.is_none() && count > 1 {
                return Err(input.error(format!(
                    "it holds {count} instances; pick one with `instance=`, from 1"
                )));
            }
            all.swap_remove(number - 1).build()
        };
        let mut puzzle = [read().map_err(|error| input_error(&error))?];
        if let Some(limits) = limits {
            // If a limit stops this, it stops the search too.
            let _ = P::prepare(&mut puzzle, &Preparation::new(limits.clone()));
            take_error().map_or(Ok(()), Err)?;
        }
        Door::new(Workbench::new(&puzzle[0]), &puzzle[0], false).enter(work)
    }
}
