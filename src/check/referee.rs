//! Following a game one turn at a time, whether it was recorded or is being played.
//!
//! A fault that leaves the state of the game in doubt ends the judging, because all that follows
//! it would only echo the same cause. Those are the `Err`s here; other faults are just reported.

use super::heard::Heard;
use super::last_move::could_win;
use super::phrasing::{self, Opening};
use super::problem::{Breach, Finding, Gap, Mishap};
use super::report::Report;
use super::rule::Rule;
use super::{looks, rules};
use crate::board::{Cell, Level, Position};
use crate::console::Line;
use crate::formats::picture::{Picture, Shown};
use crate::solver::{Chance, Odds};
use crate::transcript::{Drawing, Misfit, Turn};

/// All that came of one entry.
pub struct Reply<'a> {
    /// `None` for anything else that was typed.
    pub guess: Option<Cell>,
    pub turn: &'a Turn,
    pub then: Then,
}

/// What the program did when it had written its reply.
pub enum Then {
    /// It asked for another guess, on this line.
    Asks(usize),
    /// The recording shows no more.
    OutputEnds,
    /// It ended, or asked something that comes after a game.
    Leaves,
    BreaksDown(Mishap),
}

/// Whether a program treats the game as over, after a free cell.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    GoesOn,
    /// It says that the game is won, and leaves some cells closed.
    Claimed,
    /// It shows every cell.
    Revealed,
}

