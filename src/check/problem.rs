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
    Random,
    Answer,
    Crash,
    Hang,
    Wording,
    Input,
    Limit,
    NoGame,
    Run,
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
            Self::Random => "random",
            Self::Hang => "hang",
            Self::Run => "run",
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

    // Only a running program shows the rest.
    /// The program did not go on after a repeat or a guess off the board.
    StoppedByIdleGuess {
        repeat: bool,
    },
    SameBoard {
        runs: usize,
    },
    NeverMined {
        axis: Axis,
        index: usize,
        boards: usize,
    },
    Died(Death),
    Hung,
    Flooded,
    SetUpRefused,
    NoSuchFile,
    IsAFolder,
    NotExecutable,
    /// It holds the system's reason.
    NotStarted(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub fn of(self, cell: Cell) -> usize {
        match self {
            Self::Row => cell.row,
            Self::Column => cell.col,
        }
    }
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "no program is run here"))]
pub enum Death {
    Status(i32),
    Signal(i32),
}

impl Death {
    /// The signal that killed it. A shell script passes a crash on as 128 plus the signal.
    pub fn signal(self) -> Option<i32> {
        match self {
            Self::Signal(signal) => Some(signal),
            Self::Status(status @ (132 | 134 | 136 | 139)) => Some(status - 128),
            Self::Status(_) => None,
        }
    }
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
            NoAnswersFound | BadSetUp | NotAGuess | SetUpRefused => Rule::Input,
            CutOff | Flooded => Rule::Limit,
            NoOutput | Died(_) => Rule::Crash,
            NoGame => Rule::NoGame,
            StoppedByIdleGuess { repeat: true } => Rule::Repeat,
            StoppedByIdleGuess { repeat: false } => Rule::OffBoard,
            SameBoard { .. } | NeverMined { .. } => Rule::Random,
            Hung => Rule::Hang,
            NoSuchFile | IsAFolder | NotExecutable | NotStarted(_) => Rule::Run,
        }
    }
}

/// A problem, and the transcript's line that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub line: usize,
    pub problem: Problem,
}
