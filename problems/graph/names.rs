use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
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
        self.look_up(name).is_some_and(|node| self.of(node) == name)
    }

    /// The number of `name`, which it is given if it is new.
    pub(super) fn add(&mut self, name: &str) -> Result<u32, String> {
        match self.look_up(name) {
            Some(node) if self.of(node) == name => Ok(node),
            Some(node) => Err(format!(
                "`{name}` and `{}` differ only in case; spell them alike, or pass `--match-case` \
                 if they are two nodes",
                self.of(node)
            )),
            None if name.is_empty() => Err("a name is empty".into()),
            None if name.contains('\u{fffd}') => {
                Err("a name here is not valid text; save the file as UTF-8".into())
            }
            None => {
                let (node, mut numbers) = (self.len() as u32, std::mem::take(&mut self.numbers));
                self.text.push_str(name);
                self.ends.push(self.text.len() as u32);
                numbers.insert_unique(self.hash(name), node, |&node| self.hash(self.of(node)));
                self.numbers = numbers;
                Ok(node)
            }
        }
    }

    pub(super) fn find(&self, name: &str) -> Result<u32, String> {
        self.look_up(name.trim()).ok_or_else(|| {
            let names = (0..self.len() as u32).map(|node| self.of(node));
            format!("no node is called `{name}`{}", did_you_mean(name, names))
        })
    }

    fn look_up(&self, name: &str) -> Option<u32> {
        let is_alike = |other: &str| {
            other == name || !self.matches_case && other.to_lowercase() == name.to_lowercase()
        };
        self.numbers.find(self.hash(name), |&node| is_alike(self.of(node))).copied()
    }

    fn hash(&self, name: &str) -> u64 {
        self.hasher.hash_one(name.to_lowercase())
    }
}
