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
    /// The program stopped with no board. It may have wanted other answers, or arguments. Holds its
    /// error, unless our answers may have caused that.
    StopsWithNoBoard(Option<RuntimeError>),
    /// The program read the three numbers, and then raised an error that may be its way to refuse
    /// them.
    RaisesWithNoBoard(RuntimeError),
    /// The program draws every mine and number while the game goes on, so no move can be judged.
    ShowsEverything,
    /// The program showed no board, and still asked for something.
    AsksOn,
    /// The program drew something that cannot be read as the board.
    Unreadable,
    /// No way to type a guess was seen to open its cell, with the game going on.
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
            Self::RaisesWithNoBoard(_) => Rule::Crash,
            Self::ShowsEverything => Rule::MinesShown,
            _ => Rule::NoGame,
        }
    }
}
