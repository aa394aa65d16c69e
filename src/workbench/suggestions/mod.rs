//! Claims that a model does not make, but that a sample of its states bears out.

mod fields;
mod sample;

use std::time::Duration;

use itertools::Itertools;

use super::{Request, Workbench};
use crate::analysis::explore;
use crate::model::{Amount, Cost, Language, SearchProblem, standings};
use crate::search::{Limits, Stop};
use fields::Bracketed;
use sample::{Sample, classes_of};

pub(crate) use fields::Field;

/// After fewer expansions than this, there is too little to go by.
const FEWEST_EXPANSIONS: u64 = 200;
const MOST_STATES: usize = 10_000;
const MOST_BYTES: usize = 50_000_000;
const LONGEST_TIME: Duration = Duration::from_millis(500);
/// A state with more fields than this is a board, whose cells are not tried one by one.
const MOST_FIELDS: usize = 8;
/// A claim is worth making if it leaves at most this share of the states.
const MOST_LEFT: f64 = 0.85;

/// A claim that held in every state of a sample. It is never used unless the model makes it.
///
/// ```
/// use statewise::workbench::Advice;
///
/// let is_of_this_model = |advice: &Advice| matches!(advice, Advice::Claim(_));
/// assert!(!is_of_this_model(&Advice::WriteAHeuristic));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    pub(crate) pattern: Pattern,
    /// All the fields of a state.
    pub(crate) fields: Vec<Field>,
    /// How many states were sampled.
    pub sampled: usize,
    /// How many of them a search with the claim would meet.
    pub left: usize,
}

/// What was seen. A number is the index of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pattern {
    /// The order of a field's items does not matter; or, with `None`, that of the state's own.
    AnyOrder(Option<usize>),
    CountsSteps(usize),
    MoreIsNoWorse(usize),
    Reversible,
}

impl Workbench {
    /// It expands no more states than the search did.
    pub(super) fn suggest_claims(
        &self,
        request: &Request,
        expanded: u64,
        stop: Option<Stop>,
    ) -> Vec<Suggestion> {
        if !request.suggests_claims || self.manifest.is_bundled || expanded < FEWEST_EXPANSIONS {
            return Vec::new();
        }
        let time = request.limits.time.map_or(LONGEST_TIME, |limit| LONGEST_TIME.min(limit / 10));
        // The search's memory may not all be free again. So at that limit, a small sample must do.
        let limits = match stop {
            Some(Stop::MaxMemory) => Limits::new().max_expanded(expanded / 10),
            _ => Limits { gauge: request.limits.gauge.clone(), ..Limits::new() }
                .max_expanded(expanded),
        };
        let limits = limits.max_states(MOST_STATES);
        let space = explore(&self.problem, &limits.max_time(time).max_memory(MOST_BYTES));
        let Some(sample) = Sample::of(&space) else { return Vec::new() };

        let study = Study::new(&sample, self.manifest.language);
        let [canonical, resources] = standings(&self.problem, &self.problem.start());
        let (sampled, is_reversible) = (sample.texts.len(), sample.can_undo_every_move());
        let best = |found: Vec<(Pattern, usize)>| {
            let best = found.into_iter().min_by_key(|&(_, left)| left);
            best.filter(|&(_, left)| left as f64 <= MOST_LEFT * sampled as f64)
        };
        let found = [
            canonical.is_none().then(|| best(study.symmetries())).flatten(),
            // A number that can always be put back is a place, and no resource.
            (resources.is_none() && !is_reversible).then(|| best(study.resources())).flatten(),
            (is_reversible && !self.problem.is_reversible())
                .then_some((Pattern::Reversible, sampled)),
        ];
        let fields = &study.fields;
        let suggestion =
            |(pattern, left)| Suggestion { pattern, fields: fields.clone(), sampled, left };
        found.into_iter().flatten().map(suggestion).collect()
    }
}

