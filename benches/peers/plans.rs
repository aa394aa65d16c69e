//! Finding the states that lie on any cheapest plan, beside `pathfinding::astar_bag`.

use pathfinding::prelude::astar_bag;
use rustc_hash::FxHashSet;
use statewise::prelude::*;

use crate::measure::{print_speedup, race};
use crate::models::{Field, Pancakes, Walker};
use crate::plain::priced;

pub fn run() {
    compare::<_, 8>("9 pancakes", &Pancakes(vec![1, 3, 6, 8, 4, 9, 5, 7, 2]));
    compare::<_, 3>("the walker, 141×141", &Walker(Field::new(141)));
}

/// The peer has to list the plans, so these are models that have few.
fn compare<P: SearchProblem<Cost = u32>, const MOST: usize>(work: &str, problem: &P) {
    let ours = || Search::new(problem).cheapest_plans().expect("no limit").states().len();
    let peer = || {
        let next = |state: &_| priced::<_, MOST>(problem, state);
        let estimate = |state: &_| problem.heuristic(state);
        let bag = astar_bag(&problem.start(), next, estimate, |state| problem.is_goal(state));
        bag.expect("a plan").0.flatten().collect::<FxHashSet<_>>().len()
    };
    let plans = Search::new(problem).cheapest_plans().ok().and_then(|all| all.count());
    let [ours, peer] = race(7, [&ours, &peer]);
    print_speedup(
        &format!("{work} (plans: {})", plans.unwrap_or_default()),
        &ours,
        "pathfinding",
        &peer,
    );
}
