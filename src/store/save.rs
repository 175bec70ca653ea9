//! A saved game: its layout and its moves. See `tests/fixtures/v5.save`.
//!
//! Inside its [envelope](super::envelope), and besides `size` and `clock-ms`, it has these lines:
//!
//! - `id` is the same in every save of one game. For an older save it comes from the content.
//! - `origin` is `seed N START` and the rules, or `given` and the command that replays the board.
//!   That command is never shown unparsed.
//! - `assisted` says whether help or undo was used, and `ranked` whether the result will count in
//!   the records.
//! - `hints` has, for each hint, how many moves came before it.
//! - The grid is the layout, so that opening a save needs no solver. It is provisional before a
//!   promised start, and in a fair game.
//! - `open`, `flag`, `chord`, `auto` and `resign` are the moves, in order.
//!
//! Version 2 added chords on several cells, 3 added `hints`, 4 added `id` and `fair`, and 5 added
//! `auto` and `resign`. Only the newest version is written.

use std::io::{self, Read, Write};
use std::time::Duration;

use super::envelope::{Envelope, damaged, fingerprint};
use super::replay;
use crate::board::{Cell, Layout, Level};
use crate::console::{Lang, Line};
use crate::formats::{FileError, cells, grid_rows};
use crate::game::{Deal, Game, Move, Origin, Rules};
use crate::generate::Start;

/// The envelope of a save. Each version only adds to the one before, so one reader takes them all.
const ENVELOPE: Envelope = Envelope { kind: "save", version: 5 };

pub fn write(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    let level = game.level();
    let origin = match &game.origin {
        Origin::Dealt(Deal { seed, start, rules }) => {
            format!("seed {seed} {start} {}", rules.key())
        }
        _ => format!("given {}", replay::command(Lang::EN, game).as_deref().unwrap_or("mines")),
    };
    let mut fields = vec![
        format!("id {:016x}", game.id),
        format!("size {}/{}", level.size(), level.mines()),
        format!("origin {origin}"),
        format!("clock-ms {}", game.clock.as_millis()),
        format!("assisted {}", game.assisted),
        format!("ranked {}", game.ranked),
    ];
    if !game.hints.is_empty() {
        fields.push(
            game.hints.iter().fold("hints".to_owned(), |line, made| line + " " + &made.to_string()),
        );
    }

    let moves = game.moves().iter().map(|made| match made {
        Move::Open(cell) => move_line("open", &[*cell]),
        Move::Flag(cells) => move_line("flag", cells),
        Move::Chord(cells) => move_line("chord", cells),
        Move::Auto => "auto".to_owned(),
        Move::Resign => "resign".to_owned(),
    });
    ENVELOPE.write(out, fields.into_iter().chain(grid_rows(game.board().layout())).chain(moves))
}

fn move_line(name: &str, cells: &[Cell]) -> String {
    cells.iter().fold(name.to_owned(), |line, cell| line + " " + &cell.compact())
}

pub fn read(reader: impl Read) -> Result<Game, FileError> {
    let lines = ENVELOPE.read(reader)?;
    let content = fingerprint(&lines);
    let mut lines = lines.iter().peekable();
    let id = match lines.peek().filter(|line| line.text.starts_with("id ")) {
        Some(_) => field(&mut lines, "id ", |text| u64::from_str_radix(text, 16).ok())?,
        None => content,
    };
    let level: Level = field(&mut lines, "size ", |text| text.parse().ok())?;
    let origin = field(&mut lines, "origin ", origin)?;
    let clock = Duration::from_millis(field(&mut lines, "clock-ms ", |text| text.parse().ok())?);
    let assisted = field(&mut lines, "assisted ", |text| text.parse().ok())?;
    let ranked = field(&mut lines, "ranked ", |text| text.parse().ok())?;
    let hints = match lines.peek().filter(|line| line.text.starts_with("hints ")) {
        Some(_) => field(&mut lines, "hints ", |text| {
            text.split(' ').map(|word| word.parse().ok()).collect()
        })?,
        None => Vec::new(),
    };

    let size = level.size();
    let mut mined = Vec::new();
    for _ in 0..size.rows() {
        mined.extend(
            field(&mut lines, "", |row| is_row(row, size.cols()).then_some(row))?
                .bytes()
                .map(|cell| cell == b'*'),
        );
    }
    let layout = Layout::from_mask(size, &mined).ok().filter(|layout| layout.level() == level);
    let layout = layout.ok_or_else(|| {
        FileError::whole("the file is damaged: its mines disagree with its size line")
    })?;

    let mut game = Game::new(layout, origin);
    game.id = id;
    game.clock = clock;
    game.assisted = assisted;
    game.hints = hints;
    game.ranked = ranked;
    for line in lines {
        parse_move(&line.text)
            .and_then(|made| game.redo(made).ok())
            .ok_or_else(|| damaged(line))?;
    }
    Ok(game)
}

fn is_row(text: &str, cols: usize) -> bool {
    text.len() == cols && text.bytes().all(|cell| matches!(cell, b'*' | b'.'))
}

/// Reads the next line, which must be `key` and a value.
fn field<'a, T>(
    lines: &mut impl Iterator<Item = &'a Line>,
    key: &str,
    parse: impl Fn(&'a str) -> Option<T>,
) -> Result<T, FileError> {
    let line =
        lines.next().ok_or_else(|| FileError::whole("the file is damaged: lines are missing"))?;
    line.text.strip_prefix(key).and_then(parse).ok_or_else(|| damaged(line))
}

fn origin(text: &str) -> Option<Origin> {
    if let Some(command) = text.strip_prefix("given ") {
        return Some(replay::origin(command));
    }
    let ["seed", seed, start, rules] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let start = [Start::Any, Start::Safe, Start::Open]
        .into_iter()
        .find(|known| known.to_string() == start)?;
    let rules = Rules::ALL.into_iter().find(|known| known.key() == rules)?;
    Some(Origin::Dealt(Deal { seed: seed.parse().ok()?, start, rules }))
}

fn parse_move(text: &str) -> Option<Move> {
    match text {
        "auto" => return Some(Move::Auto),
        "resign" => return Some(Move::Resign),
        _ => {}
    }
    let (name, rest) = text.split_once(' ')?;
    match (name, &cells::read(rest)?[..]) {
        ("open", &[cell]) => Some(Move::Open(cell)),
        ("chord", cells) => Some(Move::Chord(cells.to_vec())),
        ("flag", cells) => Some(Move::Flag(cells.to_vec())),
        _ => None,
    }
}