/// A sample, with each state taken apart.
struct Study<'s> {
    sample: &'s Sample,
    language: Language,
    /// There are none, unless every state has the same few.
    fields: Vec<Field>,
    /// By node, and then by field.
    values: Vec<Vec<&'s str>>,
}

impl<'s> Study<'s> {
    fn new(sample: &'s Sample, language: Language) -> Self {
        let (mut fields, mut values) = (Vec::new(), Vec::new());
        for text in &sample.texts {
            let parts = Bracketed::read(text).and_then(|state| state.fields(language));
            let (names, row): (Vec<_>, Vec<_>) = parts.into_iter().flatten().unzip();
            if values.is_empty() {
                fields.clone_from(&names);
            }
            if names != fields || names.len() > MOST_FIELDS {
                fields.clear();
                break;
            }
            values.push(row);
        }
        Self { sample, language, fields, values }
    }

    /// Each with the number of states that it would leave.
    fn symmetries(&self) -> Vec<(Pattern, usize)> {
        let whole = self.sorted(self.sample.texts.iter().map(String::as_str));
        let whole = whole.and_then(|sorted| self.sample.merged(&classes_of(sorted.into_iter())));
        let mut found = Vec::from_iter(whole.map(|left| (Pattern::AnyOrder(None), left)));
        for field in 0..self.fields.len() {
            if let Some(sorted) = self.sorted(self.values.iter().map(|row| row[field])) {
                let classes = classes_of(self.without(field).zip(sorted));
                found.extend(
                    self.sample.merged(&classes).map(|it| (Pattern::AnyOrder(Some(field)), it)),
                );
            } else if self.numbers(field).is_some_and(|numbers| self.counts_steps(&numbers)) {
                let left = self.sample.merged(&classes_of(self.without(field)));
                found.extend(left.map(|left| (Pattern::CountsSteps(field), left)));
            }
        }
        found
    }

    fn resources(&self) -> Vec<(Pattern, usize)> {
        let as_a_resource = |field| {
            let (amounts, classes) = (self.numbers(field)?, classes_of(self.without(field)));
            let (left, gains_moves) = self.sample.outdone(&classes, &amounts)?;
            let only_falls = self.sample.links().all(|(from, to, _)| amounts[to] <= amounts[from]);
            // A number that moves often change by itself is a place, or the thing to be reached.
            let alone = self.sample.links().filter(|&(from, to, _)| {
                classes[from] == classes[to] && amounts[to] < amounts[from]
            });
            let is_spent = 4 * alone.count() < self.sample.moves.len();
            (is_spent && (gains_moves || only_falls))
                .then_some((Pattern::MoreIsNoWorse(field), left))
        };
        (0..self.fields.len()).filter_map(as_a_resource).collect()
    }

    /// Whether each move adds one, or each adds its cost.
    fn counts_steps(&self, numbers: &[i64]) -> bool {
        let rises_by = |step: &dyn Fn(Amount) -> f64| {
            let rise = |from: usize, to: usize| numbers[to].saturating_sub(numbers[from]) as f64;
            self.sample.links().all(|(from, to, cost)| rise(from, to).is_about(step(cost)))
        };
        rises_by(&|_| 1.0) || rises_by(&Amount::as_f64)
    }

    /// The items of each, if all are sequences.
    fn sorted(&self, texts: impl Iterator<Item = &'s str>) -> Option<Vec<Vec<&'s str>>> {
        let items = |text| Bracketed::read(text).filter(|it| it.is_a_sequence(self.language));
        texts.map(|text| Some(items(text)?.items.into_iter().sorted().collect())).collect()
    }

    fn numbers(&self, field: usize) -> Option<Vec<i64>> {
        self.values.iter().map(|row| row[field].parse().ok()).collect()
    }

    fn without(&self, field: usize) -> impl Iterator<Item = (&[&'s str], &[&'s str])> {
        self.values.iter().map(move |row| (&row[..field], &row[field + 1..]))
    }
}
