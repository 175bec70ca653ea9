//! Following a game one turn at a time, whether it was recorded or is being played.
//!
//! A fault that leaves the state of the game in doubt ends the judging, because all that follows
//! it would only echo the same cause. Those are the `Err`s here; other faults are just reported.
//!
//! The evidence is the cells, the counts, whether anything was said, and whether the program went
//! on. What its words mean decides nothing.

use super::heard::Heard;
use super::last_move::could_win;
use super::phrasing::{self, Opening};
use super::problem::{Breach, Finding, Gap};
use super::report::Report;
use super::rule::Rule;
use super::{looks, rules};
use crate::board::{Cell, Level, Outcome, Position};
use crate::formats::picture::{Picture, Shown};
use crate::solver::{Chance, Odds};
use crate::transcript::{Drawing, Misfit, Turn, vocabulary};

/// All that came of one entry.
pub struct Reply<'a> {
    /// `None` for anything else that was typed.
    pub guess: Option<Cell>,
    pub turn: &'a Turn,
    pub then: Then,
}

/// What the program did when it had written its reply.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    /// It asked for another guess, on this line.
    Asks(usize),
    /// The recording shows no more.
    OutputEnds,
    /// It ended, or asked something that comes after a game.
    Leaves,
    /// It crashed or hung, which is for whoever ran it to report.
    BreaksDown,
}

pub struct Referee {
    opening: Opening,
    report: Report,
    seen: Position,
    /// The line of the frame that last showed `seen`.
    seen_at: usize,
    /// `None` while the game goes on, and if it ended in a way that may be either.
    outcome: Option<Outcome>,
    has_broken_down: bool,
    /// The opened frame, once the game has shown one.
    truth: Option<Picture>,
    /// The fault that ended the judging.
    halt: Option<Finding>,
    /// The first cascade that stopped short. The game is followed past it.
    short_cascade: Option<Finding>,
    heard: Heard,
    /// The guesses since the last real move, which should have changed nothing.
    idle: Vec<Cell>,
    /// Whether a guess off the board got a message, and the line of one that got none.
    refuses_off_board: bool,
    accepted_off_board: Option<usize>,
    /// The guess that stayed closed got a message.
    was_refused: bool,
}

impl Referee {
    /// Judges the first frame.
    pub fn start(level: Level, opening: Opening) -> Self {
        let turn = opening.turn.clone();
        let mut referee = Self {
            opening,
            report: Report::default(),
            seen: Position::closed(level),
            seen_at: 1,
            outcome: None,
            has_broken_down: false,
            truth: None,
            halt: None,
            short_cascade: None,
            heard: Heard::default(),
            idle: Vec::new(),
            refuses_off_board: false,
            accepted_off_board: None,
            was_refused: false,
        };
        referee.halt = referee.first_frame(&turn).err();
        referee
    }

    pub fn judge(&mut self, reply: &Reply) {
        if self.truth.is_none() {
            let opened = self.pictures(reply.turn).find(Picture::is_opened);
            self.truth = opened;
        }
        if self.is_following() {
            self.halt = self.follow(reply).err();
            self.has_broken_down = reply.then == Then::BreaksDown;
        }
    }

    /// Ends the judging with a fault that the turns themselves do not show.
    pub fn halt(&mut self, finding: Finding) {
        if self.is_following() {
            self.halt = Some(finding);
        }
    }

    /// What a player has seen, up to the last turn that was right.
    pub fn seen(&self) -> &Position {
        &self.seen
    }

    pub fn truth(&self) -> Option<&Picture> {
        self.truth.as_ref()
    }

