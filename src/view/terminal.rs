//! Boards in colour, for the terminal.

use itertools::{EitherOrBoth, Itertools};
use unicode_width::UnicodeWidthStr;

use super::palette::role_style;
use super::scene::{Scene, VisitedCells};
use super::text::printable;
use crate::grid::{Look, Picture, Role};
use crate::workbench::State;

const LONGEST_SIDE: usize = 50;
const WIDEST_LINE: usize = 100;

/// A state's picture, or its description if it has none.
pub(crate) fn state(state: State, visits: &VisitedCells) -> String {
    match state.picture() {
        Some(picture) => Board::new(&picture, visits).rows.join("\n"),
        None => printable(&state.to_string()),
    }
}

/// The start beside the end, with the route between them; only the end, if both will not fit.
pub(crate) fn start_and_end(start: State, end: State, visits: &VisitedCells) -> String {
    const ARROW: &str = "   →   ";

    let (Some(before), Some(after)) = (start.picture(), end.picture()) else {
        return printable(&visits.in_words(end).join(" → "));
    };
    let (before, after) =
        (Board::new(&before, &VisitedCells::default()), Board::new(&after, visits));
    if start.fingerprint() == end.fingerprint()
        || before.width + ARROW.width() + after.width > WIDEST_LINE
    {
        return after.rows.join("\n");
    }
    let middle = before.rows.len() / 2;
    let blank = " ".repeat(before.width);
    let rows = before.rows.iter().zip_longest(&after.rows).enumerate().map(|(index, pair)| {
        let gap = if index == middle { ARROW.into() } else { " ".repeat(ARROW.width()) };
        match pair {
            EitherOrBoth::Both(left, right) => format!("{left}{gap}{right}"),
            EitherOrBoth::Left(left) => left.clone(),
            EitherOrBoth::Right(right) => format!("{blank}{gap}{right}"),
        }
    });
    rows.collect_vec().join("\n")
}

struct Board {
    rows: Vec<String>,
    /// In columns of the terminal.
    width: usize,
}

impl Board {
    fn new(picture: &Picture, visits: &VisitedCells) -> Self {
        let scene = Scene::new(picture, visits, LONGEST_SIDE);
        let mut looks = scene.board.clone();
        scene.visited.find_all(|is_visited| is_visited).for_each(|at| looks.set(at, Look::ROUTE));
        for (_, mark) in &scene.marks {
            mark.cells().for_each(|at| looks.set(at, mark.look));
        }

        let cells =
            looks.iter().map(|(_, look)| (printable(&look.to_string()), look.role)).collect_vec();
        let widest = cells.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
        let cell = |(label, role): &(String, Role)| {
            let padding = " ".repeat(widest - label.width());
            let style = role_style(*role).terminal;
            format!("{padding}{style}{label}{style:#}")
        };
        let rows = cells.chunks(looks.width().max(1)).map(|row| row.iter().map(cell).join(" "));
        let rows = rows.chain(scene.scale_note().map(|note| format!("({note})"))).collect();
        Self { rows, width: (looks.width() * (widest + 1)).saturating_sub(1) }
    }
}
