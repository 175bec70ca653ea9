//! What every loop says to an entry that it cannot take. Scripts match the classic game's lines
//! byte for byte.

use crate::board::{Cell, Refusal, Size};
use crate::console::{Lang, say};
use crate::game::MoveError;
use crate::generate::NoBoard;

pub fn invalid_entry(lang: Lang, typed: &str) -> String {
    say!(
        lang,
        "Entrada inválida: \"{typed}\". Digite linha e coluna (1 2) ou ajuda",
        "Invalid input: \"{typed}\". Type a row and a column (1 2) or help"
    )
}

pub fn repeat(lang: Lang, cell: Cell) -> String {
    say!(lang, "Posição {cell} já está aberta", "Position {cell} is already open")
}

pub fn off_board(lang: Lang, size: Size) -> String {
    let rows = size.rows();
    let cols = size.cols();
    say!(
        lang,
        "Posição inválida: use linha de 1 a {rows} e coluna de 1 a {cols}",
        "Invalid position: use a row from 1 to {rows} and a column from 1 to {cols}"
    )
}

/// Says why a move was not made.
pub fn move_error(lang: Lang, move_error: MoveError, size: Size) -> String {
    match move_error {
        MoveError::Refused(cause) => refusal(lang, cause, size),
        MoveError::NoBoard(cause) => no_board(lang, cause),
        MoveError::Unsettled(_) => unsettled(lang),
    }
}

fn refusal(lang: Lang, refusal: Refusal, size: Size) -> String {
    match refusal {
        Refusal::OffBoard => off_board(lang, size),
        Refusal::AlreadyOpen(cell) => repeat(lang, cell),
        Refusal::Flagged(cell @ Cell { row, col }) => say!(
            lang,
            "Posição {cell} está marcada. Para desmarcar: m {row} {col}",
            "Position {cell} is flagged. To remove the flag: f {row} {col}"
        ),
        Refusal::NotOpen(cell) => say!(
            lang,
            "Posição {cell} está fechada: use vizinhos em um número aberto",
            "Position {cell} is closed: use chord on an open number"
        ),
        Refusal::FlagsDiffer(cell) => say!(
            lang,
            "Posição {cell} precisa de tantas marcas ao redor quanto o seu número",
            "Position {cell} needs as many flags around it as its number"
        ),
        Refusal::NothingToOpen(cell) => say!(
            lang,
            "Posição {cell} não tem vizinhos por abrir",
            "Position {cell} has no neighbours left to open"
        ),
        Refusal::GameOver => say!(lang, "O jogo já terminou", "The game is over"),
    }
}

fn no_board(lang: Lang, unmet: NoBoard) -> String {
    match unmet {
        NoBoard::NoneFound => say!(
            lang,
            "Não achei tabuleiro sem chutes a partir daí. Tente outra posição ou menos minas",
            "Found no no-guess board from there. Try another cell or fewer mines"
        ),
        _ => say!(
            lang,
            "Não há tabuleiro sem chutes a partir daí. Tente outra posição ou menos minas",
            "There is no no-guess board from there. Try another cell or fewer mines"
        ),
    }
}

fn unsettled(lang: Lang) -> String {
    say!(
        lang,
        "Não consegui decidir essa posição, e nada mudou. Tente outra, ou peça uma dica",
        "That cell was too hard to settle, and nothing changed. Try another, or a hint"
    )
}
