//! A position in words: what has moved since the level began.

use std::collections::BTreeMap;

use itertools::Itertools;
use statewise::prelude::*;

use super::Position;
use super::compile::game::NOTHING;
use super::run::level::Level;

/// The most cells that are listed for one object.
const MOST_CELLS: usize = 6;

pub fn of(level: &Level, position: &Position) -> String {
    // For each object, the cells that it has left and those that it has come to.
    let mut moves: BTreeMap<_, [Vec<Pos>; 2]> = BTreeMap::new();
    for change in position.changes(level) {
        let at = level.position(level.cell_and_layer(change.slot()).0);
        moves.entry(level.start[change.slot()]).or_default()[0].push(at);
        moves.entry(change.object()).or_default()[1].push(at);
    }
    moves.remove(&NOTHING);

    let legend = &level.game.legend;
    let players_first = moves.iter().sorted_by_key(|(id, _)| !legend.player.objects.contains(id));
    let parts = players_first.map(|(&id, [from, to])| {
        let name = &legend.object(id).name;
        match (from.is_empty(), to.is_empty()) {
            (true, _) => format!("{name} added at {}", list(to)),
            (_, true) => format!("{name} gone from {}", list(from)),
            _ => format!("{name} {} to {}", list(from), list(to)),
        }
    });
    let mut parts = parts.pad_using(1, |_| "the start".into()).collect_vec();
    parts.extend(position.is_past_a_checkpoint().then(|| "past a checkpoint".into()));
    parts.extend(position.is_won().then(|| "won".into()));
    parts.join("; ")
}

fn list(cells: &[Pos]) -> String {
    let listed = cells.iter().sorted().take(MOST_CELLS).join(" ");
    match cells.len().saturating_sub(MOST_CELLS) {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
