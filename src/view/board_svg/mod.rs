//! Boards as SVG, with no style sheet, so that slide programs draw them as browsers do.

mod sprites;

use itertools::Itertools;

use super::palette::{INK, role_style};
use super::scene::{Layer, Scene, VisitedCells};
use super::text::{markup, wrapped};
use crate::grid::{Look, Mark, Pos, Role};
use crate::workbench::State;
pub(super) use sprites::SpriteDefinitions;

const LONGEST_SIDE: usize = 600;
/// The smallest cell, in pixels, in which a sprite is drawn.
const SMALLEST_SPRITE: f64 = 5.0;
pub(super) const MARGIN: f64 = 16.0;

/// The start, and the end with the route that led there.
pub(crate) fn start_and_end(
    start: State,
    end: State,
    visits: &VisitedCells,
    caption: &str,
) -> String {
    let (mut body, mut left, mut bottom) = (Vec::new(), MARGIN, 0.0_f64);
    if let (Some(before), Some(after)) = (start.picture(), end.picture()) {
        let mut sprites = SpriteDefinitions::default();
        let panels = [("start", before, &VisitedCells::default()), ("end", after, visits)];
        for (title, picture, visits) in
            &panels[..if start.fingerprint() == end.fingerprint() { 1 } else { 2 }]
        {
            let scene = Scene::new(picture, visits, LONGEST_SIDE);
            let (rows, cols) = (scene.board.height() as f64, scene.board.width() as f64);
            let cell = (480.0 / rows.max(cols)).clamp(1.0, 44.0).floor();
            let note = scene.scale_note().map_or(String::new(), |note| format!(" ({note})"));
            body.push(board(&scene, visits, left, 40.0, cell, &mut sprites));
            body.push(label(left, 28.0, 14.0, "start", &format!("{title}{note}")));
            left += (cols * cell).max(40.0) + 2.0 * MARGIN;
            bottom = bottom.max(40.0 + rows * cell);
        }
        body.extend(sprites.into_element());
    } else {
        for (index, words) in visits.in_words(end).iter().enumerate() {
            for line in wrapped(&format!("{}{words}", if index == 0 { "" } else { "→ " }), 70) {
                (left, bottom) = (left.max(text_width(&line, 18.0) + 3.0 * MARGIN), bottom + 28.0);
                body.push(label(MARGIN, bottom, 18.0, "start", &line));
            }
        }
    }
    captioned(left - MARGIN, bottom, caption, body)
}

/// A document of `body`, with a caption below it.
pub(super) fn captioned(
    width: f64,
    mut bottom: f64,
    caption: &str,
    mut body: Vec<String>,
) -> String {
    let (mut widest, columns) = (width, (width / text_width("m", 14.0)).max(100.0));
    bottom += 6.0;
    for line in wrapped(caption, columns as usize - 4) {
        (widest, bottom) = (widest.max(text_width(&line, 14.0) + 2.0 * MARGIN), bottom + 20.0);
        body.push(label(MARGIN, bottom, 14.0, "start", &line));
    }
    document(widest, bottom + 14.0, caption, &body.join("\n"))
}

fn document(width: f64, height: f64, title: &str, body: &str) -> String {
    let (width, height, title) = (width.ceil(), height.ceil(), markup(title));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" role="img">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="white"/>
{body}
</svg>
"#
    )
}

pub(super) fn label(x: f64, y: f64, size: f64, anchor: &str, text: &str) -> String {
    let text = markup(text);
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}" fill="{INK}">{text}</text>"#
    )
}

/// A generous guess, since the font is the reader's.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    unicode_width::UnicodeWidthStr::width(text) as f64 * size * 0.62
}

