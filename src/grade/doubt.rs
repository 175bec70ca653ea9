//! Why the games of a program prove nothing. A doubt is ours, and never the student's fault.

use super::mishap::Mishap;
use super::verdict::Scene;
use crate::check::Rule;

pub struct Doubt {
    pub reason: Reason,
    pub scene: Option<Box<Scene>>,
}

/// Each says only what was seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// It stopped after so many answers with no board. It may have wanted other answers, or arguments.
    StopsWithNoBoard {
        answers: usize,
        mishap: Option<Mishap>,
    },
    /// It showed no board, and still asked for something.
    AsksOn,
    /// It drew something that cannot be read as the board.
    Unreadable,
    /// No way to type a guess changed the board at that cell.
    TakesNoGuess,
    /// It stopped for want of something, or passed a limit of ours.
    Lacks(Mishap),
    UnknownSymbol(char),
    /// It never drew a 0, and some guess seemed to stay closed. The two may look alike.
    NoZero,
    /// A game went wrong after this question, and none went on rightly after it.
    UnknownQuestion(String),
    /// It never laid about as many mines as it was given, so it may have asked for something else.
    OtherMines,
    /// The cells that end a game are not those that its last board shows as mines.
    TwoSetsOfMines,
    /// A fault against this rule did not come again on a replay.
    NotRepeated(Rule),
}

impl Reason {
    /// The rule that a report files it under.
    pub fn rule(&self) -> Rule {
        match self {
            Self::TakesNoGuess | Self::UnknownQuestion(_) | Self::OtherMines => Rule::Input,
            Self::Lacks(Mishap::Passed(_)) => Rule::Limit,
            Self::Lacks(_) | Self::NotRepeated(_) => Rule::Run,
            _ => Rule::NoGame,
        }
    }
}
