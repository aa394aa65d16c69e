//! The claims that one state is no worse than another: `canonical` and `resources`.
//!
//! One is disproved by two states, of which the one that should be no worse cannot match a plan of
//! the other's. That is certain even in a part of the space, if it cannot even reach the edge of
//! that part so soon.

use hashbrown::HashMap;
use petgraph::graph::NodeIndex;

use super::remaining::{Measure, Remaining};
use super::{Audit, Mistake};
use crate::model::{SearchProblem, Standing, has_as_much, show_cost, standings};

/// Each state is compared with so many others of its key.
const MOST_RIVALS: usize = 100;

/// States of one key, each with its amounts.
type Rivals = Vec<(NodeIndex, Vec<f64>)>;

/// For each state, a plan from it, and what any plan from it must take.
struct Range<C> {
    measure: Measure,
    plans: Remaining<C>,
    least: Remaining<C>,
}

pub(super) fn audit<P: SearchProblem>(audit: &Audit<P>) {
    let (space, problem) = (&audit.space, audit.problem);
    if standings(problem, &space.graph()[NodeIndex::new(0)]).iter().all(Option::is_none) {
        return;
    }
    // If time runs out in these, no state is looked at below.
    let ranges = [Measure::Cost, Measure::Moves].map(|measure| {
        let edge = space.graph().node_indices().filter(|&node| !space.is_expanded(node));
        let least = Remaining::to(audit, &mut space.goals().chain(edge), measure);
        Range { measure, plans: Remaining::to(audit, &mut space.goals(), measure), least }
    });
    let mut earlier: [HashMap<_, Rivals>; 2] = Default::default();
    for (node, state) in audit.states() {
        let claims = [Mistake::FalseCanonical, Mistake::FalseResources].into_iter();
        for ((mistake, standing), earlier) in
            claims.zip(standings(problem, state)).zip(&mut earlier)
        {
            let Some(Standing { key, amounts }) = standing else { continue };
            let rivals = earlier.entry(key).or_default();
            for (other, others) in rivals.iter() {
                if has_as_much(&amounts, others) {
                    compare(audit, &ranges, mistake, node, *other);
                }
                if has_as_much(others, &amounts) {
                    compare(audit, &ranges, mistake, *other, node);
                }
            }
            if rivals.len() < MOST_RIVALS {
                rivals.push((node, amounts));
            }
        }
    }
}

/// Reports the `mistake` if `worse` has a plan that `better` cannot match.
fn compare<P: SearchProblem>(
    audit: &Audit<P>,
    ranges: &[Range<P::Cost>],
    mistake: Mistake,
    better: NodeIndex,
    worse: NodeIndex,
) {
    for Range { measure, plans, least } in ranges {
        let Some(known) = plans.cost(worse) else { return };
        let needed = least.cost(better);
        if needed.is_some_and(|needed| !plans.undercuts(known, needed)) {
            continue;
        }
        let detail = || {
            let size = |amount| match measure {
                Measure::Cost => format!("cost {}", show_cost(amount)),
                Measure::Moves => format!("length {}", show_cost(amount)),
            };
            let relation = match mistake {
                Mistake::FalseCanonical => "has the same canonical form",
                _ => "has the same key and at least as much of everything",
            };
            let lack = needed.map_or("no plan".into(), |it| format!("none below {}", size(it)));
            let other = audit.describe(&audit.space.graph()[better]);
            format!("this state has a plan of {}; {other} {relation}, but has {lack}", size(known))
        };
        return plans.report(audit, mistake, worse, detail);
    }
}
