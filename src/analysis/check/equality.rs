//! Whether `Eq` and `Hash` tell states apart just when the rules do.

use std::fmt::Debug;
use std::iter::successors;

use hashbrown::HashSet;

use super::{Audit, Mistake};
use crate::analysis::state_graph::fingerprint;
use crate::model::{Cost, SearchProblem, brief, show_cost};

/// Equal states with different hashes are stored twice, so only comparing pairs can find them.
pub(super) fn audit_hash<P: SearchProblem>(audit: &Audit<P>) {
    /// Each state is compared with this many before it.
    const NEIGHBOURS: usize = 2000;
    /// Past this many states, only one in so many is.
    const SAMPLE: usize = 50;

    let graph = audit.space.graph();
    let is_sampled = |index: usize| index < NEIGHBOURS || index.is_multiple_of(SAMPLE);
    for (node, state) in audit.states().filter(|(node, _)| is_sampled(node.index())) {
        let earlier = &graph.raw_nodes()[node.index().saturating_sub(NEIGHBOURS)..node.index()];
        if let Some(twin) = earlier.iter().find(|other| other.weight == *state) {
            let (this, twin) = (brief(state), brief(&twin.weight));
            let detail = || format!("{this} and {twin} are equal, but hash differently");
            return audit.report(Mistake::HashDisagreesWithEq, node, detail);
        }
    }
}

/// A state as one route leaves it, which may differ from the stored one in ways that `Eq` skips.
struct Variant<P: SearchProblem> {
    state: P::State,
    /// The variant before it and the move from there; `None` for a stored state.
    arrival: Option<(usize, P::Action)>,
}

/// Compares arrivals at a state with the first: those that print differently, and a few that do
/// not. The difference may show only some moves later, so the former are followed too.
pub(super) fn audit_eq<P: SearchProblem>(audit: &Audit<P>) {
    const MOST_VARIANTS_OF_A_STATE: u8 = 8;
    const MOST_LOOKALIKES: u8 = 4;

    let graph = audit.space.graph();
    let mut printed = HashSet::new();
    let mut stored = vec![None; graph.node_count()];
    let mut counts = vec![[0; 2]; graph.node_count()];
    for (root, state) in audit.states() {
        let (mut variants, mut index) =
            (vec![Variant::<P> { state: state.clone(), arrival: None }], 0);
        while index < variants.len() && audit.may_go_on() {
            for (action, state, _) in audit.moves(&variants[index].state) {
                let Some(node) = audit.space.find(&state) else { continue };
                let ([variants_met, lookalikes], this) =
                    (&mut counts[node.index()], text_hash(&state));
                let other = *stored[node.index()].get_or_insert_with(|| text_hash(&graph[node]));
                let is_variant = this != other
                    && *variants_met < MOST_VARIANTS_OF_A_STATE
                    && printed.insert((node, this));
                if !is_variant && *lookalikes == MOST_LOOKALIKES {
                    continue;
                }
                *if is_variant { variants_met } else { lookalikes } += 1;
                if let Some(difference) =
                    behaviour_difference(audit, &state, &graph[node], Clone::clone)
                {
                    let arrivals = successors(variants[index].arrival.as_ref(), |(before, _)| {
                        variants[*before].arrival.as_ref()
                    });
                    let back: Vec<_> = arrivals.map(|(_, action)| action).collect();
                    let mut moves = audit.space.moves_to(root);
                    moves.extend(back.into_iter().rev().chain([&action]));
                    let (this, other) = (brief(&state), brief(&graph[node]));
                    let detail = format!("{this} equals {other}, but {difference}");
                    return audit.report_at(Mistake::EqIgnoresWhatMatters, &state, &moves, detail);
                }
                if is_variant {
                    variants.push(Variant { state, arrival: Some((index, action)) });
                }
            }
            index += 1;
        }
    }
}

fn text_hash(state: &impl Debug) -> u64 {
    fingerprint(&brief(state))
}

/// How two states behave differently, if they do, when successors are told apart by `key`.
pub(super) fn behaviour_difference<P: SearchProblem, K: PartialEq>(
    audit: &Audit<P>,
    a: &P::State,
    b: &P::State,
    key: impl Fn(&P::State) -> K,
) -> Option<String> {
    if audit.problem.is_goal(a) != audit.problem.is_goal(b) {
        return Some("only one of them is a goal".into());
    }
    let [from_a, from_b] = [a, b].map(|state| {
        let moves = audit.moves(state).into_iter();
        let (moves, own) =
            (moves.map(|(action, next, cost)| (action, key(&next), cost)), key(state));
        // No plan needs a move that stays where it is.
        moves.filter(|(_, next, _)| *next != own).collect::<Vec<_>>()
    });
    if from_a == from_b {
        return None;
    }
    [(&from_a, &from_b, ["first", "second"]), (&from_b, &from_a, ["second", "first"])].into_iter().find_map(|(these, those, [one, other])| {
        let (action, next, cost) = these.iter().find(|(_, next, cost)| {
            !those.iter().any(|(_, other, other_cost)| other == next && cost.is_about(*other_cost))
        })?;
        let name = audit.name(action);
        Some(match those.iter().find(|(_, there, _)| there == next) {
            Some(&(.., price)) => {
                let [cost, price] = [*cost, price].map(show_cost);
                format!("where {name} leads costs {cost} from the {one}, and {price} from the {other}")
            }
            None => format!("what {name} does from the {one}, no move does from the {other}"),
        })
    })
}
