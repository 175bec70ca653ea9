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

use super::board_checks;
use super::finding::{Finding, TranscriptError, Violation};
use super::fixed_lines::{self, GameStart};
use super::known_mines::KnownMines;
use super::last_move::could_win;
use super::messages::Messages;
use super::report::Report;
use super::rule::Rule;
use crate::board::{Cell, Level, Outcome, Position};
use crate::console::Line;
use crate::formats::picture::{Picture, Shown};
use crate::solver::Chance;
use crate::transcript::{Legend, Turn};

/// One entry that was typed, and all that the program did about it.
pub struct Reply<'a> {
    /// The cell that was guessed, or `None` if something else was typed.
    pub guess: Option<Cell>,
    pub turn: &'a Turn,
    pub then: NextAction,
}

/// What the program did when it had written its reply.
#[derive(Clone, Copy, PartialEq)]
pub enum NextAction {
    /// The program asked for another guess, on this line.
    Asks(usize),
    /// The recording shows no more.
    OutputEnds,
    /// The program ended, or asked something that comes after a game.
    Leaves,
    /// The program crashed or hung, which is for whoever ran it to report.
    BreaksDown,
}

/// Judges one game, a reply at a time.
pub struct Referee<'a> {
    opening: &'a GameStart,
    legend: &'a Legend,
    report: Report,
    /// What a player has seen, up to the last turn that was right.
    seen: Position,
    /// The line of the frame that last showed `seen`.
    seen_at: usize,
    /// How the game ended. `None` while it goes on, and if it may have been either a win or a loss.
    outcome: Option<Outcome>,
    has_broken_down: bool,
    truth: KnownMines,
    /// The fault that ended the judging.
    halt: Option<Finding>,
    /// The first cascade that stopped short. The game is followed past it.
    short_cascade: Option<Finding>,
    messages: Messages,
    /// The guesses since the last real move, which should have changed nothing.
    idle: Vec<Cell>,
    /// The replies to all the idle guesses of the game.
    idle_replies: Vec<IdleReply>,
    /// Whether the guess that stayed closed got a message.
    was_refused: bool,
}

/// What a program said to a repeat, or to a guess off the board.
struct IdleReply {
    guess: Cell,
    /// The line of the guess.
    line: usize,
    news: Vec<Line>,
    has_drawn: bool,
}

