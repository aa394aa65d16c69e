use std::io::{Write, stderr};

use itertools::Itertools;

use super::animation::Animation;
use crate::analysis::Verdict;
use crate::cli::command::Solve;
use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, Status, field, styled_field};
use crate::model::Amount;
use crate::puzzle::list_moves;
use crate::search::{Guarantee, Outcome, Stop};
use crate::view::records::SolveRecord;
use crate::view::text::{counted, printable, printable_lines};
use crate::view::{advice, captioned_route_svg, route_text, trace, verdict};
use crate::workbench::{SolveResult, Workbench};

pub(super) fn run(task: &Task, arguments: &Solve) -> Result<Reply, Failure> {
    let (bench, mut request) = (task.bench, task.request(&arguments.searches)?);
    request.suggests_claims = task.is_alone;
    let (table, solution) = if arguments.is_traced {
        let (table, solution) =
            trace(bench, &request).map_err(|it| Failure::usage(it.to_string()))?;
        (Some(table), solution)
    } else {
        (None, bench.solve(&request.with_a_plan_meanwhile(announcer(task)))?)
    };
    let (referee, crash) = (solution.verdict.as_ref(), solution.crash.clone());
    let mut reply = Reply { status: status(&solution), ..Reply::default() };
    reply.notes.extend(
        referee.and_then(|_| difference_from(bench.problem.0.published_cost()?, &solution)),
    );

    if let Some(path) = arguments.showing.svg.as_ref().filter(|_| crash.is_none()) {
        let svg = captioned_route_svg(bench, &solution, &task.title());
        task.write(path, &mut reply, |file| file.write_all(svg.as_bytes()))?;
    }
    if let (Some(route), Some(delay)) = (solution.report.route(), arguments.showing.delay) {
        let mut animation = Animation::new(task, delay, bench.problem.state(&route.states()[0]))?;
        for (_, action, to) in route.moves() {
            animation.show(&bench.problem.name(action), bench.problem.state(to))?;
        }
    }

    reply.wants_memory = solution.report.stop == Some(Stop::MaxMemory)
        || referee == Some(&Verdict::Inconclusive(Stop::MaxMemory.into()));
    reply.text = match task.options().format {
        Format::People => for_people(task, table, &solution),
        Format::Json => json::line_for(
            &task.options().problem,
            task.number,
            None,
            SolveRecord::new(bench, &solution),
        ),
        Format::Quiet => {
            let site = crash.map(|crash| crash.site()).unwrap_or_default();
            if solution.report.stop.is_some()
                || solution.hint.is_some()
                || solution.chance.is_some()
                || matches!(solution.report.outcome, Outcome::Fault(_))
            {
                reply.notes.push(verdict::of_search(bench, &solution).text + &site);
            }
            let doubt = referee.filter(|&referee| *referee != Verdict::Agrees);
            reply.notes.extend(doubt.map(|referee| format!("cross-check: {referee}")));
            match (&solution.all, solution.best.as_ref().filter(|best| !best.is_empty())) {
                (Some(all), _) => verdict::plans(all),
                (_, Some(best)) => {
                    printable(&best.iter().map(|it| bench.problem.answer(it)).join(" "))
                }
                _ => verdict::bare_answer(bench, &solution),
            }
        }
    };
    reply
        .notes
        .extend(advice(&bench.manifest, &solution).iter().map(|advice| format!("try: {advice}")));
    Ok(reply)
}

/// Says at once that there is a plan, unless the task is one of many.
fn announcer(task: &Task) -> impl Fn(Amount) + use<> {
    let line = task.is_alone.then(|| task.job.monitor.line.clone());
    move |cost| {
        let note = format!(
            "note: there is a plan of cost {cost}; Ctrl-C shows it, or wait for the cheapest"
        );
        line.as_ref().inspect(|line| line.suspend(|| _ = writeln!(stderr(), "{note}")));
    }
}

fn status(solution: &SolveResult) -> Status {
    // A plan that is only the most expensive so far does not answer the question.
    let is_cut_short = solution.report.guarantee == Guarantee::DearestSoFar;
    let status =
        if is_cut_short { Status::Stopped } else { Status::from(&solution.report.outcome) };
    status.max(match &solution.verdict {
        None | Some(Verdict::Agrees) => Status::Success,
        Some(Verdict::Disagrees(_)) => Status::Fault,
        Some(Verdict::Inconclusive(reason)) => Status::from(&reason.clone().into()),
    })
}

/// Published costs are rounded, some of them to two decimals.
fn difference_from(published: f64, solution: &SolveResult) -> Option<String> {
    let ours = match solution.report.plan() {
        None if solution.report.outcome == Outcome::Unsolvable => "there is no plan".into(),
        None => return None,
        Some(plan) => {
            let (excess, rounding) = (plan.cost().as_f64() - published, 0.01 + 1e-5 * published);
            let differs = excess < -rounding || excess > rounding && solution.report.is_optimal();
            differs.then(|| format!("our plan costs {}", plan.cost()))?
        }
    };
    Some(format!("note: the published length is {published}, but {ours}"))
}

fn for_people(task: &Task, table: Option<String>, solution: &SolveResult) -> String {
    let (Workbench { manifest, problem }, crash) = (task.bench, solution.crash.clone());
    let mut lines = vec![task.heading(&format!(" by {}", solution.strategy)) + "\n"];
    lines.extend(table.map(|table| table + "\n"));
    lines.extend(crash.is_none().then(|| route_text(task.bench, solution) + "\n"));
    let best_so_far = solution.best_so_far.as_ref().map(|best| &best.plan);
    if let Some(plan) = best_so_far {
        lines.push(field("best so far", &problem.names(plan).join(", ")));
    } else if let Some(route) = solution.report.route().filter(|route| !route.is_empty()) {
        lines.push(match solution.report.outcome {
            Outcome::Stopped(_) => field("partial", &verdict::progress(task.bench, route)),
            Outcome::Fault(_) => field("partial", &list_moves(problem.names(route))),
            _ => field(&manifest.move_words[1], &list_moves(problem.names(route))),
        });
    }
    let notation = solution.report.plan().or(best_so_far).and_then(|it| problem.0.notation(it));
    lines.extend(notation.map(|text| field("notation", &text)));
    let (headline, style) =
        (verdict::of_search(task.bench, solution), Status::from(&solution.report.outcome).style());
    let site = crash.map(|crash| printable_lines(&crash.site())).unwrap_or_default();
    lines.push(styled_field(style, headline.label, &headline.text) + &site);
    lines.extend(solution.all.iter().filter(|_| solution.report.plan().is_some()).map(|all| {
        let plans = all
            .count()
            .as_ref()
            .map_or("endless, round a loop of free moves".into(), ToString::to_string);
        field(
            "cheapest",
            &format!("{plans}, through {}", counted(all.states().len(), ["state", "states"])),
        )
    }));
    for (plan, number) in solution.best.iter().flatten().zip(1..) {
        let text = format!("cost {}: {}", plan.cost(), list_moves(problem.names(plan)));
        lines.push(field(&format!("plan {number}"), &text));
    }
    lines.push(field("search", &verdict::work(solution.report.stats)));
    lines.extend(solution.verdict.iter().map(|verdict| field("cross-check", &verdict.to_string())));
    lines.join("\n")
}
