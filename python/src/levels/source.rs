//! Finding the levels in a text, whether their rules are Python's or bundled.

use std::ops::Range;

use pyo3::prelude::*;
use statewise::levels::Levels;
use statewise::model::Language;
use statewise::prelude::*;
use statewise::workbench::Plugin;

use crate::errors::catching;
use crate::grid::input_error;
use crate::rules::Rules;
use crate::script::with_reader;

/// Does `work` on the levels, and the indices of those that are wanted. The `source` is a bundled
/// problem, or else a reader and a text.
pub fn with_levels<T: Send>(
    source: &Bound<PyAny>,
    work: impl FnOnce(&Levels, Range<usize>) -> PyResult<T> + Send,
) -> PyResult<T> {
    let read_and_work = |plugin: &Plugin, input: &Input, instance: Option<usize>| {
        let levels = Levels::read(plugin, input).map_err(|error| input_error(&error))?;
        work(&levels, instance.map_or(0..levels.count(), |number| number - 1..number))
    };
    catching(|| {
        #[cfg(feature = "cli")]
        if let Ok(bundled) = source.extract::<crate::bundled::Bundled>() {
            let (plugin, input) = bundled.input()?;
            return source.py().detach(|| read_and_work(plugin, &input, bundled.instance));
        }
        let (reader, text): (Py<PyAny>, String) = source.extract()?;
        let mut plugin = Plugin::of::<Rules>();
        (plugin.manifest.language, plugin.may_use_threads) = (Language::Python, false);
        with_reader(&reader, || read_and_work(&plugin, &Input::new("the text", text), None))
    })
}