impl<'a> Referee<'a> {
    /// Starts a game, and judges its first frame. `mines` has those that an experiment found, if
    /// one did.
    pub fn start(
        level: Level,
        opening: &'a GameStart,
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
            truth: KnownMines::probed(mines),
            halt: None,
            short_cascade: None,
            messages: Messages::default(),
            idle: Vec::new(),
            idle_replies: Vec::new(),
            was_refused: false,
        };
        referee.halt = referee.first_frame(&opening.turn).err();
        referee
    }

    /// Judges the next `reply`. After a fault that ends the judging, replies are only searched for
    /// the mines.
    pub fn judge(&mut self, reply: &Reply) {
        for grid in reply.turn.grids(self.seen.size) {
            match self.read(&grid, reply) {
                Ok(picture) => self.truth.note(picture, self.seen.mines),
                Err(unknown) => _ = self.report.unknown.get_or_insert(unknown),
            }
        }
        if self.is_following() {
            self.halt = self.follow(reply).err();
            self.has_broken_down = reply.then == NextAction::BreaksDown;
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

    /// Whether a turn has a message, and not only what the program says every time.
    pub fn has_news(&self, turn: &Turn) -> bool {
        self.messages.has_news(turn)
    }

    /// Whether `guess` may have ended the game, going by the cells. It is asked before the `turn`
    /// is judged.
    pub fn may_be_over(&self, guess: Cell, turn: &Turn) -> bool {
        if !self.seen.size.contains(guess) || self.seen.number(guess).is_some() {
            return false;
        }
        let shows_the_end = |picture: &Picture| {
            picture.at(guess) == Shown::Mine
                || picture.all(Shown::Closed).count() <= self.seen.mines
        };
        let pictures: Vec<Picture> =
            self.pictures(turn).filter(|picture| !picture.is_closed(guess)).collect();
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
        self.judge_idle_replies();
        // No cascade should reach a mine, whatever a false 0 beside it says.
        let short_cascade = self.short_cascade.take().filter(|finding| {
            let Some(&Violation::ShortCascade { closed, .. }) = finding.kind.violation() else {
                return true;
            };
            self.chance(closed).is_some_and(|chance| chance != Chance::MINE)
        });
        let halt = self.halt.clone().map(|finding| self.in_hindsight(finding));
        let is_won = self.is_won();
        let mut report = self.report;
        self.truth.judge(&self.seen, self.seen_at, is_won, &mut report);
        let mut findings = Vec::from_iter(short_cascade.into_iter().chain(halt));
        if report.refuses_off_board
            && let Some(line) = report.accepted_off_board
        {
            findings.push(Violation::OffBoardAccepted.at(line));
        }
        findings.extend(fixed_lines::judge(self.opening, &self.messages));
        for finding in findings {
            report.add(finding);
        }
        report
    }

    fn first_frame(&mut self, turn: &Turn) -> Result<(), Finding> {
        let frame = turn.frames(self.seen.size).last().or(turn.drawings.last());
        let frame = frame.ok_or(TranscriptError::NoGame.at(1))?;
        let picture = self.look(frame, &Reply { guess: None, turn, then: NextAction::Asks(0) })?;
        if let Some(cell) = board_checks::extra_cell(&self.seen, &picture) {
            return Err(Violation::OpenAtStart(cell).at(picture.line(cell)));
        }
        self.status(turn, frame, 0);
        self.messages.note_routine(turn);
        Ok(())
    }

    fn follow(&mut self, reply: &Reply) -> Result<(), Finding> {
        let Reply { guess, turn, then } = *reply;
        let Some(guess) = guess else {
            return if self.unchanged(turn) {
                Ok(())
            } else {
                Err(TranscriptError::NotAGuess.at(turn.line))
            };
        };
        if !self.seen.size.contains(guess) || self.seen.number(guess).is_some() {
            return self.idle_guess(turn, guess, then);
        }
        if then == NextAction::BreaksDown {
            return Ok(());
        }
        self.closed_cell(guess, reply)?;
        self.idle.clear();
        match (self.report.finished, then) {
            (false, _) => self.messages.note_routine(turn),
            (true, NextAction::Asks(line)) if !self.starts_again(turn) => {
                let announced =
                    self.pictures(turn).any(|picture| picture.is_opened()) || self.has_news(turn);
                return Err(Violation::WentOn { won: !self.is_lost(), announced }.at(line));
            }
            (true, _) => {
                self.report.exercised.insert(Rule::Ending);
                self.report.last_words = self.messages.forms_of_news(turn);
            }
        }
        Ok(())
    }

    /// Whether a new game's closed board follows the last board in `turn`.
    fn starts_again(&self, turn: &Turn) -> bool {
        self.pictures(turn).skip(1).any(|picture| picture.cells.iter().all(|cell| cell.is_closed()))
    }

    fn chance(&self, cell: Cell) -> Option<Chance> {
        self.truth.chance(&self.seen, cell)
    }

    /// Renames a finding about a guess that did nothing, now that more is known. The guess may have
    /// been a mine, which the program ignored, or a free cell, which it refused.
    fn in_hindsight(&self, finding: Finding) -> Finding {
        let Some(&(Violation::NotDrawn(guess) | Violation::NotOpened { guess, swapped: false })) =
            finding.kind.violation()
        else {
            return finding;
        };
        match self.chance(guess) {
            Some(Chance::MINE) => Violation::NoBoom(guess).at(finding.line),
            Some(Chance::SAFE) if self.was_refused => {
                Violation::RefusedOnBoard(guess).at(finding.line)
            }
            _ => finding,
        }
    }
}
