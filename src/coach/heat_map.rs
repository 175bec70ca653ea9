//! Drawing the chance of a mine on every closed cell.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use super::wording as text;
use crate::board::{Cell, Position};
use crate::console::Settings;
use crate::render::{self, Glyph, ink};
use crate::solver::{Chance, Odds};

/// The bands of risk: upper bound, symbol and background. The legend states the same bounds.
const BANDS: [(f64, u8, u8); 6] = [
    (0.10, b'a', 157),
    (0.20, b'b', 193),
    (0.35, b'c', 229),
    (0.50, b'd', 222),
    (0.80, b'e', 215),
    (f64::INFINITY, b'f', 210),
];

/// Writes the frame with one symbol a band, since percentages in cells two characters wide would
/// run into each other and into the open numbers. The safest cells follow with their figures.
pub fn write(
    out: &mut dyn Write,
    settings: Settings,
    position: &Position,
    odds: &Odds,
) -> io::Result<()> {
    let glyphs = position.size.cells().zip(&position.numbers).map(|(cell, number)| match number {
        Some(number) => Glyph::number(*number),
        None => odds.chance(cell).map_or(Glyph::CLOSED, glyph),
    });
    render::frame(out, settings.color, position.size, glyphs)?;
    writeln!(out, "{}", text::map_legend(settings.lang))?;
    let safest = safest(odds);
    if !safest.is_empty() {
        writeln!(out, "{}", text::safest(settings.lang, &safest))?;
    }
    if !odds.is_exact() {
        writeln!(out, "{}", text::not_exact(settings.lang))?;
    }
    Ok(())
}

fn glyph(chance: Chance) -> Glyph {
    let is_within = |band: &(f64, u8, u8)| chance.get() + ROUNDING < band.0;
    let (_, letter, shade) = BANDS.into_iter().find(is_within).expect("the last band has no bound");
    let (symbol, background) = match chance {
        Chance::SAFE => (b'S', 46),
        Chance::MINE => (b'M', 196),
        _ => (letter, shade),
    };
    let style: Style = ink(16).bg_color(Some(Color::Ansi256(Ansi256Color(background))));
    Glyph { text: [b' ', symbol], style }
}

/// Chances closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// The three lowest chances, each with its first cell and its number of cells.
fn safest(odds: &Odds) -> Vec<(Chance, Cell, usize)> {
    let mut groups: Vec<(Chance, Cell, usize)> = Vec::new();
    for (cell, chance) in odds.closed().filter(|&(_, chance)| chance != Chance::MINE) {
        let same = |other: Chance| {
            other.is_certain() == chance.is_certain()
                && (other.get() - chance.get()).abs() < ROUNDING
        };
        match groups.iter_mut().find(|group| same(group.0)) {
            Some(group) => group.2 += 1,
            None => {
                groups.insert(groups.partition_point(|group| group.0 < chance), (chance, cell, 1))
            }
        }
        groups.truncate(3);
    }
    groups
}
