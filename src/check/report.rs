//! What a check found.

use std::collections::BTreeSet;

use crate::board::Cell;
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
    NotACell(char),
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
        found: usize,
    },
    WrongNumber {
        cell: Cell,
        expected: u8,
        found: u8,
    },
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
    OffBoardChanged,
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
    NoGame,
}

impl Problem {
    pub fn rule(&self) -> Rule {
        use Problem::*;
        match self {
            Drawn { .. } | NotACell(_) | Rows { .. } | Columns { .. } => Rule::Frame,
            NoStatus { .. } | Restam { .. } => Rule::Restam,
            WrongNumber { .. } | NoLayout(_) | Unproved => Rule::Numbers,
            MineCount { .. } => Rule::MineCount,
            OpenAtStart(_) | NotDrawn(_) | NotOpened { .. } | AlsoOpened { .. } => Rule::Opening,
            ShortCascade { .. } => Rule::Cascade,
            Changed { .. } => Rule::OpenCells,
            SilentRepeat(_) | RepeatChanged(_) => Rule::Repeat,
            OffBoardChanged => Rule::OffBoard,
            FalseBoom { .. } | NoBoom(_) | BoomWithoutBoard => Rule::Boom,
            EndedEarly { .. } | WentOn => Rule::Ending,
            NoAnswer => Rule::Answer,
            Wording { .. } => Rule::Wording,
            NoAnswersFound | BadSetUp | NotAGuess => Rule::Input,
            CutOff => Rule::Limit,
            NoGame => Rule::NoGame,
        }
    }
}

/// A problem, and the transcript's line that shows it.
pub type Finding = (usize, Problem);

#[derive(Debug, Default)]
pub struct Report {
    /// The game reached its win or loss.
    pub finished: bool,
    pub faults: Vec<Finding>,
    pub warnings: Vec<Finding>,
    pub exercised: BTreeSet<Rule>,
}

impl Report {
    /// Keeps only the first fault of each rule, since a bug shows again on every later frame.
    pub(super) fn add(&mut self, line: usize, problem: Problem) {
        match problem {
            Problem::Wording { .. } | Problem::NotAGuess | Problem::Unproved => {
                self.warnings.push((line, problem))
            }
            _ if self.broke(problem.rule()) => {}
            _ => self.faults.push((line, problem)),
        }
    }

    pub(super) fn broke(&self, rule: Rule) -> bool {
        self.faults.iter().any(|(_, problem)| problem.rule() == rule)
    }

    pub(super) fn finish(&mut self, strict: bool) {
        // A wrong number of mines throws the counter off, and a wrong counter the ending.
        for (cause, effect) in [
            (Rule::Restam, Rule::Ending),
            (Rule::MineCount, Rule::Ending),
            (Rule::MineCount, Rule::Restam),
        ] {
            if self.broke(cause) {
                self.faults.retain(|(_, problem)| problem.rule() != effect);
            }
        }
        self.exercised.extend(
            self.faults
                .iter()
                .map(|(_, problem)| problem.rule())
                .filter(|rule| Rule::OF_THE_GAME.contains(rule)),
        );
        self.faults.extend(
            self.warnings.extract_if(.., |(_, problem)| strict && problem.rule() == Rule::Wording),
        );
        self.faults.sort_by_key(|finding| finding.0);
        self.warnings.sort_by_key(|finding| finding.0);
    }
}
