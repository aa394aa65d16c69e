//! Turns one cell of an expanded rule into tests and edits.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::read::legend::Legend;
use super::super::read::objects::{Layer, ObjectId};
use super::super::read::rules::{Cell, Motion, Qualifier, Rule, Subject, Term};
use super::game::{Edit, Effect, NOTHING, Test};
use super::planes::PlaneTable;

pub struct CellCompiler<'a> {
    pub rule: &'a Rule<'a>,
    pub legend: &'a Legend,
    pub planes: &'a mut PlaneTable,
}

impl<'a> CellCompiler<'a> {
    /// Why no board can match these cells, if none can.
    pub fn conflict(&self, cells: &[Cell]) -> Option<String> {
        cells.iter().find_map(|Cell { before, .. }| {
            if with(Qualifier::RandomDirection, before).next().is_some() {
                return Some("`randomdir` belongs after the arrow".into());
            }
            self.contradiction(before).or_else(|| self.layer_clash(before))
        })
    }

    pub fn tests(&mut self, cell: &Cell, offset: usize) -> Vec<Test> {
        let mut tests = Vec::new();
        for &term in &cell.before {
            if term.qualifier == Qualifier::Random {
                self.rule
                    .place
                    .warn("a `random` object is ignored before the arrow; move it after");
                continue;
            }
            for (layer, plane) in self.planes.for_objects(&self.objects(term), self.legend) {
                tests.push(Test { offset, plane, is_wanted: term.qualifier != Qualifier::No });
                if let Qualifier::Exactly(motion) = term.qualifier {
                    let is_wanted = motion != Motion::Stationary;
                    let plane = self.planes.for_motion(layer, is_wanted.then_some(motion));
                    tests.push(Test { offset, plane, is_wanted });
                }
            }
        }
        tests
    }

    /// `is_as_tested` says that no other bracket's edits can come between this cell's tests and its
    /// edits. Whatever the rule leaves as it was then needs no edit.
    pub fn edits(
        &mut self,
        cell: &Cell,
        offset: usize,
        is_as_tested: bool,
    ) -> Result<Vec<Edit>, InputError> {
        let Cell { before, after } = cell;
        if !self.rule.replaces {
            return Ok(Vec::new());
        }
        if let Some(clash) = self.layer_clash(after) {
            return Err(self.rule.place.error(format!("after the arrow, {clash}")));
        }
        if let Some(contradiction) = self.contradiction(after) {
            self.rule.place.warn(format!("after the arrow, {contradiction}; it is kept"));
        }
        let mut edits = Vec::new();
        let random = with(Qualifier::Random, after).flat_map(|term| self.objects(term));
        let random: Box<[_]> = random.unique().collect();

        for term in with(Qualifier::No, after).filter(|term| !before.contains(term)) {
            for (layer, plane) in self.planes.for_objects(&self.objects(term), self.legend) {
                // An object that is put on the layer takes the place of any other.
                let placed = self.on_layer(layer, after).map(|term| term.subject);
                if !matches!(placed, Some(Subject::Object(_))) {
                    edits.push((layer, Effect::Remove(plane)));
                }
            }
        }
        for layer in present(before).chain(present(after)).map(|term| self.layer(term)).unique() {
            let (old, new) = (self.on_layer(layer, before), self.on_layer(layer, after));
            let is_kept = is_as_tested && old.map(|old| old.subject) == new.map(|new| new.subject);
            match new.map(|new| new.subject) {
                Some(Subject::Object(object)) if !is_kept => {
                    edits.push((layer, Effect::Put(object)));
                }
                None if self.legend.shared_layer(&random) != Some(layer) => {
                    edits.push((layer, Effect::Put(NOTHING)));
                }
                _ => {}
            }
            let Some(effect) = self.motion_effect(layer, cell) else { continue };
            if self.rule.prefix.is_rigid && !matches!(effect, Effect::Stop(_)) {
                edits.push((layer, Effect::MakeRigid));
            }
            let is_same = matches!(effect, Effect::SetMotion(motion)
                if old.is_some_and(|old| old.qualifier == Qualifier::Exactly(motion)));
            if !(is_as_tested && is_same) {
                edits.push((layer, effect));
            }
        }
        if !random.is_empty() {
            edits.push((0, Effect::PutAtRandom(random)));
        }
        Ok(edits.into_iter().map(|(layer, effect)| Edit { offset, layer, effect }).collect())
    }

    /// What happens to the motion of a layer that the cell names. `None` leaves it as it is.
    fn motion_effect(&self, layer: Layer, Cell { before, after }: &Cell) -> Option<Effect> {
        let qualifier = |terms| self.on_layer(layer, terms).map(|term| term.qualifier);
        let is_new_layer = || {
            let mut named = before.iter().flat_map(|&term| self.objects(term));
            !named.any(|object| self.legend.layer(object) == layer)
        };
        match (qualifier(before), qualifier(after)) {
            // Nothing has a motion by the time of the late rules.
            _ if self.rule.prefix.is_late => None,
            (_, Some(Qualifier::Exactly(motion))) => Some(Effect::SetMotion(motion)),
            (_, Some(Qualifier::RandomDirection)) => Some(Effect::MoveAtRandom),
            (_, None) => Some(Effect::SetMotion(Motion::Stationary)),
            (Some(Qualifier::Exactly(Motion::Stationary)), _) => None,
            (Some(Qualifier::Exactly(motion)), _) => Some(Effect::Stop(motion)),
            _ => is_new_layer().then_some(Effect::SetMotion(Motion::Stationary)),
        }
    }

    /// Names an object that these terms both have and forbid, if there is one.
    fn contradiction(&self, terms: &[Term]) -> Option<String> {
        with(Qualifier::No, terms).find_map(|no| {
            let forbidden = no.subject.objects(self.legend);
            let is_forbidden = |term: &Term| matches!(term.subject, Subject::Object(id) if forbidden.contains(&id));
            let term = present(terms).find(is_forbidden)?;
            Some(format!("`no {}` forbids the `{}` in its own cell", self.name(no), self.name(term)))
        })
    }

    /// Names two of these terms that would share a layer of one cell, if there are any.
    fn layer_clash(&self, terms: &[Term]) -> Option<String> {
        let second = present(terms).duplicates_by(|&term| self.layer(term)).next()?;
        let first = self.on_layer(self.layer(second), terms)?;
        Some(format!(
            "`{}` and `{}` are in one cell, but on the same collision layer; move one of them",
            self.name(first),
            self.name(second)
        ))
    }

    fn on_layer(&self, layer: Layer, terms: &[Term]) -> Option<Term> {
        present(terms).find(|&term| self.layer(term) == layer)
    }

    /// Of a term that is [present].
    fn layer(&self, term: Term) -> Layer {
        self.legend.layer(term.subject.objects(self.legend)[0])
    }

    fn objects(&self, term: Term) -> Vec<ObjectId> {
        term.subject.objects(self.legend).into()
    }

    fn name(&self, term: Term) -> &'a str {
        match term.subject {
            Subject::Object(object) => &self.legend.object(object).name,
            Subject::Property(property) => &self.legend.properties[property].name,
        }
    }
}

/// The terms that say that something is in the cell.
fn present(terms: &[Term]) -> impl Iterator<Item = Term> {
    terms
        .iter()
        .copied()
        .filter(|term| !matches!(term.qualifier, Qualifier::No | Qualifier::Random))
}

fn with(qualifier: Qualifier, terms: &[Term]) -> impl Iterator<Item = Term> {
    terms.iter().copied().filter(move |term| term.qualifier == qualifier)
}
