//! What a file says about the direction of its edges, other than by arrows.

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;

use super::GraphDraft;

/// `asym` is KONECT's word.
const DIRECTED: [&str; 8] = [
    "directed",
    "digraph",
    "multidigraph",
    "dag",
    "asym",
    "asymmetric",
    "unidirectional",
    "oneway",
];
const DENIALS: [&str; 5] = ["un", "bi", "non", "not", "no"];
const YES: [&str; 5] = ["directed", "yes", "y", "true", "1"];
const NO: [&str; 7] = ["undirected", "mutual", "no", "n", "false", "0", ""];

/// The titles of a column that says whether each edge is one-way.
pub(super) const TITLES: [&str; 6] =
    ["directed", "is_directed", "oneway", "one_way", "one-way", "one way"];

pub(super) fn is_a_word_for_one_way(cell: &str) -> bool {
    TITLES.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// The meaning of a cell in such a column.
pub(super) fn is_one_way(cell: &str) -> Result<bool, String> {
    match &*cell.to_lowercase() {
        word if YES.contains(&word) => Ok(true),
        word if NO.contains(&word) => Ok(false),
        _ => Err(format!("`{cell:.40}` does not say if the edge is one-way; write `yes` or `no`")),
    }
}

/// Prose may say anything, so where it calls the graph directed, the user is asked to choose.
pub(super) fn check_prose(draft: &GraphDraft) -> Result<(), InputError> {
    let (input, first_edge) = (draft.input, draft.line_of_first_edge().unwrap_or(0));
    if input.flag("undirected") || draft.edges.iter().any(|edge| edge.is_one_way) {
        return Ok(());
    }
    let says_so = |line: &Line| {
        let text = line.text().trim_start();
        let is_prose = line.number() < first_edge || text.starts_with(draft.comment_signs);
        let remark = text.find(['#', '{']).or_else(|| text.find("//")).map(|at| &text[at..]);
        Some(line.number()) != draft.line_of_direction_column
            && if is_prose { Some(text) } else { remark }.is_some_and(says_directed)
    };
    input.lines().find(says_so).map_or(Ok(()), |line| {
        Err(line.error(
            "this says that the graph is directed, but its edges have no arrows; pass \
             `--directed` to make them one-way, or `--undirected` to let them lead both ways",
        ))
    })
}

fn says_directed(text: &str) -> bool {
    let text = text.to_lowercase();
    let text = TITLES.iter().fold(text, |text, title| text.replace(title, "directed"));
    text.split([',', ';', '.', '(', ')']).any(|clause| {
        let words = clause.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let padded = ["", ""].into_iter().chain(words).chain(["", ""]);
        padded.tuple_windows().any(|(earlier, before, word, after, later)| {
            let is_denied = DENIALS.contains(&before) && !YES.contains(&after)
                || earlier == "not" && before == "a"
                || after == "false"
                || ["no", "0"].contains(&after) && later.is_empty();
            DIRECTED.contains(&word) && !is_denied
        })
    })
}
