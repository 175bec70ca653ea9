//! What all the games of one program showed: its faults, how far each reaches, and what caused it.

use std::collections::BTreeSet;
use std::mem::discriminant;

use crate::board::{Cell, Level};
use crate::check::{Breach, Gap, Mishap, Problem, Report, Rule};

/// What a fault does to a player's game, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    Looks,
    /// Something goes unsaid or undrawn, and the game is right all the same.
    Slight,
    /// A figure misleads, or a slip of the player's does harm.
    Small,
    /// Some games are spoilt.
    Serious,
    /// The game is spoilt.
    Grave,
    /// There is a first board, and no game.
    Unfinished,
    NoBoard,
}

/// A problem, with all that a student needs to see it.
#[derive(Clone, Debug)]
pub struct Fault {
    pub problem: Problem,
    pub gravity: Gravity,
    /// The rule whose breach is behind it. Most often that is its own.
    pub cause: Rule,
    /// It came after a repeat or a guess off the board, which tests this rule.
    pub after_idle: Option<Rule>,
    pub level: Option<Level>,
    pub guess: Option<Cell>,
    pub screen: Vec<String>,
}

impl Fault {
    /// `at_the_end`: the program had just said that the game was over.
    pub fn new(problem: Problem, at_the_end: bool) -> Self {
        let gravity = match &problem {
            Problem::Game(breach) => gravity_of(breach),
            Problem::Process(Mishap::SetUpRefused) => Gravity::Slight,
            Problem::Process(Mishap::SlowSetUp) => Gravity::Serious,
            Problem::Process(_) if at_the_end => Gravity::Slight,
            Problem::Process(_) | Problem::Transcript(_) => Gravity::Grave,
        };
        let cause = if problem.rule() == Rule::Limit { Rule::Hang } else { problem.rule() };
        Self {
            problem,
            gravity,
            cause,
            after_idle: None,
            level: None,
            guess: None,
            screen: Vec::new(),
        }
    }

    pub fn rule(&self) -> Rule {
        self.problem.rule()
    }

    fn is(&self, test: impl Fn(&Breach) -> bool) -> bool {
        self.problem.breach().is_some_and(test)
    }
}

impl From<Mishap> for Fault {
    fn from(mishap: Mishap) -> Self {
        Self::new(Problem::Process(mishap), false)
    }
}

fn gravity_of(breach: &Breach) -> Gravity {
    use Breach::*;
    match breach {
        Drawn { .. } | NoStatus { .. } | Wording { .. } => Gravity::Looks,
        SilentRepeat(_) | SilentBoom(_) | BoomWithoutBoard => Gravity::Slight,
        Restam { .. } | RepeatChanged(_) | RepeatCounted | StoppedByIdleGuess { .. } => {
            Gravity::Small
        }
        OffBoardChanged | OffBoardCounted | OffBoardAccepted => Gravity::Small,
        Rows { .. } | Columns { .. } | MineCount { .. } | RefusedOnBoard(_) => Gravity::Serious,
        WentOn { announced: true } | NeverMined { others: 0..=3, .. } => Gravity::Serious,
        _ => Gravity::Grave,
    }
}

#[derive(Default)]
pub struct Verdict {
    /// Once it is closed: the gravest fault of each rule.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    pub exercised: BTreeSet<Rule>,
    pub has_board: bool,
    /// The transcript of each game.
    pub games: Vec<Vec<String>>,
}

impl Verdict {
    /// Whether the program is right. No cost of a teacher's changes that.
    pub fn is_ok(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether more games could tell nothing more about a rule.
    pub(super) fn settles(&self, rule: Rule) -> bool {
        self.faults.iter().any(|fault| match fault.after_idle {
            Some(idle) => idle == rule && fault.gravity >= Gravity::Small && !self.has_seen(fault),
            None => fault.rule() == rule && fault.gravity > Gravity::Looks,
        })
    }

    /// Whether a game with no idle guess has shown the like of `fault`, or it is only of looks.
    pub(super) fn has_seen(&self, fault: &Fault) -> bool {
        let is_alike =
            |known: &Fault| known.rule() == fault.rule() && known.gravity > Gravity::Looks;
        fault.gravity == Gravity::Looks || self.plain_faults().any(is_alike)
    }

    pub(super) fn miscounts(&self) -> bool {
        self.has(|breach| matches!(breach, Breach::Restam { .. }))
    }

    fn plain_faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(|fault| fault.after_idle.is_none())
    }

    fn has(&self, test: impl Fn(&Breach) -> bool) -> bool {
        self.plain_faults().any(|fault| fault.is(&test))
    }

    /// Keeps one example of each kind of fault.
    pub(super) fn add(&mut self, fault: Fault) {
        let kind = |it: &Fault| {
            (
                it.rule(),
                it.gravity,
                it.after_idle,
                it.problem.breach().map(discriminant),
                it.is(misreads),
            )
        };
        if self.faults.iter().all(|known| kind(known) != kind(&fault)) {
            self.faults.push(fault);
        }
    }

    pub(super) fn add_game(&mut self, lines: Vec<String>, report: &Report) {
        self.games.push(lines);
        self.exercised.extend(&report.exercised);
        if report.exercised.contains(&Rule::Frame) {
            self.exercised.insert(Rule::Wording);
        }
        if report.finished {
            self.exercised.extend([Rule::Crash, Rule::Hang]);
        }
        for finding in &report.warnings {
            let topic = topic(&finding.problem);
            if self.warnings.iter().all(|known| self::topic(&known.problem) != topic) {
                self.warnings.push(Fault::new(finding.problem.clone(), false));
            }
        }
    }

