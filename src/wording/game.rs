//! The classic dialogue. Scripts and graders match these lines byte for byte.

use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;

use crate::board::{Refusal, Size};
use crate::console::text::shortened;
use crate::console::{Lang, say};
use crate::generate::NoBoard;
use crate::store::SaveError;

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
        Refusal::Flagged(cell @ crate::board::Cell { row, col }) => say!(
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

pub fn column_wanted(lang: Lang) -> String {
    say!(
        lang,
        "Falta a coluna: digite-a agora, ou linha e coluna juntas",
        "The column is missing: type it now, or a row and a column together"
    )
}

pub fn nothing_to_undo(lang: Lang) -> String {
    say!(lang, "Nao ha jogada para desfazer", "There is no move to undo")
}

pub fn only_safe_start(lang: Lang) -> String {
    say!(
        lang,
        "As minas nao cabem longe da primeira posicao: so ela e segura (--start safe)",
        "The mines do not fit away from the first cell: only it is safe (--start safe)"
    )
}

pub fn no_board(lang: Lang, unmet: NoBoard) -> String {
    match unmet {
        NoBoard::NoneFound => say!(
            lang,
            "Nao achei tabuleiro sem chutes a partir dai. Tente outra posicao ou menos minas",
            "Found no no-guess board from there. Try another cell or fewer mines"
        ),
        _ => say!(
            lang,
            "Nao ha tabuleiro sem chutes a partir dai. Tente outra posicao ou menos minas",
            "There is no no-guess board from there. Try another cell or fewer mines"
        ),
    }
}

pub fn save_needs_file(lang: Lang) -> String {
    say!(
        lang,
        "Entrada invalida: diga o arquivo, como em salvar jogo.txt",
        "Invalid input: name the file, as in save game.txt"
    )
}

pub fn saved(lang: Lang, name: &str, result: Result<(), SaveError>) -> String {
    let name = shortened(name, 200);
    let cause = match result {
        Ok(()) => {
            return say!(
                lang,
                "Jogo salvo em {name}. Para continuar: campo-minado play --resume ARQUIVO",
                "Game saved to {name}. To continue: campo-minado play --resume FILE"
            );
        }
        Err(SaveError::WouldOverwrite) => say!(
            lang,
            "ja existe e nao e um jogo salvo valido",
            "it exists and is not a valid saved game"
        ),
        Err(SaveError::ReadOnly) => {
            say!(lang, "o arquivo e somente para leitura", "the file is read-only")
        }
        Err(SaveError::BadName) => {
            say!(lang, "o nome tem caracteres invalidos", "the name has invalid characters")
        }
        Err(SaveError::Io(error)) => cause(lang, &error),
    };
    say!(lang, "Nao foi possivel salvar em {name}: {cause}", "Could not save to {name}: {cause}")
}

/// Why writing a file failed.
pub fn cause(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(lang, "a pasta nao existe", "the folder does not exist"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            say!(lang, "sem permissao para escrever", "no permission to write")
        }
        ErrorKind::StorageFull => say!(lang, "o disco esta cheio", "the disk is full"),
        _ => shortened(&error.to_string(), 200),
    }
}

pub fn help(lang: Lang) -> String {
    say!(
        lang,
        "  L C             abre a posicao da linha L e coluna C
  m L C           marcar: poe ou tira uma marca (aceita varias posicoes)
  v L C           vizinhos: abre os de um numero que ja tem todas as suas marcas
  dica            aponta uma jogada e explica o motivo
  prob            mostra a chance de mina em cada posicao fechada
  desfazer        volta a ultima jogada
  salvar ARQUIVO  salva o jogo e continua
  ajuda, ?        mostra esta lista
  sair            encerra o jogo",
        "  R C        open the cell in row R and column C
  f R C      flag: put or remove a flag (several cells may follow)
  c R C      chord: open around a number that has all its flags
  hint       name a move and explain why
  prob       show the chance of a mine on each closed cell
  undo       take back the last move
  save FILE  save the game and play on
  help, ?    show this list
  quit       stop"
    )
}
