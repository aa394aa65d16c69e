//! The `COLLISIONLAYERS` section. Each line is a layer, of which a cell holds at most one object.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::limits;
use super::legend::{Legend, Meaning, undefined};
use super::objects::Layer;
use super::sections::{is_in_names, words};
use super::{Place, SourceLine};

/// `places` has the line of each object.
pub fn read(lines: &[SourceLine], legend: &mut Legend, places: &[Place]) -> Result<(), InputError> {
    for line in lines.iter().filter(|line| !line.text.is_empty()) {
        if legend.layers == limits::LAYERS {
            let cause = format!("a game can have at most {} collision layers", limits::LAYERS);
            return Err(line.place.error(cause));
        }
        read_layer(line, legend);
    }
    for (object, place) in legend.objects.iter().zip(places) {
        if object.layer.is_none() {
            place.warn("this object is on no collision layer; add it below `COLLISIONLAYERS`");
        }
    }
    Ok(())
}

fn read_layer(SourceLine { place, text }: &SourceLine, legend: &mut Legend) {
    let layer = legend.layers as Layer;
    legend.layers += 1;
    if let Some(stray) = text.chars().find(|&c| !is_in_names(c) && !c.is_whitespace() && c != ',') {
        place.warn(format!("`{stray}` is ignored; put commas between the names on a layer"));
    }
    if words(text).any(|name| name == "background") && words(text).nth(1).is_some() {
        place.warn("put `background` on a layer by itself");
    }
    for name in words(text).unique() {
        let members = match legend.get(name) {
            None => Err(undefined(name)),
            Some(Meaning::Aggregate(_)) => {
                Err(format!("`{name}` is defined with `and`; put its objects on different layers"))
            }
            Some(meaning) => Ok(legend.members(meaning).to_vec()),
        };
        let mut has_moved = false;
        for id in members.inspect_err(|cause| place.warn(cause)).unwrap_or_default() {
            let earlier = legend.objects[usize::from(id)].layer.replace(layer);
            has_moved |= earlier.is_some_and(|earlier| earlier != layer);
        }
        if has_moved {
            place.warn(format!("`{name}` is on an earlier layer too, which is ignored; keep one"));
        }
    }
}
