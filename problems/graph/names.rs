use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use itertools::Itertools;
use statewise::input::did_you_mean;

/// The nodes' names, numbered as they are met. They share one string, since there may be millions.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    text: String,
    ends: Vec<u32>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
    matches_case: bool,
}

impl Names {
    pub(super) fn new(matches_case: bool) -> Self {
        Self { matches_case, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn of(&self, node: u32) -> &str {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[node as usize] as usize]
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.look_up(name).is_some()
    }

    /// The number of `name`, which it is given if it is new and does not look like a typo.
    pub(super) fn add(&mut self, name: &str) -> Result<u32, String> {
        if let Some(node) = self.look_up(name) {
            return Ok(node);
        }
        let in_other_case = self.in_any_case(name).next();
        match in_other_case {
            Some(node) => Err(format!(
                "`{name}` and `{}` differ only in case; spell them alike, or pass `--match-case` \
                 if they are two nodes",
                self.of(node)
            )),
            None if name.is_empty() => Err("a name is empty".into()),
            None => self.insert(name),
        }
    }

    /// Like `add`, for a format in which every string is a name of its own.
    pub(super) fn add_exactly(&mut self, name: &str) -> Result<u32, String> {
        self.look_up(name).map_or_else(|| self.insert(name), Ok)
    }

    fn insert(&mut self, name: &str) -> Result<u32, String> {
        if name.contains('\u{fffd}') {
            return Err("a name here is not valid text; save the file as UTF-8".into());
        }
        let (node, mut numbers) = (self.len() as u32, std::mem::take(&mut self.numbers));
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
        numbers.insert_unique(self.hash(name), node, |&node| self.hash(self.of(node)));
        self.numbers = numbers;
        Ok(node)
    }

    /// The node with this name, or else the only one that differs in case or in spaces round it.
    pub(super) fn find(&self, name: &str) -> Result<u32, String> {
        let exact = self.look_up(name).or_else(|| self.look_up(name.trim()));
        exact.or_else(|| self.in_any_case(name.trim()).exactly_one().ok()).ok_or_else(|| {
            let names = (0..self.len() as u32).map(|node| self.of(node));
            format!("no node is called `{name}`{}", did_you_mean(name, names))
        })
    }

    fn look_up(&self, name: &str) -> Option<u32> {
        self.numbers.find(self.hash(name), |&node| self.of(node) == name).copied()
    }

    /// The nodes that have this name if letter case is ignored; none under `--match-case`.
    fn in_any_case(&self, name: &str) -> impl Iterator<Item = u32> {
        self.numbers.iter_hash(self.hash(name)).copied().filter(move |&node| {
            !self.matches_case && self.of(node).to_lowercase() == name.to_lowercase()
        })
    }

    fn hash(&self, name: &str) -> u64 {
        self.hasher.hash_one(name.to_lowercase())
    }
}
