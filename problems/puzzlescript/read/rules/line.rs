//! One rule: its prefix, the brackets on each side of its arrow, and its commands.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::super::limits;
use super::super::legend::{Legend, Meaning};
use super::super::{Place, SourceLine, dialects};
use super::brackets::{self, Bracket};
use super::{Cell, Commands, Prefix, Rule, Term};

const EXAMPLE: &str = "`[ > Player | Crate ] -> [ > Player | > Crate ]`";

/// `None` if the rule has a mistake for which the language leaves it out. `objects_named` counts
/// through all the rules.
pub fn read<'a>(
    &SourceLine { place, ref text }: &SourceLine<'a>,
    group_above: Option<usize>,
    objects_named: &mut usize,
    legend: &Legend,
) -> Result<Option<Rule<'a>>, InputError> {
    let (group, text) = match (text.strip_prefix('+'), group_above) {
        (Some(rest), Some(group)) => (group, rest),
        (Some(rest), None) => {
            place.warn("there is no rule above for `+` to join; remove it");
            (place.number(), rest)
        }
        (None, _) => (place.number(), text.as_str()),
    };
    let spaced = |text: String, mark| text.replace(mark, &format!(" {mark} "));
    let text = ["[", "]", "|", "->"].into_iter().fold(text.to_owned(), spaced);
    let words = text.split_whitespace().collect_vec();
    check_size(&words, objects_named, legend, place)?;
    let words = dialects::rule_words(&words, legend, place)?;
    let first_bracket =
        words.iter().position(|&word| word == "[").filter(|_| words.contains(&"->"));
    let (prefix, body) = words.split_at(first_bracket.ok_or_else(|| {
        place.error(format!("a rule needs brackets and an arrow, as in {EXAMPLE}"))
    })?);
    let prefix = read_prefix(prefix, place)?;
    if prefix.is_random && group != place.number() {
        place.warn("only the first rule of a group can make it `random`; remove the word here");
    }

    let Some(sides) = brackets::read(body, prefix.is_late, legend, place)? else { return Ok(None) };
    if sides.commands.has(Commands::WIN) && sides.commands.has(Commands::MESSAGE) {
        place
            .warn("`win` does nothing in a turn that shows a message; put the message in `LEVELS`");
    }
    let (before, after) = (&sides.before, &sides.after);
    let replaces = !after.is_empty();
    if before.len() != after.len() && (replaces || !sides.has_commands) {
        place.warn("this rule is ignored; give it the same number of brackets on each side");
        return Ok(None);
    }
    if before.is_empty() {
        return Err(place.error(format!("close the first bracket with `]`, as in {EXAMPLE}")));
    }
    let shape: Vec<_> = before.iter().map(|bracket| shape_of(bracket, place)).try_collect()?;
    for (before, after) in before.iter().zip(after) {
        check_alike(before, after, place)?;
    }
    let terms =
        |side: &[Bracket]| side.iter().flatten().flatten().cloned().collect::<Vec<Vec<Term>>>();
    let afters = terms(after).into_iter().chain(std::iter::repeat(Vec::new()));
    let cells = terms(before).into_iter().zip(afters).map(|(before, after)| Cell { before, after });
    let (cells, commands) = (cells.collect(), sides.commands);
    Ok(Some(Rule { place, group, prefix, shape, cells, replaces, commands }))
}

fn check_size(
    words: &[&str],
    objects_named: &mut usize,
    legend: &Legend,
    place: Place,
) -> Result<(), InputError> {
    let mut length = words.len();
    for meaning in words.iter().filter_map(|word| legend.get(word)) {
        *objects_named += legend.members(meaning).len();
        if let Meaning::Aggregate(objects) = meaning {
            length += objects.len();
        }
    }
    if length > limits::WORDS_IN_A_RULE || *objects_named > limits::TERMS {
        return Err(place.error(format!(
            "a rule can have at most {} words and marks, and the rules together can name {} objects",
            limits::WORDS_IN_A_RULE,
            limits::TERMS
        )));
    }
    Ok(())
}

fn read_prefix(words: &[&str], place: Place) -> Result<Prefix, InputError> {
    use Dir::{East, North, South, West};

    let mut prefix = Prefix::default();
    for &word in words {
        match word {
            "late" => prefix.is_late = true,
            "rigid" => prefix.is_rigid = true,
            "random" => prefix.is_random = true,
            "up" => prefix.directions.push(North),
            "down" => prefix.directions.push(South),
            "left" => prefix.directions.push(West),
            "right" => prefix.directions.push(East),
            "vertical" => prefix.directions.extend([North, South]),
            "horizontal" => prefix.directions.extend([West, East]),
            "orthogonal" => prefix.directions.extend([North, South, West, East]),
            _ => {
                return Err(place.error(format!(
                    "`{word}` cannot come before the first bracket. Only these can: `+` first, \
                     then up, down, left, right, horizontal, vertical, late, rigid and random"
                )));
            }
        }
    }
    if prefix.directions.is_empty() {
        prefix.directions = vec![North, South, West, East];
    }
    if prefix.is_late && std::mem::take(&mut prefix.is_rigid) {
        place.warn("nothing moves after a late rule, so it cannot be `rigid`; remove that word");
    }
    Ok(prefix)
}

/// The lengths of the segments between a bracket's ellipses.
fn shape_of(bracket: &Bracket, place: Place) -> Result<Vec<usize>, InputError> {
    if bracket.first().is_none_or(Option::is_none) || bracket.last().is_none_or(Option::is_none) {
        return Err(place.error("`...` must stand between cells, as in `[ A | ... | B ]`"));
    }
    let lengths = bracket.split(Option::is_none).map(<[_]>::len).filter(|&length| length > 0);
    Some(lengths.collect_vec())
        .filter(|lengths| lengths.len() <= 3)
        .ok_or_else(|| place.error("a bracket can have at most two `...`; split the rule"))
}

fn check_alike(before: &Bracket, after: &Bracket, place: Place) -> Result<(), InputError> {
    if before.len() != after.len() {
        return Err(place.error(format!(
            "the number of cells in a bracket is {} before the arrow and {} after it; make them \
             equal with `|`",
            before.len(),
            after.len()
        )));
    }
    if before.iter().zip(after).any(|(before, after)| before.is_some() != after.is_some()) {
        return Err(place.error("put `...` in the same place on both sides of the arrow"));
    }
    Ok(())
}
