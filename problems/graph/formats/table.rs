//! Tables with an edge on each line.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::draft::GraphDraft;
use super::super::names::Names;
use super::super::numbers::{parse_cost, parse_number};
use super::cells::{self, Row};
use super::columns::{COSTS, Columns, is_a_word_for_cost};
use super::{counts, direction, titles};

/// Titles and a header are looked for in this many lines.
const TOP: usize = 12;

pub(super) fn read_edges(draft: &mut GraphDraft) -> Result<(), InputError> {
    let (input, has_notes) = (draft.input, !draft.input.flag("no-comments"));
    let mut rows = without_comments(input, 2);
    let mut top: Vec<_> = rows.by_ref().take(TOP).try_collect()?;
    draft.has_decimal_commas = top.last().is_some_and(|row| row.mark == Some(';'));
    let header =
        |index: usize| Some((index, Columns::named(input, &top[index], &top[index + 1..])?));
    let before_any_cost = top.iter().take_while(|row| !has_a_number(row, 2)).count();

    let mut titles = if let Some((index, columns)) = (0..before_any_cost).find_map(header) {
        let (columns, data) = (columns?, top.split_off(index + 1));
        for title in &columns.unused {
            draft.check_unused(top[index].line.number(), title)?;
        }
        draft.line_of_direction_column = columns.one_way.map(|_| top[index].line.number());
        for row in data.into_iter().map(Ok).chain(rows) {
            add_by_columns(draft, row?, &columns, has_notes)?;
        }
        top.pop();
        top
    } else {
        if let Some(name) =
            input.option("cost").filter(|_| top.iter().all(|row| row.attributes.is_none()))
        {
            return Err(input.error_at(1, format!("no header names `from`, `to` and `{name}`")));
        }
        top = top.into_iter().map(|row| tidy(row, 2, has_notes)).collect();
        let start = first_edge(&top)?;
        let data = top.split_off(start + titles::count_lines(input, &top[start..])?);
        let first = data.first().and_then(|row| Some((row.line, counts::whole_numbers(row)?)));
        for row in data.into_iter().map(Ok).chain(rows.map_ok(|row| tidy(row, 2, has_notes))) {
            add_in_order(draft, &row?)?;
        }
        if let Some((line, numbers)) = first {
            counts::check_first_edge(draft, line, &numbers)?;
        }
        top
    };

    direction::check_prose(draft)?;
    draft.check_grouped_digits()?;
    check_comments(input, &draft.names, 2)?;
    titles.retain(|row| !counts::is_the_size_of(draft, row));
    titles.iter().try_for_each(|row| check_title(row, &draft.names, 2, draft.has_costs()))
}

pub(super) fn without_comments(
    input: &Input,
    names: usize,
) -> impl Iterator<Item = Result<Row<'_>, InputError>> {
    cells::rows(input, names).filter_ok(|row| !row.is_comment() || input.flag("no-comments"))
}

/// Refuses a comment such as `#tea bob 5`, which may be a row whose first name begins with `#`.
/// If `tea` is a node and `#tea` is not, it is only a row that was commented out.
pub(super) fn check_comments(input: &Input, nodes: &Names, names: usize) -> Result<(), InputError> {
    let bare = |name: &str| {
        name.strip_prefix('#')
            .filter(|rest| rest.starts_with(char::is_alphanumeric))
            .map(String::from)
    };
    if input.flag("no-comments")
        || !input.lines().any(|line| bare(line.text().trim_start()).is_some())
    {
        return Ok(());
    }
    let may_be_a_row = |row: &Row| {
        let [first, second, rest @ ..] = &row.cells[..] else { return false };
        let is_like_an_edge = names == 2 && (rest.is_empty() || has_a_number(row, 2));
        bare(first).is_some_and(|bare| {
            nodes.has(first) || is_like_an_edge && nodes.has(second) && !nodes.has(&bare)
        })
    };
    let mut comments = cells::rows(input, names).flatten().filter(Row::is_comment);
    comments.find(may_be_a_row).map_or(Ok(()), |row| {
        Err(row.line.error(
            "is this a comment, or does a name begin with `#`? Put a space after the `#` of a \
             comment; or quote the name, or pass `--no-comments`",
        ))
    })
}

/// A row of a table with no header, where tabs may only line the cells up.
pub(super) fn tidy(mut row: Row, names: usize, has_notes: bool) -> Row {
    if row.mark == Some('\t') {
        row.cells.retain(|cell| !cell.is_empty());
    }
    row.trim(names, has_notes);
    row
}

pub(super) fn has_a_number(row: &Row, index: usize) -> bool {
    row.cells.get(index).is_some_and(|cell| parse_number(cell).is_some())
}

/// Where edges have costs, the first that has one; or else the first pair of names.
fn first_edge(top: &[Row]) -> Result<usize, InputError> {
    let usual_mark = top.last().and_then(|row| row.mark);
    let with_cost = top.iter().position(|row| row.cells.len() == 3 && has_a_number(row, 2));
    let pair = top.iter().position(|row| row.cells.len() == 2 && row.mark == usual_mark);
    let first = with_cost.or(pair).unwrap_or(0);
    let ends_in_a_number =
        |cell: &String| cell.rsplit_once(' ').and_then(|(_, last)| parse_number(last)).is_some();
    let is_unclear = |row: &Row| row.cells.iter().map(ends_in_a_number).eq([false, true]);
    if first < top.len() && top[first..].iter().all(is_unclear) {
        let advice = "Use one kind of separator, or add a header `from,to`";
        return Err(top[first]
            .line
            .error(format!("is the last number a cost, or part of a name? {advice}")));
    }
    Ok(first)
}

