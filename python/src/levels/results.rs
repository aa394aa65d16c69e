//! Reviews and generated levels for the package: each record as JSON, and what it leaves out.

use statewise::levels::{Candidate, Review, Verification};
use statewise::view::records::{LevelRecord, ReviewRecord, VerifyRecord, to_json};
use statewise::view::{review_details, review_row, verification};

use crate::value::Number;

/// The record, the caveat, the details and the row of the table.
pub type Reviewed = (String, Option<String>, String, Vec<(&'static str, String)>);
/// The record, and the cost in its own type.
pub type Generated = (String, Number);
/// The number of the level, the record, the caveat and the words.
pub type Verified = (usize, String, Option<String>, String);

pub fn verified(found: &Verification) -> Verified {
    let (record, caveat) = (VerifyRecord::new(found), found.chance.map(|it| it.to_string()));
    (found.level + 1, to_json(&record), caveat, verification(found))
}

pub fn reviewed(review: &Review) -> Reviewed {
    let (record, caveat) = (ReviewRecord::new(review), review.chance.map(|it| it.to_string()));
    (to_json(&record), caveat, review_details(review), review_row(review))
}

pub fn generated(level: &Candidate) -> Generated {
    (to_json(&LevelRecord::new(level)), level.cheapest.cost.into())
}
