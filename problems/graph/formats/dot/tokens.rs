//! The words and signs of DOT, each with its line.

use itertools::Itertools;
use statewise::prelude::*;

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    /// In small letters.
    Keyword(&'static str),
    Name(String),
    Sign(&'static str),
}

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const SIGNS: [&str; 11] = ["->", "--", "{", "}", "[", "]", "=", ";", ",", ":", "+"];

pub(super) fn tokens(input: &Input) -> impl Iterator<Item = Result<(usize, Token), InputError>> {
    let (mut rest, mut line) = (input.text(), 1);
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let Some((length, token)) = next_token(rest, first) else {
                rest = "";
                let fault = match first {
                    '"' | '<' | '/' => "is never closed",
                    _ => "has no place in DOT; put a name that holds it in double quotes",
                };
                let cause = format!("`{}` {fault}", first.escape_debug());
                return Some(Err(input.error_at(line, cause)));
            };
            let began = line;
            line += rest[..length].matches('\n').count();
            rest = &rest[length..];
            if let Some(token) = token {
                return Some(Ok((began, token)));
            }
        }
    })
}

/// The length of what begins `text`, and its token unless it is a space or a comment.
fn next_token(text: &str, first: char) -> Option<(usize, Option<Token>)> {
    if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return Some((sign.len(), Some(Token::Sign(sign))));
    }
    let name = |length: usize, name: String| Some((length, Some(Token::Name(name))));
    match first {
        _ if first.is_whitespace() => Some((first.len_utf8(), None)),
        _ if first == '#' || text.starts_with("//") => Some((text.lines().next()?.len(), None)),
        _ if text.starts_with("/*") => Some((text[2..].find("*/")? + 4, None)),
        '"' => {
            let mut is_escaped = false;
            let is_closing = |symbol| {
                let was_escaped = is_escaped;
                is_escaped = symbol == '\\' && !was_escaped;
                symbol == '"' && !was_escaped
            };
            let inside = &text[1..=text[1..].find(is_closing)?];
            let unescape = |part: &str| part.replace("\\\"", "\"").replace("\\\n", "");
            name(inside.len() + 2, inside.split(r"\\").map(unescape).join(r"\\"))
        }
        '<' => {
            let mut depth = 0;
            let end = text.find(|symbol| {
                depth += i32::from(symbol == '<') - i32::from(symbol == '>');
                depth == 0
            })?;
            name(end + 1, text[1..end].into())
        }
        _ => {
            let is_letter =
                |c: char| c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii();
            let is_a_numeral =
                |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
            let after = text
                .strip_prefix('-')
                .filter(is_a_numeral)
                .unwrap_or(text)
                .trim_start_matches(is_letter);
            let word = Some(&text[..text.len() - after.len()]).filter(|word| !word.is_empty())?;
            match KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word)) {
                Some(keyword) => Some((word.len(), Some(Token::Keyword(keyword)))),
                None => name(word.len(), word.into()),
            }
        }
    }
}
