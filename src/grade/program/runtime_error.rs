//! What can go wrong with a running program, apart from the rules of the game.

use std::fmt;

use crate::check::Rule;
use crate::grade::sandbox::Limit;

/// A way in which a running program went wrong, other than by breaking a rule on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum RuntimeError {
    Crashed(CrashCause, Option<SourceLine>),
    /// The program neither read nor ended within the time limit.
    Hung,
    /// The program wrote without end.
    Flooded,
    /// The program went over a limit of the sandbox.
    Exceeded(Limit),
    /// The program used an index past an array's end, and went on.
    BadIndex(SourceLine),
    /// The program goes wrong unless its variables happen to start at 0.
    NeverSet(Option<SourceLine>),
    /// The program showed no board for valid rows, columns and mines.
    SetUpRefused,
    /// The program takes a second to lay each mine.
    SlowSetUp(Option<SourceLine>),
    /// The program drew the first board, and no game followed.
    Unfinished,
    /// The program stopped for want of this file or module, which the student's machine may have.
    MissingResource(String),
}

/// How a program crashed.
#[derive(Clone, Debug, PartialEq)]
pub enum CrashCause {
    Status(i32),
    Signal(i32),
    /// An exception that nothing caught.
    Thrown {
        name: String,
        message: String,
    },
}

/// A line of a student's source.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub file: String,
    pub line: u32,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl RuntimeError {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Crashed(..) => Rule::Crash,
            Self::Hung | Self::SlowSetUp(_) | Self::Flooded | Self::Exceeded(_) => Rule::Hang,
            Self::BadIndex(_) => Rule::Index,
            Self::NeverSet(_) => Rule::Unset,
            Self::SetUpRefused => Rule::Input,
            Self::Unfinished => Rule::Answer,
            Self::MissingResource(_) => Rule::Run,
        }
    }

    /// The line of the student's source where it happened, if that is known.
    pub fn place(&self) -> Option<&SourceLine> {
        match self {
            Self::Crashed(_, place) | Self::SlowSetUp(place) | Self::NeverSet(place) => {
                place.as_ref()
            }
            Self::BadIndex(place) => Some(place),
            _ => None,
        }
    }

    /// Whether a right program could end in this way, if we typed what it did not expect.
    pub fn may_be_our_typing(&self) -> bool {
        const IN_READING: [&str; 6] = [
            "ValueError",
            "EOFError",
            "IndexError",
            "InputMismatch",
            "NumberFormat",
            "IndexOutOfBounds",
        ];
        match self {
            Self::Crashed(CrashCause::Thrown { name, .. }, _) => {
                IN_READING.iter().any(|part| name.contains(part))
            }
            Self::Crashed(CrashCause::Status(_), _) => true,
            _ => false,
        }
    }

    /// Whether a program may end in this way on purpose, to refuse a number that it was given.
    pub fn may_be_a_refusal(&self) -> bool {
        const ON_PURPOSE: [&str; 7] = [
            "ValueError",
            "AssertionError",
            "RuntimeError",
            "Exception",
            "RuntimeException",
            "IllegalArgumentException",
            "InputMismatchException",
        ];
        const SIGABRT: i32 = 6;
        match self {
            Self::Crashed(CrashCause::Thrown { name, .. }, _) => {
                ON_PURPOSE.contains(&name.rsplit('.').next().unwrap_or(name))
            }
            Self::Crashed(CrashCause::Status(_) | CrashCause::Signal(SIGABRT), _) => true,
            _ => false,
        }
    }
}
