//! The questions that a game asks about cells.
//!
//! A *plane* is the set of cells in which one layer holds one of some objects, or has some motion.
//! The board keeps a bit for each cell of each plane, so a rule can test 64 cells at once.

use hashbrown::HashMap;
use itertools::Itertools;
use statewise::prelude::*;

use super::super::read::legend::{Legend, Wanted};
use super::super::read::objects::{Layer, ObjectId};
use super::super::read::rules::Motion;

/// An index into a game's planes.
pub type Plane = usize;

/// The cells that hold all of some objects, or any of them.
#[derive(Clone, PartialEq)]
pub struct Presence {
    pub planes: Vec<(Layer, Plane)>,
    pub needs_all: bool,
}

impl Presence {
    /// Whether any of the objects is on this layer.
    pub fn is_on(&self, layer: Layer) -> bool {
        self.planes.iter().any(|&(each, _)| each == layer)
    }
}

/// What a plane is about, or what an edit changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Object(Layer),
    Motion(Layer),
}

impl Topic {
    pub fn layer(self) -> Layer {
        let (Self::Object(layer) | Self::Motion(layer)) = self;
        layer
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Question {
    Objects(Layer, Vec<ObjectId>),
    /// `None` is any motion at all.
    Motion(Layer, Option<Motion>),
}

pub struct PlaneTable {
    planes: HashMap<Question, Plane>,
    /// By plane.
    topics: Vec<Topic>,
    by_object: Vec<Vec<Plane>>,
    /// By layer, and then by [`motion_index`].
    by_motion: Vec<[Vec<Plane>; 6]>,
}

impl PlaneTable {
    pub fn new(legend: &Legend) -> Self {
        Self {
            planes: HashMap::new(),
            topics: Vec::new(),
            by_object: vec![Vec::new(); legend.objects.len()],
            by_motion: vec![Default::default(); legend.layers],
        }
    }

    pub fn len(&self) -> usize {
        self.topics.len()
    }

    /// The planes that a cell is in when it holds this object.
    #[inline]
    pub fn of_object(&self, object: ObjectId) -> &[Plane] {
        self.by_object.get(usize::from(object)).map_or(&[], Vec::as_slice)
    }

    /// The planes that a cell is in when this layer has this motion.
    #[inline]
    pub fn of_motion(&self, layer: Layer, motion: Motion) -> &[Plane] {
        &self.by_motion[usize::from(layer)][motion_index(motion)]
    }

    /// Every motion, in the order of [`motion_index`].
    pub fn motions() -> impl Iterator<Item = Motion> {
        Dir::ALL.map(Motion::Towards).into_iter().chain([Motion::Stationary, Motion::Action])
    }

    pub fn is_motion(&self, plane: Plane) -> bool {
        matches!(self.topic(plane), Topic::Motion(_))
    }

    pub fn topic(&self, plane: Plane) -> Topic {
        self.topics[plane]
    }

    /// One plane for each layer that these objects are on.
    pub fn for_objects(&mut self, objects: &[ObjectId], legend: &Legend) -> Vec<(Layer, Plane)> {
        let sorted = objects.iter().copied().sorted_by_key(|&id| (legend.layer(id), id));
        let sorted = sorted.collect_vec();
        let plane = |objects: &[ObjectId]| {
            let layer = legend.layer(objects[0]);
            (layer, self.plane(Question::Objects(layer, objects.into())))
        };
        sorted.chunk_by(|&a, &b| legend.layer(a) == legend.layer(b)).map(plane).collect()
    }

    /// `None` asks for any motion.
    pub fn for_motion(&mut self, layer: Layer, motion: Option<Motion>) -> Plane {
        self.plane(Question::Motion(layer, motion))
    }

    /// For a plane of one motion, the plane of any motion on that layer. Any other stays as it is.
    pub fn widened(&mut self, plane: Plane) -> Plane {
        if let Topic::Motion(layer) = self.topic(plane) {
            self.for_motion(layer, None)
        } else {
            plane
        }
    }

    pub fn presence(&mut self, wanted: &Wanted, legend: &Legend) -> Presence {
        let part = if wanted.needs_all { 1 } else { wanted.objects.len() };
        let planes = wanted.objects.chunks(part).flat_map(|part| self.for_objects(part, legend));
        Presence { planes: planes.collect(), needs_all: wanted.needs_all }
    }

    fn plane(&mut self, question: Question) -> Plane {
        if let Some(&plane) = self.planes.get(&question) {
            return plane;
        }
        let plane = self.len();
        match question {
            Question::Objects(layer, ref objects) => {
                self.topics.push(Topic::Object(layer));
                for &object in objects {
                    self.by_object[usize::from(object)].push(plane);
                }
            }
            Question::Motion(layer, motion) => {
                self.topics.push(Topic::Motion(layer));
                let moving = Dir::ALL.map(Motion::Towards).into_iter().chain([Motion::Action]);
                for motion in moving.filter(|&each| motion.is_none_or(|wanted| wanted == each)) {
                    self.by_motion[usize::from(layer)][motion_index(motion)].push(plane);
                }
            }
        }
        self.planes.insert(question, plane);
        plane
    }
}

#[inline]
pub fn motion_index(motion: Motion) -> usize {
    match motion {
        Motion::Towards(dir) => dir as usize,
        Motion::Stationary => 4,
        Motion::Action => 5,
    }
}
