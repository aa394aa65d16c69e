//! Splitting a line of names and a number. No CSV reader will do, since spaces may set the fields
//! apart, or be part of a name.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

/// A character, and whether it was in quotes.
type Symbol = (char, bool);

/// The marks that may set a file's fields apart, the one that most of its lines hold first.
pub(super) fn likely_marks(input: &Input) -> [char; 3] {
    let mut marks = ['\t', ';', ','];
    let lines_without =
        |&mark: &char| input.lines().filter(|line| !line.text().contains(mark)).count();
    marks.sort_by_cached_key(lines_without);
    marks
}

/// The fields of a line that should hold `names` names and perhaps a number. The first of `marks`
/// that it holds sets them apart; failing that, spaces do.
pub(super) fn split(line: Line, names: usize, marks: [char; 3]) -> Result<Vec<String>, InputError> {
    if line.text().contains('\u{fffd}') {
        return Err(line.error("a name here is not valid text; save the file as UTF-8"));
    }
    let symbols = unquote(line)?;
    let symbols = trim(&symbols, |symbol| symbol.is_whitespace() || ",;".contains(symbol));
    let by_spaces = split_at(symbols, char::is_whitespace).filter(|field| !field.is_empty());
    let by_spaces = by_spaces.collect_vec();
    let Some(mark) = marks.into_iter().find(|&mark| symbols.contains(&(mark, false))) else {
        return Ok(by_spaces);
    };
    let has_only_a_decimal_comma = by_spaces.split_last().is_some_and(|(last, rest)| {
        mark == ','
            && rest.len() == names
            && is_number(last)
            && !rest.iter().any(|name| name.ends_with(','))
            && last.find(',') > Some(0)
    });
    if has_only_a_decimal_comma {
        return Ok(by_spaces);
    }
    let by_marks = symbols.split(|&symbol| symbol == (mark, false));
    // `a,b 5` may be two names and a cost, or not.
    if by_marks.map(ends_in_a_number).eq([false, true]) {
        let advice = "Use one kind of separator, or quote the name";
        return Err(line.error(format!("is the last number a cost, or part of a name? {advice}")));
    }
    let fields = split_at(symbols, |symbol| symbol == mark);
    Ok(fields.filter(|field| mark != '\t' || !field.is_empty()).collect())
}

/// A cost or an estimate, with a decimal point or a decimal comma.
pub(super) fn parse_cost(line: Line, field: &str) -> Result<f64, InputError> {
    if let Some((whole, rest)) = field.split_once(',')
        && rest.len() == 3
        && whole != "0"
    {
        return Err(
            line.error(format!("`{field}` is ambiguous; write {whole}{rest} or {whole}.{rest}"))
        );
    }
    match parse_number(field) {
        Some(cost) if cost < 0.0 => {
            Err(line.error(format!("`{field}` is negative; a cost must be zero or more")))
        }
        Some(cost) if cost.is_finite() => Ok(cost.abs()),
        _ => Err(line
            .error(format!("`{field:.40}` is not a finite number; quote a name that has spaces"))),
    }
}

pub(super) fn is_number(field: &str) -> bool {
    parse_number(field).is_some()
}

fn parse_number(field: &str) -> Option<f64> {
    field.replace(',', ".").replace('−', "-").parse().ok()
}

fn ends_in_a_number(field: &[Symbol]) -> bool {
    let words = split_at(trim(field, char::is_whitespace), char::is_whitespace);
    words.skip(1).last().is_some_and(|word| is_number(&word))
}

/// Takes the quotes off. One opens only at the start of a field, and doubled is itself.
fn unquote(line: Line) -> Result<Vec<Symbol>, InputError> {
    let mut symbols: Vec<Symbol> = Vec::new();
    let mut rest = line.text().chars().peekable();
    while let Some(symbol) = rest.next() {
        let begins_a_field =
            symbols.last().is_none_or(|&(last, _)| last.is_whitespace() || ",;".contains(last));
        let closer = match symbol {
            '"' if begins_a_field => '"',
            '“' if begins_a_field => '”',
            '\'' if begins_a_field && rest.clone().contains(&'\'') => '\'',
            _ => {
                symbols.push((symbol, false));
                continue;
            }
        };
        loop {
            match rest.next() {
                None => return Err(line.error("a quote is never closed")),
                Some(inner) if inner == closer && rest.next_if_eq(&closer).is_none() => break,
                Some(inner) => symbols.push((inner, true)),
            }
        }
    }
    Ok(symbols)
}

fn split_at(symbols: &[Symbol], is_mark: impl Fn(char) -> bool) -> impl Iterator<Item = String> {
    let fields = symbols.split(move |&(symbol, is_quoted)| !is_quoted && is_mark(symbol));
    fields.map(|field| field.iter().map(|&(symbol, _)| symbol).collect::<String>().trim().into())
}

fn trim(symbols: &[Symbol], is_padding: impl Fn(char) -> bool) -> &[Symbol] {
    let is_kept = |&(symbol, is_quoted): &Symbol| is_quoted || !is_padding(symbol);
    let end = symbols.iter().rposition(is_kept).map_or(0, |last| last + 1);
    &symbols[symbols.iter().position(is_kept).unwrap_or(0)..end]
}