    /// Traces each fault to its cause. `has_played`: some game went past its first guess.
    pub(super) fn close(&mut self, has_played: bool, strict: bool) {
        self.drop_illusions();
        self.blame_idle_guesses();
        self.blame_root_causes();
        if !has_played {
            self.blame_the_stop();
        }
        // The sort is stable, so among equals the first seen stays.
        self.faults
            .sort_by_key(|fault| (std::cmp::Reverse(fault.gravity), fault.cause != fault.rule()));
        let mut reported = BTreeSet::new();
        self.faults.retain(|fault| reported.insert(fault.rule()));
        self.exercised.extend(reported.into_iter().filter(|rule| Rule::OF_THE_GAME.contains(rule)));
        if strict {
            self.faults.extend(self.warnings.extract_if(.., |found| found.rule() == Rule::Wording));
        }
    }

    /// A game that never showed its mines can make one fault look like another.
    fn drop_illusions(&mut self) {
        use Breach::*;
        if self.has(|breach| matches!(breach, MineCount { .. })) {
            self.faults
                .retain(|fault| !fault.is(|it| matches!(it, NoLayout(_) | EndedEarly { .. })));
        }
        if self.has(|breach| matches!(breach, NoBoom(_))) {
            self.faults.retain(|fault| {
                !fault.is(|it| matches!(it, NotDrawn(_) | NotOpened { swapped: false, .. }))
            });
        }
    }

    /// What goes wrong only after a repeat or a guess off the board is that guess's doing.
    fn blame_idle_guesses(&mut self) {
        for mut fault in
            self.faults.extract_if(.., |it| it.after_idle.is_some()).collect::<Vec<_>>()
        {
            if fault.gravity > Gravity::Looks {
                if self.has_seen(&fault) {
                    continue;
                }
                fault.cause = fault.after_idle.unwrap_or(fault.cause);
                fault.gravity = fault.gravity.min(Gravity::Small);
            }
            self.faults.push(fault);
        }
    }

    fn blame_root_causes(&mut self) {
        use Rule::*;
        if self.has(misreads) {
            let effects =
                [Boom, OffBoard, Repeat, Cascade, OpenCells, Restam, Ending, Crash, Answer];
            self.blame(Opening, Gravity::Grave, |fault| effects.contains(&fault.cause));
        } else if self.has(|breach| matches!(breach, Breach::RefusedOnBoard(_))) {
            self.blame(OffBoard, Gravity::Serious, |fault| {
                fault.is(|it| matches!(it, Breach::NotDrawn(_) | Breach::NotOpened { .. }))
            });
        }
        if self.has(|breach| matches!(breach, Breach::MineCount { .. })) {
            self.blame(MineCount, Gravity::Serious, |fault| {
                [Numbers, Restam, Ending].contains(&fault.cause) && fault.gravity > Gravity::Looks
            });
        }
        let opens_more = |fault: &Fault| fault.is(|it| matches!(it, Breach::AlsoOpened { .. }));
        for cause in [MineCount, Numbers, Cascade] {
            if self.plain_faults().any(|fault| fault.cause == cause) {
                self.blame(cause, Gravity::Serious, opens_more);
            }
        }
        // A cascade from a false 0 opens mines, and takes them for free cells.
        if self.plain_faults().any(|fault| fault.cause == Numbers) {
            self.blame(Numbers, Gravity::Grave, |fault| {
                fault.cause == Answer || fault.is(|it| matches!(it, Breach::EndedEarly { .. }))
            });
        }
        // The count is most often what a program ends the game by.
        if self.plain_faults().any(|fault| fault.cause == Ending) && self.miscounts() {
            self.blame(Ending, Gravity::Small, |fault| {
                fault.cause == Restam && fault.gravity > Gravity::Looks
            });
        }
        // A cascade that never stops overflows the stack, or runs out the clock.
        if self.plain_faults().any(|fault| fault.cause == Crash) {
            self.blame(Crash, Gravity::Grave, |fault| [Hang, Answer].contains(&fault.cause));
        }
        if self.exercised.contains(&Cascade) {
            self.blame(Cascade, Gravity::Serious, |fault| fault.cause == Cascade);
        }
    }

    /// Gives the `effects` a `cause`, and makes them no graver than `most`.
    fn blame(&mut self, cause: Rule, most: Gravity, effects: impl Fn(&Fault) -> bool) {
        for fault in self.faults.iter_mut().filter(|fault| effects(fault)) {
            fault.cause = cause;
            fault.gravity = fault.gravity.min(most);
        }
    }

    /// Whatever keeps a game from getting going is one fault.
    fn blame_the_stop(&mut self) {
        let gravity = if self.has_board { Gravity::Unfinished } else { Gravity::NoBoard };
        for fault in self.faults.iter_mut().filter(|fault| fault.gravity > Gravity::Looks) {
            if fault.problem == Problem::Transcript(Gap::NoAnswer) {
                fault.problem = Problem::Process(Mishap::Unfinished);
            }
            fault.cause = Rule::Answer;
            fault.gravity = gravity;
        }
    }
}

/// Whether a guess was taken for another cell, after which anything may happen.
fn misreads(breach: &Breach) -> bool {
    matches!(breach, Breach::NotOpened { swapped: true, .. } | Breach::OpenedAnother { .. })
}

/// What makes two warnings the same one, though their counts differ from game to game.
fn topic(problem: &Problem) -> String {
    match problem.breach() {
        Some(Breach::Wording { expected, .. }) => {
            expected.replace(|c: char| c.is_ascii_digit(), "")
        }
        _ => problem.rule().name().into(),
    }
}
