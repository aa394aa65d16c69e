//! The bundled problems, read from text.

use std::sync::LazyLock;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::input::did_you_mean;
use statewise::prelude::*;
use statewise::puzzle::Preparation;
use statewise::workbench::{Instances, Plugin, Purpose};

use crate::errors::take_error;
use crate::grid::input_error;
use crate::open::{Answer, Use, Work, work_on};

fn look_up(name: &str) -> PyResult<&'static Plugin> {
    static ALL: LazyLock<Vec<Plugin>> = LazyLock::new(Plugin::bundled);

    ALL.iter().find(|plugin| plugin.manifest.name == name.replace('_', "-")).ok_or_else(|| {
        let names: Vec<_> = ALL.iter().map(|plugin| plugin.manifest.name.as_str()).collect();
        let guess = did_you_mean(name, names.clone());
        PyValueError::new_err(format!("`{name}` is not one of {}{guess}", names.join(", ")))
    })
}

/// The names of a bundled problem's examples and of its options, and whether it is a simulation.
#[pyfunction]
pub fn manifest(name: &str) -> PyResult<(Vec<&'static str>, Vec<&'static str>, bool)> {
    let manifest = &look_up(name)?.manifest;
    let heuristic = manifest.heuristics.first().map(|_| "heuristic");
    let options = manifest.options.iter().map(Setting::name).chain(heuristic);
    Ok((
        manifest.examples.iter().map(Example::name).collect(),
        options.collect(),
        manifest.is_simulation,
    ))
}

/// Reads a bundled problem, and gives the reader's notes on what may have been meant otherwise.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]
pub fn read_notes(problem: Bundled) -> PyResult<Vec<String>> {
    let (plugin, input) = problem.input()?;
    problem.build(plugin, &input).map_err(|error| input_error(&error))?;
    Ok(input.notes())
}

/// See `statewise.bundled.Bundled`.
#[derive(FromPyObject)]
pub struct Bundled {
    name: String,
    text: String,
    example: Option<usize>,
    pub instance: Option<usize>,
    options: Vec<(String, String)>,
}

impl Bundled {
    pub fn open(&self, purpose: Use, work: &mut Work) -> Answer {
        let (plugin, input) = self.input()?;
        let mut instances = self.build(plugin, &input).map_err(|error| input_error(&error))?;
        let (purpose, limits) = match purpose {
            Use::Search(names, limits) => (Purpose::Search(names), limits.clone()),
            Use::Check(limits) => (Purpose::Check, limits.clone()),
            Use::Walk(limits) => (Purpose::Walk, limits.clone()),
            Use::Other => (Purpose::Explore, Limits::new()),
        };
        // If a limit stops this, it stops the search too.
        let _ = instances.prepare(purpose, Preparation::new(limits));
        take_error().map_or(Ok(()), Err)?;
        work_on(instances.take_built().swap_remove(0), work)
    }

    pub fn input(&self) -> PyResult<(&'static Plugin, Input)> {
        let plugin = look_up(&self.name)?;
        let example = self.example.and_then(|index| plugin.manifest.examples.get(index));
        let input = example.map_or_else(|| Input::new("the text", &self.text), Example::input);
        Ok((
            plugin,
            self.options.iter().fold(input, |input, (name, value)| input.with_option(name, value)),
        ))
    }

    fn build<'a>(&self, plugin: &'a Plugin, input: &'a Input) -> Result<Instances<'a>, InputError> {
        let mut instances = plugin.open(input)?;
        let (count, number) = (instances.count(), self.instance.unwrap_or(1));
        if !(1..=count).contains(&number) || self.instance.is_none() && count > 1 {
            return Err(input
                .error(format!("it holds {count} instances; pick one with `instance=`, from 1")));
        }
        instances.build(number - 1).map(|()| instances)
    }
}
