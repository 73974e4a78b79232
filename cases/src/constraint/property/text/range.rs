//! Writes out a range of numerals, such as `<-200..200>`, `<1..10^18-1>` or `<00..59>`, as a regular expression.

use crate::text::pattern;

/// A range takes about the square of this to write out.
const MAX_DIGITS: usize = 128;

/// `source` with each range written out; none if one is empty or too long.
pub(super) fn expand(source: &str) -> Option<String> {
    let (mut expanded, mut done) = (String::new(), 0);
    for found in pattern!(r"<(-?[0-9][-0-9*^]*)\.\.(-?[0-9][-0-9*^]*)>").captures_iter(source) {
        expanded += &format!("{}(?:{})", &source[done..found.get_match().start()], range(&found[1], &found[2])?);
        done = found.get_match().end();
    }
    Some(expanded + &source[done..])
}

fn range(low: &str, high: &str) -> Option<String> {
    let options = match (low.strip_prefix('-'), high.strip_prefix('-')) {
        (None, None) if pattern!("^0[0-9]+$").is_match(low) => Some(digits(high)?)
            .filter(|high| high.len() == low.len() && low <= &high[..])
            .map(|high| padded(low, &high))?,
        (None, None) => unsigned(&digits(low)?, &digits(high)?)?,
        (Some(low), None) => vec![format!("-(?:{})", range("1", low)?), range("0", high)?],
        (Some(low), Some(high)) => vec![format!("-(?:{})", range(high, low)?)],
        (None, Some(_)) => return None,
    };
    Some(options.join("|"))
}

/// The digits of `300`, `3*10^4` or `2^31-1`.
fn digits(number: &str) -> Option<String> {
    let found = pattern!(r"^(?:([1-9][0-9]*)\*)?([0-9]+)\^([0-9]{1,3})(-1)?$").captures(number);
    let digits = match found {
        None => number.bytes().all(|byte| byte.is_ascii_digit()).then(|| number.to_owned())?,
        Some(found) => {
            let factor: u128 = found.get(1).map_or("1", |factor| factor.as_str()).parse().ok()?;
            let (exponent, less) = (found[3].parse().ok()?, u128::from(found.get(4).is_some()));
            match found[2].parse::<u128>().ok()? {
                10 if exponent > 0 => {
                    let tail = if less == 0 { "0" } else { "9" }.repeat(exponent as usize);
                    format!("{}{tail}", factor - less).trim_start_matches('0').to_owned()
                }
                base => base.checked_pow(exponent)?.checked_mul(factor)?.checked_sub(less)?.to_string(),
            }
        }
    };
    (digits.len() <= MAX_DIGITS).then_some(digits)
}

/// Alternatives for the numerals without leading zeros.
fn unsigned(low: &str, high: &str) -> Option<Vec<String>> {
    if low.len() >= high.len() {
        return (low.len() == high.len() && low <= high).then(|| padded(low, high));
    }
    let mut options = padded(low, &"9".repeat(low.len()));
    if low.len() + 1 < high.len() {
        options.push(format!("[1-9][0-9]{{{},{}}}", low.len(), high.len() - 2));
    }
    options.extend(padded(&format!("1{}", "0".repeat(high.len() - 1)), high));
    Some(options)
}

/// Alternatives for the strings of digits from `low` to `high`, which are equally long.
fn padded(low: &str, high: &str) -> Vec<String> {
    let (Some(first), Some(last)) = (low.bytes().next(), high.bytes().next()) else { return vec![String::new()] };
    let after = |digit: u8, low: &str, high: &str| {
        Vec::from_iter(padded(low, high).iter().map(|rest| format!("{}{rest}", char::from(digit))))
    };
    let (low, high) = (&low[1..], &high[1..]);
    if first == last {
        return after(first, low, high);
    }
    let (zeros, nines) = ("0".repeat(low.len()), "9".repeat(low.len()));
    let (from, to) = (first + u8::from(low != zeros), last - u8::from(high != nines));
    let mut options = if low == zeros { Vec::new() } else { after(first, low, &nines) };
    options.extend((from <= to).then(|| format!("[{}-{}][0-9]{{{}}}", char::from(from), char::from(to), low.len())));
    options.extend(if high == nines { Vec::new() } else { after(last, &zeros, high) });
    options
}
