//! The moves that a transcript shows, each with what was visible before it.

use std::io::Read;

use super::script::{Script, Typed};
use super::transcript::{self, MOST_BYTES, MOST_LINES, Transcript};
use super::turn::Turn;
use crate::board::{Cell, Level, Position};
use crate::formats::picture::{Picture, Shown};
use crate::formats::{FileError, Flaw};

/// An opening or a chord.
pub struct ShownMove {
    /// The line of its prompt.
    pub line: usize,
    pub before: Position,
    pub cell: Cell,
    /// The cells that it steps on, before any flood.
    pub opens: Vec<Cell>,
    pub is_fatal: bool,
}

const NO_GUESSES: &str =
    "the transcript does not show its guesses: copy it from a terminal, or record it with --echo";

/// The moves that stand at the end. One that was taken back is left out, as in a saved game.
pub fn moves(output: impl Read) -> Result<Vec<ShownMove>, FileError> {
    let output = transcript::read(output)?;
    if output.cut {
        let mebibytes = MOST_BYTES >> 20;
        let cause = format!("a transcript holds at most {MOST_LINES} lines and {mebibytes} MiB");
        return Err(FileError::whole(cause));
    }
    let Transcript { opening, turns, .. } = Transcript::new(output)
        .ok_or_else(|| FileError::whole("this is neither a saved game nor a game's transcript"))?;
    let mut script = Script::new(&opening, None)
        .map_err(|_| FileError::whole(NO_GUESSES).with(Flaw::NoMoves))?;
    let closed = opening.drawings.last().map_or('.', |drawing| drawing.closed_symbol());
    let mut replay = Replay::new(script.level, closed);
    replay.follow(&opening, Typed::Other)?;
    replay.has_begun = true;
    for turn in &turns {
        match script.answer(turn) {
            None | Some(Typed::Quit) => break,
            Some(typed) if replay.follow(turn, typed)? => {}
            Some(_) => break,
        }
    }
    if replay.moves.is_empty() {
        return Err(FileError::whole(NO_GUESSES).with(Flaw::NoMoves));
    }
    Ok(replay.moves)
}

struct Replay {
    level: Level,
    /// The symbol of a closed cell.
    closed: char,
    position: Position,
    moves: Vec<ShownMove>,
    has_begun: bool,
}

impl Replay {
    fn new(level: Level, closed: char) -> Self {
        Self {
            level,
            closed,
            position: Position::closed(level),
            moves: Vec::new(),
            has_begun: false,
        }
    }

    /// Takes in one turn, and says whether the game goes on.
    fn follow(&mut self, turn: &Turn, typed: Typed) -> Result<bool, FileError> {
        let Some(drawing) = turn.drawings.last() else { return Ok(true) };
        let picture = drawing.picture(self.level.size(), self.closed).ok();
        if let Some((cell, opens)) = self.opened_by(typed) {
            let unreadable = || FileError::at(drawing.line(), "this frame does not fit the board");
            let picture = picture.ok_or_else(unreadable)?;
            let is_fatal = opens.iter().any(|&cell| picture.at(cell) == Shown::Mine);
            let before =
                std::mem::replace(&mut self.position, picture.position(self.level.mines()));
            self.moves.push(ShownMove { line: turn.line, before, cell, opens, is_fatal });
            return Ok(!is_fatal && !picture.is_opened());
        }
        // A map of chances has letters, which read as mines.
        if let Some(picture) = picture.filter(is_in_play) {
            let position = picture.position(self.level.mines());
            let free_left = position.free_left();
            if self.has_begun && free_left < self.position.free_left() {
                return Err(FileError::at(turn.line, NO_GUESSES));
            }
            while self.moves.pop_if(|last| last.before.free_left() <= free_left).is_some() {}
            self.position = position;
        }
        Ok(true)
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
            Typed::Quit | Typed::Other => None,
        }
    }
}

fn is_in_play(picture: &Picture) -> bool {
    picture.all(Shown::Mine).next().is_none()
}
