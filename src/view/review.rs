//! A level's review, as a row of a table and as details.

use std::fmt::Display;

use itertools::Itertools;

use super::text::{count, counted, printable};
use crate::grid::{Grid, Pos};
use crate::levels::{Cheapest, LevelPiece, Parting, Pieces, Review, Undecided};
use crate::puzzle::list_moves;

const UNDECIDED: &str = "?";

/// A review's row in the table: the head of each column, and its cell. `?` means undecided.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::maze::Maze, view, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("hall", "S..\n.G#"));
/// let review = Levels::read(&plugin, &input)?.review(0, &ReviewRequest::default())?;
/// assert_eq!(view::review_row(&review)[2], ("solutions", "2".into()));
/// assert!(view::review_details(&review).contains(" .  G [#]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_row(review: &Review) -> Vec<(&'static str, String)> {
    fn cell<T>(answer: &Result<T, Undecided>, show: impl Fn(&T) -> String) -> String {
        match answer {
            Ok(answer) => show(answer),
            Err(Undecided::Stopped(_)) => UNDECIDED.into(),
            Err(_) => "-".into(),
        }
    }
    let cost =
        |found: &Option<Cheapest>| found.as_ref().map_or("none".into(), |it| it.cost.to_string());
    let events =
        |found: &Option<Cheapest>| found.as_ref().map_or("-".into(), |it| count(it.events));
    let useless = |Pieces { useless, undecided, .. }: &Pieces| match undecided.len() {
        0 => count(useless.len()),
        more => format!("{} to {}", useless.len(), useless.len() + more),
    };
    let always = [
        ("cost", cell(&review.cheapest, cost)),
        ("events", cell(&review.cheapest, events)),
        (
            "solutions",
            cell(&review.solutions, |it| {
                it.count.as_ref().map_or("endless".into(), ToString::to_string)
            }),
        ),
        ("states", cell(&review.space, |space| count(space.states))),
        ("lost", cell(&review.space, |space| percent(space.dead_ends, space.states))),
        ("useless", cell(&review.pieces, useless)),
    ];
    let without = review.without.as_ref().map(|(_, found)| ("without", cell(found, cost)));
    always.into_iter().chain(without).collect()
}

/// It is 0% or 100% only if that is exact.
fn percent(part: usize, whole: usize) -> String {
    let rounded = (100.0 * part as f64 / whole.max(1) as f64).round();
    format!("{}%", if part == 0 || part == whole { rounded } else { rounded.clamp(1.0, 99.0) })
}

/// All that a review has found, with its boards, as plain text. [`review_row`] has an example.
pub fn review_details(review: &Review) -> String {
    let mut lines = vec![match &review.cheapest {
        Ok(Some(found)) => format!("A cheapest solution: {}.", moves(found)),
        Ok(None) => "It has no solution.".into(),
        Err(reason) => undecided("Whether it has a solution", reason),
    }];
    match &review.solutions {
        Ok(solutions) => lines.extend(solutions.parting.iter().flat_map(parting)),
        Err(_) if review.cheapest.is_err() => {}
        Err(reason) => lines.push(undecided("How many solutions it has", reason)),
    }
    lines.extend(
        review.space.as_ref().err().map(|reason| undecided("The size of its space", reason)),
    );
    match &review.pieces {
        Ok(found) => lines.extend(pieces(found)),
        Err(reason) => lines.push(undecided("Which pieces are useless", reason)),
    }
    lines.extend(review.without.iter().map(|(word, found)| match found {
        Ok(Some(_)) if !review.is_the_word_met => {
            format!("It can be solved without `{word}`. No move that was tried has that word in its name.")
        }
        Ok(Some(found)) => {
            format!("It can be solved without `{word}`, at cost {}: {}.", found.cost, moves(found))
        }
        Ok(None) => format!("It cannot be solved without `{word}`."),
        Err(reason) => undecided(format!("Whether it needs `{word}`"), reason),
    }));
    lines.extend(super::rules::remarks(review));
    let doubt = review.tidied.as_ref().and_then(|(_, doubt)| doubt.as_ref());
    lines.extend(doubt.map(|reason| undecided("Whether a useless piece is left in it", reason)));
    lines.extend(review.chance.map(|chance| format!("But {chance}.")));
    lines.iter().map(|line| printable(line)).join("\n")
}

