//! How long each run is, and which cost it aims at.

use std::ops::RangeInclusive;

use super::GenerateRequest;

/// The tries in each run of a round. The first rounds are short, so that a slow puzzle soon has
/// levels to show.
const LENGTHS: [u64; 4] = [500, 2000, 5000, 20_000];
const SHORTEST: u64 = 50;

pub(super) struct RunPlan {
    pub(super) number: u64,
    pub(super) tries: u64,
    pub(super) target: Option<f64>,
}

pub(super) struct Schedule {
    runs_so_far: u64,
    tries_left: u64,
    /// A round has a run for each level that is wanted.
    runs_in_a_round: u64,
    longest: u64,
    targets: Vec<f64>,
}

impl Schedule {
    pub(super) fn new(request: &GenerateRequest) -> Self {
        let tries_left = request.max_tried.unwrap_or(u64::MAX);
        let runs_in_a_round = request.count.max(2) as u64;
        let targets = request.cost.iter().flat_map(|range| spread(range, request.count)).collect();
        let longest = (tries_left / runs_in_a_round).max(SHORTEST);
        Self { runs_so_far: 0, tries_left, runs_in_a_round, longest, targets }
    }
}

impl Iterator for Schedule {
    type Item = RunPlan;

    fn next(&mut self) -> Option<RunPlan> {
        let number = self.runs_so_far;
        let round = (number / self.runs_in_a_round) as usize;
        let tries = LENGTHS[round % LENGTHS.len()].min(self.longest).min(self.tries_left);
        (self.runs_so_far, self.tries_left) = (number + 1, self.tries_left - tries);
        let target = self.targets.get(number as usize % self.targets.len().max(1)).copied();
        (tries > 0).then_some(RunPlan { number, tries, target })
    }
}

/// So many costs, evenly spaced from the greatest down to the least.
pub(super) fn spread(range: &RangeInclusive<f64>, count: usize) -> impl Iterator<Item = f64> {
    let gap = (range.end() - range.start()) / (count.max(2) - 1) as f64;
    (0..count).map(move |index| range.end() - gap * index as f64)
}
