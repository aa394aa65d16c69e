//! Each command's result as plain data. It is what `--json` prints, and what Python's results are
//! made from. Fields may be added, but never taken away.
//!
//! ```
//! # use statewise::{prelude::*, problems::maze::Maze, view::records::*, workbench::*};
//! let bench = Workbench::new(Maze::read(&Input::new("hall", "S.G"))?);
//! let record = SolveRecord::new(&bench, &bench.solve(&Request::default())?);
//! assert!(to_json(&record).contains(r#""actions":["east","east"]"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod levels;
mod search;

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::model::Amount;
use crate::workbench::Crash;

pub use check::CheckRecord;
pub use levels::{LevelRecord, ReviewRecord, VerifyRecord};
pub use search::{SimulateRecord, SolveRecord};

/// A record as JSON, on one line.
pub fn to_json(value: &impl Serialize) -> String {
    // Serialising fails only on map keys that are not text, and there are none.
    let text = serde_json::to_string(value).unwrap_or_default();
    // JSON allows these control characters raw, but a terminal might obey them.
    let controls = text.chars().filter(|symbol| symbol.is_control()).unique().collect_vec();
    let escape =
        |text: String, control| text.replace(control, &format!("\\u{:04x}", control as u32));
    controls.into_iter().fold(text, escape)
}

/// A number, with all its digits, if the text is one; otherwise the text.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Scalar {
    Number(Box<RawValue>),
    Text(String),
}

impl Scalar {
    pub(crate) fn new(text: String) -> Self {
        let number =
            text.parse::<serde_json::Number>().and_then(|_| RawValue::from_string(text.clone()));
        number.map_or(Self::Text(text), Self::Number)
    }

    pub(crate) fn cost(cost: Amount) -> Self {
        Self::new(cost.to_string())
    }
}

/// Where a fault showed.
#[derive(Serialize)]
pub(crate) struct Site {
    state: String,
    moves: Vec<String>,
}

impl Site {
    pub(crate) fn of(crash: Crash) -> Option<Self> {
        Some(Self { state: crash.state?, moves: crash.moves })
    }
}
