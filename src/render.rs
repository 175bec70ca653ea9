//! The status line, and the frame around a board.

mod glyph;

use std::fmt;
use std::io::{self, Write};

pub use glyph::{Glyph, ink};

use crate::board::{Board, Cover, Layout, Size};
use crate::console::{Lang, say};

/// The line above the frame.
pub fn status(lang: Lang, free: usize) -> String {
    say!(
        lang,
        "Situação atual (restam {free} posições livres)",
        "Current board ({free} free cells left)"
    )
}

/// Writes the board as the player sees it.
pub fn board(out: &mut dyn Write, color: bool, board: &Board) -> io::Result<()> {
    let cells = board.covers().iter().zip(board.layout().values());
    let glyphs = cells.map(|(cover, &value)| match cover {
        Cover::Closed => Glyph::CLOSED,
        Cover::Flagged => Glyph::FLAG,
        Cover::Open => Glyph::of(value),
    });
    frame(out, color, board.size(), glyphs)
}

/// Writes every cell's value, as at the end of a game.
pub fn opened(out: &mut dyn Write, color: bool, layout: &Layout) -> io::Result<()> {
    frame(out, color, layout.size(), layout.values().iter().map(|&value| Glyph::of(value)))
}

/// Writes a frame around `glyphs`, which come row by row.
pub fn frame(
    out: &mut dyn Write,
    color: bool,
    size: Size,
    mut glyphs: impl Iterator<Item = Glyph>,
) -> io::Result<()> {
    let numbers = column_numbers(size);
    write!(out, "{numbers}")?;
    boxed(out, size, 2, Labels::BothSides, |line| {
        glyphs.by_ref().take(size.cols()).try_for_each(|glyph| glyph.write(line, color))
    })?;
    write!(out, "{numbers}")
}

/// Where the rows are numbered.
#[derive(Clone, Copy)]
pub enum Labels {
    BothSides,
    Left,
}

/// Writes the borders and the labelled rows. `write_cells` gives each row's cells in turn.
pub fn boxed(
    out: &mut dyn Write,
    size: Size,
    cell_width: usize,
    labels: Labels,
    mut write_cells: impl FnMut(&mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let width = label_width(size);
    let border = format!("{:width$} +{}+", "", "-".repeat(cell_width * size.cols()));
    writeln!(out, "{border}")?;
    for row in 1..=size.rows() {
        let mut cells = Vec::new();
        write_cells(&mut cells)?;
        write!(out, "{row:width$} |")?;
        out.write_all(&cells)?;
        match labels {
            Labels::BothSides => writeln!(out, "|{row:width$}")?,
            Labels::Left => writeln!(out, "|")?,
        }
    }
    writeln!(out, "{border}")
}

/// The frame, as the classic game draws it while the game goes on.
///
/// ```
/// # use campo_minado::{Board, Cell, Layout, Size};
/// let mut board = Board::new(Layout::new(Size::new(1, 3)?, [Cell::new(1, 2)])?);
/// board.open(Cell::new(1, 1))?;
/// assert_eq!(board.to_string().lines().nth(2), Some("  1 | 1 . .|  1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        board(&mut text, false, self).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// The opened frame that ends a game, with `-1` for each mine.
///
/// ```
/// # use campo_minado::{Cell, Layout, Size};
/// let layout = Layout::new(Size::new(1, 3)?, [Cell::new(1, 2)])?;
/// assert_eq!(layout.to_string().lines().nth(2), Some("  1 | 1-1 1|  1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        opened(&mut text, false, self).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// How many characters a row label takes.
pub fn label_width(size: Size) -> usize {
    if size.rows() < 1000 { 3 } else { 4 }
}

/// The column numbers, stacked one digit a line with the highest first.
pub fn column_numbers(size: Size) -> String {
    let mut lines = String::new();
    for place in (0..=size.cols().ilog10()).rev().map(|power| 10usize.pow(power)) {
        lines += &" ".repeat(label_width(size) + 2);
        for col in 1..=size.cols() {
            let digit = char::from(b'0' + (col / place % 10) as u8);
            lines.extend([' ', if col < place { ' ' } else { digit }]);
        }
        lines.push('\n');
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn labels_widen_at_a_thousand_rows() {
        for (name, first_row) in [("999x1/0", "  1 | 0|  1"), ("1000x1/0", "   1 | 0|   1")] {
            let mut out = Vec::new();
            opened(&mut out, false, &Layout::from_seed(level(name), 0)).unwrap();
            let text = String::from_utf8(out).unwrap();
            let lines: Vec<&str> = text.lines().collect();
            assert_eq!(lines[2], first_row);
            assert_eq!(lines[0].find('1'), first_row.find('0'));
            assert_eq!(lines[1].find('+'), first_row.find('|'));
        }
    }
}
