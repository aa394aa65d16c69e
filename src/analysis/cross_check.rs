use std::fmt;

use super::referee::Referee;
use crate::model::{Cost, SearchProblem, is_surely_below, show_cost};
use crate::search::{Guarantee, Limits, Outcome, Report, Unfinished};

/// What the referee makes of a report. [`cross_check`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The plan replays, and all that the report claims holds.
    Agrees,
    /// The report is wrong, in this way.
    Disagrees(String),
    /// The search or the referee did not finish, so nothing is confirmed.
    Inconclusive(Unfinished),
}

/// Holds a report to its guarantee: replays its plan, and solves the problem again with the
/// `pathfinding` crate's BFS, or with its Dijkstra where a cost is promised.
///
/// ```
/// use statewise::analysis::{Verdict, cross_check};
/// use statewise::prelude::*;
///
/// let rules = || FnProblem::new(0, |&n| [((), n + 1), ((), n + 4)], |&n| n == 8);
/// let honest = rules();
/// let report = Search::new(&honest).run(AStar);
/// assert_eq!(cross_check(&honest, &report, &Limits::new()), Verdict::Agrees);
///
/// let misleading = rules().with_heuristic(|&n| if n == 4 { 99 } else { 0 });
/// let report = Search::new(&misleading).run(AStar);
/// assert!(matches!(cross_check(&misleading, &report, &Limits::new()), Verdict::Disagrees(_)));
/// ```
pub fn cross_check<P: SearchProblem>(problem: &P, report: &Report<P>, limits: &Limits) -> Verdict {
    match objection(problem, report, limits) {
        Ok(None) => Verdict::Agrees,
        Ok(Some(objection)) => Verdict::Disagrees(objection),
        Err(reason) => Verdict::Inconclusive(reason),
    }
}

fn objection<P: SearchProblem>(
    problem: &P,
    result: &Report<P>,
    limits: &Limits,
) -> Result<Option<String>, Unfinished> {
    let referee = || Referee::new(problem, &result.starts, limits);
    let plan = match (result.outcome(), result.plan()) {
        (Outcome::Stopped(stop), _) => return Err((*stop).into()),
        (Outcome::Fault(fault), _) => return Err(fault.clone().into()),
        (_, Some(plan)) => plan,
        (_, None) if result.bounds.is_set() => {
            let object =
                |cost| format!("we found no plan, but it found one of cost {}", show_cost(cost));
            return Ok(referee().cheapest(result.bounds)?.map(object));
        }
        (_, None) => {
            let object = |steps| format!("we found no plan, but it found one of {steps} steps");
            return Ok(referee().fewest_steps()?.map(object));
        }
    };
    if let Err(fault) = plan.validate_from(problem, &result.starts) {
        return Ok(Some(fault.to_string()));
    }
    if !result.bounds.allow(plan.cost(), plan.len()) {
        return Ok(Some("our plan lies beyond the bounds".into()));
    }

    let (promises_fewest, cost_factor) = match result.guarantee {
        Guarantee::Cheapest | Guarantee::CheapestIfAdmissible => {
            // Where every move is free, the cheapest plan need not be the shortest.
            (problem.has_uniform_cost() && plan.cost() > P::Cost::ZERO, Some(1.0))
        }
        Guarantee::WithinFactor(factor) => (false, Some(factor)),
        Guarantee::FewestSteps => (true, None),
        Guarantee::CheapestWithinBounds => (false, Some(1.0)),
        Guarantee::Nothing | Guarantee::Dearest | Guarantee::DearestSoFar => (false, None),
    };
    let no_plan = || Ok(Some("we found a plan, but it found none".into()));
    if promises_fewest || cost_factor.is_none() {
        let Some(fewest) = referee().fewest_steps()? else { return no_plan() };
        if promises_fewest && fewest != plan.len() {
            return Ok(Some(format!("our plan has {} steps, but {fewest} would do", plan.len())));
        }
    }
    if let Some(factor) = cost_factor {
        let Some(cheapest) = referee().cheapest(result.bounds)? else { return no_plan() };
        let is_below = |sum, other| is_surely_below(sum, plan.len(), other);
        if is_below(cheapest.times(factor), plan.cost()) || is_below(plan.cost(), cheapest) {
            let (ours, cheapest) = (show_cost(plan.cost()), show_cost(cheapest));
            return Ok(Some(format!("our plan costs {ours}, but the cheapest costs {cheapest}")));
        }
    }
    Ok(None)
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agrees => write!(f, "pathfinding agrees"),
            Self::Disagrees(objection) => write!(f, "pathfinding disagrees: {objection}"),
            Self::Inconclusive(reason) => write!(f, "inconclusive: {reason}"),
        }
    }
}
