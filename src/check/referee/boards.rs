//! Reading a turn's boards, and judging their frame and the count beside them.

use super::{NextAction, Referee, Reply};
use crate::check::finding::{Finding, TranscriptError, Violation};
use crate::check::rule::Rule;
use crate::check::{board_checks, frame_style};
use crate::formats::picture::{Picture, Shown};
use crate::transcript::{Drawing, Grid, SizeMismatch, Turn, Unknown};

impl Referee<'_> {
    /// The boards of a turn that can be read as boards in play.
    pub(super) fn pictures(&self, turn: &Turn) -> impl Iterator<Item = Picture> {
        turn.grids(self.seen.size).filter_map(|grid| self.legend.read(&grid).ok())
    }

    /// Reads a board of a `reply`. One that ends a game may have other symbols, and may leave out
    /// cells, even those that were open.
    pub(super) fn read(&self, grid: &Grid, reply: &Reply) -> Result<Picture, Unknown> {
        let usual = self.legend.read(grid);
        let Some(guess) = reply.guess else { return usual };
        if !grid.size.contains(guess) || matches!(reply.then, NextAction::Asks(_)) {
            return usual;
        }
        let mut last = self.legend.read_the_end(grid)?;
        let shows_mines = last.cells.contains(&Shown::Mine);
        let has_changed = usual
            .as_ref()
            .is_ok_and(|picture| board_checks::keeps_open_cells(&self.seen, picture).is_err());
        if last.at(guess) != Shown::Mine && !(shows_mines && has_changed) {
            return usual;
        }
        for (cell, number) in last.cells.iter_mut().zip(&self.seen.numbers) {
            if let (Shown::Closed, Some(number)) = (*cell, *number) {
                *cell = Shown::Number(number);
            }
        }
        Ok(last)
    }

    /// Reads a frame, and judges its looks.
    pub(super) fn look(&mut self, frame: &Drawing, reply: &Reply) -> Result<Picture, Finding> {
        self.report.exercised.insert(Rule::Frame);
        let grid = frame.grid(self.seen.size).map_err(|mismatch| match mismatch {
            SizeMismatch::Rows { expected, found } => {
                Violation::Rows { expected, found }.at(frame.line())
            }
            SizeMismatch::Columns { expected, found, line } => {
                Violation::Columns { expected, found }.at(line)
            }
        })?;
        let picture = self.read(&grid, reply).map_err(TranscriptError::unknown)?;
        if !self.report.broke(Rule::Frame)
            && let Some(flaw) = frame_style::flaw(frame, &picture)
        {
            self.report.add(flaw);
        }
        Ok(picture)
    }

    /// Judges the count beside `frame`, after a guess that `opened` this many cells. If no cascade
    /// came in between, a count that is too low is blamed on the idle guesses before it.
    pub(super) fn status(&mut self, turn: &Turn, frame: &Drawing, opened: usize) {
        self.report.exercised.insert(Rule::Restam);
        let expected = self.seen.free_left();
        let status = self.messages.find_status(turn, frame.line(), &self.seen, opened);
        self.messages.note_numbers(turn);
        let Some((line, found)) = status else {
            return self.report.add(Violation::NoStatus { expected }.at(frame.line()));
        };
        let lost = (expected as i64).saturating_sub(found);
        if lost == 0 {
            return self.messages.statuses.push((line.clone(), expected));
        }
        if opened <= 1 && !self.report.miscounts() && (1..=self.idle.len() as i64).contains(&lost) {
            let repeats = self.idle.iter().filter(|&&guess| self.seen.size.contains(guess)).count();
            if repeats == self.idle.len() {
                self.report.add(Violation::RepeatCounted.at(line.number));
            } else if repeats == 0 {
                self.report.add(Violation::OffBoardCounted.at(line.number));
            }
        }
        self.report.add(Violation::Restam { expected, found }.at(line.number));
    }
}
