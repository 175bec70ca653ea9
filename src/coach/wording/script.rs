//! The comments of `solve --explain`.

use super::percent::percent;
use crate::board::Cell;
use crate::console::{Lang, say};
use crate::solver::Chance;

pub fn first_cell(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Primeira jogada, ainda sem pistas: {cell}.",
        "First move, with no clues yet: {cell}."
    )
}

pub fn guess(lang: Lang, cell: Cell, chance: Chance) -> String {
    let risk = percent(lang, chance);
    say!(
        lang,
        "Sem posição segura: {cell} tem {risk} de chance de mina.",
        "No cell is certain: {cell} has a {risk} chance of a mine."
    )
}

pub fn counted(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Nenhuma distribuição das minas tem uma em {cell}.",
        "No layout of the mines has one on {cell}."
    )
}

pub fn guesses_made(lang: Lang, count: usize) -> String {
    say!(
        lang,
        "Chutes depois da primeira jogada: {count}.",
        "Guesses after the first move: {count}."
    )
}

pub fn same_reason(lang: Lang) -> String {
    say!(lang, "Pelo mesmo motivo.", "For the same reason.")
}

pub fn verdict(lang: Lang, won: bool) -> String {
    if won {
        say!(lang, "Jogo ganho.", "Game won.")
    } else {
        say!(lang, "Era uma mina: jogo perdido.", "That was a mine: game lost.")
    }
}
