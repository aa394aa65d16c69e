//! Reviews and generated levels for the package: each record as JSON, and what it leaves out.

use statewise::levels::{Candidate, Review};
use statewise::view::records::{LevelRecord, ReviewRecord, to_json};
use statewise::view::{review_details, review_row};

use crate::value::Number;

/// The record, the caveat, the details and the row of the table.
pub type Reviewed = (String, Option<String>, String, Vec<(&'static str, String)>);
/// The record, and the cost in its own type.
pub type Generated = (String, Number);

pub fn reviewed(review: &Review) -> Reviewed {
    let (record, caveat) = (ReviewRecord::new(review), review.chance.map(|it| it.to_string()));
    (to_json(&record), caveat, review_details(review), review_row(review))
}

pub fn generated(level: &Candidate) -> Generated {
    (to_json(&LevelRecord::new(level)), level.cheapest.cost.into())
}
