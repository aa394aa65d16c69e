//! Colours, by name or in hexadecimal.

pub type Rgb = [u8; 3];

/// The colours' names, and then what they mean in each of the language's palettes.
const TABLE: &str = include_str!("palettes.txt");

/// A palette's number, which is its row in the table.
#[derive(Clone, Copy)]
pub struct Palette(usize);

impl Default for Palette {
    /// `arnecolors`.
    fn default() -> Self {
        Self(4)
    }
}

impl Palette {
    pub const HOW_TO_NAME_A_COLOUR: &str =
        "this is no colour; write a name such as `darkblue`, or a code such as `#1f4e8c`";

    pub fn named(name: &str) -> Option<Self> {
        let is_it = |&(number, row): &(usize, &str)| {
            row.split(' ').next() == Some(name) || name.parse() == Ok(number)
        };
        TABLE.lines().enumerate().skip(1).find(is_it).map(|(number, _)| Self(number))
    }

    /// `None` if `word` is no colour, and `Some(None)` if it is `transparent`.
    #[allow(clippy::option_option)]
    pub fn colour(self, word: &str) -> Option<Option<Rgb>> {
        if word == "transparent" {
            return Some(None);
        }
        word.strip_prefix('#').or_else(|| self.digits_of(word)).and_then(from_hex).map(Some)
    }

    fn digits_of(self, name: &str) -> Option<&'static str> {
        let row = |number| TABLE.lines().nth(number).unwrap_or_default().split_whitespace().skip(1);
        let name = name.replace("gray", "grey");
        row(0).zip(row(self.0)).find(|&(known, _)| known == name).map(|(_, digits)| digits)
    }
}

fn from_hex(digits: &str) -> Option<Rgb> {
    let digits: Option<Vec<u8>> = digits.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
    match digits?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| 17 * digit)),
        [r1, r0, g1, g0, b1, b0] => Some([16 * r1 + r0, 16 * g1 + g0, 16 * b1 + b0]),
        _ => None,
    }
}
