//! Holding one model against a reference, which knows the puzzle's statement as `check` cannot.

use std::collections::HashSet;
use std::fmt;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::{Crash, Request, SimulateRequest, Workbench};
use crate::input::Input;
use crate::puzzle::SharedPuzzle;
use crate::search::{Limits, Outcome};
use crate::simulation::End;

/// A model with this many times the reference's states is right, but wasteful.
const WASTEFUL: f64 = 1.5;

/// What a model makes of one input. [`mark`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its answer, or why it has none.
    pub answer: String,
    /// How many states it needed.
    pub states: usize,
}

impl Attempt {
    const STOPPED: &str = "nothing, because a limit was reached";

    /// The attempt of a search that reached a limit. It is neither right nor wrong.
    pub fn stopped(states: usize) -> Self {
        Self { answer: Self::STOPPED.into(), states }
    }

    /// Whether its search reached a limit.
    pub fn is_stopped(&self) -> bool {
        self.answer == Self::STOPPED
    }

    fn contradicts(&self, other: &Self) -> bool {
        self.answer != other.answer && !self.is_stopped() && !other.is_stopped()
    }

    /// Solves `text` as a `P`, and counts its states; `None` if it cannot be read.
    pub fn by<P: SharedPuzzle>(text: &str) -> Option<Self> {
        let puzzle = P::read(&Input::new("the board", text)).ok()?;
        let attempt = Workbench::new(puzzle).attempt(&Limits::new().max_states(100_000));
        Some(attempt.unwrap_or_else(|crash| Self { answer: crash.fault.to_string(), states: 0 }))
    }
}

