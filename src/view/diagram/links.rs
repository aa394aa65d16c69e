//! The lines between a diagram's states, and their costs.

use itertools::Itertools;
use serde::Serialize;

use super::FONT;
use super::geometry::{Point, Rect, between, distance, head, path, way_round};
use crate::analysis::StateGraph;
use crate::view::board_svg::text_width;
use crate::view::text::short;
use crate::workbench::AnyPuzzle;

/// Every move from one state to another; and back, if those cost the same.
#[derive(Serialize)]
pub(in crate::view) struct Link {
    pub(in crate::view) ends: (usize, usize),
    pub(in crate::view) path: String,
    /// Empty if it leads both ways.
    pub(in crate::view) head: String,
    pub(in crate::view) label: Option<(String, Point)>,
    /// The names of the moves.
    pub(in crate::view) title: String,
}

/// `moves` has the ends and the number of each. In `rows`, a line leaves by a box's top or bottom.
pub(super) fn links(
    space: &StateGraph<AnyPuzzle>,
    moves: &[((usize, usize), usize)],
    boxes: &[Rect],
    has_costs: bool,
    is_in_rows: bool,
) -> Vec<Link> {
    let moves = moves.iter().copied().into_group_map();
    let costs = |moves: &[usize]| {
        moves
            .iter()
            .map(|&link| space.cost(link).to_string())
            .map(|cost| short(&cost))
            .sorted()
            .dedup()
            .join(", ")
    };
    let mut taken = boxes.to_vec();
    let mut links = Vec::new();
    for (&(from, to), there) in moves.iter().sorted_by_key(|(ends, _)| **ends) {
        let back = moves.get(&(to, from)).filter(|_| from != to);
        let reverse = back.filter(|back| costs(back) == costs(there));
        if reverse.is_some() && from > to {
            continue;
        }
        let aside = if back.is_some() && reverse.is_none() { 7.0 } else { 0.0 };
        let points =
            line(boxes, (from, to), aside, is_in_rows, 8.0 + 2.5 * (links.len() % 3) as f64);
        links.push(Link {
            ends: (from, to),
            path: path(&points),
            head: if reverse.is_some() {
                String::new()
            } else {
                head(points[points.len() - 2], points[points.len() - 1])
            },
            label: has_costs.then(|| place_label(costs(there), &points, &mut taken)),
            title: there
                .iter()
                .chain(reverse.into_iter().flatten())
                .map(|&link| space.action(link).to_string())
                .join("; "),
        });
    }
    links
}

/// From edge to edge of two boxes, `aside` to its right so that the way back has room.
fn line(
    boxes: &[Rect],
    (from, to): (usize, usize),
    aside: f64,
    is_in_rows: bool,
    margin: f64,
) -> Vec<Point> {
    let (a, b) = (boxes[from], boxes[to]);
    if from == to {
        let (right, top) = (a.x + a.width / 2.0, a.y - a.height / 2.0);
        return vec![
            (right - 14.0, top),
            (right - 14.0, top - 16.0),
            (right + 16.0, top - 16.0),
            (right + 16.0, top + 10.0),
            (right, top + 10.0),
        ];
    }
    let length = distance(a.middle(), b.middle());
    let shift = ((a.y - b.y) / length * aside, (b.x - a.x) / length * aside);
    let anchor = |here: Rect, there: Rect| {
        let rise = if is_in_rows && (there.y - here.y).abs() > 1.0 {
            (here.height / 2.0 - 1.0).copysign(there.y - here.y)
        } else {
            shift.1
        };
        let lean = if is_in_rows {
            ((there.x - here.x) / 8.0).clamp(-here.width / 5.0, here.width / 5.0)
        } else {
            0.0
        };
        (here.x + lean + shift.0, here.y + rise)
    };
    let others = boxes.iter().enumerate().filter(|&(index, _)| index != from && index != to);
    let mut points =
        way_round(anchor(a, b), anchor(b, a), &others.map(|(_, &rect)| rect).collect_vec(), margin);
    for rect in [a, b] {
        if let Some((_, leaves)) =
            rect.grown(1.0).crossing(points[0], points[1]).filter(|&(_, leaves)| leaves < 1.0)
        {
            points[0] = between(points[0], points[1], leaves);
        }
        points.reverse();
    }
    points
}

/// Near the middle of the line's longest stretch, and clear of all that is `taken`, if it can be.
fn place_label(text: String, points: &[Point], taken: &mut Vec<Rect>) -> (String, Point) {
    let stretches = points.iter().copied().tuple_windows();
    let (from, to) =
        stretches.max_by_key(|&(from, to)| distance(from, to) as u64).unwrap_or_default();
    let size = (text_width(&text, FONT), FONT);
    let spots =
        [0.5, 0.35, 0.65, 0.25, 0.75].map(|share| Rect::new(between(from, to, share), size));
    let spot = spots
        .into_iter()
        .find(|spot| !taken.iter().any(|other| other.overlaps(*spot)))
        .unwrap_or(spots[0]);
    taken.push(spot);
    (text, spot.middle())
}
