//! Questions about a puzzle's levels: [review](Levels::review) them, [generate](Levels::generate)
//! new ones, and verify their saved solutions.
//!
//! A level is text, and the puzzle's own reader says whether it is valid. So a puzzle whose input is
//! a board of symbols needs no more code.
//!
//! ```
//! use statewise::levels::{GenerateRequest, Levels, ReviewRequest};
//! use statewise::{prelude::*, problems::maze::Maze, workbench::Plugin};
//!
//! let (plugin, input) = (Plugin::of::<Maze>(), Input::new("yard", "S...\n....\n..G#"));
//! let levels = Levels::read(&plugin, &input)?;
//!
//! let review = levels.review(0, &ReviewRequest::default())?;
//! assert_eq!(review.solutions?.count, Some(6_u8.into()));
//! assert_eq!(review.pieces?.useless[0].cells, [Pos::new(2, 3)]);
//!
//! let mut request = GenerateRequest::default();
//! request.max_tried = Some(2000);
//! let hardest = &levels.generate(0, &request)?.levels[0];
//! assert_eq!(hardest.cheapest.cost.to_string(), "8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some of what is found is only for drawing.
#![cfg_attr(not(feature = "view"), allow(dead_code))]

mod collection;
mod error;
mod events;
mod file_name;
mod finding;
mod frozen;
mod generate;
mod outer_wall;
mod pieces;
mod review;
mod solutions;
mod solving;
mod time_shares;
mod twist;
#[cfg(feature = "view")]
mod verify;
mod writing;

pub use collection::Levels;
pub use error::{LevelError, Undecided};
pub use frozen::Frozen;
pub use generate::{Candidate, GenerateRequest, Generation, Score, Tally};
pub use pieces::{LevelPiece, Pieces};
pub use review::{Review, ReviewRequest, RuleTrial, SpaceSize};
pub use solutions::{Parting, Solutions};
pub use solving::Cheapest;
#[cfg(feature = "view")]
pub use verify::{Breakdown, Moves, Verdict, Verification, Verifier};
