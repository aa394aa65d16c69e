//! What to try when a search was slow or stopped, from what the model has and lacks.

use std::time::Duration;

use super::{SolveResult, Workbench};
use crate::model::{Amount, Cost, SearchProblem, estimate, passes_trial, starts_of};
use crate::search::{Guarantee, Outcome, Profile, Stop};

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
    pub(super) fn advise(&self, solution: &SolveResult, strategy: Profile) -> Vec<Advice> {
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
            let starts = starts_of(problem);
            let has_heuristic = starts.iter().any(|start| estimate(problem, start) > Cost::ZERO);
            let offers_heuristics = self.manifest.heuristics.len() > 1;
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
                (!has_heuristic && !offers_heuristics, Advice::WriteAHeuristic),
                (
                    !has_heuristic && !offers_heuristics && !can_go_backwards,
                    Advice::AllowSearchingBackwards { lacks_goal_states, lacks_a_way_back },
                ),
                (
                    is_guided
                        && stop.is_some()
                        && strategy.guarantee == Guarantee::CheapestIfAdmissible,
                    Advice::SettleForLess,
                ),
            ];
            advice.extend(choices.into_iter().filter_map(|(fits, advice)| fits.then_some(advice)));
        });
        advice
    }
}
