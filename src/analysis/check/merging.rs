//! Whether states that share a key could be one state.

use hashbrown::HashMap;
use petgraph::graph::NodeIndex;

use super::equality::behaviour_difference;
use super::{Audit, Mistake};
use crate::model::{SearchProblem, brief};

pub(super) fn audit<P: SearchProblem>(audit: &Audit<P>) {
    if let Some(key) = &audit.settings.key
        && let Err((node, detail)) = try_merging(audit, key, "have the same key")
    {
        audit.report(Mistake::KeyMergesTooMuch, node, || detail);
    }
    // A picture need not show everything, so it is no mistake if this merge is unsound.
    if let Some(key) = &audit.settings.picture_key {
        let _ = try_merging(audit, key, "look the same");
    }
}

/// Warns if the merge is sound and saves states. If it is unsound, says where and how.
fn try_merging<P: SearchProblem>(
    audit: &Audit<P>,
    key: &dyn Fn(&P::State) -> u64,
    are_alike: &str,
) -> Result<(), (NodeIndex, String)> {
    let mut firsts = HashMap::new();
    let (mut states, mut example) = (0, None);
    for (node, state) in audit.states() {
        states += 1;
        let first: &P::State = firsts.entry(key(state)).or_insert(state);
        if std::ptr::eq(first, state) {
            continue;
        }
        let pair = || format!("{} and {} {are_alike}", brief(first), brief(state));
        if let Some(difference) = behaviour_difference(audit, first, state, key) {
            return Err((node, format!("{}, but {difference}", pair())));
        }
        example.get_or_insert_with(|| (node, pair()));
    }
    if let Some((node, pair)) = example {
        let (merged, factor) = (firsts.len(), f64::from(states) / firsts.len() as f64);
        let which = if audit.stop().is_some() { "states seen" } else { "states" };
        let saving = format!("the {states} {which} would be {merged}, {factor:.1}× fewer");
        let detail = || format!("{pair} and behave the same; merged, {saving}");
        audit.report(Mistake::StateHoldsTooMuch, node, detail);
    }
    Ok(())
}
