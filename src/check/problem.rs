//! The rules, and each way to break one.

use crate::board::Cell;
use crate::formats::picture::WrongNumber;
use crate::solver::Contradiction;

/// What a finding is about. The first eleven are the rules of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Frame,
    Restam,
    Numbers,
    MineCount,
    Opening,
    Cascade,
    OpenCells,
    Repeat,
    OffBoard,
    Boom,
    Ending,
    Answer,
    Crash,
    Wording,
    Input,
    Limit,
    NoGame,
}

impl Rule {
    pub const OF_THE_GAME: [Self; 11] = [
        Self::Frame,
        Self::Restam,
        Self::Numbers,
        Self::MineCount,
        Self::Opening,
        Self::Cascade,
        Self::OpenCells,
        Self::Repeat,
        Self::OffBoard,
        Self::Boom,
        Self::Ending,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Frame => "frame",
            Self::Restam => "restam",
            Self::Numbers => "numbers",
            Self::MineCount => "mine-count",
            Self::Opening => "opening",
            Self::Cascade => "cascade",
            Self::OpenCells => "open-cells",
            Self::Repeat => "repeat",
            Self::OffBoard => "off-board",
            Self::Boom => "boom",
            Self::Ending => "ending",
            Self::Answer => "answer",
            Self::Crash => "crash",
            Self::Wording => "wording",
            Self::Input => "input",
            Self::Limit => "limit",
            Self::NoGame => "no-game",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// A line of the frame is drawn wrongly, or is missing if `found` is empty.
    Drawn {
        expected: String,
        found: String,
    },
    Rows {
        expected: usize,
        found: usize,
    },
    Columns {
        expected: usize,
        found: usize,
    },
    NoStatus {
        expected: usize,
    },
    Restam {
        expected: usize,
        found: i64,
    },
    WrongNumber(WrongNumber),
    NoLayout(Contradiction),
    MineCount {
        expected: usize,
        found: usize,
    },
    OpenAtStart(Cell),
    NotDrawn(Cell),
    /// The guess stayed closed. `swapped`: the cell with its row and column swapped opened.
    NotOpened {
        guess: Cell,
        swapped: bool,
    },
    AlsoOpened {
        guess: Cell,
        cell: Cell,
    },
    ShortCascade {
        zero: Cell,
        closed: Cell,
    },
    /// An open cell changed. `found` is what it shows now.
    Changed {
        cell: Cell,
        expected: u8,
        found: String,
    },
    SilentRepeat(Cell),
    /// A repeated guess changed the game.
    RepeatChanged(Cell),
    /// The count of free cells fell for a repeated guess.
    RepeatCounted,
    OffBoardChanged,
    OffBoardCounted,
    /// This guess off the board got no message, though others did.
    OffBoardAccepted,
    /// This cell of the board was refused as if it were off it.
    RefusedOnBoard(Cell),
    /// `swapped`: the cell with its row and column swapped is a mine.
    FalseBoom {
        guess: Cell,
        swapped: bool,
    },
    NoBoom(Cell),
    BoomWithoutBoard,
    EndedEarly {
        free: usize,
    },
    WentOn,
    NoAnswer,
    Wording {
        expected: String,
        found: String,
    },
    NoAnswersFound,
    BadSetUp,
    /// An entry that is no guess changed the board, so the rest cannot be followed.
    NotAGuess,
    /// The solver's budget ran out before it proved that some layout fits.
    Unproved,
    CutOff,
    /// There is no output at all, or only the news of a crash.
    NoOutput,
    NoGame,
}

impl Problem {
    pub fn at(self, line: usize) -> Finding {
        Finding { line, problem: self }
    }

    pub fn rule(&self) -> Rule {
        use Problem::*;
        match self {
            Drawn { .. } | Rows { .. } | Columns { .. } => Rule::Frame,
            NoStatus { .. } | Restam { .. } => Rule::Restam,
            WrongNumber(_) | NoLayout(_) | Unproved => Rule::Numbers,
            MineCount { .. } => Rule::MineCount,
            OpenAtStart(_) | NotDrawn(_) | NotOpened { .. } | AlsoOpened { .. } => Rule::Opening,
            ShortCascade { .. } => Rule::Cascade,
            Changed { .. } => Rule::OpenCells,
            SilentRepeat(_) | RepeatChanged(_) | RepeatCounted => Rule::Repeat,
            OffBoardChanged | OffBoardCounted | OffBoardAccepted | RefusedOnBoard(_) => {
                Rule::OffBoard
            }
            FalseBoom { .. } | NoBoom(_) | BoomWithoutBoard => Rule::Boom,
            EndedEarly { .. } | WentOn => Rule::Ending,
            NoAnswer => Rule::Answer,
            Wording { .. } => Rule::Wording,
            NoAnswersFound | BadSetUp | NotAGuess => Rule::Input,
            CutOff => Rule::Limit,
            NoOutput => Rule::Crash,
            NoGame => Rule::NoGame,
        }
    }
}

/// A problem, and the transcript's line that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub line: usize,
    pub problem: Problem,
}
