//! What is kept of one game, and the evidence for a fault in it.

use std::collections::BTreeSet;

use super::dialogue::SetUp;
use super::situation::Situation;
use crate::board::{Cell, Level};
use crate::check::{Breach, NOTE, Report, Rule};
use crate::grade::mishap::{Death, Mishap};
use crate::grade::verdict::{Fault, Gravity, Scene, Verdict};

/// The most lines of a screen that a report shows.
const SCREEN_LINES: usize = 26;

/// What came of a game's first guess, from the least to the most that it tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FirstGuess {
    NotMade,
    /// Nothing opened, and the program may not have understood.
    Ignored,
    /// The program ended, hung or crashed.
    Stopped,
    /// Some other cell opened, or a mine went off.
    Stirred,
    Taken,
}

#[derive(Clone)]
pub struct Record {
    pub game: usize,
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
    /// What went wrong with the process, each after its line.
    pub mishaps: Vec<(usize, Fault)>,
    /// Where the mines were, if they were shown.
    pub mines: Option<Vec<Cell>>,
    pub situations: BTreeSet<Situation>,
    /// The asides whose response the game did not bear out, each after the line of its guess.
    pub doubts: Vec<(usize, String)>,
    /// The last guess got no answer in time, whether or not it was still being judged.
    pub hung: bool,
    /// It ended in good order at a guess that had a 0.
    pub left_on_zero: bool,
    /// Only the first half of a guess whose second was off the board could be typed.
    pub has_untyped_half: bool,
}

impl Record {
    pub fn new(game: usize, level: Level, set_up: SetUp) -> Self {
        Self {
            game,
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
            mishaps: Vec::new(),
            mines: None,
            situations: BTreeSet::new(),
            doubts: Vec::new(),
            hung: false,
            left_on_zero: false,
            has_untyped_half: false,
        }
    }

    pub fn mishaps(&self) -> impl Iterator<Item = &Mishap> {
        self.mishaps.iter().filter_map(|(_, fault)| fault.mishap())
    }

    /// The line on which the first guess was typed.
    pub fn guess_prompt(&self) -> Option<&str> {
        self.guesses.first().map(|&(line, _)| &*self.lines[line - 1])
    }

    /// Whether it ended against its will. One that exits with an error may be refusing something.
    pub fn broke_down(&self) -> bool {
        use Mishap::*;
        self.mishaps().any(|mishap| match mishap {
            Crashed(death, _) => !matches!(death, Death::Status(_)),
            other => matches!(other, Hung | Flooded | Passed(_) | Wanted(_)),
        })
    }

    /// Puts one mishap in place of all that went wrong but for the looks.
    pub fn blame(&mut self, mishap: Mishap) {
        self.report
            .faults
            .retain(|found| Fault::from(found.problem.clone()).gravity == Gravity::Looks);
        self.mishaps = vec![(self.lines.len(), mishap.into())];
    }

    /// Each fault, after its line. What stopped the game comes last.
    fn located(&self) -> impl Iterator<Item = (usize, Fault)> {
        let found =
            self.report.faults.iter().map(|found| (found.line, found.problem.clone().into()));
        found.chain(self.mishaps.iter().cloned())
    }

    pub fn faults(&self) -> Vec<Fault> {
        self.located().map(|(line, fault)| self.in_scene(line, fault)).collect()
    }

    pub fn add_to(&self, verdict: &mut Verdict) {
        let warnings = self.report.warnings.iter();
        let warnings =
            warnings.map(|found| self.in_scene(found.line, found.problem.clone().into()));
        verdict.add_game(self.transcript(), &self.report, warnings.collect());
    }

    /// The rules that were broken, but for the looks.
    pub fn harms(&self) -> BTreeSet<Rule> {
        let faults = self.located().map(|(_, fault)| fault);
        faults.filter(|fault| fault.gravity > Gravity::Looks).map(|fault| fault.rule()).collect()
    }

    /// Whether it went wrong so soon after guesses off the board that the program may only have
    /// asked again for one half, while we typed two.
    pub fn may_be_out_of_step(&self) -> bool {
        let Some((start, Rule::OffBoard)) = self.first_idle else { return false };
        let mut moves = self.guesses.iter().filter(|&&(_, cell)| self.level.size().contains(cell));
        let end = moves.nth(2).map_or(usize::MAX, |&(line, _)| line);
        let mut soon = self.located().filter(|(line, _)| (start..end).contains(line));
        !self.hung
            && soon.any(|(_, fault)| {
                fault.gravity > Gravity::Looks
                    && is_of_a_move(&fault)
                    && fault.breach() != Some(&Breach::OffBoardAccepted)
            })
    }

    /// The aside that may be behind a fault, and how grave that fault is.
    pub fn suspect(&self) -> Option<(&str, Gravity)> {
        self.doubts.iter().find_map(|(asked, aside)| {
            let later = self.located().filter(|(line, fault)| line >= asked && is_of_a_move(fault));
            // A game that seems to end at its first guess, with nothing opened, may not have ended.
            let is_stuck = self.first_guess < FirstGuess::Stirred;
            let harm = later
                .map(|(_, fault)| fault.gravity)
                .chain(is_stuck.then_some(Gravity::Slight))
                .max()?;
            (harm > Gravity::Looks).then_some((&**aside, harm))
        })
    }

    /// The fault on this `line`, with the guess that led to it and the program's answer.
    pub fn in_scene(&self, line: usize, fault: Fault) -> Fault {
        let made = self.guesses.partition_point(|&(asked, _)| asked <= line);
        let guess = self.guesses[..made].last();
        let start = guess.map_or(0, |&(asked, _)| asked - 1);
        let end = self.guesses.get(made).map_or(self.lines.len(), |&(asked, _)| asked - 1);
        let mut screen: Vec<String> =
            self.lines[start..end].iter().filter(|text| !text.trim().is_empty()).cloned().collect();
        screen.drain(..screen.len().saturating_sub(SCREEN_LINES));
        let scene = Scene {
            game: self.game,
            level: self.level,
            guess: guess.map(|&(_, cell)| cell),
            screen,
        };
        let idle = self.first_idle.filter(|&(asked, _)| asked <= line);
        Fault { scene: Some(scene), after_idle: idle.map(|(_, rule)| rule), ..fault }
    }

    /// The screen alone would not show `check` a crash or a hang, so each mishap adds a line.
    pub fn transcript(&self) -> String {
        let mut text = self.lines.join("\n");
        for mishap in self.mishaps() {
            let place = mishap.place().map_or(String::new(), |place| format!(" {place}"));
            text += &format!(
                "\n{NOTE} {}{}",
                mishap.rule().name(),
                place.replace(char::is_control, "?")
            );
        }
        text
    }
}

/// A board that disagrees with itself is wrong whatever we typed.
fn is_of_a_move(fault: &Fault) -> bool {
    ![Rule::Numbers, Rule::MineCount, Rule::Cascade].contains(&fault.rule())
}
