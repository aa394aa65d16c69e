//! The hardest levels that `generate` finds from two empty templates, and how fast it tries them.

use statewise::levels::{GenerateRequest, Levels};
use statewise::prelude::*;
use statewise::problems::{maze::Maze, rush_hour::RushHour};
use statewise::workbench::Plugin;

const EMPTY_MAZE: &str = "S.....\n......\n......\n......\n......\n.....G";
const RED_CAR_ALONE: &str = "......\n......\nAA....\n......\n......\n......";

pub fn run() {
    with_five_seeds(&Plugin::of::<Maze>(), EMPTY_MAZE, 2_000_000);
    with_five_seeds(&Plugin::of::<RushHour>(), RED_CAR_ALONE, 100_000);
}

fn with_five_seeds(plugin: &Plugin, template: &str, tries: u64) {
    let input = Input::new("the template", template);
    let levels = Levels::read(plugin, &input).expect("a valid template");
    for seed in 0..5 {
        let mut request = GenerateRequest::default();
        (request.seed, request.max_tried) = (seed, Some(tries));
        let made = levels.generate(0, &request).expect("a valid request");
        let (name, cost) = (&plugin.manifest.name, made.levels[0].cheapest.cost);
        let rate = tries as f64 / made.time.as_secs_f64();
        println!("{name}, seed {seed}: cost {cost} in {tries} tries, {rate:.0} a second");
    }
}
