//! The `OBJECTS` section. Each object is a name, a line of colours, and perhaps a sprite.

use itertools::Itertools;
use statewise::prelude::*;

use super::super::limits;
use super::colours::{Palette, Rgb};
use super::legend::{Legend, Meaning};
use super::prelude::Prelude;
use super::sections::is_in_names;
use super::{Place, SourceLine};

/// An index into the game's objects.
pub type ObjectId = u16;
/// A collision layer, counted from the bottom.
pub type Layer = u16;

pub const SPRITE_SIDE: usize = 5;
/// `None` is transparent.
pub type Pixels = [[Option<Rgb>; SPRITE_SIDE]; SPRITE_SIDE];

/// Stands for a colour that could not be read.
const MAGENTA: Option<Rgb> = Some([255, 0, 255]);

#[derive(Clone)]
pub struct Object {
    pub name: String,
    pub pixels: Pixels,
    pub layer: Option<Layer>,
}

/// A legend that names just the objects, and the place of each object.
pub fn read<'a>(
    lines: &[SourceLine<'a>],
    prelude: &Prelude,
) -> Result<(Legend, Vec<Place<'a>>), InputError> {
    let (mut legend, mut places, mut lines) = (Legend::default(), Vec::new(), lines.iter());
    while let Some(SourceLine { place, text }) = lines.find(|line| !line.text.is_empty()) {
        let (name, other_names) =
            text.split_at(text.find(|c| !is_in_names(c)).unwrap_or(text.len()));
        if name.is_empty() {
            place.warn("expected an object's name here; a sprite has 5 rows, and no blank line");
            continue;
        }
        if places.len() == limits::OBJECTS {
            return Err(place.error(format!("a game can have at most {} objects", limits::OBJECTS)));
        }
        let colours = read_colours(*place, lines.next(), prelude.palette);
        let is_row =
            |line: &&SourceLine| line.text.starts_with(|c: char| c == '.' || c.is_ascii_digit());
        let rows = lines.peeking_take_while(is_row);
        let rows = match prelude.sprite_rows {
            Some(height) => resized(&rows.take(height).collect_vec()),
            None => rows.take(SPRITE_SIDE).cloned().collect(),
        };
        let pixels = read_sprite(*place, &rows, &colours);

        let id = legend.objects.len() as ObjectId;
        if legend.define(name, Meaning::Object(id), *place) {
            legend.objects.push(Object { name: name.into(), pixels, layer: None });
            places.push(*place);
            for other_name in other_names.split_whitespace() {
                legend.define(other_name, Meaning::Object(id), *place);
            }
        }
    }
    Ok((legend, places))
}

/// There is at least one.
fn read_colours(object: Place, line: Option<&SourceLine>, palette: Palette) -> Vec<Option<Rgb>> {
    let Some(SourceLine { place, text }) = line.filter(|line| !line.text.is_empty()) else {
        object.warn("this object has no colour; write one on the next line");
        return vec![MAGENTA];
    };
    let colour = |word| {
        palette.colour(word).unwrap_or_else(|| {
            place.warn(format!("`{word}`: {}", Palette::HOW_TO_NAME_A_COLOUR));
            MAGENTA
        })
    };
    let text = text.replace('#', " #");
    let colours = text.split_whitespace().map(colour).collect_vec();
    if colours.len() > 10 {
        place.warn("a sprite can use only ten colours, 0 to 9; remove the others");
    }
    colours
}

/// A sprite of any size, as one of the usual size. Each pixel is the middle of those it stands for.
fn resized<'a>(rows: &[&SourceLine<'a>]) -> Vec<SourceLine<'a>> {
    let middles = |len: usize| (0..SPRITE_SIDE).map(move |n| (2 * n + 1) * len / (2 * SPRITE_SIDE));
    let resize = |&&SourceLine { place, ref text }: &&SourceLine<'a>| {
        let pixels = middles(text.chars().count()).filter_map(|col| text.chars().nth(col));
        SourceLine { place, text: pixels.collect() }
    };
    middles(rows.len()).filter_map(|row| rows.get(row)).map(resize).collect()
}

fn read_sprite(object: Place, rows: &[SourceLine], colours: &[Option<Rgb>]) -> Pixels {
    if rows.is_empty() {
        return [[colours[0]; SPRITE_SIDE]; SPRITE_SIDE];
    }
    if rows.len() < SPRITE_SIDE {
        object.warn("this object's sprite is too short; give it 5 rows");
    }
    let mut pixels = Pixels::default();
    for (row, SourceLine { place, text }) in pixels.iter_mut().zip(rows) {
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        if symbols.clone().count() != SPRITE_SIDE {
            place.warn("give each row of a sprite 5 pixels");
        }
        for (pixel, symbol) in row.iter_mut().zip(symbols).filter(|&(_, symbol)| symbol != '.') {
            let colour = symbol.to_digit(10).and_then(|number| colours.get(number as usize));
            *pixel = colour.copied().unwrap_or_else(|| {
                let last = colours.len() - 1;
                place
                    .warn(format!("`{symbol}` is no pixel; use `.`, or a colour from 0 to {last}"));
                MAGENTA
            });
        }
    }
    pixels
}