fn undecided(question: impl Display, reason: &Undecided) -> String {
    format!("{question} is undecided: {reason}.")
}

fn moves(found: &Cheapest) -> String {
    if found.moves.is_empty() {
        "no move at all".into()
    } else {
        list_moves(found.moves.iter().cloned())
    }
}

fn parting(Parting { shared, is_by_events, ways, state }: &Parting) -> Vec<String> {
    const BRACKETS: [[char; 2]; 2] = [['[', ']'], ['(', ')']];

    let unit = if *is_by_events { ["event", "events"] } else { ["move", "moves"] };
    let when = match shared {
        0 => format!("at their first {}", unit[0]),
        _ => format!("after {}", counted(*shared, unit)),
    };
    let way = |index: usize| match (ways.get(index), BRACKETS[index]) {
        (Some((name, cells)), [open, close]) if state.is_ok() && !cells.is_empty() => {
            format!("goes on with `{name}` {open} {close}")
        }
        (Some((name, _)), _) => format!("goes on with `{name}`"),
        (None, _) => "has no more".into(),
    };
    let sentence = format!("Two solutions part {when}. One {}, and the other {}:", way(0), way(1));
    let brackets = |at| match ways.iter().positions(|(_, cells)| cells.contains(&at)).exactly_one()
    {
        Ok(way) => Some(BRACKETS[way]),
        Err(mut both) => both.next().map(|_| [BRACKETS[0][0], BRACKETS[1][1]]),
    };
    let drawn =
        state.as_ref().map_or_else(|text| vec![format!("  {text}")], |it| board(it, brackets));
    [sentence].into_iter().chain(drawn).collect()
}

fn pieces(Pieces { useless, undecided, board: symbols, .. }: &Pieces) -> Vec<String> {
    let number = |pieces: &[LevelPiece]| counted(pieces.len(), ["piece is", "pieces are"]);
    let sentences = [
        (!useless.is_empty(), format!("{} useless [ ].", number(useless))),
        (
            !undecided.is_empty(),
            format!("{} undecided ? ?, because a limit was reached.", number(undecided)),
        ),
    ];
    let sentences = sentences.into_iter().filter_map(|(applies, text)| applies.then_some(text));
    let mut marks = symbols.map(|_| None);
    for (pieces, brackets) in [(useless, ['[', ']']), (undecided, ['?', '?'])] {
        pieces.iter().flat_map(|piece| &piece.cells).for_each(|&at| marks.set(at, Some(brackets)));
    }
    if useless.is_empty() && undecided.is_empty() {
        return Vec::new();
    }
    [sentences.collect_vec().join(" ")].into_iter().chain(board(symbols, |at| marks[at])).collect()
}

/// Each row, with some cells between brackets.
fn board<T: Copy + Display>(
    cells: &Grid<T>,
    brackets: impl Fn(Pos) -> Option<[char; 2]>,
) -> Vec<String> {
    let widest = cells.iter().map(|(_, cell)| cell.to_string().chars().count()).max().unwrap_or(0);
    let cell = |(at, cell): (Pos, T)| {
        let [open, close] = brackets(at).unwrap_or([' ', ' ']);
        format!("{open}{:>widest$}{close}", cell.to_string())
    };
    let cells_in_order = cells.iter().map(cell).collect_vec();
    let row = |row: &[String]| format!(" {}", row.concat().trim_end());
    cells_in_order.chunks(cells.width().max(1)).map(row).collect()
}
