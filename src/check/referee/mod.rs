//! Following a game one turn at a time, whether it was recorded or was played by the grader.
//!
//! A fault that leaves the state of the game in doubt ends the judging, because all that follows
//! it would only echo the same cause. Those are the `Err`s here; other faults are just reported.
//!
//! The evidence is the cells, the counts, whether anything was said, and whether the program went
//! on. What its words mean decides nothing.

mod boards;
mod guess;
mod idle;

use super::heard::Heard;
use super::last_move::could_win;
use super::phrasing::{self, Opening};
use super::problem::{Breach, Finding, Gap};
use super::report::Report;
use super::rule::Rule;
use super::rules;
use super::truth::Truth;
use crate::board::{Cell, Level, Outcome, Position};
use crate::formats::picture::{Picture, Shown};
use crate::solver::Chance;
use crate::transcript::{Legend, Turn};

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

pub struct Referee<'a> {
    opening: &'a Opening,
    legend: &'a Legend,
    report: Report,
    seen: Position,
    /// The line of the frame that last showed `seen`.
    seen_at: usize,
    /// `None` while the game goes on, and if it ended in a way that may be either.
    outcome: Option<Outcome>,
    has_broken_down: bool,
    truth: Truth,
    /// The fault that ended the judging.
    halt: Option<Finding>,
    /// The first cascade that stopped short. The game is followed past it.
    short_cascade: Option<Finding>,
    heard: Heard,
    /// The guesses since the last real move, which should have changed nothing.
    idle: Vec<Cell>,
    /// The guess that stayed closed got a message.
    was_refused: bool,
}

impl<'a> Referee<'a> {
    /// Judges the first frame. The `mines` are those that an experiment found, if one did.
    pub fn start(
        level: Level,
        opening: &'a Opening,
        legend: &'a Legend,
        mines: Option<Vec<Cell>>,
    ) -> Self {
        let mut referee = Self {
            opening,
            legend,
            report: Report::default(),
            seen: Position::closed(level),
            seen_at: 1,
            outcome: None,
            has_broken_down: false,
            truth: Truth::probed(mines),
            halt: None,
            short_cascade: None,
            heard: Heard::default(),
            idle: Vec::new(),
            was_refused: false,
        };
        referee.halt = referee.first_frame(&opening.turn).err();
        referee
    }

    pub fn judge(&mut self, reply: &Reply) {
        for grid in reply.turn.grids(self.seen.size) {
            match self.read(&grid, reply) {
                Ok(picture) => self.truth.note(picture, self.seen.mines),
                Err(unknown) => _ = self.report.unknown.get_or_insert(unknown),
            }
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
        // No cascade should reach a mine, whatever a false 0 beside it says.
        let short_cascade = self.short_cascade.take().filter(|finding| {
            !matches!(finding.problem.breach(), Some(&Breach::ShortCascade { closed, .. })
                if self.chance(closed).is_none_or(|chance| chance == Chance::MINE))
        });
        let halt = self.halt.clone().map(|finding| self.in_hindsight(finding));
        let is_won = self.is_won();
        let mut report = self.report;
        self.truth.judge(&self.seen, self.seen_at, is_won, &mut report);
        let accepted = report.accepted_off_board.filter(|_| report.refuses_off_board);
        let accepted = accepted.map(|line| Breach::OffBoardAccepted.at(line));
        let findings = [short_cascade, halt, accepted].into_iter().flatten();
        findings.chain(phrasing::judge(self.opening, &self.heard)).for_each(|it| report.add(it));
        report
    }

    fn first_frame(&mut self, turn: &Turn) -> Result<(), Finding> {
        let frame = turn.frames(self.seen.size).last().or(turn.drawings.last());
        let frame = frame.ok_or(Gap::NoGame.at(1))?;
        let picture = self.look(frame, &Reply { guess: None, turn, then: Then::Asks(0) })?;
        if let Some(cell) = rules::extra_cell(&self.seen, &picture) {
            return Err(Breach::OpenAtStart(cell).at(picture.line(cell)));
        }
        self.status(turn, frame, 0);
        self.heard.note_routine(turn);
        Ok(())
    }

    fn follow(&mut self, reply: &Reply) -> Result<(), Finding> {
        let Reply { guess, turn, then } = *reply;
        let Some(guess) = guess else {
            return if self.unchanged(turn) { Ok(()) } else { Err(Gap::NotAGuess.at(turn.line)) };
        };
        if !self.seen.size.contains(guess) || self.seen.number(guess).is_some() {
            return self.idle_guess(turn, guess, then);
        }
        if then == Then::BreaksDown {
            return Ok(());
        }
        self.closed_cell(guess, reply)?;
        self.idle.clear();
        match (self.report.finished, then) {
            (false, _) => self.heard.note_routine(turn),
            (true, Then::Asks(line)) if !self.starts_again(turn) => {
                let announced = self.pictures(turn).any(|it| it.is_opened()) || self.has_news(turn);
                return Err(Breach::WentOn { announced }.at(line));
            }
            (true, _) => _ = self.report.exercised.insert(Rule::Ending),
        }
        Ok(())
    }

    fn starts_again(&self, turn: &Turn) -> bool {
        self.pictures(turn).skip(1).any(|picture| picture.cells.iter().all(|cell| cell.is_closed()))
    }

    fn chance(&self, cell: Cell) -> Option<Chance> {
        self.truth.chance(&self.seen, cell)
    }

    /// A guess that did nothing may turn out to have been a mine, which the program ignored, or a
    /// free cell, which it refused.
    fn in_hindsight(&self, finding: Finding) -> Finding {
        let Some(&(Breach::NotDrawn(guess) | Breach::NotOpened { guess, swapped: false })) =
            finding.problem.breach()
        else {
            return finding;
        };
        match self.chance(guess) {
            Some(Chance::MINE) => Breach::NoBoom(guess).at(finding.line),
            Some(Chance::SAFE) if self.was_refused => {
                Breach::RefusedOnBoard(guess).at(finding.line)
            }
            _ => finding,
        }
    }
}
