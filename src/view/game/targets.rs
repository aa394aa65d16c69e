//! The state that each move leads to, as a small number. These are most of a page's bytes.

/// Codes the moves of states that are numbered, and given, breadth first.
///
/// - 0 is the next new state.
/// - An odd code goes back along a move, as half of all moves do in most puzzles. 1, 3, 5 and so
///   on are the earlier states with a move to this one, leaving out those already gone back to.
/// - An even code is a difference from the last target of the same kind of move, because one move
///   takes neighbours to neighbours. 2, 4, 6, 8 and so on are 0, -1, 1, -2.
pub(super) struct TargetCoder {
    /// By state, for those that have been reached.
    sources: Vec<Vec<usize>>,
    /// By kind of move.
    last_targets: Vec<usize>,
}

impl TargetCoder {
    pub(super) fn new() -> Self {
        Self { sources: vec![Vec::new()], last_targets: Vec::new() }
    }

    pub(super) fn code(&mut self, from: usize, kind: usize, to: usize) -> usize {
        if let Some(index) = self.sources[from].iter().position(|&source| source == to) {
            self.sources[from].remove(index);
            return 2 * index + 1;
        }
        if kind >= self.last_targets.len() {
            self.last_targets.resize(kind + 1, 0);
        }
        let last = std::mem::replace(&mut self.last_targets[kind], to);
        if to == self.sources.len() {
            self.sources.push(vec![from]);
            return 0;
        }
        if to > from {
            self.sources[to].push(from);
        }
        if to >= last { 4 * (to - last) + 2 } else { 4 * (last - to) }
    }
}
