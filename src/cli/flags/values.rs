//! Reading the value of a flag.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::cli::options::Numbers;
use crate::model::Amount;

pub(super) fn parse_count(text: &str) -> Result<u64, &'static str> {
    let digits = text.replace(['_', ','], "");
    let as_power =
        || digits.parse().ok().filter(|&count: &f64| count >= 0.0 && count.fract() == 0.0);
    let count = digits.parse().ok().or_else(|| as_power().map(|count| count as u64));
    count.ok_or("expected a whole number, such as 5000 or 1e6")
}

pub(super) fn parse_cost(text: &str) -> Result<Amount, &'static str> {
    let fraction = || text.parse().ok().filter(|cost: &f64| *cost >= 0.0).map(Amount::from);
    text.parse::<u128>()
        .ok()
        .map(Amount::from)
        .or_else(fraction)
        .ok_or("a cost is a number of at least 0")
}

pub(super) fn parse_positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number of at least 1")
}

pub(super) fn parse_instances(text: &str) -> Result<Numbers, &'static str> {
    let range = |part: &str| {
        let (first, last) = part.split_once("..").or(part.split_once('-')).unwrap_or((part, part));
        let last = last.trim_start_matches('=').trim();
        let last = if last.is_empty() { usize::MAX } else { last.parse().ok()? };
        Some(parse_positive(first.trim()).ok()?.get()..=last).filter(|range| !range.is_empty())
    };
    let ranges = text.split(',').map(range).collect::<Option<_>>();
    ranges.map(Numbers).ok_or("expected whole numbers of at least 1, such as 3 or 3..7,12")
}

/// A bare number is seconds.
pub(super) fn parse_time(text: &str) -> Result<Duration, humantime::DurationError> {
    humantime::parse_duration(&if text.parse::<f64>().is_ok() {
        format!("{text}s")
    } else {
        text.into()
    })
}

pub(super) fn parse_weight(text: &str) -> Result<f64, &'static str> {
    let weight = text.parse().ok().filter(|weight| (1.0..f64::INFINITY).contains(weight));
    weight.ok_or("a weight is a number of at least 1")
}

pub(super) fn parse_range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (least, greatest) = text.split_once("..").unwrap_or((text, text));
    let ends = least.trim().parse().ok().zip(greatest.trim_start_matches('=').trim().parse().ok());
    ends.map(|(least, greatest)| least..=greatest).ok_or("expected a range of costs, such as 6..50")
}

/// A count too great for this machine is as good as no limit.
pub(super) fn as_size(count: u64) -> usize {
    count.try_into().unwrap_or(usize::MAX)
}
