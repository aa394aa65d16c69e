//! The `LEGEND` section, and what every name in a game means.

use hashbrown::HashMap;
use itertools::Itertools;
use statewise::prelude::*;

use super::super::limits;
use super::objects::{Layer, Object, ObjectId};
use super::{Place, SourceLine};

/// An index into the game's properties.
pub type PropertyId = usize;

#[derive(Clone, PartialEq)]
pub enum Meaning {
    Object(ObjectId),
    /// Any one of several objects: `A or B`.
    Property(PropertyId),
    /// Several objects in one cell: `A and B`.
    Aggregate(Vec<ObjectId>),
}

#[derive(Clone)]
pub struct Property {
    pub name: String,
    pub members: Vec<ObjectId>,
}

/// Some objects, of which a cell must hold either all or any.
#[derive(Clone, Default)]
pub struct Wanted {
    pub objects: Vec<ObjectId>,
    pub needs_all: bool,
}

#[derive(Clone, Default)]
pub struct Legend {
    pub objects: Vec<Object>,
    pub properties: Vec<Property>,
    pub layers: usize,
    pub player: Wanted,
    /// What a cell stands on, if its level does not say.
    pub background: ObjectId,
    /// The names of one character, in the order in which they were defined.
    pub symbols: Vec<char>,
    /// Each name's meaning, and the line that gave it.
    names: HashMap<String, (Meaning, usize)>,
}

const FORMS: &str = "write `A = B`, `A = B or C`, or `A = B and C`";

impl Legend {
    /// Whether the name was free.
    pub fn define(&mut self, name: &str, meaning: Meaning, place: Place) -> bool {
        if let Some((_, line)) = self.names.get(name) {
            place.warn(format!("`{name}` keeps the meaning that line {line} gave it; rename one"));
            return false;
        }
        self.symbols.extend(name.chars().exactly_one().ok());
        self.names.insert(name.into(), (meaning, place.number()));
        true
    }

    /// An entry with a mistake is left out, so the game is refused only if it uses that name.
    pub fn read(&mut self, lines: &[SourceLine]) -> Result<(), InputError> {
        let mut size = 0;
        for SourceLine { place, text } in lines.iter().filter(|line| !line.text.is_empty()) {
            match self.entry(text, &mut size) {
                Ok((name, meaning)) => _ = self.define(name, meaning, *place),
                Err(cause) => place.warn(format!("this entry is ignored: {cause}")),
            }
            if size > limits::LEGEND_OBJECTS {
                let limit = limits::LEGEND_OBJECTS;
                return Err(place.error(format!("the legend is past its limit of {limit} objects")));
            }
        }
        Ok(())
    }

