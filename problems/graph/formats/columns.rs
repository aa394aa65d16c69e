//! Which column of a table is which.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::numbers::parse_number;
use super::cells::Row;
use super::direction;

const FROM: [&str; 6] = ["from", "source", "src", "origin", "node1", "start"];
const TO: [&str; 7] = ["to", "target", "dst", "dest", "destination", "node2", "end"];
pub(super) const COSTS: [&str; 6] = ["weight", "cost", "distance", "dist", "length", "km"];
const NO_COSTS: [&str; 8] = ["", "id", "index", "unnamed: 0", "key", "label", "name", "type"];

pub(super) fn is_a_word_for_cost(name: &str) -> bool {
    COSTS.iter().any(|word| word.eq_ignore_ascii_case(name))
}

pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) cost: Option<usize>,
    /// Gephi's, which says `Directed` or `Undirected`.
    pub(super) kind: Option<usize>,
    /// One that says `yes` for an edge that is one-way.
    pub(super) one_way: Option<usize>,
    pub(super) width: usize,
    /// The titles of other columns whose numbers may have been meant as the costs.
    pub(super) unused: Vec<String>,
}

impl Columns {
    /// The columns that `header` names, if it is one. `below` are the first rows after it.
    pub(super) fn named(
        input: &Input,
        header: &Row,
        below: &[Row],
    ) -> Option<Result<Self, InputError>> {
        let mut titles = header.cells.iter().map(|cell| cell.to_lowercase()).collect_vec();
        let names_a_cost = titles.iter().skip(2).any(|title| is_a_word_for_cost(title));
        let first = below.first().or(names_a_cost.then_some(header))?;
        // R leaves out the title of its row numbers, and quotes them.
        if first.cells.len() == titles.len() + 1 && first.line.text().starts_with("\"1\"") {
            titles.insert(0, String::new());
        }
        let column = |names: &[&str]| {
            names.iter().find_map(|name| titles.iter().position(|title| title == name))
        };
        // pandas leaves the title of its row numbers empty.
        let after_an_index = (titles.len() > 2 && titles[0].is_empty()).then_some((1, 2));
        let (from, to) = column(&FROM).zip(column(&TO)).or(after_an_index)?;
        let is_an_edge = titles == ["start", "end"] && header.mark.is_none();
        let is_a_title =
            header.mark != first.mark || header.mark.is_none() && titles.len() > first.cells.len();
        if is_an_edge || is_a_title || titles.iter().any(|title| parse_number(title).is_some()) {
            return None;
        }

        let is_numeric = |cell: &String| {
            cell.contains(|c: char| c.is_ascii_digit()) && !cell.starts_with(char::is_alphabetic)
        };
        let one_way = column(&direction::TITLES);
        let has_numbers = |&index: &usize| {
            ![Some(from), Some(to), one_way].contains(&Some(index))
                && below.iter().any(|row| row.cells.get(index).is_some_and(is_numeric))
        };
        let could_be_cost =
            |index: &usize| has_numbers(index) && !NO_COSTS.contains(&&*titles[*index]);
        let cost = match (input.option("cost"), column(&COSTS)) {
            _ if input.flag("unweighted") => Ok(None),
            (Some(name), _) => column(&[&name.to_lowercase()])
                .map(Some)
                .ok_or_else(|| format!("no column is called `{name}`")),
            (None, Some(known)) => Ok(Some(known)),
            (None, None) => {
                (0..titles.len()).filter(could_be_cost).at_most_one().map_err(|several| {
                    let several = several.map(|index| &titles[index]).join("`, `");
                    format!("which of `{several}` is the cost? Name it with `--cost`")
                })
            }
        };
        let (ends, kind, width) = ([from, to], column(&["type", "direction"]), titles.len());
        let with_cost = |cost: Option<usize>| {
            let others = (0..width).filter(has_numbers).filter(|&index| Some(index) != cost);
            let is_like_a_cost =
                |title: &String| is_a_word_for_cost(title) || cost.is_none() && title == "label";
            let unused = others.map(|index| titles[index].clone()).filter(is_like_a_cost).collect();
            Self { ends, cost, kind, one_way, width, unused }
        };
        Some(cost.map(with_cost).map_err(|why| header.line.error(why)))
    }
}
