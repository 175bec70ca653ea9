//! Judging a repeat, or a guess off the board. Neither changes anything, and a repeat gets a message.

use super::{Referee, Then};
use crate::board::Cell;
use crate::check::problem::{Breach, Finding, Gap};
use crate::check::rule::Rule;
use crate::check::rules;
use crate::formats::picture::Picture;
use crate::transcript::Turn;

impl Referee<'_> {
    pub(super) fn idle_guess(
        &mut self,
        turn: &Turn,
        guess: Cell,
        then: Then,
    ) -> Result<(), Finding> {
        let repeat = self.seen.size.contains(guess);
        let stopped = Breach::StoppedByIdleGuess { repeat }.at(turn.line);
        match then {
            Then::OutputEnds if turn.is_silent() => return Err(Gap::NoAnswer.at(turn.line)),
            Then::OutputEnds | Then::Asks(_) => {}
            Then::Leaves | Then::BreaksDown => return Err(stopped),
        }
        self.report.exercised.insert(if repeat { Rule::Repeat } else { Rule::OffBoard });
        if let Some(unknown) = self.report.unknown.filter(|it| it.line >= turn.line) {
            return Err(Gap::unknown(unknown));
        }
        if !self.unchanged(turn) {
            let problem =
                if repeat { Breach::RepeatChanged(guess) } else { Breach::OffBoardChanged };
            return Err(problem.at(turn.line));
        }
        self.idle.push(guess);
        let has_status = turn.sentences().any(|line| self.heard.is_status(line));
        if let Some(frame) = turn.frames(self.seen.size).next().filter(|_| has_status) {
            self.status(turn, frame, 0);
        }
        // The message may be worded in any way, even with the words of a status line.
        match (repeat, self.heard.has_news(turn)) {
            (true, true) => {}
            (true, false) => self.report.add(Breach::SilentRepeat(guess).at(turn.line)),
            (false, true) => self.report.refuses_off_board = true,
            // To ask again, with no word and no new board, is to refuse.
            (false, false) if turn.drawings.is_empty() => {}
            (false, false) => self.report.accepted_off_board = Some(turn.line),
        }
        Ok(())
    }

    pub(super) fn unchanged(&self, turn: &Turn) -> bool {
        let is_the_same = |picture: &Picture| {
            rules::keeps_open_cells(&self.seen, picture).is_ok()
                && rules::extra_cell(&self.seen, picture).is_none()
        };
        self.pictures(turn).filter(is_the_same).count() == turn.frames(self.seen.size).count()
    }
}
