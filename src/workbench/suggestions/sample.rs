//! The states nearest to the start, and whether merging some of them would change anything.

use hashbrown::HashMap;
use itertools::Itertools;

use crate::analysis::StateGraph;
use crate::model::{Amount, Cost};
use crate::workbench::{AnyPuzzle, State};

/// A state with a longer text is not studied.
const LONGEST_TEXT: usize = 2000;

pub(super) struct Sample {
    /// By node.
    pub(super) texts: Vec<String>,
    pub(super) estimates: Vec<Amount>,
    pub(super) is_goal: Vec<bool>,
    pub(super) depths: Vec<usize>,
    /// The moves of the first nodes, which are those that were expanded: where to, and at what cost.
    pub(super) moves: Vec<Vec<(usize, Amount)>>,
}

/// By node: a number that is the same for the states that would be merged.
pub(super) type Classes = Vec<usize>;

impl Sample {
    pub(super) fn of(space: &StateGraph<AnyPuzzle>) -> Option<Self> {
        let text = |state: State| {
            Some(format!("{:?}", state.value)).filter(|text| text.len() <= LONGEST_TEXT)
        };
        let mut moves = vec![Vec::new(); space.expanded()];
        for (link, (from, to)) in space.links().enumerate() {
            moves.get_mut(from)?.push((to, space.cost(link)));
        }
        Some(Self {
            texts: space.states().map(text).collect::<Option<_>>()?,
            estimates: space.states().map(State::estimate).collect(),
            is_goal: space.states().map(State::is_goal).collect(),
            depths: (0..space.states().len()).map(|node| space.depth(node)).collect(),
            moves,
        })
    }

    /// Each move: from where, to where, and its cost.
    pub(super) fn links(&self) -> impl Iterator<Item = (usize, usize, Amount)> {
        let from_each = self.moves.iter().enumerate();
        from_each.flat_map(|(from, moves)| moves.iter().map(move |&(to, cost)| (from, to, cost)))
    }

    pub(super) fn can_undo_every_move(&self) -> bool {
        let mut known = self.links().filter(|&(_, to, _)| to < self.moves.len()).peekable();
        known.peek().is_some()
            && known.all(|(from, to, cost)| {
                self.moves[to].iter().any(|&(back, price)| back == from && price.is_about(cost))
            })
    }

    /// How many states would be left, if those of each class behave alike and some move leaves one.
    pub(super) fn merged(&self, classes: &Classes) -> Option<usize> {
        let behaviour = |node: usize| {
            let moves = self.moves[node].iter().filter(|&&(to, _)| classes[to] != classes[node]);
            moves
                .map(|&(to, cost)| (classes[to], cost.as_f64().to_bits()))
                .sorted()
                .dedup()
                .collect_vec()
        };
        let mut firsts = HashMap::new();
        for (node, class) in classes.iter().enumerate() {
            let first = *firsts.entry(class).or_insert(node);
            let looks = |node: usize| (self.is_goal[node], self.estimates[node]);
            let is_known = first != node && node < self.moves.len();
            if looks(first) != looks(node) || is_known && behaviour(first) != behaviour(node) {
                return None;
            }
        }
        // If all are one class, as the orders of a pile of pancakes are, the order is the puzzle.
        (firsts.len() > 2).then_some(firsts.len())
    }

    /// How many states would be left, if in each class one with more can do all that one with less
    /// can. It also says whether one with more was seen to have more moves.
    pub(super) fn outdone(&self, classes: &Classes, amounts: &[i64]) -> Option<(usize, bool)> {
        let (mut left, mut gains_moves) = (0, false);
        for mut nodes in (0..classes.len()).into_group_map_by(|&node| classes[node]).into_values() {
            nodes.sort_by_key(|&node| std::cmp::Reverse(amounts[node]));
            let expanded = nodes.iter().copied().filter(|&node| node < self.moves.len());
            for (more, less) in expanded.tuple_windows() {
                let is_matched = |&(to, cost): &(usize, Amount)| {
                    self.moves[more].iter().any(|&(other, price)| {
                        classes[other] == classes[to]
                            && amounts[other] >= amounts[to]
                            && price <= cost
                    })
                };
                let looks_worse = self.is_goal[less] && !self.is_goal[more]
                    || self.estimates[more] > self.estimates[less];
                if looks_worse || !self.moves[less].iter().all(is_matched) {
                    return None;
                }
                gains_moves |= self.moves[more].len() > self.moves[less].len();
            }
            // A state with less is kept only if it is reached sooner than all with more.
            let mut soonest = usize::MAX;
            for node in nodes {
                left += usize::from(self.depths[node] < soonest);
                soonest = soonest.min(self.depths[node]);
            }
        }
        Some((left, gains_moves))
    }
}

pub(super) fn classes_of<K: Eq + std::hash::Hash>(keys: impl Iterator<Item = K>) -> Classes {
    let mut numbers = HashMap::new();
    let number = |key| {
        let next = numbers.len();
        *numbers.entry(key).or_insert(next)
    };
    keys.map(number).collect()
}
