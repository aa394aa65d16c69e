use itertools::Itertools;
use serde_json::json;

use crate::cli::output::{Failure, Status, print};
use crate::puzzle::Example;
use crate::view::records::to_json;
use crate::view::text::table;
use crate::workbench::{Plugin, StrategyCard};

pub(in crate::cli) fn list(puzzles: &[Plugin], as_json: bool) -> Result<Status, Failure> {
    print(&if as_json { for_programs(puzzles) } else { for_people(puzzles) })?;
    Ok(Status::Success)
}

fn for_people(puzzles: &[Plugin]) -> String {
    let mut problems = vec![["problem", "examples", "about"].map(String::from).to_vec()];
    problems.extend(puzzles.iter().map(|Plugin { manifest: puzzle, .. }| {
        vec![
            puzzle.name.clone(),
            puzzle.examples.iter().map(Example::name).join(", "),
            puzzle.about.clone(),
        ]
    }));
    let mut strategies =
        vec![["strategy", "complete", "memory", "its plan"].map(String::from).to_vec()];
    strategies.extend(all_strategies(puzzles).map(|strategy| {
        let profile = strategy.profile;
        let complete = if profile.is_complete { "yes" } else { "no" };
        vec![
            strategy.name.clone(),
            complete.into(),
            profile.memory.into(),
            profile.guarantee.to_string(),
        ]
    }));
    let [problems, strategies] = [problems, strategies].map(|rows| table(&rows, |_| false));
    let key = "A complete strategy finds a plan whenever a finite space has one.";
    format!("{problems}\n\n{strategies}\n\n{key}")
}

fn for_programs(puzzles: &[Plugin]) -> String {
    let problems = puzzles.iter().map(|Plugin { manifest: puzzle, .. }| {
        json!({
            "name": puzzle.name,
            "about": puzzle.about,
            "examples": puzzle.examples.iter().map(Example::name).collect_vec(),
            "heuristics": puzzle.heuristics,
            "options": puzzle.options.iter().map(|option| option.name).collect_vec(),
        })
    });
    let strategies = all_strategies(puzzles).map(|strategy| {
        let (name, profile) = (&strategy.name, strategy.profile);
        json!({
            "name": name,
            "complete": profile.is_complete,
            "memory": profile.memory,
            "guarantee": profile.guarantee.to_string(),
        })
    });
    to_json(&json!({ "problems": problems.collect_vec(), "strategies": strategies.collect_vec() }))
}

fn all_strategies(puzzles: &[Plugin]) -> impl Iterator<Item = StrategyCard> {
    let of_each = puzzles.iter().flat_map(|puzzle| puzzle.strategies.clone());
    let built_in = StrategyCard::built_in().into_iter().filter(|_| puzzles.is_empty());
    built_in.chain(of_each).unique_by(|card| card.name.clone())
}
