//! The state graph as SVG, with small states drawn as their boards.

use itertools::Itertools;

use super::board_svg::{board, document, label, text_width};
use super::layout::Layout;
use super::palette::{INK, paint};
use super::scene::{Scene, Trail};
use super::text::{markup, shortened};
use crate::grid::Role;
use crate::workbench::{Space, State};

/// A larger board is written out in words.
const LONGEST_SIDE_DRAWN: usize = 12;
const FONT: f64 = 13.0;
const PADDING: f64 = 4.0;
const GAP: (f64, f64) = (26.0, 46.0);

type Point = (f64, f64);

/// The first layers of a state graph as SVG: up to 150 states, and 24 in a layer.
///
/// ```
/// # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
/// # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
/// let space = Workbench::new(&maze).explore(&Limits::new())?;
/// assert!(statewise::view::graph_svg(&space).contains("The whole space: 5 states."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn graph_svg(space: &Space) -> String {
    let layout = Layout::new(space);
    let states = space.states().take(layout.places.len()).collect_vec();
    let faces = states.iter().copied().map(Face::of).collect_vec();
    let size = faces
        .iter()
        .map(Face::size)
        .fold((0.0, 0.0), |most: Point, (w, h)| (most.0.max(w), most.1.max(h)));
    let pitch = (size.0 + GAP.0, size.1 + GAP.1);
    let left = if layout.is_chain { 30.0 } else { 100.0 };
    let middle = |node: usize| {
        let (column, row) = layout.places[node];
        (left + column * pitch.0 + size.0 / 2.0, 40.0 + row as f64 * pitch.1 + size.1 / 2.0)
    };

    let moves = layout.links.iter().copied().into_group_map();
    let mut body = Vec::new();
    for (&(from, to), edges) in moves.iter().sorted_by_key(|(ends, _)| **ends) {
        let back = moves.get(&(to, from)).filter(|_| from != to);
        if from <= to || back.is_none() {
            let names =
                edges.iter().chain(back.into_iter().flatten()).map(|&link| space.0.action(link));
            let line = arrow(middle(from), middle(to), size, pitch, back.is_some());
            body.push(format!(
                "<g><title>{}</title>{line}</g>",
                markup(&names.format("; ").to_string())
            ));
        }
    }
    for (node, (state, face)) in states.iter().zip(&faces).enumerate() {
        let (title, drawn) =
            (markup(&state.to_string()), face.draw(middle(node), size, state.is_goal()));
        body.push(format!(r#"<g class="state"><title>{title}</title>{drawn}</g>"#));
    }
    for row in (0..layout.rows).filter(|_| !layout.is_chain) {
        let y = 44.0 + row as f64 * pitch.1 + size.1 / 2.0;
        body.push(label(12.0, y, FONT, "start", &format!("depth {row}")));
    }

    let caption =
        format!("{} The start is at the top; goals have a thick green frame.", layout.caption);
    let bottom = 40.0 + layout.rows as f64 * pitch.1;
    body.push(label(12.0, bottom - 8.0, FONT, "start", &caption));
    let width =
        (left + layout.columns as f64 * pitch.0 + 20.0).max(text_width(&caption, FONT) + 24.0);
    document(width, bottom + 8.0, &caption, &body.join("\n"))
}

enum Face {
    /// With the size of a cell.
    Board(Scene, f64),
    Words(String),
}

impl Face {
    fn of(state: State) -> Self {
        let small = state
            .picture()
            .filter(|picture| picture.height.max(picture.width) <= LONGEST_SIDE_DRAWN);
        let Some(picture) = small else {
            return Self::Words(shortened(&state.to_string(), 28));
        };
        let cell = (64 / picture.height.max(picture.width).max(1)).clamp(9, 22) as f64;
        Self::Board(Scene::new(&picture, &Trail::default(), LONGEST_SIDE_DRAWN), cell)
    }

    fn size(&self) -> Point {
        let (width, height) = match self {
            Self::Board(scene, cell) => {
                (scene.board.width() as f64 * cell, scene.board.height() as f64 * cell)
            }
            Self::Words(words) => (text_width(words, FONT) + 12.0, FONT + 8.0),
        };
        (width + 2.0 * PADDING, height + 2.0 * PADDING)
    }

    fn draw(&self, (x, y): Point, (width, height): Point, is_goal: bool) -> String {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        let (colour, thickness) =
            if is_goal { (paint(Role::Goal).on_light, 4) } else { ("#9aa1ad", 1) };
        let inside = match self {
            Self::Board(scene, cell) => {
                board(scene, &Trail::default(), left + PADDING, top + PADDING, *cell)
            }
            Self::Words(words) => label(x, y + FONT / 3.0, FONT, "middle", words),
        };
        format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="5" fill="white" stroke="{colour}" stroke-width="{thickness}"/>{inside}"#
        )
    }
}

/// An arrow between two nodes of this `size`. It bows round any node that may be in its way.
fn arrow(from: Point, to: Point, size: Point, pitch: Point, is_two_way: bool) -> String {
    let (half_width, half_height) = (size.0 / 2.0 + 2.0, size.1 / 2.0 + 2.0);
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (start, end, bow) = if down.abs() > 1.5 * pitch.1 {
        ((from.0 - half_width, from.1), (to.0 - half_width, to.1), (-2.0 * GAP.0, 0.0))
    } else if down.abs() > 1.0 {
        let rise = half_height.copysign(down);
        let lean = (across / 4.0).clamp(-half_width / 2.0, half_width / 2.0);
        ((from.0 + lean, from.1 + rise), (to.0 - lean, to.1 - rise), (0.0, 0.0))
    } else if (1.0..1.5 * pitch.0).contains(&across.abs()) {
        let reach = half_width.copysign(across);
        ((from.0 + reach, from.1), (to.0 - reach, to.1), (0.0, 0.0))
    } else {
        let lean = 8.0_f64.copysign(across);
        ((from.0 + lean, from.1 - half_height), (to.0 - lean, to.1 - half_height), (0.0, -GAP.1))
    };
    let control = (start.0.midpoint(end.0) + bow.0, start.1.midpoint(end.1) + bow.1);
    let head = |(x, y): Point| {
        let angle = (y - control.1).atan2(x - control.0).to_degrees();
        format!(
            r#"<path d="M0 0l-7 3v-6z" transform="translate({x:.1} {y:.1}) rotate({angle:.0})"/>"#
        )
    };
    let [a, b, c] = [start, control, end].map(|(x, y)| format!("{x:.1} {y:.1}"));
    let heads = head(end) + &if is_two_way { head(start) } else { String::new() };
    format!(
        r#"<g fill="{INK}" opacity=".5"><path d="M{a}Q{b} {c}" fill="none" stroke="{INK}"/>{heads}</g>"#
    )
}
