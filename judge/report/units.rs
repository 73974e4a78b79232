//! Quantities as people read and type them.

use std::time::Duration;

/// A time of seconds or more, to the nearest unit.
pub fn long_time(seconds: f64) -> String {
    match seconds {
        ..120.0 => format!("{seconds:.0} s"),
        ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        _ => format!("{:.0} hours", seconds / 3600.0),
    }
}

/// A year: longer times might overflow when they are added or multiplied.
pub const LONGEST_TIME: Duration = Duration::from_secs(365 * 86_400);

/// `180,601`.
pub fn count(n: u64) -> String {
    let digits = n.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 case`, `2,000 cases`.
pub fn counted(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(n), if n == 1 { "" } else { "s" })
}

/// `11 µs`, `2.5 s`.
pub fn time(duration: Duration) -> String {
    seconds(duration.as_secs_f64())
}

/// As [`time`], for times that may be below a nanosecond.
pub fn seconds(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|(scale, _)| seconds >= scale * 0.9995).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", rounded(seconds / scale))
}

/// `14 MiB`.
pub fn bytes(n: u64) -> String {
    let units = [(1u64 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")];
    let (scale, unit) = units.into_iter().find(|(scale, _)| n >= *scale).unwrap_or((1, "B"));
    format!("{} {unit}", rounded(n as f64 / scale as f64))
}

fn rounded(x: f64) -> String {
    if x >= 10.0 { format!("{x:.0}") } else { format!("{x:.1}").trim_end_matches(".0").to_owned() }
}

/// Reads `500ms`, `1.5s`, `2m`, or a number of seconds.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.or_else(|| humantime::parse_duration(text).ok());
    let time = time.ok_or("write a time such as 500ms or 2s")?;
    if time > LONGEST_TIME { Err("that is more than a year".into()) } else { Ok(time) }
}

/// Reads `256MiB` or `1GB`.
pub fn parse_bytes(text: &str) -> Result<u64, String> {
    match text.parse::<bytesize::ByteSize>() {
        Ok(size) if size.as_u64() >= 1_000_000 => Ok(size.as_u64()),
        _ => Err("write a size of at least 1MB with its unit, such as 256MiB".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_read_well() {
        assert_eq!([count(0), count(999), count(180_601)], ["0", "999", "180,601"]);
        assert_eq!(
            [seconds(11.2e-6), seconds(0.9999), seconds(2.54), seconds(4e-10)],
            ["11 µs", "1 s", "2.5 s", "0.4 ns"]
        );
        assert_eq!([bytes(512 << 20), bytes(1536)], ["512 MiB", "1.5 KiB"]);
    }

    #[test]
    fn times_and_sizes_are_read_as_typed() {
        for text in ["1.5", "1.5s", "1500ms"] {
            assert_eq!(parse_time(text), Ok(Duration::from_millis(1500)));
        }
        assert!(parse_time("-1").is_err() && parse_time("1e300").is_err());
        assert_eq!(parse_bytes("256MiB"), Ok(256 << 20));
        assert!(parse_bytes("256").is_err());
    }
}
