//! The bundled problems. Each is one folder, and uses only what any other crate could.

pub mod graph;
pub mod maze;
pub mod puzzlescript;
pub mod rush_hour;
pub mod sliding_tiles;
pub mod sokoban;
pub mod two_cell_robot;
pub mod vacuum;
