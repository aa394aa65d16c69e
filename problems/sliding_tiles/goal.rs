use itertools::Itertools;

use super::rows::tiles_in;

/// What `--goal` asks for.
#[derive(Clone)]
pub(super) enum Goal {
    BlankLast,
    BlankFirst,
    Tiles(Vec<u8>),
}

impl Goal {
    pub(super) fn parse(text: Option<&str>) -> Result<Self, String> {
        match text.map(str::to_lowercase).as_deref() {
            None | Some("blank-last") => Ok(Self::BlankLast),
            Some("blank-first") => Ok(Self::BlankFirst),
            Some(text) => match tiles_in(&text.replace('/', " ")) {
                Ok(tiles) if tiles.iter().copied().sorted().eq(0..tiles.len().min(25)) => {
                    Ok(Self::Tiles(tiles.into_iter().map(|tile| tile as u8).collect()))
                }
                _ => Err("`--goal` is blank-last, blank-first, or each tile from 0 once, such as 1,2,3,8,0,4,7,6,5".into()),
            },
        }
    }

    /// The tile that belongs in each of this many cells.
    pub(super) fn tiles(&self, cells: usize) -> Result<Vec<u8>, String> {
        match self {
            Self::BlankLast => Ok((1..cells as u8).chain([0]).collect()),
            Self::BlankFirst => Ok((0..cells as u8).collect()),
            Self::Tiles(tiles) if tiles.len() == cells => Ok(tiles.clone()),
            Self::Tiles(tiles) => {
                Err(format!("this board has {cells} cells, but the goal has {}", tiles.len()))
            }
        }
    }
}
