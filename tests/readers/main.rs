//! Every reader, on files as people and their tools write them.

mod boards;
mod doubts;
mod every_reader;
mod graph;
mod graph_dot;
mod graph_formats;
mod maze;
mod rush_hour;
mod sections;
#[path = "../library/seeded.rs"]
mod seeded;
mod sokoban;
mod support;
mod tiles;
