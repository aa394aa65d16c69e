//! Takes the comments out of a game's lines, and sorts the lines into sections.

use std::fmt::Display;

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Prelude,
    Objects,
    Legend,
    Sounds,
    CollisionLayers,
    Rules,
    WinConditions,
    Levels,
}

/// In the order in which they must come.
const HEADINGS: [(&str, Section); 7] = [
    ("OBJECTS", Section::Objects),
    ("LEGEND", Section::Legend),
    ("SOUNDS", Section::Sounds),
    ("COLLISIONLAYERS", Section::CollisionLayers),
    ("RULES", Section::Rules),
    ("WINCONDITIONS", Section::WinConditions),
    ("LEVELS", Section::Levels),
];

/// A line to blame. Its errors and warnings show it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    line: Line<'a>,
    /// How many characters of spaces and comments it begins with.
    margin: usize,
}

impl<'a> Place<'a> {
    pub fn number(self) -> usize {
        self.line.number()
    }

    /// The line as it is written.
    pub fn text(self) -> &'a str {
        self.line.text()
    }

    /// The spaces and comments that the line begins with, and the rest of it.
    pub fn split_at_margin(self) -> (&'a str, &'a str) {
        let text = self.text();
        text.split_at(text.chars().take(self.margin).map(char::len_utf8).sum())
    }

    /// What follows the word `message`, if the line has that.
    pub fn message(self) -> Option<&'a str> {
        let (_, text) = self.split_at_margin();
        let small = text.to_ascii_lowercase();
        let is_the_word = |&(at, word): &(usize, &str)| {
            !small[..at].ends_with(is_in_names)
                && (at == 0 || !small[at + word.len()..].starts_with(is_in_names))
        };
        let (at, word) = small.match_indices("message").find(is_the_word)?;
        Some(text[at + word.len()..].trim())
    }

    /// For a mistake that leaves the game's meaning unclear.
    pub fn error(self, cause: impl Display) -> InputError {
        self.line.error(self.after_the_line(cause))
    }

    /// For a mistake with which the game can still be played.
    pub fn warn(self, cause: impl Display) {
        self.line.note(self.after_the_line(cause));
    }

    fn after_the_line(self, cause: impl Display) -> String {
        let line = self.line.text().split_whitespace().join(" ");
        format!("in `{line:.200}`: {:.500}", cause.to_string())
    }
}

#[derive(Clone)]
pub struct SourceLine<'a> {
    pub place: Place<'a>,
    /// In small letters, with no comments. It is empty for a blank line.
    pub text: String,
}

pub struct Sections<'a> {
    lines: [Vec<SourceLine<'a>>; 8],
}

impl<'a> Sections<'a> {
    pub fn split(input: &'a Input) -> Result<Self, InputError> {
        let (mut sections, mut section) = (Self { lines: Default::default() }, Section::Prelude);
        let mut comments = Comments::default();
        for line in input.lines() {
            let Some(SourceLine { place, text }) = comments.remove(line, section) else { continue };
            if let Some(next) = heading(place, &text, section) {
                section = next;
            } else if !is_decoration(&text) {
                sections.lines[section as usize].push(SourceLine { place, text });
            }
        }
        if let Some(place) = comments.opened_at {
            place.warn("this comment runs to the end of the file; close it with `)`");
        }
        if sections.get(Section::Objects).is_empty() {
            return Err(input.missing("a PuzzleScript game, with objects below the word `OBJECTS`"));
        }
        Ok(sections)
    }

    pub fn get(&self, section: Section) -> &[SourceLine<'a>] {
        &self.lines[section as usize]
    }
}

/// The section that this line begins, if it is a heading.
fn heading(place: Place, text: &str, current: Section) -> Option<Section> {
    // A row of a level may spell anything.
    let word = words(text).next().filter(|_| current != Section::Levels)?;
    let &(name, section) = HEADINGS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word) && text.starts_with(word))?;
    if text != word {
        place.warn(format!("the rest of this line is ignored; put `{name}` on a line by itself"));
    }
    let (expected, _) = HEADINGS[current as usize];
    if name != expected {
        place.warn(format!("`{expected}` should come next; write each heading once, in order"));
    }
    Some(section)
}

/// Whether this is a row of `=`, or the fence that Markdown puts round pasted text.
fn is_decoration(text: &str) -> bool {
    let is_underline = text.starts_with('=') && text.chars().all(|c| c == '=' || c.is_whitespace());
    is_underline
        || text.strip_prefix("```").is_some_and(|rest| ["", "puzzlescript"].contains(&rest))
}

/// The runs of letters, digits and `_`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| !is_in_names(symbol)).filter(|word| !word.is_empty())
}

pub fn is_in_names(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Comments are in round brackets. They nest, and may cover many lines.
#[derive(Default)]
struct Comments<'a> {
    depth: usize,
    opened_at: Option<Place<'a>>,
}

impl<'a> Comments<'a> {
    /// What the line has outside comments, or `None` if it is all comment. Of a message, which may
    /// hold any brackets, only the word `message` is kept.
    fn remove(&mut self, line: Line<'a>, section: Section) -> Option<SourceLine<'a>> {
        let (place, mut first_kept) = (Place { line, margin: 0 }, None);
        let (mut kept, mut has_comment) = (String::new(), self.depth > 0);
        let (mut has_rule_ended, mut has_lost_text) = (false, false);
        let line = place.text().to_lowercase();
        for (index, symbol) in line.char_indices() {
            match symbol {
                '(' => {
                    self.opened_at.get_or_insert(place);
                    (self.depth, has_comment) = (self.depth + 1, true);
                    has_rule_ended = section == Section::Rules && !kept.trim_end().is_empty();
                }
                ')' if self.depth == 0 => place.warn("this `)` closes no comment; remove it"),
                ')' if self.depth == 1 => {
                    (self.depth, self.opened_at) = (0, None);
                    kept.push(' ');
                }
                ')' => self.depth -= 1,
                _ if self.depth > 0 => {}
                _ if has_rule_ended && !symbol.is_whitespace() => {
                    has_lost_text = true;
                }
                'm' if begins_message(&kept, &line[index..], section) => {
                    kept.push_str("message");
                    break;
                }
                _ => {
                    first_kept = first_kept.or((!symbol.is_whitespace()).then_some(index));
                    kept.push(symbol);
                }
            }
        }
        if has_lost_text {
            place.warn(
                "a comment ends a rule, so the rest of this line is ignored; move the comment",
            );
        }
        let margin = line[..first_kept.unwrap_or(0)].chars().count();
        let (place, text) = (Place { margin, ..place }, kept.trim().to_owned());
        (!(text.is_empty() && has_comment)).then_some(SourceLine { place, text })
    }
}

fn begins_message(before: &str, rest: &str, section: Section) -> bool {
    let Some(after) = rest.strip_prefix("message") else { return false };
    match section {
        Section::Levels => before.trim_end().is_empty(),
        Section::Rules => !before.ends_with(is_in_names) && !after.starts_with(is_in_names),
        _ => false,
    }
}
