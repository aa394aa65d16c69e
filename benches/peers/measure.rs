//! Timing contenders in alternation, so that a slow spell of the machine hits them all.

use std::fmt::{self, Debug};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use arrayvec::ArrayVec;
use statewise::prelude::*;

/// One figure for each round.
#[derive(Clone, Default)]
pub struct Rounds(pub Vec<f64>);

impl Rounds {
    pub fn over(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a / b).collect())
    }

    pub fn times(&self, factor: f64) -> Self {
        Self(self.0.iter().map(|figure| figure * factor).collect())
    }

    pub fn median(&self) -> f64 {
        self.sorted()[self.0.len() / 2]
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sorted = self.sorted();
        write!(f, "{:.2} ({:.2} to {:.2})", self.median(), sorted[0], sorted[sorted.len() - 1])
    }
}

/// The milliseconds that each contender takes. They must all give the same answer.
pub fn race<T: PartialEq + Debug, const N: usize>(
    rounds: usize,
    contenders: [&dyn Fn() -> T; N],
) -> [Rounds; N] {
    let mut times = std::array::from_fn(|_| Rounds::default());
    for _ in 0..rounds {
        let mut answers = Vec::new();
        for (contender, times) in contenders.iter().zip(&mut times) {
            let began = Instant::now();
            answers.push(black_box(contender()));
            times.0.push(began.elapsed().as_secs_f64() * 1e3);
        }
        answers.dedup();
        assert_eq!(answers.len(), 1, "the contenders disagree: {answers:?}");
    }
    times
}

pub fn print_speedup(work: &str, ours: &Rounds, peer: &str, theirs: &Rounds) {
    let (speedup, ours, theirs) = (theirs.over(ours), ours.median(), theirs.median());
    println!("{work}: {speedup} times as fast as {peer}; {ours:.2} ms against {theirs:.2} ms");
}

/// A problem's own successor function in the form that is best for `pathfinding`: no allocation.
#[inline(always)]
pub fn successors<P: SearchProblem, T, const MOST: usize>(
    problem: &P,
    state: &P::State,
    pack: impl Fn(P::Action, P::State) -> T,
) -> ArrayVec<T, MOST> {
    let mut list = ArrayVec::new();
    problem.successors(state, |action, next| list.push(pack(action, next)));
    list
}

/// A file of the published data, or a message that it is absent.
pub fn data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        println!("skipped: ../shared/data/{name} is absent");
    }
    path.exists().then_some(path)
}
