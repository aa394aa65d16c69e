//! Expands a written rule into the rules that it stands for.
//!
//! `[ moving Player | Crate ]` stands for a rule in each of four directions, for each of five
//! motions. Their order is part of the language, since an earlier rule can spoil a later one's match.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::read::legend::{Legend, PropertyId};
use super::super::read::rules::{Cell, Motion, Motions, Qualifier, Rule, Subject, Term};

/// A rule whose terms have exact motions. It names a property only where any of that property's
/// objects will do, and all are on one layer.
pub struct Variant {
    pub direction: Dir,
    pub cells: Vec<Cell>,
}

/// A term, as the index of its cell and its index there.
type TermAt = (usize, usize);

/// A term before the arrow that can mean several things.
struct Choice {
    at: TermAt,
    kind: ChoiceKind,
    /// The terms after the arrow that mean whatever it does.
    followers: Vec<TermAt>,
}

#[derive(Clone, Copy, PartialEq)]
enum ChoiceKind {
    Motion(Motions),
    Object(PropertyId),
}

pub struct Expansion<'a> {
    rule: &'a Rule<'a>,
    legend: &'a Legend,
    choices: Vec<Choice>,
}

impl<'a> Expansion<'a> {
    pub fn of(rule: &'a Rule<'a>, legend: &'a Legend) -> Result<Self, InputError> {
        let mut expansion = Self { rule, legend, choices: Vec::new() };
        expansion.choose_motions()?;
        expansion.choose_objects()?;
        Ok(expansion)
    }

    /// How many variants there are, before equal ones are merged.
    pub fn count(&self) -> usize {
        let options = self.choices.iter().map(|choice| self.options(choice));
        options.fold(self.directions().len(), usize::saturating_mul)
    }

    /// How many cells and objects a variant names, at most.
    pub fn terms_in_each(&self) -> usize {
        let terms = self.rule.cells.iter().flat_map(|cell| cell.before.iter().chain(&cell.after));
        // Each object of a property that is not expanded costs little.
        let size = |term: &Term| term.subject.objects(self.legend).len().div_ceil(8);
        self.rule.cells.len() + terms.map(size).sum::<usize>()
    }

    pub fn variants(&self) -> Vec<Variant> {
        let variants =
            self.directions().iter().flat_map(|&direction| self.variants_towards(direction));
        // Of equal variants the last is kept. Where every bracket is one cell, direction is no difference.
        let has_neighbours = self.has_neighbours();
        let key = |variant: &Variant| {
            (has_neighbours.then_some(variant.direction), variant.cells.clone())
        };
        let mut variants = variants.collect_vec().into_iter().rev().unique_by(key).collect_vec();
        variants.reverse();
        variants
    }

    fn choose_motions(&mut self) -> Result<(), InputError> {
        let cells = &self.rule.cells;
        for (at, term) in terms(cells, |cell| &cell.before) {
            if let Qualifier::OneOf(motions) = term.qualifier {
                self.choices.push(Choice {
                    at,
                    kind: ChoiceKind::Motion(motions),
                    followers: Vec::new(),
                });
            }
        }
        for (at, term) in terms(cells, |cell| &cell.after) {
            let Qualifier::OneOf(motions) = term.qualifier else { continue };
            let is_same_term = |(cell, index): TermAt| cells[cell].before[index] == term;
            let is_same_word = |choice: &Choice| choice.kind == ChoiceKind::Motion(motions);
            let leader = self
                .only_choice(|choice| is_same_term(choice.at) && choice.at.0 == at.0)
                .or_else(|| self.only_choice(|choice| is_same_term(choice.at)))
                .or_else(|| self.only_choice(is_same_word));
            let leader = leader.ok_or_else(|| {
                self.rule.place.error(
                    "a word such as `moving` or `horizontal` after the arrow is unclear. Write the \
                     same word before the arrow: in the same cell, or just once",
                )
            })?;
            self.choices[leader].followers.push(at);
        }
        Ok(())
    }

    fn choose_objects(&mut self) -> Result<(), InputError> {
        let cells = &self.rule.cells;
        let properties =
            |side| terms(cells, side).filter_map(|(at, term)| Some((at, property_in(term)?)));
        let is_new_in_its_cell = |&((cell, _), property): &(TermAt, PropertyId)| {
            !cells[cell].before.iter().any(|&term| property_in(term) == Some(property))
        };
        let carried = properties(|cell| &cell.after).filter(is_new_in_its_cell);
        let carried = carried.map(|(_, property)| property).collect_vec();
        let must_choose = |&(_, property): &(TermAt, PropertyId)| {
            let members = &self.legend.properties[property].members;
            carried.contains(&property) || self.legend.shared_layer(members).is_none()
        };
        let before = properties(|cell| &cell.before).filter(must_choose).collect_vec();
        let after = properties(|cell| &cell.after).filter(must_choose).collect_vec();

        for (at, property) in before {
            self.choices.push(Choice {
                at,
                kind: ChoiceKind::Object(property),
                followers: Vec::new(),
            });
        }
        for (at, property) in after {
            let is_same = |choice: &Choice| choice.kind == ChoiceKind::Object(property);
            let leader =
                self.choices.iter().position(|choice| is_same(choice) && choice.at.0 == at.0);
            let leader = leader.or_else(|| self.only_choice(is_same)).ok_or_else(|| {
                let name = &self.legend.properties[property].name;
                self.rule.place.error(format!(
                    "it is unclear which object `{name}` means after the arrow. Name an object, or \
                     write `{name}` before the arrow too: in the same cell, or just once"
                ))
            })?;
            self.choices[leader].followers.push(at);
        }
        Ok(())
    }