pub struct Referee {
    opening: Opening,
    report: Report,
    seen: Position,
    /// The line of the frame that last showed `seen`.
    seen_at: usize,
    closed_symbol: char,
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
            closed_symbol: '.',
            truth: None,
            halt: None,
            short_cascade: None,
            heard: Heard::default(),
            idle: Vec::new(),
            refuses_off_board: false,
            accepted_off_board: None,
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
        self.heard.boom.is_some()
    }

    /// Whether the game was won, and the program then stopped.
    pub fn is_won(&self) -> bool {
        self.is_over() && !self.is_lost() && self.halt.is_none()
    }

    pub fn claims_an_ending(&self, turn: &Turn) -> bool {
        self.heard.claims_win(turn) || self.heard.find_loss(turn).is_some()
    }

    /// Whether a turn refuses the guess, or ends on a frame in which free cells are still closed.
    pub fn leaves_more_to_guess(&self, turn: &Turn) -> bool {
        match self.pictures(turn).last() {
            Some(last) => {
                last.all(Shown::Closed).count() > self.seen.mines && !self.claims_an_ending(turn)
            }
            None => self.heard.refuses(turn),
        }
    }

    /// Whether the game goes on, in a state that is known.
    pub fn is_following(&self) -> bool {
        self.halt.is_none() && !self.report.finished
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
        turn.frames(size).filter_map(move |drawing| drawing.picture(size, self.closed_symbol).ok())
    }

    fn first_frame(&mut self, turn: &Turn) -> Result<(), Finding> {
        let frame = turn.frames(self.seen.size).last().or(turn.drawings.last());
        let frame = frame.ok_or(Gap::NoGame.at(1))?;
        self.closed_symbol = frame.closed_symbol();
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
        if let Then::BreaksDown(mishap) = then {
            return Err(mishap.clone().at(turn.line));
        }
        self.closed_cell(turn, guess, matches!(then, Then::Asks(_)))?;
        self.idle.clear();
        match (self.report.finished, then) {
            (false, Then::Leaves) => {
                return Err(Breach::EndedEarly { free: self.seen.free_left() }.at(turn.line));
            }
            (false, _) => self.heard.note_routine(turn),
            (true, Then::Asks(line)) if !self.starts_again(turn) => {
                let announced = self.is_lost() || self.heard.claims_win(turn);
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
            Then::Leaves => return Err(stopped),
            Then::BreaksDown(mishap) => {
                self.report.add(stopped);
                return Err(mishap.clone().at(turn.line));
            }
        }
        self.report.exercised.insert(if repeat { Rule::Repeat } else { Rule::OffBoard });
        if self.heard.find_boom(turn).is_some() || !self.unchanged(turn) {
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
        let has_message = self.heard.news(turn).next().is_some();
        match (repeat, has_message) {
            (true, true) => {}
            (true, false) => self.report.add(Breach::SilentRepeat(guess).at(turn.line)),
            (false, true) => self.refuses_off_board = true,
            (false, false) => self.accepted_off_board = Some(turn.line),
        }
        Ok(())
    }

    fn unchanged(&self, turn: &Turn) -> bool {
        turn.frames(self.seen.size).all(|frame| {
            frame.picture(self.seen.size, self.closed_symbol).is_ok_and(|picture| {
                !picture.cells.contains(&Shown::Flag)
                    && rules::keeps_open_cells(&self.seen, &picture).is_ok()
                    && rules::extra_cell(&self.seen, &picture).is_none()
            })
        })
    }

    fn closed_cell(&mut self, turn: &Turn, guess: Cell, goes_on: bool) -> Result<(), Finding> {
        let Some((frame, picture)) = self.last_frame(turn)? else {
            return self.no_frame(turn, guess, goes_on);
        };
        if !self.seen.is_untouched() {
            self.report.exercised.insert(Rule::OpenCells);
        }
        if picture.at(guess) == Shown::Mine {
            return self.mine(turn, guess, &picture, goes_on);
        }
        let other = rules::swapped(&picture, guess);
        if let Some(loss) = self.heard.find_loss(turn).filter(|_| picture.is_closed(guess)) {
            return self.lost_unseen(loss, guess);
        }
        if let Some(boom) = self.heard.find_boom(turn) {
            let swapped = other.is_some_and(|cell| picture.at(cell) == Shown::Mine);
            return Err(Breach::FalseBoom { guess, swapped }.at(boom.number));
        }
        if picture.is_closed(guess) {
            let swapped = other
                .is_some_and(|cell| self.seen.number(cell).is_none() && !picture.is_closed(cell));
            self.suspect_bounds(turn, guess);
            // Some other cell opened, so the guess was misread, and not passed over.
            if let Some(cell) = rules::extra_cell(&self.seen, &picture).filter(|_| !swapped) {
                return Err(Breach::OpenedAnother { guess, cell }.at(picture.line(guess)));
            }
            return Err(Breach::NotOpened { guess, swapped }.at(picture.line(guess)));
        }
        self.free_cell(turn, guess, frame, &picture, goes_on)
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
        goes_on: bool,
    ) -> Result<(), Finding> {
        let (after, short_cascade) = rules::open(&self.seen, picture, guess);
        self.short_cascade = self.short_cascade.take().or(short_cascade);
        let free = after.free_left();
        let opened = self.seen.free_left() - free;
        self.report.exercised.insert(Rule::Opening);
        if opened > 1 {
            self.report.exercised.insert(Rule::Cascade);
        }
        // Kind words end nothing in a program that goes on to ask for another guess.
        let claims_win = self.heard.claims_win(turn);
        let ending = match (picture.is_opened(), claims_win, goes_on) {
            (true, true, _) | (true, _, false) => Ending::Revealed,
            (false, true, false) => Ending::Claimed,
            _ => Ending::GoesOn,
        };
        if free > 0
            && ending != Ending::Revealed
            && let Some(cell) = rules::extra_cell(&after, picture)
        {
            return Err(Breach::AlsoOpened { guess, cell }.at(picture.line(cell)));
        }
        self.seen = after;
        self.seen_at = frame.line();
        self.report.finished = free == 0;
        let has_status = turn.above(frame.line()).any(|line| self.heard.is_status(line));
        match (free, ending) {
            (1.., Ending::GoesOn) => self.status(turn, frame, opened == 1),
            (1.., _) => return Err(Breach::EndedEarly { free }.at(turn.line)),
            (0, _) if has_status && !claims_win => self.status(turn, frame, opened == 1),
            (0, _) => {}
        }
        Ok(())
    }

    fn mine(
        &mut self,
        turn: &Turn,
        guess: Cell,
        picture: &Picture,
        goes_on: bool,
    ) -> Result<(), Finding> {
        self.report.exercised.insert(Rule::Boom);
        let other_words = self.heard.news(turn).next().filter(|_| !self.heard.claims_win(turn));
        let is_over = picture.is_opened() || !goes_on;
        let Some(boom) = self.heard.find_loss(turn).or(other_words.filter(|_| is_over)) else {
            let is_silent = !goes_on && !self.heard.claims_win(turn);
            let breach = if is_silent { Breach::SilentBoom(guess) } else { Breach::NoBoom(guess) };
            return Err(breach.at(turn.line));
        };
        self.heard.boom = Some(boom.clone());
        self.report.finished = true;
        if !picture.is_opened() {
            self.report.add(Breach::BoomWithoutBoard.at(boom.number));
        }
        Ok(())
    }

    /// A loss that does not show the mine is believed, unless the cell could not be one.
    fn lost_unseen(&mut self, boom: &Line, guess: Cell) -> Result<(), Finding> {
        if self.chance(guess) == Some(Chance::SAFE) {
            return Err(Breach::FalseBoom { guess, swapped: false }.at(boom.number));
        }
        self.heard.boom = Some(boom.clone());
        self.report.finished = true;
        self.report.add(Breach::BoomWithoutBoard.at(boom.number));
        Ok(())
    }

    /// Only a win may go without a frame, and it needs no words either.
    fn no_frame(&mut self, turn: &Turn, guess: Cell, goes_on: bool) -> Result<(), Finding> {
        let claims_win = self.heard.claims_win(turn);
        if let Some(loss) = self.heard.find_loss(turn) {
            return self.lost_unseen(loss, guess);
        }
        if goes_on && !claims_win {
            self.suspect_bounds(turn, guess);
            return Err(Breach::NotDrawn(guess).at(turn.line));
        }
        self.report.finished = !turn.crashed() && could_win(&self.seen, guess);
        match (self.report.finished, claims_win) {
            (true, _) => Ok(()),
            (false, true) => {
                Err(Breach::EndedEarly { free: self.seen.free_left() - 1 }.at(turn.line))
            }
            (false, false) => Err(Gap::NoAnswer.at(turn.line)),
        }
    }

    fn chance(&self, cell: Cell) -> Option<Chance> {
        Odds::of(&self.seen).ok()?.chance(cell)
    }

    /// Blames the test of the bounds if a cell that did not open was called invalid.
    fn suspect_bounds(&mut self, turn: &Turn, guess: Cell) {
        if self.heard.refuses(turn) {
            self.report.add(Breach::RefusedOnBoard(guess).at(turn.line));
        }
    }

    fn look(&mut self, frame: &Drawing) -> Result<Picture, Finding> {
        self.report.exercised.insert(Rule::Frame);
        let picture =
            frame.picture(self.seen.size, self.closed_symbol).map_err(|misfit| match misfit {
                Misfit::Rows { expected, found } => {
                    Breach::Rows { expected, found }.at(frame.line())
                }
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

    /// A guess that did nothing may turn out to have been a mine, which the program ignored.
    fn in_hindsight(&self, finding: Finding) -> Finding {
        let Some(&(Breach::NotDrawn(guess) | Breach::NotOpened { guess, swapped: false })) =
            finding.problem.breach()
        else {
            return finding;
        };
        let is_mine = match &self.truth {
            Some(truth) => truth.at(guess) == Shown::Mine,
            None => self.chance(guess) == Some(Chance::MINE),
        };
        let was_ignored = is_mine && !self.report.broke(Rule::OffBoard);
        if was_ignored { Breach::NoBoom(guess).at(finding.line) } else { finding }
    }
}

fn is_silent(turn: &Turn) -> bool {
    turn.drawings.is_empty() && (turn.sentences().next().is_none() || turn.crashed())
}
