use std::io::{BufRead, stdin};

use itertools::Itertools;

use crate::cli::job::Task;
use crate::cli::output::{Failure, Reply, Status, print, styled_field};
use crate::search::Outcome;
use crate::view::text::printable;
use crate::view::{VisitedCells, terminal, verdict};
use crate::workbench::{Cursor, Followed, OnFailure, Request};

const HELP: &str =
    "Type a move's number or name, or u to undo, h for a hint, r to restart, q to quit.";

pub(super) fn run(task: &Task) -> Result<Reply, Failure> {
    let mut game = Game { task, cursor: task.bench.cursor() };
    let mut lines = stdin().lock().split(b'\n').map_while(Result::ok);
    let starts = match task.bench.cursor().next_start() {
        1 => String::new(),
        starts => format!("\nThere are {starts} starts; type `other start` for the next."),
    };
    let keys =
        task.bench.manifest.keys.iter().map(|(key, name)| format!("{key} {name}")).join(", ");
    let keys = if keys.is_empty() {
        keys
    } else {
        format!("\nOr type several keys: {}.", printable(&keys))
    };
    print(&format!("{}\n{HELP}{keys}{starts}\n\n{}", task.heading(""), game.show()?))?;
    while !game.cursor.state().is_goal()
        && let Some(line) = lines.next()
    {
        let line = String::from_utf8_lossy(&line);
        let typed = line.trim_start_matches('\u{feff}').trim();
        let response = match typed.to_lowercase().as_str() {
            "" => continue,
            // In capitals, `U`, `R` and `D` are what `solve` prints, and not commands or keys.
            small if small != typed && game.cursor.is_notation(typed) => game.follow(typed)?,
            "q" | "quit" => break,
            "h" | "hint" => printable(&game.hint()?),
            "u" | "undo" if game.cursor.steps() == 0 => "There is nothing to undo.".into(),
            "u" | "undo" => game.go_back_to(game.cursor.steps() - 1)?,
            "r" | "restart" => game.go_back_to(0)?,
            "other start" => {
                game.cursor.next_start();
                game.show()?
            }
            choice => match game.moves_for_keys(choice) {
                Some(names) => game.press(&names)?,
                None if game.cursor.is_notation(typed) => game.follow(typed)?,
                None => game.make(choice)?,
            },
        };
        print(&format!("\n{response}"))?;
    }

    let (status, label, text) = match game.cursor.answer() {
        Some(answer) => (Status::Success, "answer", answer),
        None => (Status::Stopped, "stopped", "you left before a goal".into()),
    };
    let text = styled_field(status.style(), label, &format!("{text} ({})", game.length()));
    Ok(Reply { text: format!("\n{text}"), status, ..Reply::default() })
}

struct Game<'a> {
    task: &'a Task<'a>,
    cursor: Cursor<'a>,
}

impl Game<'_> {
    fn length(&self) -> String {
        let moves = self.task.bench.manifest.moves(self.cursor.steps() as u64);
        format!("{moves}, cost {}", self.cursor.cost())
    }

    fn show(&self) -> Result<String, Failure> {
        let board = terminal::state(self.cursor.state(), &VisitedCells::default());
        if self.cursor.state().is_goal() {
            return Ok(board);
        }
        let moves = self.cursor.moves()?;
        let item = |(name, number): (&String, u32)| format!("{number:>3}. {}", printable(name));
        let menu = moves.iter().zip(1..).map(item).join("\n");
        let menu = if moves.is_empty() { "There is no legal move." } else { &menu };
        Ok(format!("{board}\nSo far: {}.\n{menu}", self.length()))
    }

    fn go_back_to(&mut self, moves: usize) -> Result<String, Failure> {
        self.cursor.go_back_to(moves);
        self.show()
    }

    /// The names of the moves, if the line is all the puzzle's keys. Arrow keys arrive as escapes.
    fn moves_for_keys(&self, line: &str) -> Option<Vec<String>> {
        let keys = &self.task.bench.manifest.keys;
        let mut line = line.replace(' ', "");
        for (arrow, name) in ["a", "b", "c", "d"].into_iter().zip(["up", "down", "right", "left"]) {
            if let Some((key, _)) = keys.iter().find(|(_, known)| known == name) {
                line = line.replace(&format!("\x1b[{arrow}"), &key.to_string());
            }
        }
        let name = |typed| keys.iter().find(|(key, _)| *key == typed).map(|(_, name)| name.clone());
        line.chars().map(name).collect()
    }

    /// As in a game, a key whose move is not legal does nothing.
    fn press(&mut self, names: &[String]) -> Result<String, Failure> {
        for name in names {
            if self.cursor.state().is_goal() {
                break;
            }
            if let Some(index) = self.cursor.moves()?.iter().position(|legal| legal == name) {
                self.cursor.make(index)?;
            }
        }
        self.show()
    }

    /// Makes the move with this number, this name, or the only name that begins so.
    fn make(&mut self, choice: &str) -> Result<String, Failure> {
        let moves = self.cursor.moves()?;
        let names = || moves.iter().map(|name| name.to_lowercase());
        let index = match choice.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&index| index < moves.len()),
            Err(_) => names()
                .position(|name| name == choice)
                .or_else(|| names().positions(|name| name.starts_with(choice)).exactly_one().ok()),
        };
        let Some(index) = index else { return self.follow(choice) };
        self.cursor.make(index)?;
        self.show()
    }

    /// Makes moves that are written as `solve` prints them.
    fn follow(&mut self, text: &str) -> Result<String, Failure> {
        let Followed { made, failure, .. } = self.cursor.follow(text, OnFailure::GoOn)?;
        let Some((word, _)) = failure else { return self.show() };
        let complaint = format!("`{}` does not pick one legal move.", printable(&word));
        if made == 0 && !self.cursor.is_notation(text) {
            return Ok(format!("{complaint} {HELP}"));
        }
        Ok(format!("At move {}, {complaint}\n{}", made + 1, self.show()?))
    }

    fn hint(&self) -> Result<String, Failure> {
        let (task, manifest) = (self.task.afresh(), &self.task.bench.manifest);
        let request = Request { limits: task.limits("hint"), ..Request::default() };
        let solution = self.cursor.solve(&request.settling_for_any_plan())?;
        task.job.monitor.line.set_message("");
        solution.crash.clone().map_or(Ok(()), Err)?;
        let first = solution
            .report
            .plan()
            .or(solution.best_so_far.as_ref().map(|best| &best.plan))
            .and_then(|plan| Some((task.bench.problem.names(plan).next()?, plan.len())));
        Ok(match (first, &solution.report.outcome) {
            (Some((action, moves)), _) => {
                format!("Hint: {action}. A goal is {} away.", manifest.moves(moves as u64))
            }
            (None, Outcome::Unsolvable) => "Hint: no goal can be reached from here.".into(),
            (None, _) => {
                format!("No hint. {}", verdict::of_search(task.bench, &solution).sentence())
            }
        })
    }
}
