//! A game that is ready to run.

use hashbrown::HashSet;

use super::super::read::legend::Legend;
use super::super::read::objects::{Layer, ObjectId};
use super::super::read::prelude::Prelude;
use super::super::read::rules::{Commands, Motion};
use super::super::read::win_conditions::WinCondition;
use super::decoration::Decoration;
use super::planes::{Plane, PlaneTable, Presence};

/// What a layer of a cell holds when it holds no object.
pub const NOTHING: ObjectId = 2047;

pub struct Game {
    pub prelude: Prelude,
    pub legend: Legend,
    pub planes: PlaneTable,
    pub player: Presence,
    /// The rules that run before things move.
    pub early: Vec<Group>,
    /// The rules that run after.
    pub late: Vec<Group>,
    pub win_conditions: Vec<WinCondition<Presence>>,
    /// The same, as a clause of a sentence.
    pub goal_in_words: String,
    /// Every command that some rule has.
    pub commands: Commands,
    /// The players, and the objects that some rule names in order to move, remove or replace them.
    pub changeable: HashSet<ObjectId>,
    pub decoration: Decoration,
    /// The line and the text of each rule that shows a message.
    pub messages: Vec<(usize, String)>,
}

impl Game {
    pub fn has_a_goal(&self) -> bool {
        !self.win_conditions.is_empty() || self.commands.has(Commands::WIN)
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.early.iter().chain(&self.late)
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.groups().flat_map(|group| &group.rules)
    }

    /// Whether some rule could make a random choice that affects play.
    pub fn has_chance(&self) -> bool {
        let Self { decoration, legend, .. } = self;
        let mut choices = self.rules().flat_map(Rule::edits).filter(|edit| edit.is_random());
        choices.any(|edit| decoration.depends_on_edit(edit, legend))
            || self.groups().any(|it| it.is_random && decoration.depends_on_group(it, legend))
    }
}

/// Rules that are applied in turn, until none changes anything.
pub struct Group {
    pub rules: Vec<Rule>,
    /// Whether just one match of one rule is applied instead.
    pub is_random: bool,
    /// If any of these planes is empty, no rule of the group can match.
    pub needs: Vec<Plane>,
    /// Whether it is certain that a second round of its rules would change nothing.
    pub needs_one_round: bool,
    /// If this is the last group of a loop, the index of the first.
    pub loops_to: Option<usize>,
}

/// A rule with one direction, and nothing left to choose.
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Rule {
    pub line: usize,
    pub is_horizontal: bool,
    /// Whether the segments of a bracket follow each other upwards or leftwards.
    pub is_backward: bool,
    /// If any of these planes is empty, the rule cannot match.
    pub needs: Vec<Plane>,
    /// Whether applying one match can spoil another.
    pub can_spoil: bool,
    /// Whether its first bracket only asks that something is there. One match of that does all that
    /// any number would.
    pub begins_with_a_condition: bool,
    pub brackets: Vec<Vec<Segment>>,
    pub commands: Commands,
}

impl Rule {
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.brackets.iter().flatten().flat_map(|segment| &segment.tests)
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.brackets.iter().flatten().flat_map(|segment| &segment.edits)
    }
}

/// Neighbouring cells of a bracket, with no ellipsis between them.
pub struct Segment {
    pub length: usize,
    pub tests: Vec<Test>,
    pub edits: Vec<Edit>,
}

/// That a cell is in a plane, or that it is not.
pub struct Test {
    /// The cell, counted from the segment's top or left end.
    pub offset: usize,
    pub plane: Plane,
    pub is_wanted: bool,
}

/// A change to one layer of one cell.
pub struct Edit {
    /// As for a [`Test`].
    pub offset: usize,
    pub layer: Layer,
    pub effect: Effect,
}

impl Edit {
    pub fn is_random(&self) -> bool {
        matches!(self.effect, Effect::PutAtRandom(_) | Effect::MoveAtRandom)
    }

    /// The layers that it may change.
    pub fn layers(&self, legend: &Legend) -> impl Iterator<Item = Layer> {
        let objects =
            if let Effect::PutAtRandom(objects) = &self.effect { &**objects } else { &[] };
        let own = objects.is_empty().then_some(self.layer);
        objects.iter().map(|&object| legend.layer(object)).chain(own)
    }
}

#[derive(PartialEq)]
pub enum Effect {
    /// Replaces whatever the layer holds, perhaps with [`NOTHING`].
    Put(ObjectId),
    /// Empties the layer if it holds an object of this plane.
    Remove(Plane),
    /// Puts one of these objects on that object's own layer, at rest.
    PutAtRandom(Box<[ObjectId]>),
    SetMotion(Motion),
    /// Brings the layer to rest if this is its motion.
    Stop(Motion),
    MoveAtRandom,
    /// If the layer then cannot move, the turn is taken again without the rule's group.
    MakeRigid,
}
