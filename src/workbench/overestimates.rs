//! Testing an answer that rests on a user's heuristic, which may be too high.

use num_bigint::BigUint;

use super::{Advice, AnyPuzzle, Question, Request, SolveResult, Workbench};
use crate::model::{Amount, Cost, Fault, Plan, SearchProblem, estimate, is_surely_below};
use crate::search::{CheapestPlans, Guarantee, Limits, Outcome};

/// The test may expand this many states, or as many as the first search did if that is more.
const LEAST_BUDGET: u64 = 20_000;

impl Workbench {
    /// Whether `request` leaves the choice to us, and our choice trusts an unproved heuristic.
    pub(super) fn needs_a_test(&self, request: &Request) -> bool {
        request.strategy.is_none()
            && request.question != Question::Longest
            && !self.manifest.is_heuristic_proved
            && self.strategy(request).is_ok_and(|card| card.profile.uses_heuristic)
    }

    /// The strategy that finds a cheapest plan with no heuristic.
    pub(super) fn uninformed_strategy(&self) -> &'static str {
        if self.problem.has_uniform_cost() { "bfs" } else { "dijkstra" }
    }

    /// Asks again with no heuristic, and gives the answer that stands.
    pub(super) fn test(
        &self,
        mut first: SolveResult,
        request: &Request,
    ) -> Result<SolveResult, Fault> {
        let is_for_one_plan = request.question == Question::Plan;
        let had_no_heuristic = is_for_one_plan
            && first.strategy == "astar"
            && !request.bounds().is_set()
            && !first.report.has_estimate
            && first
                .report
                .starts
                .iter()
                .all(|start| estimate(&self.problem, start) == Amount::ZERO);
        // With no bound, A* gives up only when it has tried every state.
        let has_tried_all = first.report.outcome == Outcome::Unsolvable
            && first.strategy == "astar"
            && !request.bounds().is_set();
        if first.report.stop.is_some()
            || matches!(first.report.outcome, Outcome::Fault(_))
            || has_tried_all
        {
            return Ok(first);
        }
        let max_cost =
            first.report.plan().filter(|_| is_for_one_plan).map(|plan| just_below(plan.cost()));
        if had_no_heuristic || max_cost == Some(None) {
            first.report.guarantee = without_proviso(first.report.guarantee);
            return Ok(first);
        }

        let overestimate =
            first.report.plan().and_then(|plan| overestimate_on(&self.problem, plan));
        let budget =
            overestimate.is_none().then_some(first.report.stats.expanded.max(LEAST_BUDGET));
        let left = request.limits.after(first.report.stats.time);
        let mut second = self.search(
            Some(&first.report.starts),
            &Request {
                strategy: Some(self.uninformed_strategy().into()),
                max_cost: max_cost.flatten().or(request.max_cost),
                limits: Limits { expanded: budget.into_iter().chain(left.expanded).min(), ..left },
                ..request.clone()
            },
            None,
        )?;
        match second.report.outcome {
            Outcome::Solved if answer_of(&second) != answer_of(&first) => {
                let all = second.all.iter().flat_map(|all| all.iter().take(PLANS_TO_EXAMINE));
                let mut plans = second.listed_plans().cloned().chain(all);
                let overestimate =
                    plans.find_map(|plan| overestimate_on(&self.problem, &plan)).or(overestimate);
                drop(plans);
                second.advice.extend(overestimate);
                return Ok(second);
            }
            Outcome::Solved | Outcome::Unsolvable => {
                first.report.guarantee = without_proviso(first.report.guarantee);
            }
            _ if overestimate.is_none() => {}
            Outcome::Stopped(stop) => {
                (first.report.guarantee, first.report.stop) = (Guarantee::Nothing, Some(stop));
            }
            Outcome::Fault(_) => return Ok(second),
        }
        first.advice.extend(overestimate);
        Ok(first)
    }
}

/// Of all the cheapest plans, only so many are examined for a state to name.
const PLANS_TO_EXAMINE: usize = 10;

/// The costs of its plans, as they are shown, and the count of the cheapest.
fn answer_of(solution: &SolveResult) -> (Vec<String>, Option<BigUint>) {
    let count = solution.all.as_ref().and_then(CheapestPlans::count);
    (solution.listed_plans().map(|plan| plan.cost().to_string()).collect(), count)
}

fn without_proviso(guarantee: Guarantee) -> Guarantee {
    if guarantee == Guarantee::CheapestIfAdmissible { Guarantee::Cheapest } else { guarantee }
}

/// The bound that allows only cheaper plans; `None` if nothing is cheaper.
fn just_below(cost: Amount) -> Option<Amount> {
    match cost.as_whole() {
        Some(whole) => whole.checked_sub(1).map(Amount::from),
        // A bound is itself kept only to within the tolerance.
        None => {
            (cost.as_f64() > 0.0).then(|| (cost.as_f64() * (1.0 - 3.0 * cost.tolerance())).into())
        }
    }
}

/// The last state of `plan` whose estimate is above the cost of the rest of the plan.
pub(super) fn overestimate_on(problem: &AnyPuzzle, plan: &Plan<AnyPuzzle>) -> Option<Advice> {
    let earlier = plan.moves().rev().scan(Amount::ZERO, |rest, (from, action, to)| {
        *rest = problem.cost(from, action, to).plus_or_largest(*rest);
        Some((from, *rest))
    });
    [(plan.end(), Amount::ZERO)].into_iter().chain(earlier).find_map(|(state, rest)| {
        let (state, estimate) = (problem.state(state), estimate(problem, state));
        let advice = || Advice::LowerTheHeuristic { state: state.to_string(), estimate, rest };
        is_surely_below(rest, plan.len(), estimate).then(advice)
    })
}
