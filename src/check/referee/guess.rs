//! Judging a guess at a closed cell: it opens, or is a mine, and it may end the game.

use super::{NextAction, Referee, Reply};
use crate::board::{Cell, Outcome};
use crate::check::board_checks;
use crate::check::finding::{Finding, TranscriptError, Violation};
use crate::check::last_move::could_win;
use crate::check::rule::Rule;
use crate::formats::picture::{Picture, Shown};
use crate::solver::Chance;
use crate::transcript::{Drawing, Turn, vocabulary};

impl Referee<'_> {
    /// Judges the `reply` to a guess at a closed cell.
    pub(super) fn closed_cell(&mut self, guess: Cell, reply: &Reply) -> Result<(), Finding> {
        let Reply { turn, then, .. } = *reply;
        let goes_on = matches!(then, NextAction::Asks(_));
        let Some((frame, picture)) = self.last_frame(reply)? else {
            if !goes_on {
                return self.ended_unseen(turn, guess, then);
            }
            self.was_refused = self.messages.has_news(turn);
            return Err(Violation::NotDrawn(guess).at(turn.line));
        };
        if !self.seen.is_untouched() {
            self.report.exercised.insert(Rule::OpenCells);
        }
        match picture.at(guess) {
            Shown::Mine if self.claims_a_win(turn, then) => {
                Err(Violation::NoBoom(guess).at(turn.line))
            }
            Shown::Mine => self.mine(turn, guess, &picture, goes_on),
            Shown::Number(_) => self.free_cell(turn, guess, frame, &picture, then),
            _ if then == NextAction::Leaves || (!goes_on && self.messages.has_news(turn)) => {
                self.ended_unseen(turn, guess, then)
            }
            _ => Err(self.still_closed(turn, guess, &picture).at(picture.line(guess))),
        }
    }

    /// The violation of a guess that stayed closed. If some other cell opened, the guess was
    /// misread, and not passed over.
    fn still_closed(&mut self, turn: &Turn, guess: Cell, picture: &Picture) -> Violation {
        let has_opened = |cell| self.seen.number(cell).is_none() && !picture.is_closed(cell);
        let swapped = board_checks::swapped(picture, guess).is_some_and(has_opened);
        self.was_refused = self.messages.has_news(turn);
        match board_checks::extra_cell(&self.seen, picture) {
            Some(cell) if !swapped => Violation::OpenedAnother { guess, cell },
            _ => Violation::NotOpened { guess, swapped },
        }
    }

    /// The frame that answers a guess. It is the first opened one, since another game may follow
    /// that, or else the last.
    fn last_frame<'a>(
        &mut self,
        reply: &Reply<'a>,
    ) -> Result<Option<(&'a Drawing, Picture)>, Finding> {
        let mut last = None;
        for frame in reply.turn.frames(self.seen.size) {
            let picture = self.look(frame, reply)?;
            board_checks::keeps_open_cells(&self.seen, &picture)?;
            if picture.is_opened() {
                return Ok(Some((frame, picture)));
            }
            last = Some((frame, picture));
        }
        Ok(last)
    }

    /// Judges a guess that showed a number.
    fn free_cell(
        &mut self,
        turn: &Turn,
        guess: Cell,
        frame: &Drawing,
        picture: &Picture,
        then: NextAction,
    ) -> Result<(), Finding> {
        let (after, short_cascade) = board_checks::open(&self.seen, picture, guess);
        self.short_cascade = self.short_cascade.take().or(short_cascade);
        let free = after.free_left();
        let opened = self.seen.free_left() - free;
        self.report.exercised.insert(Rule::Opening);
        // An opened board shows all that a cascade should have reached, whether or not it did.
        if opened > 1 && !picture.is_opened() {
            self.report.exercised.insert(Rule::Cascade);
        }
        let has_ended = match then {
            NextAction::Asks(_) => false,
            NextAction::OutputEnds => picture.is_opened() || self.claims_a_win(turn, then),
            NextAction::Leaves | NextAction::BreaksDown => true,
        };
        if free > 0
            && !(has_ended && picture.is_opened())
            && let Some(cell) = board_checks::extra_cell(&after, picture)
        {
            return Err(Violation::AlsoOpened { guess, cell }.at(picture.line(cell)));
        }
        self.seen = after;
        self.seen_at = frame.line();
        if free == 0 {
            self.end(Some(Outcome::Won));
        } else if has_ended {
            let swapped = board_checks::swapped(picture, guess)
                .is_some_and(|cell| picture.at(cell) == Shown::Mine);
            return Err(self.ended_early(turn, guess, free, swapped));
        } else {
            self.status(turn, frame, opened);
        }
        Ok(())
    }

    /// Whether the program says that the player won. This counts only where a recording stops, and
    /// so there is no exit to go by.
    fn claims_a_win(&self, turn: &Turn, then: NextAction) -> bool {
        then == NextAction::OutputEnds
            && self.messages.news(turn).any(|line| vocabulary::claims_a_win(&line.text))
    }

    fn end(&mut self, outcome: Option<Outcome>) {
        self.report.finished = true;
        self.outcome = outcome;
    }

    fn ended_early(&self, turn: &Turn, guess: Cell, free: usize, swapped: bool) -> Finding {
        match self.messages.find_boom(turn) {
            Some(boom) => Violation::FalseBoom { guess, free, swapped }.at(boom.number),
            None => Violation::EndedEarly { free }.at(turn.line),
        }
    }

    /// Judges a guess that showed a mine.
    fn mine(
        &mut self,
        turn: &Turn,
        guess: Cell,
        picture: &Picture,
        goes_on: bool,
    ) -> Result<(), Finding> {
        self.report.exercised.insert(Rule::Boom);
        let said = self.messages.find_boom(turn).or(self.messages.news(turn).next()).cloned();
        if goes_on && (said.is_none() || !picture.is_opened()) {
            return Err(Violation::NoBoom(guess).at(turn.line));
        }
        self.end(Some(Outcome::Lost(guess)));
        match &said {
            None => self.report.add(Violation::SilentBoom(guess).at(turn.line)),
            Some(boom) if !picture.is_opened() => {
                self.report.add(Violation::BoomWithoutBoard.at(boom.number));
            }
            Some(_) => {}
        }
        self.messages.boom = said;
        Ok(())
    }

    /// Judges a game that ended without showing the guessed cell. Only a win may do that, and it
    /// needs no words.
    fn ended_unseen(&mut self, turn: &Turn, guess: Cell, then: NextAction) -> Result<(), Finding> {
        let chance = self.chance(guess);
        let is_cut_short = then == NextAction::OutputEnds && turn.is_silent();
        let may_have_won = chance != Some(Chance::MINE) && could_win(&self.seen, guess);
        if may_have_won && !(is_cut_short && turn.crashed()) {
            self.end((chance == Some(Chance::SAFE)).then_some(Outcome::Won));
            return Ok(());
        }
        if is_cut_short {
            return Err(TranscriptError::NoAnswer.at(turn.line));
        }
        let violation = match chance {
            Some(Chance::SAFE) => {
                return Err(self.ended_early(turn, guess, self.seen.free_left() - 1, false));
            }
            Some(Chance::MINE) => Violation::BoomWithoutBoard,
            _ => Violation::EndedUnseen(guess),
        };
        self.messages.boom = self.messages.find_boom(turn).cloned();
        self.end((chance == Some(Chance::MINE)).then_some(Outcome::Lost(guess)));
        self.report.add(violation.at(turn.line));
        Ok(())
    }
}
