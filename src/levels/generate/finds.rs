//! The best levels of all the runs, and the choice among them.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::edits::Editor;
use super::schedule::spread;
use super::{Candidate, GenerateRequest};
use crate::grid::Pos;
use crate::levels::LevelPiece;

/// Two levels are alike unless one has this many pieces that the other lacks.
const FEWEST_DIFFERENCES: usize = 3;

#[derive(Clone)]
pub(super) struct Find {
    pub(super) candidate: Candidate,
    pub(super) score: f64,
    pub(super) run: u64,
}

impl Find {
    fn cost(&self) -> f64 {
        self.candidate.cheapest.cost.as_f64()
    }
}

/// The best few of each cost. They do not depend on the order in which the runs end.
pub(super) struct Finds {
    by_cost: BTreeMap<u64, Vec<Find>>,
    most_of_each_cost: usize,
}

impl Finds {
    pub(super) fn new(wanted: usize) -> Self {
        Self { by_cost: BTreeMap::new(), most_of_each_cost: 8 + 2 * wanted }
    }

    pub(super) fn extend(&mut self, finds: Vec<Find>) {
        for find in finds {
            let rivals = self.by_cost.entry(find.cost().to_bits()).or_default();
            rivals.push(find);
            rivals.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.run.cmp(&b.run)));
            rivals.truncate(self.most_of_each_cost);
        }
    }

    /// Levels of which no two are alike: the best ones, or else those nearest to evenly spread
    /// costs. They are in order of rising cost.
    pub(super) fn choose(&self, request: &GenerateRequest, editor: &Editor) -> Vec<Candidate> {
        let finds = self.by_cost.values().flatten();
        let mut left = finds.map(|find| Choice { find, shapes: OnceCell::new() }).collect_vec();
        let (Some(least), Some(greatest)) = (left.first(), left.last()) else { return Vec::new() };
        let reached = least.find.cost()..=greatest.find.cost();

        let mut chosen: Vec<Choice> = Vec::new();
        let mut repeats = BTreeMap::<u64, usize>::new();
        for target in spread(&reached, request.count) {
            let rank = |Choice { find, .. }: &Choice| {
                let repeats = repeats.get(&find.cost().to_bits()).copied().unwrap_or(0);
                let for_spread = (repeats as f64, (find.cost() - target).abs());
                (request.cost.as_ref().map(|_| for_spread), -find.score, -find.cost())
            };
            let ranked = left.into_iter().map(|choice| (rank(&choice), choice));
            let ranked =
                ranked.sorted_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
            // One that is like a chosen level can never be chosen, so it is dropped for good.
            let mut ranked = ranked.map(|(_, choice)| choice);
            let best = ranked.find(|choice| !chosen.iter().any(|it| it.is_like(choice, editor)));
            left = ranked.collect();
            let Some(best) = best else { break };
            *repeats.entry(best.find.cost().to_bits()).or_default() += 1;
            chosen.push(best);
        }
        chosen.sort_by(|a, b| a.find.cost().total_cmp(&b.find.cost()));
        chosen.into_iter().map(|choice| choice.find.candidate.clone()).collect()
    }
}

/// A piece's cells, and its symbol if it has one cell. A vehicle's letter is only its name.
type Shape = (Vec<Pos>, Option<char>);

struct Choice<'f> {
    find: &'f Find,
    /// Those of the level as it is, and then as it is turned or mirrored in each way.
    shapes: OnceCell<Vec<BTreeSet<Shape>>>,
}

impl Choice<'_> {
    /// Whether they have the same solution, or nearly the same pieces, even if turned or mirrored.
    fn is_like(&self, other: &Self, editor: &Editor) -> bool {
        let lacks_few = |a: &BTreeSet<Shape>, b: &BTreeSet<Shape>| {
            a.difference(b).nth(FEWEST_DIFFERENCES - 1).is_none()
        };
        let is_near = |turned| {
            let others = &other.shapes(editor)[0];
            lacks_few(turned, others) && lacks_few(others, turned)
        };
        self.find.candidate.cheapest.moves == other.find.candidate.cheapest.moves
            || self.shapes(editor).iter().any(is_near)
    }

    fn shapes(&self, editor: &Editor) -> &[BTreeSet<Shape>] {
        self.shapes.get_or_init(|| {
            let level = &self.find.candidate.level;
            let (pieces, corner) = (editor.remover.pieces(level), level.board.bottom_right());
            let symmetries = if corner.row() == corner.col() { 8 } else { 4 };
            let shapes = |symmetry| pieces.iter().map(|it| shape(it, corner, symmetry)).collect();
            (0..symmetries).map(shapes).collect()
        })
    }
}

/// Each bit of `symmetry` mirrors the board, whose last cell is `corner`, in one way.
fn shape(LevelPiece { symbol, cells }: &LevelPiece, corner: Pos, symmetry: u8) -> Shape {
    let mirror = |at: &Pos| {
        let row = if symmetry & 1 == 0 { at.row() } else { corner.row() - at.row() };
        let col = if symmetry & 2 == 0 { at.col() } else { corner.col() - at.col() };
        if symmetry & 4 == 0 { Pos::new(row, col) } else { Pos::new(col, row) }
    };
    (cells.iter().map(mirror).sorted().collect(), (cells.len() == 1).then_some(*symbol))
}
