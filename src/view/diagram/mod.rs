//! A small state graph, laid out: as a map if its states have positions, or else in layers by depth.
//! The SVG and the page both draw from this.

mod geometry;
mod layers;
mod links;
mod node_content;

use itertools::Itertools;

use super::board_svg::{MARGIN, text_width};
use crate::analysis::StateGraph;
use crate::search::Limits;
use crate::workbench::{AnyPuzzle, Crash, Workbench};
pub(super) use geometry::{Point, Rect};
pub(super) use links::Link;
pub(super) use node_content::{LINE, NodeContent, PADDING};

/// More than this is not readable at a glance.
pub(super) const MOST_NODES: usize = 150;
pub(super) const FONT: f64 = 14.0;
const GAP: f64 = 30.0;

pub(super) struct Diagram {
    /// Of the graph's first nodes.
    pub(super) boxes: Vec<Rect>,
    pub(super) contents: Vec<NodeContent>,
    pub(super) links: Vec<Link>,
    /// The height of each depth's row, if the states are in such rows.
    pub(super) rows: Vec<f64>,
    pub(super) size: Point,
    pub(super) is_whole: bool,
}

/// The whole space, if it is small enough to draw; or else its first states.
pub(super) fn whole_space<'a>(
    bench: &'a Workbench,
    limits: &Limits,
) -> Result<StateGraph<'a, AnyPuzzle>, Crash> {
    bench.explore(&Limits { expanded: None, ..limits.clone().max_states(MOST_NODES) })
}

impl Diagram {
    /// At most `most` states. Each box has room for a `note` below its content, if there is one.
    pub(super) fn new(space: &StateGraph<AnyPuzzle>, most: usize, note: Option<&str>) -> Self {
        let positions = space
            .states()
            .take(most)
            .map(|state| state.position().filter(|(x, y)| x.is_finite() && y.is_finite()));
        let positions =
            positions.collect::<Option<Vec<_>>>().filter(|all| all.len() == space.states().len());
        let layers = layers::first_layers(space, most);
        let shown = positions.as_ref().map_or(layers.iter().map(Vec::len).sum(), Vec::len);
        let moves = space.links().zip(0..).take_while(|&((from, _), _)| from < shown);
        let moves = moves.filter(|&((_, to), _)| to < shown).collect_vec();
        let has_costs = moves.iter().any(|&(_, link)| space.cost(link).to_string() != "1");
        let contents = NodeContent::of_each(space.states().take(shown));
        let sizes = contents
            .iter()
            .map(|content| content.size(note.map(|note| text_width(note, FONT - 1.0))))
            .collect_vec();

        let is_in_rows = positions.is_none() && layers.iter().any(|layer| layer.len() > 1);
        let largest = sizes
            .iter()
            .fold((0.0, 0.0), |most: Point, size| (most.0.max(size.0), most.1.max(size.1)));
        let gap = if has_costs { 1.9 * GAP } else { GAP };
        let on_a_grid = |places: Vec<(f64, usize)>, pitch: Point| {
            let rect = |(column, row): (f64, usize)| {
                Rect::new((column * pitch.0, row as f64 * pitch.1), largest)
            };
            places.into_iter().map(rect).collect_vec()
        };
        let mut boxes = match positions {
            Some(positions) => on_a_map(&positions, &sizes),
            None if is_in_rows => {
                let ends = moves.iter().map(|&(ends, _)| ends).collect_vec();
                on_a_grid(
                    layers::order_within_layers(layers, &ends),
                    (largest.0 + gap, largest.1 + gap + 16.0),
                )
            }
            None => on_a_grid(layers::fold_chain(shown), (largest.0 + gap, largest.1 + gap)),
        };
        let size = frame(&mut boxes, if is_in_rows { 70.0 } else { 0.0 });
        Self {
            links: links::links(space, &moves, &boxes, has_costs, is_in_rows),
            rows: boxes.iter().filter(|_| is_in_rows).map(|rect| rect.y).dedup().collect(),
            is_whole: space.stop().is_none() && shown == space.states().len(),
            boxes,
            contents,
            size,
        }
    }
}

/// Scales the map until few boxes touch, and then moves each that still does to the nearest room.
fn on_a_map(positions: &[Point], sizes: &[Point]) -> Vec<Rect> {
    let extent = |part: fn(&Point) -> f64| {
        positions.iter().map(part).minmax().into_option().map_or(0.0, |(least, most)| most - least)
    };
    let side = extent(|at| at.0).max(extent(|at| at.1));
    let unit =
        positions.iter().map(|at| ((at.0 - positions[0].0) / side, (positions[0].1 - at.1) / side));
    let unit = unit.map(|at| if (at.0 + at.1).is_finite() { at } else { (0.0, 0.0) }).collect_vec();
    let needed = (0..unit.len()).array_combinations().map(|[a, b]| {
        let apart = |size: f64, distance: f64| (size / 2.0 + GAP) / distance.abs();
        apart(sizes[a].0 + sizes[b].0, unit[a].0 - unit[b].0)
            .min(apart(sizes[a].1 + sizes[b].1, unit[a].1 - unit[b].1))
    });
    let scale = needed.fold(0.0, f64::max).min(260.0 * (unit.len() as f64).sqrt()).max(400.0);

    let mut boxes: Vec<Rect> = Vec::new();
    for (&(x, y), &size) in unit.iter().zip(sizes) {
        let spiral = (0..).map(f64::from).map(|turn| {
            (x * scale + 8.0 * turn.sqrt() * turn.cos(), y * scale + 8.0 * turn.sqrt() * turn.sin())
        });
        let is_free =
            |rect: &Rect| !boxes.iter().any(|other| other.grown(GAP - 2.0).overlaps(*rect));
        boxes.extend(spiral.map(|at| Rect::new(at, size)).find(is_free));
    }
    boxes
}

/// Moves the boxes into the top left corner, leaving an `indent`, and returns the size of it all.
fn frame(boxes: &mut [Rect], indent: f64) -> Point {
    let edges = |part: fn(&Rect) -> Point| {
        boxes
            .iter()
            .map(part)
            .flat_map(|(at, size)| [at - size / 2.0, at + size / 2.0])
            .minmax()
            .into_option()
            .unwrap_or_default()
    };
    let ((left, right), (top, bottom)) =
        (edges(|rect| (rect.x, rect.width)), edges(|rect| (rect.y, rect.height)));
    let margin = 1.5 * MARGIN;
    for rect in boxes {
        (rect.x, rect.y) =
            ((rect.x - left + margin + indent).round(), (rect.y - top + margin).round());
    }
    (right - left + 2.0 * margin + indent, bottom - top + 2.0 * margin)
}
