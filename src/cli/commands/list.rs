use itertools::Itertools;
use serde_json::json;

use crate::cli::output::{Failure, Status, print};
use crate::cli::{Entry, json};
use crate::puzzle::Example;
use crate::strategies::descriptions;
use crate::view::text::table;

pub(in crate::cli) fn list(puzzles: &[Entry], as_json: bool) -> Result<Status, Failure> {
    print(&if as_json { for_programs(puzzles) } else { for_people(puzzles) })?;
    Ok(Status::Success)
}

fn for_people(puzzles: &[Entry]) -> String {
    let mut problems = vec![["problem", "examples", "about"].map(String::from).to_vec()];
    problems.extend(puzzles.iter().map(|puzzle| {
        vec![
            puzzle.name.into(),
            puzzle.examples.iter().map(Example::name).join(", "),
            puzzle.about.into(),
        ]
    }));
    let mut strategies =
        vec![["strategy", "complete", "memory", "its plan"].map(String::from).to_vec()];
    strategies.extend(descriptions().into_iter().map(|strategy| {
        let profile = strategy.profile();
        let complete = if profile.is_complete { "yes" } else { "no" };
        vec![
            strategy.name().into(),
            complete.into(),
            profile.memory.into(),
            profile.guarantee.to_string(),
        ]
    }));
    let [problems, strategies] = [problems, strategies].map(|rows| table(&rows, |_| false));
    let key = "A complete strategy finds a plan whenever a finite space has one.";
    format!("{problems}\n\n{strategies}\n\n{key}")
}

fn for_programs(puzzles: &[Entry]) -> String {
    let problems = puzzles.iter().map(|puzzle| {
        json!({
            "name": puzzle.name,
            "about": puzzle.about,
            "examples": puzzle.examples.iter().map(Example::name).collect_vec(),
            "heuristics": puzzle.heuristics,
            "options": puzzle.options.iter().map(|option| option.name).collect_vec(),
        })
    });
    let strategies = descriptions().into_iter().map(|strategy| {
        let (name, profile) = (strategy.name(), strategy.profile());
        json!({
            "name": name,
            "complete": profile.is_complete,
            "memory": profile.memory,
            "guarantee": profile.guarantee.to_string(),
        })
    });
    json::to_text(
        &json!({ "problems": problems.collect_vec(), "strategies": strategies.collect_vec() }),
    )
}
