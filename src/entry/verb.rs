//! Every command word, in both languages. Each prompt takes the verbs that make sense at it.

use crate::console::text::{folded, uncommented, words};

/// The meaning of a command word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Open,
    Flag,
    Unflag,
    Chord,
    Auto,
    Undo,
    Hint,
    /// What follows `dica` to ask for the whole proof.
    All,
    Nudge,
    Probabilities,
    Save,
    Board,
    Read,
    Row,
    Column,
    Counts,
    Next,
    Previous,
    New,
    Retry,
    Resign,
    Review,
    Drill,
    Records,
    Yes,
    No,
    Rules,
    Help,
    Quit,
}

impl Verb {
    /// Reads a word in any letter case, with or without accents.
    pub fn of(word: &str) -> Option<Self> {
        Some(match folded(word).as_str() {
            "a" | "abrir" | "o" | "open" => Self::Open,
            "m" | "marca" | "marcar" | "f" | "flag" => Self::Flag,
            "desmarca" | "desmarcar" | "unflag" => Self::Unflag,
            "v" | "vizinhos" | "c" | "chord" => Self::Chord,
            "desfazer" | "undo" => Self::Undo,
            "dica" | "hint" => Self::Hint,
            "tudo" | "all" => Self::All,
            "pista" | "nudge" => Self::Nudge,
            "prob" => Self::Probabilities,
            "salvar" | "save" => Self::Save,
            "tabuleiro" | "board" => Self::Board,
            "ler" | "read" => Self::Read,
            "linha" | "row" => Self::Row,
            "coluna" | "column" => Self::Column,
            "situacao" | "status" => Self::Counts,
            "proxima" | "proximo" | "next" => Self::Next,
            "anterior" | "previous" => Self::Previous,
            "auto" => Self::Auto,
            "novo" | "new" => Self::New,
            "repetir" | "reiniciar" | "retry" | "restart" => Self::Retry,
            "desistir" | "resign" => Self::Resign,
            "treinar" | "drill" => Self::Drill,
            "recordes" | "records" => Self::Records,
            "revisar" | "review" => Self::Review,
            "s" | "sim" | "y" | "yes" => Self::Yes,
            "n" | "nao" | "no" => Self::No,
            "regras" | "rules" => Self::Rules,
            "ajuda" | "help" | "?" => Self::Help,
            "sair" | "quit" => Self::Quit,
            _ => return None,
        })
    }

    /// The verb of a line that holds nothing else.
    pub fn alone(line: &str) -> Option<Self> {
        let mut words = words(uncommented(line));
        match (words.next(), words.next()) {
            (Some(word), None) => Self::of(word),
            _ => None,
        }
    }
}
