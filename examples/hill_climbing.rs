//! A strategy from outside the crate. It holds no code for limits, statistics or observers, and
//! gets all three.
//!
//! `cargo run --example hill_climbing`

use std::ops::ControlFlow;

use statewise::prelude::*;
use statewise::search::{Ending, Event, Guarantee, Halt, Order, Profile, Run};

/// Moves to the successor with the lowest estimate, for as long as that is an improvement.
struct HillClimbing;

impl StrategyInfo for HillClimbing {
    fn name(&self) -> &'static str {
        "hill-climbing"
    }

    fn profile(&self) -> Profile {
        let mut profile = Profile::new(Guarantee::Nothing, Order::LowestH);
        profile.is_complete = false;
        profile
    }
}

impl<P: SearchProblem> Strategy<P> for HillClimbing {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut best = run.starts()?.pop();
        while let Some(node) = best.take() {
            if run.is_goal(node) {
                return Ok(Ending::Goal(node));
            }
            let mut lowest = run.problem().heuristic(run.state(node));
            run.expand(node, |mut child| {
                if child.h() < lowest {
                    lowest = child.h();
                    best = Some(child.keep());
                }
            })?;
        }
        Ok(Ending::GaveUp)
    }
}

fn main() {
    let problem = FnProblem::new(0_i32, |&n| [("step", n + 1), ("leap", n + 10)], |&n| n == 22)
        .with_heuristic(|&n| n.abs_diff(22));

    let watched = Search::new(&problem).observe(|event| {
        if let Event::Expanded(visit) = event {
            println!("at {}, with an estimate of {}", visit.state, visit.h);
        }
        ControlFlow::Continue(())
    });
    let report = watched.run(HillClimbing);
    println!("{:?} in {} expansions", report.outcome(), report.stats().expanded);

    let hurried = Search::new(&problem).max_expanded(2).run(HillClimbing);
    println!("with a limit of 2: {:?}", hurried.outcome());
}
