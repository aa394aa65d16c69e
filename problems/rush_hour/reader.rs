//! Reading one board: its vehicles, and which of them is the red car.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{Level, Origin};

use super::edits::Edits;
use super::lines::{Symbol, slices};
use super::{Jam, MOST_VEHICLES, RushHour, SIDE, Vehicle, bit};

const WIDTH: usize = SIDE as usize;
const EXIT_ROW: usize = 2;
const EMPTY: char = '.';
const WALL: char = '#';

pub(super) fn read_board(input: &Input, symbols: &[Symbol]) -> Result<RushHour, InputError> {
    let red = red_letter(input, symbols)?;
    let cells = read_cells(input, symbols, red)?;
    let board =
        Grid::from_fn(WIDTH, WIDTH, |at| cells[at.row() as usize * WIDTH + at.col() as usize]);
    let error_at = |at, cause: String| symbols[board.index(at)].1.error(cause);

    let (mut vehicles, mut start) = (Vec::new(), Jam([0; MOST_VEHICLES]));
    let letters = cells.iter().filter(|symbol| symbol.is_alphabetic());
    for &letter in letters.sorted_by_key(|&&letter| (letter != red, letter)).dedup() {
        let covered = board.find_all(|symbol| symbol == letter).collect_vec();
        let (vehicle, offset) = vehicle(letter, &covered).ok_or_else(|| {
            error_at(
                covered[0],
                format!("vehicle `{letter}` is not a straight line of two or more cells"),
            )
        })?;
        start.0[vehicles.len()] = offset;
        vehicles.push(vehicle);
    }
    match vehicles.first().filter(|first| first.letter == red) {
        None => Err(error_at(
            Pos::ORIGIN,
            format!("the board has no red car `{red}`; name it with `--red`"),
        )),
        Some(car) if car.forward != Dir::East => Err(error_at(
            car.cell(start.0[0]),
            format!("the red car `{red}` must lie along a row; name another with `--red`"),
        )),
        Some(_) => {
            let wall_cells = board.find_all(|symbol| symbol == WALL).map(bit).sum();
            Ok(RushHour { vehicles, walls: board.map(|symbol| symbol == WALL), wall_cells, start })
        }
    }
}

/// The board as it is written, with edits that keep its vehicles whole.
pub(super) fn read_level(input: &Input, symbols: &[Symbol]) -> Result<Level, InputError> {
    let red = red_letter(input, symbols)?;
    let cells = read_cells(input, symbols, red)?;
    let written = |meaning| cells.iter().position(|&it| it == meaning).map(|at| symbols[at].0);
    let edits = Edits { red, empty: written(EMPTY).unwrap_or(EMPTY), wall: written(WALL) };
    let symbol = |meaning| match meaning {
        EMPTY => edits.empty,
        WALL => edits.wall.unwrap_or(WALL),
        letter => letter,
    };
    let board = Grid::from_fn(WIDTH, WIDTH, |at| {
        symbol(cells[at.row() as usize * WIDTH + at.col() as usize])
    });
    let level = Level::new(board).with_edit(move |board, pick| edits.make_one(board, pick));
    let level = level.found_at(origin(input, symbols));
    let is_on_one_line = symbols.iter().map(|(_, line)| line.number()).all_equal();
    let on_one_line = |board: &Grid<char>| board.to_string().replace('\n', "") + "\n";
    Ok(if is_on_one_line { level.written_by(on_one_line) } else { level })
}

/// A board takes up its whole lines, with any numbers and notes on them.
fn origin(input: &Input, symbols: &[Symbol]) -> Origin {
    let cells = slices(symbols).into_iter().map(|cell| input.span_of(cell)).collect_vec();
    let line = |index: usize| input.span_of(symbols[index].1.text());
    Origin::new(cells.chunks(WIDTH).map(<[_]>::to_vec).collect())
        .within(line(0).start..line(symbols.len() - 1).end)
}

/// `A`, unless `X` lies in the third row and `A` does not.
fn red_letter(input: &Input, symbols: &[Symbol]) -> Result<char, InputError> {
    if let Some(named) = input.option("red") {
        let letter = named.chars().exactly_one().ok().filter(char::is_ascii_alphabetic);
        let letter = letter.ok_or_else(|| input.error("`--red` takes one letter"))?;
        return Ok(letter.to_ascii_uppercase());
    }
    let row = &symbols[EXIT_ROW * WIDTH..][..WIDTH];
    let pairs = row.iter().tuple_windows().filter(|((a, _), (b, _))| a == b && a.is_alphabetic());
    let along = pairs
        .map(|(&(letter, _), _)| letter)
        .filter(|letter| !"oO".contains(*letter))
        .collect_vec();
    let is_along = |letters: &str| along.iter().any(|&letter| letters.contains(letter));
    let red = if is_along("X") && !is_along("Aa") { 'X' } else { 'A' };
    let is_rival = |&&letter: &&char| red == 'A' && (letter == 'X' || !is_along("Aa"));
    if let Some(rival) = along.iter().find(is_rival) {
        let cause = format!("is the red car `A` or `{rival}`? Pass `--red A` or `--red {rival}`");
        return Err(row[0].1.error(cause));
    }
    Ok(red)
}

fn read_cells(input: &Input, symbols: &[Symbol], red: char) -> Result<Vec<char>, InputError> {
    let has_only_vehicles = input.flag("all-letters");
    let find = |kinds: &str| symbols.iter().find(|(symbol, _)| kinds.contains(*symbol));
    if let (Some((_, line)), Some(_), false) = (find("o"), find("._-"), has_only_vehicles) {
        let cells = symbols.iter().positions(|&(symbol, _)| symbol == 'o');
        let cells = cells.map(|at| Pos::new((at / WIDTH) as i32, (at % WIDTH) as i32));
        if red != 'O' && vehicle('o', &cells.collect_vec()).is_some() {
            return Err(line.error(
                "is `o` a vehicle, or empty? Pass `--all-letters`, or write every empty cell alike",
            ));
        }
    }
    // In a board typed all in capitals, `O` and `X` cannot be vehicles.
    let is_all_capitals = symbols.iter().all(|(symbol, _)| symbol.is_ascii_uppercase());
    let meaning = |&(symbol, line): &Symbol| match symbol {
        '.' | '_' | '-' => Ok(EMPTY),
        '#' => Ok(WALL),
        _ if !symbol.is_ascii_alphabetic() => Err(line.error(format!(
            "unknown symbol `{}`; a cell is a letter, `o` or `.` for empty, or `x` for a wall",
            symbol.escape_debug()
        ))),
        _ if has_only_vehicles
            || symbol == red
            || symbol.eq_ignore_ascii_case(&red) && find(&red.to_string()).is_none() =>
        {
            Ok(symbol.to_ascii_uppercase())
        }
        'o' => Ok(EMPTY),
        'x' => Ok(WALL),
        'O' if is_all_capitals => Ok(EMPTY),
        'X' if is_all_capitals => Ok(WALL),
        _ => Ok(symbol.to_ascii_uppercase()),
    };
    symbols.iter().map(meaning).collect()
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
