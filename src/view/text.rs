//! Users' text, made safe for where it goes, and numbers made easy to read.

use std::time::Duration;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

pub(crate) use crate::input::{count, counted};

/// One line that cannot command a terminal, reorder its neighbours or break an XML file.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unsafe(symbol) { shown.extend(symbol.escape_default()) } else { shown.push(symbol) }
    }
    shown
}

/// As [`printable`], but line breaks stay.
pub(crate) fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).join("\n")
}

/// Text for HTML or SVG, between tags or in a quoted attribute.
pub(super) fn markup(text: &str) -> String {
    html_escape::encode_quoted_attribute(&printable(text)).into()
}

/// Lines of at most so many columns. Of a text that would take more than six, the middle is left out.
pub(super) fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines =
        textwrap::wrap(&printable(text), columns).into_iter().map(String::from).collect_vec();
    if lines.len() > 6 {
        lines.splice(3..lines.len() - 2, ["…".into()]);
    }
    lines
}

pub(crate) fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds => format!("{:.2} ms", seconds * 1e3),
    }
}

/// Rows in aligned columns. `is_numeric` says which columns go to the right.
pub(crate) fn table(rows: &[Vec<String>], is_numeric: impl Fn(usize) -> bool) -> String {
    let rows =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect_vec()).collect_vec();
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths = (0..).map_while(widest).collect_vec();
    let line = |row: &Vec<String>| {
        let mut cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if is_numeric(column) { padding + cell } else { format!("{cell}{padding}") }
        });
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).join("\n")
}

/// A cost with every whole digit, and the first few decimals.
pub(super) fn short(cost: &str) -> String {
    let point = cost.find('.').map_or(cost.len(), |point| point + 1);
    let kept = cost.len() - cost[point..].trim_start_matches('0').len() + 3;
    if cost.len() > kept + 1 { format!("{}…", &cost[..kept]) } else { cost.into() }
}
