//! Reading a collection: first each level's rows, in either format, and then the level from those.

mod slc;
mod sok;

use std::ops::Range;

use itertools::Itertools;
use statewise::analysis::reachable;
use statewise::prelude::*;
use statewise::puzzle::{self, Instance, Origin, Presentation};

use super::level::{Level, Tile};

pub(super) const FORMATS: [&str; 3] = ["auto", "sok", "slc"];
const LONGEST_SIDE: usize = 100;
const MOST_BOXES: usize = 255;

#[derive(Clone)]
struct Row<'a> {
    line: usize,
    cells: String,
    /// The slice of the input that gives the cells, perhaps with run lengths or XML's escapes.
    written: Option<&'a str>,
}

impl Row<'_> {
    fn is_written_plainly(&self) -> bool {
        self.written.is_none_or(|written| written == self.cells)
    }

    /// Where its cells are in the input. They share one span unless each is written by itself.
    fn spans(&self, input: &Input) -> Vec<Range<usize>> {
        let Some(written) = self.written else { return Vec::new() };
        let written = written.trim_start_matches('\t');
        if self.is_written_plainly() && !written.is_empty() {
            input.spans_of_symbols(written.trim_end_matches('\t')).collect()
        } else {
            vec![input.span_of(written)]
        }
    }
}

/// The tiles, the boxes and the player.
type Layout = (Grid<Tile>, CellSet, Pos);

/// The levels, each to be made a puzzle by `model`.
pub(super) fn read_instances<'a, P: 'a>(
    input: &'a Input,
    model: fn(Level) -> P,
) -> Result<Vec<Instance<'a, P>>, InputError> {
    let levels = rows_of_each_level(input)?;
    let instance = |rows: Vec<Row<'a>>| {
        Instance::new(move || {
            let (tiles, boxes, player) = read_layout(input, &rows)?;
            Ok(model(Level::new(tiles, boxes, player)))
        })
    };
    if levels.is_empty() {
        Err(input.missing("a level"))
    } else {
        Ok(levels.into_iter().map(instance).collect())
    }
}

/// Each level's symbols, written out in full with no run lengths.
pub(super) fn read_boards(input: &Input) -> Vec<Result<puzzle::Level, InputError>> {
    let board = |rows: &[Row]| {
        let floor =
            ['-', '_'].into_iter().find(|&it| rows.iter().any(|row| row.cells.contains(it)));
        let as_written = |symbol| floor.filter(|_| symbol == ' ').unwrap_or(symbol);
        let level = puzzle::Level::new(read_symbols(input, rows)?.map(as_written));
        Ok((level, Origin::new(rows.iter().map(|row| row.spans(input)).collect())))
    };
    if is_slc(input) == Ok(true) {
        let in_xml = |slc::Element { rows, text: element, id }| {
            let (level, origin) = board(&rows)?;
            let level = level.presented(titled(id));
            Ok(slc::written_as_xml(level).found_at(origin.within(input.span_of(element))))
        };
        return slc::levels(input).into_iter().flatten().map(in_xml).collect();
    }
    let levels = sok::levels(input).unwrap_or_default();
    let titles = sok::titles(input, &levels);
    let in_text = |(rows, title): (Vec<Row>, _)| {
        let (level, mut origin) = board(&rows)?;
        if !rows.iter().all(Row::is_written_plainly) {
            origin = origin.spelled_by(sok::with_run_lengths);
        }
        Ok(level.with_extensions(&["sok", "xsb"]).found_at(origin).presented(titled(title)))
    };
    levels.into_iter().zip(titles).map(in_text).collect()
}

fn titled(title: Option<String>) -> Presentation {
    Presentation { title, ..Presentation::default() }
}

fn rows_of_each_level(input: &Input) -> Result<Vec<Vec<Row<'_>>>, InputError> {
    if is_slc(input)? {
        Ok(slc::levels(input)?.into_iter().map(|element| element.rows).collect())
    } else {
        sok::levels(input)
    }
}

fn is_slc(input: &Input) -> Result<bool, InputError> {
    let is_xml =
        input.text().trim_start().starts_with("<?xml") || input.text().contains("<SokobanLevels");
    Ok(match input.choice("format", &FORMATS)? {
        "auto" => is_xml || input.extension().as_deref() == Some("slc"),
        format => format == "slc",
    })
}

