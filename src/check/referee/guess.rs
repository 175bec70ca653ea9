//! Judging a guess at a closed cell: it opens, or is a mine, and it may end the game.

use super::{Referee, Reply, Then};
use crate::board::{Cell, Outcome};
use crate::check::last_move::could_win;
use crate::check::problem::{Breach, Finding, Gap};
use crate::check::rule::Rule;
use crate::check::rules;
use crate::formats::picture::{Picture, Shown};
use crate::solver::Chance;
use crate::transcript::{Drawing, Turn, vocabulary};

impl Referee<'_> {
    pub(super) fn closed_cell(&mut self, guess: Cell, reply: &Reply) -> Result<(), Finding> {
        let Reply { turn, then, .. } = *reply;
        let goes_on = matches!(then, Then::Asks(_));
        let Some((frame, picture)) = self.last_frame(reply)? else {
            if !goes_on {
                return self.ended_unseen(turn, guess, then);
            }
            self.was_refused = self.heard.has_news(turn);
            return Err(Breach::NotDrawn(guess).at(turn.line));
        };
        if !self.seen.is_untouched() {
            self.report.exercised.insert(Rule::OpenCells);
        }
        match picture.at(guess) {
            Shown::Mine if self.claims_a_win(turn, then) => {
                Err(Breach::NoBoom(guess).at(turn.line))
            }
            Shown::Mine => self.mine(turn, guess, &picture, goes_on),
            Shown::Number(_) => self.free_cell(turn, guess, frame, &picture, then),
            _ if then == Then::Leaves || (!goes_on && self.heard.has_news(turn)) => {
                self.ended_unseen(turn, guess, then)
            }
            _ => Err(self.still_closed(turn, guess, &picture).at(picture.line(guess))),
        }
    }

    /// If some other cell opened, the guess was misread, and not passed over.
    fn still_closed(&mut self, turn: &Turn, guess: Cell, picture: &Picture) -> Breach {
        let has_opened = |cell| self.seen.number(cell).is_none() && !picture.is_closed(cell);
        let swapped = rules::swapped(picture, guess).is_some_and(has_opened);
        self.was_refused = self.heard.has_news(turn);
        match rules::extra_cell(&self.seen, picture).filter(|_| !swapped) {
            Some(cell) => Breach::OpenedAnother { guess, cell },
            None => Breach::NotOpened { guess, swapped },
        }
    }

    /// The last frame of the turn or, since another game may follow it, the opened one.
    fn last_frame<'a>(
        &mut self,
        reply: &Reply<'a>,
    ) -> Result<Option<(&'a Drawing, Picture)>, Finding> {
        let mut last = None;
        for frame in reply.turn.frames(self.seen.size) {
            let picture = self.look(frame, reply)?;
            rules::keeps_open_cells(&self.seen, &picture)?;
            if picture.is_opened() {
                return Ok(Some((frame, picture)));
            }
            last = Some((frame, picture));
        }
        Ok(last)
    }

    fn free_cell(
        &mut self,
        turn: &Turn,
        guess: Cell,
        frame: &Drawing,
        picture: &Picture,
        then: Then,
    ) -> Result<(), Finding> {
        let (after, short_cascade) = rules::open(&self.seen, picture, guess);
        self.short_cascade = self.short_cascade.take().or(short_cascade);
        let free = after.free_left();
        let opened = self.seen.free_left() - free;
        self.report.exercised.insert(Rule::Opening);
        // An opened board shows all that a cascade should have reached, whether or not it did.
        if opened > 1 && !picture.is_opened() {
            self.report.exercised.insert(Rule::Cascade);
        }
        let has_ended = match then {
            Then::Asks(_) => false,
            Then::OutputEnds => picture.is_opened() || self.claims_a_win(turn, then),
            Then::Leaves | Then::BreaksDown => true,
        };
        if free > 0
            && !(has_ended && picture.is_opened())
            && let Some(cell) = rules::extra_cell(&after, picture)
        {
            return Err(Breach::AlsoOpened { guess, cell }.at(picture.line(cell)));
        }
        self.seen = after;
        self.seen_at = frame.line();
        if free == 0 {
            self.end(Some(Outcome::Won));
        } else if has_ended {
            let swapped =
                rules::swapped(picture, guess).is_some_and(|it| picture.at(it) == Shown::Mine);
            return Err(self.ended_early(turn, guess, free, swapped));
        } else {
            self.status(turn, frame, opened);
        }
        Ok(())
    }

    /// Words count only where a recording stops, for want of an exit to go by.
    fn claims_a_win(&self, turn: &Turn, then: Then) -> bool {
        then == Then::OutputEnds
            && self.heard.news(turn).any(|it| vocabulary::claims_a_win(&it.text))
    }

    fn end(&mut self, outcome: Option<Outcome>) {
        self.report.finished = true;
        self.outcome = outcome;
    }

    fn ended_early(&self, turn: &Turn, guess: Cell, free: usize, swapped: bool) -> Finding {
        match self.heard.find_boom(turn) {
            Some(boom) => Breach::FalseBoom { guess, free, swapped }.at(boom.number),
            None => Breach::EndedEarly { free }.at(turn.line),
        }
    }

    fn mine(
        &mut self,
        turn: &Turn,
        guess: Cell,
        picture: &Picture,
        goes_on: bool,
    ) -> Result<(), Finding> {
        self.report.exercised.insert(Rule::Boom);
        let said = self.heard.find_boom(turn).or(self.heard.news(turn).next()).cloned();
        if goes_on && (said.is_none() || !picture.is_opened()) {
            return Err(Breach::NoBoom(guess).at(turn.line));
        }
        self.end(Some(Outcome::Lost(guess)));
        match &said {
            None => self.report.add(Breach::SilentBoom(guess).at(turn.line)),
            Some(boom) if !picture.is_opened() => {
                self.report.add(Breach::BoomWithoutBoard.at(boom.number));
            }
            Some(_) => {}
        }
        self.heard.boom = said;
        Ok(())
    }

    /// The game ended with the guess not shown. Only a win may do that, and it needs no words.
    fn ended_unseen(&mut self, turn: &Turn, guess: Cell, then: Then) -> Result<(), Finding> {
        let chance = self.chance(guess);
        let is_cut_short = then == Then::OutputEnds && turn.is_silent();
        let may_have_won = chance != Some(Chance::MINE) && could_win(&self.seen, guess);
        if may_have_won && !(is_cut_short && turn.crashed()) {
            self.end((chance == Some(Chance::SAFE)).then_some(Outcome::Won));
            return Ok(());
        }
        if is_cut_short {
            return Err(Gap::NoAnswer.at(turn.line));
        }
        let breach = match chance {
            Some(Chance::SAFE) => {
                return Err(self.ended_early(turn, guess, self.seen.free_left() - 1, false));
            }
            Some(Chance::MINE) => Breach::BoomWithoutBoard,
            _ => Breach::EndedUnseen(guess),
        };
        self.heard.boom = self.heard.find_boom(turn).cloned();
        self.end((chance == Some(Chance::MINE)).then_some(Outcome::Lost(guess)));
        self.report.add(breach.at(turn.line));
        Ok(())
    }
}
