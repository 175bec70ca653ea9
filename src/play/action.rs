//! What a line typed in `play` asks for: the classic commands, with ranges and several to a line.

use std::ops::RangeInclusive;

use crate::board::{Cell, Level};
use crate::console::text::{first_word, is_separator, start_of, uncommented, whole_number, words};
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
    /// `m`, with the cells that were `named` one by one and those that its `ranges` cover.
    Flag {
        named: Vec<Cell>,
        ranges: Vec<Cell>,
    },
    Unflag(Vec<Cell>),
    Chord(Vec<Cell>),
    ChordEverywhere,
    Auto,
    Resign,
    /// A command that the classic game has too.
    Command(Command),
    Read(Query),
    Board,
    Rules,
    /// Another game, of this size or else of the same size.
    New(Option<Level>),
    Retry,
    /// A line with nothing on it.
    Blank,
    /// A row whose column is still awaited.
    LoneNumber,
    /// A line that is refused whole, cut short for quoting.
    Refused(LineError, String),
}

/// Why a line was refused.
#[derive(Debug, PartialEq)]
pub enum LineError {
    Unknown,
    FlagWithoutCell,
    Incomplete(Verb),
    TooManyCells,
    /// A cell with no verb follows `m …;`, so it could be one more flag or a cell to open. Holds
    /// the numbers before the semicolon and those after it.
    FlagOrOpen {
        flagged: String,
        bare: String,
    },
    /// What follows `novo` is no size.
    BadSize,
    /// `revisar`, `treinar` or `recordes`, before the end of the game.
    NotOver,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        match command {
            Command::Move(Move::Flag(named)) => Self::Flag { named, ranges: Vec::new() },
            Command::Move(Move::Chord(cells)) => Self::Chord(cells),
            other => Self::Command(other),
        }
    }
}

/// Reads the actions of a line. One error refuses the whole line.
pub fn parse(line: &str) -> Result<Vec<Action>, LineError> {
    let mut room = MAX_CELLS;
    let mut actions = Vec::new();
    let mut previous = "";
    for phrase in phrases(line) {
        match Command::parse(phrase).map(Action::from).or(Query::parse(phrase).map(Action::Read)) {
            Some(Action::Read(Query::Incomplete(verb))) => return Err(LineError::Incomplete(verb)),
            Some(action) => actions.push(action),
            None => actions.extend(shortcut(phrase, &mut room)?),
        }
        let (previous_verb, flagged) = split_verb(previous);
        let (verb, bare) = split_verb(phrase);
        if Verb::of(previous_verb) == Some(Verb::Flag) && verb.is_empty() {
            return Err(LineError::FlagOrOpen { flagged: quoted(flagged), bare: quoted(bare) });
        }
        previous = phrase;
    }
    Ok(actions)
}

/// Some `numbers` that were typed, tidied for a message.
fn quoted(numbers: &str) -> String {
    start_of(&words(numbers).collect::<Vec<_>>().join(" "))
}

