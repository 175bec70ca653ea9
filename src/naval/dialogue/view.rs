//! Drawing the grids.

use std::io;

use crate::console::Console;
use crate::naval::grid::{SIDE, Square, Squares};
use crate::naval::shots::{Impact, Shots};
use crate::render::{Glyph, ink};

const SHIP: Glyph = Glyph { text: *b" #", style: ink(28).bold() };
const WATER: Glyph = Glyph { text: *b" o", style: ink(33) };
const MUST_BE_WATER: Glyph = Glyph { text: *b" -", style: ink(244) };
const HIT: Glyph = Glyph { text: *b" x", style: ink(166).bold() };
const SUNK: Glyph = Glyph { text: *b" X", style: ink(196).bold() };

pub fn fleet(console: &mut Console, ships: Squares) -> io::Result<()> {
    grid(console, &[(ships, SHIP)])
}

pub fn shots(console: &mut Console, shots: &Shots) -> io::Result<()> {
    // A shot at a square that was ruled out is still allowed, and then shows as water.
    let ruled_out = Squares::ALL - shots.targets();
    grid(
        console,
        &[
            (shots.sunk(), SUNK),
            (shots.wounds(), HIT),
            (shots.fired(), WATER),
            (ruled_out, MUST_BE_WATER),
        ],
    )
}

/// A whole turn in a few lines: each shot in order, marked if it hit or sank a ship.
pub fn turn(console: &mut Console, turn: &[(Square, Impact)]) -> io::Result<()> {
    for line in turn.chunks(SIDE) {
        let shot = |&(square, report): &(Square, Impact)| {
            let mark = match report {
                Impact::Water => "",
                Impact::Hit => "x",
                Impact::Sunk(_) => "X",
            };
            format!("{:>5} {mark:1}", square.to_string())
        };
        console.print(line.iter().map(shot).collect::<String>().trim_end())?;
    }
    Ok(())
}

/// Draws each square as the first layer that holds it.
fn grid(console: &mut Console, layers: &[(Squares, Glyph)]) -> io::Result<()> {
    console.print("      a b c d e f g h i j")?;
    for square in Squares::ALL.iter() {
        if square.col() == 0 {
            write!(console.out, "{:3} |", square.row() + 1)?;
        }
        let layer = layers.iter().find(|(squares, _)| squares.contains(square));
        layer
            .map_or(Glyph::CLOSED, |&(_, glyph)| glyph)
            .write(&mut console.out, console.settings.color)?;
        if square.col() == SIDE - 1 {
            console.print(" |")?;
        }
    }
    Ok(())
}
