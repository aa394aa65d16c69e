//! Reading boards: 36 characters on a line, or six rows.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::{Jam, MOST_VEHICLES, RushHour, SIDE, Vehicle, bit};

const WIDTH: usize = SIDE as usize;
const EMPTY: char = '.';
const WALL: char = '#';

/// A symbol of a board, and the line that it is on.
type Symbol<'a> = (char, Line<'a>);

pub(super) fn read_boards(input: &Input) -> Result<Vec<RushHour>, InputError> {
    let lines = input.filled_lines().map(|line| (line, symbols_on(line))).collect_vec();
    // Words of six letters are a title too, unless they make up the number of rows.
    let rows = lines.iter().filter(|(_, symbols)| symbols.len() == WIDTH).count();
    let titles = lines.iter().enumerate().take_while(|(index, (line, symbols))| {
        is_words(*line) && (symbols.len() != WIDTH || *index == 0 && rows % WIDTH == 1)
    });

    let (mut boards, mut board) = (Vec::new(), Vec::new());
    for (line, symbols) in &lines[titles.count()..] {
        if symbols.len() != WIDTH && (symbols.len() != WIDTH * WIDTH || !board.is_empty()) {
            return Err(line.error(format!(
                "this line has {} cells; a row has 6, and a board 36",
                symbols.len()
            )));
        }
        board.extend(symbols.iter().map(|&symbol| (symbol, *line)));
        if board.len() == WIDTH * WIDTH {
            boards.push(read_board(&std::mem::take(&mut board))?);
        }
    }
    match board.len() / WIDTH {
        0 if boards.is_empty() => Err(input.missing("a board")),
        0 => Ok(boards),
        rows => Err(input.missing(format!("row {} of 6", rows + 1))),
    }
}

/// The numbers round a database line's board are its answers, and are left out.
fn symbols_on(line: Line) -> Vec<char> {
    line.fields().filter(|field| field.parse::<f64>().is_err()).flat_map(str::chars).collect()
}

/// Whether a line is words, and not a board of the wrong length.
fn is_words(line: Line) -> bool {
    let is_board = |field: &str| field.len() > 24 || field.contains("..") || field.contains("AA");
    line.is_prose() && !line.fields().any(is_board)
}

fn read_board(symbols: &[Symbol]) -> Result<RushHour, InputError> {
    // In a board typed all in capitals, `O` and `X` cannot be vehicles.
    let is_all_capitals = symbols.iter().all(|(symbol, _)| symbol.is_ascii_uppercase());
    let meaning = |&(symbol, line): &Symbol| match symbol {
        'o' | '.' | '_' | '-' => Ok(EMPTY),
        'x' | '#' => Ok(WALL),
        'O' if is_all_capitals => Ok(EMPTY),
        'X' if is_all_capitals => Ok(WALL),
        _ if symbol.is_ascii_alphabetic() => Ok(symbol.to_ascii_uppercase()),
        _ => Err(line.error(format!(
            "unknown symbol `{}`; a cell is a letter, `o` or `.` for empty, or `x` for a wall",
            symbol.escape_debug()
        ))),
    };
    let cells: Vec<_> = symbols.iter().map(meaning).try_collect()?;
    let board =
        Grid::from_fn(WIDTH, WIDTH, |at| cells[at.row() as usize * WIDTH + at.col() as usize]);
    let error_at = |at, cause: &str| symbols[board.index(at)].1.error(cause);

    let (mut vehicles, mut start) = (Vec::new(), Jam([0; MOST_VEHICLES]));
    for &letter in cells.iter().filter(|symbol| symbol.is_alphabetic()).sorted().dedup() {
        let covered = board.find_all(|symbol| symbol == letter).collect_vec();
        let (vehicle, offset) = vehicle(letter, &covered).ok_or_else(|| {
            error_at(
                covered[0],
                &format!("vehicle `{letter}` is not a straight line of two or more cells"),
            )
        })?;
        start.0[vehicles.len()] = offset;
        vehicles.push(vehicle);
    }
    let is_in_the_exit_row = |vehicle: &Vehicle| (vehicle.forward, vehicle.lane) == (Dir::East, 2);
    match vehicles.first().filter(|red| red.letter == 'A') {
        None => Err(error_at(Pos::ORIGIN, "the board has no red car `A`")),
        Some(red) if red.forward != Dir::East => {
            Err(error_at(red.cell(start.0[0]), "the red car `A` must lie along a row"))
        }
        Some(red)
            if !is_in_the_exit_row(red)
                && vehicles
                    .iter()
                    .any(|other| other.letter == 'X' && is_in_the_exit_row(other)) =>
        {
            Err(error_at(
                Pos::new(2, 0),
                "`X` looks like the red car, but here that must be called `A`",
            ))
        }
        Some(_) => {
            let wall_cells = board.find_all(|symbol| symbol == WALL).map(bit).sum();
            Ok(RushHour { vehicles, walls: board.map(|symbol| symbol == WALL), wall_cells, start })
        }
    }
}

/// The vehicle that covers just these cells, and how far along its lane it is.
fn vehicle(letter: char, cells: &[Pos]) -> Option<(Vehicle, u8)> {
    let is_a_line =
        |&dir: &Dir| cells.len() > 1 && cells.windows(2).all(|pair| pair[0].step(dir) == pair[1]);
    let forward = [Dir::East, Dir::South].into_iter().find(is_a_line)?;
    let (row, col) = (cells[0].row() as u8, cells[0].col() as u8);
    let (lane, offset) = if forward == Dir::East { (row, col) } else { (col, row) };
    Some((Vehicle { letter, length: cells.len() as u8, forward, lane }, offset))
}
