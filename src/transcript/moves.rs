//! The moves that a transcript shows, each with what was visible before it.

use std::io::Read;

use super::drawing::Drawing;
use super::games::games;
use super::legend::Legend;
use super::parse::{self, Output, Transcript};
use super::script::{Script, Typed};
use super::turn::{MAX_BYTES, MAX_LINES, Turn};
use super::vocabulary;
use crate::board::{Cell, Layout, Level, Position};
use crate::formats::picture::{Picture, Shown};
use crate::formats::{self, FileError, FileErrorKind};

/// An opening or a chord in a transcript.
pub struct ShownMove {
    /// The line of its prompt.
    pub line: usize,
    pub before: Position,
    pub cell: Cell,
    /// The cells that the move opens directly, before any flood.
    pub opens: Vec<Cell>,
    pub is_fatal: bool,
    /// For a chord that lost: the flags around it that had no mine under them.
    pub wrong_flags: Vec<Cell>,
}

const NO_GUESSES: &str =
    "the transcript does not show its guesses: copy it from a terminal, or record it with --echo";

const NOT_CLASSIC: &str = "this is a transcript of play, whose shortcuts cannot be followed: type \
    salvar FILE in the game and review that file, or run review with no file after a game on a terminal";

/// A game as far as its transcript shows it.
pub struct ShownGame {
    /// The moves that stand at the end. One that was taken back is left out, as in a saved game.
    pub moves: Vec<ShownMove>,
    /// For each hint, how many moves had been made.
    pub hints: Vec<usize>,
    /// The board, if the game's end shows all of it.
    pub layout: Option<Layout>,
}

/// Why a transcript's moves cannot be followed. It may show some whole boards all the same.
#[derive(Debug)]
pub struct Unfollowed {
    pub cause: FileError,
    pub layouts: Vec<Layout>,
}

/// Reads the games of a transcript. Those that were left before any move are passed over.
pub fn shown_games(output: impl Read) -> Result<Vec<ShownGame>, Unfollowed> {
    let output = read_all(output).map_err(|cause| Unfollowed { cause, layouts: Vec::new() })?;
    let is_play = output.lines.iter().any(|line| vocabulary::counts_flags(&line.text));
    let no_moves = if is_play { NOT_CLASSIC } else { NO_GUESSES };
    let games = games(output);
    let layouts: Vec<Option<Layout>> = games.iter().map(in_our_own_frame).collect();
    let unfollowed =
        |cause| Unfollowed { cause, layouts: layouts.iter().flatten().cloned().collect() };
    let mut shown = Vec::new();
    for (game, layout) in games.into_iter().zip(&layouts) {
        let game = follow(game, no_moves).map_err(unfollowed)?;
        shown.push(ShownGame { layout: layout.clone().or(game.layout), ..game });
    }
    shown.retain(|game| !game.moves.is_empty());
    if shown.is_empty() {
        return Err(unfollowed(FileError::whole(no_moves).with(FileErrorKind::NoMoves)));
    }
    Ok(shown)
}

fn read_all(output: impl Read) -> Result<Output, FileError> {
    let output = parse::read(output)?;
    if output.cut {
        let mebibytes = MAX_BYTES >> 20;
        let cause = format!("a transcript holds at most {MAX_LINES} lines and {mebibytes} MiB");
        return Err(FileError::whole(cause));
    }
    Ok(output)
}

/// The whole board, if the game ends in a frame of ours. Reading that does not need the moves.
fn in_our_own_frame(game: &Output) -> Option<Layout> {
    let parts = game.lines.iter().filter(|line| formats::frame::starts_frame(line));
    let frames: String = parts.map(|line| line.text.clone() + "\n").collect();
    let given = formats::Boards::new(frames.as_bytes()).ok()?.read().ok()??;
    Some(given.layout)
}

