//! What a player is trying to bring about, from the win conditions and the rules that say `win`.

use itertools::Itertools;

use super::super::compile::game::{Effect, Game, Rule};
use super::super::compile::planes::{Plane, Presence, Topic};
use super::super::read::objects::Layer;
use super::super::read::rules::Commands;
use super::super::read::win_conditions::{Quantifier, WinCondition};

/// The most rules that are measured for one purpose, which keeps a large game quick.
const MOST_RULES: usize = 4;

pub type Condition = WinCondition<Presence>;

pub struct Aim {
    pub condition: Condition,
    /// If the condition is `some A`: what each rule that makes an A needs.
    pub causes: Vec<Vec<Condition>>,
}

/// The win conditions are one way, and each rule that says `win` is another.
pub fn ways_to_win(game: &Game) -> Vec<Vec<Aim>> {
    let by_rule = needs(game, |rule| rule.commands.has(Commands::WIN));
    let ways = [game.win_conditions.clone()].into_iter().chain(by_rule);
    let aim = |condition| Aim { causes: causes(game, &condition), condition };
    ways.filter(|way| !way.is_empty()).map(|way| way.into_iter().map(aim).collect()).collect()
}

fn causes(game: &Game, Condition { quantifier, subject, on }: &Condition) -> Vec<Vec<Condition>> {
    let is_subject = |plane| subject.planes.iter().any(|&(_, each)| each == plane);
    let makes = |rule: &Rule| {
        rule.edits().any(|edit| match edit.effect {
            Effect::Put(object) => game.planes.of_object(object).iter().any(|&p| is_subject(p)),
            _ => false,
        })
    };
    if *quantifier == Quantifier::Some && subject == on { needs(game, makes) } else { Vec::new() }
}

/// For each of the chosen rules, roughly what must be true for it to match.
fn needs(game: &Game, is_chosen: impl Fn(&Rule) -> bool) -> Vec<Vec<Condition>> {
    let rules = game.rules().filter(|rule| is_chosen(rule));
    let ways = rules.map(|rule| meetings(game, rule)).filter(|pairs| !pairs.is_empty());
    let some_on = |(a, b)| {
        let presence = |plane| Presence { planes: vec![plane], needs_all: false };
        Condition { quantifier: Quantifier::Some, subject: presence(a), on: presence(b) }
    };
    ways.unique().take(MOST_RULES).map(|pairs| pairs.into_iter().map(some_on).collect()).collect()
}

/// The pairs of things that a rule wants in one bracket. A thing alone is paired with itself.
fn meetings(game: &Game, rule: &Rule) -> Vec<((Layer, Plane), (Layer, Plane))> {
    let mut pairs = Vec::new();
    for bracket in &rule.brackets {
        let tests = bracket.iter().flat_map(|segment| &segment.tests).filter(|test| test.is_wanted);
        let things = tests.filter_map(|test| match game.planes.topic(test.plane) {
            Topic::Object(layer) => Some((layer, test.plane)),
            Topic::Motion(_) => None,
        });
        match things.sorted().dedup().collect_vec()[..] {
            [thing] => pairs.push((thing, thing)),
            ref things => pairs.extend(things.iter().copied().tuple_windows::<(_, _)>()),
        }
    }
    pairs
}
