//! What a line typed in `play` asks for: the classic commands, with ranges and several to a line.

use std::ops::RangeInclusive;

use crate::board::Cell;
use crate::console::text::{first_word, is_separator, uncommented, whole_number, words};
use crate::entry::{Command, Verb};
use crate::formats::cells;
use crate::game::Move;
use crate::spoken::Query;

/// The most cells that the ranges of one line may name.
pub const MAX_CELLS: usize = 10_000;

/// One thing that the player asked for. A line may hold several.
#[derive(Debug, PartialEq)]
pub enum Action {
    /// Opens one cell, or the cells of a range.
    Open(Vec<Cell>),
    /// Toggles the flag of each cell that was named by itself, and adds flags to the cells of
    /// ranges.
    Flag {
        toggled: Vec<Cell>,
        added: Vec<Cell>,
    },
    Unflag(Vec<Cell>),
    Chord(Vec<Cell>),
    ChordEverywhere,
    /// A command that the classic game has too.
    Command(Command),
    Read(Query),
    Board,
    Rules,
    New,
    /// A line with nothing on it.
    Blank,
    /// A row whose column is still awaited.
    LoneNumber,
    /// A line that is refused whole, cut short for quoting.
    Refused(LineError, String),
}

/// Why a line was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineError {
    Unknown,
    FlagWithoutCell,
    Incomplete(Verb),
    TooManyCells,
    /// `revisar`, before the end of the game.
    NotOver,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        match command {
            Command::Move(Move::Flag(toggled)) => Self::Flag { toggled, added: Vec::new() },
            Command::Move(Move::Chord(cells)) => Self::Chord(cells),
            other => Self::Command(other),
        }
    }
}

/// Reads the actions of a line. One error refuses the whole line. A command of the classic game
/// means the same here.
pub fn parse(line: &str) -> Result<Vec<Action>, LineError> {
    if let Some(command) = Command::parse(line) {
        return Ok(vec![command.into()]);
    }
    let mut room = MAX_CELLS;
    let mut actions = Vec::new();
    for phrase in phrases(line) {
        match Command::parse(phrase).map(Action::from).or(Query::parse(phrase).map(Action::Read)) {
            Some(Action::Read(Query::Incomplete(verb))) => return Err(LineError::Incomplete(verb)),
            Some(action) => actions.push(action),
            None => actions.extend(shortcut(phrase, &mut room)?),
        }
    }
    Ok(actions)
}

/// Cuts a line before each verb, and at each semicolon but those in a list of flags: `m 1 1; 2 2`
/// is two flags in the classic game. `salvar` takes the rest of the line.
fn phrases(line: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    let mut verb = None;
    let mut rest = uncommented(line);
    let mut end = rest.len();
    while let Some((word, after)) = first_word(rest) {
        let follows_semicolon = rest[..rest.len() - after.len()].contains(';');
        let (letters, _) = split_verb(word);
        let named = Verb::of(letters);
        let is_a_start = match letters {
            "" => follows_semicolon && verb != Some(Verb::Flag),
            _ => named != Some(Verb::All),
        };
        if is_a_start || starts.is_empty() {
            starts.push(end - after.len() - word.len());
            verb = named;
        }
        if verb == Some(Verb::Save) {
            end = line.len();
            break;
        }
        rest = after;
    }
    starts.push(end);
    starts.windows(2).map(|ends| &line[ends[0]..ends[1]]).collect()
}

/// The letters before the first number, which need no space after them, and the rest.
fn split_verb(text: &str) -> (&str, &str) {
    let is_past_it = |c: char| c.is_ascii_digit() || "+-".contains(c) || is_separator(c);
    text.split_at(text.find(is_past_it).unwrap_or(text.len()))
}

/// Reads `8` or `8-10`.
fn span(text: &str) -> Option<RangeInclusive<i64>> {
    if let Some(number) = whole_number(text) {
        return Some(number..=number);
    }
    let (from, to) = text.split_once('-')?;
    let [from, to] = [from, to].map(|end| whole_number(end).filter(|&end| end >= 0));
    Some(from?.min(to?)..=from?.max(to?))
}

