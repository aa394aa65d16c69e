//! The words of a rule from its first bracket on.

use std::mem::take;

use statewise::prelude::*;

use super::super::Place;
use super::super::legend::{Legend, Meaning};
use super::super::sounds::is_sound_effect;
use super::{Commands, Motion, Motions, Qualifier, Subject, Term};

/// The terms of each cell. `None` is an ellipsis.
pub type Bracket = Vec<Option<Vec<Term>>>;

#[derive(Default)]
pub struct Sides {
    pub before: Vec<Bracket>,
    pub after: Vec<Bracket>,
    pub commands: Commands,
    /// Sounds count too.
    pub has_commands: bool,
}

/// `None` if the rule has a mistake for which the language leaves it out.
pub fn read(
    words: &[&str],
    is_late: bool,
    legend: &Legend,
    place: Place,
) -> Result<Option<Sides>, InputError> {
    let (mut sides, mut is_after) = (Sides::default(), false);
    // The words of each cell, while a bracket is open.
    let mut open: Option<Vec<Vec<&str>>> = None;
    for &word in words {
        let is_name = legend.get(word).is_some() || qualifier(word).is_some() || word == "...";
        match (word, &mut open) {
            ("[", None) => open = Some(vec![Vec::new()]),
            ("[", Some(_)) => place.warn("brackets cannot nest; close the one before with `]`"),
            ("|", Some(cells)) => cells.push(Vec::new()),
            ("]", Some(_)) => {
                let cells = take(&mut open).into_iter().flatten();
                let cells = cells.map(|words| read_cell(&words, is_late, legend, place));
                let side = if is_after { &mut sides.after } else { &mut sides.before };
                side.push(cells.collect::<Result<_, _>>()?);
            }
            ("]", None) => {
                place.warn("this rule is ignored, because a `]` has no `[`; remove it");
                return Ok(None);
            }
            ("->", Some(_)) => place.warn("close the bracket with `]` before the arrow"),
            ("->", None) if is_after => return Err(place.error("a rule can have only one `->`")),
            ("->", None) => is_after = true,
            (_, Some(cells)) if is_name => {
                cells.last_mut().into_iter().for_each(|cell| cell.push(word));
            }
            (_, None) if is_name || word == "|" => {
                place.warn(format!("`{word}` is ignored outside a bracket; move it inside one"));
            }
            _ => {
                sides.commands.add(command(word).ok_or_else(|| place.error(legend.unknown(word)))?);
                sides.has_commands = true;
                if open.is_some() || !is_after {
                    place.warn(format!("`{word}` is a command; put it at the end of the rule"));
                }
            }
        }
    }
    Ok(Some(sides))
}

fn read_cell(
    words: &[&str],
    is_late: bool,
    legend: &Legend,
    place: Place,
) -> Result<Option<Vec<Term>>, InputError> {
    if words == ["..."] {
        return Ok(None);
    }
    // An aggregate becomes a term for each of its objects. All but the first come last.
    let (mut terms, mut last_terms, mut pending) = (Vec::new(), Vec::new(), None);
    for &word in words {
        if word == "..." {
            return Err(place.error("give `...` a cell of its own, as in `[ A | ... | B ]`"));
        }
        match qualifier(word) {
            Some(_) if pending.is_some() => {
                return Err(
                    place.error(format!("only one word can come before a name; remove `{word}`"))
                );
            }
            Some(Qualifier::Exactly(_) | Qualifier::Relative(_) | Qualifier::OneOf(_))
                if is_late =>
            {
                place.warn(format!(
                    "nothing moves in a late rule, so `{word}` is ignored; remove it"
                ));
            }
            Some(qualifier) => pending = Some(qualifier),
            None => {
                let qualifier = pending.take().unwrap_or(Qualifier::Plain);
                let subjects = subjects(word, qualifier, legend, place)?;
                let mut named = subjects.into_iter().map(|subject| Term { qualifier, subject });
                match named.next() {
                    Some(term) if terms.contains(&term) && named.len() == 0 => {
                        place.warn(format!("`{word}` is twice in one cell; remove one"));
                    }
                    first => terms.extend(first),
                }
                last_terms.extend(named);
            }
        }
    }
    if let Some(word) = words.last().filter(|_| pending.is_some()) {
        return Err(place.error(format!("`{word}` needs a name after it, as in `{word} Crate`")));
    }
    Ok(Some([terms, last_terms].concat()))
}

fn subjects(
    name: &str,
    qualifier: Qualifier,
    legend: &Legend,
    place: Place,
) -> Result<Vec<Subject>, InputError> {
    Ok(match legend.look_up(name, place)? {
        &Meaning::Object(object) => vec![Subject::Object(object)],
        &Meaning::Property(property) => vec![Subject::Property(property)],
        Meaning::Aggregate(_) if qualifier == Qualifier::No => {
            return Err(place.error(format!(
                "`no {name}` is unclear, since `{name}` is defined with `and`; name its objects"
            )));
        }
        Meaning::Aggregate(objects) => objects.iter().copied().map(Subject::Object).collect(),
    })
}

fn qualifier(word: &str) -> Option<Qualifier> {
    let towards = |dir| Qualifier::Exactly(Motion::Towards(dir));
    Some(match word {
        "no" => Qualifier::No,
        "random" => Qualifier::Random,
        "randomdir" => Qualifier::RandomDirection,
        "stationary" => Qualifier::Exactly(Motion::Stationary),
        "action" => Qualifier::Exactly(Motion::Action),
        "up" => towards(Dir::North),
        "down" => towards(Dir::South),
        "left" => towards(Dir::West),
        "right" => towards(Dir::East),
        "^" => Qualifier::Relative(Dir::North),
        "v" => Qualifier::Relative(Dir::South),
        "<" => Qualifier::Relative(Dir::West),
        ">" => Qualifier::Relative(Dir::East),
        "moving" => Qualifier::OneOf(Motions::Moving),
        "orthogonal" => Qualifier::OneOf(Motions::Orthogonal),
        "horizontal" => Qualifier::OneOf(Motions::Horizontal),
        "vertical" => Qualifier::OneOf(Motions::Vertical),
        "parallel" => Qualifier::OneOf(Motions::Parallel),
        "perpendicular" => Qualifier::OneOf(Motions::Perpendicular),
        _ => return None,
    })
}

fn command(word: &str) -> Option<Commands> {
    Some(match word {
        "again" => Commands::AGAIN,
        "cancel" => Commands::CANCEL,
        "checkpoint" => Commands::CHECKPOINT,
        "restart" => Commands::RESTART,
        "win" => Commands::WIN,
        "message" => Commands::MESSAGE,
        _ if is_sound_effect(word) => Commands::default(),
        _ => return None,
    })
}
