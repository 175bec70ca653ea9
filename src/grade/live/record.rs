//! What is kept of one game, and the evidence for a fault in it.

use std::collections::BTreeSet;

use super::dialogue::SetUp;
use super::situation::Situation;
use crate::board::{Cell, Level};
use crate::check::{Finding, Report, Rule};
use crate::grade::verdict::Fault;

/// The most lines of a screen that a report shows.
const SCREEN_LINES: usize = 26;

/// What came of a game's first guess, from the least to the most that it tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FirstGuess {
    NotMade,
    Ignored,
    /// The program hung, was killed, or ended with no word of a crash.
    Stopped,
    /// Some other cell opened, or a mine went off.
    Stirred,
    /// It opened, after a question for the column that went unanswered.
    TakenEarly,
    Taken,
}

pub struct Record {
    pub level: Level,
    pub set_up: SetUp,
    /// Whether it drew something like a board, and whether that could be read.
    pub has_drawn: bool,
    pub has_board: bool,
    /// With no board to show, it asked for something more.
    pub still_waits: bool,
    /// As a terminal would show them, typing included.
    pub lines: Vec<String>,
    /// Each guess, after the line of its prompt.
    pub guesses: Vec<(usize, Cell)>,
    pub first_guess: FirstGuess,
    /// The line of the first repeat or guess off the board, and the rule that it tests.
    pub first_idle: Option<(usize, Rule)>,
    pub report: Report,
    /// Where the mines were, if they were shown.
    pub mines: Option<Vec<Cell>>,
    pub situations: BTreeSet<Situation>,
    /// The last guess got no answer in time, whether or not it was still being judged.
    pub hung: bool,
    /// The last reply said that the game was over.
    pub claimed_an_ending: bool,
}

impl Record {
    pub fn new(level: Level, set_up: SetUp) -> Self {
        Self {
            level,
            set_up,
            has_drawn: false,
            has_board: false,
            still_waits: false,
            lines: Vec::new(),
            guesses: Vec::new(),
            first_guess: FirstGuess::NotMade,
            first_idle: None,
            report: Report::default(),
            mines: None,
            situations: BTreeSet::new(),
            hung: false,
            claimed_an_ending: false,
        }
    }

    /// The `finding`, with the guess that led to it and the program's answer.
    pub fn fault(&self, finding: &Finding) -> Fault {
        let made = self.guesses.partition_point(|&(line, _)| line <= finding.line);
        let guess = self.guesses[..made].last();
        let start = guess.map_or(0, |&(line, _)| line - 1);
        let end = self.guesses.get(made).map_or(self.lines.len(), |&(line, _)| line - 1);
        let mut screen: Vec<String> =
            self.lines[start..end].iter().filter(|line| !line.trim().is_empty()).cloned().collect();
        screen.drain(..screen.len().saturating_sub(SCREEN_LINES));
        let idle = self.first_idle.filter(|&(line, _)| line <= finding.line);
        let is_last = made == self.guesses.len();
        Fault {
            level: Some(self.level),
            guess: guess.map(|&(_, cell)| cell),
            screen,
            after_idle: idle.map(|(_, rule)| rule),
            ..Fault::new(finding.problem.clone(), is_last && self.claimed_an_ending)
        }
    }
}
