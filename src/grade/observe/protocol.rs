//! How to talk to one program. `learn` makes and refines a protocol.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Cell, Level};
use crate::check::Axis;
use crate::transcript::{Legend, Style};

/// How to type to one program, and how to read its screen.
#[derive(Clone)]
pub struct Protocol {
    pub method: SetUpMethod,
    pub mines: MineLimits,
    pub typing: Typing,
    pub numbering: Numbering,

    /// Where each cell is on the screen.
    pub style: Style,
    /// What each symbol means.
    pub legend: Legend,
    /// What to answer at each extra prompt whose words misled us.
    pub extra_prompts: BTreeMap<String, Response>,
    /// The extra prompts that were answered in the games which proved that it takes a guess.
    pub known_prompts: BTreeSet<String>,
    /// How to type the guess that follows one off the board, where that is not as usual.
    pub retries: BTreeMap<Probe, Retry>,
    /// Whether a row or a column of 0 ends the program in good order, as a way for the player to
    /// leave.
    pub leaves_on_zero: bool,
    /// Whether one seed always gives it the same board.
    pub repeats: bool,
}

impl Protocol {
    /// The assignment's own protocol, with this `method` through the set-up.
    pub fn new(method: SetUpMethod) -> Self {
        Self {
            method,
            mines: MineLimits::NONE,
            typing: Typing::Together,
            numbering: Numbering::USUAL,

            style: Style::default(),
            legend: Legend::new('.'),
            extra_prompts: BTreeMap::new(),
            known_prompts: BTreeSet::new(),
            retries: BTreeMap::new(),
            leaves_on_zero: false,
            repeats: false,
        }
    }

    /// Whether the board's own labels show the numbering. Labels can show where rows and columns
    /// start, and never which comes first in a guess.
    pub fn labels_show_the_numbering(&self) -> bool {
        let labels = self.style.labels_from_zero;
        let mut pairs = labels.iter().zip(self.numbering.starts);
        let all_agree = pairs
            .all(|(from_zero, start)| from_zero.is_none_or(|from_zero| from_zero == (start == 0)));
        !self.numbering.is_column_first && all_agree && labels.contains(&Some(true))
    }
}

/// How the questions before the first board are answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetUpMethod {
    /// With these lines, separated by `|`, whatever is asked. `m`, `n` and `z` stand for the rows,
    /// the columns and the mines, and `x` for a seed.
    Script(&'static str),
    /// As the words of each question suggest.
    ByPrompts,
}

/// The numbers of mines that a program accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MineLimits {
    /// The fewest mines.
    pub least: usize,
    /// The fewest mines, in percent of the cells.
    pub least_percent: usize,
    pub most: MaxMines,
}

/// The most mines that a program can be asked for. A stricter limit compares as less.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum MaxMines {
    /// Its set-up is so slow that it is always given as few as it takes.
    SlowSetUp,
    /// This percentage of the cells.
    Percent(usize),
}

impl MineLimits {
    pub const NONE: Self = Self { least: 1, least_percent: 0, most: MaxMines::Percent(100) };

    /// The level nearest to `level` that is within these limits. A board with no mines is left as
    /// it is, since it is only played to see whether the program takes one.
    pub fn nearest(self, level: Level) -> Level {
        if level.mines() == 0 {
            return level;
        }
        let area = level.size().area();
        let least = self.least.max((area * self.least_percent).div_ceil(100));
        let most = match self.most {
            MaxMines::SlowSetUp => least,
            MaxMines::Percent(percent) => area * percent / 100,
        };
        Level::new(level.size(), level.mines().min(most).max(least)).expect("room for them")
    }
}

/// How a program takes the two numbers of a guess.
#[derive(Clone, Debug, PartialEq)]
pub enum Typing {
    Together,
    WithAComma,
    /// One number to a line. This holds what the program says between the two, once that is known.
    Apart(Option<String>),
}

/// Which cell two numbers name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbering {
    pub is_column_first: bool,
    /// The numbers of the first row and of the first column: 0 or 1.
    pub starts: [usize; 2],
}

impl Numbering {
    pub const USUAL: Self = Self { is_column_first: false, starts: [1, 1] };

    /// Every numbering that we try, the likeliest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let starts = [[1, 1], [0, 0], [0, 1], [1, 0]].into_iter();
        starts.flat_map(|starts| {
            [false, true].map(|is_column_first| Self { is_column_first, starts })
        })
    }

    /// The two numbers to type for `cell`.
    pub fn numbers(self, cell: Cell) -> [i64; 2] {
        let row = (cell.row + self.starts[0]) as i64 - 1;
        let col = (cell.col + self.starts[1]) as i64 - 1;
        if self.is_column_first { [col, row] } else { [row, col] }
    }

    /// The cell that two typed numbers name.
    pub fn cell(self, [first, second]: [usize; 2]) -> Cell {
        let (row, col) = if self.is_column_first { (second, first) } else { (first, second) };
        Cell::new(row + 1 - self.starts[0], col + 1 - self.starts[1])
    }
}

/// What to do at an extra prompt.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// Nothing: the line asks for a guess, or comes after the game.
    Guess,
    Type(String),
}

/// A guess with one of its numbers off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Probe {
    /// Row 0 or column 0.
    Before(Axis),
    /// Just past the last row or column, on the board's longer side or on its shorter one. Each
    /// shows a bound that is checked against the wrong side.
    Past { axis: Axis, is_longer: bool },
    /// Far past the end. Only this makes a C program with roomy arrays crash.
    Far(Axis),
}

/// How a guess is typed after one that was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retry {
    /// A number at a time, until a board is drawn.
    OneByOne,
    Together,
}
