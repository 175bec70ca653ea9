//! The board as `play` draws it for people.

use std::io;

use anstyle::Effects;

use crate::board::{Board, Cover, Digit, Value};
use crate::console::Console;
use crate::render::Glyph;
use crate::screen;
use crate::screen::scene::Scene;

/// Draws a game in progress, with room for `other_lines` on the screen. Cells that were not open
/// `before` stand out.
pub fn board(
    console: &mut Console,
    board: &Board,
    before: &[Cover],
    other_lines: usize,
) -> io::Result<()> {
    let cells = board.covers().iter().zip(board.layout().values()).zip(before);
    let glyphs = cells.map(|((&cover, &value), &before)| in_play(cover, value, before));
    screen::frame(console.out, console.settings, board.size(), other_lines, glyphs)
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

pub fn won(console: &mut Console, board: &Board, other_lines: usize) -> io::Result<()> {
    let glyphs =
        board.layout().values().iter().map(|value| value.map_or(screen::MINE, screen::open_cell));
    screen::frame(console.out, console.settings, board.size(), other_lines, glyphs)
}

/// Draws what the player saw, with the mines added.
pub fn lost(console: &mut Console, scene: Scene, other_lines: usize) -> io::Result<()> {
    let size = scene.position.size;
    let glyphs = size.cells().map(|cell| screen::glyph(scene.at(cell)));
    screen::frame(console.out, console.settings, size, other_lines, glyphs)
}
