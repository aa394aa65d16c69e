//! A game that is ready to run.

use hashbrown::HashSet;

use super::super::read::legend::Legend;
use super::super::read::objects::{Layer, ObjectId};
use super::super::read::prelude::Prelude;
use super::super::read::rules::{Commands, Motion};
use super::super::read::win_conditions::WinCondition;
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
    /// Every command that some rule has.
    pub commands: Commands,
    /// The players, and the objects that some rule names in order to move, remove or replace them.
    pub changeable: HashSet<ObjectId>,
}

impl Game {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.early.iter().chain(&self.late).flat_map(|group| &group.rules)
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
pub struct Rule {
    pub line: usize,
    pub is_horizontal: bool,
    /// Whether the segments of a bracket follow each other upwards or leftwards.
    pub is_backward: bool,
    /// If any of these planes is empty, the rule cannot match.
    pub needs: Vec<Plane>,
    /// Whether applying one match can spoil another.
    pub can_spoil: bool,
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
