use serde::Serialize;

use super::simulate::Walk;
use super::verdict;
use crate::cli::job::Task;
use crate::cli::json::{self, SearchResult};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field};
use crate::puzzle::Puzzle;
use crate::search::Limits;
use crate::simulation::Simulation;
use crate::view::page::Page;
use crate::view::text::printable;

const DEFAULT_STEPS: u64 = 100_000;

pub(super) fn run<P: Puzzle>(task: &Task<P>) -> Result<Reply, Failure> {
    let (puzzle, options) = (task.puzzle, task.options());
    let path = options
        .path("output")
        .ok_or(Failure::usage("this puzzle's own `--output` hides the one that `view` needs"))?;
    let max_steps = options.value("max-steps").unwrap_or(DEFAULT_STEPS);
    let mut page = Page::new(puzzle, max_steps as usize, task.limits("state graph"));
    let (mut status, mut lines, mut answers, mut results) =
        (Status::Success, Vec::new(), Vec::new(), Vec::new());

    let asks_for_a_walk = options.value::<String>("policy").is_some();
    let has_strategies = !options.strategy_names().is_empty();
    if asks_for_a_walk && has_strategies {
        return Err(Failure::usage(
            "a page shows a simulation or searches; give `--policy` or `--strategy`",
        ));
    }
    if asks_for_a_walk || P::IS_SIMULATION && !has_strategies {
        let walk = Walk::run(task, None, |_, _| Ok(()))?;
        let sentence = verdict::sentence(&walk.headline(puzzle));
        let again = Simulation::new(puzzle).policy(options.policy()).max_steps(walk.steps());
        page.add_simulation(
            again,
            walk.status == Status::Success,
            &sentence,
            &task.limits("recording"),
        );
        status = walk.status;
        lines.push(field("simulation", &sentence));
        answers.push(walk.bare_answer(puzzle));
    } else {
        let strategies = task.strategies()?;
        let sum_up = |report: &_| verdict::sentence(&verdict::headline(puzzle, report));
        for (index, strategy) in strategies.iter().enumerate() {
            // The strategies share the time that is left.
            let limits = task.limits(strategy.name());
            let time = limits.time.map(|time| time / (strategies.len() - index) as u32);
            let report = page.add_search(strategy, Limits { time, ..limits }, sum_up);
            let sentence = sum_up(&report);
            status = status.max(report.outcome().into());
            lines.push(field(strategy.name(), &sentence));
            answers.push(verdict::bare_answer(puzzle, &report));
            results.push(SearchResult::new(puzzle, strategy.name(), &report));
        }
    }
    let mut reply = Reply { status, ..Reply::default() };
    let is_written = task.write(&path, &mut reply, |file| page.write(&task.title(), file))?;

    let output = path.display().to_string();
    lines
        .extend(is_written.then(|| format!("Wrote {}; open it in a browser.", printable(&output))));
    reply.text = match options.format {
        Format::People => format!("{}\n\n{}", task.heading(""), lines.join("\n")),
        Format::Quiet => answers.join(" "),
        Format::Json => {
            #[derive(Serialize)]
            struct Viewed {
                outcome: &'static str,
                output: String,
                results: Vec<SearchResult>,
            }
            json::line(task, Viewed { outcome: json::outcome_name(reply.status), output, results })
        }
    };
    Ok(reply)
}
