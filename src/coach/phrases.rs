//! The pieces that the sentences of a proof share.

use crate::board::Cell;
use crate::console::lang::{list, list_up_to, shown};
use crate::console::{Lang, say};
use crate::solver::{Number, Total};

/// What a step proves, as in `(1, 2) is a mine; (1, 3) is safe`. The Portuguese avoids "é", which
/// in ASCII would read as "and".
pub fn conclusion(lang: Lang, mined: &[Cell], safe: &[Cell]) -> String {
    let mines = list(lang, mined);
    let cells = list(lang, safe);
    let mined = match mined.len() {
        0 => None,
        1 => Some(say!(lang, "há mina em {mines}", "{mines} is a mine")),
        _ => Some(say!(lang, "há minas em {mines}", "{mines} are mines")),
    };
    let safe = match safe.len() {
        0 => None,
        1 => Some(say!(lang, "{cells} está livre", "{cells} is safe")),
        _ => Some(say!(lang, "{cells} estão livres", "{cells} are safe")),
    };
    mined.into_iter().chain(safe).collect::<Vec<_>>().join("; ")
}

/// Names a group, as in `in this group: (1, 2) and (1, 4)`. It avoids "between", which readers take
/// for the cell in the middle.
pub fn in_group(lang: Lang, cells: &[Cell]) -> String {
    let names = list(lang, cells);
    match cells.len() {
        1 => say!(lang, "em {names}", "at {names}"),
        _ => say!(lang, "neste grupo: {names}", "in this group: {names}"),
    }
}

/// Lists up to `most` numbers, each as [`name`] gives it.
pub fn names<'a>(lang: Lang, numbers: impl IntoIterator<Item = &'a Number>, most: usize) -> String {
    let names: Vec<String> = numbers.into_iter().map(|number| name(lang, number)).collect();
    list_up_to(lang, &names, most)
}

/// How the mines that are left come from the game's total, as a whole sentence.
pub fn mines_left(lang: Lang, total: Total) -> String {
    let all = mines(lang, total.mines);
    let left = total.left;
    let remain = if left == 1 { "sobra" } else { "sobram" };
    match total.mines - left {
        0 => say!(lang, "O jogo tem {all} ao todo.", "The game has {all} in all."),
        known => say!(
            lang,
            "O jogo tem {all}; tirando {known} que já conhecemos, {remain} {left}.",
            "The game has {all}; less the {known} that we know, that leaves {left}."
        ),
    }
}

/// Names an open number, as in `the 2 at (1, 3)`.
pub fn name(lang: Lang, number: &Number) -> String {
    let shown = shown(lang, number.shown());
    let cell = number.cell;
    if lang.spoken {
        say!(lang, "o número {shown} em {cell}", "the number {shown} at {cell}")
    } else {
        say!(lang, "o {shown} em {cell}", "the {shown} at {cell}")
    }
}

/// Says how many mines a number still needs.
pub fn needs(lang: Lang, number: &Number) -> String {
    let name = name(lang, number);
    let need = number.need;
    let found = list(lang, &number.found);
    if number.found.is_empty() {
        let need = mines(lang, need);
        say!(lang, "{name} precisa de {need}", "{name} needs {need}")
    } else {
        let has = if number.found.len() == 1 {
            say!(lang, "mina", "a mine")
        } else {
            say!(lang, "minas", "mines")
        };
        say!(
            lang,
            "{name} já tem {has} em {found} e precisa de mais {need}",
            "{name} already has {has} at {found}, and needs {need} more"
        )
    }
}

pub fn mines(lang: Lang, count: usize) -> String {
    if count == 1 {
        say!(lang, "1 mina", "1 mine")
    } else {
        say!(lang, "{count} minas", "{count} mines")
    }
}
