//! The state graph as SVG, with small states drawn as their boards.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::board_svg::{SpriteDefinitions, board, captioned, label, text_width};
use super::diagram::{Diagram, FONT, LINE, Link, MOST_NODES, NodeContent, PADDING, Rect};
use super::palette::{INK, role_style};
use super::scene::VisitedCells;
use super::text::{counted, markup, short};
use crate::analysis::StateGraph;
use crate::grid::Role;
use crate::model::Plan;
use crate::workbench::{AnyPuzzle, State};

const LINK: &str = "#7b8394";

/// A state graph as SVG: a map, or its first layers; up to 150 states, and 25 in a layer.
pub fn graph_svg(space: &StateGraph<AnyPuzzle>) -> String {
    first_states(space, MOST_NODES)
}

/// For someone who has said how deep to go.
pub(crate) fn large_graph_svg(space: &StateGraph<AnyPuzzle>) -> String {
    first_states(space, 6 * MOST_NODES)
}

/// The graph with a route on it, if all of it can be drawn.
pub(super) fn with_route(
    space: &StateGraph<AnyPuzzle>,
    route: Option<&Plan<AnyPuzzle>>,
    caption: &str,
) -> Option<String> {
    let diagram = lay_out(space.stop().is_none().then_some(space)?, MOST_NODES);
    let nodes = route.into_iter().flat_map(Plan::states).filter_map(|state| space.find(state));
    let nodes = nodes.map(NodeIndex::index).collect_vec();
    diagram.is_whole.then(|| draw(space, &diagram, &nodes, caption))
}

fn first_states(space: &StateGraph<AnyPuzzle>, most: usize) -> String {
    let diagram = lay_out(space, most);
    let (states, deepest) =
        (counted(diagram.boxes.len(), ["state", "states"]), space.depth(diagram.boxes.len() - 1));
    let part = if diagram.is_whole {
        format!("The whole space: {states}.")
    } else {
        format!(
            "Only the first {} of a larger space: {states}.",
            counted(deepest + 1, ["layer", "layers"])
        )
    };
    draw(space, &diagram, &[], &format!("{part} A start has a dark frame, and a goal a green one."))
}

fn estimate(state: State) -> String {
    format!("h = {}", short(&state.estimate().to_string()))
}

/// Estimates are shown where there is no board, and so little else to see.
fn has_estimates(space: &StateGraph<AnyPuzzle>) -> bool {
    space.state(0).picture().is_none()
        && space.states().take(MOST_NODES).any(|state| state.estimate().as_f64() > 0.0)
}

fn lay_out(space: &StateGraph<AnyPuzzle>, most: usize) -> Diagram {
    let notes = space.states().take(if has_estimates(space) { most } else { 0 }).map(estimate);
    Diagram::new(space, most, notes.max_by_key(String::len).as_deref())
}

fn draw(
    space: &StateGraph<AnyPuzzle>,
    diagram: &Diagram,
    route: &[usize],
    caption: &str,
) -> String {
    let is_taken = |link: &Link| {
        route
            .iter()
            .copied()
            .tuple_windows()
            .any(|(a, b)| link.ends == (a, b) || link.head.is_empty() && link.ends == (b, a))
    };
    let mut body = diagram.links.iter().map(|link| line(link, is_taken(link))).collect_vec();
    for (text, (x, y)) in diagram.links.iter().filter_map(|link| link.label.as_ref()) {
        let width = text_width(text, FONT) + 4.0;
        body.push(format!(
            r#"<rect x="{:.1}" y="{:.1}" width="{width:.1}" height="16" rx="4" fill="white"/>"#,
            x - width / 2.0,
            y - 8.0
        ));
        body.push(label(*x, y + 5.0, FONT, "middle", text));
    }
    let has_estimates = has_estimates(space);
    let mut sprites = SpriteDefinitions::default();
    for (node, (&rect, content)) in diagram.boxes.iter().zip(&diagram.contents).enumerate() {
        let state = space.state(node);
        let frame = match () {
            () if state.is_goal() => (role_style(Role::Goal).on_light, 4),
            () if space.depth(node) == 0 => (INK, 3),
            () if route.contains(&node) => (role_style(Role::Agent).on_light, 2),
            () => (LINK, 1),
        };
        let drawn =
            boxed(rect, content, frame, has_estimates.then(|| estimate(state)), &mut sprites);
        body.push(format!(
            r#"<g class="state"><title>{}</title>{drawn}</g>"#,
            markup(&state.to_string())
        ));
    }
    body.extend(sprites.into_element());
    let depths = diagram.rows.iter().enumerate();
    body.extend(
        depths.map(|(depth, y)| label(12.0, y + 5.0, FONT, "start", &format!("depth {depth}"))),
    );
    captioned(diagram.size.0, diagram.size.1 - 8.0, caption, body)
}

fn line(Link { path, head, title, .. }: &Link, is_taken: bool) -> String {
    let (colour, width) =
        if is_taken { (role_style(Role::Agent).on_light, 4.0) } else { (LINK, 1.3) };
    let head = if head.is_empty() {
        String::new()
    } else {
        format!(r#"<path d="{head}" fill="{colour}"/>"#)
    };
    format!(
        r#"<g><title>{}</title><path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>{head}</g>"#,
        markup(title)
    )
}

fn boxed(
    rect: Rect,
    content: &NodeContent,
    (colour, thickness): (&str, u8),
    note: Option<String>,
    sprites: &mut SpriteDefinitions,
) -> String {
    let Rect { x, y, width, height } = rect;
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    let inside = match content {
        NodeContent::Board(scene, cell) => {
            board(scene, &VisitedCells::default(), left + PADDING, top + PADDING, *cell, sprites)
        }
        NodeContent::Words(lines) => {
            let first = y + 5.0 - (lines.len() + note.iter().len() - 1) as f64 * LINE / 2.0;
            let lines = lines
                .iter()
                .map(|line| (line.clone(), FONT))
                .chain(note.map(|note| (note, FONT - 1.0)));
            lines
                .zip(0..)
                .map(|((line, size), index)| {
                    label(x, first + f64::from(index) * LINE, size, "middle", &line)
                })
                .collect()
        }
    };
    format!(
        r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="5" fill="white" stroke="{colour}" stroke-width="{thickness}"/>{inside}"#
    )
}
