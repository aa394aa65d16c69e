//! The settings above the first heading.

use statewise::puzzle::Window;

use super::colours::{Palette, Rgb};
use super::sections::is_in_names;
use super::{SourceLine, dialects};

/// Settings that change only how the game looks, sounds or takes its keys.
const IGNORED_VALUES: &str = "homepage youtube text_color key_repeat_interval again_interval";
const IGNORED_FLAGS: &str =
    "debug verbose_logging norepeat_action throttle_movement noundo norestart scanline";

#[derive(Clone, Default)]
#[allow(clippy::struct_excessive_bools)]
pub struct Prelude {
    pub title: Option<String>,
    pub author: Option<String>,
    pub window: Option<Window>,
    pub has_no_action: bool,
    pub is_real_time: bool,
    pub requires_player_movement: bool,
    pub runs_rules_on_level_start: bool,
    /// The height of the sprites, if the game chooses its own.
    pub sprite_rows: Option<usize>,
    pub palette: Palette,
    pub background_colour: Rgb,
}

pub fn read(lines: &[SourceLine]) -> Prelude {
    let (mut prelude, mut background) = (Prelude::default(), None);
    for SourceLine { place, text } in lines.iter().filter(|line| !line.text.is_empty()) {
        let (setting, value) = text.split_at(text.find(|c| !is_in_names(c)).unwrap_or(text.len()));
        let is_among = |settings: &str| settings.split(' ').any(|known| known == setting);
        match (setting, value.trim()) {
            ("noaction", _) => prelude.has_no_action = true,
            ("require_player_movement", _) => prelude.requires_player_movement = true,
            ("run_rules_on_level_start", _) => prelude.runs_rules_on_level_start = true,
            _ if is_among(IGNORED_FLAGS) || dialects::is_setting_for_looks(setting) => {}
            ("realtime_interval", value) if !value.is_empty() => {
                let seconds = value.parse::<f64>().ok().filter(|seconds| seconds.is_finite());
                prelude.is_real_time = seconds.is_some_and(|seconds| seconds > 0.0);
                if seconds.is_none() {
                    place.warn("this is no number, so time never passes; write it as `0.5`");
                }
            }
            ("sprite_size", size) => {
                prelude.sprite_rows = size.rsplit('x').next().and_then(|rows| rows.parse().ok());
            }
            ("title" | "author", value) if !value.is_empty() => {
                let as_written = place.text().trim().split_once(char::is_whitespace);
                let field =
                    if setting == "title" { &mut prelude.title } else { &mut prelude.author };
                *field = as_written.map(|(_, words)| words.trim().into());
            }
            ("flickscreen" | "zoomscreen", value) => {
                let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
                let window =
                    if setting == "flickscreen" { Window::Screens } else { Window::Following };
                prelude.window =
                    value.split_once('x').and_then(|(w, h)| Some(window(side(h)?, side(w)?)));
                if prelude.window.is_none() {
                    place.warn(format!(
                        "`{setting}` is ignored; write a width and a height, as in `9x7`"
                    ));
                }
            }
            ("background_color", colour) => background = Some((place, colour)),
            ("color_palette", name) => match Palette::named(name) {
                Some(palette) => prelude.palette = palette,
                None => place.warn("there is no such palette; give a number from 1 to 14"),
            },
            ("text_color", colour) if Palette::default().colour(colour).is_none() => {
                place.warn(Palette::HOW_TO_NAME_A_COLOUR);
            }
            (_, "") if is_among(IGNORED_VALUES) || is_among("title author realtime_interval") => {
                place.warn(format!("`{setting}` is ignored; write a value after it"));
            }
            _ if is_among(IGNORED_VALUES) => {}
            _ => place.warn("this is no setting, so it is ignored; put a comment in ( )"),
        }
    }
    if let Some((place, name)) = background {
        match prelude.palette.colour(name) {
            Some(colour) => prelude.background_colour = colour.unwrap_or_default(),
            None => place.warn(Palette::HOW_TO_NAME_A_COLOUR),
        }
    }
    prelude
}
