//! Reading the Moving AI benchmark format: a scenario of queries, and the maps that it names.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use statewise::input::Line;
use statewise::prelude::*;
use statewise::puzzle::Instance;

use super::Maze;
use super::map::{Map, Tile};

/// Whether one of the first lines begins with `keyword`, which leaves room for a title.
pub(super) fn has_header(input: &Input, keyword: &str) -> bool {
    input.filled_lines().take(4).any(|line| begins_with(line, keyword))
}

/// A map's file, and the map once a query has wanted it.
struct MapFile {
    text: Input,
    map: OnceCell<Result<Arc<Map>, InputError>>,
}

pub(super) fn read_scenario(input: &Input) -> Result<Vec<Instance<'_, Maze>>, InputError> {
    let (mut files, mut queries) = (HashMap::new(), Vec::new());
    let has_version = has_header(input, "version");
    let lines =
        input.filled_lines().skip_while(|&line| has_version && !begins_with(line, "version"));
    for line in lines.skip(usize::from(has_version)) {
        let query = split_query(line);
        if let Ok((name, _)) = &query
            && !files.contains_key(name)
        {
            let cause = |error| line.error(format!("its map should be beside it: {error}"));
            let file =
                input.open_beside(name).map(|text| Rc::new(MapFile { text, map: OnceCell::new() }));
            files.insert(name.clone(), file.map_err(cause));
        }
        let query = query.and_then(|(name, numbers)| Ok((files[&name].clone()?, name, numbers)));
        queries.push(Instance::new(move || {
            let (file, name, numbers) = query?;
            let map = file.map.get_or_init(|| read_map(&file.text).map(Arc::new)).clone()?;
            read_query(line, &name, map, numbers)
        }));
    }
    match files.into_values().exactly_one() {
        Ok(Err(absent)) => Err(absent),
        _ if queries.is_empty() => Err(input.missing("a query")),
        _ => Ok(queries),
    }
}

/// The name of the map's file, and the numbers after it.
fn split_query(line: Line<'_>) -> Result<(String, [&str; 7]), InputError> {
    let fields = line.fields().collect_vec();
    let Some(([_bucket, path @ ..], &numbers)) = fields.split_last_chunk() else {
        return Err(wrong_fields(line));
    };
    // A path may hold spaces, but a number at its end is a field too many.
    if path.last().is_none_or(|last| last.parse::<f64>().is_ok()) {
        return Err(wrong_fields(line));
    }
    // The folders in a published path are seldom where the map is now.
    Ok((path.join(" ").rsplit(['/', '\\']).next().unwrap_or_default().into(), numbers))
}

fn read_query(
    line: Line,
    name: &str,
    map: Arc<Map>,
    numbers: [&str; 7],
) -> Result<Maze, InputError> {
    let [width, height, start_x, start_y, goal_x, goal_y, length] = numbers;
    let size = (map.tiles.width(), map.tiles.height());
    if (line.parse(width, "a width")?, line.parse(height, "a height")?) != size {
        return Err(line.error(format!(
            "the size here is {width}×{height}, but {name} is {}×{}",
            size.0, size.1
        )));
    }
    let place = |what, x, y| {
        let at = Pos::new(line.parse(y, "a row")?, line.parse(x, "a column")?);
        match map.tiles.get(at) {
            None => Err(line.error(format!("the {what}, x {x} y {y}, is off the map"))),
            Some(Tile::Wall) => Err(line.error(format!("the {what}, x {x} y {y}, is blocked"))),
            Some(_) => Ok(at),
        }
    };
    let (start, goal) = (place("start", start_x, start_y)?, place("goal", goal_x, goal_y)?);
    Ok(Maze { map, start, goal, published: length.parse().ok() })
}

fn read_map(input: &Input) -> Result<Map, InputError> {
    let header = |keyword| {
        let line = input.filled_lines().take(8).find(|&line| begins_with(line, keyword));
        line.ok_or_else(|| input.error_at(1, format!("a map's header needs a `{keyword}` line")))
    };
    let number = |keyword| {
        let line = header(keyword)?;
        line.parse(line.fields().nth(1).unwrap_or_default(), "a number of cells")
    };
    let mut reader = Reader::new(input);
    let rows_follow = input.filled_lines().take(8).filter(|&line| begins_with(line, "map")).last();
    reader.declare_size(
        number("height")?,
        number("width")?,
        rows_follow.map_or_else(|| header("map"), Ok)?.number(),
    )?;
    let tiles = reader.grid(|symbol| match symbol {
        '.' | 'G' | 'S' => Some(Tile::Ground(1)),
        '@' | 'O' | 'T' => Some(Tile::Wall),
        'W' => Some(Tile::Water),
        _ => None,
    })?;
    Ok(Map::new(tiles, true))
}

fn begins_with(line: Line, keyword: &str) -> bool {
    line.fields().next().is_some_and(|first| first.eq_ignore_ascii_case(keyword))
}

fn wrong_fields(line: Line) -> InputError {
    line.error(
        "a query has nine fields: bucket, map, width, height, start x and y, goal x and y, length",
    )
}
