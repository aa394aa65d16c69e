use serde::Serialize;

use super::animation::Animation;
use super::verdict;
use crate::analysis::{Verdict, cross_check};
use crate::cli::job::Task;
use crate::cli::json::{self, SearchResult};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field, styled_field};
use crate::model::{Cost, Plan, show_cost};
use crate::puzzle::{Puzzle, list_moves};
use crate::search::{Outcome, Report, Search, Stop};
use crate::view::{Trail, board_svg, terminal, trace::trace};

pub(super) fn run<P: Puzzle>(task: &Task<P>) -> Result<Reply, Failure> {
    let (puzzle, options, strategy) = (task.puzzle, task.options(), task.strategies()?.remove(0));
    let limits = task.limits(strategy.name());
    let (table, report) = if options.flag("trace") {
        let (table, report) = trace(puzzle, &*strategy, limits);
        (Some(table), report)
    } else {
        (None, Search::new(puzzle).limits(limits).run(&strategy))
    };
    let referee = options
        .flag("cross-check")
        .then(|| cross_check(puzzle, &report, &task.limits("cross-check")));
    let headline = verdict::headline(puzzle, &report);
    let (start, plan) = (puzzle.start(), report.plan().or(report.partial_plan()));
    let mut reply = Reply { status: status(&report, referee.as_ref()), ..Reply::default() };
    reply.notes.extend(referee.as_ref().and_then(|_| difference_from_published(puzzle, &report)));

    if let Some(path) =
        options.path("svg").filter(|_| !matches!(report.outcome(), Outcome::Fault(_)))
    {
        let caption =
            format!("{} by {}. {}", task.title(), strategy.name(), verdict::sentence(&headline));
        let svg = board_svg::journey(
            puzzle,
            &start,
            plan.map_or(&start, Plan::end),
            &trail(puzzle, plan),
            &caption,
        );
        task.write(&path, &mut reply, |file| file.write_all(svg.as_bytes()))?;
    }
    if let Some(plan) = plan.filter(|_| options.flag("animate")) {
        let mut animation = Animation::new(task, &start)?;
        for (action, state) in plan.actions().iter().zip(&plan.states()[1..]) {
            animation.show(action, state)?;
        }
    }

    reply.wants_memory = *report.outcome() == Outcome::Stopped(Stop::MaxMemory)
        || referee == Some(Verdict::Inconclusive(Stop::MaxMemory.into()));
    reply.text = match options.format {
        Format::People => for_people(task, strategy.name(), table, &report, referee.as_ref()),
        Format::Json => for_programs(task, strategy.name(), &report, referee.as_ref()),
        Format::Quiet => {
            let is_worth_saying =
                reply.status >= Status::Stopped || puzzle.unsolvable_hint().is_some();
            reply.notes.extend((report.plan().is_none() && is_worth_saying).then_some(headline.1));
            reply.notes.extend(
                referee
                    .filter(|referee| *referee != Verdict::Agrees)
                    .map(|referee| format!("cross-check: {referee}")),
            );
            verdict::bare_answer(puzzle, &report)
        }
    };
    Ok(reply)
}

fn status<P: Puzzle>(report: &Report<P>, referee: Option<&Verdict>) -> Status {
    Status::from(report.outcome()).max(match referee {
        None | Some(Verdict::Agrees) => Status::Success,
        Some(Verdict::Disagrees(_)) => Status::Fault,
        Some(Verdict::Inconclusive(reason)) => Status::from(&reason.clone().into()),
    })
}

/// Published costs are rounded, some of them to two decimals.
fn difference_from_published<P: Puzzle>(puzzle: &P, report: &Report<P>) -> Option<String> {
    let published = puzzle.published_cost()?;
    let ours = match report.plan() {
        None if *report.outcome() == Outcome::Unsolvable => "there is no plan".into(),
        None => return None,
        Some(plan) => {
            let (excess, rounding) = (plan.cost().as_f64() - published, 0.01 + 1e-5 * published);
            let differs = excess < -rounding || excess > rounding && report.is_optimal();
            differs.then(|| format!("our plan costs {}", show_cost(plan.cost())))?
        }
    };
    Some(format!("note: the published length is {published}, but {ours}"))
}

fn trail<P: Puzzle>(puzzle: &P, plan: Option<&Plan<P>>) -> Trail {
    let mut trail = Trail::default();
    plan.iter().flat_map(|plan| plan.states()).for_each(|state| trail.add(puzzle, state));
    trail
}

fn for_people<P: Puzzle>(
    task: &Task<P>,
    strategy: &str,
    table: Option<String>,
    report: &Report<P>,
    referee: Option<&Verdict>,
) -> String {
    let (puzzle, start, plan) =
        (task.puzzle, task.puzzle.start(), report.plan().or(report.partial_plan()));
    let mut lines = vec![task.heading(&format!(" by {strategy}")) + "\n"];
    lines.extend(table.map(|table| table + "\n"));
    lines.push(
        terminal::journey(puzzle, &start, plan.map_or(&start, Plan::end), &trail(puzzle, plan))
            + "\n",
    );
    if let Some(plan) = plan.filter(|plan| !plan.is_empty()) {
        let moves = list_moves(plan.actions().iter().map(|action| puzzle.describe_action(action)));
        lines.push(field(
            if report.plan().is_some() { P::MOVE_WORDS[1] } else { "partial" },
            &moves,
        ));
    }
    lines.extend(
        report
            .plan()
            .and_then(|plan| puzzle.notation(plan))
            .map(|notation| field("notation", &notation)),
    );
    let (label, text) = verdict::headline(puzzle, report);
    lines.push(styled_field(Status::from(report.outcome()).style(), label, &text));
    lines.push(field("search", &verdict::work(report.stats())));
    lines.extend(referee.map(|verdict| field("cross-check", &verdict.to_string())));
    lines.join("\n")
}

fn for_programs<P: Puzzle>(
    task: &Task<P>,
    strategy: &str,
    report: &Report<P>,
    referee: Option<&Verdict>,
) -> String {
    #[derive(Serialize)]
    struct Solved {
        #[serde(flatten)]
        result: SearchResult,
        #[serde(skip_serializing_if = "Option::is_none")]
        cross_check: Option<CrossCheck>,
    }
    #[derive(Serialize)]
    struct CrossCheck {
        agrees: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    }

    let cross_check = referee.map(|verdict| match verdict {
        Verdict::Agrees => CrossCheck { agrees: Some(true), reason: None },
        Verdict::Disagrees(objection) => {
            CrossCheck { agrees: Some(false), reason: Some(objection.clone()) }
        }
        Verdict::Inconclusive(reason) => {
            CrossCheck { agrees: None, reason: Some(reason.to_string()) }
        }
    });
    json::line(
        task,
        Solved { result: SearchResult::new(task.puzzle, strategy, report), cross_check },
    )
}
