//! Dividing a file of several levels, for a reader that takes one at a time.

use itertools::Itertools;

use super::{Input, Line};

/// The line above a level, in a file that blank lines cannot divide.
pub(crate) fn heading(number: usize) -> String {
    format!("=== Level {number} ===")
}

fn is_heading(line: &Line) -> bool {
    let title = line.text().trim().strip_prefix("===").and_then(|rest| rest.strip_suffix("==="));
    let words = title.and_then(|title| title.split_whitespace().collect_array());
    words.is_some_and(|[word, number]| {
        word.eq_ignore_ascii_case("level") && number.parse::<u64>().is_ok()
    })
}

fn is_blank(line: &Line) -> bool {
    line.text().trim().is_empty()
}

impl Input {
    /// The text below each [`heading`], if the input begins with one.
    pub(crate) fn parts_under_headings(&self) -> Option<Vec<Self>> {
        self.filled_lines().next().filter(is_heading)?;
        let lines = self.lines().collect_vec();
        let without_blank_ends = |part: &[Line]| {
            let first = part.iter().position(|line| !line.text().is_empty())?;
            let last = part.iter().rposition(|line| !line.text().is_empty())?;
            Some(self.part(&part[first..=last]))
        };
        Some(lines.split(is_heading).skip(1).filter_map(without_blank_ends).collect())
    }

    /// Each run of lines between blank ones, if there are several.
    pub(crate) fn paragraphs(&self) -> Option<Vec<Self>> {
        self.lines()
            .skip_while(is_blank)
            .skip_while(|line| !is_blank(line))
            .find(Line::is_filled)?;
        let lines = self.lines().collect_vec();
        let paragraphs = lines.split(is_blank).filter(|part| part.iter().any(Line::is_filled));
        Some(paragraphs.map(|part| self.part(part)).collect())
    }

    /// Whether it is only words, such as a title. A row such as `S.?G` has letters, but no word.
    pub(crate) fn is_prose(&self) -> bool {
        let has_word = |line: &Line| {
            line.text().split(|it: char| !it.is_alphabetic()).any(|run| run.chars().count() > 1)
        };
        self.filled_lines().all(|line| line.is_prose() && has_word(&line) || line.is_banner())
    }
}
