//! Why the games of a program prove nothing. A doubt is ours, and never the student's fault.

use super::verdict::Scene;
use crate::check::Rule;
use crate::grade::program::runtime_error::RuntimeError;

/// Why a program that ran gets no verdict, and the game that shows it.
pub struct Doubt {
    pub reason: Reason,
    pub scene: Option<Box<Scene>>,
}

/// The reason for a doubt. Each states only what was seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The program stopped with no board, after this many answers. It may have wanted other
    /// answers, or arguments.
    StopsWithNoBoard { answers: usize, runtime_error: Option<RuntimeError> },
    /// The program showed no board, and still asked for something.
    AsksOn,
    /// The program drew something that cannot be read as the board.
    Unreadable,
    /// No way to type a guess changed the board at that cell.
    TakesNoGuess,
    /// The program stopped for want of something on this machine, or went over a limit of ours.
    Missing(RuntimeError),
    /// No game showed what this symbol means.
    UnknownSymbol(char),
    /// The program never drew a 0, and some guess seemed to stay closed. The two may look alike.
    NoZero,
    /// A game went wrong after this question, and none went on rightly after it.
    UnknownQuestion(String),
    /// The program never laid about as many mines as we typed, so it may have asked for something
    /// else.
    OtherMines,
    /// The cells that end a game are not those that its last board shows as mines.
    TwoSetsOfMines,
    /// A fault against this rule did not come again on a replay.
    NotRepeated(Rule),
}

impl Reason {
    /// The rule that a report files this reason under.
    pub fn rule(&self) -> Rule {
        match self {
            Self::TakesNoGuess | Self::UnknownQuestion(_) | Self::OtherMines => Rule::Input,
            Self::Missing(RuntimeError::Exceeded(_)) => Rule::Limit,
            Self::Missing(_) | Self::NotRepeated(_) => Rule::Run,
            _ => Rule::NoGame,
        }
    }
}
