//! Reviewing and generating levels, against brute force.

mod files;
mod generating;
mod reviewing;
mod writing;

use itertools::Itertools;
use statewise::levels::{Levels, Review, ReviewRequest};
use statewise::prelude::*;
use statewise::puzzle::SharedPuzzle;
use statewise::workbench::Plugin;

fn reviews<P: SharedPuzzle>(text: &str, request: &ReviewRequest) -> Vec<Review> {
    let (plugin, input) = (Plugin::of::<P>(), Input::new("levels", text));
    let levels = Levels::read(&plugin, &input).unwrap();
    (0..levels.count()).map(|index| levels.review(index, request).unwrap()).collect()
}

fn review<P: SharedPuzzle>(text: &str) -> Review {
    reviews::<P>(text, &ReviewRequest::default()).remove(0)
}

/// The fewest moves, if the text can be read and solved.
fn fewest_moves<P: Puzzle>(text: &str) -> Option<usize> {
    let puzzle = P::read(&Input::new("level", text)).ok()?;
    Search::new(&puzzle).run(Bfs).plan().map(Plan::len)
}

/// These `symbols` in a random order, on rows of this `width`.
fn shuffled(symbols: &str, width: usize, seed: u64) -> Vec<String> {
    let mut cells = symbols.chars().collect_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    cells.chunks(width).map(String::from_iter).collect()
}
