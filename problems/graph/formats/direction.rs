//! A title or a comment that calls the graph directed.

use itertools::Itertools;
use statewise::input::Line;

use super::GraphDraft;

/// `asym` is KONECT's word.
const DIRECTED: [&str; 4] = ["directed", "digraph", "asym", "oneway"];
const DENIALS: [&str; 6] = ["undirected", "un", "non", "not", "no", "false"];

/// Prose is not obeyed, since it may say anything; but the user should know that it was not.
pub(super) fn note_if_stated(draft: &GraphDraft) {
    let Some(first_edge) = draft.line_of_first_edge() else { return };
    // A title of two words is read as the first edge.
    let mut top = draft.input.lines().take(first_edge);
    if let Some(line) = top.find(says_directed)
        && !draft.edges.iter().any(|edge| edge.is_one_way)
    {
        line.note("this says that the graph is directed, but its edges are read as leading both ways; pass `--directed` to make them one-way");
    }
}

fn says_directed(line: &Line) -> bool {
    let text = line.text().to_lowercase().replace("one-way", "oneway").replace("one_way", "oneway");
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    [""].into_iter().chain(words).chain([""]).tuple_windows().any(|(before, word, after)| {
        DIRECTED.contains(&word) && !DENIALS.contains(&before) && !DENIALS.contains(&after)
    })
}
