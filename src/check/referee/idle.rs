//! Judging a repeat, or a guess off the board. Neither changes anything, and a repeat gets a
//! message.

use super::{IdleReply, NextAction, Referee};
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
        let news = self.messages.news(turn).cloned().collect();
        let has_drawn = !turn.drawings.is_empty();
        self.idle_replies.push(IdleReply { guess, line: turn.line, news, has_drawn });
        Ok(())
    }

    /// Judges whether each idle guess got a message, in any words. This waits for the end of the
    /// game, since only later turns tell a message from an echo of the guess.
    pub(super) fn judge_idle_replies(&mut self) {
        for IdleReply { guess, line, news, has_drawn } in std::mem::take(&mut self.idle_replies) {
            let has_message = news.iter().any(|line| !self.messages.is_an_echo(line));
            match (self.seen.size.contains(guess), has_message) {
                (true, true) => {}
                (true, false) => self.report.add(Violation::SilentRepeat(guess).at(line)),
                (false, true) => self.report.refuses_off_board = true,
                // To ask again, with no word and no new board, is to refuse.
                (false, false) if !has_drawn => {}
                (false, false) => self.report.accepted_off_board = Some(line),
            }
        }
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
