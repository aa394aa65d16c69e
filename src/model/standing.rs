//! How one state compares with another, by the claims `canonical` and `resources`.

use super::SearchProblem;

/// A key, and amounts of which more is never worse.
pub(crate) struct Standing<S> {
    pub(crate) key: S,
    pub(crate) amounts: Vec<f64>,
}

/// By `canonical`, and by `resources`. The first is a key with no amounts.
pub(crate) fn standings<P: SearchProblem>(
    problem: &P,
    state: &P::State,
) -> [Option<Standing<P::State>>; 2] {
    [
        problem.canonical(state).map(|key| Standing { key, amounts: Vec::new() }),
        problem.resources(state).map(|(key, amounts)| Standing { key, amounts }),
    ]
}

pub(crate) fn has_as_much(amounts: &[f64], others: &[f64]) -> bool {
    amounts.len() == others.len() && amounts.iter().zip(others).all(|(one, other)| one >= other)
}
