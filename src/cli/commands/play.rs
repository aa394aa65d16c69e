use std::io::{BufRead, stdin};

use itertools::Itertools;

use super::verdict;
use crate::cli::job::Task;
use crate::cli::output::{Failure, Reply, Status, print, styled_field};
use crate::model::{Cost, Fault, Move, priced_moves_from, show_cost};
use crate::puzzle::Puzzle;
use crate::search::{Outcome, Search};
use crate::view::text::{counted, printable};
use crate::view::{Trail, terminal};

const HELP: &str =
    "Type a move's number or name, or u to undo, h for a hint, r to restart, q to quit.";

pub(super) fn run<P: Puzzle>(task: &Task<P>) -> Result<Reply, Failure> {
    let mut game =
        Game { task, state: task.puzzle.start(), cost: P::Cost::ZERO, history: Vec::new() };
    let mut lines = stdin().lock().split(b'\n').map_while(Result::ok);
    print(&format!("{}\n{HELP}\n\n{}", task.heading(""), game.show()))?;
    while !task.puzzle.is_goal(&game.state)
        && let Some(line) = lines.next()
    {
        let line =
            String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase();
        let response = match line.as_str() {
            "" => continue,
            "q" | "quit" => break,
            "h" | "hint" => printable(&game.hint()?),
            "u" | "undo" if game.history.is_empty() => "There is nothing to undo.".into(),
            "u" | "undo" => game.go_back_to(game.history.len() - 1),
            "r" | "restart" => game.go_back_to(0),
            choice => game.make(choice)?,
        };
        print(&format!("\n{response}"))?;
    }

    let length = game.length();
    let (status, label, text) = if task.puzzle.is_goal(&game.state) {
        (
            Status::Success,
            "answer",
            format!("{} ({length})", task.puzzle.answer(&game.state, game.cost)),
        )
    } else {
        (Status::Stopped, "stopped", format!("you left before a goal ({length})"))
    };
    Ok(Reply {
        text: format!("\n{}", styled_field(status.style(), label, &text)),
        status,
        ..Reply::default()
    })
}

struct Game<'a, P: Puzzle> {
    task: &'a Task<'a, P>,
    state: P::State,
    cost: P::Cost,
    /// The state and the cost before each move.
    history: Vec<(P::State, P::Cost)>,
}

impl<P: Puzzle> Game<'_, P> {
    fn moves(&self) -> Vec<(String, Move<P>)> {
        let moves = priced_moves_from(self.task.puzzle, &self.state).into_iter();
        moves.map(|choice| (self.task.puzzle.describe_action(&choice.0), choice)).collect()
    }

    fn length(&self) -> String {
        format!("{}, cost {}", counted(self.history.len(), P::MOVE_WORDS), show_cost(self.cost))
    }

    fn show(&self) -> String {
        let board = terminal::state(self.task.puzzle, &self.state, &Trail::default());
        if self.task.puzzle.is_goal(&self.state) {
            return board;
        }
        let moves = self.moves();
        let menu = moves
            .iter()
            .zip(1..)
            .map(|((name, _), number)| format!("{number:>3}. {}", printable(name)))
            .join("\n");
        let menu = if moves.is_empty() { "There is no legal move." } else { &menu };
        format!("{board}\nSo far: {}.\n{menu}", self.length())
    }

    fn go_back_to(&mut self, moves: usize) -> String {
        if let Some(earlier) = self.history.drain(moves..).next() {
            (self.state, self.cost) = earlier;
        }
        self.show()
    }

    /// Makes the move with this number, this name, or the only name that begins so.
    fn make(&mut self, choice: &str) -> Result<String, Failure> {
        let moves = self.moves();
        let names = || moves.iter().map(|(name, _)| name.to_lowercase());
        let index = match choice.parse::<usize>() {
            Ok(number) => number.checked_sub(1),
            Err(_) => names()
                .position(|name| name == choice)
                .or_else(|| names().positions(|name| name.starts_with(choice)).exactly_one().ok()),
        };
        let Some((_, (action, next, step))) = index.and_then(|index| moves.into_iter().nth(index))
        else {
            return Ok(format!("`{}` does not pick one legal move. {HELP}", printable(choice)));
        };
        let fault = |fault: Fault| Failure::Message(Status::Fault, fault.to_string());
        if !step.is_valid() {
            return Err(fault(Fault::bad_cost(&self.state, &action, step)));
        }
        let cost = self.cost.plus(step).ok_or_else(|| fault(Fault::overflow::<P::Cost>()))?;
        self.history.push((std::mem::replace(&mut self.state, next), self.cost));
        self.cost = cost;
        Ok(self.show())
    }

    fn hint(&self) -> Result<String, Failure> {
        let (puzzle, strategy) = (self.task.puzzle, self.task.strategies()?.remove(0));
        let task = self.task.afresh();
        let report = Search::new(puzzle)
            .starts([self.state.clone()])
            .limits(task.limits("hint"))
            .run(strategy);
        self.task.job.watch.line.set_message("");
        let first = report.plan().and_then(|plan| Some((plan.actions().first()?, plan.len())));
        Ok(match (first, report.outcome()) {
            (Some((action, moves)), _) => format!(
                "Hint: {}. A goal is {} away.",
                puzzle.describe_action(action),
                counted(moves, P::MOVE_WORDS)
            ),
            (None, Outcome::Unsolvable) => "Hint: no goal can be reached from here.".into(),
            (None, _) => {
                format!("No hint. {}", verdict::sentence(&verdict::headline(puzzle, &report)))
            }
        })
    }
}
