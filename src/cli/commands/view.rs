use serde::Serialize;

use super::simulate;
use crate::cli::command::View;
use crate::cli::job::Task;
use crate::cli::json;
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, field};
use crate::view::records::SolveRecord;
use crate::view::text::printable;
use crate::view::{Replays, verdict};

pub(super) fn run(task: &Task, arguments: &View) -> Result<Reply, Failure> {
    let (manifest, View { output, searches, walk, max_steps }) = (&task.bench.manifest, arguments);
    let request = task.request(searches)?;
    let max_steps = max_steps.map(|steps| steps.try_into().unwrap_or(usize::MAX));
    let Replays { page, walk, solutions } =
        Replays::record(task.bench, &searches.names, walk.clone(), &request, max_steps)?;
    let mut reply = Reply::default();
    let (mut lines, mut answers) = (Vec::new(), Vec::new());
    if let Some(walk) = walk {
        reply.status = simulate::status(&walk);
        lines.push(field("simulation", &verdict::of_walk(manifest, &walk).sentence()));
        answers.push(simulate::bare_answer(&walk));
    }
    for solution in &solutions {
        reply.status = reply.status.max((&solution.report.outcome).into());
        reply.notes.extend(solution.crash.clone().map(|crash| format!("fault: {crash}")));
        lines.push(field(&solution.strategy, &verdict::of_search(task.bench, solution).sentence()));
        answers.push(verdict::bare_answer(task.bench, solution));
    }
    let source = task
        .options()
        .file
        .as_ref()
        .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    let source = source.filter(|name| name != "-").or(task.options().example.clone());
    let title = task.title() + &source.map(|source| format!(": {source}")).unwrap_or_default();
    let fill = |file: &mut dyn std::io::Write| file.write_all(page.into_html(&title).as_bytes());
    let is_written = task.write(output, &mut reply, fill)?;

    let output = output.display().to_string();
    lines
        .extend(is_written.then(|| format!("Wrote {}; open it in a browser.", printable(&output))));
    reply.text = match task.options().format {
        Format::People => format!("{}\n\n{}", task.heading(""), lines.join("\n")),
        Format::Quiet => answers.join(" "),
        Format::Json => {
            #[derive(Serialize)]
            struct Viewed {
                outcome: &'static str,
                output: String,
                results: Vec<SolveRecord>,
            }
            let results = solutions.iter().map(|run| SolveRecord::new(task.bench, run)).collect();
            json::line(task, Viewed { outcome: json::outcome_name(reply.status), output, results })
        }
    };
    Ok(reply)
}
