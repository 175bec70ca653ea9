//! Ships and their sizes, in words.

use crate::console::lang::plural;
use crate::console::{Lang, say};
use crate::naval::grid::{Square, Squares};

/// A ship as it could be typed: `b7`, `a1-a4`, or its first few squares.
pub fn ship(ship: Squares) -> String {
    let mut names: Vec<String> = ship.iter().map(|square| square.to_string()).collect();
    let in_line =
        |key: fn(Square) -> usize| ship.iter().map(key).min() == ship.iter().map(key).max();
    if names.len() > 1
        && ship.pieces().count() == 1
        && (in_line(Square::row) || in_line(Square::col))
    {
        return format!("{}-{}", names[0], names[names.len() - 1]);
    }
    if names.len() > 6 {
        names.splice(6.., ["...".to_owned()]);
    }
    names.join(" ")
}

/// Sizes in falling order, as in `um de 5 casas, dois de 3 casas`. No fleet has over four of a
/// size.
pub fn sizes(lang: Lang, sizes: &[usize]) -> String {
    let group = |same: &[usize]| {
        let count = match same.len() {
            1 => say!(lang, "um", "one"),
            2 => say!(lang, "dois", "two"),
            3 => say!(lang, "três", "three"),
            _ => say!(lang, "quatro", "four"),
        };
        let size = cells(lang, same[0]);
        say!(lang, "{count} de {size}", "{count} of {size}")
    };
    sizes.chunk_by(|a, b| a == b).map(group).collect::<Vec<_>>().join(", ")
}

pub fn cells(lang: Lang, count: usize) -> String {
    let s = plural(count);
    say!(lang, "{count} casa{s}", "{count} cell{s}")
}

pub fn all(ships: &[Squares]) -> String {
    ships.iter().map(|&squares| ship(squares)).collect::<Vec<_>>().join(", ")
}
