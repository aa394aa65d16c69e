use std::fmt;

/// One of the four directions along a grid.
///
/// ```
/// use statewise::grid::Dir;
///
/// assert_eq!(Dir::North.left(), Dir::West);
/// assert_eq!(Dir::East.opposite().to_string(), "west");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir {
    /// Up.
    North,
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
}

impl Dir {
    /// Clockwise from north, the order of `dir as usize`.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Calls `visit` with each of [`ALL`](Self::ALL). Unlike a loop, this lets the compiler work
    /// out each direction's step in advance, if `visit` is marked `#[inline(always)]`.
    ///
    /// ```
    /// let mut arrows = String::new();
    /// statewise::grid::Dir::for_each(|dir| arrows.push(dir.arrow()));
    /// assert_eq!(arrows, "^>v<");
    /// ```
    #[inline(always)]
    pub fn for_each(mut visit: impl FnMut(Self)) {
        visit(Self::North);
        visit(Self::East);
        visit(Self::South);
        visit(Self::West);
    }

    /// This many quarter turns clockwise from north. A `match` compiles to nothing, where
    /// indexing [`ALL`](Self::ALL) is a load.
    #[inline]
    pub(super) const fn from_turns(turns: usize) -> Self {
        match turns % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        Self::from_turns(self as usize + 3)
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        Self::from_turns(self as usize + 1)
    }

    /// A half turn.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_turns(self as usize + 2)
    }

    /// The direction of one of `^>v<`, `URDL` or `NESW`, in either case.
    pub(super) const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            '^' | 'U' | 'N' => Some(Self::North),
            '>' | 'R' | 'E' => Some(Self::East),
            'V' | 'D' | 'S' => Some(Self::South),
            '<' | 'L' | 'W' => Some(Self::West),
            _ => None,
        }
    }

    /// `up`, `right`, `down` or `left`, for a board that is not a map.
    pub const fn on_screen(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// `^`, `>`, `v` or `<`.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}

/// One of the eight directions of a chess king.
///
/// ```
/// use statewise::grid::{Dir, Dir8};
///
/// assert_eq!(Dir8::from(Dir::North).right(), Dir8::NorthEast);
/// assert!(Dir8::NorthEast.is_diagonal());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir8 {
    /// Up.
    North,
    /// Up and to the right.
    NorthEast,
    /// To the right.
    East,
    /// Down and to the right.
    SouthEast,
    /// Down.
    South,
    /// Down and to the left.
    SouthWest,
    /// To the left.
    West,
    /// Up and to the left.
    NorthWest,
}

impl Dir8 {
    /// Clockwise from north, the order of `dir as usize`.
    pub const ALL: [Self; 8] = {
        use Dir8::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// As [`Dir::for_each`].
    #[inline(always)]
    pub fn for_each(mut visit: impl FnMut(Self)) {
        Dir::for_each(
            #[inline(always)]
            |dir| {
                visit(dir.into());
                visit(Self::from(dir).right());
            },
        );
    }

    /// An eighth of a turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 7) % 8]
    }

    /// An eighth of a turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 8]
    }

    /// A half turn.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Whether a step changes both the row and the column.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// What a step adds to the row and to the column.
    #[inline]
    pub(super) const fn offset(self) -> (i16, i16) {
        // By reference, or each call would first build the table on the stack.
        const OFFSETS: &[(i16, i16); 8] =
            &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
        OFFSETS[self as usize]
    }
}

impl From<Dir> for Dir8 {
    #[inline]
    fn from(dir: Dir) -> Self {
        match dir {
            Dir::North => Self::North,
            Dir::East => Self::East,
            Dir::South => Self::South,
            Dir::West => Self::West,
        }
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Dir8::from(*self).fmt(f)
    }
}

impl fmt::Display for Dir8 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 8] = [
            "north",
            "north-east",
            "east",
            "south-east",
            "south",
            "south-west",
            "west",
            "north-west",
        ];
        f.pad(NAMES[*self as usize])
    }
}
