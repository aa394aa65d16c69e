//! How many tries `generate` needs for a hard level from an empty template, and how fast it tries.

use std::ops::ControlFlow::{Break, Continue};

use statewise::levels::{GenerateRequest, Levels, Tally};
use statewise::prelude::*;
use statewise::problems::{maze::Maze, rush_hour::RushHour};
use statewise::workbench::Plugin;

const EMPTY_MAZE: &str = "S.....\n......\n......\n......\n......\n.....G";
const RED_CAR_ALONE: &str = "......\n......\nAA....\n......\n......\n......";

pub fn run() {
    with_five_seeds(&Plugin::of::<Maze>(), EMPTY_MAZE, 23.0, 2_000_000);
    with_five_seeds(&Plugin::of::<RushHour>(), RED_CAR_ALONE, 35.0, 100_000);
}

/// Each seed is stopped as soon as it has reached the `mark`.
fn with_five_seeds(plugin: &Plugin, template: &str, mark: f64, most_tries: u64) {
    let input = Input::new("the template", template);
    let levels = Levels::read(plugin, &input).expect("a valid template");
    let until_the_mark =
        &mut |tally: &Tally| if tally.greatest_cost < mark { Continue(()) } else { Break(()) };
    for seed in 0..5 {
        let mut request = GenerateRequest::default();
        (request.seed, request.max_tried) = (seed, Some(most_tries));
        let made = levels.generate_watched(0, &request, until_the_mark).expect("a valid request");
        let (name, cost) = (&plugin.manifest.name, made.levels[0].cheapest.cost);
        let (tried, seconds) = (made.tally.tried, made.time.as_secs_f64());
        println!(
            "{name}, seed {seed}: cost {cost} after {tried} tries, {:.0} a second",
            tried as f64 / seconds
        );
    }
}
