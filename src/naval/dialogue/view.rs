//! Drawing the grids.

use std::io;

use super::sea::{Sea, Sight};
use crate::console::Console;
use crate::naval::grid::{SIDE, Square};
use crate::naval::shots::{Impact, Shots};
use crate::naval::wording::ending as text;
use crate::render::{Glyph, ink};

const HEADING: &str = "      a b c d e f g h i j";

fn glyph(sight: Sight) -> Glyph {
    match sight {
        Sight::Ship => Glyph { text: *b" #", style: ink(28).bold() },
        Sight::Water => Glyph { text: *b" o", style: ink(33) },
        Sight::MustBeWater => Glyph { text: *b" -", style: ink(244) },
        Sight::Hit => Glyph { text: *b" x", style: ink(166).bold() },
        Sight::Sunk => Glyph { text: *b" X", style: ink(196).bold() },
        Sight::Unknown | Sight::Empty => Glyph::CLOSED,
    }
}

/// Draws each player's sunk fleet with the shots that missed it, side by side if there is room.
pub fn ending(console: &mut Console, names: &[String; 2], shots_at: [&Shots; 2]) -> io::Result<()> {
    const GAP: &str = "      ";
    let lang = console.settings.lang;
    let [one, two] = names.each_ref().map(|name| text::fleet_title(lang, name));
    let [left, right] = shots_at.map(Sea::wrecked);
    let width = HEADING.len() + 2;
    if console.settings.width() < 2 * width + GAP.len() {
        for (title, sea) in [(one, left), (two, right)] {
            console.print(title)?;
            grid(console, &sea)?;
        }
        return console.print(text::final_legend(lang));
    }
    console.draw(format!("{one:width$}{GAP}{two}\n{HEADING:width$}{GAP}{HEADING}"))?;
    for index in 0..SIDE {
        row(console, index, &left)?;
        write!(console.out, "{GAP}")?;
        row(console, index, &right)?;
        console.print("")?;
    }
    console.print(text::final_legend(lang))
}

/// Prints a whole turn in a few lines: each shot in order, marked if it hit or sank a ship.
pub fn turn(console: &mut Console, turn: &[(Square, Impact)]) -> io::Result<()> {
    const SHOT_WIDTH: usize = 7;
    for line in turn.chunks(SIDE.min(console.settings.width() / SHOT_WIDTH)) {
        let shot = |&(square, report): &(Square, Impact)| {
            let mark = match report {
                Impact::Water => "",
                Impact::Hit => "x",
                Impact::Sunk(_) => "X",
            };
            format!("{:>5} {mark:1}", square.to_string())
        };
        console.draw(line.iter().map(shot).collect::<String>().trim_end())?;
    }
    Ok(())
}

pub fn grid(console: &mut Console, sea: &Sea) -> io::Result<()> {
    console.draw(HEADING)?;
    for index in 0..SIDE {
        row(console, index, sea)?;
        console.print("")?;
    }
    Ok(())
}

fn row(console: &mut Console, index: usize, sea: &Sea) -> io::Result<()> {
    write!(console.out, "{:3} |", index + 1)?;
    for square in (0..SIDE).filter_map(|col| Square::new(index, col)) {
        glyph(sea.at(square)).write(&mut console.out, console.settings.color)?;
    }
    write!(console.out, " |")
}
