//! What is kept of one game, and the evidence for a fault in it.

use std::collections::BTreeSet;

use super::situation::Situation;
use crate::board::{Cell, Level};
use crate::check::problem::{Finding, Problem};
use crate::check::report::Report;
use crate::formats::picture::Picture;

/// The most lines of a screen that a report shows.
const SCREEN_LINES: usize = 20;

pub struct Record {
    pub level: Level,
    /// As a terminal would show them, typing included.
    pub lines: Vec<String>,
    /// Each guess, after the line of its prompt.
    pub guesses: Vec<(usize, Cell)>,
    pub report: Report,
    /// The opened frame, if one was shown.
    pub truth: Option<Picture>,
    pub situations: BTreeSet<Situation>,
    pub took_first_guess: bool,
    /// The last guess got no answer in time, whether or not it was still being judged.
    pub hung: bool,
}

/// A problem, with all that a student needs to see it.
pub struct Fault {
    pub problem: Problem,
    pub level: Option<Level>,
    pub guess: Option<Cell>,
    pub screen: Vec<String>,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem, level: None, guess: None, screen: Vec::new() }
    }
}

impl Record {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            lines: Vec::new(),
            guesses: Vec::new(),
            report: Report::default(),
            truth: None,
            situations: BTreeSet::new(),
            took_first_guess: false,
            hung: false,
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
        Fault {
            problem: finding.problem.clone(),
            level: Some(self.level),
            guess: guess.map(|&(_, cell)| cell),
            screen,
        }
    }
}
