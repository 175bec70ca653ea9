//! Each way to break a rule.

use super::rule::Rule;
use crate::board::Cell;
use crate::formats::picture::WrongNumber;
use crate::solver::Contradiction;
use crate::transcript::Unknown;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Game(Breach),
    Transcript(Gap),
}

/// What a program did against the rules of the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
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
    OpenedAnother {
        guess: Cell,
        cell: Cell,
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
    /// This free cell got a message and stayed closed, as if it were off the board.
    RefusedOnBoard(Cell),
    /// An early end that the program calls BOOM. `swapped`: the cell with its row and column swapped
    /// is a mine.
    FalseBoom {
        guess: Cell,
        free: usize,
        swapped: bool,
    },
    /// The game went on after this mine.
    NoBoom(Cell),
    /// The game ended on this mine, with no word of it.
    SilentBoom(Cell),
    BoomWithoutBoard,
    /// The game ended at this guess with no opened board: a mine that was not shown, or too soon.
    EndedUnseen(Cell),
    EndedEarly {
        free: usize,
    },
    /// `announced`: it said that the game was over.
    WentOn {
        announced: bool,
    },
    Wording {
        expected: String,
        found: String,
    },
    /// The program did not go on after a repeat or a guess off the board.
    StoppedByIdleGuess {
        repeat: bool,
    },
    SameBoard {
        runs: usize,
    },
    /// `others`: how many more rows and columns had none.
    NeverMined {
        axis: Axis,
        index: usize,
        boards: usize,
        others: usize,
    },
    MinesShown,
    /// Every guess is taken for another cell in the same way, and the program does not say so.
    Renumbered {
        typed: [i64; 2],
        opened: Cell,
    },
}

/// Why a text cannot be judged, or not all of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    NoAnswer,
    NoAnswersFound,
    BadSetUp,
    /// An entry that is no guess changed the board, so the rest cannot be followed.
    NotAGuess,
    /// The solver's budget ran out before it proved that some layout fits.
    Unproved,
    /// The game does not show what this symbol means, so the rest cannot be followed.
    UnknownSymbol(char),
    CutOff,
    /// There is no output at all, or only the news of a crash.
    NoOutput,
    NoGame,
    /// `grade` wrote down that the running program broke this rule.
    Noted(Rule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl Problem {
    pub fn at(self, line: usize) -> Finding {
        Finding { line, problem: self }
    }

    pub fn rule(&self) -> Rule {
        match self {
            Self::Game(breach) => breach.rule(),
            Self::Transcript(gap) => gap.rule(),
        }
    }

    pub fn breach(&self) -> Option<&Breach> {
        if let Self::Game(breach) = self { Some(breach) } else { None }
    }
}

impl Breach {
    pub fn at(self, line: usize) -> Finding {
        Problem::Game(self).at(line)
    }

    pub fn rule(&self) -> Rule {
        use Breach::*;
        match self {
            Drawn { .. } | Rows { .. } | Columns { .. } => Rule::Frame,
            NoStatus { .. } | Restam { .. } => Rule::Restam,
            WrongNumber(_) | NoLayout(_) => Rule::Numbers,
            MineCount { .. } => Rule::MineCount,
            OpenAtStart(_)
            | NotDrawn(_)
            | NotOpened { .. }
            | OpenedAnother { .. }
            | Renumbered { .. }
            | AlsoOpened { .. } => Rule::Opening,
            ShortCascade { .. } => Rule::Cascade,
            Changed { .. } => Rule::OpenCells,
            SilentRepeat(_) | RepeatChanged(_) | RepeatCounted => Rule::Repeat,
            OffBoardChanged | OffBoardCounted | OffBoardAccepted | RefusedOnBoard(_) => {
                Rule::OffBoard
            }
            FalseBoom { .. } | NoBoom(_) | SilentBoom(_) | BoomWithoutBoard | EndedUnseen(_) => {
                Rule::Boom
            }
            EndedEarly { .. } | WentOn { .. } => Rule::Ending,
            Wording { .. } => Rule::Wording,
            StoppedByIdleGuess { repeat: true } => Rule::Repeat,
            StoppedByIdleGuess { repeat: false } => Rule::OffBoard,
            SameBoard { .. } | NeverMined { .. } => Rule::Random,
            MinesShown => Rule::MinesShown,
        }
    }
}

impl Gap {
    pub fn at(self, line: usize) -> Finding {
        Problem::Transcript(self).at(line)
    }

    pub fn unknown(Unknown { symbol, line }: Unknown) -> Finding {
        Self::UnknownSymbol(symbol).at(line)
    }

    fn rule(&self) -> Rule {
        match self {
            Self::UnknownSymbol(_) => Rule::Frame,
            Self::NoAnswer => Rule::Answer,
            Self::NoAnswersFound | Self::BadSetUp | Self::NotAGuess => Rule::Input,
            Self::Unproved => Rule::Numbers,
            Self::CutOff => Rule::Limit,
            Self::NoOutput => Rule::Crash,
            Self::NoGame => Rule::NoGame,
            Self::Noted(rule) => *rule,
        }
    }
}

/// A problem, and the transcript's line that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub line: usize,
    pub problem: Problem,
}
