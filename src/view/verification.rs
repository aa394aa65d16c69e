//! How a level's saved solution stands, in words.

use itertools::Itertools;

use super::text::{counted, printable, printable_lines};
use crate::levels::{Breakdown, Verdict, Verification};

/// A line that begins with the verdict, and below it the board at which a solution breaks.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::maze::Maze, view, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("hall", "S.G"));
/// let levels = Levels::read(&plugin, &input)?;
/// let found = Verifier::new(&levels, &Input::new("saved", "east east"))?.verify(0, &Limits::new())?;
/// assert_eq!(view::verification(&found), "Level 1 holds, at cost 2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verification(found: &Verification) -> String {
    let Verification { level, verdict, line, cost, failure, found: plan, doubt, chance } = found;
    let (number, line, cost) = (level + 1, line.unwrap_or(0), cost.iter().join(""));
    let today = match (plan, doubt) {
        (Some(plan), _) => format!("It can be solved at cost {}: {}", plan.cost, plan.written()),
        (None, None) => "It cannot be solved.".into(),
        (None, Some(doubt)) => format!("Whether it can be solved is undecided: {doubt}."),
    };
    let mut lines = match (verdict, doubt) {
        (Verdict::Holds, None) => vec![format!("Level {number} holds, at cost {cost}.")],
        (Verdict::Holds, Some(doubt)) => vec![format!(
            "Level {number} holds, at cost {cost}. No cheaper plan was ruled out: {doubt}."
        )],
        (Verdict::Beaten, _) => {
            vec![format!("Level {number} is beaten: there is a short cut past line {line}."), today]
        }
        (Verdict::Broken, _) => {
            let place = failure.iter().map(breakdown).join("");
            vec![format!("Level {number} is broken: the solution on line {line} {place}"), today]
        }
        (Verdict::Missing, _) => vec![format!("Level {number} has no saved solution."), today],
    };
    lines.extend(chance.map(|chance| format!("But {chance}.")));
    let mut lines = lines.iter().map(|line| printable(line)).collect_vec();
    lines.splice(1..1, failure.iter().map(|it| printable_lines(&it.state)));
    lines.join("\n").replace('\n', "\n  ")
}

fn breakdown(Breakdown { made, word, .. }: &Breakdown) -> String {
    match word {
        Some(word) => format!("fails at move {}, `{word:.60}`, here:", made + 1),
        None => format!("ends after {} with no win, here:", counted(*made, ["move", "moves"])),
    }
}
