//! The board as `play` draws it for people.

use std::io;

use anstyle::Effects;

use crate::board::{Board, Cover, Digit, Outcome, Value};
use crate::console::Console;
use crate::render::{Glyph, ink};
use crate::screen::{self, on};

/// Mines have a background, which no number has once the game is over.
const MINE: Glyph = Glyph { text: *b" *", style: on(238, ink(231).bold()) };
const FATAL_MINE: Glyph = Glyph { text: *b">*", style: on(160, ink(231).bold()) };

/// Draws the board, all of it once the game is over, with room for `other_lines` on the screen.
/// Cells that were not open `before` stand out.
pub fn board(
    console: &mut Console,
    board: &Board,
    before: &[Cover],
    other_lines: usize,
) -> io::Result<()> {
    let size = board.size();
    let outcome = board.outcome();
    let cells = board.covers().iter().zip(board.layout().values()).zip(before).enumerate();
    let glyphs = cells.map(|(index, ((&cover, &value), &before))| match outcome {
        Outcome::Playing => in_play(cover, value, before),
        Outcome::Lost(fatal) if size.index(fatal) == index => FATAL_MINE,
        _ => at_the_end(cover, value),
    });
    screen::frame(console.out, console.settings, size, other_lines, glyphs)
}

fn in_play(cover: Cover, value: Value, before: Cover) -> Glyph {
    match (cover, value) {
        (Cover::Flagged, _) => Glyph::FLAG,
        (Cover::Open, Some(number)) if before != Cover::Open && number != Digit::Zero => {
            let glyph = Glyph::number(number);
            Glyph { style: glyph.style | Effects::BOLD | Effects::INVERT, ..glyph }
        }
        (Cover::Open, Some(number)) => screen::open_cell(number),
        _ => Glyph::CLOSED,
    }
}

fn at_the_end(cover: Cover, value: Value) -> Glyph {
    match (cover, value) {
        (_, None) => MINE,
        (Cover::Flagged, Some(number)) => {
            Glyph { text: [b'x', b'0' + number.get()], ..Glyph::FLAG }
        }
        (_, Some(number)) => screen::open_cell(number),
    }
}
