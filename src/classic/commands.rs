//! What can be typed at the guess prompt besides a guess.

use std::io;

use super::wording;
use crate::board::{Outcome, Refusal};
use crate::console::Console;
use crate::console::text::{excerpt, first_word, folded, uncommented};
use crate::formats::cells;
use crate::game::{Game, Move};
use crate::{coach, store};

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
        match folded(word).as_str() {
            "m" | "marcar" | "f" | "flag" => Some(Self::Move(Move::Flag(cells::read(rest)?))),
            "v" | "vizinhos" | "c" | "chord" => {
                Some(Self::Move(Move::Chord(cells::read_one(rest)?)))
            }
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

/// What came of a line of words.
pub enum Obeyed {
    /// A move was tried or taken back, and the caller shows the result.
    Moved(Result<Outcome, Refusal>),
    Answered,
    Quit,
}

/// Carries out the command on a line, or says that it is none.
pub fn obey(console: &mut Console, game: &mut Game, line: &str) -> io::Result<Obeyed> {
    let lang = console.settings.lang;
    match Command::parse(line) {
        Some(Command::Move(next)) => return Ok(Obeyed::Moved(game.play(next))),
        Some(Command::Undo) if game.undo() => return Ok(Obeyed::Moved(Ok(game.board().outcome()))),
        Some(Command::Undo) => console.print(wording::nothing_to_undo(lang))?,
        Some(Command::Hint) => coach::hint(console, game)?,
        Some(Command::Probabilities) => coach::probabilities(console, game)?,
        Some(Command::Save(Some(name))) => {
            console.print(store::wording::saved(lang, &name, store::save_as(&name, game)))?;
        }
        Some(Command::Save(None)) => console.print(wording::save_needs_file(lang))?,
        Some(Command::Help) => console.print(wording::help(lang))?,
        Some(Command::Quit) => return Ok(Obeyed::Quit),
        None => console.print(wording::invalid_entry(lang, &excerpt(line)))?,
    }
    Ok(Obeyed::Answered)
}

/// The rest of the line, trimmed. A `#` inside a word is part of the name, not a comment.
fn file_name(rest: &str) -> Option<String> {
    let mut marks = rest.match_indices('#').map(|(index, _)| index);
    let comment = marks.find(|&index| index == 0 || rest[..index].ends_with(char::is_whitespace));
    let end = comment.unwrap_or(rest.len());
    Some(rest[..end].trim().to_owned()).filter(|name| !name.is_empty())
}

#[test]
fn commands_take_exactly_their_arguments() {
    use crate::board::Cell;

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
