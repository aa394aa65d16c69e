//! Keyword arguments as limits and requests.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::prelude::*;
use statewise::search::CancelFlag;
use statewise::workbench::{Question, Request};

use crate::errors::attempt;
use crate::search_function::NamedSearch;
use crate::value::to_cost;
use crate::watch::{Watch, Watching};

/// See `statewise.settings.Settings`.
#[derive(FromPyObject)]
pub struct Settings {
    max_states: Option<usize>,
    max_expanded: Option<u64>,
    pub max_time: Option<f64>,
    max_memory: Option<usize>,
    max_cost: Option<Py<PyAny>>,
    max_depth: Option<usize>,
    weight: Option<f64>,
    beam_width: Option<usize>,
    cross_check: bool,
    all: bool,
    best: Option<usize>,
    longest: bool,
    pub progress: Py<PyAny>,
    searches: Vec<NamedSearch>,
}

/// Between two shows of progress.
pub const PAUSE: Duration = Duration::from_millis(100);

/// In seconds. It stands for no limit, where `None` would get a command's default.
const A_CENTURY: f64 = 3e9;

impl Settings {
    /// Limits whose time and memory count from now, and the watch that holds other work to them.
    pub fn limits(&self) -> (Limits, Watching) {
        let time = self
            .max_time
            .and_then(|seconds| Duration::try_from_secs_f64(seconds.min(A_CENTURY)).ok());
        let watch = Watch::start(time, self.max_memory);
        let limits = time.into_iter().fold(self.progress(), Limits::max_time);
        let limits = self.max_states.into_iter().fold(limits, Limits::max_states);
        let limits = self.max_expanded.into_iter().fold(limits, Limits::max_expanded);
        let limits = self.max_memory.into_iter().fold(limits, Limits::max_memory);
        (limits.watch_memory(watch.gauge()), watch.begin())
    }

    /// Limits that show progress, and stop the run at Ctrl-C.
    fn progress(&self) -> Limits {
        let (cancel, progress) = (CancelFlag::new(), self.progress.clone());
        let last_call = Mutex::new(Instant::now());
        Limits::new().cancel_on(&cancel).on_progress(move |stats| {
            let Some(mut last_call) = last_call.lock().ok().filter(|last| last.elapsed() > PAUSE)
            else {
                return;
            };
            *last_call = Instant::now();
            let show = |py: Python| {
                py.check_signals()
                    .and_then(|()| progress.call1(py, (stats.expanded, stats.stored)).map(drop))
            };
            if attempt(show).is_none() {
                cancel.cancel();
            }
        })
    }

    pub fn request(&self, py: Python) -> PyResult<(Request, Watching)> {
        let (mut request, (limits, watch)) = (Request::default(), self.limits());
        request.limits = limits;
        request.functions = self.searches.iter().map(NamedSearch::function).collect();
        (request.max_depth, request.cross_check) = (self.max_depth, self.cross_check);
        request.weighted = self.weight.map(WeightedAStar::new).unwrap_or_default();
        request.beam = self.beam_width.map(Beam::new).unwrap_or_default();
        request.max_cost = self.max_cost.as_ref().and_then(|cost| to_cost(cost.bind(py)));
        request.question = match (self.all, self.best, self.longest) {
            (false, None, false) => Question::Plan,
            (true, None, false) => Question::All,
            (false, Some(count), false) => Question::Best(count),
            (false, None, true) => Question::Longest,
            _ => {
                return Err(PyValueError::new_err(
                    "ask for only one of `all`, `best` and `longest`",
                ));
            }
        };
        Ok((request, watch))
    }
}
