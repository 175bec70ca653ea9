//! The two characters of a cell, and their colour.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use crate::board::{Digit, Value};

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

    /// Writes the glyph with its colour. It is kept apart so that [`Glyph::write`] stays small
    /// enough to inline, since a board can have 25 million cells.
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
