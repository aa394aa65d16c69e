//! Reading a file and solving what it holds.

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::Instance;

/// An input with options, each `name` or `name=value`, set apart by spaces.
pub fn input(name: &str, text: &str, options: &str) -> Input {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.fold(Input::new(name, text), |input, (name, value)| input.with_option(name, value))
}

/// Each instance's answer or error, set apart by ` | `; or the error of the whole input.
pub fn answers<P: Puzzle>(input: &Input) -> String {
    let answer = |instance: Instance<P>| match instance.build() {
        Ok(puzzle) => {
            let plan = Search::new(&puzzle).run(AStar).into_plan();
            plan.map_or("-1".into(), |plan| puzzle.answer(plan.end(), plan.cost()))
        }
        Err(error) => error.to_string(),
    };
    match P::read_each(input) {
        Ok(instances) => instances.into_iter().map(answer).join(" | "),
        Err(error) => error.to_string(),
    }
}
