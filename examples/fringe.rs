//! A strategy of your own, on the command line: fringe search (Björnsson and others, 2005).
//!
//! It is IDA* that remembers where it stopped. It finds a cheapest plan with two plain lists, and
//! no priority queue.
//!
//! `cargo run --example fringe -- compare --example`

use statewise::cli::Cli;
use statewise::prelude::*;
use statewise::problems::maze::Maze;
use statewise::search::{Ending, Guarantee, Halt, Order, Priority, Profile, Run};

struct Fringe;

impl StrategyInfo for Fringe {
    fn name(&self) -> &'static str {
        "fringe"
    }

    fn profile(&self) -> Profile {
        Profile::new(Guarantee::CheapestIfAdmissible, Order::NewestFirst).informed()
    }
}

impl<P: SearchProblem> Strategy<P> for Fringe {
    fn search(&self, run: &mut Run<'_, P>) -> Result<Ending<P>, Halt> {
        let mut later = run.starts()?;
        let mut reached = run.reached(&later);

        // Each round goes depth first from the fringe, as far as the lowest f on it allows.
        while let Some(limit) = later.iter().map(|&node| Priority(run.f(node))).min() {
            let mut now = std::mem::take(&mut later);
            while let Some(node) = now.pop() {
                if Priority(run.f(node)) > limit {
                    later.push(node);
                } else if reached.close(node) {
                    if run.is_goal(node) {
                        return Ok(Ending::Goal(node));
                    }
                    run.expand(node, |child| now.extend(reached.offer(child)))?;
                }
            }
            // A node is stale once a cheaper way to its state has been found.
            later.retain(|&node| reached.is_open(node));
        }
        Ok(Ending::Exhausted)
    }
}

fn main() -> std::process::ExitCode {
    Cli::new().strategy::<Maze>(Fringe).run()
}
