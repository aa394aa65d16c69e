//! Boxes, and lines that keep clear of them.

use itertools::Itertools;
use serde::Serialize;

use crate::model::FnProblem;
use crate::search::Search;
use crate::strategies::AStar;

pub(in crate::view) type Point = (f64, f64);

/// A box, by its middle.
#[derive(Clone, Copy, Serialize)]
pub(in crate::view) struct Rect {
    pub(in crate::view) x: f64,
    pub(in crate::view) y: f64,
    pub(in crate::view) width: f64,
    pub(in crate::view) height: f64,
}

pub(super) fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(super) fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

impl Rect {
    pub(super) fn new((x, y): Point, (width, height): Point) -> Self {
        Self { x, y, width, height }
    }

    pub(super) fn middle(self) -> Point {
        (self.x, self.y)
    }

    pub(super) fn grown(self, margin: f64) -> Self {
        Self { width: self.width + 2.0 * margin, height: self.height + 2.0 * margin, ..self }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        2.0 * (self.x - other.x).abs() < self.width + other.width
            && 2.0 * (self.y - other.y).abs() < self.height + other.height
    }

    /// The shares of the way along a line at which it enters and leaves, if it does.
    pub(super) fn crossing(self, from: Point, to: Point) -> Option<(f64, f64)> {
        let span = |from: f64, to: f64, middle: f64, size: f64| {
            let [a, b] = [-0.5, 0.5].map(|side| (middle + side * size - from) / (to - from));
            (a.min(b), a.max(b))
        };
        let (across, down) =
            (span(from.0, to.0, self.x, self.width), span(from.1, to.1, self.y, self.height));
        Some((across.0.max(down.0).max(0.0), across.1.min(down.1).min(1.0)))
            .filter(|(enters, leaves)| enters < leaves)
    }

    fn corner(self, index: usize) -> Point {
        let (right, down) = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)][index];
        (self.x + right * self.width, self.y + down * self.height)
    }
}

/// A short way between two points, turning `margin` from the corners of the boxes that are in it.
pub(super) fn way_round(from: Point, to: Point, boxes: &[Rect], margin: f64) -> Vec<Point> {
    // The two ends are 0 and 1, and the corners follow.
    let point = |index: usize| {
        index
            .checked_sub(2)
            .map_or([from, to][index % 2], |at| boxes[at / 4].grown(margin).corner(at % 4))
    };
    let turns = |&here: &usize| {
        let (mut wanted, mut visible, mut tried) = (vec![1], Vec::new(), Vec::new());
        while let Some(next) = wanted.pop() {
            let entries = boxes.iter().enumerate().filter_map(|(index, rect)| {
                Some((rect.grown(4.0).crossing(point(here), point(next))?.0, index))
            });
            match entries.min_by(|a, b| a.0.total_cmp(&b.0)) {
                None => visible.push(((), next)),
                Some((_, obstacle)) if tried.contains(&obstacle) => {}
                Some((_, obstacle)) => {
                    tried.push(obstacle);
                    wanted.extend(2 + 4 * obstacle..6 + 4 * obstacle);
                }
            }
        }
        visible
    };
    let problem = FnProblem::new(0, turns, |&here| here == 1)
        .with_cost(|&here, (), &next| distance(point(here), point(next)))
        .with_heuristic(|&here| distance(point(here), to));
    let plan = Search::new(&problem).run(AStar).into_plan();
    plan.map_or(vec![from, to], |plan| plan.states().iter().copied().map(point).collect())
}

/// The points as an SVG path, with its corners rounded.
pub(super) fn path(points: &[Point]) -> String {
    let text = |(x, y): Point| format!("{x:.1} {y:.1}");
    let bends = points.iter().tuple_windows().map(|(&before, &at, &after)| {
        let [into, out] =
            [before, after].map(|other| between(at, other, (8.0 / distance(at, other)).min(0.5)));
        format!("L{}Q{} {}", text(into), text(at), text(out))
    });
    format!("M{}{}L{}", text(points[0]), bends.format(""), text(points[points.len() - 1]))
}

/// An arrowhead at `tip`, as an SVG path.
pub(super) fn head(from: Point, tip: Point) -> String {
    let (x, y) = between(tip, from, 11.0 / distance(from, tip).max(1.0));
    let (across, down) = ((y - tip.1) * 0.42, (tip.0 - x) * 0.42);
    format!(
        "M{:.1} {:.1}L{:.1} {:.1}L{:.1} {:.1}z",
        tip.0,
        tip.1,
        x + across,
        y + down,
        x - across,
        y - down
    )
}
