//! Tells the layers that affect play from those that only decorate the board, such as shadows.

use super::super::compile::game::{Game, Rule};
use super::super::read::rules::Commands;

/// By layer. One matters if it has a player or something that a win condition names, or if it is
/// tested by a rule that changes a layer that matters, or that wins or forbids a move.
pub fn that_matter(game: &Game) -> Vec<bool> {
    let mut matters = vec![false; game.legend.layers];
    let named = game.win_conditions.iter().flat_map(|each| [&each.subject, &each.on]);
    for &(layer, _) in named.chain([&game.player]).flat_map(|presence| &presence.planes) {
        matters[usize::from(layer)] = true;
    }
    let mut undecided: Vec<&Rule> = game.rules().collect();
    loop {
        let before = undecided.len();
        undecided.retain(|rule| {
            let has_an_effect =
                decides_the_turn(rule) || rule.edits().any(|edit| matters[usize::from(edit.layer)]);
            for test in rule.tests().filter(|_| has_an_effect) {
                matters[usize::from(game.planes.topic(test.plane).layer())] = true;
            }
            !has_an_effect
        });
        if undecided.len() == before {
            return matters;
        }
    }
}

fn decides_the_turn(rule: &Rule) -> bool {
    [Commands::WIN, Commands::CANCEL, Commands::RESTART].iter().any(|&each| rule.commands.has(each))
}
