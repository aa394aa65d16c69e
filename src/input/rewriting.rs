//! Changing parts of an input, and leaving every other byte of its file as it was.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use itertools::{Either, Itertools};

use super::{Input, InputError};

/// The bytes of a larger file are not kept beside its text, since they would double the memory.
pub(super) const MOST_BYTES_KEPT: usize = 16 << 20;

/// New text for a span of an input's [text](Input::text).
pub(crate) struct Replacement {
    pub(crate) span: Range<usize>,
    pub(crate) text: String,
}

/// A character, and where its bytes are in a file.
type Located = (char, Range<usize>);

impl Input {
    /// The bytes of the file, with these replacements. New text takes the file's encoding and its
    /// line ending.
    pub(crate) fn rewritten(
        &self,
        mut replacements: Vec<Replacement>,
    ) -> Result<Vec<u8>, InputError> {
        let too_large = || format!("it can be edited only up to {} MiB", MOST_BYTES_KEPT >> 20);
        let old = self.bytes().ok_or_else(|| self.error(too_large()))?;
        let encoding = Encoding::for_bom(old).map_or(UTF_8, |(encoding, _)| encoding);
        // A line end, or a symbol that could not be decoded, is written as the file first has it.
        let first = |wanted| text_of(old, encoding).find(|&(symbol, _)| symbol == wanted);
        let as_written = ['\n', char::REPLACEMENT_CHARACTER].map(first);
        let spell = |symbol| match as_written.iter().flatten().find(|(it, _)| *it == symbol) {
            Some((_, bytes)) => old[bytes.clone()].to_vec(),
            None => encode(symbol, encoding),
        };

        let mut symbols = text_of(old, encoding).peekable();
        let mut offset = 0;
        let mut place_in_file = |wanted: usize| {
            while let Some((symbol, _)) = symbols.next_if(|_| offset < wanted) {
                offset += symbol.len_utf8();
            }
            let place = symbols.peek().map_or(old.len(), |(_, bytes)| bytes.start);
            (offset == wanted).then_some(place).ok_or_else(|| self.error("a level is misplaced"))
        };
        let (mut new, mut copied) = (Vec::new(), 0);
        replacements.sort_by_key(|it| (it.span.start, it.span.end));
        for Replacement { span, text } in replacements {
            new.extend(&old[copied..place_in_file(span.start)?]);
            new.extend(text.chars().flat_map(spell));
            copied = place_in_file(span.end)?;
        }
        new.extend(&old[copied..]);
        Ok(new)
    }
}

/// The characters that [`Input::new`] makes of a file.
fn text_of(file: &[u8], encoding: &'static Encoding) -> impl Iterator<Item = Located> {
    let symbols = decode(file, encoding).scan(0, |end, (symbol, length)| {
        *end += length;
        Some((symbol, *end - length..*end))
    });
    symbols
        .coalesce(|first, second| match (first.0, second.0) {
            ('\r', '\n') => Ok(('\n', first.1.start..second.1.end)),
            _ => Err((first, second)),
        })
        .filter(|&(symbol, _)| symbol != '\u{feff}')
        .map(|(symbol, bytes)| (if symbol == '\r' { '\n' } else { symbol }, bytes))
}

/// Each character, and how many bytes it takes.
fn decode(file: &[u8], encoding: &'static Encoding) -> impl Iterator<Item = (char, usize)> {
    const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

    if encoding == UTF_8 {
        return Either::Left(file.utf8_chunks().flat_map(|chunk| {
            let invalid = Some((UNKNOWN, chunk.invalid().len())).filter(|&(_, length)| length > 0);
            chunk.valid().chars().map(|symbol| (symbol, symbol.len_utf8())).chain(invalid)
        }));
    }
    let unit = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
    let units = file.iter().tuples().map(move |(&first, &second)| unit([first, second]));
    let symbols = char::decode_utf16(units).map(|symbol| symbol.unwrap_or(UNKNOWN));
    Either::Right(symbols.map(|symbol| (symbol, 2 * symbol.len_utf16())))
}

fn encode(symbol: char, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        return symbol.to_string().into_bytes();
    }
    let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    symbol.to_string().encode_utf16().flat_map(bytes).collect()
}
