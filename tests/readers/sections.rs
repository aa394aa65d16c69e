//! Files that go on after a board, and letters of the wrong case.

use statewise::prelude::*;

fn cases(text: &str) -> Result<Vec<String>, String> {
    let input = Input::new("cases", text);
    let (mut reader, mut boards) = (Reader::strict(&input), Vec::new());
    while !reader.is_at_end() {
        let board =
            reader.size().and_then(|()| reader.board(|tile| ".#".contains(tile).then_some(tile)));
        boards.push(board.map_err(|error| error.to_string())?.to_string());
    }
    Ok(boards)
}

#[test]
fn cases_read_the_same_however_they_are_typed() {
    let clean = "1 2\n.#\n2 1\n#\n.\n";
    for text in [clean, "\u{feff}Two cases\r\n1,2\r\n.,#\r\n\r\n2\t1\r\n#\r\n\r\n."] {
        assert_eq!(cases(text).unwrap(), [".#", "#\n."]);
    }
    assert_eq!(cases(&clean.repeat(5000)).unwrap().len(), 10_000);
}

#[test]
fn an_error_in_a_later_case_has_its_true_line() {
    for (text, words) in [
        ("1 2\n.#\n\n2 2\n..\n.x", "line 6: unknown symbol `x`"),
        ("1 2\n.#\n2 2\n..\n.", "line 5: this row has 1 cell, but line 3 says"),
        ("1 2\n.#\n2 2\n..", "line 5: the input ends; expected row 2"),
        ("1 2\n.#\n..\n1 1\n.", "line 3: `..` is not"),
    ] {
        assert!(cases(text).unwrap_err().contains(words), "{:?}", cases(text));
    }
}

#[test]
fn a_folded_letter_is_noted_once_or_refused() {
    let (input, legend) =
        (Input::new("cellar", "..\nAA"), |tile| ".a".contains(tile).then_some(tile));
    assert_eq!(Reader::strict(&input).grid(legend).unwrap_err().line(), Some(2));
    assert_eq!(Reader::new(&input).grid(legend).unwrap().to_string(), "..\naa");
    assert_eq!(input.notes(), ["cellar, line 2: `A` is no symbol here, so it is read as `a`"]);
    assert_eq!(
        Reader::new(&Input::new("cellar", "a.\nAA")).grid(legend).unwrap_err().line(),
        Some(2)
    );
}
