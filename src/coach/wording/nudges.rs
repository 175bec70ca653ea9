//! Nudges, which say where to look and give no cell away.

use super::hints::too_long;
use crate::coach::phrases::names;
use crate::console::{Lang, say};
use crate::solver::{Advice, Hint, Step, Technique};

pub fn as_nudge(lang: Lang, sentence: &str) -> String {
    say!(lang, "Pista: {sentence}", "Nudge: {sentence}")
}

pub fn nudge(lang: Lang, hint: &Hint) -> String {
    match hint.advice {
        Advice::Safe(_) => {
            say!(lang, "Pista: há uma posição segura.", "Nudge: there is a safe cell.")
        }
        _ if hint.exact => say!(
            lang,
            "Pista: não há posição segura com certeza. Para ver os riscos: prob",
            "Nudge: no cell is certainly safe. To guess well: prob"
        ),
        _ => say!(
            lang,
            "Pista: não provei nenhuma posição segura. Para ver os riscos: prob",
            "Nudge: no cell was proved safe. To guess well: prob"
        ),
    }
}

/// The numbers of a proof and the idea of its last step, without any closed cell.
pub fn where_to_look(lang: Lang, steps: &[Step]) -> Vec<String> {
    let Some((last, earlier)) = steps.split_last() else { return vec![too_long(lang)] };
    let mut sentences = Vec::new();
    let mut first: Vec<_> = earlier.iter().flat_map(|step| &step.clues).collect();
    first.sort_by_key(|clue| clue.cell);
    first.dedup_by_key(|clue| clue.cell);
    if !first.is_empty() {
        let numbers = names(lang, first, 6);
        sentences.push(say!(
            lang,
            "Primeiro, use {numbers} para achar minas.",
            "First find mines by looking at {numbers}."
        ));
    }
    if !last.clues.is_empty() {
        let numbers = names(lang, &last.clues, 8);
        sentences.push(say!(lang, "Olhe para {numbers}.", "Look at {numbers}."));
    }
    sentences.push(match last.technique() {
        Technique::AllSafe => {
            say!(lang, "Quantas minas ele ainda pede?", "How many more mines does it need?")
        }
        Technique::Cases => say!(
            lang,
            "Suponha uma mina perto deles, e veja se todos ainda podem ser satisfeitos.",
            "Suppose a mine near them, and see whether they can all still be met."
        ),
        Technique::MineCount => say!(
            lang,
            "Conte as minas que sobram no jogo.",
            "Count the mines that the game has left."
        ),
        _ => say!(
            lang,
            "Quantas minas cabem nas vizinhas que eles têm em comum?",
            "How many mines fit in the neighbours that they share?"
        ),
    });
    sentences
}

/// What a nudge says of the flags, without naming a cell.
pub fn flags_to_mend(lang: Lang, hint: &Hint) -> Option<String> {
    match (hint.wrong_flags.len(), hint.unflagged_mines.len()) {
        (0, 0) => None,
        (0, count) => Some(say!(
            lang,
            "Minas certas ainda sem marca: {count}.",
            "Certain mines that have no flag yet: {count}."
        )),
        (count, _) => Some(say!(
            lang,
            "Cuidado, há marcas erradas: {count}.",
            "Beware of wrong flags: {count}."
        )),
    }
}
