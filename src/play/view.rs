//! The board as `play` draws it for people.

use std::io;

use anstyle::Effects;

use crate::board::{Board, Cover, Digit, Outcome, Value};
use crate::console::Console;
use crate::render::{self, Glyph};

const BLANK: Glyph = Glyph::plain(b' ');
const MINE: Glyph = Glyph { text: *b" *", ..Glyph::MINE };
const FATAL_MINE: Glyph = Glyph { text: *b">*", style: Glyph::MINE.style.invert() };

/// Draws the board, all of it once the game is over. Cells that were not open `before` stand out.
pub fn board(console: &mut Console, board: &Board, before: &[Cover]) -> io::Result<()> {
    let size = board.size();
    let outcome = board.outcome();
    let cells = board.covers().iter().zip(board.layout().values()).zip(before).enumerate();
    let glyphs = cells.map(|(index, ((&cover, &value), &before))| match (outcome, cover, value) {
        (Outcome::Lost(fatal), ..) if size.index(fatal) == index => FATAL_MINE,
        (Outcome::Playing, Cover::Closed, _) => Glyph::CLOSED,
        (Outcome::Playing, Cover::Flagged, _) => Glyph::FLAG,
        (Outcome::Playing, Cover::Open, Some(number))
            if before != Cover::Open && number != Digit::Zero =>
        {
            let glyph = Glyph::number(number);
            Glyph { style: glyph.style | Effects::BOLD | Effects::INVERT, ..glyph }
        }
        (_, Cover::Flagged, Some(number)) => {
            Glyph { text: [b'x', Glyph::number(number).text[1]], ..Glyph::FLAG }
        }
        _ => face(value),
    });
    render::frame(console.out, console.settings.color, size, glyphs)
}

fn face(value: Value) -> Glyph {
    match value {
        None => MINE,
        Some(Digit::Zero) => BLANK,
        Some(number) => Glyph::number(number),
    }
}
