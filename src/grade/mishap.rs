//! What can go wrong with a running program, apart from the rules of the game.

use std::fmt;

use super::sandbox::Bound;
use crate::check::Rule;

#[derive(Clone, Debug, PartialEq)]
pub enum Mishap {
    Crashed(Death, Option<Place>),
    Hung,
    Flooded,
    Passed(Bound),
    /// It used an index past an array's end, and went on.
    BadIndex(Place),
    /// It goes wrong unless its variables happen to start at 0.
    NeverSet(Option<Place>),
    SetUpRefused,
    /// It takes a second to lay each mine.
    SlowSetUp(Option<Place>),
    /// It drew the first board, and no game followed.
    Unfinished,
    /// It stopped for want of something that the student's machine may have, which this names.
    Wanted(String),
}

/// How a program crashed.
#[derive(Clone, Debug, PartialEq)]
pub enum Death {
    Status(i32),
    Signal(i32),
    /// Nothing caught this exception.
    Thrown {
        name: String,
        message: String,
    },
}

/// A line of a student's source.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Mishap {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Crashed(..) => Rule::Crash,
            Self::Hung | Self::SlowSetUp(_) | Self::Flooded | Self::Passed(_) => Rule::Hang,
            Self::BadIndex(_) => Rule::Index,
            Self::NeverSet(_) => Rule::Unset,
            Self::SetUpRefused => Rule::Input,
            Self::Unfinished => Rule::Answer,
            Self::Wanted(_) => Rule::Run,
        }
    }

    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Crashed(_, place) | Self::SlowSetUp(place) | Self::NeverSet(place) => {
                place.as_ref()
            }
            Self::BadIndex(place) => Some(place),
            _ => None,
        }
    }

    /// Whether a right program could end so, if we typed what it did not expect.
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
            Self::Crashed(Death::Thrown { name, .. }, _) => {
                IN_READING.iter().any(|it| name.contains(it))
            }
            Self::Crashed(Death::Status(_), _) => true,
            _ => false,
        }
    }
}
