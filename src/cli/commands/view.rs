use serde::Serialize;

use super::simulate;
use crate::cli::command::View;
use crate::cli::job::Task;
use crate::cli::json::{self, SearchResult};
use crate::cli::options::Format;
use crate::cli::output::{Failure, Reply, field};
use crate::view::text::printable;
use crate::view::{Page, verdict};
use crate::workbench::Choice;

pub(super) fn run(task: &Task, arguments: &View) -> Result<Reply, Failure> {
    let (manifest, View { output, searches, choice, max_steps }) =
        (&task.bench.manifest, arguments);
    let mut page = Page::new(task.bench, &task.limits("state graph"))?;
    if let Some(steps) = *max_steps {
        page = page.max_steps(steps.try_into().unwrap_or(usize::MAX));
    }
    let mut reply = Reply::default();
    let (mut lines, mut answers, mut results) = (Vec::new(), Vec::new(), Vec::new());

    let only_walks = manifest.is_simulation && searches.names.is_empty();
    if let Some(choice) = choice.or(only_walks.then_some(Choice::First)) {
        let walk = page.add_walk(choice, &task.limits("simulation"))?;
        reply.status = simulate::status(&walk);
        lines.push(field("simulation", &verdict::of_walk(manifest, &walk).sentence()));
        answers.push(simulate::bare_answer(&walk));
    } else {
        let requests = task.requests(searches)?;
        for (left, mut request) in (1..=requests.len() as u32).rev().zip(requests) {
            // The strategies share the time that is left.
            request.limits = task.limits(request.strategy.as_deref().unwrap_or_default());
            request.limits.time = request.limits.time.map(|time| time / left);
            let solution = page.add_search(&request)?;
            reply.status = reply.status.max((&solution.outcome).into());
            reply.notes.extend(solution.crash().map(|crash| format!("fault: {crash}")));
            lines.push(field(
                &solution.strategy,
                &verdict::of_search(manifest, &solution).sentence(),
            ));
            answers.push(verdict::bare_answer(manifest, &solution));
            results.push(SearchResult::new(&solution));
        }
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
                results: Vec<SearchResult>,
            }
            json::line(task, Viewed { outcome: json::outcome_name(reply.status), output, results })
        }
    };
    Ok(reply)
}
