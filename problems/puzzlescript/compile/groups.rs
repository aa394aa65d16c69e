//! Gathers rules into their groups, and groups into their loops.

use std::ops::RangeInclusive;

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use super::super::read::rules as written;
use super::game::{Effect, Group, Rule};
use super::planes::{Plane, PlaneTable, Topic};

/// `rules` has each written rule of one phase, with what it was compiled to.
pub fn arrange(
    mut rules: Vec<(&written::Rule, Vec<Rule>)>,
    loops: &[RangeInclusive<usize>],
    planes: &mut PlaneTable,
) -> Vec<Group> {
    rules.retain(|(_, variants)| !variants.is_empty());
    let mut groups = Vec::new();
    for members in rules.chunk_by_mut(|(above, _), (below, _)| above.group == below.group) {
        let is_random = members[0].0.prefix.is_random;
        let rules = members.iter_mut().flat_map(|(_, variants)| variants.drain(..)).collect_vec();
        groups.push(Group {
            needs: needed_by_all(&rules, planes),
            needs_one_round: needs_one_round(&rules, planes),
            rules,
            is_random,
            loops_to: None,
        });
    }
    for lines in loops {
        let groups_above = |line| groups.partition_point(|group| group.rules[0].line < line);
        let (first, end) = (groups_above(*lines.start()), groups_above(*lines.end()));
        if let Some(last) = groups[first..end].last_mut() {
            last.loops_to = Some(first);
        }
    }
    groups
}

fn needed_by_all(rules: &[Rule], planes: &mut PlaneTable) -> Vec<Plane> {
    // Rules that need different motions of a layer all need that layer to move.
    let needs = |rule: &Rule| -> HashSet<_> {
        rule.needs.iter().flat_map(|&plane| [plane, planes.widened(plane)]).collect()
    };
    let shared = rules.iter().map(needs).reduce(|a, b| &a & &b);
    shared.into_iter().flatten().sorted_by_key(|&plane| (!planes.is_motion(plane), plane)).collect()
}

/// It is so if no edit can make a new match, and none can undo another.
fn needs_one_round(rules: &[Rule], planes: &PlaneTable) -> bool {
    let segments = || rules.iter().flat_map(|rule| rule.brackets.iter().flatten());
    let (mut wanted, mut unwanted, mut effects) = (HashSet::new(), HashSet::new(), HashMap::new());
    for test in segments().flat_map(|segment| &segment.tests) {
        _ = if test.is_wanted {
            wanted.insert(test.plane)
        } else {
            unwanted.insert(planes.topic(test.plane))
        };
    }
    segments().flat_map(|segment| &segment.edits).all(|edit| {
        let (topic, gained) = match edit.effect {
            Effect::Put(object) => (Topic::Object(edit.layer), planes.of_object(object)),
            Effect::SetMotion(motion) => {
                (Topic::Motion(edit.layer), planes.of_motion(edit.layer, motion))
            }
            Effect::Stop(_) => (Topic::Motion(edit.layer), &[][..]),
            _ => return false,
        };
        *effects.entry(topic).or_insert(&edit.effect) == &edit.effect
            && !unwanted.contains(&topic)
            && !gained.iter().any(|plane| wanted.contains(plane))
    })
}
