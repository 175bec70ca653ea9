//! Following a game one turn at a time, whether it was recorded or is being played.
//!
//! A fault that leaves the state of the game in doubt ends the judging, because all that follows
//! it would only echo the same cause. Those are the `Err`s here; other faults are just reported.

use super::drawing::Drawing;
use super::heard::Heard;
use super::last_move::could_win;
use super::phrasing::{self, Opening};
use super::problem::{Finding, Problem, Rule};
use super::report::Report;
use super::rules;
use super::turn::Turn;
use crate::board::{Cell, Level, Position};
use crate::formats::picture::{Picture, Shown};
use crate::solver::Odds;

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
            heard: Heard::default(),
            idle: Vec::new(),
            refuses_off_board: false,
            accepted_off_board: None,
        };
        referee.halt = referee.first_frame(&turn).err();
        referee
    }

    /// Judges the answer to a guess, or with `None` to anything else that was typed. `next_prompt`
    /// is the line on which the program asked for another guess, if it did.
    pub fn judge(&mut self, guess: Option<Cell>, turn: &Turn, next_prompt: Option<usize>) {
        if self.truth.is_none() {
            let opened = self.pictures(turn).find(Picture::is_opened);
            self.truth = opened;
        }
        if self.is_following() {
            self.halt = self.follow(guess, turn, next_prompt).err();
        }
    }

    /// Ends the judging with a fault that the turns themselves do not show.
    pub fn halt(&mut self, finding: Finding) {
        if self.is_following() {
            self.halt = Some(finding);
        }
    }

    /// Reports a fault that the turns themselves do not show, and judges on.
    pub fn add(&mut self, finding: Finding) {
        self.report.add(finding);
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
        self.heard.claims_win(turn) || self.heard.find_boom(turn).is_some()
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
    pub fn finish(mut self, strict: bool) -> Report {
        self.judge_numbers();
        if let Some(halt) = self.halt.take()
            && !self.only_echoes_a_wrong_number(&halt.problem)
        {
            self.report.add(halt);
        }
        if let Some(line) = self.accepted_off_board
            && self.refuses_off_board
        {
            self.report.add(Problem::OffBoardAccepted.at(line));
        }
        for finding in phrasing::judge(&self.opening, &self.heard) {
            self.report.add(finding);
        }
        self.report.close(strict);
        self.report
    }

    /// The frames of a turn that can be read.
    fn pictures(&self, turn: &Turn) -> impl Iterator<Item = Picture> {
        let size = self.seen.size;
        turn.frames(size).filter_map(move |drawing| drawing.picture(size, self.closed_symbol).ok())
    }

    fn first_frame(&mut self, turn: &Turn) -> Result<(), Finding> {
        let frame = turn.frames(self.seen.size).last().or(turn.drawings.last());
        let frame = frame.ok_or(Problem::NoGame.at(1))?;
        self.closed_symbol = frame.closed_symbol();
        let picture = self.look(frame)?;
        if let Some(cell) = rules::extra_cell(&self.seen, &picture) {
            return Err(Problem::OpenAtStart(cell).at(picture.line(cell)));
        }
        self.status(turn, frame, false);
        self.heard.note_routine(turn);
        Ok(())
    }

    fn follow(
        &mut self,
        guess: Option<Cell>,
        turn: &Turn,
        next_prompt: Option<usize>,
    ) -> Result<(), Finding> {
        let Some(guess) = guess else {
            return if self.unchanged(turn) {
                Ok(())
            } else {
                Err(Problem::NotAGuess.at(turn.line))
            };
        };
        let goes_on = next_prompt.is_some();
        let silent =
            turn.drawings.is_empty() && (turn.sentences().next().is_none() || turn.crashed());
        if silent && !goes_on {
            return Err(Problem::NoAnswer.at(turn.line));
        }
        if !self.seen.size.contains(guess) || self.seen.number(guess).is_some() {
            return self.idle_guess(turn, guess);
        }
        self.closed_cell(turn, guess, goes_on)?;
        self.idle.clear();
        if !self.report.finished {
            self.heard.note_routine(turn);
            return Ok(());
        }
        self.report.exercised.insert(Rule::Ending);
        let starts_again = self
            .pictures(turn)
            .skip(1)
            .any(|picture| picture.cells.iter().all(|cell| cell.is_closed()));
        match next_prompt {
            Some(line) if !starts_again => Err(Problem::WentOn.at(line)),
            _ => Ok(()),
        }
    }

    /// A repeat or a guess off the board changes nothing, and a repeat gets a message.
    fn idle_guess(&mut self, turn: &Turn, guess: Cell) -> Result<(), Finding> {
        let repeat = self.seen.size.contains(guess);
        self.report.exercised.insert(if repeat { Rule::Repeat } else { Rule::OffBoard });
        if self.heard.find_boom(turn).is_some() || !self.unchanged(turn) {
            let problem =
                if repeat { Problem::RepeatChanged(guess) } else { Problem::OffBoardChanged };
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
            (true, false) => self.report.add(Problem::SilentRepeat(guess).at(turn.line)),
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
            return self.mine(turn, guess, &picture);
        }
        let other = rules::swapped(&picture, guess);
        if let Some(boom) = self.heard.find_boom(turn) {
            let swapped = other.is_some_and(|cell| picture.at(cell) == Shown::Mine);
            let problem = if picture.is_closed(guess) {
                Problem::BoomWithoutBoard
            } else {
                Problem::FalseBoom { guess, swapped }
            };
            return Err(problem.at(boom.number));
        }
        if picture.is_closed(guess) {
            let swapped = other
                .is_some_and(|cell| self.seen.number(cell).is_none() && !picture.is_closed(cell));
            self.suspect_bounds(turn, guess);
            return Err(Problem::NotOpened { guess, swapped }.at(picture.line(guess)));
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
        let after = rules::open(&self.seen, picture, guess)?;
        let free = after.free_left();
        let opened = self.seen.free_left() - free;
        self.report.exercised.insert(Rule::Opening);
        if opened > 1 {
            self.report.exercised.insert(Rule::Cascade);
        }
        // Kind words end nothing in a program that goes on to ask for another guess.
        let claims_win = self.heard.claims_win(turn);
        let ends =
            if picture.is_opened() { claims_win || !goes_on } else { claims_win && !goes_on };
        if free > 0
            && !(ends && picture.is_opened())
            && let Some(cell) = rules::extra_cell(&after, picture)
        {
            return Err(Problem::AlsoOpened { guess, cell }.at(picture.line(cell)));
        }
        self.seen = after;
        self.seen_at = frame.line();
        self.report.finished = free == 0;
        if free > 0 && ends {
            return Err(Problem::EndedEarly { free }.at(turn.line));
        }
        if free > 0
            || (!claims_win && turn.above(frame.line()).any(|line| self.heard.is_status(line)))
        {
            self.status(turn, frame, opened == 1);
        }
        Ok(())
    }

    fn mine(&mut self, turn: &Turn, guess: Cell, picture: &Picture) -> Result<(), Finding> {
        self.report.exercised.insert(Rule::Boom);
        let other_words = self.heard.news(turn).next().filter(|_| !self.heard.claims_win(turn));
        let boom = self
            .heard
            .find_boom(turn)
            .or(other_words)
            .ok_or(Problem::NoBoom(guess).at(turn.line))?;
        self.heard.boom = Some(boom.clone());
        self.report.finished = true;
        if picture.is_opened() { Ok(()) } else { Err(Problem::BoomWithoutBoard.at(boom.number)) }
    }

    /// Only a win may go without a frame.
    fn no_frame(&mut self, turn: &Turn, guess: Cell, goes_on: bool) -> Result<(), Finding> {
        if let Some(boom) = self.heard.find_boom(turn) {
            return Err(Problem::BoomWithoutBoard.at(boom.number));
        }
        let claims_win = self.heard.claims_win(turn);
        if goes_on && !claims_win {
            self.suspect_bounds(turn, guess);
            return Err(Problem::NotDrawn(guess).at(turn.line));
        }
        self.report.finished = could_win(&self.seen, guess);
        match (self.report.finished, claims_win) {
            (true, _) => Ok(()),
            (false, true) => {
                Err(Problem::EndedEarly { free: self.seen.free_left() - 1 }.at(turn.line))
            }
            (false, false) => Err(Problem::NoAnswer.at(turn.line)),
        }
    }

    /// Blames the test of the bounds if a cell that did not open was called invalid.
    fn suspect_bounds(&mut self, turn: &Turn, guess: Cell) {
        if self.heard.refuses(turn) {
            self.report.add(Problem::RefusedOnBoard(guess).at(turn.line));
        }
    }

    fn look(&mut self, frame: &Drawing) -> Result<Picture, Finding> {
        self.report.exercised.insert(Rule::Frame);
        let picture = frame.picture(self.seen.size, self.closed_symbol)?;
        if let Some(flaw) = frame.flaw(&picture) {
            self.report.add(flaw);
        }
        Ok(picture)
    }

    /// Judges the count above `frame`. Where no cascade came between, an idle guess that was
    /// counted is the only thing that can have made it too low.
    fn status(&mut self, turn: &Turn, frame: &Drawing, no_cascade: bool) {
        self.report.exercised.insert(Rule::Restam);
        let expected = self.seen.free_left();
        let Some((line, found)) = self.heard.find_status(turn, frame.line(), expected) else {
            return self.report.add(Problem::NoStatus { expected }.at(frame.line()));
        };
        let lost = (expected as i64).saturating_sub(found);
        if lost == 0 {
            return self.heard.statuses.push((line.clone(), expected));
        }
        if no_cascade
            && !self.report.broke(Rule::Restam)
            && (1..=self.idle.len() as i64).contains(&lost)
        {
            let repeats = self.idle.iter().filter(|&&guess| self.seen.size.contains(guess)).count();
            if repeats == self.idle.len() {
                self.report.add(Problem::RepeatCounted.at(line.number));
            } else if repeats == 0 {
                self.report.add(Problem::OffBoardCounted.at(line.number));
            }
        }
        self.report.add(Problem::Restam { expected, found }.at(line.number));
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
                Ok(_) => self.report.add(Problem::Unproved.at(self.seen_at)),
                Err(why) => self.report.add(Problem::NoLayout(why).at(self.seen_at)),
            }
        }
    }

    /// A false 0 makes a right cascade look wrong, and numbers that fit no layout any ending.
    fn only_echoes_a_wrong_number(&self, problem: &Problem) -> bool {
        match (problem, &self.truth) {
            (
                Problem::ShortCascade { closed: cell, .. } | Problem::AlsoOpened { cell, .. },
                Some(truth),
            ) => {
                truth.at(*cell) == Shown::Mine
                    && (self.report.broke(Rule::Numbers) || self.report.broke(Rule::MineCount))
            }
            (_, None) => problem.rule() == Rule::Ending && self.report.broke(Rule::Numbers),
            _ => false,
        }
    }
}
