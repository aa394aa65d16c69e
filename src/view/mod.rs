//! Pictures of plans, searches and state spaces, from a [workbench](crate::workbench): as text,
//! SVG and DOT, and as a web page. Each is a `String`; none needs a terminal or a file.
//!
//! ```
//! # use statewise::{prelude::*, problems::maze::Maze, workbench::*};
//! # let maze = Maze::read(&Input::new("hall", "S..\n.#G"))?;
//! let bench = Workbench::new(maze);
//! let solution = bench.solve(&Request::default())?;
//! assert!(statewise::view::route_svg(&bench, &solution).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod advice;
pub(crate) mod board_svg;
mod comparison;
mod diagram;
pub(crate) mod dot;
mod game;
mod generation;
mod graph_svg;
mod page;
mod palette;
mod recording;
pub mod records;
mod replays;
mod review;
mod route;
mod rules;
mod scene;
mod strip_svg;
mod suggestion;
pub(crate) mod terminal;
pub(crate) mod text;
mod trace;
pub(crate) mod verdict;
mod verification;

pub use advice::advice;
pub use comparison::{comparison_row, left_out};
pub use game::{Game, GameError};
pub use generation::{generation_progress, generation_summary};
pub use graph_svg::graph_svg;
pub use page::Page;
pub use replays::Replays;
pub use review::{review_details, review_row};
pub use route::{route_svg, route_text, sentence};
pub use rules::rule_table;
pub use trace::trace;
pub use verification::verification;

pub(crate) use graph_svg::large_graph_svg;
pub(crate) use route::captioned_route_svg;
pub(crate) use scene::VisitedCells;
