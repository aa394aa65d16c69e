//! A game as `review` and `generate` see it: boards to edit, and rules to leave out.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{Level, Origin};

use super::read::rules::Rules;
use super::read::{Source, SourceLine};

/// Each level, with all that stands above the game's first level as its head.
pub fn levels(input: &Input, source: &Source) -> Vec<Result<Level, InputError>> {
    let Some(first) = source.levels.iter().flatten().next() else { return Vec::new() };
    let above = input.lines().take(first.place.number() - 1).map(|line| line.text());
    // The margin may close a comment.
    let (margin, _) = first.place.split_at_margin();
    let head: Arc<str> = format!("{}\n{}\n", above.format("\n"), margin.trim_end()).into();
    let places = source.rules.list.iter().map(|rule| rule.place);
    let rules: Arc<[_]> =
        places.map(|place| (place.number(), place.text().trim().into())).collect();
    let level = |rows: &Vec<SourceLine>| {
        let spans = |row| cells(row).map(|cell| input.span_of(cell)).collect();
        let origin = Origin::new(rows.iter().map(spans).collect());
        let level = Level::new(board(rows)).between(head.clone(), "".into()).found_at(origin);
        Ok(level.with_rules(rules.clone()).with_game_title(source.prelude.title.as_deref()))
    };
    source.levels.iter().map(level).collect()
}

/// The symbols of a row, as they are written. A `)` that closes no comment is ignored.
fn cells<'a>(row: &SourceLine<'a>) -> impl Iterator<Item = &'a str> {
    let (_, symbols) = row.place.split_at_margin();
    symbols.matches(|symbol| symbol != ')').take(row.text.chars().count())
}

/// Letter case has no meaning, so each letter is given the case in which it first appears.
fn board(rows: &[SourceLine]) -> Grid<char> {
    let mut as_written = HashMap::new();
    for symbol in rows.iter().flat_map(cells).flat_map(str::chars) {
        as_written.entry(symbol.to_lowercase().next().unwrap_or(symbol)).or_insert(symbol);
    }
    let rows = rows.iter().map(|row| row.text.chars().collect_vec()).collect_vec();
    Grid::from_fn(rows.len(), rows[0].len(), |at| {
        let row = &rows[at.row() as usize];
        let symbol = row[(at.col() as usize).min(row.len() - 1)];
        as_written.get(&symbol).copied().unwrap_or(symbol)
    })
}

/// Leaves out the rule that the options name, if they name one.
pub fn skip_rule(input: &Input, rules: &mut Rules) -> Result<(), InputError> {
    let Some(line) = input.option(Level::SKIP_RULE) else { return Ok(()) };
    let index = rules.list.iter().position(|rule| line.parse() == Ok(rule.place.number()));
    let index = index.ok_or_else(|| input.error(format!("there is no rule on line {line:.20}")))?;
    let skipped = rules.list.remove(index);
    // A group's first rule says whether the whole group is random.
    if let Some(next) =
        rules.list.get_mut(index).filter(|next| next.group == skipped.place.number())
    {
        next.prefix.is_random = skipped.prefix.is_random;
    }
    Ok(())
}
