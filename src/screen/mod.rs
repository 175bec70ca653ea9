//! The frame, fitted to a person's terminal so that a cell's coordinates are easy to find.

pub mod scene;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use crate::board::{Digit, Position, Size};
use crate::console::{Settings, terminal};
use crate::render::{self, Glyph, Labels, ink};
use scene::{Scene, Sight};

/// How many columns lie between two guides. Guides are drawn where column numbers are stacked.
const GUIDE_EVERY: usize = 5;
const GUIDE: Style = ink(244);

/// `style` on one of the 256 standard colours.
pub const fn on(background: u8, style: Style) -> Style {
    style.bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

/// A closed cell that the solver has proved safe.
pub const PROVED_SAFE: Glyph = Glyph { text: *b" S", style: on(46, ink(16)) };
/// A closed cell that the solver has proved to be a mine.
pub const PROVED_MINE: Glyph = Glyph { text: *b" M", style: on(196, ink(16)) };

/// A mine at the end of a game. Its background sets it apart from the numbers.
pub const MINE: Glyph = Glyph { text: *b" *", style: on(238, ink(231).bold()) };
const FLAGGED_MINE: Glyph = Glyph { text: *b"F*", ..MINE };
const FATAL_MINE: Glyph = Glyph { text: *b">*", style: on(160, ink(231).bold()) };
const WRONG_FLAG: Glyph = Glyph { text: *b"x.", ..Glyph::FLAG };

/// The glyph of an open cell. A 0 is blank, which people find easier to read.
pub fn open_cell(number: Digit) -> Glyph {
    if number == Digit::Zero { Glyph::plain(b' ') } else { Glyph::number(number) }
}

pub fn glyph(sight: Sight) -> Glyph {
    match sight {
        Sight::Exploded => FATAL_MINE,
        Sight::Mine => MINE,
        Sight::FlaggedMine => FLAGGED_MINE,
        Sight::WrongFlag => WRONG_FLAG,
        Sight::Closed => Glyph::CLOSED,
        Sight::Flagged => Glyph::FLAG,
        Sight::Number(number) => open_cell(number),
    }
}

/// Writes what a player sees.
pub fn position(
    out: &mut dyn Write,
    settings: Settings,
    position: &Position,
    other_lines: usize,
) -> io::Result<()> {
    let scene = Scene::in_play(position);
    let glyphs = position.size.cells().map(|cell| glyph(scene.at(cell)));
    frame(out, settings, position.size, other_lines, glyphs)
}

/// Writes a frame that leaves room on the screen for `other_lines`, if it can. Off a terminal it is
/// the classic frame.
pub fn frame(
    out: &mut dyn Write,
    settings: Settings,
    size: Size,
    other_lines: usize,
    mut glyphs: impl Iterator<Item = Glyph>,
) -> io::Result<()> {
    if !settings.terminal {
        return render::frame(out, settings.color, size, glyphs);
    }
    let (columns, lines) = terminal::size();
    let margins = 2 * render::label_width(size) + 3;
    let is_wide = (10..100).contains(&size.cols()) && 3 * size.cols() + margins <= columns;
    let labels =
        if 2 * size.cols() + margins <= columns { Labels::BothSides } else { Labels::Left };
    let spare = lines.checked_sub(size.rows() + 2 + other_lines);
    let [above, below] = column_numbers(size, is_wide, spare);
    write!(out, "{above}")?;
    render::boxed(out, size, if is_wide { 3 } else { 2 }, labels, |line| {
        for (before, glyph) in glyphs.by_ref().take(size.cols()).enumerate() {
            let has_guide = size.cols() > 9 && before > 0 && before % GUIDE_EVERY == 0;
            if is_wide {
                line.push(b' ');
            }
            if has_guide && !is_wide && glyph.text[0] == b' ' {
                write_guided(line, glyph, settings.color)?;
            } else {
                glyph.write(line, settings.color)?;
            }
        }
        Ok(())
    })?;
    write!(out, "{below}")
}

/// How many columns of the screen the narrowest frame of this size takes.
pub fn least_width(size: Size) -> usize {
    2 * size.cols() + render::label_width(size) + 3
}

fn write_guided(line: &mut Vec<u8>, glyph: Glyph, color: bool) -> io::Result<()> {
    let symbol = char::from(glyph.text[1]);
    let style = glyph.style;
    if color {
        write!(line, "{GUIDE}:{GUIDE:#}{style}{symbol}{style:#}")
    } else {
        write!(line, ":{symbol}")
    }
}

/// The column numbers to print above and below the frame. They take as many of the `spare` lines as
/// they can use, and are never left out. If the screen must scroll they go below, where they stay
/// visible.
fn column_numbers(size: Size, is_wide: bool, spare: Option<usize>) -> [String; 2] {
    let full = if is_wide { in_one_line(size, 3, 1) } else { render::column_numbers(size) };
    let height = full.lines().count();
    let brief = || if height == 1 { full.clone() } else { in_one_line(size, 2, GUIDE_EVERY) };
    match spare {
        Some(0) => [String::new(), brief()],
        Some(spare) if spare < height => [brief(), String::new()],
        Some(spare) if spare < 2 * height => [full, String::new()],
        _ => [full.clone(), full],
    }
}

/// A line with the whole number of every `step`th column.
fn in_one_line(size: Size, cell_width: usize, step: usize) -> String {
    let width = cell_width * step;
    let numbers = (step..=size.cols()).step_by(step).map(|col| format!("{col:width$}"));
    " ".repeat(render::label_width(size) + 2) + &numbers.collect::<String>() + "\n"
}
