//! The words that PuzzleScript Plus and PuzzleScript Next add to the language.
//!
//! A word that changes play needs one of those engines, so a game that has one is refused. A word
//! that changes only looks, sounds or menus is passed over.

use itertools::Itertools;
use statewise::prelude::*;

use super::legend::Legend;
use super::sections::{Section, Sections, words};
use super::{Place, SourceLine};

const SETTINGS_FOR_PLAY: &str = "case_sensitive local_radius nokeyboard mouse_clicks mouse_left \
    mouse_drag mouse_up mouse_right mouse_rdrag mouse_rup mouse_obstacle";

const SETTINGS_FOR_LOOKS: &str = "allow_undo_level animate_interval author_color auto_level_titles \
    continue_is_level_select custom_font debug_switch enable_pause export_options font_size \
    game_uri keyhint_color level_select level_select_lock level_select_solve_symbol \
    level_select_unlocked_ahead level_select_unlocked_rollover level_title_style load_images \
    message_text_align puzzlescript runtime_metadata_twiddling runtime_metadata_twiddling_debug \
    show_level_title_in_menu sitelock_hostname_whitelist sitelock_origin_whitelist \
    skip_title_screen smoothscreen smoothscreen_debug status_line text_controls \
    text_message_continue title_color tween_easing tween_length tween_snap";

const RULE_WORDS_FOR_PLAY: &str =
    "global once subroutine gosub goto link quit undo realtime_interval lclick mclick rclick";

/// Each takes the rest of its line, as `message` does.
const COMMANDS_WITH_TEXT: &str = "status log again_interval key_repeat_interval background_color \
    text_color color_palette message_text_align flickscreen smoothscreen zoomscreen noundo \
    norestart";

const LEVEL_COMMANDS: [&str; 6] = ["section", "goto", "level", "link", "title", "input"];

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn refusal(word: &str, place: Place) -> InputError {
    place.error(format!(
        "`{word}` needs PuzzleScript Plus or Next, and only the original PuzzleScript can be \
         played here; write the game without it"
    ))
}

pub fn is_setting_for_looks(word: &str) -> bool {
    is_among(SETTINGS_FOR_LOOKS, word)
}

/// Refuses the settings, the headings and the comments that change how the rest is read.
pub fn check_sections(sections: &Sections) -> Result<(), InputError> {
    use Section::{CollisionLayers, Legend, Levels, Objects, Prelude, Rules, WinConditions};

    let prelude = sections.get(Prelude);
    for SourceLine { place, text } in prelude {
        let setting = words(text).next().filter(|word| text.starts_with(word));
        if let Some(word) = setting.filter(|word| is_among(SETTINGS_FOR_PLAY, word)) {
            return Err(refusal(word, *place));
        }
    }
    // One such comment in the prelude allows them everywhere.
    let allows_slashes = prelude.iter().any(|line| line.text.starts_with("//"));
    for section in [Prelude, Objects, Legend, CollisionLayers, Rules, WinConditions, Levels] {
        let mut lines = sections.get(section).iter().filter(|line| !line.text.is_empty());
        for (line, next) in lines.clone().tuple_windows() {
            let defines = || next.text.split_whitespace().any(|word| ["=", "=>"].contains(&word));
            if is_among("tags mappings", &line.text) && defines() {
                return Err(refusal(&line.text, line.place));
            }
        }
        if allows_slashes
            && section != Prelude
            && let Some(line) = lines.find(|line| line.text.contains("//"))
        {
            return Err(refusal("//", line.place));
        }
    }
    Ok(())
}

/// A row of a level may spell anything, so a line is a command only if it cannot be a row.
pub fn check_levels(lines: &[SourceLine], legend: &Legend) -> Result<(), InputError> {
    for SourceLine { place, text } in lines {
        if let Some(command) = LEVEL_COMMANDS.iter().find(|&command| text.starts_with(command))
            && text.chars().any(|symbol| legend.get(&symbol.to_string()).is_none())
        {
            return Err(refusal(command, *place));
        }
    }
    Ok(())
}

/// A rule's words, without the commands that change only looks and sounds. A game may use any of
/// these words as a name of its own.
pub fn rule_words<'w>(
    words: &[&'w str],
    legend: &Legend,
    place: Place,
) -> Result<Vec<&'w str>, InputError> {
    // To the rest of the reader, such a command is a sound.
    const SOUND: &str = "sfx0";

    let commands_from = words.iter().position(|&word| word == "->").unwrap_or(words.len());
    let (mut kept, mut is_in_bracket) = (Vec::new(), false);
    for (index, &word) in words.iter().enumerate() {
        is_in_bracket = word == "[" || is_in_bracket && word != "]";
        let is_new = legend.get(word).is_none();
        let is_command = is_new && index > commands_from && !is_in_bracket;
        if is_new && is_among(RULE_WORDS_FOR_PLAY, word) {
            return Err(refusal(word, place));
        } else if is_command && is_among(COMMANDS_WITH_TEXT, word) {
            kept.push(SOUND);
            break;
        }
        kept.push(if is_command && is_effect(word) { SOUND } else { word });
    }
    Ok(kept)
}

/// An animation, a sound of any number, or `nosave`, which changes only what undo goes back to.
fn is_effect(word: &str) -> bool {
    let is_sound = word.strip_prefix("sfx").is_some_and(|number| number.parse::<u32>().is_ok());
    is_sound || word.starts_with("afx") || word == "nosave"
}
