//! What can be typed at the guess prompt besides a guess.

use super::verb::Verb;
use crate::board::Cell;
use crate::coach::Request;
use crate::console::text::{first_word, uncommented};
use crate::formats::cells;
use crate::game::Move;

/// A command of the classic game.
#[derive(Debug, PartialEq)]
pub enum Command {
    Move(Move),
    Undo,
    Ask(Request),
    Save(Option<String>),
    Help,
    Quit,
}

impl Command {
    /// Reads a whole line, in either language and any letter case.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(uncommented(line))?;
        match Verb::of(word)? {
            Verb::Save => Some(Self::save(line.split_once(word)?.1)),
            Verb::Hint if Verb::alone(rest) == Some(Verb::All) => {
                Some(Self::Ask(Request::WholeHint))
            }
            verb if first_word(rest).is_none() => Self::new(verb, Vec::new()),
            verb => Self::new(verb, cells::read(rest)?),
        }
    }

    /// The command that `verb` makes with these cells. `None` if it takes another number of cells.
    pub fn new(verb: Verb, cells: Vec<Cell>) -> Option<Self> {
        Some(match (verb, &cells[..]) {
            (Verb::Flag, [_, ..]) => Self::Move(Move::Flag(cells)),
            (Verb::Chord, [_]) => Self::Move(Move::Chord(cells)),
            (Verb::Undo, []) => Self::Undo,
            (Verb::Hint, []) => Self::Ask(Request::Hint),
            (Verb::Hint, &[cell]) => Self::Ask(Request::Cell(cell)),
            (Verb::Nudge, []) => Self::Ask(Request::Nudge),
            (Verb::Probabilities, []) => Self::Ask(Request::Probabilities),
            (Verb::Help, []) => Self::Help,
            (Verb::Quit, []) => Self::Quit,
            _ => return None,
        })
    }

    /// The `salvar` command, given all that follows the word on its line.
    pub fn save(rest: &str) -> Self {
        Self::Save(file_name(rest))
    }
}

/// The file name in the rest of a line: what it holds in quotes, or else all of it, trimmed. A `#`
/// starts no comment here, or `jogo #1` and `jogo #2` would be one file.
fn file_name(rest: &str) -> Option<String> {
    let name = in_quotes(rest.trim_start()).unwrap_or(rest.trim());
    (!name.is_empty()).then(|| name.to_owned())
}

fn in_quotes(text: &str) -> Option<&str> {
    [('"', '"'), ('\'', '\''), ('“', '”')].into_iter().find_map(|(opening, closing)| {
        let (name, after) = text.strip_prefix(opening)?.split_once(closing)?;
        uncommented(after).trim().is_empty().then_some(name)
    })
}

#[test]
fn commands_take_exactly_their_arguments() {
    let flags = Move::Flag(vec![Cell::new(1, 2), Cell::new(3, 4)]);
    assert_eq!(Command::parse(" MARCAR (1, 2) 3,4 # two"), Some(Command::Move(flags)));
    assert_eq!(
        Command::parse("Save  my game (#2), b.txt #1 "),
        Some(Command::Save(Some("my game (#2), b.txt #1".into())))
    );
    for line in ["salvar \"my # game\"", "salvar 'my # game' # note"] {
        assert_eq!(Command::parse(line), Some(Command::Save(Some("my # game".into()))));
    }
    assert_eq!(Command::parse("salvar  "), Some(Command::Save(None)));
    for line in ["m", "m 1", "m 1 2 3", "m 1 x", "v 1 2 3 4", "dica 1", "sair agora", "mm 1 2"] {
        assert_eq!(Command::parse(line), None, "{line}");
    }
}
