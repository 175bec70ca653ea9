//! What can be typed at the guess prompt besides a guess.

use super::Move;
use crate::board::Cell;
use crate::console::text::{first_word, uncommented, whole_number, words};

#[derive(Debug, PartialEq)]
pub enum Command {
    Move(Move),
    Undo,
    Hint,
    Probabilities,
    Save(Option<String>),
    Help,
    Quit,
}

impl Command {
    /// Reads a whole line, in either language and any letter case.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(uncommented(line))?;
        let bare = |command| first_word(rest).is_none().then_some(command);
        match word.to_ascii_lowercase().as_str() {
            "m" | "marcar" | "f" | "flag" => Some(Self::Move(Move::Flag(cells(rest)?))),
            "v" | "vizinhos" | "c" | "chord" => match cells(rest)?[..] {
                [cell] => Some(Self::Move(Move::Chord(cell))),
                _ => None,
            },
            "salvar" | "save" => Some(Self::Save(file_name(line.split_once(word)?.1))),
            "desfazer" | "undo" => bare(Self::Undo),
            "dica" | "hint" => bare(Self::Hint),
            "prob" => bare(Self::Probabilities),
            "ajuda" | "help" | "?" => bare(Self::Help),
            "sair" | "quit" => bare(Self::Quit),
            _ => None,
        }
    }
}

/// One or more whole pairs of numbers.
pub fn cells(text: &str) -> Option<Vec<Cell>> {
    let (mut numbers, mut cells) = (words(text).map(whole_number), Vec::new());
    while let Some(row) = numbers.next() {
        cells.push(Cell::new(row?, numbers.next()??));
    }
    (!cells.is_empty()).then_some(cells)
}

/// The rest of the line, trimmed. A `#` inside a word is part of the name, not a comment.
fn file_name(rest: &str) -> Option<String> {
    let starts_comment =
        |&index: &usize| index == 0 || rest[..index].ends_with(char::is_whitespace);
    let end =
        rest.match_indices('#').map(|(index, _)| index).find(starts_comment).unwrap_or(rest.len());
    Some(rest[..end].trim().to_owned()).filter(|name| !name.is_empty())
}

#[test]
fn commands_take_exactly_their_arguments() {
    let flags = Move::Flag(vec![Cell::new(1, 2), Cell::new(3, 4)]);
    assert_eq!(Command::parse(" MARCAR (1, 2) 3,4 # two"), Some(Command::Move(flags)));
    assert_eq!(
        Command::parse("Save  my game (#2), b.txt # note"),
        Some(Command::Save(Some("my game (#2), b.txt".into())))
    );
    assert_eq!(Command::parse("salvar # note"), Some(Command::Save(None)));
    for line in ["m", "m 1", "m 1 2 3", "m 1 x", "v 1 2 3 4", "dica 1", "sair agora", "mm 1 2"] {
        assert_eq!(Command::parse(line), None, "{line}");
    }
}
