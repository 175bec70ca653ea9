//! The map of chances, in words.

use super::percent::percent;
use crate::board::Cell;
use crate::console::lang::by_word;
use crate::console::{Lang, say};
use crate::solver::Chance;

pub fn map_legend(lang: Lang) -> String {
    say!(
        lang,
        "S segura  M mina  Risco: a <10%  b <20%  c <35%  d <50%  e <80%  f <100%",
        "S safe  M mine  Risk: a <10%  b <20%  c <35%  d <50%  e <80%  f <100%"
    )
}

pub fn flag_legend(lang: Lang) -> String {
    say!(
        lang,
        "F marca provada  ?F marca sem prova  xF marca errada",
        "F proved flag  ?F unproved flag  xF wrong flag"
    )
}

/// The map in words. `near` has the cells that are certain or touch a number, safest first.
pub fn map_aloud(lang: Lang, near: &[(Cell, Chance)]) -> Vec<String> {
    const MAX_RISKS: usize = 6;
    let alike: Vec<&[(Cell, Chance)]> =
        near.chunk_by(|a, b| percent(lang, a.1) == percent(lang, b.1)).collect();
    let mut lines = Vec::new();
    for (index, group) in alike.iter().enumerate() {
        let risk = percent(lang, group[0].1);
        let word = match group[0].1 {
            Chance::SAFE => say!(lang, "Sem risco", "No risk"),
            Chance::MINE => say!(lang, "Mina certa", "A certain mine"),
            _ if index < MAX_RISKS => say!(lang, "Risco de {risk}", "A {risk} risk"),
            _ if index == MAX_RISKS => {
                lines.push(say!(
                    lang,
                    "Para os riscos maiores, use dica com a posição.",
                    "For the higher risks, use hint with a cell."
                ));
                continue;
            }
            _ => continue,
        };
        lines.push(
            by_word(lang, group.iter().map(|&(cell, _)| (word.clone(), cell)).collect()) + ".",
        );
    }
    lines
}

pub fn far_cells(lang: Lang, count: usize, chance: Chance) -> String {
    let risk = percent(lang, chance);
    match count {
        _ if lang.spoken => say!(
            lang,
            "Posições longe dos números: {count}, com risco de {risk}.",
            "Cells that touch no number: {count}, with a {risk} risk."
        ),
        1 => say!(
            lang,
            "A posição com ponto não toca nenhum número, e tem risco de {risk}.",
            "The dotted cell touches no number, and has a {risk} risk."
        ),
        _ => say!(
            lang,
            "As {count} posições com ponto não tocam números: cada uma tem risco de {risk}.",
            "The {count} dotted cells touch no number: each has a {risk} risk."
        ),
    }
}

/// Gives the lowest chance, the first cell that has it, and how many `others` have it too.
pub fn safest(lang: Lang, cell: Cell, chance: Chance, others: usize) -> String {
    let risk = percent(lang, chance);
    let all = others + 1;
    match (chance, others) {
        (Chance::MINE, _) => say!(lang, "Só restam minas.", "Only mines are left."),
        (Chance::SAFE, 0) => {
            say!(lang, "Há uma posição segura: {cell}.", "There is one safe cell: {cell}.")
        }
        (Chance::SAFE, _) => say!(
            lang,
            "Há {all} posições seguras, como {cell}.",
            "There are {all} safe cells, such as {cell}."
        ),
        (_, 0) => {
            say!(lang, "Menor risco: {risk}, em {cell}.", "The lowest risk is {risk}, at {cell}.")
        }
        _ => say!(
            lang,
            "Menor risco: {risk}, em {all} posições, como {cell}.",
            "The lowest risk is {risk}, on {all} cells, such as {cell}."
        ),
    }
}

pub fn not_exact(lang: Lang) -> String {
    say!(
        lang,
        "Análise não exata: as certezas têm prova, mas os riscos são estimativas.",
        "The analysis is not exact: certainties are proved, and risks are estimates."
    )
}
