//! A user's puzzle: the towers of Hanoi, where n discs take 2ⁿ − 1 moves among 3ⁿ states.

use std::rc::Rc;

use statewise::analysis::{Verdict, check, cross_check, distances, explore, reachable};
use statewise::heuristics::PatternDatabase;
use statewise::prelude::*;

/// The `Rc` is neither `Send` nor `Sync`, which the library must never ask for.
struct Hanoi {
    discs: usize,
    largest_discs: Option<Rc<PatternDatabase<Vec<u8>, u32>>>,
}

impl SearchProblem for Hanoi {
    /// The peg of each disc, the smallest first.
    type State = Vec<u8>;
    type Action = (usize, u8);
    type Cost = u32;

    fn start(&self) -> Vec<u8> {
        vec![0; self.discs]
    }

    fn successors(&self, pegs: &Vec<u8>, mut emit: impl FnMut((usize, u8), Vec<u8>)) {
        for (disc, &from) in pegs.iter().enumerate() {
            let is_clear = |peg| !pegs[..disc].contains(&peg);
            for to in (0..3).filter(|&to| to != from && is_clear(from) && is_clear(to)) {
                emit((disc, to), [&pegs[..disc], &[to], &pegs[disc + 1..]].concat());
            }
        }
    }

    fn is_goal(&self, pegs: &Vec<u8>) -> bool {
        pegs.iter().all(|&peg| peg == 2)
    }

    fn heuristic(&self, pegs: &Vec<u8>) -> u32 {
        self.largest_discs.as_ref().map_or(0, |database| database.distance(&pegs[1..].to_vec()))
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goal_states(&self) -> Option<Vec<Vec<u8>>> {
        Some(vec![vec![2; self.discs]])
    }
}

fn hanoi(discs: usize) -> Hanoi {
    let smaller = Hanoi { discs: discs - 1, largest_discs: None };
    let database = PatternDatabase::build(&smaller, &Limits::new()).unwrap();
    Hanoi { discs, largest_discs: Some(Rc::new(database)) }
}

#[test]
fn it_is_solved_under_a_boxed_strategy_and_cross_checked() {
    let (problem, strategies): (_, [Box<dyn Strategy<Hanoi>>; 3]) =
        (hanoi(6), [Box::new(Bfs), Box::new(AStar), Box::new(Bidirectional)]);
    for strategy in strategies {
        let report = Search::new(&problem).max_states(1_000_000).run(strategy);
        assert_eq!(report.plan().map(|plan| (plan.len(), plan.cost())), Some((63, 63)));
        assert_eq!(cross_check(&problem, &report, &Limits::new()), Verdict::Agrees);
    }
}

#[test]
fn it_is_checked_and_measured() {
    let (problem, limits) = (hanoi(5), Limits::new());
    assert_eq!(check(&problem).into_result().unwrap().states, 243);
    assert_eq!(reachable(&problem).count(), 243);
    assert_eq!(explore(&problem, &limits).summary().shortest_plans, Some(1));
    assert_eq!(distances(&problem, [problem.start()], &limits).unwrap()[&vec![2; 5]], 31);
}
