//! The command line.

use std::ffi::OsString;

use pyo3::prelude::*;
use statewise::cli::Cli;
use statewise::model::Language;
use statewise::puzzle::Example;
use statewise::workbench::Manifest;

use crate::errors::take_error;
use crate::rules::Rules;
use crate::script::with_reader;
use crate::search_function::NamedSearch;

/// What a script says of itself.
#[derive(FromPyObject)]
pub struct Script {
    name: String,
    about: String,
    example: Option<String>,
    no_plan: String,
    is_simulation: bool,
}

/// Runs the command line, for a script and its reader, or else for the bundled problems. It returns the exit code.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]
pub fn main(
    py: Python,
    words: Vec<OsString>,
    script: Option<(Script, Py<PyAny>)>,
    searches: Vec<NamedSearch>,
) -> u8 {
    let with_searches = |cli| searches.iter().map(NamedSearch::function).fold(cli, Cli::function);
    let Some((Script { name, about, example, no_plan, is_simulation }, reader)) = script else {
        let cli = with_searches(Cli::bundled());
        return py.detach(|| cli.run_with(words));
    };
    let mut manifest = Manifest::of::<Rules>();
    (manifest.name, manifest.about, manifest.no_plan, manifest.is_simulation) =
        (name, about, no_plan, is_simulation);
    manifest.language = Language::Python;
    manifest.examples.extend(example.map(|text| Example::new("example", String::leak(text))));
    let code = with_reader(&reader, || {
        with_searches(Cli::new()).script::<Rules>(manifest).run_with(words)
    });
    take_error();
    code
}
