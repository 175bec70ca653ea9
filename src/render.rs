//! The status line, the frame around a board, and the classic way to draw its cells.

use std::fmt;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use crate::board::{Board, Cover, Digit, Layout, Size, Value};
use crate::console::{Lang, say};

/// How one cell is drawn: always two characters, so that 30 columns fit in 80.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub text: [u8; 2],
    pub style: Style,
}

/// One of the 256 standard colours. The first 16 are avoided, since themes redefine them.
pub const fn ink(code: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(code))))
}

/// The usual colours of 1 to 8, in middle tones that show on both black and white.
const NUMBER_INKS: [u8; 9] = [244, 33, 28, 196, 99, 130, 30, 163, 243];

impl Glyph {
    pub const CLOSED: Self = Self::plain(b'.');
    pub const FLAG: Self = Self { text: *b" F", style: ink(166).bold() };
    pub const MINE: Self = Self { text: *b"-1", style: ink(196).bold() };

    pub const fn plain(symbol: u8) -> Self {
        Self { text: [b' ', symbol], style: Style::new() }
    }

    pub fn write(self, out: &mut impl Write, color: bool) -> io::Result<()> {
        if color { self.write_colored(out) } else { out.write_all(&self.text) }
    }

    /// Kept apart so that [`Glyph::write`] stays small enough to inline: a board can have 25 million.
    #[inline(never)]
    fn write_colored(self, out: &mut impl Write) -> io::Result<()> {
        let style = self.style;
        write!(out, "{style}{}{style:#}", String::from_utf8_lossy(&self.text))
    }

    pub fn of(value: Value) -> Self {
        match value {
            Some(number) => Self::number(number),
            None => Self::MINE,
        }
    }

    pub fn number(number: Digit) -> Self {
        Self {
            text: [b' ', b'0' + number.get()],
            style: ink(NUMBER_INKS[usize::from(number.get())]),
        }
    }
}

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
