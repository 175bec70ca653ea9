//! Drawing the chance of a mine on every closed cell.

use std::io::{self, Write};

use super::wording::map as text;
use crate::board::{Cell, Position};
use crate::console::{Lang, Settings};
use crate::render::{Glyph, ink};
use crate::screen;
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

/// The glyph of a cell that touches no number. All such cells have the same chance, which is stated
/// once.
const FAR: Glyph = Glyph { style: ink(244), ..Glyph::CLOSED };

/// Writes the frame with one symbol a band, since percentages in cells two characters wide would
/// run into each other and into the open numbers.
pub fn write(
    out: &mut dyn Write,
    settings: Settings,
    position: &Position,
    odds: &Odds,
) -> io::Result<()> {
    let notes = settings.fitted(&notes(settings, position, odds).join("\n"));
    if settings.lang.spoken {
        return writeln!(out, "{notes}");
    }
    let glyphs = position.size.cells().zip(&position.numbers).map(|(cell, number)| match number {
        Some(number) if settings.pictures => screen::open_cell(*number),
        Some(number) => Glyph::number(*number),
        None => odds.chance(cell).map_or(Glyph::CLOSED, |chance| closed(position, cell, chance)),
    });
    screen::frame(out, settings, position.size, notes.lines().count() + 1, glyphs)?;
    writeln!(out, "{notes}")
}

fn closed(position: &Position, cell: Cell, chance: Chance) -> Glyph {
    match (position.is_flagged(cell), chance) {
        (true, Chance::MINE) => Glyph::FLAG,
        (true, Chance::SAFE) => Glyph { text: *b"xF", ..Glyph::FLAG },
        (true, _) => Glyph { text: *b"?F", ..Glyph::FLAG },
        (false, Chance::MINE) => screen::PROVED_MINE,
        (false, Chance::SAFE) => screen::PROVED_SAFE,
        _ if is_far(position, cell) => FAR,
        _ => {
            let is_within = |band: &(f64, u8, u8)| chance.get() + Chance::ROUNDING < band.0;
            let (_, letter, shade) =
                BANDS.into_iter().find(is_within).expect("the last has no bound");
            Glyph { text: [b' ', letter], style: screen::on(shade, ink(16)) }
        }
    }
}

/// Whether a cell touches no open number.
fn is_far(position: &Position, cell: Cell) -> bool {
    position.size.neighbours(cell).all(|near| position.number(near).is_none())
}

fn legend(lang: Lang, position: &Position, odds: &Odds) -> Vec<String> {
    let mut lines = vec![text::map_legend(lang)];
    if odds.flags_with(position, Chance::MINE).len() < position.flags.len() {
        lines.push(text::flag_legend(lang));
    }
    lines
}

/// The map in words, for a screen reader. It leaves out proved mines that have their flag.
fn aloud(lang: Lang, position: &Position, odds: &Odds) -> Vec<String> {
    let is_news = |&(cell, chance): &(Cell, Chance)| {
        if position.is_flagged(cell) {
            chance != Chance::MINE
        } else {
            chance.is_certain() || !is_far(position, cell)
        }
    };
    let mut near: Vec<(Cell, Chance)> = odds.closed().filter(is_news).collect();
    near.sort_by(|a, b| a.1.get().total_cmp(&b.1.get()));
    text::map_aloud(lang, &near)
}

/// The lines under the map.
fn notes(settings: Settings, position: &Position, odds: &Odds) -> Vec<String> {
    let lang = settings.lang;
    let mut notes =
        if lang.spoken { aloud(lang, position, odds) } else { legend(lang, position, odds) };
    let mut far = odds.closed().filter(|&(cell, chance)| {
        !chance.is_certain() && !position.is_flagged(cell) && is_far(position, cell)
    });
    if let Some((_, chance)) = far.next() {
        notes.push(text::far_cells(lang, 1 + far.count(), chance));
    }
    if !odds.is_exact() {
        notes.push(text::not_exact(lang));
    }
    if !lang.spoken
        && let Some((cell, least)) = odds.safest()
    {
        let ties = odds.closed().filter(|(_, chance)| chance.is_about(least)).count();
        notes.push(text::safest(lang, cell, least, ties - 1));
    }
    notes
}
