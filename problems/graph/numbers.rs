//! Costs as they are written: whole ones stay exact, and decimal ones keep count of their places.

use statewise::model::Amount;

/// Floats tell two sums apart, and print them rightly, as long as this many digits hold them.
pub(super) const EXACT_DIGITS: i32 = 11;

/// A cost, with a decimal point or a decimal comma, and the number of decimal places that it needs.
pub(super) fn parse_cost(cell: &str) -> Result<(Amount, i32), String> {
    if let Ok(whole) = cell.parse::<u64>() {
        return Ok((i128::from(whole).into(), 0));
    }
    if let Some((whole, rest)) = may_group_thousands(cell, ',') {
        return Err(format!("`{cell}` is ambiguous; write {whole}{rest} or {whole}.{rest}"));
    }
    let value = match parse_number(cell) {
        Some(cost) if cost < 0.0 => {
            return Err(format!("`{cell}` is negative; a cost must be zero or more"));
        }
        Some(cost) if cost.is_finite() => cost.abs(),
        _ if cell.is_empty() => return Err("the cost is empty".into()),
        _ => {
            return Err(format!(
                "`{cell:.40}` is not a finite number; quote a name that has spaces"
            ));
        }
    };
    let (digits, exponent) = in_powers_of_ten(cell);
    if exponent < 0 {
        return Ok((Amount::from(value), exponent.saturating_neg()));
    }
    let whole = || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(exponent as u32)?);
    let too_large = || format!("`{cell:.40}` is past the limit of {}; use a larger unit", u64::MAX);
    Ok((i128::from(whole().ok_or_else(too_large)?).into(), 0))
}

/// An estimate is only compared with costs, so its last digits matter only if it is very large.
pub(super) fn parse_estimate(cell: &str) -> Result<Amount, String> {
    match parse_cost(cell)? {
        (estimate, 1..) if !is_exact(estimate.as_f64(), 0) => {
            Err(format!("`{cell:.40}` has too many digits to be exact; round it down"))
        }
        (estimate, _) => Ok(estimate),
    }
}

/// Whether sums up to `sum`, of costs with this many decimal `places`, are free of rounding.
pub(super) fn is_exact(sum: f64, places: i32) -> bool {
    sum < 10_f64.powi(EXACT_DIGITS - places)
}

/// A number's digits without the zeros that end them, and the power of ten that multiplies them.
fn in_powers_of_ten(number: &str) -> (String, i32) {
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let places = mantissa.split_once(['.', ',']).map_or(0, |(_, fraction)| fraction.len());
    let all: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    let digits = all.trim_end_matches('0');
    if digits.is_empty() {
        return ("0".into(), 0);
    }
    let shift = (all.len() - digits.len()) as i32 - places as i32;
    // A finite number can only have an exponent out of range if that is far below zero.
    let exponent = exponent.replace('−', "-").parse().unwrap_or(i32::MIN);
    (digits.into(), exponent.saturating_add(shift))
}

/// The digits before and after `mark`, if it could stand between the thousands and the rest.
pub(super) fn may_group_thousands(cell: &str, mark: char) -> Option<(&str, &str)> {
    cell.split_once(mark).filter(|&(whole, rest)| rest.len() == 3 && whole != "0")
}

pub(super) fn parse_number(cell: &str) -> Option<f64> {
    cell.parse().or_else(|_| cell.replace(',', ".").replace('−', "-").parse()).ok()
}
