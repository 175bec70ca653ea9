//! The classic dialogue. Scripts and graders match these lines byte for byte.

use std::ops::RangeInclusive;

use crate::console::{Lang, say};

/// One of the three opening questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Rows,
    Columns,
    Mines,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Mines];

    /// What the question asks for, as an error message names it.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Mines => "mines",
        }
    }
}

pub fn question(lang: Lang, question: Question) -> String {
    match question {
        Question::Rows => {
            say!(lang, "Dê o número de linhas da matriz do jogo: ", "Enter the number of rows: ")
        }
        Question::Columns => {
            say!(
                lang,
                "Dê o número de colunas da matriz do jogo: ",
                "Enter the number of columns: "
            )
        }
        Question::Mines => say!(lang, "Dê o número de minas: ", "Enter the number of mines: "),
    }
}

pub fn bad_value(lang: Lang, range: &RangeInclusive<usize>) -> String {
    let low = range.start();
    let high = range.end();
    say!(
        lang,
        "Valor inválido: use um número de {low} a {high}",
        "Invalid value: use a number from {low} to {high}"
    )
}

pub fn welcome(lang: Lang) -> String {
    say!(lang, "Bem vindo ao caça minas!", "Welcome to Minesweeper!")
}

pub fn guess_prompt(lang: Lang) -> String {
    say!(lang, "Próximo chute: ", "Next guess: ")
}

pub fn won(lang: Lang) -> String {
    say!(
        lang,
        "Parabéns! Você abriu todas as posições livres",
        "Congratulations! You opened all the free cells"
    )
}

pub fn boom(lang: Lang) -> String {
    say!(
        lang,
        "BOOOOOOOM!!! Você acaba de pisar em uma mina",
        "BOOOOOOOM!!! You just stepped on a mine"
    )
}