/// Cuts a line into commands: before each verb, and at each semicolon that does not stand between a
/// row and its column. `salvar` takes the rest of the line.
fn phrases(line: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    let mut verb = None;
    let mut awaits_column = false;
    let mut rest = uncommented(line);
    let mut end = rest.len();
    while let Some((word, after)) = first_word(rest) {
        let follows_semicolon = rest[..rest.len() - after.len()].contains(';');
        let (letters, number) = split_verb(word);
        let is_a_start = match verb {
            Some(Verb::New | Verb::Drill | Verb::Row | Verb::Column) if follows_semicolon => true,
            // The name of a size or of a topic is no verb.
            Some(Verb::New | Verb::Drill) => false,
            _ if letters.is_empty() => follows_semicolon && !awaits_column,
            _ => Verb::of(letters) != Some(Verb::All),
        };
        if is_a_start || starts.is_empty() {
            starts.push(end - after.len() - word.len());
            verb = Verb::of(letters);
            awaits_column = false;
        }
        if verb == Some(Verb::Save) {
            end = line.len();
            break;
        }
        if !number.is_empty() {
            awaits_column = !awaits_column;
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
    match verb {
        Verb::New => return Ok(vec![Action::New(size(numbers)?)]),
        Verb::Review | Verb::Drill | Verb::Records => return Err(LineError::NotOver),
        _ => {}
    }
    let blocks = blocks(numbers, room)?;
    let action = match (verb, blocks.is_empty()) {
        (Verb::Open, false) => return Ok(blocks.into_iter().map(Action::Open).collect()),
        (Verb::Flag, true) => return Err(LineError::FlagWithoutCell),
        (Verb::Flag, false) => {
            let (single, ranges): (Vec<_>, Vec<_>) =
                blocks.into_iter().partition(|block| block.len() == 1);
            Action::Flag { named: single.concat(), ranges: ranges.concat() }
        }
        (Verb::Unflag, false) => Action::Unflag(blocks.concat()),
        (Verb::Chord, true) => Action::ChordEverywhere,
        (Verb::Chord, false) => Action::Chord(blocks.concat()),
        (Verb::Board, true) => Action::Board,
        (Verb::Rules, true) => Action::Rules,
        (Verb::Auto, true) => Action::Auto,
        (Verb::Resign, true) => Action::Resign,
        (Verb::Retry, true) => Action::Retry,
        (verb, _) => Command::new(verb, blocks.concat()).ok_or(LineError::Unknown)?.into(),
    };
    Ok(vec![action])
}

/// Reads what follows `novo`: a size, or nothing.
pub fn size(text: &str) -> Result<Option<Level>, LineError> {
    match text.trim_matches(is_separator) {
        "" => Ok(None),
        size => size.parse().map(Some).map_err(|_| LineError::BadSize),
    }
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
        Action::Flag { named: cells(text), ranges: Vec::new() }
    }

    #[test]
    fn short_forms_ranges_and_shared_lines() {
        for (line, actions) in [
            ("2 8-10", vec![Action::Open(cells("2,8 2,9 2,10"))]),
            ("M3 5#note", vec![flag("3,5")]),
            ("abrir 9 9 4-3 1", vec![Action::Open(cells("9,9")), Action::Open(cells("3,1 4,1"))]),
            ("m 15 10; v", vec![flag("15,10"), Action::ChordEverywhere]),
            (
                "m 1;1 2;2; v; 3;3",
                vec![flag("1,1 2,2"), Action::ChordEverywhere, Action::Open(cells("3,3"))],
            ),
            ("v; 1 2", vec![Action::ChordEverywhere, Action::Open(cells("1,2"))]),
            ("m 1 1; abrir 2 2", vec![flag("1,1"), Action::Open(cells("2,2"))]),
            ("linha 3; 1 2", vec![Action::Read(Query::Row(3)), Action::Open(cells("1,2"))]),
            ("1 2; auto", vec![Action::Open(cells("1,2")), Action::Auto]),
            (
                "novo médio; 1 2",
                vec![Action::New("medio".parse().ok()), Action::Open(cells("1,2"))],
            ),
            ("novo 3x4/2", vec![Action::New("3x4/2".parse().ok())]),
            ("reiniciar", vec![Action::Retry]),
            ("m 1-2 9 3 3", vec![Action::Flag { named: cells("3,3"), ranges: cells("1,9 2,9") }]),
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
            "auto 1 1",
            "abrir",
            "sim",
            "tudo",
            "1 1 tudo",
        ] {
            assert_eq!(parse(line), Err(LineError::Unknown), "{line}");
        }
        assert_eq!(parse("1 1; coluna"), Err(LineError::Incomplete(Verb::Column)));
        assert_eq!(parse("m; v"), Err(LineError::FlagWithoutCell));
        assert_eq!(parse("m; 1 2"), Err(LineError::FlagWithoutCell));
        for line in ["novo 1 1", "novo enorme", "novo 2x2/4"] {
            assert_eq!(parse(line), Err(LineError::BadSize), "{line}");
        }
        for line in ["m 6 3; 6 2; v", "m 6 3; 6 2", "1 1; f6,3 ;(6, 2)", "m 6;3;6;2"] {
            let error = LineError::FlagOrOpen { flagged: "6 3".into(), bare: "6 2".into() };
            assert_eq!(parse(line), Err(error), "{line}");
        }
        for line in ["1 1-99999999999", "m 1-100 1-100 1-2 1"] {
            assert_eq!(parse(line), Err(LineError::TooManyCells), "{line}");
        }
        assert!(parse("m 1-100 1-100 1 1").is_ok());
    }
}
