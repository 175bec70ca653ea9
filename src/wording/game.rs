//! The classic dialogue. Scripts and graders match these lines byte for byte.

use std::ops::RangeInclusive;

use crate::console::{Lang, say};
use crate::{Refusal, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Rows,
    Columns,
    Mines,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Mines];
}

pub fn question(lang: Lang, question: Question) -> String {
    match question {
        Question::Rows => {
            say!(lang, "De o numero de linhas da matriz do jogo: ", "Enter the number of rows: ")
        }
        Question::Columns => {
            say!(
                lang,
                "De o numero de colunas da matriz do jogo: ",
                "Enter the number of columns: "
            )
        }
        Question::Mines => say!(lang, "De o numero de minas: ", "Enter the number of mines: "),
    }
}

pub fn bad_value(lang: Lang, range: &RangeInclusive<usize>) -> String {
    let (low, high) = (range.start(), range.end());
    say!(
        lang,
        "Valor invalido: use um numero de {low} a {high}",
        "Invalid value: use a number from {low} to {high}"
    )
}

pub fn welcome(lang: Lang) -> String {
    say!(lang, "Bem vindo ao caca minas!", "Welcome to Minesweeper!")
}

pub fn status(lang: Lang, free: usize) -> String {
    say!(
        lang,
        "Situacao atual (restam {free} posicoes livres)",
        "Current board ({free} free cells left)"
    )
}

pub fn guess_prompt(lang: Lang) -> String {
    say!(lang, "Proximo chute: ", "Next guess: ")
}

pub fn won(lang: Lang) -> String {
    say!(
        lang,
        "Parabens! Voce abriu todas as posicoes livres",
        "Congratulations! You opened all the free cells"
    )
}

pub fn lost(lang: Lang) -> String {
    say!(
        lang,
        "BOOOOOOOM!!! Voce acaba de pisar em uma mina",
        "BOOOOOOOM!!! You just stepped on a mine"
    )
}

pub fn invalid_entry(lang: Lang, typed: &str) -> String {
    say!(
        lang,
        "Entrada invalida: \"{typed}\". Digite linha e coluna (1 2) ou ajuda",
        "Invalid input: \"{typed}\". Type a row and a column (1 2) or help"
    )
}

pub fn refusal(lang: Lang, refusal: Refusal, size: Size) -> String {
    let (rows, cols) = (size.rows(), size.cols());
    match refusal {
        Refusal::OffBoard => say!(
            lang,
            "Posicao invalida: use linha de 1 a {rows} e coluna de 1 a {cols}",
            "Invalid position: use a row from 1 to {rows} and a column from 1 to {cols}"
        ),
        Refusal::AlreadyOpen(cell) => {
            say!(lang, "Posicao {cell} ja esta aberta", "Position {cell} is already open")
        }
        Refusal::Flagged(cell @ crate::Cell { row, col }) => say!(
            lang,
            "Posicao {cell} esta marcada. Para desmarcar: m {row} {col}",
            "Position {cell} is flagged. To remove the flag: f {row} {col}"
        ),
        Refusal::NotOpen(cell) => say!(
            lang,
            "Posicao {cell} esta fechada: use vizinhos em um numero aberto",
            "Position {cell} is closed: use chord on an open number"
        ),
        Refusal::FlagsDiffer(cell) => say!(
            lang,
            "Posicao {cell} precisa de tantas marcas ao redor quanto o seu numero",
            "Position {cell} needs as many flags around it as its number"
        ),
        Refusal::NothingToOpen(cell) => say!(
            lang,
            "Posicao {cell} nao tem vizinhos por abrir",
            "Position {cell} has no neighbours left to open"
        ),
        Refusal::GameOver => say!(lang, "O jogo ja terminou", "The game is over"),
    }
}
