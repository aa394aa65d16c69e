use std::fmt;

use super::{Appearance, Sprite};

/// How something on a board is drawn: a role, which sets its colour and shape in every view, a
/// label, and a name for the legend.
///
/// ```
/// use statewise::grid::{Look, Role};
///
/// let key = Look::new(Role::Item, 'a', "key");
/// assert_eq!(key.to_string(), "a");
/// assert_eq!(Look::numbered(Role::Block, 15, "tile").to_string(), "15");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Look {
    pub(crate) role: Role,
    label: Label,
    name: &'static str,
    /// An index into the picture's table of appearances.
    appearance: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Label {
    Symbol(char),
    Number(u32),
}

/// The part that something plays in a puzzle. [`Look`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Plain ground.
    Floor,
    /// Ground that cannot be entered.
    Wall,
    /// Ground that is special: mud, water, a door.
    Terrain,
    /// Where something has to get to.
    Goal,
    /// Something finished with: a cleaned cell, a box on its goal.
    Done,
    /// Something small, to be picked up.
    Item,
    /// Something solid that moves: a box, a tile, a car.
    Block,
    /// Whoever makes the moves. Views draw its route, and shade where it has been.
    Agent,
}

impl Look {
    /// Plain ground.
    pub const FLOOR: Self = Self::new(Role::Floor, '.', "floor");
    /// A wall.
    pub const WALL: Self = Self::new(Role::Wall, '#', "wall");
    /// A goal.
    pub const GOAL: Self = Self::new(Role::Goal, 'G', "goal");
    /// Where the agent has been.
    pub(crate) const ROUTE: Self = Self::new(Role::Agent, '•', "route");

    /// A look labelled with a symbol.
    pub const fn new(role: Role, symbol: char, name: &'static str) -> Self {
        Self { role, label: Label::Symbol(symbol), name, appearance: None }
    }

    /// A look labelled with a number.
    pub const fn numbered(role: Role, number: u32, name: &'static str) -> Self {
        Self { role, label: Label::Number(number), name, appearance: None }
    }

    /// This look, with the name and the sprite at `index` in the table that is given to
    /// [`Picture::with_appearances`](super::Picture::with_appearances). If the table has no such
    /// entry, the look keeps its own name and shape. [`Appearance`] has an example.
    pub const fn with_appearance(self, index: usize) -> Self {
        Self { appearance: Some(index), ..self }
    }

    /// [`WALL`](Self::WALL) or [`FLOOR`](Self::FLOOR), for a grid that says where the walls are.
    pub const fn wall_if(is_wall: bool) -> Self {
        if is_wall { Self::WALL } else { Self::FLOOR }
    }
}

#[cfg_attr(not(feature = "view"), allow(dead_code))]
impl Look {
    pub(crate) fn name(self, table: &[Appearance]) -> &str {
        self.appearance.and_then(|index| table.get(index)).map_or(self.name, |entry| &entry.name)
    }

    pub(crate) fn sprite(self, table: &[Appearance]) -> Option<&Sprite> {
        table.get(self.appearance?)?.sprite.as_ref()
    }
}

/// The label.
impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.label {
            Label::Symbol(symbol) => symbol.fmt(f),
            Label::Number(number) => number.fmt(f),
        }
    }
}
