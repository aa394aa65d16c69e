//! `novelty` and `portfolio`, on spaces that are too large for an exact search.

use statewise::model::Progress;
use statewise::prelude::*;
use statewise::problems::sliding_tiles::SlidingTiles;
use statewise::search::CancelFlag;
use statewise::strategies::Novelty;
use statewise::workbench::{Request, Workbench};

type Stack = [u8; 12];

fn flips(stack: &Stack) -> impl Iterator<Item = (usize, Stack)> + use<> {
    let stack = *stack;
    (2..=stack.len()).map(move |count| {
        let mut flipped = stack;
        flipped[..count].reverse();
        (count, flipped)
    })
}

#[test]
fn the_goal_alone_guides_the_portfolio_through_479_million_stacks() {
    struct Pancakes;

    impl SearchProblem for Pancakes {
        type State = Stack;
        type Action = usize;
        type Cost = u32;

        fn start(&self) -> Stack {
            [5, 11, 2, 8, 0, 9, 3, 6, 10, 1, 7, 4]
        }
        fn successors(&self, stack: &Stack, mut emit: impl FnMut(usize, Stack)) {
            flips(stack).for_each(|(count, next)| emit(count, next));
        }
        fn is_goal(&self, stack: &Stack) -> bool {
            stack.is_sorted()
        }
        fn goal_states(&self) -> Option<Vec<Stack>> {
            Some(vec![[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]])
        }
    }

    let report = Search::new(&Pancakes).max_expanded(200_000).run(Portfolio);
    let mut stack = Pancakes.start();
    report.plan().unwrap().actions().iter().for_each(|&count| stack[..count].reverse());
    assert!(stack.is_sorted());
}

#[test]
fn nothing_is_pruned() {
    let turn = |dial: usize, mut lock: [u8; 3]| {
        lock[dial] = (lock[dial] + 1) % 7;
        (dial, lock)
    };
    let lock = FnProblem::new([0; 3], |&at| (0..3).map(move |dial| turn(dial, at)), |_| false);
    for report in [Search::new(&lock).run(Novelty), Search::new(&lock).run(Portfolio)] {
        assert_eq!((report.outcome(), report.stats().stored), (&Outcome::Unsolvable, 7 * 7 * 7));
    }
}

#[test]
fn a_long_move_is_given_as_the_moves_that_it_stands_for() {
    struct Road;

    impl SearchProblem for Road {
        type State = i32;
        type Action = i32;
        type Cost = i32;

        fn start(&self) -> i32 {
            0
        }
        fn successors(&self, &at: &i32, mut emit: impl FnMut(i32, i32)) {
            emit(-1, at - 1);
            emit(1, at + 1);
        }
        fn is_goal(&self, &at: &i32) -> bool {
            at == 35
        }
        fn progress(&self, at: &i32) -> Option<Progress> {
            Some(Progress { stage: 0, distance: at.abs_diff(35).into() })
        }
        fn long_moves(&self, &at: &i32) -> Vec<(i32, i32)> {
            vec![(at + 10, 10)]
        }
    }

    assert_eq!(Search::new(&Road).run(Portfolio).plan().unwrap().actions(), [1; 35]);
}

/// The first of Korf's boards, whose shortest plan has 57 moves.
#[test]
fn a_default_that_is_stopped_has_a_plan_and_a_bound() {
    let board = Input::new("korf", "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    let board = board.with_option("goal", "blank-first").with_option("heuristic", "manhattan");
    let (bench, cancel) =
        (Workbench::new(<SlidingTiles>::read(&board).unwrap()), CancelFlag::new());
    let mut request = Request::default();
    request.limits = Limits::new().cancel_on(&cancel);
    let result = bench.solve(&request.with_a_plan_meanwhile(move |_| cancel.cancel())).unwrap();
    assert_eq!(result.report.outcome(), &Outcome::Stopped(Stop::Cancelled));
    let best = result.best_so_far.unwrap();
    assert_eq!(best.plan.validate(&bench.problem), Ok(()));
    assert!((41.0..=57.0).contains(&best.at_least.as_f64()) && best.plan.len() >= 57);
}
