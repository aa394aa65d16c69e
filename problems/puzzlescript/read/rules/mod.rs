//! The `RULES` section, as it is written.

mod brackets;
mod line;

use std::ops::RangeInclusive;

use statewise::prelude::*;

use super::legend::{Legend, PropertyId};
use super::objects::ObjectId;
use super::{Mistakes, Place, SourceLine};

#[derive(Default)]
pub struct Rules<'a> {
    pub list: Vec<Rule<'a>>,
    /// The lines from each `startloop` to its `endloop`.
    pub loops: Vec<RangeInclusive<usize>>,
}

pub struct Rule<'a> {
    pub place: Place<'a>,
    /// The line of the rule that begins its group. `+` adds a rule to the group above it.
    pub group: usize,
    pub prefix: Prefix,
    /// For each bracket, the number of cells in each of the segments that ellipses part.
    pub shape: Vec<Vec<usize>>,
    /// The cells of all the brackets, in order.
    pub cells: Vec<Cell>,
    /// Whether there are brackets after the arrow.
    pub replaces: bool,
    pub commands: Commands,
}

/// The words before the first bracket.
#[derive(Default)]
pub struct Prefix {
    pub directions: Vec<Dir>,
    pub is_late: bool,
    pub is_rigid: bool,
    pub is_random: bool,
}

/// One cell, on both sides of the arrow.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cell {
    pub before: Vec<Term>,
    pub after: Vec<Term>,
}

/// Such as `> Player`, or `no Wall`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Term {
    pub qualifier: Qualifier,
    pub subject: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Object(ObjectId),
    Property(PropertyId),
}

impl Subject {
    /// The objects that it can stand for.
    pub fn objects<'a>(&'a self, legend: &'a Legend) -> &'a [ObjectId] {
        match self {
            Self::Object(object) => std::slice::from_ref(object),
            Self::Property(property) => &legend.properties[*property].members,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Qualifier {
    Plain,
    No,
    Random,
    RandomDirection,
    Exactly(Motion),
    /// An arrow, as the way that it points in a rule that runs east.
    Relative(Dir),
    OneOf(Motions),
}

/// What an object is about to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Motion {
    Stationary,
    Action,
    Towards(Dir),
}

/// A word that stands for several motions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Motions {
    Moving,
    Orthogonal,
    Horizontal,
    Vertical,
    Parallel,
    Perpendicular,
}

/// A set of the commands that change what happens. Sounds do not.
#[derive(Clone, Copy, Default)]
pub struct Commands(u8);

impl Commands {
    pub const AGAIN: Self = Self(1);
    pub const CANCEL: Self = Self(2);
    pub const CHECKPOINT: Self = Self(4);
    pub const RESTART: Self = Self(8);
    pub const WIN: Self = Self(16);
    pub const MESSAGE: Self = Self(32);

    pub fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }

    /// Adds those of a rule that has matched. The first rule with `cancel`, or else the first with
    /// `restart`, takes the place of all other rules.
    pub fn queue(&mut self, rule: Self) {
        let rank = |commands: Self| (commands.has(Self::CANCEL), commands.has(Self::RESTART));
        match rank(*self) {
            (false, false) if rank(rule) == (false, false) => self.add(rule),
            (false, false) => *self = rule,
            (false, true) if rule.has(Self::CANCEL) => *self = rule,
            _ => {}
        }
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, command: Self) -> bool {
        self.0 & command.0 != 0
    }
}

pub fn read<'a>(lines: &[SourceLine<'a>], legend: &Legend, mistakes: &mut Mistakes) -> Rules<'a> {
    let (mut rules, mut open_loop, mut objects_named) = (Rules::default(), None::<Place>, 0);
    for line @ SourceLine { place, text } in lines {
        match (text.as_str(), open_loop) {
            _ if mistakes.is_full() => break,
            ("", _) => {}
            ("startloop", None) => open_loop = Some(*place),
            ("startloop", Some(_)) => {
                mistakes.keep::<()>(Err(
                    place.error("loops cannot nest; put `endloop` above this line")
                ));
            }
            ("endloop", Some(start)) => {
                rules.loops.push(start.number()..=place.number());
                open_loop = None;
            }
            ("endloop", None) => place.warn("this ends no loop; remove it, or add `startloop`"),
            _ => {
                let group_above = rules.list.last().map(|rule| rule.group);
                let rule = line::read(line, group_above, &mut objects_named, legend);
                rules.list.extend(mistakes.keep(rule).flatten());
            }
        }
    }
    if let Some(place) = open_loop {
        place.warn("this loop has no end, so it is ignored; add `endloop`");
    }
    rules
}
