//! What is said of one cell that a player asks about.

use super::hints::chance_of_a_mine;
use super::percent::percent;
use crate::board::{Cell, Position};
use crate::coach::phrases::mines;
use crate::console::lang::{list, list_up_to, shown};
use crate::console::{Lang, say};
use crate::solver::{CellHint, Chance, Odds};

/// One cell's verdict, as a sentence.
pub fn about(lang: Lang, hint: &CellHint, exact: bool) -> String {
    let cell = hint.cell;
    match hint.chance {
        Chance::SAFE => say!(lang, "{cell} está livre.", "{cell} is safe."),
        Chance::MINE => say!(lang, "{cell} tem mina.", "{cell} is a mine."),
        chance => {
            let risk = chance_of_a_mine(lang, chance, exact);
            say!(
                lang,
                "{cell} seria um chute: tem {risk}.",
                "{cell} is not certain: it has {risk}."
            )
        }
    }
}

/// The headline and the notes for an open cell.
pub fn about_a_number(lang: Lang, position: &Position, cell: Cell) -> (String, Vec<String>) {
    let number = usize::from(position.number(cell).unwrap_or_default());
    let around = if number == 0 {
        say!(lang, "não há mina", "there is no mine")
    } else {
        let count = mines(lang, number);
        say!(lang, "há {count}", "it has {count}")
    };
    let number = shown(lang, number);
    let headline = say!(
        lang,
        "Dica: {cell} mostra {number}, então {around} ao redor.",
        "Hint: {cell} shows {number}, so {around} around it."
    );
    let closed = position.size.neighbours(cell).filter(|&near| position.number(near).is_none());
    let (flagged, others): (Vec<Cell>, Vec<Cell>) =
        closed.partition(|&near| position.is_flagged(near));
    let [flags, cells] = [&flagged, &others].map(|cells| list(lang, cells));
    let mut notes = Vec::new();
    match (others.len(), flagged.len()) {
        (0, 0) => notes.push(say!(
            lang,
            "Todas as vizinhas já estão abertas.",
            "All its neighbours are open."
        )),
        (0, _) => {}
        (1, _) => notes.push(say!(lang, "Vizinha fechada: {cells}.", "Closed neighbour: {cells}.")),
        _ => notes.push(say!(lang, "Vizinhas fechadas: {cells}.", "Closed neighbours: {cells}.")),
    }
    if !flagged.is_empty() {
        notes.push(say!(lang, "Com marca: {flags}.", "Flagged: {flags}."));
    }
    (headline, notes)
}

pub fn why_uncertain(lang: Lang, hint: &CellHint, odds: &Odds) -> Vec<String> {
    let mut sentences = Vec::from_iter(example(lang, hint, odds));
    sentences.extend(odds.safest().map(|(cell, chance)| {
        let risk = percent(lang, chance);
        if chance == Chance::SAFE {
            say!(
                lang,
                "Não precisa arriscar: há uma posição segura.",
                "There is no need to guess: a safe cell exists."
            )
        } else if chance.is_about(hint.chance) {
            say!(lang, "Nenhuma outra tem risco menor.", "No other cell has a lower risk.")
        } else {
            say!(lang, "Menor risco: {risk}, em {cell}.", "The lowest risk is {risk}, at {cell}.")
        }
    }));
    sentences
}

/// How a cell that is not certain could hold a mine.
pub fn example(lang: Lang, hint: &CellHint, odds: &Odds) -> Option<String> {
    let mined = hint.example(odds)?;
    let cells = list_up_to(lang, &mined, 12);
    Some(match mined.len() {
        0 => say!(
            lang,
            "Ela não toca nenhum número: qualquer das minas que sobram pode estar ali.",
            "It touches no number, so any mine that is left over may be there."
        ),
        1 => say!(
            lang,
            "Uma mina ali, sozinha, já satisfaz os números ao redor.",
            "A mine there, by itself, satisfies the numbers around it."
        ),
        _ => say!(
            lang,
            "Os números ao redor dela também ficam satisfeitos com minas em {cells}.",
            "The numbers around it can also be met with mines on {cells}."
        ),
    })
}