fn read_layout(input: &Input, rows: &[Row]) -> Result<Layout, InputError> {
    let symbols = read_symbols(input, rows)?;
    let error_at = |at: Pos, cause: String| input.error_at(rows[at.row() as usize].line, cause);
    let all =
        |kinds: &'static str| symbols.find_all(move |symbol| kinds.contains(symbol)).collect_vec();

    let player = match all("@+")[..] {
        [player] => player,
        [] => return Err(error_at(Pos::ORIGIN, "this level has no player `@`".into())),
        [_, second, ..] => return Err(error_at(second, "a second player".into())),
    };
    let open = |&at: &Pos| {
        symbols.neighbours(at).filter(|&(.., symbol)| symbol != '#').map(|(dir, to, _)| (dir, to))
    };
    let mut tiles = symbols.map(|_| Tile::Wall);
    for (at, _) in reachable(&FnProblem::new(player, open, |_| false)) {
        if symbols.neighbours(at).count() < 4 {
            return Err(error_at(at, "the walls do not close the player in".into()));
        }
        let is_goal = symbols.get(at).is_some_and(|symbol| ".+*".contains(symbol));
        tiles.set(at, if is_goal { Tile::Goal } else { Tile::Floor });
    }
    if let Some(&at) = all("$.").iter().find(|&&at| tiles.is(at, Tile::Wall)) {
        return Err(error_at(at, "a box or a goal here is walled off from the player".into()));
    }
    // A box that is walled off on its goal is a decoration.
    let boxes: CellSet = all("$*").into_iter().filter(|&at| !tiles.is(at, Tile::Wall)).collect();
    match (boxes.len(), tiles.find_all(|tile| tile == Tile::Goal).count()) {
        (count, goals) if count != goals => {
            Err(error_at(Pos::ORIGIN, format!("the boxes number {count}, but the goals {goals}")))
        }
        (count, _) if count > MOST_BOXES => Err(error_at(
            Pos::ORIGIN,
            format!("this level is past the limit of {MOST_BOXES} boxes"),
        )),
        _ => Ok((tiles, boxes, player)),
    }
}

/// The usual symbol for a cell, in either of its spellings.
fn usual(symbol: char) -> Option<char> {
    match symbol {
        '#' | '@' | '+' | '$' | '*' | '.' => Some(symbol),
        ' ' | '-' | '_' | '\u{a0}' => Some(' '),
        'p' => Some('@'),
        'P' => Some('+'),
        'b' => Some('$'),
        'B' => Some('*'),
        _ => None,
    }
}

/// The rows as a rectangle, padded with floor.
fn read_symbols(input: &Input, rows: &[Row]) -> Result<Grid<char>, InputError> {
    // Spaces before a row are floor outside the walls, but tabs have no width to go by.
    let tabs = |row: &Row| row.cells.bytes().take_while(|&byte| byte == b'\t').count();
    let indentation = rows.iter().map(tabs).min().unwrap_or(0);
    let mut symbols = Vec::new();
    for Row { line, cells, .. } in rows {
        let cell = |symbol: char| {
            usual(symbol).ok_or_else(|| {
                let known = "# @ + $ * . p P b B or, for floor, a space, - or _";
                let symbol = symbol.escape_debug();
                input
                    .error_at(*line, format!("unknown symbol `{symbol}`; a cell is one of {known}"))
            })
        };
        let cells: Vec<_> = cells[indentation..]
            .trim_end()
            .chars()
            .take(LONGEST_SIDE + 1)
            .map(cell)
            .try_collect()?;
        if cells.len() > LONGEST_SIDE || symbols.len() == LONGEST_SIDE {
            let cause =
                format!("the level is past the size limit of {LONGEST_SIDE}×{LONGEST_SIDE}");
            return Err(input.error_at(*line, cause));
        }
        symbols.push(cells);
    }
    let width = symbols.iter().map(Vec::len).max().unwrap_or(0);
    let symbol =
        |at: Pos| symbols[at.row() as usize].get(at.col() as usize).copied().unwrap_or(' ');
    Ok(Grid::from_fn(symbols.len(), width, symbol))
}
