//! What all the games of one program proved: facts, with no points.

use std::collections::BTreeSet;
use std::mem::discriminant;

use crate::board::{Cell, Level};
use crate::check::{Rule, Scope, Violation};
use crate::formats::picture::Picture;
use crate::grade::observe::Answered;
use crate::grade::program::runtime_error::RuntimeError;

/// The faults of a program, grouped into charges, and the rules that its games tested.
pub struct Verdict {
    /// The most severe comes first.
    pub charges: Vec<Charge>,
    /// The fixed lines that the program words differently, unless those are charged.
    pub warnings: Vec<FaultExample>,
    pub tested: BTreeSet<Rule>,
    /// The boards of unusual size whose games could not be judged. They cost nothing.
    pub untested_levels: Vec<Level>,
}

/// The faults that seem to have one cause, and so cost once.
#[derive(Clone)]
pub struct Charge {
    /// The rule that it is reported and charged under.
    pub rule: Rule,
    pub severity: Severity,
    /// An example of each way in which the bug showed. The first is the most severe.
    pub examples: Vec<FaultExample>,
    /// The other rules that the bug breaks.
    pub also_breaks: Vec<Rule>,
}

/// What a fault does to a player's game, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The game only looks different from the assignment's.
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
    /// There is not even a first board.
    NoBoard,
}

/// The two severities that a fault against one rule can have, in a game that gets going.
pub struct SeverityRange {
    pub mild: Severity,
    pub worst: Severity,
}

impl SeverityRange {
    /// The range of `rule`. This is the only table of severities.
    pub fn of(rule: Rule) -> Self {
        use Severity::*;
        let (mild, worst) = match rule {
            Rule::Wording => (Looks, Looks),
            Rule::Frame => (Looks, Serious),
            Rule::Restam => (Looks, Small),
            Rule::Input => (Slight, Slight),
            Rule::Repeat => (Slight, Small),
            Rule::Boom | Rule::Crash => (Slight, Grave),
            Rule::Index | Rule::Sizes => (Small, Small),
            Rule::OffBoard => (Small, Serious),
            Rule::Opening => (Small, Grave),
            Rule::MineCount => (Serious, Serious),
            Rule::Cascade | Rule::Ending | Rule::Random | Rule::Hang => (Serious, Grave),
            _ => (Grave, Grave),
        };
        Self { mild, worst }
    }
}

impl Charge {
    /// The gravest example of the bug.
    pub fn first_example(&self) -> &FaultExample {
        &self.examples[0]
    }
}

/// A fault as a report shows it.
#[derive(Clone)]
pub struct FaultExample {
    pub kind: FaultKind,
    pub scene: Option<Scene>,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    /// What the referee saw on the screen.
    Screen(Violation),
    Process(RuntimeError),
}

/// A game as it stood when a fault or a doubt showed.
#[derive(Clone)]
pub struct Scene {
    /// The game's number, which its kept transcript has too.
    pub game: usize,
    pub level: Level,
    pub mines: Option<Vec<Cell>>,
    /// The guesses up to that point.
    pub guesses: Vec<Cell>,
    /// What was asked and what we typed, up to the first guess and including it.
    pub typed: Vec<Answered>,
    /// The program's answer to the last of them.
    pub screen: Vec<String>,
    /// The lines of its last board, as it drew them.
    pub frame: Vec<String>,
    /// That board, as we read it.
    pub board: Option<Picture>,
}

/// How a program stands against one rule.
pub enum RuleStatus<'a> {
    Held,
    Broken(&'a Charge),
    Untested,
}

impl Verdict {
    /// Whether the program is right. The teacher's costs never change that.
    pub fn is_ok(&self) -> bool {
        self.charges.is_empty() && self.untested().is_empty()
    }

    /// Whether both verdicts charge the same rules, with the same severities.
    pub fn has_the_charges_of(&self, other: &Self) -> bool {
        let key = |charge: &Charge| (charge.rule, charge.severity);
        self.charges.iter().map(key).eq(other.charges.iter().map(key))
    }

    pub fn status_of(&self, rule: Rule) -> RuleStatus<'_> {
        let own = self.charges.iter().find(|charge| charge.rule == rule);
        match own.or(self.charges.iter().find(|charge| charge.also_breaks.contains(&rule))) {
            Some(charge) => RuleStatus::Broken(charge),
            None if rule.has(Scope::Tested) && !self.tested.contains(&rule) => RuleStatus::Untested,
            None => RuleStatus::Held,
        }
    }

    /// The rules that the grader tries to test, and that no game did.
    pub fn untested(&self) -> Vec<Rule> {
        let is_untested = |&rule: &Rule| matches!(self.status_of(rule), RuleStatus::Untested);
        Rule::all(Scope::Tested).filter(is_untested).collect()
    }

    /// The charges that are about more than the looks.
    pub fn logic_faults(&self) -> impl Iterator<Item = &Charge> + Clone {
        self.charges.iter().filter(|charge| charge.severity > Severity::Looks)
    }
}

impl FaultExample {
    pub fn is_a_hang(&self) -> bool {
        self.kind.rule() == Rule::Hang
    }
}

impl FaultKind {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Screen(violation) => violation.rule(),
            Self::Process(runtime_error) => runtime_error.rule(),
        }
    }

    pub fn violation(&self) -> Option<&Violation> {
        if let Self::Screen(violation) = self { Some(violation) } else { None }
    }

    pub fn runtime_error(&self) -> Option<&RuntimeError> {
        if let Self::Process(runtime_error) = self { Some(runtime_error) } else { None }
    }

    /// Whether only several games together show this fault.
    pub fn needs_several_games(&self) -> bool {
        self.rule() == Rule::Random || self.violation() == Some(&Violation::SameEnding)
    }

    /// Whether the sentence for this fault points to a cause: a line of the source, or a pattern.
    pub fn points_to_a_cause(&self) -> bool {
        match self {
            Self::Screen(Violation::ShortCascade { pattern, .. }) => pattern.is_some(),
            Self::Screen(_) => false,
            Self::Process(runtime_error) => runtime_error.place().is_some(),
        }
    }

    /// Whether both are the same kind of fault, whatever their cells and numbers.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Screen(a), Self::Screen(b)) => discriminant(a) == discriminant(b),
            (Self::Process(a), Self::Process(b)) => discriminant(a) == discriminant(b),
            _ => false,
        }
    }

    /// How severe this kind of fault is by itself. When it happened may change that later.
    pub fn severity(&self) -> Severity {
        let range = SeverityRange::of(self.rule());
        if self.is_mild() { range.mild } else { range.worst }
    }

    /// Whether this is one of the milder ways to break its rule.
    fn is_mild(&self) -> bool {
        use Violation::*;
        /// With more rows and columns than this also empty, the draw is no longer nearly right.
        const MAX_OTHERS_UNMINED: usize = 3;
        match self {
            Self::Screen(NeverMined { others, .. }) => *others <= MAX_OTHERS_UNMINED,
            Self::Screen(violation) => matches!(
                violation,
                Drawn { .. }
                    | NoStatus { .. }
                    | Renumbered { .. }
                    | SilentRepeat(_)
                    | OffBoardChanged
                    | OffBoardCounted
                    | OffBoardAccepted
                    | StoppedByIdleGuess { repeat: false }
                    | SilentBoom(_)
                    | BoomWithoutBoard
                    | EndedUnseen(_)
                    | SameEnding
                    | WentOn { announced: true, .. }
            ),
            Self::Process(runtime_error) => matches!(runtime_error, RuntimeError::SlowSetUp(_)),
        }
    }
}
