//! Numbers as people read them.

use itertools::Itertools;

/// A number with its thousands set apart.
pub(crate) fn count(number: impl TryInto<u128>) -> String {
    let digits = number.try_into().unwrap_or(u128::MAX).to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// A number and its noun, given as one and as several.
///
/// ```
/// use statewise::input::counted;
///
/// assert_eq!(counted(1, ["box", "boxes"]), "1 box");
/// assert_eq!(counted(2000, ["box", "boxes"]), "2,000 boxes");
/// ```
pub fn counted(number: impl TryInto<u128>, [one, several]: [&str; 2]) -> String {
    let number = count(number);
    format!("{number} {}", if number == "1" { one } else { several })
}
