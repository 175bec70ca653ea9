//! Hints where the game's own promise leaves no risk: at a safe start, and in a fair game.

use crate::board::Cell;
use crate::console::{Lang, say};

pub fn first_is_safe(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Dica: abra {cell}. A primeira posição aberta nunca tem mina.",
        "Hint: open {cell}. The first cell opened is always safe."
    )
}

pub fn any_first_is_safe(lang: Lang) -> String {
    say!(
        lang,
        "Pista: a primeira posição aberta nunca tem mina.",
        "Nudge: the first cell opened is always safe."
    )
}

pub fn no_mines_yet(lang: Lang) -> String {
    say!(
        lang,
        "Risco de 0% em todas: as minas só são colocadas depois da primeira jogada.",
        "0% risk everywhere: the mines are laid only after the first move."
    )
}

pub fn any_guess_opens(lang: Lang) -> String {
    say!(
        lang,
        "pode chutar. Como não há posição segura, toda posição incerta abre.",
        "guess freely. No cell is provably safe, so any cell in doubt opens."
    )
}

pub fn risks_aside(lang: Lang) -> String {
    say!(
        lang,
        "No jogo justo, pode chutar agora: qualquer posição incerta abre.",
        "In a fair game you may guess now: any cell in doubt will open."
    )
}

pub fn open_for_example(lang: Lang, cell: Cell) -> String {
    say!(lang, "Abra {cell}, por exemplo.", "Open {cell}, for example.")
}

pub fn is_in_doubt(lang: Lang, cell: Cell) -> String {
    say!(lang, "{cell} seria um chute forçado, e vai abrir.", "{cell} is in doubt, and will open.")
}
