//! Links from board editors: `b` gives the size, and `m` five cells in each base-32 digit. The
//! address itself is never fetched.

use super::source::FileError;
use crate::board::{Layout, Size};
use crate::console::Line;
use crate::console::text::excerpt;

/// The value of a parameter, without any punctuation that follows the link.
fn parameter(line: &Line, name: char) -> Option<&str> {
    let mut parts = line.text.split(['?', '&', ';']);
    let value = parts.find_map(|part| {
        part.trim_start().strip_prefix([name, name.to_ascii_uppercase()])?.strip_prefix('=')
    })?;
    value.split(|c: char| !c.is_alphanumeric()).next()
}

pub fn starts(line: &Line) -> bool {
    !line.content().trim().is_empty() && parameter(line, 'b').or(parameter(line, 'm')).is_some()
}

pub fn read(line: &Line) -> Result<Layout, FileError> {
    layout(line).map_err(|cause| FileError::at(line.number, cause))
}

fn layout(line: &Line) -> Result<Layout, String> {
    let b = parameter(line, 'b').ok_or("the link has no b parameter, which gives the size")?;
    let m = parameter(line, 'm').ok_or("the link has no m parameter, which gives the mines")?;
    let mut mined = Vec::new();
    for digit in m.chars() {
        let bad = || format!("'{}' in the link's m is not 0-9 or a-v", digit.escape_default());
        let bits = digit.to_digit(32).ok_or_else(bad)?;
        mined.extend((0..5).rev().map(|bit| bits >> bit & 1 == 1));
    }
    let sizes = sizes(b);
    let usual = sizes.first().ok_or(format!("b={} in the link is no size", excerpt(b)))?;
    let size = *sizes.iter().find(|size| size.area().div_ceil(5) == m.len()).ok_or(format!(
        "the link's m has {} digits, but a {usual} board needs {}",
        m.len(),
        usual.area().div_ceil(5)
    ))?;
    if mined[size.area()..].contains(&true) {
        return Err(format!("the link's m has mines past the last cell of a {size} board"));
    }
    Layout::from_mask(size, &mined).map_err(|error| error.to_string())
}

/// The sizes that `b` may spell. The height is padded to the width's length, so the split in the
/// middle comes first, and the others serve only where `m` has another length.
fn sizes(b: &str) -> Vec<Size> {
    let b = match b {
        "1" => "99",
        "2" => "1616",
        "3" => "3016",
        other => other,
    };
    let splits = (1..=b.len().min(8) / 2).rev().filter_map(|length| b.split_at_checked(length));
    splits
        .filter(|(width, height)| width.len() == height.len() || !height.starts_with('0'))
        .filter_map(|(width, height)| Size::new(height.parse().ok()?, width.parse().ok()?).ok())
        .collect()
}
