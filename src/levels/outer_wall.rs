//! Finding the wall round a level, which may be thick and of any shape.

use itertools::Itertools;

use crate::grid::{Grid, Pos, Role};

/// The wall round the level and all that is outside it, if there is such a wall. It may have
/// doorways. A wall that only juts into the level is no part of it.
pub(super) fn outer_wall(
    board: &Grid<char>,
    floor: char,
    roles: Option<&Grid<Role>>,
) -> Option<Grid<bool>> {
    let has_role = |at, wanted: &[Role]| roles.is_some_and(|roles| wanted.contains(&roles[at]));
    let edge = outermost_cells(board).find_all(|is_outermost| is_outermost).collect_vec();
    let symbol = first_symbol_met(board, floor, &edge)?;
    let is_wall = |at| board[at] == symbol || board[at] != floor && has_role(at, &[Role::Wall]);

    // The inside is each room that has more in it than ground.
    let is_in_play = |&at: &Pos| !is_wall(at) && !has_role(at, &[Role::Floor, Role::Terrain]);
    let in_play = board.find_all(|symbol| symbol != floor).filter(is_in_play).collect();
    let inside = flood(board, in_play, |at| {
        board.neighbours(at).map(|(_, next, _)| next).filter(|&next| !is_wall(next)).collect()
    });
    let (doorways, rim): (Vec<Pos>, Vec<Pos>) = edge.iter().partition(|&&at| inside[at]);
    let is_a_corner = |&at: &Pos| board.neighbours(at).count() <= 2;
    if inside.find(true).is_none()
        || 4 * doorways.len() > edge.len()
        || doorways.iter().any(is_a_corner)
    {
        return None;
    }

    // From the edge, it goes inwards as far as the first cells of wall that touch the inside.
    Some(flood(board, rim, |at| {
        let around = board.neighbours8(at).map(|(_, next, _)| next).collect_vec();
        let is_the_last = is_wall(at) && around.iter().any(|&next| inside[next]);
        around.into_iter().filter(|&next| !is_the_last && !inside[next]).collect()
    }))
}

pub(super) fn outermost_cells(board: &Grid<char>) -> Grid<bool> {
    Grid::from_fn(board.height(), board.width(), |at| board.neighbours(at).count() < 4)
}

/// The symbol that is met most often on coming in from the `edge`, over the floor.
fn first_symbol_met(board: &Grid<char>, floor: char, edge: &[Pos]) -> Option<char> {
    let reached = flood(board, edge.to_vec(), |at| {
        board.neighbours(at).filter(|_| board[at] == floor).map(|(_, next, _)| next).collect()
    });
    let met = board.iter().filter(|&(at, symbol)| reached[at] && symbol != floor);
    let counts = met.map(|(_, symbol)| symbol).counts();
    counts.into_iter().max_by_key(|&(symbol, count)| (count, symbol)).map(|(symbol, _)| symbol)
}

/// The cells on the `stack`, and all that `onward` leads to from them.
fn flood(board: &Grid<char>, mut stack: Vec<Pos>, onward: impl Fn(Pos) -> Vec<Pos>) -> Grid<bool> {
    let mut reached = board.map(|_| false);
    while let Some(at) = stack.pop() {
        if !std::mem::replace(&mut reached[at], true) {
            stack.extend(onward(at));
        }
    }
    reached
}
