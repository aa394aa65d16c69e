//! A step of the simulation must not cost more in a larger room.

use statewise::prelude::*;
use statewise::problems::vacuum::Vacuum;

use crate::measure::race;

pub fn run() {
    for side in [200, 2000] {
        let rows = format!("{}\n", "0".repeat(side)).repeat(side);
        let text = format!("{side} {side}\n{0} {0} 0\n{rows}", side / 2);
        let vacuum = Vacuum::read(&Input::new("empty room", text)).expect("a valid room");
        let steps = || Simulation::new(&vacuum).count();
        let [time] = race(7, [&steps]);
        println!(
            "{side}×{side}, {} steps: {} ns a step",
            steps(),
            time.times(1e6 / steps() as f64)
        );
    }
}
