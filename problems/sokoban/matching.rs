/// The least total cost of giving each of `size` boxes a goal of its own: the Hungarian method.
///
/// Boxes join one at a time. Each finds its cheapest chain of reassignments by Dijkstra's
/// algorithm, over costs that the prices keep from being negative.
pub(super) fn cheapest_matching(size: usize, cost: impl Fn(usize, usize) -> i32) -> u32 {
    // The extra goal at the end holds the new box until it has a real one.
    let mut goals = vec![Goal::default(); size + 1];
    let mut box_prices = vec![0; size];
    for newcomer in 0..size {
        for goal in &mut goals {
            (goal.slack, goal.is_settled) = (i32::MAX, false);
        }
        let mut current = size;
        goals[current].owner = Some(newcomer);
        while let Some(mover) = goals[current].owner {
            goals[current].is_settled = true;
            let (mut nearest, mut least) = (current, i32::MAX);
            for (index, goal) in goals.iter_mut().enumerate().filter(|(_, goal)| !goal.is_settled) {
                let slack = cost(mover, index) - box_prices[mover] - goal.price;
                if slack < goal.slack {
                    (goal.slack, goal.before) = (slack, current);
                }
                if goal.slack < least {
                    (nearest, least) = (index, goal.slack);
                }
            }
            for goal in &mut goals {
                match goal.owner.filter(|_| goal.is_settled) {
                    Some(owner) => {
                        box_prices[owner] += least;
                        goal.price -= least;
                    }
                    None => goal.slack -= least,
                }
            }
            current = nearest;
        }
        while current != size {
            let before = goals[current].before;
            goals[current].owner = goals[before].owner;
            current = before;
        }
    }
    goals[size].price.unsigned_abs()
}

#[derive(Clone, Copy, Default)]
struct Goal {
    owner: Option<usize>,
    price: i32,
    /// The extra cost of the cheapest chain that ends here, and the goal before this one on it.
    slack: i32,
    before: usize,
    is_settled: bool,
}
