//! The text format, `.sok`: levels among titles and comments, perhaps with run lengths.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::{LONGEST_SIDE, Row, read_layout, usual};

pub(super) fn levels(input: &Input) -> Result<Vec<Vec<Row<'_>>>, InputError> {
    let (mut levels, mut blocks) = (Vec::new(), vec![Vec::new()]);
    let mut lines = input.lines();
    while let Some(line) = lines.next() {
        let words = words_on(line);
        if is_row(line) {
            blocks.last_mut().into_iter().for_each(|block| block.extend(rows_on(line)));
        } else if words.chars().all(|symbol| usual(symbol) == Some(' ')) {
            // A row of nothing but floor is also what people rule off levels with.
            blocks.push(if words.is_empty() { Vec::new() } else { rows_on(line) });
        } else {
            levels.extend(join(input, std::mem::replace(&mut blocks, vec![Vec::new()])));
        }
        if words == "comment:" {
            lines = after_comment(line, lines)?;
        }
    }
    levels.extend(join(input, blocks));
    Ok(levels)
}

/// A level's title is in a `Title:` line below it, or else is the last line above it.
pub(super) fn titles(input: &Input, levels: &[Vec<Row>]) -> Vec<Option<String>> {
    let lines = input.lines().map(|line| line.text().trim()).collect_vec();
    // The lines between the level with this index and the one before it.
    let gap = |index: usize| {
        let start = index.checked_sub(1).and_then(|it| levels[it].last()).map_or(0, |row| row.line);
        let end = levels.get(index).map_or(lines.len(), |rows| rows[0].line - 1);
        lines.get(start..end).unwrap_or_default()
    };
    let field = |line: &&str| {
        let (name, value) = line.split_once(':')?;
        name.trim().eq_ignore_ascii_case("title").then(|| value.trim().to_owned())
    };
    let has_titles_below = gap(levels.len()).iter().any(|line| field(line).is_some());
    let title = |index: usize| {
        if has_titles_below {
            return gap(index + 1).iter().find_map(field);
        }
        let last = gap(index).iter().rfind(|line| !line.is_empty())?;
        let words = || Some(last.trim_matches([';', ' ', '\'', '#', '=']).to_owned());
        gap(index).iter().rev().find_map(field).or_else(words)
    };
    (0..levels.len()).map(title).collect()
}

fn words_on(line: Line) -> String {
    line.text().trim().to_lowercase().replace('_', "-")
}

/// A bare `Comment:` opens a block if a `Comment-End:` comes before any other comment. Otherwise
/// it is a field that was left empty.
fn after_comment<'a, L>(opening: Line, below: L) -> Result<L, InputError>
where
    L: Iterator<Item = Line<'a>> + Clone,
{
    let mut rest = below.clone();
    let is_end = |words: &String| words.starts_with("comment-end");
    let mark = rest.by_ref().map(words_on).find(|w| is_end(w) || w.starts_with("comment:"));
    if mark.as_ref().is_some_and(is_end) {
        Ok(rest)
    } else if below.clone().next().is_some_and(is_row) {
        Err(opening.error(
            "this comment has no `Comment-End:`; if it is empty, leave a blank line below it",
        ))
    } else {
        Ok(below)
    }
}

/// A gap ends a level, unless the level is whole only with what follows.
fn join<'a>(input: &Input, mut blocks: Vec<Vec<Row<'a>>>) -> Vec<Vec<Row<'a>>> {
    let count = |block: &[Row], kinds: &str| {
        let symbols = block.iter().flat_map(|row| row.cells.chars());
        symbols.filter(|&symbol| kinds.contains(usual(symbol).unwrap_or('$'))).count()
    };
    blocks.retain(|block| !block.is_empty());
    let (mut levels, mut rest) = (Vec::new(), &blocks[..]);
    while let [first, ..] = rest {
        let runs = (1..=rest.len()).map(|length| (length, rest[..length].concat()));
        let mut runs =
            runs.take_while(|(_, rows)| rows.len() <= LONGEST_SIDE && count(rows, "@+") < 2);
        let whole = runs.find(|(_, rows)| read_layout(input, rows).is_ok());
        let (length, rows) = whole.unwrap_or_else(|| (1, first.clone()));
        // Walls alone are a decoration, and take no number.
        levels.extend((count(&rows, "@+$.") > 0).then_some(rows));
        rest = &rest[length..];
    }
    levels
}

/// A line that is walled at both ends is a row, even with a typo in it. `#1` and `### Level 1 ###`
/// are titles.
fn is_row(line: Line) -> bool {
    if line.is_banner() && !line.text().contains(['@', '$']) {
        return false;
    }
    let text = line.text().trim().trim_matches(['-', '_']);
    let is_of_the_format =
        |symbol: char| usual(symbol).is_some() || "0123456789()|".contains(symbol);
    let is_numbered = text.starts_with('#') && text[1..].trim_start().starts_with(char::is_numeric);
    let ends_well = text.ends_with(['#', '|', ')', '*', 'B']);
    let is_all_symbols = text.contains(['#', '*']) && text.chars().all(is_of_the_format);
    let is_walled = text.starts_with('#') && (text.ends_with('#') || !line.is_prose());
    (is_all_symbols || is_walled) && (ends_well || !is_numbered)
}

fn rows_on(line: Line<'_>) -> Vec<Row<'_>> {
    let text = expand(line.text().trim_end()).unwrap_or_else(|| line.text().into());
    let rows = text.trim_end_matches('|').split('|').take(LONGEST_SIDE + 1).collect_vec();
    let whole = line.text().trim_end().trim_end_matches('|');
    // A run may repeat whole rows, which then have no text of their own.
    let is_split = |part: &str| !part.ends_with(char::is_numeric) && expand(part).is_some();
    let mut parts = whole.split('|').all(is_split).then(|| whole.split('|'));
    let row = |cells: &str| {
        let written = parts.as_mut().map_or(Some(whole), Iterator::next);
        Row { line: line.number(), cells: cells.into(), written }
    };
    rows.into_iter().map(row).collect()
}

/// Writes `###--` as `3#2-`, with `|` between rows.
pub(super) fn with_run_lengths(rows: &str) -> String {
    let run = |(length, symbol): (usize, char)| match (length, symbol) {
        (1, _) => symbol.to_string(),
        _ => format!("{length}{symbol}"),
    };
    rows.lines().map(|row| row.chars().dedup_with_count().map(run).join("")).join("|")
}

/// Writes out `3#` and `2(#-)`, to a little past the size limit. `None` if they are malformed.
fn expand(text: &str) -> Option<String> {
    const ENOUGH: usize = (LONGEST_SIDE + 2) * (LONGEST_SIDE + 2);

    let (mut done, mut groups, mut count) = (String::new(), Vec::new(), None::<usize>);
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some((count.unwrap_or(0) * 10 + digit as usize).min(ENOUGH));
            continue;
        }
        let (mut start, mut times) = (done.len(), count.take().unwrap_or(1));
        match symbol {
            '(' => groups.push((start, std::mem::replace(&mut times, 1))),
            ')' => (start, times) = groups.pop()?,
            _ => done.push(symbol),
        }
        if times != 1 && done.len() <= ENOUGH {
            let part = done.split_off(start);
            done.push_str(&part.repeat(times.min(ENOUGH / part.len().max(1) + 1)));
        }
    }
    (groups.is_empty() && count.is_none()).then_some(done)
}