    /// `size` counts the objects that entries list.
    fn entry<'t>(&mut self, text: &'t str, size: &mut usize) -> Result<(&'t str, Meaning), String> {
        let (name, definition) = text.split_once('=').ok_or(FORMS)?;
        let name = name.split_whitespace().exactly_one().map_err(|_| FORMS)?;
        let words = definition.split_whitespace().collect_vec();
        let joiner = words.iter().skip(1).step_by(2).all_equal_value().ok().copied();
        if words.len() % 2 == 0 || words.len() > 1 && !matches!(joiner, Some("and" | "or")) {
            return Err(FORMS.into());
        }
        let (mut members, mut is_property) = (Vec::new(), joiner == Some("or"));
        for &word in words.iter().step_by(2) {
            let part = self.get(word).ok_or_else(|| undefined(word))?;
            match (joiner, part) {
                (Some("and"), Meaning::Property(_)) | (Some("or"), Meaning::Aggregate(_)) => {
                    return Err(format!("`{word}` would mix `and` with `or`; use only one"));
                }
                (None, Meaning::Property(_)) => is_property = true,
                _ => {}
            }
            members.extend(self.members(part));
            *size += self.members(part).len();
            if *size > limits::LEGEND_OBJECTS {
                break;
            }
        }
        // Of an object that is listed twice, rules keep the later place.
        members = members.into_iter().rev().unique().collect();
        members.reverse();
        let meaning = match members[..] {
            _ if is_property => {
                self.properties.push(Property { name: name.into(), members });
                Meaning::Property(self.properties.len() - 1)
            }
            [object] => Meaning::Object(object),
            _ => Meaning::Aggregate(members),
        };
        Ok((name, meaning))
    }

    pub fn find_player_and_background(&mut self, input: &Input) -> Result<(), InputError> {
        let wanted = |name: &str| {
            let (meaning, line) = self.names.get(name).ok_or_else(|| {
                input.error(format!(
                    "every game needs a `{name}`; add it to the objects or the legend"
                ))
            })?;
            self.check_layered(meaning).map_err(|cause| input.error_at(*line, cause))?;
            Ok((self.wanted(meaning), *line))
        };
        let ((player, _), (background, line)) = (wanted("player")?, wanted("background")?);
        if background.needs_all {
            return Err(input.error_at(line, "define `background` with `or`, and not with `and`"));
        }
        if self.shared_layer(&background.objects).is_none() {
            input.note_at(line, "put all the kinds of `background` on one collision layer");
        }
        (self.player, self.background) = (player, background.objects[0]);
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&Meaning> {
        self.names.get(name).map(|(meaning, _)| meaning)
    }

    /// The line that defines a name, or 0.
    pub fn line_of(&self, name: &str) -> usize {
        self.names.get(name).map_or(0, |&(_, line)| line)
    }

    /// The meaning of a name that a rule, a win condition or a level uses.
    pub fn look_up(&self, name: &str, place: Place) -> Result<&Meaning, InputError> {
        let meaning = self.get(name).ok_or_else(|| place.error(self.unknown(name)))?;
        self.check_layered(meaning).map_err(|cause| place.error(cause))?;
        Ok(meaning)
    }

    fn check_layered(&self, meaning: &Meaning) -> Result<(), String> {
        let mut objects = self.members(meaning).iter().map(|&id| self.object(id));
        objects.find(|object| object.layer.is_none()).map_or(Ok(()), |Object { name, .. }| {
            Err(format!("`{name}` is on no collision layer; add it below `COLLISIONLAYERS`"))
        })
    }

    /// As [`undefined`], but it looks for a likely misspelling.
    pub fn unknown(&self, name: &str) -> String {
        let is_close = |known: &&String| {
            (3..40).contains(&name.len())
                && known.len() < 40
                && strsim::osa_distance(known, name) == 1
        };
        match self.names.keys().filter(is_close).min() {
            Some(known) => format!("`{name}` is not defined; did you mean `{known}`?"),
            None => undefined(name),
        }
    }

    pub fn members<'a>(&'a self, meaning: &'a Meaning) -> &'a [ObjectId] {
        match meaning {
            Meaning::Object(object) => std::slice::from_ref(object),
            Meaning::Property(property) => &self.properties[*property].members,
            Meaning::Aggregate(objects) => objects,
        }
    }

    pub fn wanted(&self, meaning: &Meaning) -> Wanted {
        let needs_all = matches!(meaning, Meaning::Aggregate(_));
        Wanted { objects: self.members(meaning).into(), needs_all }
    }

    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[usize::from(id)]
    }

    /// Every object that the game uses has one.
    pub fn layer(&self, id: ObjectId) -> Layer {
        self.object(id).layer.unwrap_or_default()
    }

    /// The layer of these objects, if they are all on one.
    pub fn shared_layer(&self, objects: &[ObjectId]) -> Option<Layer> {
        objects.iter().map(|&id| self.layer(id)).all_equal_value().ok()
    }
}

/// What to say of a name that has no meaning.
pub fn undefined(name: &str) -> String {
    format!("`{name}` is not defined; add it to the objects or the legend, above")
}
