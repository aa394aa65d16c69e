//! The `SOUNDS` section. Sounds do not change a game, so they are only checked.

use itertools::Itertools;

use super::SourceLine;
use super::legend::{Legend, Meaning};

const EVENTS: &str = "cancel closemessage endgame endlevel restart showmessage startgame startlevel titlescreen undo";
const DIRECTIONS: &str = "up down left right horizontal vertical orthogonal";

pub fn check(lines: &[SourceLine], legend: &Legend) {
    let is_among = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let is_object =
        |name| matches!(legend.get(name), Some(Meaning::Object(_) | Meaning::Property(_)));
    for SourceLine { place, text } in lines {
        let words = text.split_whitespace().collect_vec();
        let Some((seed, trigger)) = words.split_last() else { continue };
        let is_trigger = match *trigger {
            [event] => is_among(EVENTS, event) || is_sound_effect(event),
            [name, "action" | "create" | "destroy"] => is_object(name),
            [name, "move" | "cantmove", ref directions @ ..] => {
                is_object(name) && directions.iter().all(|word| is_among(DIRECTIONS, word))
            }
            _ => false,
        };
        if !is_trigger || !seed.chars().all(|symbol| symbol.is_ascii_digit()) {
            place.warn("this is no sound; write it as `sfx0 12345`, or as `Crate move 12345`");
        }
    }
}

/// `sfx0` to `sfx10`.
pub fn is_sound_effect(word: &str) -> bool {
    word.strip_prefix("sfx").and_then(|number| number.parse::<u8>().ok()).is_some_and(|n| n <= 10)
}
