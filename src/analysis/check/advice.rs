//! Claims that would be true, and are not made.

use petgraph::graph::NodeIndex;

use super::Audit;
use super::claims::{irreversible_move, unusual_cost};
use crate::model::{Cost, Language, SearchProblem, estimate};
use crate::search::Stop;

/// Each says which line to add, and what for.
pub(super) fn give<P: SearchProblem>(audit: &Audit<P>) -> Vec<String> {
    let (problem, has_moves) = (audit.problem, !audit.space.edges().is_empty());
    audit.budget.allow(0.5);
    let is_uniform = has_moves && !problem.has_uniform_cost() && unusual_cost(audit).is_none();
    audit.budget.allow(1.0);
    let is_reversible = has_moves && !problem.is_reversible() && irreversible_move(audit).is_none();
    let has_heuristic = estimate(problem, &audit.space.graph()[NodeIndex::new(0)]) > Cost::ZERO;
    let uniform_gain = if has_heuristic && audit.settings.language == Language::Rust {
        "BFS then gives the cheapest plan, and becomes the default. It ignores your heuristic, so \
         have `recommended_strategy` return \"astar\" too"
    } else {
        "BFS then gives the cheapest plan"
    };
    let unclaimed = [
        (is_uniform, "costs the same", "has_uniform_cost", uniform_gain),
        (is_reversible, "can be undone", "is_reversible", "BFS is then faster, and smaller"),
    ];
    let seen = if audit.stop().is_none() { "here" } else { "that was seen" };
    let advise = |(_, fact, claim, gain)| {
        let line = audit.settings.language.claim(claim);
        format!("every move {seen} {fact}. If that holds for every input, add `{line}`: {gain}")
    };
    unclaimed
        .into_iter()
        .filter(|&(holds, ..)| {
            holds && !matches!(audit.stop(), Some(Stop::Cancelled | Stop::ModelFailed))
        })
        .map(advise)
        .collect()
}