fn add_in_order(draft: &mut GraphDraft, row: &Row) -> Result<(), InputError> {
    row.check_names(&[0, 1])?;
    let (from, to, cost) = match (&row.cells[..], row.attributes) {
        ([from, to], None) => (from, to, None),
        ([from, to], Some(attributes)) => {
            (from, to, cost_among(draft, row.line.number(), attributes)?)
        }
        ([from, to, cost], None) => (from, to, Some(cost.as_str())),
        _ => return Err(wrong_count(row, "`from to [cost]`")),
    };
    let is_a_sign = |name: &str| !name.is_empty() && name.chars().all(|c| "<-=>~:←–—".contains(c));
    if row.mark.is_none()
        && (is_a_sign(to) || to.contains("->") || to.ends_with(',') || from.ends_with(':'))
    {
        return Err(row.line.error("expected one edge, such as `a b`, `a -> b` or `a -- b`"));
    }
    draft.add_edge(row.line.number(), [from, to], cost, row.is_one_way)
}

/// The cost in a dictionary such as `'weight': 2, 'name': 'A1'`. `NumPy` wraps its numbers in a call.
fn cost_among<'a>(
    draft: &GraphDraft,
    line: usize,
    attributes: &'a str,
) -> Result<Option<&'a str>, InputError> {
    let bare = |text: &'a str| text.trim_matches([' ', '\'', '"', ')']);
    let pairs = attributes.split(',').filter_map(|pair| {
        let (name, value) = pair.split_once(':')?;
        Some((bare(name), bare(value.rsplit('(').next()?)))
    });
    let called = |wanted: &str| pairs.clone().find(|&(name, _)| name == wanted);
    let cost = match draft.input.option("cost") {
        Some(name) => called(name).or(Some(("", ""))),
        None => COSTS.into_iter().find_map(called),
    };
    for (name, value) in pairs.filter(|&pair| Some(pair) != cost) {
        if parse_number(value).is_some() && (cost.is_none() || is_a_word_for_cost(name)) {
            draft.check_unused(line, name)?;
        }
    }
    Ok(cost.map(|(_, value)| value))
}

fn add_by_columns(
    draft: &mut GraphDraft,
    mut row: Row,
    columns: &Columns,
    has_notes: bool,
) -> Result<(), InputError> {
    fit(&mut row, columns.width, has_notes)?;
    let cell = |index: usize| row.cells.get(index).map_or("", String::as_str);
    row.check_names(&columns.ends)?;
    let stated = direction::is_one_way(columns.one_way.map_or("", cell));
    let is_one_way = stated.map_err(|cause| row.line.error(cause))?
        || columns.kind.is_some_and(|kind| direction::is_a_word_for_one_way(cell(kind)));
    draft.add_edge(row.line.number(), columns.ends.map(cell), columns.cost.map(cell), is_one_way)
}

/// Trims a row below a header of `width` cells, and checks that it can be read by columns.
pub(super) fn fit(row: &mut Row, width: usize, has_notes: bool) -> Result<(), InputError> {
    if row.cells.len() > width && row.mark == Some('\t') {
        row.cells.retain(|cell| !cell.is_empty());
    }
    row.trim(width, has_notes);
    if row.cells.len() > width || row.mark.is_none() && row.cells.len() < width {
        return Err(wrong_count(row, &format!("the {width} fields that the header names")));
    }
    Ok(())
}

/// A line that begins or ends with a node is no title, but a row with a typo in it.
pub(super) fn check_title(
    row: &Row,
    nodes: &Names,
    names: usize,
    has_costs: bool,
) -> Result<(), InputError> {
    let cells = &row.cells[..];
    let has_cost = has_costs && cells.len() > 1 && has_a_number(row, cells.len() - 1);
    let words = &cells[..cells.len() - usize::from(has_cost)];
    let is_node = |words: &[String]| nodes.has(&words.join(" "));
    let has_an_end = (1..=words.len().min(TOP))
        .any(|count| is_node(&words[..count]) || is_node(&words[words.len() - count..]));
    let has_a_middle = cells.len() == 3 && names == 2 && is_node(&cells[1..2]);
    let is_numbers = (0..cells.len()).all(|index| has_a_number(row, index));
    match cells {
        _ if !has_an_end && !has_a_middle && !is_numbers => Ok(()),
        [.., cost] if cells.len() == names + 1 => Err(row.line.error(format!(
            "{}; if this is a title, put `#` before it",
            parse_cost(cost).err().unwrap_or("this is not like the rows below".into())
        ))),
        [_, _] if has_costs => Err(row.line.error("the cost is empty, but the rows below have one; if this is a title or a count, put `#` before it")),
        _ => Err(wrong_count(row, "a row like the others, or a title after `#`")),
    }
}

pub(super) fn wrong_count(row: &Row, expected: &str) -> InputError {
    match row.cells.len() {
        1 => row.line.error(format!("expected {expected}, not one field")),
        count => row.line.error(format!(
            "expected {expected}, not {count} fields; quote a name that has spaces"
        )),
    }
}
