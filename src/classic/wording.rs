//! The classic dialogue. Scripts and graders match these lines byte for byte.

use std::ops::RangeInclusive;

use crate::board::{Cell, Refusal, Size};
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

    /// What it asks for, as an error on stderr says it.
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

pub fn refusal(lang: Lang, refusal: Refusal, size: Size) -> String {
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

pub fn nothing_to_undo(lang: Lang) -> String {
    say!(lang, "Não há jogada para desfazer", "There is no move to undo")
}

/// The command that the classic game names for continuing a saved game, in either language.
pub const RESUME: &str = "campo-minado play --resume";

pub fn save_needs_file(lang: Lang) -> String {
    say!(
        lang,
        "Entrada inválida: diga o arquivo, como em salvar jogo.txt",
        "Invalid input: name the file, as in save game.txt"
    )
}

pub fn help(lang: Lang) -> String {
    say!(
        lang,
        "  L C             abre a posição da linha L e coluna C
  m L C           marcar: põe ou tira uma marca (aceita várias posições)
  v L C           vizinhos: abre os de um número que já tem todas as suas marcas
  pista           diz se há posição segura, e que números olhar
  dica            aponta uma jogada e explica o motivo (dica tudo: a prova toda)
  dica L C        explica uma posição: segura, mina, ou o seu risco
  prob            mostra a chance de mina em cada posição fechada
  desfazer        volta a última jogada
  salvar ARQUIVO  salva o jogo e continua
  ajuda, ?        mostra esta lista
  sair            encerra o jogo",
        "  R C        open the cell in row R and column C
  f R C      flag: put or remove a flag (several cells may follow)
  c R C      chord: open around a number that has all its flags
  nudge      say whether a cell is safe, and which numbers to look at
  hint       name a move and explain why (hint all: the whole proof)
  hint R C   explain one cell: safe, a mine, or its risk
  prob       show the chance of a mine on each closed cell
  undo       take back the last move
  save FILE  save the game and play on
  help, ?    show this list
  quit       stop"
    )
}
