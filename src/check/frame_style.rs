//! Comparing a drawing with the assignment's frame.

use super::finding::{Finding, QUOTED_CHARACTERS, Violation};
use crate::console::text::clipped;
use crate::formats::picture::{Picture, Shown};
use crate::render::{self, Glyph};
use crate::transcript::Drawing;

/// Up to this many columns the assignment fixes the column numbers and the width of a cell.
const FIXED_COLUMNS: usize = 9;

/// The first line of a `drawing` that differs from our own frame for the same cells. The left
/// margin is not judged, since copying from a terminal can change it.
pub fn flaw(drawing: &Drawing, picture: &Picture) -> Option<Finding> {
    let fixed = picture.size.cols() <= FIXED_COLUMNS;
    let ours = our_frame(picture);
    let ours: Vec<&str> = ours.lines().collect();
    let first_row = (ours.len() - drawing.rows.len()) / 2;
    let border = ours[first_row - 1];
    let last = drawing.rows[drawing.rows.len() - 1].number;

    let mut pairs = Vec::new();
    for (edge, numbers, near) in
        [(&drawing.top, &drawing.above, drawing.line()), (&drawing.bottom, &drawing.below, last)]
    {
        pairs.push((edge.as_ref(), near, border));
        if fixed {
            pairs.push((numbers.as_ref(), near, ours[0]));
        }
    }
    pairs.extend(
        drawing
            .rows
            .iter()
            .zip(&ours[first_row..])
            .map(|(row, &ours)| (Some(row), row.number, ours)),
    );
    for (line, near, expected) in pairs {
        let found = line.map_or("", |line| &line.text);
        let same = if fixed {
            found.trim() == expected.trim()
        } else {
            symbols(found) == symbols(expected)
        };
        if !same {
            return Some(drawn(expected, found).at(line.map_or(near, |line| line.number)));
        }
    }
    if fixed { crooked_border(drawing, border) } else { None }
}

/// The finding for a border whose corner is not in line with the bars, if there is one.
fn crooked_border(drawing: &Drawing, border: &str) -> Option<Finding> {
    let bar = drawing.rows[0].text.find('|')?;
    let line =
        drawing.top.iter().chain(&drawing.bottom).find(|line| line.text.find('+') != Some(bar))?;
    Some(drawn(&format!("{:bar$}{}", "", border.trim()), &line.text).at(line.number))
}

pub fn glyph(shown: Shown) -> Glyph {
    match shown {
        Shown::Closed => Glyph::CLOSED,
        Shown::Flag => Glyph::FLAG,
        Shown::Mine => Glyph::MINE,
        Shown::Number(number) => Glyph::number(number),
    }
}

/// The frame that our own game draws for `picture`.
pub fn our_frame(picture: &Picture) -> String {
    let mut text = Vec::new();
    let glyphs = picture.cells.iter().copied().map(glyph);
    render::frame(&mut text, false, picture.size, glyphs).expect("a vector takes any bytes");
    String::from_utf8_lossy(&text).into_owned()
}

fn drawn(expected: &str, found: &str) -> Violation {
    Violation::Drawn {
        expected: clipped(expected, QUOTED_CHARACTERS),
        found: clipped(found, QUOTED_CHARACTERS),
    }
}

/// A line without its spacing, and with any run of dashes as one.
fn symbols(text: &str) -> Vec<char> {
    let mut symbols: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    symbols.dedup_by(|a, b| *a == '-' && *b == '-');
    symbols
}
