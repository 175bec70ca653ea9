//! The computer's turn, and the result.

use std::cmp::Ordering;

use super::{firing, ships};
use crate::console::lang::by_word;
use crate::console::{Lang, say};
use crate::naval::grid::{Square, Squares};
use crate::naval::shots::Impact;

pub fn computer_fires(lang: Lang) -> String {
    say!(
        lang,
        "Tiros do Computador (x atingido, X afundado):",
        "Shots by the Computer (x hit, X sunk):"
    )
}

fn winner(shots: [usize; 2]) -> Option<usize> {
    match shots[0].cmp(&shots[1]) {
        Ordering::Less => Some(1),
        Ordering::Equal => None,
        Ordering::Greater => Some(2),
    }
}

pub fn result(
    lang: Lang,
    names @ [first, second]: &[String; 2],
    shots @ [one, two]: [usize; 2],
) -> String {
    let verdict = match winner(shots).map(|player| &names[player - 1]) {
        Some(name) => say!(lang, "Vencedor: {name}", "Winner: {name}"),
        None => say!(lang, "Empate", "Draw"),
    };
    say!(
        lang,
        "{verdict}\n{first}: {one} jogadas\n{second}: {two} jogadas",
        "{verdict}\n{first}: {one} shots\n{second}: {two} shots"
    )
}

pub fn hints_taken(lang: Lang, [first, second]: &[String; 2], [one, two]: [usize; 2]) -> String {
    say!(
        lang,
        "Dicas: {one} para o {first}, {two} para o {second}",
        "Hints: {one} for {first}, {two} for {second}"
    )
}

pub fn fleet_title(lang: Lang, name: &str) -> String {
    say!(lang, "Frota do {name}", "Fleet of {name}")
}

pub fn final_legend(lang: Lang) -> String {
    say!(
        lang,
        "Todos os barcos afundaram. Cada \"o\" marca um tiro na água.",
        "All the ships were sunk. Each \"o\" is a shot in the water."
    )
}

/// Every shot in order, with a line for each ship that was sunk.
pub fn turn_aloud(lang: Lang, turn: &[(Square, Impact)]) -> String {
    let mut lines = vec![say!(lang, "Tiros do Computador:", "Shots by the Computer:")];
    for shots in turn.split_inclusive(|(_, impact)| matches!(impact, Impact::Sunk(_))) {
        let words = shots.iter().map(|&(square, impact)| (firing::impact(lang, impact), square));
        lines.push(by_word(lang, words.collect()) + ".");
    }
    lines.join("\n")
}

pub fn fleet_aloud(lang: Lang, name: &str, fleet: Squares) -> String {
    let ships: Vec<Squares> = fleet.pieces().collect();
    format!("{}: {}.", fleet_title(lang, name), ships::all(&ships))
}
