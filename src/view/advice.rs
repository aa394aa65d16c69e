//! What to try next, in the words of the user's language and front end.

use super::suggestion;
use crate::search::Stop;
use crate::workbench::{Advice, Manifest, SolveResult};

/// Each piece of a solution's [advice](SolveResult::advice), as what follows "try".
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// let maze = Maze::read(&Input::new("hall", "S....\n....G"))?;
/// let (bench, mut request) = (Workbench::new(maze), Request::by("bfs"));
/// request.limits = Limits::new().max_expanded(2);
/// let advice = statewise::view::advice(&bench.manifest, &bench.solve(&request)?);
/// assert!(advice[0].starts_with("`--strategy astar`"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advice(manifest: &Manifest, solution: &SolveResult) -> Vec<String> {
    let strategy = |name: &str| {
        if manifest.takes_keywords {
            format!("`strategy=\"{name}\"`")
        } else {
            format!("`--strategy {name}`")
        }
    };
    let in_words = |advice: &Advice| match *advice {
        Advice::Claim(ref suggestion) => suggestion::in_words(suggestion, manifest.language),
        Advice::SettleForAnyPlan => format!("{}, if any plan will do", strategy("portfolio")),
        Advice::BoundTheLongest => {
            "writing `at_most`, a cost that no way from a state to a goal can exceed".into()
        }
        Advice::UseTheHeuristic => {
            format!(
                "{}: the model has a heuristic, and {} does not use it",
                strategy("astar"),
                solution.strategy
            )
        }
        Advice::SearchFromBothEnds => {
            format!(
                "{}: it searches from the goal too, so each half goes only half as deep",
                strategy("bidirectional")
            )
        }
        Advice::ChooseAHeuristic => {
            format!(
                "another {} ({}), with {}, or with {} if any plan will do",
                option(manifest, "heuristic"),
                manifest.heuristics.join(", "),
                strategy("astar"),
                strategy("greedy")
            )
        }
        Advice::WriteAHeuristic => {
            format!(
                "writing a `heuristic` that estimates the cost to a goal, and then {}",
                strategy("astar")
            )
        }
        Advice::AllowSearchingBackwards { lacks_goal_states, lacks_a_way_back } => {
            let goals = lacks_goal_states.then(|| "`goal_states`".to_owned());
            let way_back = lacks_a_way_back.then(|| {
                let claim = manifest.language.claim("is_reversible");
                format!("`predecessors` (or `{claim}`, if every move can be undone)")
            });
            let parts: Vec<_> = goals.into_iter().chain(way_back).collect();
            format!("writing {}, and then {}", parts.join(" and "), strategy("bidirectional"))
        }
        Advice::KeepTwoBits => {
            format!("{}: it keeps only two bits for each state", strategy("two-bit-bfs"))
        }
        Advice::LowerTheHeuristic { ref state, estimate, rest } => format!(
            "lowering the heuristic: at {state} it says {estimate}, but a plan from there costs {rest}"
        ),
        Advice::SettleForLess => {
            format!(
                "{}, if a plan of up to twice the cheapest cost will do",
                strategy("weighted-astar")
            )
        }
    };
    solution.advice.iter().map(in_words).collect()
}

/// What to do about the very limit that stopped a search.
pub(super) fn remedy(manifest: &Manifest, solution: &SolveResult, stop: Stop) -> Option<String> {
    match stop {
        Stop::MaxMemory | Stop::MaxStates if manifest.is_simulation => {
            Some("use `simulate`, which keeps only one state".into())
        }
        Stop::MaxMemory => Some(format!(
            "raise {}, or try a strategy that keeps less, such as idastar or beam",
            option(manifest, "max-memory")
        )),
        Stop::GaveUp if solution.strategy == "beam" => {
            Some(format!("try a larger {}", option(manifest, "beam-width")))
        }
        Stop::Chance => {
            Some(format!("it has no plan, so try another {}", option(manifest, "seed")))
        }
        _ => None,
    }
}

fn option(manifest: &Manifest, flag: &str) -> String {
    if manifest.takes_keywords {
        format!("`{}`", flag.replace('-', "_"))
    } else {
        format!("`--{flag}`")
    }
}
