//! How the work of `generate` went, in words.

use super::text::{count, counted, duration};
use crate::levels::{GenerateRequest, Generation, Tally};

/// Sentences on the work done, and on what to change if there are too few levels.
///
/// ```
/// # use statewise::{levels::*, prelude::*, problems::maze::Maze, view, workbench::Plugin};
/// let (plugin, input) = (Plugin::of::<Maze>(), Input::new("yard", "S..\n..G"));
/// let mut request = GenerateRequest::default();
/// (request.count, request.max_tried) = (50, Some(100));
/// let made = Levels::read(&plugin, &input)?.generate(0, &request)?;
/// let summary = view::generation_summary(&request, &made);
/// assert!(summary[0].starts_with("Tried 100 levels") && summary.concat().contains("Found only"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generation_summary(request: &GenerateRequest, made: &Generation) -> Vec<String> {
    let (Tally { tried, too_large, failed, refused, greatest_cost }, found) =
        (made.tally, made.levels.len());
    let levels = |number: u64| counted(number, ["level", "levels"]);
    let rate = count((tried as f64 / made.time.as_secs_f64().max(1e-6)) as u64);
    let greatest_wanted = request.cost.as_ref().map_or(0.0, |range| *range.end());
    let sentences = [
        (
            true,
            format!(
                "Tried {} in {}, which is {rate} a second.",
                levels(tried),
                duration(made.time)
            ),
        ),
        (too_large > 0, format!("Dropped {} as too large to solve.", levels(too_large))),
        (failed > 0, format!("Dropped {} on which the rules failed.", levels(failed))),
        (refused > 0, format!("Dropped {} that the puzzle cannot read.", levels(refused))),
        (
            found < request.count,
            format!(
                "Found only {found} of the {} wanted. Try for longer, use a larger template, or ask for less.",
                request.count
            ),
        ),
        (
            found == 0 && !request.needs.is_empty(),
            format!(
                "Check that the puzzle has moves whose names hold `{}`.",
                request.needs.join("` and `")
            ),
        ),
        (
            found > 0 && greatest_cost < greatest_wanted,
            format!(
                "The greatest cost that was reached is {greatest_cost}, and not {greatest_wanted}."
            ),
        ),
    ];
    let sentences = sentences.into_iter().filter_map(|(applies, text)| applies.then_some(text));
    let chance = made.levels.iter().find_map(|it| it.cheapest.chance);
    sentences.chain(chance.map(|chance| format!("But {chance}."))).collect()
}

/// The work so far, on one line.
///
/// ```
/// let line = statewise::view::generation_progress(&Default::default());
/// assert_eq!(line, "0 tried, greatest cost 0");
/// ```
pub fn generation_progress(tally: &Tally) -> String {
    format!("{} tried, greatest cost {}", count(tally.tried), tally.greatest_cost)
}
