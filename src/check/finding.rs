//! What the referee can find: a violation of the game's rules, or a reason why it cannot judge.

use super::rule::Rule;
use crate::board::Cell;
use crate::formats::picture::WrongNumber;
use crate::solver::Contradiction;
use crate::transcript::Unknown;

/// How much of a program's line a finding quotes.
pub const QUOTED_CHARACTERS: usize = 60;

/// What a finding says.
#[derive(Clone, Debug, PartialEq)]
pub enum FindingKind {
    Game(Violation),
    Transcript(TranscriptError),
}

/// A way to break the rules of the game that shows on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Violation {
    /// A line of the frame is drawn wrongly, or is missing if `found` is empty.
    Drawn {
        expected: String,
        found: String,
    },
    /// The board has another number of rows.
    Rows {
        expected: usize,
        found: usize,
    },
    /// A row has another number of columns.
    Columns {
        expected: usize,
        found: usize,
    },
    /// The status line is missing.
    NoStatus {
        expected: usize,
    },
    /// The status line gives the wrong count of free cells.
    Restam {
        expected: usize,
        found: i64,
    },
    WrongNumber(WrongNumber),
    /// No layout of the mines fits the numbers.
    NoLayout(Contradiction),
    MineCount {
        expected: usize,
        found: usize,
    },
    /// This cell is open before the first guess.
    OpenAtStart(Cell),
    /// No board was drawn after this guess.
    NotDrawn(Cell),
    /// The guess stayed closed. If `swapped`, the cell with its row and column swapped opened.
    NotOpened {
        guess: Cell,
        swapped: bool,
    },
    /// The guess stayed closed, and `cell` opened.
    OpenedAnother {
        guess: Cell,
        cell: Cell,
    },
    /// `cell` opened too, though no 0 links it to the guess.
    AlsoOpened {
        guess: Cell,
        cell: Cell,
    },
    /// A `zero` left this neighbour `closed`.
    ShortCascade {
        zero: Cell,
        closed: Cell,
        pattern: Option<CascadePattern>,
    },
    /// An open cell changed. `found` is what it shows now.
    Changed {
        cell: Cell,
        expected: u8,
        found: String,
    },
    /// A repeated guess got no message.
    SilentRepeat(Cell),
    /// A repeated guess changed the game.
    RepeatChanged(Cell),
    /// The count of free cells fell for a repeated guess.
    RepeatCounted,
    /// A guess off the board changed the game.
    OffBoardChanged,
    /// The count of free cells fell for a guess off the board.
    OffBoardCounted,
    /// This guess off the board got no message, though others did.
    OffBoardAccepted,
    /// This free cell got a message and stayed closed, as if it were off the board.
    RefusedOnBoard(Cell),
    /// The game ended early with a BOOM. If `swapped`, the cell with its row and column swapped is
    /// a mine.
    FalseBoom {
        guess: Cell,
        free: usize,
        swapped: bool,
    },
    /// The game went on after this mine.
    NoBoom(Cell),
    /// The game ended on this mine, with no word of it.
    SilentBoom(Cell),
    /// A mine ended the game, and the opened board was not shown.
    BoomWithoutBoard,
    /// The game ended at this guess with no opened board. Either it was a mine that was not shown,
    /// or the game ended too soon.
    EndedUnseen(Cell),
    /// The game ended with this many `free` cells still closed.
    EndedEarly {
        free: usize,
    },
    /// A win and a loss end with the same words.
    SameEnding,
    /// The program asked for a guess after the game was `won` or lost. If `announced`, it had shown
    /// or said that the game was over.
    WentOn {
        won: bool,
        announced: bool,
    },
    /// A fixed line is worded differently, or is missing if `found` is empty.
    Wording {
        expected: String,
        found: String,
    },
    /// The program did not go on after a repeat or a guess off the board.
    StoppedByIdleGuess {
        repeat: bool,
    },
    /// This many runs, each with another clock, had the same mines.
    SameBoard {
        runs: usize,
    },
    /// A row or column had no mine on this many `boards`. `others` counts the other rows and
    /// columns that had none.
    NeverMined {
        axis: Axis,
        index: usize,
        boards: usize,
        others: usize,
    },
    /// The mines were given away before the first guess.
    MinesShown,
    /// Every guess is taken for another cell in the same way, and the labels do not show it.
    Renumbered {
        typed: [i64; 2],
        opened: Cell,
    },
}

/// What all the cells that one cascade left closed have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CascadePattern {
    /// The guess opened its own neighbours, and the zeros among them opened nothing.
    OneRing,
    /// Each touches a 0 only at a corner.
    Diagonals,
}

/// Why a text cannot be judged, or not all of it.
#[derive(Clone, Debug, PartialEq)]
pub enum TranscriptError {
    /// The output stops before a guess is answered.
    NoAnswer,
    /// The output does not show what was typed.
    NoAnswersFound,
    /// The script does not start with valid rows, columns and mines.
    BadSetUp,
    /// An entry that is no guess changed the board, so the rest cannot be followed.
    NotAGuess,
    /// The solver's budget ran out before it proved that some layout fits.
    Unproved,
    /// The game does not show what this symbol means, so the rest cannot be followed.
    UnknownSymbol(char),
    /// The output is over the limit, and the rest was not read.
    CutOff,
    /// There is no output at all, or only the news of a crash.
    NoOutput,
    /// The output has no board.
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

impl FindingKind {
    pub fn at(self, line: usize) -> Finding {
        Finding { line, kind: self }
    }

    pub fn rule(&self) -> Rule {
        match self {
            Self::Game(violation) => violation.rule(),
            Self::Transcript(error) => error.rule(),
        }
    }

    pub fn violation(&self) -> Option<&Violation> {
        if let Self::Game(violation) = self { Some(violation) } else { None }
    }
}

impl Violation {
    pub fn at(self, line: usize) -> Finding {
        FindingKind::Game(self).at(line)
    }

    pub fn rule(&self) -> Rule {
        use Violation::*;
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
            SameEnding => Rule::Boom,
            SameBoard { .. } | NeverMined { .. } => Rule::Random,
            MinesShown => Rule::MinesShown,
        }
    }
}

impl TranscriptError {
    pub fn at(self, line: usize) -> Finding {
        FindingKind::Transcript(self).at(line)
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

/// Something that the referee found, and the line that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub line: usize,
    pub kind: FindingKind,
}
