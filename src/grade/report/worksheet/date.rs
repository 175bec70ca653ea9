//! Rewriting Moodle's dates so that its import can read them.
//!
//! The import reads the date of a grade with PHP's `strtotime`, which knows only English, and skips
//! the row if that fails.

use crate::console::text::folded;

/// How each month starts, in Portuguese and in English.
const MONTHS: [[&str; 2]; 12] = [
    ["jan", "jan"],
    ["fev", "feb"],
    ["mar", "mar"],
    ["abr", "apr"],
    ["mai", "may"],
    ["jun", "jun"],
    ["jul", "jul"],
    ["ago", "aug"],
    ["set", "sep"],
    ["out", "oct"],
    ["nov", "nov"],
    ["dez", "dec"],
];

/// Rewrites a `date` in the form `2026-12-30 05:02`, or returns `None` if it is no date. The minute
/// is kept exactly, since a later one could overwrite a grade that was given since the download.
pub fn for_php(date: &str) -> Option<String> {
    if ["", "-"].contains(&date.trim()) {
        return Some("-".into());
    }
    let date = folded(date);
    let words = || date.split(|c: char| !c.is_alphabetic());
    let numbers: Vec<u32> = date
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    let named = (1..)
        .zip(MONTHS)
        .find(|(_, starts)| words().any(|word| starts.iter().any(|start| word.starts_with(start))));
    let [year, month, day, mut hour, minute] = match (named, &numbers[..]) {
        (Some((month, _)), &[day, year, hour, minute]) => [year, month, day, hour, minute],
        (None, &[year, month, day, hour, minute]) => [year, month, day, hour, minute],
        _ => return None,
    };
    if let Some(half) = words().find(|word| ["am", "pm"].contains(word)) {
        hour = hour % 12 + if half == "pm" { 12 } else { 0 };
    }
    let is_valid = year >= 1970
        && (1..=12).contains(&month)
        && (1..=31).contains(&day)
        && hour < 24
        && minute < 60;
    is_valid.then(|| format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"))
}

#[test]
fn every_form_of_a_date_keeps_its_minute() {
    for (date, expected) in [
        ("quarta-feira, 30 dez. 2026, 05:02", Some("2026-12-30 05:02")),
        ("segunda, 3 mai 2027, 17:00", Some("2027-05-03 17:00")),
        ("quarta-feira, 30 de dezembro de 2026 às 05:02", Some("2026-12-30 05:02")),
        ("Monday, 1 March 2027, 12:04 AM", Some("2027-03-01 00:04")),
        ("Wednesday, December 30, 2026, 12:04\u{202f}PM", Some("2026-12-30 12:04")),
        ("2026-12-30 05:02", Some("2026-12-30 05:02")),
        ("-", Some("-")),
        ("03/05/2027 10:00", None),
    ] {
        assert_eq!(for_php(date).as_deref(), expected, "{date}");
    }
}
