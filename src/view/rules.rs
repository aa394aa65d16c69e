//! What a review says of a game's rules: for one level, and for the whole game.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::text::{printable, table};
use crate::levels::{Review, RuleTrial};
use crate::model::{Amount, Cost};

/// More rules than this are named together, by their lines alone.
const MOST_IN_FULL: usize = 3;

/// What becomes of a level without a rule.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Unsolvable,
    Cheaper(Amount),
    Costlier(Amount),
    Same(Amount),
    Undecided,
}

fn effects(review: &Review) -> impl Iterator<Item = (&RuleTrial, Effect)> {
    let with = review.cheapest.iter().flatten().map(|it| it.cost).next().unwrap_or(Amount::ZERO);
    review.rules.iter().map(move |trial| {
        let effect = match trial.cost {
            Ok(None) => Effect::Unsolvable,
            Ok(Some(cost)) if cost.is_below(with) => Effect::Cheaper(cost),
            Ok(Some(cost)) if with.is_below(cost) => Effect::Costlier(cost),
            Ok(Some(cost)) => Effect::Same(cost),
            Err(_) => Effect::Undecided,
        };
        (trial, effect)
    })
}

pub(super) fn remarks(review: &Review) -> Vec<String> {
    let with = review.cheapest.iter().flatten().map(|it| it.cost).join("");
    let (mut remarks, mut idle, mut undecided) = (Vec::new(), Vec::new(), Vec::new());
    let is_idle = |&(_, effect): &(_, Effect)| matches!(effect, Effect::Same(_));
    let has_many_idle = effects(review).filter(is_idle).count() > MOST_IN_FULL;
    for (RuleTrial { line, text, .. }, effect) in effects(review) {
        match effect {
            Effect::Unsolvable => {}
            Effect::Cheaper(cost) => remarks.push(format!(
                "Line {line} is what makes it hard. Without it, the cost falls from {with} to {cost}: {text:.80}"
            )),
            Effect::Same(_) if has_many_idle => idle.push(line),
            Effect::Same(cost) | Effect::Costlier(cost) => {
                remarks.push(format!("It can be solved without line {line}, at cost {cost}: {text:.80}"));
            }
            Effect::Undecided => undecided.push(line),
        }
    }
    if has_many_idle {
        remarks.push(format!(
            "Its cost is the same without any one of lines {}.",
            idle.iter().join(", ")
        ));
    }
    if let Some(reason) = review.rules.iter().find_map(|trial| trial.cost.as_ref().err()) {
        let noun = if undecided.len() == 1 { "line" } else { "lines" };
        let lines = undecided.iter().join(", ");
        remarks.push(format!("Whether it needs {noun} {lines} is undecided: {reason}."));
    }
    if remarks.is_empty() && !review.rules.is_empty() {
        remarks.push("It needs every rule.".into());
    }
    remarks
}

/// For several levels, each with its number: the first that needs each rule, and the first whose
/// cost it changes. It is `None` for one level, or for a puzzle whose rules are not in its input.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::puzzlescript::*, view, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<PuzzleScript>(), PuzzleScript::EXAMPLES[0].input());
/// let review = Levels::read(&plugin, &input)?.review(0, &ReviewRequest::default())?;
/// assert!(view::rule_table(&[(1, &review), (2, &review)]).unwrap().contains("first needed by"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rule_table(reviews: &[(usize, &Review)]) -> Option<String> {
    let mut rules: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(number, review) in reviews {
        for (trial, effect) in effects(review) {
            rules.entry((trial.line, &trial.text)).or_default().push((number, effect));
        }
    }
    if reviews.len() < 2 || rules.is_empty() {
        return None;
    }
    let has_an_open_level = reviews.iter().any(|(_, review)| review.cheapest.is_err());
    let heads = ["line", "first needed by", "first changes the cost of", "rule"];
    let (mut rows, mut unneeded) = (vec![heads.map(String::from).to_vec()], Vec::new());
    for ((line, text), effects) in rules {
        let is_open = has_an_open_level || effects.iter().any(|&(_, it)| it == Effect::Undecided);
        let first = |fits: fn(Effect) -> bool| {
            let found = effects.iter().find(|&&(_, effect)| fits(effect));
            found.map_or(if is_open { "?" } else { "-" }.into(), |(number, _)| {
                format!("level {number}")
            })
        };
        let needs = first(|effect| effect == Effect::Unsolvable);
        let changes = first(|effect| matches!(effect, Effect::Cheaper(_) | Effect::Costlier(_)));
        unneeded.extend((needs == "-" && changes == "-").then_some(line));
        rows.push(vec![line.to_string(), needs, changes, printable(&format!("{text:.70}"))]);
    }
    let verdict = (!unneeded.is_empty()).then(|| {
        format!("\n\nNo level needs the rules on these lines: {}.", unneeded.iter().join(", "))
    });
    Some(table(&rows, |column| column == 0) + &verdict.unwrap_or_default())
}
