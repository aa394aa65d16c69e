//! Replays of plans on the text of a puzzle. They share no code with the models that they check.

use std::collections::{BTreeSet, HashMap};

type Cell = (i32, i32);

fn step((row, col): Cell, letter: char) -> Cell {
    match letter.to_ascii_uppercase() {
        'U' => (row - 1, col),
        'D' => (row + 1, col),
        'L' => (row, col - 1),
        'R' => (row, col + 1),
        _ => panic!("`{letter}` is not a move"),
    }
}

/// Whether every step of `plan`, in `LURD`, is legal, and each box ends on a goal.
pub fn wins_sokoban(board: &str, plan: &str) -> bool {
    let cells = |symbols: &str| {
        let mut found = BTreeSet::new();
        for (line, row) in board.lines().zip(0..) {
            let marked = line.chars().zip(0..).filter(|&(symbol, _)| symbols.contains(symbol));
            found.extend(marked.map(|(_, col)| (row, col)));
        }
        found
    };
    let (walls, goals, mut boxes) = (cells("#"), cells(".*+"), cells("$*"));
    let mut player = cells("@+").pop_first().expect("a player");
    for letter in plan.chars() {
        player = step(player, letter);
        let (pushes, beyond) = (boxes.remove(&player), step(player, letter));
        let is_blocked = pushes && (walls.contains(&beyond) || !boxes.insert(beyond));
        if walls.contains(&player) || is_blocked || pushes != letter.is_uppercase() {
            return false;
        }
    }
    boxes == goals
}

/// Whether every step of `plan`, in `UDLR`, is legal, and each object ends on its goal.
pub fn wins_pushworld(board: &str, plan: &str) -> bool {
    let (mut things, mut floor) = (HashMap::<String, BTreeSet<Cell>>::new(), BTreeSet::new());
    for (line, row) in board.to_uppercase().lines().zip(0..) {
        for (names, col) in line.split_whitespace().zip(0..) {
            floor.insert((row, col));
            for name in names.split('+') {
                things.entry(name.into()).or_default().insert((row, col));
            }
        }
    }
    let floor = &floor - &things.remove("W").unwrap_or_default();
    let agent_floor = &floor - &things.remove("AW").unwrap_or_default();
    for letter in plan.chars() {
        let mut moved = vec!["A".to_string()];
        let mut next = 0;
        while let Some(name) = moved.get(next).cloned() {
            let cells: BTreeSet<_> = things[&name].iter().map(|&at| step(at, letter)).collect();
            if !cells.is_subset(if name == "A" { &agent_floor } else { &floor }) {
                return false;
            }
            for (other, own) in &things {
                if other.starts_with('M') && !moved.contains(other) && !own.is_disjoint(&cells) {
                    moved.push(other.clone());
                }
            }
            things.insert(name, cells);
            next += 1;
        }
    }
    let mut goals = things.iter().filter(|(name, _)| name.starts_with('G'));
    goals.all(|(name, cells)| things[&name.replace('G', "M")] == *cells)
}
