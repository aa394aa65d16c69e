use std::sync::Arc;

use super::Pos;
use super::cells::positions;

/// A name, and perhaps a sprite, for a [`Look`](super::Look) that is known only at run time.
///
/// The puzzle owns a table of these, and lends it to each picture. A look holds an index into it.
///
/// ```
/// use statewise::grid::{Appearance, Look, Picture, Pos, Role, Sprite};
///
/// let stripe = Sprite::from_fn(3, 3, |at| (at.row() == 1).then_some([255, 0, 0]));
/// let table = [Appearance::new(format!("team {}", 1)).with_sprite(stripe)];
///
/// let player = Look::new(Role::Agent, '@', "player").with_appearance(0);
/// let picture = Picture::blank(1, 2).with_appearances(&table).with(Pos::new(0, 1), player);
/// assert_eq!(picture.to_string(), ". @"); // Text always shows the label.
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Appearance {
    pub(crate) name: String,
    pub(crate) sprite: Option<Sprite>,
}

impl Appearance {
    /// An appearance with this name in the legend. It keeps the shape of the look's role.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), sprite: None }
    }

    /// SVG and the replay page draw `sprite` in the place of the role's shape and label, unless the
    /// board is so large that a cell is under 5 pixels wide.
    pub fn with_sprite(self, sprite: Sprite) -> Self {
        Self { sprite: Some(sprite), ..self }
    }
}

/// A small image, which is stretched to fill a cell or a piece. [`Appearance`] has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub(crate) height: usize,
    pub(crate) width: usize,
    /// In reading order. They are shared, because each board that is drawn copies the table.
    pub(crate) pixels: Arc<[Option<[u8; 3]>]>,
}

impl Sprite {
    /// The most rows or columns that a sprite can have.
    pub const MAX_SIDE: usize = 64;

    /// A sprite whose pixels have the red, green and blue that `pixel` gives. `None` is transparent.
    /// Rows and columns past [`MAX_SIDE`](Self::MAX_SIDE) are left out.
    pub fn from_fn(height: usize, width: usize, pixel: impl FnMut(Pos) -> Option<[u8; 3]>) -> Self {
        if height == 0 || width == 0 {
            return Self { height: 1, width: 1, pixels: [None].into() };
        }
        let (height, width) = (height.min(Self::MAX_SIDE), width.min(Self::MAX_SIDE));
        Self { height, width, pixels: positions(height, width).map(pixel).collect() }
    }
}