/// Reads what `play` adds to the classic commands. Numbers with no verb are cells to open.
fn shortcut(phrase: &str, room: &mut usize) -> Result<Vec<Action>, LineError> {
    let (word, numbers) = split_verb(phrase);
    let verb =
        if word.is_empty() { Verb::Open } else { Verb::of(word).ok_or(LineError::Unknown)? };
    let blocks = blocks(numbers, room)?;
    let action = match (verb, blocks.is_empty()) {
        (Verb::Open, false) => return Ok(blocks.into_iter().map(Action::Open).collect()),
        (Verb::Flag, true) => return Err(LineError::FlagWithoutCell),
        (Verb::Flag, false) => {
            let (single, ranges): (Vec<_>, Vec<_>) =
                blocks.into_iter().partition(|block| block.len() == 1);
            Action::Flag { toggled: single.concat(), added: ranges.concat() }
        }
        (Verb::Unflag, false) => Action::Unflag(blocks.concat()),
        (Verb::Chord, true) => Action::ChordEverywhere,
        (Verb::Chord, false) => Action::Chord(blocks.concat()),
        (Verb::Board, true) => Action::Board,
        (Verb::Rules, true) => Action::Rules,
        (Verb::Review, true) => return Err(LineError::NotOver),
        (Verb::New, true) => Action::New,
        (verb, _) => Command::new(verb, blocks.concat()).ok_or(LineError::Unknown)?.into(),
    };
    Ok(vec![action])
}

/// Reads pairs of a row and a column, each of which may be a range, and returns the cells of each
/// pair. `room` is how many more cells the line's ranges may name.
fn blocks(numbers: &str, room: &mut usize) -> Result<Vec<Vec<Cell>>, LineError> {
    let spans: Vec<_> =
        words(numbers).map(span).collect::<Option<_>>().ok_or(LineError::Unknown)?;
    let (pairs, []) = spans.as_chunks() else { return Err(LineError::Unknown) };
    let mut blocks = Vec::new();
    for [rows, cols] in pairs {
        let is_range = rows.start() != rows.end() || cols.start() != cols.end();
        let mut block = Vec::new();
        for row in rows.clone() {
            for col in cols.clone() {
                *room = room.checked_sub(is_range.into()).ok_or(LineError::TooManyCells)?;
                block.push(cells::nearest(row, col));
            }
        }
        blocks.push(block);
    }
    Ok(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Cell> {
        cells::read(text).unwrap()
    }

    fn flag(text: &str) -> Action {
        Action::Flag { toggled: cells(text), added: Vec::new() }
    }

    #[test]
    fn short_forms_ranges_and_shared_lines() {
        for (line, actions) in [
            ("2 8-10", vec![Action::Open(cells("2,8 2,9 2,10"))]),
            ("M3 5#note", vec![flag("3,5")]),
            ("abrir 9 9 4-3 1", vec![Action::Open(cells("9,9")), Action::Open(cells("3,1 4,1"))]),
            ("m 15 10; v", vec![flag("15,10"), Action::ChordEverywhere]),
            (
                "m 1 1; 2 2; v; 3 3",
                vec![flag("1,1 2,2"), Action::ChordEverywhere, Action::Open(cells("3,3"))],
            ),
            ("v; 1 2", vec![Action::Chord(cells("1,2"))]),
            ("m 1-2 9 3 3", vec![Action::Flag { toggled: cells("3,3"), added: cells("1,9 2,9") }]),
            ("v 1 2 3 4", vec![Action::Chord(cells("1,2 3,4"))]),
            (
                "v; salvar a; b",
                vec![Action::ChordEverywhere, Action::Command(Command::Save(Some("a; b".into())))],
            ),
        ] {
            assert_eq!(parse(line), Ok(actions), "{line}");
        }
    }

    #[test]
    fn one_slip_refuses_the_whole_line() {
        for line in [
            "1 1; 2 8-",
            "1 1; m 3",
            "1-2",
            "1 1 x",
            "novo 1 1",
            "abrir",
            "sim",
            "tudo",
            "1 1 tudo",
        ] {
            assert_eq!(parse(line), Err(LineError::Unknown), "{line}");
        }
        assert_eq!(parse("1 1; coluna"), Err(LineError::Incomplete(Verb::Column)));
        assert_eq!(parse("m; v"), Err(LineError::FlagWithoutCell));
        for line in ["1 1-99999999999", "m 1-100 1-100 1-2 1"] {
            assert_eq!(parse(line), Err(LineError::TooManyCells), "{line}");
        }
        assert!(parse("m 1-100 1-100 1 1").is_ok());
    }
}