/// Follows the moves of one game. `no_moves` is the message for frames that change with no move to
/// account for it.
fn follow(output: Output, no_moves: &'static str) -> Result<ShownGame, FileError> {
    let transcript = Transcript::new(output)
        .ok_or_else(|| FileError::whole("this is neither a saved game nor a game's transcript"))?;
    let mut script = Script::new(&transcript.opening, None)
        .ok_or_else(|| FileError::whole(no_moves).with(FileErrorKind::NoMoves))?;
    let typed = script.answers(&transcript.turns);
    let legend = transcript.legend(script.level, &typed).with_our_flag();
    let mut replay = Replay::new(script.level, legend, no_moves);
    replay.follow(&transcript.opening, Typed::Other)?;
    replay.has_begun = true;
    let mut hints = Vec::new();
    for (turn, typed) in transcript.turns.iter().zip(typed) {
        match typed {
            Typed::Quit => break,
            Typed::Hint => hints.push(replay.moves.len()),
            _ if replay.follow(turn, typed)? => {}
            _ => break,
        }
    }
    Ok(ShownGame { moves: replay.moves, hints, layout: replay.layout })
}

/// A game that is being rebuilt from its transcript.
struct Replay {
    level: Level,
    legend: Legend,
    position: Position,
    moves: Vec<ShownMove>,
    layout: Option<Layout>,
    has_begun: bool,
    no_moves: &'static str,
}

impl Replay {
    fn new(level: Level, legend: Legend, no_moves: &'static str) -> Self {
        Self {
            level,
            legend,
            position: Position::closed(level),
            moves: Vec::new(),
            layout: None,
            has_begun: false,
            no_moves,
        }
    }

    /// Takes in one turn, and says whether the game goes on.
    fn follow(&mut self, turn: &Turn, typed: Typed) -> Result<bool, FileError> {
        // The first frame of another game may follow the last one of this.
        let is_last =
            |drawing: &&Drawing| self.read(drawing).is_some_and(|picture| picture.is_opened());
        let Some(drawing) = turn.drawings.iter().find(is_last).or(turn.drawings.last()) else {
            return Ok(true);
        };
        let picture = self.read(drawing);
        if let Some((cell, opens)) = self.opened_by(typed) {
            let unreadable = || {
                FileError::at(
                    drawing.line(),
                    "this frame does not fit the board, or has a symbol whose meaning the game does not show",
                )
            };
            let picture = picture.ok_or_else(unreadable)?;
            let is_fatal = opens.iter().any(|&cell| picture.at(cell) == Shown::Mine);
            let is_wrong =
                |&near: &Cell| self.position.is_flagged(near) && picture.at(near) != Shown::Mine;
            let mut wrong_flags = Vec::new();
            if is_fatal && opens != [cell] {
                wrong_flags.extend(self.level.size().neighbours(cell).filter(is_wrong));
            }
            let before =
                std::mem::replace(&mut self.position, picture.position(self.level.mines()));
            self.moves.push(ShownMove {
                line: turn.line,
                before,
                cell,
                opens,
                is_fatal,
                wrong_flags,
            });
            if picture.is_opened() {
                let layout = picture.checked_layout().ok();
                self.layout = layout.filter(|layout| layout.level() == self.level);
            }
            return Ok(!is_fatal && !picture.is_opened());
        }
        if let Some(picture) = picture.filter(is_in_play) {
            let position = picture.position(self.level.mines());
            let free_left = position.free_left();
            if self.has_begun && free_left < self.position.free_left() {
                return Err(FileError::at(turn.line, self.no_moves));
            }
            while self.moves.pop_if(|last| last.before.free_left() <= free_left).is_some() {}
            self.position = position;
        }
        Ok(true)
    }

    fn read(&self, drawing: &Drawing) -> Option<Picture> {
        self.legend.read(&drawing.grid(self.level.size()).ok()?).ok()
    }

    /// The cell that was named and those that it opens, unless the game would refuse the move.
    fn opened_by(&self, typed: Typed) -> Option<(Cell, Vec<Cell>)> {
        let position = &self.position;
        let can_open = |&cell: &Cell| {
            position.size.contains(cell)
                && position.number(cell).is_none()
                && !position.is_flagged(cell)
        };
        match typed {
            Typed::Guess(cell) => can_open(&cell).then(|| (cell, vec![cell])),
            Typed::Chord(cell) => {
                let number = usize::from(position.number(cell)?);
                let around = position.size.neighbours(cell);
                let flags = around.clone().filter(|&near| position.is_flagged(near)).count();
                let opens: Vec<Cell> = around.filter(can_open).collect();
                (flags == number && !opens.is_empty()).then_some((cell, opens))
            }
            Typed::Hint | Typed::Quit | Typed::Other => None,
        }
    }
}

fn is_in_play(picture: &Picture) -> bool {
    picture.all(Shown::Mine).next().is_none()
}
