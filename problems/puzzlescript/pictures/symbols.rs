//! The character that stands for a cell in the terminal.

use std::cmp::Reverse;

use itertools::Itertools;

use super::super::read::legend::{Legend, Meaning};
use super::super::read::objects::ObjectId;

pub struct Symbols {
    /// Each of the legend's symbols, with what it has above the background, or else its background.
    /// Those that show higher layers come first.
    known: Vec<(Vec<ObjectId>, char)>,
}

impl Symbols {
    pub fn new(legend: &Legend) -> Self {
        let ground = legend.layer(legend.background);
        let objects_of = |symbol: char| {
            let meaning = legend.get(&symbol.to_string())?;
            let mut objects = legend.members(meaning).to_vec();
            if objects.len() > 1 {
                objects.retain(|&object| legend.layer(object) != ground);
            }
            (!matches!(meaning, Meaning::Property(_))).then_some((objects, capital(symbol)))
        };
        let mut known =
            legend.symbols.iter().filter_map(|&symbol| objects_of(symbol)).collect_vec();

        // An object that only the rules make has no symbol. If it can be seen, it gets a free one.
        let is_player = |object: &ObjectId| legend.player.objects.contains(object);
        let player = known
            .iter()
            .find(|(objects, _)| objects.iter().all(is_player))
            .map(|&(_, symbol)| symbol);
        let layers = |objects: &[ObjectId]| {
            objects.iter().map(|&id| legend.layer(id)).sorted().rev().collect_vec()
        };
        known.sort_by_cached_key(|(objects, _)| Reverse(layers(objects)));
        let mut made_up = Vec::new();
        for (id, object) in (0..).zip(&legend.objects) {
            let is_visible = object.pixels.as_flattened().iter().any(Option::is_some);
            if !is_visible || known.iter().any(|(objects, _)| *objects == [id]) {
                continue;
            }
            let is_free =
                |&symbol: &char| !known.iter().chain(&made_up).any(|&(_, taken)| taken == symbol);
            let mut free = object.name.chars().chain('a'..='z').filter(is_free);
            match player.filter(|_| is_player(&id)) {
                Some(symbol) => known.insert(0, (vec![id], symbol)),
                None => made_up.push((vec![id], free.next().unwrap_or('?'))),
            }
        }
        // They hide only the background, so that decoration does not hide the puzzle.
        let is_ground = |objects: &[ObjectId]| objects.iter().all(|&id| legend.layer(id) == ground);
        known.extend(made_up.into_iter().rev());
        known.sort_by_key(|(objects, _)| is_ground(objects));
        Self { known }
    }

    /// The best symbol whose objects are all in this stack.
    pub fn of(&self, stack: &[ObjectId]) -> char {
        let fits =
            |(objects, _): &&(Vec<_>, _)| objects.iter().all(|object| stack.contains(object));
        self.known.iter().find(fits).map_or('.', |&(_, symbol)| symbol)
    }
}

/// Levels are mostly drawn in capitals, which leaves the small letters for made-up symbols.
fn capital(symbol: char) -> char {
    symbol.to_uppercase().exactly_one().unwrap_or(symbol)
}
