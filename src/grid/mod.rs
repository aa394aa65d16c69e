//! What every grid puzzle needs, so that a problem holds only its rules.
//!
//! Row 0 is at the top and column 0 on the left, so north is up.
//!
//! ```
//! use statewise::prelude::*;
//!
//! let input = Input::new("maze.txt", "S.#\n#..");
//! let mut reader = Reader::strict(&input);
//! let maze = reader.grid(|symbol| "S.#".contains(symbol).then_some(symbol))?;
//! let start = reader.find_one(&maze, 'S', "start")?;
//! let open: Vec<_> = maze.neighbours(start).filter(|&(_, _, tile)| tile != '#').collect();
//! assert_eq!(open, [(Dir::East, Pos::new(0, 1), '.')]);
//! # Ok::<(), InputError>(())
//! ```

mod appearance;
mod cell_set;
mod cells;
mod dir;
mod keys;
mod look;
mod picture;
mod piece;
mod pos;
mod pose;
mod reader;
mod text;

pub use appearance::{Appearance, Sprite};
pub use cell_set::CellSet;
pub use cells::{Grid, MAX_SIDE};
pub use dir::{Dir, Dir8};
pub use keys::Keys;
pub use look::{Look, Role};
pub use picture::Picture;
pub use piece::Piece;
pub use pos::Pos;
pub use pose::Pose;
pub use reader::Reader;

pub(crate) use picture::Mark;
