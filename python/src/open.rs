//! Putting a problem on the workbench, whether its rules are Python's or bundled.

use std::sync::Arc;

use pyo3::prelude::*;
use statewise::model::Language;
use statewise::prelude::*;
use statewise::workbench::Workbench;

use crate::errors::{catching, raise};
use crate::rules::Rules;

pub type Answer = PyResult<Py<PyAny>>;
/// It may be run without the GIL.
pub type Work<'w> = dyn FnMut(&Workbench) -> Answer + Send + 'w;

/// What a bundled problem is to be prepared for.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub enum Use<'a> {
    Search(&'a [String], &'a Limits),
    Check(&'a Limits),
    Walk(&'a Limits),
    Other,
}

/// Does `work` on a problem. An exception from its rules comes out in the place of the result.
#[cfg_attr(not(feature = "cli"), allow(unused_variables))]
pub fn open(problem: &Bound<PyAny>, purpose: Use, work: &mut Work) -> Answer {
    catching(|| {
        #[cfg(feature = "cli")]
        if let Ok(bundled) = problem.extract::<crate::bundled::Bundled>() {
            return problem.py().detach(|| bundled.open(purpose, work));
        }
        let rules = problem.extract::<Rules>()?;
        let is_simulation = rules.is_simulation;
        let mut bench = Workbench::new(rules);
        let manifest = Arc::make_mut(&mut bench.manifest);
        (manifest.language, manifest.is_simulation) = (Language::Python, is_simulation);
        work_on(bench, work)
    })
}

pub fn work_on(mut bench: Workbench, work: &mut Work) -> Answer {
    Arc::make_mut(&mut bench.manifest).takes_keywords = true;
    bench.guard(|| work(&bench)).unwrap_or_else(|crash| Err(raise(crash)))
}
