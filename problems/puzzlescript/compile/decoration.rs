//! Tells the layers that affect play from those that only decorate the board, such as shadows.
//!
//! A layer affects play if it has a player or something that a win condition names, or if it is
//! tested by a rule that affects play. A rule does so if it has a command, or edits such a layer.

use super::super::read::legend::Legend;
use super::super::read::objects::Layer;
use super::super::read::rules::Commands;
use super::game::{Edit, Effect, Game, Group, Rule};

#[derive(Default)]
pub struct Decoration {
    /// By layer.
    affects_play: Vec<bool>,
    /// Whether some other layer changes, and certainly cannot affect play. None is certain in a
    /// game with `again`, which takes another turn if anything at all has changed.
    is_certain: bool,
}

impl Decoration {
    pub fn of(game: &Game) -> Self {
        let affects_play = vec![false; game.legend.layers];
        let mut found = Self { affects_play, is_certain: !game.commands.has(Commands::AGAIN) };
        let named = game.win_conditions.iter().flat_map(|each| [&each.subject, &each.on]);
        found.mark(named.chain([&game.player]).flat_map(|it| &it.planes).map(|&(layer, _)| layer));
        // A rigid thing that is blocked undoes all that its group did.
        let rigid = game.rules().flat_map(Rule::edits).filter(|it| it.effect == Effect::MakeRigid);
        found.mark(rigid.map(|edit| edit.layer));
        for group in [&game.early, &game.late].into_iter().flat_map(|it| that_count_for_loops(it)) {
            found.mark(edited_by(&group.rules, &game.legend));
        }
        loop {
            let before = found.affects_play.clone();
            game.groups().for_each(|group| found.spread_through(group, game));
            if found.affects_play == before {
                let mut edited = edited_by(game.rules(), &game.legend);
                found.is_certain &= edited.any(|layer| found.seems_to_be(layer));
                return found;
            }
        }
    }

    /// Whether some layer [is](Self::is) decoration.
    #[inline]
    pub fn exists(&self) -> bool {
        self.is_certain
    }

    /// Whether the layer seems to be decoration. That is enough to guide a search.
    #[inline]
    pub fn seems_to_be(&self, layer: Layer) -> bool {
        !self.affects_play[usize::from(layer)]
    }

    /// Whether two positions that differ only in this layer are the same state.
    #[inline]
    pub fn is(&self, layer: Layer) -> bool {
        self.is_certain && self.seems_to_be(layer)
    }

    /// Whether the rule seems to do nothing but draw.
    pub fn is_all_of(&self, rule: &Rule, legend: &Legend) -> bool {
        let has_a_command = DECISIVE.iter().any(|&command| rule.commands.has(command));
        !has_a_command && edited_by([rule], legend).all(|layer| self.seems_to_be(layer))
    }

    /// Whether the choice that a random group makes can affect play.
    pub fn depends_on_group(&self, group: &Group, legend: &Legend) -> bool {
        !self.is_certain || !group.rules.iter().all(|rule| self.is_all_of(rule, legend))
    }

    /// Whether the choice that a random edit makes can affect play.
    pub fn depends_on_edit(&self, edit: &Edit, legend: &Legend) -> bool {
        !edit.layers(legend).all(|layer| self.is(layer))
    }

    fn spread_through(&mut self, group: &Group, game: &Game) {
        let (rules, legend) = (&group.rules, &game.legend);
        // Each match of a random group makes the others less likely.
        let is_one_choice = group.is_random && !rules.iter().all(|it| self.is_all_of(it, legend));
        for rule in rules {
            if is_one_choice || !self.is_all_of(rule, legend) {
                self.mark(rule.tests().map(|test| game.planes.topic(test.plane).layer()));
            }
        }
        // Any change makes the group go round again, and so choose again.
        let mut choices = rules.iter().flat_map(Rule::edits).filter(|edit| edit.is_random());
        if choices.any(|edit| !edit.layers(legend).all(|layer| self.seems_to_be(layer))) {
            self.mark(edited_by(rules, legend));
        }
    }

    fn mark(&mut self, layers: impl Iterator<Item = Layer>) {
        layers.for_each(|layer| self.affects_play[usize::from(layer)] = true);
    }
}

/// A `message` changes when a level is won.
const DECISIVE: [Commands; 5] =
    [Commands::WIN, Commands::CANCEL, Commands::RESTART, Commands::CHECKPOINT, Commands::MESSAGE];

fn edited_by<'a>(
    rules: impl IntoIterator<Item = &'a Rule>,
    legend: &'a Legend,
) -> impl Iterator<Item = Layer> {
    rules.into_iter().flat_map(Rule::edits).flat_map(|edit| edit.layers(legend))
}

/// The groups whose changes use up the rounds that all the loops of a phase share. Once those are
/// gone, the rest of the phase is left out.
fn that_count_for_loops(phase: &[Group]) -> &[Group] {
    let ends = phase.iter().enumerate().filter_map(|(last, group)| Some((group.loops_to?, last)));
    match ends.collect::<Vec<_>>()[..] {
        [] => &[],
        [(first, last)] => &phase[first..=last],
        [.., (_, last)] => &phase[..=last],
    }
}
