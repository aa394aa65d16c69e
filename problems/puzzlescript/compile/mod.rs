//! The second stage: from rules as they are written to rules that can be run.
//!
//! A written rule is first [expanded](expand) into one rule for each direction, motion and object
//! that it can mean. Each cell of those then becomes [tests and edits](cells).

mod cells;
mod decoration;
pub mod drawing;
mod expand;
pub mod game;
mod groups;
pub mod planes;

use hashbrown::HashSet;
use itertools::Itertools;
use statewise::prelude::*;

use super::limits;
use super::read::legend::Legend;
use super::read::objects::ObjectId;
use super::read::rules::{self as written, Cell, Commands, Qualifier, Term};
use super::read::win_conditions::{Goal, WinCondition};
use super::read::{Mistakes, Place, Source};
use cells::CellCompiler;
use decoration::Decoration;
use expand::{Expansion, Variant};
use game::{Edit, Effect, Game, Rule, Segment};
use planes::{PlaneTable, Topic};

/// A rule with a mistake is left out, and `mistakes` is told.
pub fn game(source: &Source, mistakes: &mut Mistakes) -> Game {
    let (legend, list) = (&source.legend, &source.rules.list);
    let expand = |rule| Some((rule, mistakes.keep(Expansion::of(rule, legend))?));
    let mut expansions = list.iter().filter_map(expand).collect_vec();
    if mistakes.keep(check_size(expansions.iter().map(|(rule, it)| (rule.place, it)))).is_none() {
        expansions.clear();
    }

    let mut planes = PlaneTable::new(legend);
    let (mut early, mut late, mut commands) = (Vec::new(), Vec::new(), Commands::default());
    for &(rule, ref expansion) in &expansions {
        if mistakes.is_full() {
            break;
        }
        let phase = if rule.prefix.is_late { &mut late } else { &mut early };
        let variants = mistakes.keep(compile_rule(rule, expansion, legend, &mut planes));
        phase.push((rule, variants.unwrap_or_default()));
        commands.add(rule.commands);
    }
    let win_condition = |(WinCondition { quantifier, subject, on }, _): &Goal| WinCondition {
        quantifier: *quantifier,
        subject: planes.presence(subject, legend),
        on: planes.presence(on, legend),
    };
    let game = Game {
        win_conditions: source.win_conditions.iter().map(win_condition).collect(),
        goal_in_words: source.win_conditions.iter().map(|(_, words)| words).join(", and "),
        player: planes.presence(&legend.player, legend),
        early: groups::arrange(early, &source.rules.loops, &mut planes),
        late: groups::arrange(late, &source.rules.loops, &mut planes),
        commands,
        changeable: changeable(list, legend),
        planes,
        prelude: source.prelude.clone(),
        legend: legend.clone(),
        messages: list.iter().filter_map(message).collect(),
        decoration: Decoration::default(),
    };
    Game { decoration: Decoration::of(&game), ..game }
}

fn message(rule: &written::Rule) -> Option<(usize, String)> {
    let text = rule.place.message().filter(|_| rule.commands.has(Commands::MESSAGE))?;
    Some((rule.place.number(), text.into()))
}

fn changeable(rules: &[written::Rule], legend: &Legend) -> HashSet<ObjectId> {
    let cells = rules.iter().filter(|rule| rule.replaces).flat_map(|rule| &rule.cells);
    let changed = cells.flat_map(|Cell { before, after }| {
        let is_lost = |term: &&Term| term.qualifier != Qualifier::No && !after.contains(term);
        let is_new = |term: &&Term| !before.contains(term);
        before.iter().filter(is_lost).chain(after.iter().filter(is_new))
    });
    let objects =
        changed.map(|term| &term.subject).unique().flat_map(|subject| subject.objects(legend));
    objects.chain(&legend.player.objects).copied().collect()
}

