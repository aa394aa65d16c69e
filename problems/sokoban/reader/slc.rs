//! The XML format, `.slc`: each `Level` holds an `L` for each row.

use itertools::Itertools;
use roxmltree::{Document, Node, ParsingOptions};
use statewise::prelude::*;
use statewise::puzzle::Level;

use super::Row;

/// The parser recurses, and a real collection is four deep.
const DEEPEST: i64 = 64;

/// A `Level`.
pub(super) struct Element<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) text: &'a str,
    pub(super) id: Option<String>,
}

pub(super) fn levels(input: &Input) -> Result<Vec<Element<'_>>, InputError> {
    let text = input.text().trim_start();
    let skipped = input.text()[..input.text().len() - text.len()].matches('\n').count();
    check_depth(input)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        input
            .error_at(skipped + error.pos().row as usize, format!("this is not valid XML: {error}"))
    })?;

    let breaks: Vec<_> = text.match_indices('\n').map(|(place, _)| place).collect();
    let element = |node: Node| &text[node.range()];
    let content = |node: Node| Some(element(node).split_once('>')?.1.rsplit_once("</")?.0);
    let row = |node: Node| Row {
        line: skipped + 1 + breaks.partition_point(|&place| place < node.range().start),
        cells: node.text().filter(|_| node.has_tag_name("L")).unwrap_or_default().into(),
        written: content(node),
    };
    let rows = |level: Node| {
        let rows: Vec<_> =
            level.children().filter(|node| node.has_tag_name("L")).map(row).collect();
        // An empty level keeps its number, and is reported at its own line.
        let rows = if rows.is_empty() { vec![row(level)] } else { rows };
        Element { rows, text: element(level), id: level.attribute("Id").map(String::from) }
    };
    Ok(document.descendants().filter(|node| node.has_tag_name("Level")).map(rows).collect())
}

pub(super) fn written_as_xml(level: Level) -> Level {
    const HEAD: &str = "<?xml version=\"1.0\"?>\n<SokobanLevels>\n<LevelCollection>\n";
    const TAIL: &str = "</LevelCollection>\n</SokobanLevels>\n";

    level.with_extensions(&["slc", "xml"]).between(HEAD.into(), TAIL.into()).written_by(|board| {
        let rows = board.to_string().lines().map(|row| format!("  <L>{row}</L>\n")).join("");
        format!(
            "<Level Width=\"{}\" Height=\"{}\">\n{rows}</Level>\n",
            board.width(),
            board.height()
        )
    })
}

fn check_depth(input: &Input) -> Result<(), InputError> {
    let mut depth = 0;
    for line in input.lines() {
        for tag in line.text().split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
            depth += if tag.starts_with('/') { -1 } else { i64::from(!tag.contains("/>")) };
            if depth > DEEPEST {
                return Err(line.error(format!("elements are nested more than {DEEPEST} deep")));
            }
        }
    }
    Ok(())
}