/// A scene whose top left corner is at `x` and `y`. Inside it, a cell is 100 units wide.
pub(super) fn board(
    scene: &Scene,
    visits: &VisitedCells,
    x: f64,
    y: f64,
    cell: f64,
    sprites: &mut SpriteDefinitions,
) -> String {
    let (rows, cols, has_labels) = (scene.board.height(), scene.board.width(), cell >= 9.0);
    let sprite_of =
        |look: Look| look.sprite(&scene.appearances).filter(|_| cell >= SMALLEST_SPRITE);
    let mut draw = |mark: &Mark| match sprite_of(mark.look) {
        Some(sprite) => sprites.draw(sprite, mark),
        None => shape(mark, has_labels),
    };
    let is_plain =
        |role| matches!(role, Role::Floor | Role::Wall) || role == Role::Terrain && !has_labels;
    let (ground_sprites, fixed_marks): (Vec<_>, Vec<_>) = scene
        .board
        .iter()
        .filter(|&(_, look)| !is_plain(look.role) || sprite_of(look).is_some())
        .map(|(at, look)| Mark { top_left: at, bottom_right: at, look })
        .partition(|mark| mark.look.role <= Role::Terrain && sprite_of(mark.look).is_some());

    let mut parts =
        vec![cells(&[(Pos::ORIGIN, cols)], rows, role_style(Role::Floor).on_light, 1.0)];
    for role in [Role::Terrain, Role::Wall] {
        let runs =
            runs(scene.board.find_all(|look| look.role == role && sprite_of(look).is_none()));
        parts.push(cells(&runs, 1, role_style(role).on_light, 1.0));
    }
    parts.extend(ground_sprites.iter().map(&mut draw));
    if cell >= 16.0 {
        let across = (0..=rows).map(|row| format!("M0 {}h{}", row * 100, cols * 100));
        let lines =
            across.chain((0..=cols).map(|col| format!("M{} 0v{}", col * 100, rows * 100))).join("");
        parts.push(format!(
            r#"<path d="{lines}" stroke="{INK}" stroke-opacity=".12" stroke-width="2"/>"#
        ));
    }
    let visited = runs(scene.visited.find_all(|is_visited| is_visited));
    let (tint, opacity) = scene.visited_look.map_or((Role::Agent, 0.16), |look| (look.role, 1.0));
    parts.push(cells(&visited, 1, role_style(tint).on_light, opacity));

    let fixed_marks = fixed_marks.into_iter().map(|mark| (Layer::of(mark.look), mark));
    let (above, below): (Vec<_>, Vec<_>) =
        fixed_marks.chain(scene.marks.iter().copied()).partition(|(layer, _)| layer.is_above_route);
    parts.extend(below.iter().map(|(_, mark)| draw(mark)));
    parts.push(route(scene, visits, cell));
    parts.extend(above.iter().map(|(_, mark)| draw(mark)));
    let scale = cell / 100.0;
    format!(r#"<g transform="translate({x:.1} {y:.1}) scale({scale})">{}</g>"#, parts.concat())
}

/// A line through the agent's places. A jump is dotted: it went some way that no picture shows.
fn route(scene: &Scene, visits: &VisitedCells, cell: f64) -> String {
    let (colour, width) = (role_style(Role::Agent).on_light, (200.0 / cell).max(12.0).round());
    let point = |&(row, col): &(i32, i32)| {
        let place = |twice: i32| (twice + 1) * 50 / scene.scale as i32;
        format!("{} {}", place(col), place(row))
    };
    let moves = visits.middles.iter().filter(|_| visits.has_a_line()).dedup().tuple_windows();
    let (steps, jumps): (Vec<_>, Vec<_>) =
        moves.partition(|(a, b): &(&(i32, i32), &(i32, i32))| {
            a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) <= 2
        });
    let lines = [(steps, "none".into()), (jumps, format!("1 {}", 2.0 * width))];
    let lines = lines.iter().filter(|(moves, _)| !moves.is_empty()).map(|(moves, dashes)| {
        let path =
            moves.iter().map(|(from, to)| format!("M{}L{}", point(from), point(to))).join("");
        let pen = format!(r#"stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#);
        format!(r#"<path d="{path}" {pen} stroke-dasharray="{dashes}"/>"#)
    });
    lines.collect()
}

fn shape(mark: &Mark, has_label: bool) -> String {
    let Look { role, .. } = mark.look;
    let (x, y) = (mark.top_left.col() * 100, mark.top_left.row() * 100);
    let (width, height, colour) =
        (mark.width() as i32 * 100, mark.height() as i32 * 100, role_style(role).on_light);
    let (inset, radius, ink) = match role {
        Role::Floor | Role::Terrain => (0, 0, INK),
        Role::Wall => (0, 0, "white"),
        Role::Goal => (14, 36, colour),
        Role::Item => (16, 34, INK),
        Role::Done => (6, 12, INK),
        Role::Block => (6, 12, "white"),
        Role::Agent => (8, 42, "white"),
    };
    let fill = match role {
        Role::Goal => format!(r#"fill="none" stroke="{colour}" stroke-width="9""#),
        _ => format!(r#"fill="{colour}""#),
    };
    let (left, top, across, down) = (x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    let body = format!(
        r#"<rect x="{left}" y="{top}" width="{across}" height="{down}" rx="{radius}" {fill}/>"#
    );
    if !has_label {
        return body;
    }
    let (x, y, text) = (x + width / 2, y + height / 2 + 17, markup(&mark.look.to_string()));
    format!(
        r#"{body}<text x="{x}" y="{y}" font-size="48" font-weight="bold" text-anchor="middle" fill="{ink}">{text}</text>"#
    )
}

/// Cells in reading order, as the start and the length of each run along a row.
fn runs(cells: impl Iterator<Item = Pos>) -> Vec<(Pos, usize)> {
    let join = |(start, length): (Pos, usize), (next, _)| {
        let is_next = next == Pos::new(start.row(), start.col() + length as i32);
        if is_next { Ok((start, length + 1)) } else { Err(((start, length), (next, 1))) }
    };
    cells.map(|at| (at, 1)).coalesce(join).collect()
}

fn cells(runs: &[(Pos, usize)], height: usize, colour: &str, opacity: f64) -> String {
    let outline = |(at, length): &(Pos, usize)| {
        format!("M{} {}h{length}00v{height}00h-{length}00z", at.col() * 100, at.row() * 100)
    };
    match runs.iter().map(outline).join("") {
        path if path.is_empty() => path,
        path => format!(r#"<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>"#),
    }
}
