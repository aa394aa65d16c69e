//! The commands on a puzzle's levels.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

mod results;
mod source;

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use pyo3::exceptions::{PyKeyboardInterrupt, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use statewise::input::{Input, InputError};
use statewise::levels::{
    Frozen, GenerateRequest, LevelError, ReviewRequest, Score, Tally, Verifier,
};
use statewise::view::{self, Game, GameError};

use crate::errors::{attempt, has_failed, mistake, raise, take_error};
use crate::grid::input_error;
use crate::settings::{PAUSE, Settings};
use results::{Generated, Reviewed, Verified, generated, reviewed, verified};
use source::with_levels;

fn level_error(error: LevelError) -> PyErr {
    match error {
        LevelError::Input(error) => input_error(&error),
        LevelError::Crash(crash) => raise(crash),
        other => PyValueError::new_err(other.to_string()),
    }
}

fn frozen(cells: &[String]) -> PyResult<Vec<Frozen>> {
    cells.iter().map(|cells| cells.parse().map_err(PyValueError::new_err)).collect()
}

/// Python's texts are UTF-8, so a file that is made from one is too.
fn text_of(file: Result<Vec<u8>, InputError>) -> PyResult<String> {
    Ok(String::from_utf8(file.map_err(|error| input_error(&error))?)?)
}

/// Raises if the extension of this name is that of another format than the levels have.
#[pyfunction]
pub fn check_file_name(source: &Bound<PyAny>, name: &str) -> PyResult<()> {
    with_levels(source, |levels, _| {
        levels.check_file_name(name).map_err(|error| input_error(&error))
    })
}

/// A review, and the number of its level.
type Numbered = (Reviewed, usize);

/// A review of each level, the file of the tidied levels if that is wanted and can be made, and the
/// table of rules if there is one.
#[pyfunction]
pub fn review(
    source: &Bound<PyAny>,
    without: Option<String>,
    freeze: Vec<String>,
    tidy: bool,
    settings: Settings,
) -> PyResult<(Vec<Numbered>, Option<String>, Option<String>)> {
    let mut request = ReviewRequest::default();
    (request.without, request.frozen, request.tidies) = (without, frozen(&freeze)?, tidy);
    with_levels(source, |levels, chosen| {
        let mut reviews = Vec::new();
        for index in chosen.clone().take_while(|_| !has_failed()) {
            let _watch;
            (request.limits, _watch) = Python::attach(|_| settings.limits());
            reviews.push(levels.review(index, &request).map_err(level_error)?);
        }
        let tidied = reviews.iter().zip(chosen.clone());
        let edits = tidied.map(|(review, index)| Some((index, &review.tidied.as_ref()?.0)));
        let file = edits.collect::<Option<Vec<_>>>().map(|edits| text_of(levels.edited(&edits)));
        let file = file.transpose()?;
        let rules = view::rule_table(&(chosen.start + 1..).zip(&reviews).collect::<Vec<_>>());
        Ok((reviews.iter().map(reviewed).zip(chosen.start + 1..).collect(), file, rules))
    })
}

/// See `statewise.levels.generate`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
#[allow(clippy::struct_excessive_bools, reason = "each is a keyword of Python's")]
pub struct Wanted {
    count: usize,
    cost: Option<(f64, f64)>,
    by: Py<PyAny>,
    seed: u64,
    max_tried: Option<u64>,
    symbols: Option<String>,
    hold: String,
    freeze: Vec<String>,
    no_useless: bool,
    one_solution: bool,
    needs: Vec<String>,
    needs_rules: Vec<usize>,
    append: bool,
}

/// The levels, the file that holds them, and sentences on the work. Ctrl-C only ends the work.
#[pyfunction]
pub fn generate(
    source: &Bound<PyAny>,
    wanted: Wanted,
    settings: Settings,
) -> PyResult<(Vec<Generated>, String, Vec<String>)> {
    // From the score, which may run on any thread.
    let error = Arc::new(OnceLock::new());
    let mut request = GenerateRequest::default();
    request.score = score(wanted.by.bind(source.py()), error.clone())?;
    request.cost = wanted.cost.map(|(least, greatest)| least..=greatest);
    (request.count, request.seed, request.max_tried) =
        (wanted.count, wanted.seed, wanted.max_tried);
    (request.symbols, request.held) = (wanted.symbols, wanted.hold);
    (request.has_no_useless_piece, request.has_one_solution) =
        (wanted.no_useless, wanted.one_solution);
    (request.needs, request.needs_rules) = (wanted.needs, wanted.needs_rules);
    let _watch;
    ((request.limits, _watch), request.frozen) = (settings.limits(), frozen(&wanted.freeze)?);

    let mut last_shown = Instant::now();
    let mut watch = |tally: &Tally| {
        if last_shown.elapsed() > PAUSE {
            last_shown = Instant::now();
            attempt(|py| {
                py.check_signals()?;
                settings.progress.call_method1(py, "show", (view::generation_progress(tally),))
            });
        }
        if has_failed() || error.get().is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    with_levels(source, |levels, chosen| {
        let made =
            levels.generate_watched(chosen.start, &request, &mut watch).map_err(level_error)?;
        Python::attach(|py| {
            let raised = take_error().or_else(|| error.get().map(|error| error.clone_ref(py)));
            raised
                .filter(|error| !error.is_instance_of::<PyKeyboardInterrupt>(py))
                .map_or(Ok(()), Err)
        })?;
        let new: Vec<_> = made.levels.iter().map(|it| &it.level).collect();
        let old = if wanted.append { levels.count()..levels.count() } else { chosen };
        let file =
            if new.is_empty() { String::new() } else { text_of(levels.replaced(old, &new))? };
        let summary = view::generation_summary(&request, &made);
        Ok((made.levels.iter().map(generated).collect(), file, summary))
    })
}

/// A built-in score's name, or a function. The first exception from that is kept in `error`.
fn score(by: &Bound<PyAny>, error: Arc<OnceLock<PyErr>>) -> PyResult<Score> {
    if let Ok(name) = by.extract::<String>() {
        let known = Score::NAMES.join(", ");
        let unknown = || PyValueError::new_err(format!("`by` is a function, or one of: {known}"));
        return Score::named(&name).ok_or_else(unknown);
    }
    let function = by.clone().unbind();
    Ok(Score::Custom(Arc::new(move |level| {
        let score = Python::attach(|py| function.call1(py, (generated(level),))?.extract(py));
        score.map_err(|raised| error.set(raised)).unwrap_or(f64::NAN)
    })))
}

/// The page on which the levels can be played, and why each that is left out is. It has the puzzle's
/// `name` if it has no title.
#[pyfunction]
pub fn game(
    source: &Bound<PyAny>,
    title: Option<&str>,
    name: &str,
    settings: Settings,
) -> PyResult<(String, Vec<String>)> {
    with_levels(source, |levels, chosen| {
        let (mut game, mut left_out) = (Game::new(), Vec::new());
        for index in chosen.clone().take_while(|_| !has_failed()) {
            let (limits, _watch) = Python::attach(|_| settings.limits());
            match game.add(levels, index, &|| limits.clone()) {
                Err(GameError::Crashed { crash, .. }) => return Err(raise(*crash)),
                added => left_out.extend(added.err()),
            }
        }
        match left_out.first().filter(|_| left_out.len() == chosen.len()) {
            Some(GameError::Unreadable(error)) => Err(input_error(error)),
            Some(error @ GameError::Stopped { .. }) => Python::attach(|py| {
                Err(mistake("LimitReached", &PyString::new(py, &error.to_string())))
            }),
            Some(error) => Err(PyValueError::new_err(error.to_string())),
            None => {
                let page = game.into_html(title.or(levels.title()).unwrap_or(name));
                Ok((page, left_out.iter().map(ToString::to_string).collect()))
            }
        }
    })
}

/// How the saved `solutions` stand, their text with today's plans, and notes on lines that are none.
#[pyfunction]
pub fn verify(
    source: &Bound<PyAny>,
    solutions: &str,
    settings: Settings,
) -> PyResult<(Vec<Verified>, String, Vec<String>)> {
    with_levels(source, |levels, chosen| {
        let saved = Input::new("the solutions", solutions);
        let verifier = Verifier::new(levels, &saved).map_err(|error| input_error(&error))?;
        let mut all = Vec::new();
        for index in chosen.take_while(|_| !has_failed()) {
            let (limits, _watch) = Python::attach(|_| settings.limits());
            all.push(verifier.verify(index, &limits).map_err(level_error)?);
        }
        Ok((all.iter().map(verified).collect(), verifier.updated(&all), saved.notes()))
    })
}
