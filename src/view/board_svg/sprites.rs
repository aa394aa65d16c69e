//! Sprites as SVG. A document defines each sprite once, and refers to it wherever it is drawn.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use itertools::Itertools;

use crate::grid::{Mark, Sprite};

/// The sprites that one document uses, by id.
#[derive(Default)]
pub(in crate::view) struct SpriteDefinitions(BTreeMap<u64, Sprite>);

impl SpriteDefinitions {
    /// Draws `sprite` over the cells of `mark`. A cell is 100 units wide.
    pub(super) fn draw(&mut self, sprite: &Sprite, mark: &Mark) -> String {
        // The id depends on the pixels, because the documents in one notebook share their ids.
        let id = BuildHasherDefault::<DefaultHasher>::default().hash_one(sprite);
        self.0.entry(id).or_insert_with(|| sprite.clone());
        let (x, y) = (mark.top_left.col() * 100, mark.top_left.row() * 100);
        let (width, height) = (mark.width() * 100, mark.height() * 100);
        format!(r##"<use href="#s{id:x}" x="{x}" y="{y}" width="{width}" height="{height}"/>"##)
    }

    /// The `defs` element, or `None` if no sprite was drawn.
    pub(in crate::view) fn into_element(self) -> Option<String> {
        let symbols = self.0.iter().map(|(&id, sprite)| symbol(id, sprite)).join("\n");
        (!symbols.is_empty()).then(|| format!("<defs>{symbols}</defs>"))
    }
}

/// One path for each colour, with a square for each pixel.
fn symbol(id: u64, Sprite { height, width, pixels }: &Sprite) -> String {
    let mut squares = BTreeMap::<[u8; 3], Vec<String>>::new();
    for (index, pixel) in pixels.iter().enumerate() {
        if let Some(colour) = pixel {
            let (x, y) = (index % width, index / width);
            squares.entry(*colour).or_default().push(format!("M{x} {y}h1v1h-1z"));
        }
    }
    let paths = squares.iter().map(|([red, green, blue], squares)| {
        format!(r##"<path d="{}" fill="#{red:02x}{green:02x}{blue:02x}"/>"##, squares.concat())
    });
    format!(
        r#"<symbol id="s{id:x}" viewBox="0 0 {width} {height}" preserveAspectRatio="none" shape-rendering="crispEdges">{}</symbol>"#,
        paths.format("")
    )
}
