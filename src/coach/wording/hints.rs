//! Hints and guesses, in words.

use super::percent::percent;
use crate::board::Cell;
use crate::console::lang::{list, list_up_to, plural};
use crate::console::{Lang, say};
use crate::solver::{Advice, Chance, Hint, Motive};

/// The most flags that a note names.
const MAX_FLAGS: usize = 4;

pub fn headline(lang: Lang, hint: &Hint) -> String {
    match hint.advice {
        Advice::Finished => say!(
            lang,
            "Dica: não há o que abrir, pois só restam minas.",
            "Hint: nothing to open: only mines are left."
        ),
        Advice::Safe(cell) => {
            say!(
                lang,
                "Dica: abra {cell}, uma posição segura.",
                "Hint: open {cell}, which is safe."
            )
        }
        Advice::Guess(cell, chance) => {
            let risk = chance_of_a_mine(lang, chance, hint.exact);
            say!(lang, "Dica: arrisque {cell}, com {risk}.", "Hint: guess {cell}, with {risk}.")
        }
    }
}

pub fn chance_of_a_mine(lang: Lang, chance: Chance, exact: bool) -> String {
    let risk = percent(lang, chance);
    if exact {
        say!(lang, "{risk} de chance de mina", "a {risk} chance of a mine")
    } else {
        say!(lang, "cerca de {risk} de chance de mina", "about a {risk} chance of a mine")
    }
}

/// The opening sentence of a hint that has no proof of a safe cell to tell.
pub fn preamble(lang: Lang, hint: &Hint) -> Vec<String> {
    match hint.advice {
        Advice::Guess(..) => vec![no_safe_cell(lang, hint.exact)],
        Advice::Safe(_) if hint.told.is_empty() => vec![too_long(lang)],
        _ => Vec::new(),
    }
}

pub fn no_safe_cell(lang: Lang, exact: bool) -> String {
    if exact {
        say!(lang, "Não há posição segura com certeza.", "No cell is certainly safe.")
    } else {
        say!(
            lang,
            "Não provei nenhuma posição segura, mas a análise ficou incompleta.",
            "No cell was proved safe, but the analysis is not exact."
        )
    }
}

pub fn too_long(lang: Lang) -> String {
    say!(
        lang,
        "Toda distribuição das minas confirma isso, mas a prova não cabe aqui.",
        "Every layout of the mines agrees on that; the proof is too long to show."
    )
}

/// Says why the hint's guess is better than the `safer` cell, if there is one. That cell is named
/// only if the picture has `shown` it.
pub fn why_this_guess(
    lang: Lang,
    hint: &Hint,
    safer: Option<(Cell, Chance)>,
    shown: &dyn Fn(Cell) -> bool,
) -> String {
    let start = no_safe_cell(lang, hint.exact);
    let Some((cell, least)) = safer else {
        return say!(
            lang,
            "{start} Nenhuma tem risco menor que o desta.",
            "{start} None has a lower risk than this one."
        );
    };
    let least = percent(lang, least);
    let other =
        if shown(cell) { cell.to_string() } else { say!(lang, "outra posição", "another cell") };
    let motive = match hint.motive {
        Motive::Prospects => say!(
            lang,
            "o chute indicado tende a revelar mais, e assim evita outros",
            "this guess tends to reveal more, and so spares other guesses"
        ),
        Motive::Unavoidable => say!(
            lang,
            "nenhum número vai resolver esta dúvida: o risco vem de qualquer jeito",
            "no number will ever settle this cell: its risk must be run anyway"
        ),
        Motive::Endgame => say!(
            lang,
            "testei todos os finais possíveis, e nenhum chute ganha mais que este",
            "over every possible ending, no guess wins more often than this one"
        ),
    };
    say!(
        lang,
        "{start} Em {other} o risco seria de {least}, mas {motive}.",
        "{start} The risk is only {least} at {other}, but {motive}."
    )
}

/// Names at most `most` of the `mines` that are `shown`, and counts the others.
pub fn certain_mines(
    lang: Lang,
    mines: &[Cell],
    shown: &dyn Fn(Cell) -> bool,
    most: usize,
) -> Vec<String> {
    let named: Vec<Cell> = mines.iter().copied().filter(|&mine| shown(mine)).collect();
    let names = list_up_to(lang, &named, most);
    let mut sentences = Vec::new();
    match named.len() {
        0 => {}
        1 => sentences.push(say!(
            lang,
            "Mina certa, que você pode marcar: {names}.",
            "A certain mine, which you can flag: {names}."
        )),
        _ => sentences.push(say!(
            lang,
            "Minas certas, que você pode marcar: {names}.",
            "Certain mines, which you can flag: {names}."
        )),
    }
    let others = mines.len() - named.len();
    if others > 0 {
        sentences.push(say!(
            lang,
            "Minas certas fora deste trecho: {others}. Para ver: prob",
            "Certain mines outside this picture: {others}. To see them: prob"
        ));
    }
    sentences
}

pub fn recalled_mines(lang: Lang, cells: &[Cell]) -> Option<String> {
    let names = list(lang, cells);
    let s = plural(cells.len());
    (!cells.is_empty()).then(|| {
        say!(
            lang,
            "Já vimos que há mina{s} em {names}.",
            "We already found the mine{s} at {names}."
        )
    })
}

pub fn proved_before(lang: Lang) -> String {
    say!(lang, "Uma dica anterior já provou isso.", "An earlier hint proved that already.")
}

pub fn wrong_flags(lang: Lang, flags: &[Cell]) -> Option<String> {
    let flags = list(lang, flags);
    (!flags.is_empty()).then(|| {
        say!(
            lang,
            "Marca errada: não há mina em {flags}.",
            "Wrong flag: there is no mine on {flags}."
        )
    })
}

pub fn unproved_flags(lang: Lang, flags: &[Cell]) -> Option<String> {
    let flags = list_up_to(lang, flags, MAX_FLAGS);
    (!flags.is_empty()).then(|| {
        say!(
            lang,
            "Marca sem prova, que não entra na conta: {flags}.",
            "Unproved flag, which is not counted: {flags}."
        )
    })
}

pub fn flags_aside(lang: Lang) -> String {
    say!(lang, "Desde o começo, sem contar com as marcas:", "From the start, with no flag counted:")
}

pub fn for_more(lang: Lang, command: &str) -> String {
    say!(lang, "A prova inteira: {command}", "The whole proof: {command}")
}

pub fn hint_all(lang: Lang) -> String {
    say!(lang, "dica tudo", "hint all")
}

pub fn as_hint(lang: Lang, sentence: &str) -> String {
    say!(lang, "Dica: {sentence}", "Hint: {sentence}")
}