    /// The index of the choice that fits, if exactly one does.
    fn only_choice(&self, fits: impl Fn(&Choice) -> bool) -> Option<usize> {
        self.choices.iter().positions(fits).exactly_one().ok()
    }

    fn options(&self, choice: &Choice) -> usize {
        match choice.kind {
            ChoiceKind::Motion(motions) => motions_in(motions, Dir::East).len(),
            ChoiceKind::Object(property) => self.legend.properties[property].members.len(),
        }
    }

    fn has_neighbours(&self) -> bool {
        self.rule.cells.len() > self.rule.shape.len()
    }

    /// Only the first, if the rule would be the same in all.
    fn directions(&self) -> &[Dir] {
        let is_relative = |term: &Term| {
            use Motions::{Parallel, Perpendicular};
            matches!(
                term.qualifier,
                Qualifier::Relative(_) | Qualifier::OneOf(Parallel | Perpendicular)
            )
        };
        let has_arrow = |cell: &Cell| cell.before.iter().chain(&cell.after).any(is_relative);
        let directions = &self.rule.prefix.directions;
        let turns = self.has_neighbours() || self.rule.cells.iter().any(has_arrow);
        if turns { directions } else { &directions[..1] }
    }

    fn variants_towards(&self, direction: Dir) -> Vec<Variant> {
        // With no ellipsis, a rule that runs up or left is its mirror image, run down or right.
        let is_mirrored = matches!(direction, Dir::North | Dir::West)
            && self.rule.shape.iter().all(|segments| segments.len() == 1);
        let mut order = (0..self.rule.cells.len()).collect_vec();
        let mut rest = &mut order[..];
        for segments in self.rule.shape.iter().filter(|_| is_mirrored) {
            rest.split_off_mut(..segments[0]).into_iter().for_each(<[_]>::reverse);
        }
        // The last of these varies fastest. Mirroring twice is no change, so `order` gives each
        // cell's new index too.
        let choices = self.choices.iter().sorted_by_key(|choice| match choice.kind {
            ChoiceKind::Motion(_) => (0, order.len() - order[choice.at.0]),
            ChoiceKind::Object(_) => (1, order[choice.at.0]),
        });
        let choices = choices.collect_vec();
        let variant = |picks: Vec<usize>| {
            let mut cells = self.rule.cells.clone();
            for (choice, pick) in choices.iter().zip(picks) {
                self.settle(&mut cells, choice, pick, direction);
            }
            for term in
                cells.iter_mut().flat_map(|cell| cell.before.iter_mut().chain(&mut cell.after))
            {
                if let Qualifier::Relative(arrow) = term.qualifier {
                    term.qualifier = Qualifier::Exactly(Motion::Towards(turned(arrow, direction)));
                }
            }
            Variant {
                direction: if is_mirrored { direction.opposite() } else { direction },
                cells: order.iter().map(|&index| cells[index].clone()).collect(),
            }
        };
        let picks = choices.iter().map(|choice| 0..self.options(choice)).multi_cartesian_product();
        picks.map(variant).collect()
    }

    /// Gives a choice, and the terms that follow it, the option with the index `pick`.
    fn settle(&self, cells: &mut [Cell], choice: &Choice, pick: usize, direction: Dir) {
        let settle = |term: &mut Term| match choice.kind {
            ChoiceKind::Motion(motions) => {
                term.qualifier = Qualifier::Exactly(motions_in(motions, direction)[pick]);
            }
            ChoiceKind::Object(property) => {
                term.subject = Subject::Object(self.legend.properties[property].members[pick]);
            }
        };
        settle(&mut cells[choice.at.0].before[choice.at.1]);
        for &(cell, index) in &choice.followers {
            settle(&mut cells[cell].after[index]);
        }
    }
}

fn terms(cells: &[Cell], side: fn(&Cell) -> &Vec<Term>) -> impl Iterator<Item = (TermAt, Term)> {
    cells.iter().map(side).enumerate().flat_map(|(cell, terms)| {
        terms.iter().enumerate().map(move |(index, &term)| ((cell, index), term))
    })
}

/// The property that a term names, if the term stands for one of its objects.
fn property_in(term: Term) -> Option<PropertyId> {
    match (term.qualifier, term.subject) {
        (Qualifier::No | Qualifier::Random, _) | (_, Subject::Object(_)) => None,
        (_, Subject::Property(property)) => Some(property),
    }
}

/// The way that an arrow points in a rule that runs in `direction`.
fn turned(arrow: Dir, direction: Dir) -> Dir {
    match arrow {
        Dir::East => direction,
        Dir::West => direction.opposite(),
        Dir::North => direction.left(),
        Dir::South => direction.right(),
    }
}

fn motions_in(motions: Motions, direction: Dir) -> &'static [Motion] {
    use Motion::{Action, Towards};
    const ALL: [Motion; 5] =
        [Towards(Dir::North), Towards(Dir::South), Towards(Dir::West), Towards(Dir::East), Action];

    match (motions, matches!(direction, Dir::North | Dir::South)) {
        (Motions::Moving, _) => &ALL,
        (Motions::Orthogonal, _) => &ALL[..4],
        (Motions::Vertical, _) | (Motions::Parallel, true) | (Motions::Perpendicular, false) => {
            &ALL[..2]
        }
        (Motions::Horizontal | Motions::Parallel | Motions::Perpendicular, _) => &ALL[2..4],
    }
}
