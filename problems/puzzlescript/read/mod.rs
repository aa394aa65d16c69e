//! The first stage: from a game's text to its parts, with a file for each section.

mod colours;
mod dialects;
mod layers;
pub mod legend;
pub mod levels;
mod mistakes;
pub mod objects;
pub mod prelude;
pub mod rules;
mod sections;
mod sounds;
pub mod win_conditions;

use statewise::prelude::*;

use super::limits;
use legend::Legend;
use prelude::Prelude;
use rules::Rules;
use sections::{Section, Sections};
use win_conditions::Goal;

pub use mistakes::Mistakes;
pub use sections::{Place, SourceLine};

/// A game as it is written.
pub struct Source<'a> {
    pub prelude: Prelude,
    pub legend: Legend,
    pub rules: Rules<'a>,
    pub win_conditions: Vec<Goal>,
    /// The rows of each level.
    pub levels: Vec<Vec<SourceLine<'a>>>,
    /// The messages among the levels.
    pub messages: Vec<Place<'a>>,
}

/// A rule or a win condition with a mistake is left out, and `mistakes` is told.
pub fn source<'a>(input: &'a Input, mistakes: &mut Mistakes) -> Result<Source<'a>, InputError> {
    refuse_other_files(input)?;
    let sections = Sections::split(input)?;
    dialects::check_sections(&sections)?;
    let prelude = prelude::read(sections.get(Section::Prelude));
    let (mut legend, places) = objects::read(sections.get(Section::Objects), &prelude)?;
    legend.read(sections.get(Section::Legend))?;
    sounds::check(sections.get(Section::Sounds), &legend);
    layers::read(sections.get(Section::CollisionLayers), &mut legend, &places)?;
    legend.find_player_and_background(input)?;
    let rules = rules::read(sections.get(Section::Rules), &legend, mistakes);
    let win_conditions =
        win_conditions::read(sections.get(Section::WinConditions), &legend, mistakes)?;
    dialects::check_levels(sections.get(Section::Levels), &legend)?;
    let levels = levels::split(sections.get(Section::Levels));
    if levels.is_empty() {
        mistakes.keep::<()>(Err(
            input.missing("a level, drawn with the legend's symbols below `LEVELS`")
        ));
    }
    let messages = sections.get(Section::Levels).iter().filter(|line| line.text == "message");
    let messages = messages.map(|line| line.place).collect();
    Ok(Source { prelude, legend, rules, win_conditions, levels, messages })
}

fn refuse_other_files(input: &Input) -> Result<(), InputError> {
    let first = input.filled_lines().next().ok_or_else(|| input.missing("a PuzzleScript game"))?;
    let opening = first.text().trim_start().chars().take(14).collect::<String>().to_lowercase();
    if opening.starts_with("<!doctype") || opening.starts_with("<html") {
        return Err(first.error(
            "this is a game exported as HTML, and not its source. Load the file in the \
             PuzzleScript editor by dragging it there, or follow the page's `hack` link, and save \
             the editor's text. The source is also in this file, as the string `sourceCode`",
        ));
    }
    if input.text().len() > limits::SOURCE_BYTES {
        let limit = limits::SOURCE_BYTES >> 20;
        return Err(input.error(format!("it is over the size limit of {limit} MiB for a game")));
    }
    Ok(())
}
