//! One frame as another program drew it.

use super::problem::{Finding, Problem};
use crate::board::Size;
use crate::console::Line;
use crate::console::text::shortened;
use crate::formats::frame::{Row, our_symbol};
use crate::formats::picture::{Picture, Shown};
use crate::render::{self, Glyph};

/// Up to this many columns the assignment fixes the column numbers and the width of a cell.
const FIXED_COLUMNS: usize = 9;

#[derive(Clone)]
pub struct Drawing {
    pub above: Option<Line>,
    pub top: Option<Line>,
    /// At least one.
    pub rows: Vec<Line>,
    pub bottom: Option<Line>,
    pub below: Option<Line>,
}

impl Drawing {
    pub fn line(&self) -> usize {
        self.rows[0].number
    }

    pub fn is_labelled(&self) -> bool {
        self.split_rows().any(|(_, row)| row.label.is_some() || row.right_label)
    }

    /// The size that it seems to have.
    pub fn size(&self) -> Option<Size> {
        let (_, first) = self.split_rows().next()?;
        Size::new(self.rows.len(), first.cells(0, |_| Some(Shown::Closed)).ok()?.len()).ok()
    }

    /// The symbol for a closed cell, taking this to be the first frame of a game.
    pub fn closed_symbol(&self) -> char {
        let mut symbols =
            self.split_rows().flat_map(|(_, row)| row.body.chars()).filter(|c| !c.is_whitespace());
        let first = symbols.next().unwrap_or(' ');
        if !first.is_ascii_digit() && symbols.all(|other| other == first) { first } else { '.' }
    }

    /// Reads the cells of a board of `size`. Any strange symbol is taken for a mine, so that the
    /// logic can still be judged; [`Drawing::flaw`] names it.
    pub fn picture(&self, size: Size, closed: char) -> Result<Picture, Finding> {
        if self.rows.len() != size.rows() {
            return Err(
                Problem::Rows { expected: size.rows(), found: self.rows.len() }.at(self.line())
            );
        }
        let mut cells = Vec::new();
        for (line, row) in self.split_rows() {
            let row =
                row.cells(size.cols(), |symbol| Some(meaning(symbol, closed))).unwrap_or_default();
            if row.len() != size.cols() {
                return Err(
                    Problem::Columns { expected: size.cols(), found: row.len() }.at(line.number)
                );
            }
            cells.extend(row);
        }
        Ok(Picture { size, cells, lines: self.rows.iter().map(|line| line.number).collect() })
    }

    /// The first line that differs from our own frame for the same cells. The left margin is not
    /// judged, since copying from a terminal can change it.
    pub fn flaw(&self, picture: &Picture) -> Option<Finding> {
        let fixed = picture.size.cols() <= FIXED_COLUMNS;
        let ours = our_frame(picture);
        let ours: Vec<&str> = ours.lines().collect();
        let first_row = (ours.len() - self.rows.len()) / 2;
        let border = ours[first_row - 1];
        let last = self.rows[self.rows.len() - 1].number;

        let mut pairs = Vec::new();
        for (edge, numbers, near) in
            [(&self.top, &self.above, self.line()), (&self.bottom, &self.below, last)]
        {
            pairs.push((edge.as_ref(), near, border));
            if fixed {
                pairs.push((numbers.as_ref(), near, ours[0]));
            }
        }
        pairs.extend(
            self.rows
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
        self.crooked_border(border).filter(|_| fixed)
    }

    /// A border whose corner is not in line with the bars.
    fn crooked_border(&self, border: &str) -> Option<Finding> {
        let bar = self.rows[0].text.find('|')?;
        let line =
            self.top.iter().chain(&self.bottom).find(|line| line.text.find('+') != Some(bar))?;
        Some(drawn(&format!("{:bar$}{}", "", border.trim()), &line.text).at(line.number))
    }

    fn split_rows(&self) -> impl Iterator<Item = (&Line, Row<'_>)> {
        self.rows.iter().filter_map(|line| Some((line, Row::of(&line.text)?)))
    }
}

fn meaning(symbol: char, closed: char) -> Shown {
    if symbol == closed { Shown::Closed } else { our_symbol(symbol).unwrap_or(Shown::Mine) }
}

pub fn glyph(shown: Shown) -> Glyph {
    match shown {
        Shown::Closed => Glyph::CLOSED,
        Shown::Flag => Glyph::FLAG,
        Shown::Mine => Glyph::MINE,
        Shown::Number(number) => Glyph::number(number),
    }
}

fn our_frame(picture: &Picture) -> String {
    let mut text = Vec::new();
    let glyphs = picture.cells.iter().copied().map(glyph);
    render::frame(&mut text, false, picture.size, glyphs).expect("a vector takes any bytes");
    String::from_utf8_lossy(&text).into_owned()
}

fn drawn(expected: &str, found: &str) -> Problem {
    Problem::Drawn { expected: shortened(expected, 60), found: shortened(found, 60) }
}

/// A line without its spacing, and with any run of dashes as one.
fn symbols(text: &str) -> Vec<char> {
    let mut symbols: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    symbols.dedup_by(|a, b| *a == '-' && *b == '-');
    symbols
}
