//! Keyword arguments as limits and requests.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use statewise::prelude::*;
use statewise::search::CancelFlag;
use statewise::workbench::{Question, Request};

use crate::value::{attempt, to_cost};
use crate::watch::Watch;

/// See `statewise.settings.Settings`.
#[derive(FromPyObject)]
pub struct Settings {
    max_states: Option<usize>,
    max_expanded: Option<u64>,
    max_time: Option<f64>,
    max_memory: Option<usize>,
    max_cost: Option<Py<PyAny>>,
    max_depth: Option<usize>,
    weight: Option<f64>,
    beam_width: Option<usize>,
    cross_check: bool,
    all: bool,
    best: Option<usize>,
    longest: bool,
    progress: Py<PyAny>,
}

impl Settings {
    /// Does `work` under limits whose time and memory count from now.
    pub fn limited<T>(&self, work: impl FnOnce(&Limits) -> T) -> T {
        let time = self.max_time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let watch = Watch::start(time, self.max_memory);
        let limits = time.into_iter().fold(self.limits(), Limits::max_time);
        watch.over(|| work(&limits.watch_memory(watch.gauge())))
    }

    /// They also show progress, and stop the run at Ctrl-C.
    fn limits(&self) -> Limits {
        const PAUSE: Duration = Duration::from_millis(100);

        let (cancel, progress, last_call) =
            (CancelFlag::new(), self.progress.clone(), Mutex::new(Instant::now()));
        let limits = Limits::new().cancel_on(&cancel).on_progress(move |stats| {
            let Some(mut last_call) = last_call.lock().ok().filter(|last| last.elapsed() > PAUSE)
            else {
                return;
            };
            *last_call = Instant::now();
            if attempt(|py| {
                py.check_signals().and_then(|()| progress.call1(py, (stats.expanded, stats.stored)))
            })
            .is_none()
            {
                cancel.cancel();
            }
        });
        let limits = self.max_states.into_iter().fold(limits, Limits::max_states);
        let limits = self.max_expanded.into_iter().fold(limits, Limits::max_expanded);
        self.max_memory.into_iter().fold(limits, Limits::max_memory)
    }

    pub fn request(
        &self,
        py: Python,
        strategy: Option<String>,
        limits: &Limits,
    ) -> PyResult<Request> {
        let mut request = Request::default();
        (request.strategy, request.limits) = (strategy, limits.clone());
        (request.max_depth, request.cross_check) = (self.max_depth, self.cross_check);
        request.weighted = self.weight.map(WeightedAStar::new).unwrap_or_default();
        request.beam = self.beam_width.map(Beam::new).unwrap_or_default();
        request.max_cost =
            self.max_cost.as_ref().and_then(|cost| to_cost(cost.bind(py))).map(Into::into);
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
        Ok(request)
    }
}
