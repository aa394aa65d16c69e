//! A graph's edges alone, side by side in memory. A walk over a large graph misses the cache
//! less often on these than on petgraph's linked lists.

use std::collections::VecDeque;
use std::mem::replace;

/// For each node, the nodes that its edges lead to.
pub(super) struct Adjacency {
    /// For each node, and one more: where its part of `targets` begins.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Adjacency {
    pub(super) fn new(nodes: usize, edges: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 1];
        for (from, _) in edges.clone() {
            starts[from] += 1;
        }
        for node in 1..=nodes {
            starts[node] += starts[node - 1];
        }
        // Each part is filled from its end, which leaves `starts` at its beginning.
        let mut targets = vec![0; starts[nodes] as usize];
        for (from, to) in edges {
            starts[from] -= 1;
            targets[starts[from] as usize] = to as u32;
        }
        Self { starts, targets }
    }

    fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    fn from(&self, node: usize) -> impl Iterator<Item = usize> {
        let part = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.targets[part].iter().map(|&to| to as usize)
    }

    /// For each node, the fewest edges to it from any of the `sources`.
    pub(super) fn distances(&self, sources: &[usize]) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.nodes()];
        let mut frontier: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
        while let Some((node, distance)) = frontier.pop_front() {
            if distances[node].is_none() {
                distances[node] = Some(distance);
                let unseen = self.from(node).filter(|&to| distances[to].is_none());
                frontier.extend(unseen.map(|to| (to, distance + 1)));
            }
        }
        distances
    }

    /// The number of strongly connected components, by Kosaraju's algorithm.
    pub(super) fn count_components(&self, reversed: &Self) -> usize {
        let (mut is_seen, mut finished) = (vec![false; self.nodes()], Vec::new());
        for root in 0..self.nodes() {
            self.depth_first(root, &mut is_seen, |node| finished.push(node as u32));
        }
        is_seen.fill(false);
        let begins_one = |root: usize| reversed.depth_first(root, &mut is_seen, |_| {});
        finished.iter().rev().map(|&root| root as usize).map(begins_one).map(usize::from).sum()
    }

    /// Visits the unseen nodes that `root` leads to, and says whether `root` itself was unseen.
    fn depth_first(
        &self,
        root: usize,
        is_seen: &mut [bool],
        mut finish: impl FnMut(usize),
    ) -> bool {
        if replace(&mut is_seen[root], true) {
            return false;
        }
        let mut path = vec![(root, self.from(root))];
        while let Some((node, onward)) = path.last_mut() {
            if let Some(next) = onward.find(|&next| !replace(&mut is_seen[next], true)) {
                path.push((next, self.from(next)));
            } else {
                finish(*node);
                path.pop();
            }
        }
        true
    }
}
