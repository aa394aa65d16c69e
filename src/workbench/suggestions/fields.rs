//! The parts of a state, read from its `Debug` text or its `repr`. So the same code can study a
//! state of any type, in either language.

use crate::model::Language;

/// Text in brackets, taken apart at its outermost commas.
pub(super) struct Bracketed<'t> {
    /// The name of its type, if one stands before the bracket.
    name: &'t str,
    bracket: char,
    pub(super) items: Vec<&'t str>,
}

/// How code reaches a field of a state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Field {
    Named(String),
    /// Of a tuple in Rust.
    Numbered(usize),
    Indexed(usize),
}

impl<'t> Bracketed<'t> {
    pub(super) fn read(text: &'t str) -> Option<Self> {
        let (name, rest) = text.split_at(text.find(['(', '[', '{'])?);
        let inside = rest[1..].strip_suffix([')', ']', '}'])?;
        let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_u32);
        let (mut quote, mut is_escaped) = (None, false);
        for (at, symbol) in inside.char_indices() {
            match (quote, symbol) {
                _ if std::mem::take(&mut is_escaped) => {}
                (Some(_), '\\') => is_escaped = true,
                (Some(open), _) => quote = quote.filter(|_| symbol != open),
                (_, '"' | '\'') => quote = Some(symbol),
                (_, '(' | '[' | '{') => depth += 1,
                (_, ')' | ']' | '}') => depth = depth.checked_sub(1)?,
                (_, ',') if depth == 0 => {
                    items.push(inside[std::mem::replace(&mut start, at + 1)..at].trim());
                }
                _ => {}
            }
        }
        items.extend(Some(inside[start..].trim()).filter(|last| !last.is_empty()));
        let is_a_name = name.trim().chars().all(|it| it.is_alphanumeric() || "_.".contains(it));
        is_a_name.then_some(Self { name: name.trim(), bracket: rest.chars().next()?, items })
    }

    /// Whether its items have an order, and could be sorted.
    pub(super) fn is_a_sequence(&self, language: Language) -> bool {
        self.name.is_empty() && self.bracket == if language == Language::Rust { '[' } else { '(' }
    }

    /// Each field, with its value. `None` if code cannot reach them, as it cannot those of a set.
    pub(super) fn fields(&self, language: Language) -> Option<Vec<(Field, &'t str)>> {
        let field = |(place, &item): (usize, &&'t str)| match (language, self.bracket) {
            _ if self.is_a_sequence(language) => Some((Field::Indexed(place), item)),
            (Language::Rust, '(') => Some((Field::Numbered(place), item)),
            _ => {
                let (name, value) = item.split_once([':', '='])?;
                let is_a_name = name.chars().all(|it| it.is_alphanumeric() || it == '_');
                (is_a_name && !self.name.is_empty())
                    .then(|| (Field::Named(name.into()), value.trim()))
            }
        };
        self.items.iter().enumerate().map(field).collect()
    }
}
