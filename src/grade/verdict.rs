//! What all the games of one program proved: facts, with no points.

use std::collections::BTreeSet;

use super::mishap::Mishap;
use crate::board::{Cell, Level};
use crate::check::{Breach, Reach, Rule};
use crate::formats::picture::Picture;

/// Only `judge` makes one, and never from games that leave a doubt.
pub struct Verdict {
    /// The gravest first.
    pub(super) charges: Vec<Charge>,
    pub(super) warnings: Vec<Fault>,
    pub(super) tested: BTreeSet<Rule>,
}

/// One bug, however many rules it trips.
#[derive(Clone)]
pub struct Charge {
    /// The rule that it is reported and charged under.
    pub rule: Rule,
    pub gravity: Gravity,
    /// An example of each way in which it showed. The first is the gravest.
    pub faults: Vec<Fault>,
    /// The other rules that it breaks.
    pub also_breaks: Vec<Rule>,
}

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

#[derive(Clone)]
pub struct Fault {
    pub evidence: Evidence,
    pub scene: Option<Scene>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// What the referee saw on the screen.
    Screen(Breach),
    Process(Mishap),
}

/// Where something showed.
#[derive(Clone)]
pub struct Scene {
    /// The game's number, which its kept transcript has too.
    pub game: usize,
    pub level: Level,
    pub mines: Option<Vec<Cell>>,
    /// Those made so far.
    pub guesses: Vec<Cell>,
    /// The program's answer to the last of them, and its board: as it was drawn, and as it was read.
    pub screen: Vec<String>,
    pub frame: Vec<String>,
    pub board: Option<Picture>,
}

pub enum Standing<'a> {
    Held,
    Broken(&'a Charge),
    Untested,
}

impl Verdict {
    /// Whether the program is right. No cost of a teacher's changes that.
    pub fn is_ok(&self) -> bool {
        self.charges.is_empty() && self.untested().is_empty()
    }

    pub fn standing(&self, rule: Rule) -> Standing<'_> {
        let own = self.charges.iter().find(|charge| charge.rule == rule);
        match own.or(self.charges.iter().find(|charge| charge.also_breaks.contains(&rule))) {
            Some(charge) => Standing::Broken(charge),
            None if rule.has(Reach::Tested) && !self.tested.contains(&rule) => Standing::Untested,
            None => Standing::Held,
        }
    }

    pub fn untested(&self) -> Vec<Rule> {
        let is_untested = |&rule: &Rule| matches!(self.standing(rule), Standing::Untested);
        Rule::all(Reach::Tested).filter(is_untested).collect()
    }

    /// The charges that are about more than the looks.
    pub fn harms(&self) -> impl Iterator<Item = &Charge> + Clone {
        self.charges.iter().filter(|charge| charge.gravity > Gravity::Looks)
    }
}

impl Fault {
    pub fn is_a_hang(&self) -> bool {
        self.evidence.rule() == Rule::Hang
    }
}

impl Evidence {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Screen(breach) => breach.rule(),
            Self::Process(mishap) => mishap.rule(),
        }
    }

    pub fn breach(&self) -> Option<&Breach> {
        if let Self::Screen(breach) = self { Some(breach) } else { None }
    }

    pub fn mishap(&self) -> Option<&Mishap> {
        if let Self::Process(mishap) = self { Some(mishap) } else { None }
    }

    /// Its gravity, where nothing else is known.
    pub fn gravity(&self) -> Gravity {
        use Breach::*;
        match self {
            Self::Screen(breach) => match breach {
                Drawn { .. } | NoStatus { .. } | Wording { .. } => Gravity::Looks,
                SilentRepeat(_) | SilentBoom(_) | BoomWithoutBoard | EndedUnseen(_) => {
                    Gravity::Slight
                }
                Restam { .. } | RepeatChanged(_) | RepeatCounted | Renumbered { .. } => {
                    Gravity::Small
                }
                OffBoardChanged
                | OffBoardCounted
                | OffBoardAccepted
                | StoppedByIdleGuess { .. } => Gravity::Small,
                Rows { .. } | Columns { .. } | MineCount { .. } | RefusedOnBoard(_) => {
                    Gravity::Serious
                }
                WentOn { announced: true } | NeverMined { others: 0..=3, .. } => Gravity::Serious,
                _ => Gravity::Grave,
            },
            Self::Process(Mishap::SetUpRefused) => Gravity::Slight,
            Self::Process(Mishap::BadIndex(_)) => Gravity::Small,
            Self::Process(Mishap::SlowSetUp(_)) => Gravity::Serious,
            Self::Process(_) => Gravity::Grave,
        }
    }
}