/// Refuses a game that would expand too far, before any of it is expanded.
fn check_size<'a>(
    expansions: impl Iterator<Item = (Place<'a>, &'a Expansion<'a>)>,
) -> Result<(), InputError> {
    let (mut rules, mut terms) = (0_usize, 0_usize);
    for (place, expansion) in expansions {
        rules = rules.saturating_add(expansion.count());
        terms = terms.saturating_add(expansion.count().saturating_mul(expansion.terms_in_each()));
        if rules > limits::RULES || terms > limits::TERMS {
            return Err(place.error(format!(
                "with this rule the game expands past the limit of {} rules, or of {} objects in \
                 them. Each property multiplies a rule by its objects, so split it into simpler rules",
                limits::RULES,
                limits::TERMS
            )));
        }
    }
    Ok(())
}

/// The variants of a rule that can ever match.
fn compile_rule(
    rule: &written::Rule,
    expansion: &Expansion,
    legend: &Legend,
    planes: &mut PlaneTable,
) -> Result<Vec<Rule>, InputError> {
    let mut compiler = CellCompiler { rule, legend, planes };
    let (possible, impossible): (Vec<_>, Vec<_>) = expansion
        .variants()
        .into_iter()
        .map(|variant| compiler.conflict(&variant.cells).map_or(Ok(variant), Err))
        .partition_result();
    if let ([], [conflict, ..]) = (&possible[..], &impossible[..]) {
        rule.place.warn(format!("this rule can never match, because {conflict}"));
    }
    possible.iter().map(|variant| compile_variant(variant, &mut compiler)).collect()
}

fn compile_variant(variant: &Variant, compiler: &mut CellCompiler) -> Result<Rule, InputError> {
    let (rule, mut cells) = (compiler.rule, variant.cells.iter());
    let is_backward = matches!(variant.direction, Dir::North | Dir::West);
    let mut brackets = Vec::new();
    for lengths in &rule.shape {
        let mut segments = Vec::new();
        for &length in lengths {
            let mut segment = Segment { length, tests: Vec::new(), edits: Vec::new() };
            for (index, cell) in cells.by_ref().take(length).enumerate() {
                let offset = if is_backward { length - 1 - index } else { index };
                segment.tests.extend(compiler.tests(cell, offset));
                segment.edits.extend(compiler.edits(cell, offset, brackets.is_empty())?);
            }
            // Few things move at once, so a test for a motion rules out the most cells.
            segment
                .tests
                .sort_by_key(|test| (!test.is_wanted, !compiler.planes.is_motion(test.plane)));
            segments.push(segment);
        }
        brackets.push(segments);
    }
    if compiler.planes.len() > limits::PLANES {
        let cause = format!("the rules ask about more than {} kinds of thing", limits::PLANES);
        return Err(rule.place.error(cause));
    }
    let wanted =
        brackets.iter().flatten().flat_map(|segment| &segment.tests).filter(|test| test.is_wanted);
    Ok(Rule {
        line: rule.place.number(),
        is_horizontal: matches!(variant.direction, Dir::West | Dir::East),
        is_backward,
        needs: wanted.map(|test| test.plane).unique().collect(),
        can_spoil: can_spoil(&brackets, compiler.planes),
        begins_with_a_condition: begins_with_a_condition(&brackets),
        brackets,
        commands: rule.commands,
    })
}

/// A rule with a random edit does not, since that is made anew for each match.
fn begins_with_a_condition(brackets: &[Vec<Segment>]) -> bool {
    brackets[0].iter().all(|segment| segment.edits.is_empty())
        && !brackets.iter().flatten().flat_map(|segment| &segment.edits).any(Edit::is_random)
}

/// It cannot if each match is a different single cell, or if the rule edits nothing that it tests.
fn can_spoil(brackets: &[Vec<Segment>], planes: &PlaneTable) -> bool {
    let segments = || brackets.iter().flatten();
    let is_tested = |topic| {
        segments().flat_map(|segment| &segment.tests).any(|test| planes.topic(test.plane) == topic)
    };
    let mut edits = segments().flat_map(|segment| &segment.edits);
    segments().map(|segment| segment.length).sum::<usize>() > 1
        && edits.any(|edit| match edit.effect {
            Effect::Put(_) | Effect::Remove(_) => is_tested(Topic::Object(edit.layer)),
            Effect::PutAtRandom(_) => true,
            _ => is_tested(Topic::Motion(edit.layer)),
        })
}
