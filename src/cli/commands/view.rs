use serde::Serialize;

use super::simulate::Walk;
use super::verdict;
use crate::cli::files;
use crate::cli::job::Task;
use crate::cli::json::{self, SearchResult};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field};
use crate::puzzle::Puzzle;
use crate::search::{Limits, Search};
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
        page.add_simulation(again, walk.status == Status::Success, &sentence);
        status = walk.status;
        lines.push(field("simulation", &sentence));
        answers.push(walk.bare_answer(puzzle));
    } else {
        for strategy in task.strategies()? {
            let report = Search::new(puzzle).limits(task.limits(strategy.name())).run(&strategy);
            let sentence = verdict::sentence(&verdict::headline(puzzle, &report));
            // Recording is slower, so it is held to the same work and not the same time.
            let limits = Limits { time: None, memory: None, ..task.limits("recording") }
                .max_expanded(report.stats().expanded);
            page.add_search(&strategy, limits, &report, &sentence);
            status = status.max(report.outcome().into());
            lines.push(field(strategy.name(), &sentence));
            answers.push(verdict::bare_answer(puzzle, &report));
            results.push(SearchResult::new(puzzle, strategy.name(), &report));
        }
    }
    if task.job.watch.cancel.is_cancelled() {
        return Err(Failure::Message(Status::Stopped, "cancelled, so no page was written".into()));
    }
    files::write(&path, |file| page.write(&task.title(), file))?;

    let output = path.display().to_string();
    let text = match options.format {
        Format::People => {
            format!("{}\nWrote {}; open it in a browser.", lines.join("\n"), printable(&output))
        }
        Format::Quiet => answers.join(" "),
        Format::Json => {
            #[derive(Serialize)]
            struct Viewed {
                outcome: &'static str,
                output: String,
                results: Vec<SearchResult>,
            }
            json::line(task, Viewed { outcome: json::outcome_name(status), output, results })
        }
    };
    Ok(Reply { text, status, ..Reply::default() })
}