    /// Whether the game reached its win or loss.
    pub fn is_over(&self) -> bool {
        self.report.finished
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Lost(_)))
    }

    /// Whether the game was won, and the program then stopped.
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won) && self.halt.is_none()
    }

    /// Whether a turn says anything but its routine.
    pub fn has_news(&self, turn: &Turn) -> bool {
        self.heard.has_news(turn)
    }

    /// Whether, going by the cells, `guess` may have ended the game. The turn is not yet judged.
    pub fn may_be_over(&self, guess: Cell, turn: &Turn) -> bool {
        if !self.seen.size.contains(guess) || self.seen.number(guess).is_some() {
            return false;
        }
        let shows_the_end = |picture: &Picture| {
            picture.at(guess) == Shown::Mine
                || picture.all(Shown::Closed).count() <= self.seen.mines
        };
        let pictures: Vec<Picture> =
            self.pictures(turn).filter(|it| !it.is_closed(guess)).collect();
        if pictures.is_empty() {
            return self.chance(guess) != Some(Chance::SAFE) || could_win(&self.seen, guess);
        }
        pictures.iter().any(shows_the_end)
    }

    /// Whether the game goes on, in a state that is known.
    pub fn is_following(&self) -> bool {
        self.halt.is_none() && !self.report.finished && !self.has_broken_down
    }

    /// Judges what only the whole game shows.
    pub fn finish(mut self) -> Report {
        self.judge_numbers();
        for finding in [self.short_cascade.take(), self.halt.take()].into_iter().flatten() {
            if !self.only_echoes_a_wrong_number(&finding) {
                self.report.add(self.in_hindsight(finding));
            }
        }
        if let Some(line) = self.accepted_off_board
            && self.refuses_off_board
        {
            self.report.add(Breach::OffBoardAccepted.at(line));
        }
        for finding in phrasing::judge(&self.opening, &self.heard) {
            self.report.add(finding);
        }
        self.report
    }

    /// The frames of a turn that can be read.
    pub fn pictures(&self, turn: &Turn) -> impl Iterator<Item = Picture> {
        let size = self.seen.size;
        turn.frames(size).filter_map(move |drawing| drawing.picture(size).ok())
    }

    fn first_frame(&mut self, turn: &Turn) -> Result<(), Finding> {
        let frame = turn.frames(self.seen.size).last().or(turn.drawings.last());
        let frame = frame.ok_or(Gap::NoGame.at(1))?;
        let picture = self.look(frame)?;
        if let Some(cell) = rules::extra_cell(&self.seen, &picture) {
            return Err(Breach::OpenAtStart(cell).at(picture.line(cell)));
        }
        self.status(turn, frame, false);
        self.heard.note_routine(turn);
        Ok(())
    }

    fn follow(&mut self, Reply { guess, turn, then }: &Reply) -> Result<(), Finding> {
        let Some(guess) = *guess else {
            return if self.unchanged(turn) { Ok(()) } else { Err(Gap::NotAGuess.at(turn.line)) };
        };
        if !self.seen.size.contains(guess) || self.seen.number(guess).is_some() {
            return self.idle_guess(turn, guess, then);
        }
        if *then == Then::BreaksDown {
            return Ok(());
        }
        self.closed_cell(turn, guess, *then)?;
        self.idle.clear();
        match (self.report.finished, then) {
            (false, _) => self.heard.note_routine(turn),
            (true, Then::Asks(line)) if !self.starts_again(turn) => {
                let announced = self.truth.is_some() || self.heard.has_news(turn);
                return Err(Breach::WentOn { announced }.at(*line));
            }
            (true, _) => _ = self.report.exercised.insert(Rule::Ending),
        }
        Ok(())
    }

    fn starts_again(&self, turn: &Turn) -> bool {
        self.pictures(turn).skip(1).any(|picture| picture.cells.iter().all(|cell| cell.is_closed()))
    }

    /// A repeat or a guess off the board changes nothing, and a repeat gets a message.
    fn idle_guess(&mut self, turn: &Turn, guess: Cell, then: &Then) -> Result<(), Finding> {
        let repeat = self.seen.size.contains(guess);
        let stopped = Breach::StoppedByIdleGuess { repeat }.at(turn.line);
        match then {
            Then::OutputEnds if is_silent(turn) => return Err(Gap::NoAnswer.at(turn.line)),
            Then::OutputEnds | Then::Asks(_) => {}
            Then::Leaves | Then::BreaksDown => return Err(stopped),
        }
        self.report.exercised.insert(if repeat { Rule::Repeat } else { Rule::OffBoard });
        if !self.unchanged(turn) {
            let problem =
                if repeat { Breach::RepeatChanged(guess) } else { Breach::OffBoardChanged };
            return Err(problem.at(turn.line));
        }
        self.idle.push(guess);
        let has_status = turn.sentences().any(|line| self.heard.is_status(line));
        if let Some(frame) = turn.frames(self.seen.size).next().filter(|_| has_status) {
            self.status(turn, frame, true);
        }
        // The message may be worded in any way, even with the words of a status line.
        match (repeat, self.heard.has_news(turn)) {
            (true, true) => {}
            (true, false) => self.report.add(Breach::SilentRepeat(guess).at(turn.line)),
            (false, true) => self.refuses_off_board = true,
            // To ask again, with no word and no new board, is to refuse.
            (false, false) if turn.drawings.is_empty() => {}
            (false, false) => self.accepted_off_board = Some(turn.line),
        }
        Ok(())
    }

    fn unchanged(&self, turn: &Turn) -> bool {
        turn.frames(self.seen.size).all(|frame| {
            frame.picture(self.seen.size).is_ok_and(|picture| {
                !picture.cells.contains(&Shown::Flag)
                    && rules::keeps_open_cells(&self.seen, &picture).is_ok()
                    && rules::extra_cell(&self.seen, &picture).is_none()
            })
        })
    }

    fn closed_cell(&mut self, turn: &Turn, guess: Cell, then: Then) -> Result<(), Finding> {
        let goes_on = matches!(then, Then::Asks(_));
        let Some((frame, picture)) = self.last_frame(turn)? else {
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
            _ if !goes_on && self.heard.has_news(turn) => self.ended_unseen(turn, guess, then),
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
        turn: &'a Turn,
    ) -> Result<Option<(&'a Drawing, Picture)>, Finding> {
        let mut last = None;
        for frame in turn.frames(self.seen.size) {
            let picture = self.look(frame)?;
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
        if opened > 1 {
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
            self.status(turn, frame, opened == 1);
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
        let said = self.heard.find_boom(turn).or(self.heard.news(turn).next());
        let Some(boom) = said.filter(|_| picture.is_opened() || !goes_on) else {
            let breach = if goes_on { Breach::NoBoom(guess) } else { Breach::SilentBoom(guess) };
            return Err(breach.at(turn.line));
        };
        self.heard.boom = Some(boom.clone());
        self.end(Some(Outcome::Lost(guess)));
        if !picture.is_opened() {
            self.report.add(Breach::BoomWithoutBoard.at(boom.number));
        }
        Ok(())
    }

    /// The game ended with the guess not shown. Only a win may do that, and it needs no words.
    fn ended_unseen(&mut self, turn: &Turn, guess: Cell, then: Then) -> Result<(), Finding> {
        let chance = self.chance(guess);
        let is_cut_short = then == Then::OutputEnds && is_silent(turn);
        if !(is_cut_short && turn.crashed()) && could_win(&self.seen, guess) {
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

    fn chance(&self, cell: Cell) -> Option<Chance> {
        Odds::of(&self.seen).ok()?.chance(cell)
    }

    fn look(&mut self, frame: &Drawing) -> Result<Picture, Finding> {
        self.report.exercised.insert(Rule::Frame);
        let picture = frame.picture(self.seen.size).map_err(|misfit| match misfit {
            Misfit::Rows { expected, found } => Breach::Rows { expected, found }.at(frame.line()),
            Misfit::Columns { expected, found, line } => {
                Breach::Columns { expected, found }.at(line)
            }
        })?;
        if let Some(flaw) = looks::flaw(frame, &picture) {
            self.report.add(flaw);
        }
        Ok(picture)
    }

    /// Judges the count above `frame`. Where no cascade came between, an idle guess that was
    /// counted is the only thing that can have made it too low.
    fn status(&mut self, turn: &Turn, frame: &Drawing, no_cascade: bool) {
        self.report.exercised.insert(Rule::Restam);
        let expected = self.seen.free_left();
        let Some((line, found)) = self.heard.find_status(turn, frame.line(), &self.seen) else {
            return self.report.add(Breach::NoStatus { expected }.at(frame.line()));
        };
        if line.number > frame.line() {
            self.report.add(Breach::NoStatus { expected }.at(frame.line()));
        }
        let lost = (expected as i64).saturating_sub(found);
        if lost == 0 {
            return self.heard.statuses.push((line.clone(), expected));
        }
        if no_cascade && !self.report.miscounts() && (1..=self.idle.len() as i64).contains(&lost) {
            let repeats = self.idle.iter().filter(|&&guess| self.seen.size.contains(guess)).count();
            if repeats == self.idle.len() {
                self.report.add(Breach::RepeatCounted.at(line.number));
            } else if repeats == 0 {
                self.report.add(Breach::OffBoardCounted.at(line.number));
            }
        }
        self.report.add(Breach::Restam { expected, found }.at(line.number));
    }

    /// Holds the numbers against the opened frame or, without one, against the solver.
    fn judge_numbers(&mut self) {
        if let Some(truth) = &self.truth {
            self.report.exercised.extend([Rule::Numbers, Rule::MineCount]);
            if let Err(finding) = rules::opened_frame(truth, self.seen.mines) {
                self.report.add(finding);
            }
        } else if !self.seen.is_untouched() {
            self.report.exercised.insert(Rule::Numbers);
            match Odds::of(&self.seen) {
                Ok(odds) if odds.is_exact() => {}
                Ok(_) => self.report.add(Gap::Unproved.at(self.seen_at)),
                Err(why) => self.report.add(Breach::NoLayout(why).at(self.seen_at)),
            }
        }
    }

    /// A false 0 makes a right cascade look wrong, and numbers that fit no layout any ending.
    fn only_echoes_a_wrong_number(&self, finding: &Finding) -> bool {
        match (finding.problem.breach(), &self.truth) {
            (
                Some(Breach::ShortCascade { closed: cell, .. } | Breach::AlsoOpened { cell, .. }),
                Some(truth),
            ) => {
                truth.at(*cell) == Shown::Mine
                    && (self.report.broke(Rule::Numbers) || self.report.broke(Rule::MineCount))
            }
            (_, None) => finding.problem.rule() == Rule::Ending && self.report.broke(Rule::Numbers),
            _ => false,
        }
    }

    /// A guess that did nothing may turn out to have been a mine, which the program ignored, or a
    /// free cell, which it refused.
    fn in_hindsight(&self, finding: Finding) -> Finding {
        let Some(&(Breach::NotDrawn(guess) | Breach::NotOpened { guess, swapped: false })) =
            finding.problem.breach()
        else {
            return finding;
        };
        let chance = match &self.truth {
            Some(truth) if truth.at(guess) == Shown::Mine => Some(Chance::MINE),
            Some(_) => Some(Chance::SAFE),
            None => self.chance(guess),
        };
        match chance {
            Some(Chance::MINE) => Breach::NoBoom(guess).at(finding.line),
            Some(Chance::SAFE) if self.was_refused => {
                Breach::RefusedOnBoard(guess).at(finding.line)
            }
            _ => finding,
        }
    }
}

fn is_silent(turn: &Turn) -> bool {
    turn.drawings.is_empty() && (turn.sentences().next().is_none() || turn.crashed())
}
