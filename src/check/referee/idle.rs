//! Judging a repeat, or a guess off the board. Neither changes anything, and a repeat gets a
//! message.

use super::{NextAction, Referee};
use crate::board::Cell;
use crate::check::board_checks;
use crate::check::finding::{Finding, TranscriptError, Violation};
use crate::check::rule::Rule;
use crate::formats::picture::Picture;
use crate::transcript::Turn;

impl Referee<'_> {
    pub(super) fn idle_guess(
        &mut self,
        turn: &Turn,
        guess: Cell,
        then: NextAction,
    ) -> Result<(), Finding> {
        let repeat = self.seen.size.contains(guess);
        let stopped = Violation::StoppedByIdleGuess { repeat }.at(turn.line);
        match then {
            NextAction::OutputEnds if turn.is_silent() => {
                return Err(TranscriptError::NoAnswer.at(turn.line));
            }
            NextAction::OutputEnds | NextAction::Asks(_) => {}
            NextAction::Leaves | NextAction::BreaksDown => return Err(stopped),
        }
        self.report.exercised.insert(if repeat { Rule::Repeat } else { Rule::OffBoard });
        if let Some(unknown) = self.report.unknown.filter(|unknown| unknown.line >= turn.line) {
            return Err(TranscriptError::unknown(unknown));
        }
        if !self.unchanged(turn) {
            let kind =
                if repeat { Violation::RepeatChanged(guess) } else { Violation::OffBoardChanged };
            return Err(kind.at(turn.line));
        }
        self.idle.push(guess);
        let has_status = turn.sentences().any(|line| self.messages.is_status(line));
        if has_status && let Some(frame) = turn.frames(self.seen.size).next() {
            self.status(turn, frame, 0);
        }
        // The message may be worded in any way, even with the words of a status line.
        match (repeat, self.messages.has_news(turn)) {
            (true, true) => {}
            (true, false) => self.report.add(Violation::SilentRepeat(guess).at(turn.line)),
            (false, true) => self.report.refuses_off_board = true,
            // To ask again, with no word and no new board, is to refuse.
            (false, false) if turn.drawings.is_empty() => {}
            (false, false) => self.report.accepted_off_board = Some(turn.line),
        }
        Ok(())
    }

    /// Whether every board in `turn` shows the position as it was.
    pub(super) fn unchanged(&self, turn: &Turn) -> bool {
        let is_the_same = |picture: &Picture| {
            board_checks::keeps_open_cells(&self.seen, picture).is_ok()
                && board_checks::extra_cell(&self.seen, picture).is_none()
        };
        self.pictures(turn).filter(is_the_same).count() == turn.frames(self.seen.size).count()
    }
}
