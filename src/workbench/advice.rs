//! What to try when a search was slow or stopped, from what the model has and lacks.

use std::time::Duration;

use super::{Question, Request, SolveResult, Suggestion, Workbench};
use crate::model::{Amount, Cost, SearchProblem, estimate, passes_trial, starts_of};
use crate::search::{Guarantee, Order, Outcome, Profile, Stop};

const SLOW: Duration = Duration::from_secs(2);

/// Something to try, when a search stopped, took over two seconds, or showed the heuristic to be
/// too high. `view::advice` puts it into words.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let maze = Maze::read(&Input::new("hall", "S....\n....G"))?;
/// let mut request = Request::by("bfs");
/// request.limits = Limits::new().max_expanded(2);
/// assert_eq!(Workbench::new(maze).solve(&request)?.advice[0], Advice::UseTheHeuristic);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Advice {
    /// A sample of the states bears out a claim that the model does not make.
    Claim(Suggestion),
    /// `portfolio` may find a plan, though not the cheapest.
    SettleForAnyPlan,
    /// With `at_most`, the search for the longest plan could skip states.
    BoundTheLongest,
    /// The model has a heuristic that the strategy ignored, so try `astar`.
    UseTheHeuristic,
    /// The model has all that `bidirectional` needs.
    SearchFromBothEnds,
    /// The model has no heuristic now, but offers a choice of them.
    ChooseAHeuristic,
    /// The model has no heuristic.
    WriteAHeuristic,
    /// With these parts, the model could be searched by `bidirectional`.
    #[non_exhaustive]
    AllowSearchingBackwards {
        /// Whether it lacks `goal_states`.
        lacks_goal_states: bool,
        /// Whether it lacks both `is_reversible` and `predecessors`.
        lacks_a_way_back: bool,
    },
    /// `two-bit-bfs` can run, and keeps far less.
    KeepTwoBits,
    /// `weighted-astar` is quicker, and its plan may cost more.
    SettleForLess,
    /// The heuristic is not admissible.
    #[non_exhaustive]
    LowerTheHeuristic {
        /// A state that shows it.
        state: String,
        /// The heuristic's value there.
        estimate: Amount,
        /// The cost of a plan from there.
        rest: Amount,
    },
}

impl Workbench {
    pub(super) fn advise(
        &self,
        request: &Request,
        solution: &SolveResult,
        strategy: Profile,
    ) -> Vec<Advice> {
        match request.question {
            Question::Plan => self.advise_on_a_plan(request, solution, strategy),
            Question::Longest => Vec::from_iter(self.advise_on_the_longest(solution)),
            Question::All | Question::Best(_) => Vec::new(),
        }
    }

    fn advise_on_the_longest(&self, solution: &SolveResult) -> Option<Advice> {
        let (problem, mut is_bounded) = (&self.problem, true);
        if solution.report.stop.is_some() && !self.manifest.is_bundled {
            passes_trial(problem, &mut || is_bounded = problem.at_most(&problem.start()).is_some());
        }
        (!is_bounded).then_some(Advice::BoundTheLongest)
    }

    fn advise_on_a_plan(
        &self,
        request: &Request,
        solution: &SolveResult,
        strategy: Profile,
    ) -> Vec<Advice> {
        let stop = match solution.report.outcome {
            Outcome::Stopped(stop) => Some(stop),
            Outcome::Solved if solution.report.stats.time > SLOW => None,
            _ => return Vec::new(),
        };
        // A simulation has no choices to search, and a beam that gave up was not slow.
        if self.manifest.is_simulation || matches!(stop, Some(Stop::GaveUp | Stop::Chance)) {
            return Vec::new();
        }
        let (problem, mut advice) = (&self.problem, Vec::new());
        // The search may not have needed these parts of the model, so they need not work.
        passes_trial(problem, &mut || {
            let suggestions = self.suggest_claims(request, solution.report.stats.expanded, stop);
            // What is about this model makes the general advice to write more needless.
            let shrinks_the_space = suggestions.iter().any(|it| it.left < it.sampled);
            advice.extend(suggestions.into_iter().map(Advice::Claim));
            let starts = starts_of(problem);
            let has_heuristic = starts.iter().any(|start| estimate(problem, start) > Cost::ZERO);
            let offers_heuristics = self.manifest.heuristics.len() > 1;
            let needs_a_guide = !has_heuristic && !offers_heuristics && !shrinks_the_space;
            let lacks_a_plan = stop.is_some() && solution.best_so_far.is_none();
            let lacks_goal_states = problem.goal_states().is_none();
            let lacks_a_way_back =
                !problem.is_reversible() && problem.predecessors(&starts[0]).is_none();
            let can_go_backwards = !lacks_goal_states && !lacks_a_way_back;
            let is_guided = has_heuristic && strategy.uses_heuristic;
            let lacked_room = matches!(stop, Some(Stop::MaxMemory | Stop::MaxStates));
            let allows_two_bits = problem.is_reversible() && problem.numbering().is_some();
            let choices = [
                (has_heuristic && !is_guided, Advice::UseTheHeuristic),
                (
                    can_go_backwards && !is_guided && !strategy.searches_backward,
                    Advice::SearchFromBothEnds,
                ),
                (lacked_room && allows_two_bits && solution.strategy == "bfs", Advice::KeepTwoBits),
                (!has_heuristic && offers_heuristics, Advice::ChooseAHeuristic),
                (needs_a_guide, Advice::WriteAHeuristic),
                (
                    needs_a_guide && !can_go_backwards,
                    Advice::AllowSearchingBackwards { lacks_goal_states, lacks_a_way_back },
                ),
                (
                    is_guided
                        && stop.is_some()
                        && strategy.guarantee == Guarantee::CheapestIfAdmissible,
                    Advice::SettleForLess,
                ),
                (lacks_a_plan && strategy.order != Order::Own, Advice::SettleForAnyPlan),
            ];
            advice.extend(choices.into_iter().filter_map(|(fits, advice)| fits.then_some(advice)));
        });
        advice
    }
}
