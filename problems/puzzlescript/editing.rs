//! A game as `review` and `generate` see it: boards to edit, and rules to leave out.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use statewise::prelude::*;
use statewise::puzzle::{Level, Origin, Presentation};

use super::compile::drawing::lines_that_affect_play;
use super::compile::game::Game;
use super::read::rules::Rules;
use super::read::{Source, SourceLine};

/// Each level, with all that stands above the game's first level as its head.
pub fn levels(input: &Input, source: &Source, game: &Game) -> Vec<Result<Level, InputError>> {
    let Some(first) = source.levels.iter().flatten().next() else { return Vec::new() };
    let above = input.lines().take(first.place.number() - 1).map(|line| line.text());
    // The margin may close a comment.
    let (margin, _) = first.place.split_at_margin();
    let head: Arc<str> = format!("{}\n{}\n", above.format("\n"), margin.trim_end()).into();
    let lines = lines_that_affect_play(game);
    let places = source.rules.list.iter().map(|rule| rule.place);
    let places = places.filter(|place| lines.contains(&place.number()));
    let rules: Arc<[_]> =
        places.map(|place| (place.number(), place.text().trim().into())).collect();
    let level = |(index, rows): (usize, &Vec<SourceLine>)| {
        let spans = |row| cells(row).map(|cell| input.span_of(cell)).collect();
        let origin = Origin::new(rows.iter().map(spans).collect());
        let level = Level::new(board(rows)).between(head.clone(), "".into()).found_at(origin);
        Ok(level.with_rules(rules.clone()).presented(presentation(source, index)))
    };
    source.levels.iter().enumerate().map(level).collect()
}

/// A level has the messages above it, and the last has those below it too.
fn presentation(Source { prelude, levels, messages, .. }: &Source, index: usize) -> Presentation {
    let line_of =
        |index: usize| levels.get(index).map_or(usize::MAX, |rows| rows[0].place.number());
    let above = |index: usize| {
        let lines = index.checked_sub(1).map_or(0, line_of)..line_of(index);
        let places = messages.iter().filter(|place| lines.contains(&place.number()));
        places
            .filter_map(|place| place.message())
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect()
    };
    Presentation {
        game: prelude.title.clone(),
        author: prelude.author.clone(),
        title: None,
        before: above(index),
        after: if index + 1 == levels.len() { above(index + 1) } else { Vec::new() },
        window: prelude.window,
    }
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

/// Leaves out the rules that the options name.
pub fn skip_rules(input: &Input, rules: &mut Rules) -> Result<(), InputError> {
    let lines = input.option(Level::SKIP_RULE).into_iter().flat_map(|lines| lines.split(','));
    lines.map(str::trim).unique().try_for_each(|line| skip_rule(input, line, rules))
}

fn skip_rule(input: &Input, line: &str, rules: &mut Rules) -> Result<(), InputError> {
    let index = rules.list.iter().position(|rule| line.parse() == Ok(rule.place.number()));
    let index = index.ok_or_else(|| input.error(format!("there is no rule on line {line:.20}")))?;
    let skipped = rules.list.remove(index);
    // A group's first rule says whether the whole group is random.
    let was_first = rules.list[..index].last().is_none_or(|above| above.group != skipped.group);
    if let Some(next) =
        rules.list.get_mut(index).filter(|it| was_first && it.group == skipped.group)
    {
        next.prefix.is_random = skipped.prefix.is_random;
    }
    Ok(())
}
