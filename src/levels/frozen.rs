//! The cells that no edit may touch.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::outer_wall::outermost_cells;
use crate::grid::{Grid, Pos};

/// Cells that are to stay as they are. As text it is `border`, or `ROW,COLUMN`, counted from 0,
/// where either may be a range.
///
/// ```
/// use statewise::levels::Frozen;
///
/// assert_eq!("0..2,4".parse(), Ok(Frozen::Cells(0..=2, 4..=4)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frozen {
    /// The outermost cells.
    Border,
    /// These rows and these columns.
    Cells(RangeInclusive<usize>, RangeInclusive<usize>),
}

impl FromStr for Frozen {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let range = |text: &str| {
            let (first, last) = text.split_once("..").unwrap_or((text, text));
            let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
            (!range.is_empty()).then_some(range)
        };
        let cells = || {
            text.split_once(',')
                .and_then(|(rows, cols)| Some(Self::Cells(range(rows)?, range(cols)?)))
        };
        let border = text.trim().eq_ignore_ascii_case("border").then_some(Self::Border);
        border
            .or_else(cells)
            .ok_or_else(|| "expected `border`, or cells such as 2,3 or 0..1,0..4".into())
    }
}

pub(super) fn frozen_cells(board: &Grid<char>, frozen: &[Frozen]) -> Grid<bool> {
    let border = outermost_cells(board);
    let covers = |at: Pos, frozen: &Frozen| match frozen {
        Frozen::Border => border[at],
        Frozen::Cells(rows, cols) => {
            rows.contains(&(at.row() as usize)) && cols.contains(&(at.col() as usize))
        }
    };
    Grid::from_fn(board.height(), board.width(), |at| frozen.iter().any(|one| covers(at, one)))
}
