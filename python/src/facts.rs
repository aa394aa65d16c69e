//! The facts of a Python state: its small parts, each with its place.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFrozenSet, PyInt, PyString, PyTuple};
use statewise::model::fact;

/// A part that is nested deeper than this is one fact.
const DEEPEST: u32 = 3;
const LONGEST_FACT: usize = 4;

pub fn each_fact(state: &Bound<PyAny>, emit: &mut dyn FnMut(u64)) -> PyResult<()> {
    take_apart(state, 0, 0, emit)
}

fn take_apart(
    part: &Bound<PyAny>,
    place: u64,
    depth: u32,
    emit: &mut dyn FnMut(u64),
) -> PyResult<()> {
    if depth == DEEPEST || depth > 0 && !is_long(part) {
        // A class may hash itself and yet hold a part that has no hash.
        part.hash().ok().inspect(|hash| emit(fact((place, hash))));
    }
    if depth == DEEPEST {
        return Ok(());
    }
    let mut emit_bytes = |bytes: &[u8]| {
        bytes.iter().enumerate().for_each(|byte| emit(fact((place, byte))));
    };
    if part.is_instance_of::<PyInt>() {
        // A large number is likely to be several small ones, packed.
        let packed = part.extract::<u128>().ok().filter(|&it| depth == 0 || it > u16::MAX.into());
        packed.inspect(|number| emit_bytes(&number.to_le_bytes()));
    } else if let Ok(text) = part.cast::<PyString>() {
        emit_bytes(text.to_string_lossy().as_bytes());
    } else if let Ok(bytes) = part.cast::<PyBytes>() {
        emit_bytes(bytes.as_bytes());
    } else if let Ok(set) = part.cast::<PyFrozenSet>() {
        for member in set {
            emit(fact((place, "has", member.hash()?)));
        }
    } else {
        for (index, field) in fields(part)?.iter().enumerate() {
            take_apart(field, fact((place, index)), depth + 1, emit)?;
        }
    }
    Ok(())
}

/// A long part is new in nearly every state, so only its items say anything.
fn is_long(part: &Bound<PyAny>) -> bool {
    let has_items = part.is_instance_of::<PyTuple>()
        || part.is_instance_of::<PyString>()
        || part.is_instance_of::<PyBytes>()
        || part.is_instance_of::<PyFrozenSet>();
    has_items && part.len().is_ok_and(|len| len > LONGEST_FACT)
}

/// The items of a tuple, or the fields of a dataclass.
fn fields<'py>(part: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if let Ok(tuple) = part.cast::<PyTuple>() {
        return Ok(tuple.iter().collect());
    }
    let Some(names) = part.get_type().getattr_opt(intern!(part.py(), "__dataclass_fields__"))?
    else {
        return Ok(Vec::new());
    };
    let values = names.try_iter()?.map(|name| part.getattr_opt(name?.cast::<PyString>()?));
    values.filter_map(Result::transpose).collect()
}
