//! The rules that only draw, which a review leaves out.
//!
//! Besides those that edit decoration, they are those that swap an object for one that play cannot
//! tell from it: a wall for a wall with an edge, or a player for one who faces left.

use hashbrown::HashSet;
use itertools::Itertools;

use super::super::read::objects::{Layer, ObjectId};
use super::super::read::rules::Commands;
use super::game::{Edit, Effect, Game, NOTHING, Rule, Segment};
use super::planes::{Plane, Topic};

/// The lines of all the other rules.
pub fn lines_that_affect_play(game: &Game) -> HashSet<usize> {
    let named = game.win_conditions.iter().flat_map(|each| [&each.subject, &each.on]);
    let mut play = Play { game, planes: HashSet::new(), layers: HashSet::new() };
    play.add(named.chain([&game.player]).flat_map(|it| &it.planes).map(|&(_, plane)| plane));
    let (mut undecided, mut lines) = (game.rules().collect_vec(), HashSet::new());
    loop {
        let (drawing, others): (Vec<_>, Vec<_>) =
            undecided.into_iter().partition(|rule| play.is_unchanged_by(rule));
        if others.is_empty() {
            return lines;
        }
        play.add(others.iter().flat_map(|rule| rule.tests()).map(|test| test.plane));
        lines.extend(others.iter().map(|rule| rule.line));
        undecided = drawing;
    }
}

/// What play is known to depend on.
struct Play<'g> {
    game: &'g Game,
    planes: HashSet<Plane>,
    layers: HashSet<Layer>,
}

impl Play<'_> {
    fn add(&mut self, planes: impl Iterator<Item = Plane>) {
        for plane in planes {
            self.planes.insert(plane);
            self.layers.insert(self.game.planes.topic(plane).layer());
        }
    }

    fn is_unchanged_by(&self, rule: &Rule) -> bool {
        let decisive = [Commands::WIN, Commands::CANCEL, Commands::RESTART, Commands::CHECKPOINT];
        let only_takes_a_turn = rule.commands.has(Commands::AGAIN) && rule.edits().next().is_none();
        let is_harmless = |segment: &Segment| {
            segment.edits.iter().all(|edit| {
                let mut layers = edit.layers(&self.game.legend);
                layers.all(|layer| !self.layers.contains(&layer)) || self.swaps_alike(edit, segment)
            })
        };
        !only_takes_a_turn
            && !decisive.iter().any(|&command| rule.commands.has(command))
            && rule.brackets.iter().flatten().all(is_harmless)
    }

    fn swaps_alike(&self, edit: &Edit, segment: &Segment) -> bool {
        let (Effect::Put(new @ ..NOTHING), table) = (&edit.effect, &self.game.planes) else {
            return false;
        };
        let in_play =
            |object| table.of_object(object).iter().filter(|it| self.planes.contains(*it));
        let mut here = segment.tests.iter().filter(|it| it.offset == edit.offset && it.is_wanted);
        here.any(|test| {
            let objects = 0..self.game.legend.objects.len() as ObjectId;
            let mut old = objects.filter(|&object| table.of_object(object).contains(&test.plane));
            table.topic(test.plane) == Topic::Object(edit.layer)
                && old.all(|old| in_play(old).eq(in_play(*new)))
        })
    }
}