impl Workbench {
    /// Solves the puzzle, or walks it if it is a simulation, and counts its states. The limit on
    /// states also bounds that count, and the walk. [`mark`] compares attempts.
    pub fn attempt(&self, limits: &Limits) -> Result<Attempt, Crash> {
        let (most, mut states) = (limits.states.unwrap_or(usize::MAX), 0);
        let answer = if self.manifest.is_simulation {
            let request = SimulateRequest { max_steps: Some(most as u64), ..Default::default() };
            let walk = self.simulate(&request, limits, &mut |_, _, _| {})?;
            walk.crash.clone().map_or(Ok(()), Err)?;
            let has_ended = walk.end.as_ref().is_ok_and(|end| *end != End::StepLimit);
            walk.answer.clone().or(has_ended.then(|| format!("nothing ({})", walk.reason())))
        } else {
            let solution = self.solve(&Request { limits: limits.clone(), ..Request::default() })?;
            solution.crash.clone().map_or(Ok(()), Err)?;
            let has_no_plan = solution.report.outcome == Outcome::Unsolvable;
            solution
                .report
                .plan()
                .map(|plan| self.problem.answer(plan))
                .or(has_no_plan.then(|| "no plan".into()))
        };
        self.each_reachable(&mut |_, _| {
            states += 1;
            if states < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(answer.map_or(Attempt::stopped(states), |answer| Attempt { answer, states }))
    }
}

/// How a model did beside a reference. It prints as a sentence. [`mark`] has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Marking {
    /// It agreed wherever the reference has an answer.
    #[non_exhaustive]
    Right {
        /// On how many inputs it agreed.
        agreed: usize,
        /// On how many others the reference reached a limit.
        undecided: usize,
    },
    /// It agreed, but with this many times the states.
    Wasteful(f64),
    /// It differs on this input, from which no row, column or symbol can be taken away.
    #[non_exhaustive]
    Wrong {
        /// The input.
        board: String,
        /// The model's answer.
        given: String,
        /// The reference's.
        expected: String,
    },
    /// The reference could read none of the inputs.
    Untried,
    /// It was nowhere wrong. But it reached a limit on an input that the reference can answer, or
    /// the reference reached one on every input.
    #[non_exhaustive]
    Undecided {
        /// The smallest such input.
        board: String,
        /// Whether it was the reference that reached the limit.
        is_the_references_limit: bool,
    },
}

/// Runs `model` and `reference` on the `boards`, the smallest first, and shrinks the first on which
/// they differ. A board that the reference cannot read is passed over.
///
/// ```
/// use statewise::problems::maze::Maze;
/// use statewise::workbench::{Attempt, Marking, mark};
///
/// let reference = &mut Attempt::by::<Maze>;
/// let through_walls = &mut |text: &str| Attempt::by::<Maze>(&text.replace('#', "."));
/// let marking = mark(["S...\n.##.\n..#G", "S.#.\n..#.\n..#G"], through_walls, reference);
/// assert!(matches!(marking, Marking::Wrong { board, .. } if board == "S#.\n.#G"));
/// ```
pub fn mark(
    boards: impl IntoIterator<Item: AsRef<str>>,
    model: &mut dyn FnMut(&str) -> Option<Attempt>,
    reference: &mut dyn FnMut(&str) -> Option<Attempt>,
) -> Marking {
    let boards = boards
        .into_iter()
        .map(|board| board.as_ref().to_owned())
        .unique()
        .sorted_by_key(String::len)
        .collect_vec();
    let symbols =
        boards.iter().flat_map(|board| board.chars()).filter(|symbol| !symbol.is_whitespace());
    let floor = symbols
        .counts()
        .into_iter()
        .max_by_key(|&(symbol, count)| (count, symbol))
        .map_or('.', |(symbol, _)| symbol);
    let mut try_both = |board: &str| {
        let expected = reference(board)?;
        Some((
            model(board).unwrap_or(Attempt { answer: "that it cannot be read".into(), states: 0 }),
            expected,
        ))
    };

    let (mut tried, mut states, mut needed) = (0, 0, 0);
    let (mut too_large_for_the_model, mut too_large_for_the_reference) = (Vec::new(), Vec::new());
    for mut board in boards {
        let Some((mut given, mut expected)) = try_both(&board) else { continue };
        if expected.is_stopped() {
            too_large_for_the_reference.push(board);
            continue;
        }
        if given.is_stopped() {
            too_large_for_the_model.push(board);
            continue;
        }
        if given.answer == expected.answer {
            (tried, states, needed) = (tried + 1, states + given.states, needed + expected.states);
            continue;
        }
        let mut seen = HashSet::new();
        while let Some(smaller) = simpler(&board, floor)
            .into_iter()
            .filter(|board| seen.insert(board.clone()))
            .find_map(|board| {
                try_both(&board)
                    .filter(|(given, expected)| given.contradicts(expected))
                    .map(|both| (board, both))
            })
        {
            (board, (given, expected)) = smaller;
        }
        return Marking::Wrong { board, given: given.answer, expected: expected.answer };
    }
    let undecided = too_large_for_the_reference.len();
    if let Some(board) = too_large_for_the_model.into_iter().next() {
        return Marking::Undecided { board, is_the_references_limit: false };
    }
    if let Some(board) = too_large_for_the_reference.into_iter().next().filter(|_| tried == 0) {
        return Marking::Undecided { board, is_the_references_limit: true };
    }
    match states as f64 / needed.max(1) as f64 {
        _ if tried == 0 => Marking::Untried,
        ratio @ WASTEFUL.. => Marking::Wasteful(ratio),
        _ => Marking::Right { agreed: tried, undecided },
    }
}

/// The board without each row, without each column, and with each symbol turned to `floor`.
fn simpler(board: &str, floor: char) -> Vec<String> {
    let rows = board.lines().map(|row| row.chars().collect_vec()).collect_vec();
    let edited = |edit: &dyn Fn(usize, usize, char) -> Option<char>| {
        let row = |(row, symbols): (usize, &Vec<char>)| {
            symbols
                .iter()
                .zip(0..)
                .filter_map(|(&symbol, col)| edit(row, col, symbol))
                .collect::<String>()
        };
        rows.iter().enumerate().map(row).filter(|row| !row.is_empty()).join("\n")
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let without_rows =
        (0..rows.len()).map(|gone| edited(&|row, _, symbol| (row != gone).then_some(symbol)));
    let without_columns =
        (0..width).map(|gone| edited(&|_, col, symbol| (col != gone).then_some(symbol)));
    let cells = (0..rows.len()).cartesian_product(0..width);
    let cleared = cells
        .map(|at| edited(&|row, col, symbol| Some(if (row, col) == at { floor } else { symbol })));
    without_rows.chain(without_columns).chain(cleared).filter(|other| other != board).collect()
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right { agreed, undecided: 0 } => write!(f, "Right, on all {agreed} boards."),
            Self::Wasteful(ratio) => {
                write!(f, "Right, but with {ratio:.1} times the states that you need.")
            }
            Self::Wrong { board, given, expected } => write!(
                f,
                "On this board you answer {given}, but the answer is {expected}:\n{board}"
            ),
            Self::Right { agreed, undecided } => write!(
                f,
                "Right, on {agreed} boards. On {undecided} more the reference reached its limit, so those are undecided."
            ),
            Self::Undecided { is_the_references_limit: true, .. } => {
                write!(
                    f,
                    "Undecided: the reference reached its limit on every board. Use smaller ones."
                )
            }
            Self::Undecided { board, .. } => write!(
                f,
                "Undecided: your search reached its limit on this board, though the reference's did not. Does your state hold more than it needs?\n{board}"
            ),
            Self::Untried => write!(f, "The reference could read none of the boards."),
        }
    }
}
