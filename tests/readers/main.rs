//! Every reader, on files as people and their tools write them.

mod boards;
mod every_reader;
mod graph;
mod maze;
mod rush_hour;
mod sections;
#[path = "../library/seeded.rs"]
mod seeded;
mod sokoban;
mod support;
mod tiles;
