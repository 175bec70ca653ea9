//! How to talk to one program. `learn` makes a protocol, and all its games are judged by the same one.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Cell, Level};
use crate::check::Axis;
use crate::transcript::{Legend, Style};

#[derive(Clone)]
pub struct Protocol {
    pub way: Way,
    pub mines: MineLimits,
    pub typing: Typing,
    pub numbering: Numbering,
    /// It numbers the cells as the assignment does, or tells the player how it does.
    pub explains_its_numbering: bool,
    /// Where each cell is on the screen.
    pub style: Style,
    pub legend: Legend,
    /// The answers to those asides, such as a pause or a menu, whose words misled us.
    pub asides: BTreeMap<String, Response>,
    /// The asides that came, and were answered, while it showed that it takes a guess.
    pub known_asides: BTreeSet<String>,
    /// How it takes the guess that follows one off the board, where that is not as usual.
    pub retries: BTreeMap<Probe, Retry>,
    /// A row or a column of 0 ends it in good order, so that may be how a player leaves.
    pub leaves_on_zero: bool,
    /// One seed always gives it the same board.
    pub repeats: bool,
}

impl Protocol {
    /// The assignment's own, but for the set-up.
    pub fn new(way: Way) -> Self {
        Self {
            way,
            mines: MineLimits::NONE,
            typing: Typing::Together,
            numbering: Numbering::USUAL,
            explains_its_numbering: true,
            style: Style::default(),
            legend: Legend::new('.'),
            asides: BTreeMap::new(),
            known_asides: BTreeSet::new(),
            retries: BTreeMap::new(),
            leaves_on_zero: false,
            repeats: false,
        }
    }
}

/// How the questions before the first board are answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// With these lines, parted by `|`, whatever is asked. `m`, `n` and `z` stand for the rows, the
    /// columns and the mines, and `x` for a seed.
    Blindly(&'static str),
    /// As the words of each question suggest.
    ByItsWords,
}

/// How many mines it lays, with shares in percent of the cells. At a `percent` of 0, it is never asked
/// for more than the least.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MineLimits {
    pub least: usize,
    pub least_percent: usize,
    pub percent: usize,
}

impl MineLimits {
    pub const NONE: Self = Self { least: 1, least_percent: 0, percent: 100 };

    /// The nearest level that is within them.
    pub fn nearest(self, level: Level) -> Level {
        let area = level.size().area();
        let least = self.least.max((area * self.least_percent).div_ceil(100));
        let most = area * self.percent / 100;
        Level::new(level.size(), level.mines().min(most).max(least)).expect("room for them")
    }
}

/// How it takes the two numbers of a guess.
#[derive(Clone, Debug, PartialEq)]
pub enum Typing {
    Together,
    WithAComma,
    /// It holds what is said between the two, once that is known.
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

    /// From the likeliest down.
    pub fn all() -> impl Iterator<Item = Self> {
        let starts = [[1, 1], [0, 0], [0, 1], [1, 0]].into_iter();
        starts.flat_map(|starts| {
            [false, true].map(|is_column_first| Self { is_column_first, starts })
        })
    }

    pub fn numbers(self, cell: Cell) -> [i64; 2] {
        let row = (cell.row + self.starts[0]) as i64 - 1;
        let col = (cell.col + self.starts[1]) as i64 - 1;
        if self.is_column_first { [col, row] } else { [row, col] }
    }

    pub fn cell(self, [first, second]: [usize; 2]) -> Cell {
        let (row, col) = if self.is_column_first { (second, first) } else { (first, second) };
        Cell::new(row + 1 - self.starts[0], col + 1 - self.starts[1])
    }
}

/// What to do at an aside: a line other than the usual prompt at which a game waits.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// The line asks for a guess, or comes after the game.
    Guess,
    Type(String),
}

/// A guess with one of its numbers off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Probe {
    Before(Axis),
    /// Past the board's longer side, or its shorter one. Each shows a bound on the wrong side.
    Past {
        axis: Axis,
        is_longer: bool,
    },
    /// Only this makes a C program with roomy arrays crash.
    Far(Axis),
}

/// How a guess is typed after one that was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retry {
    /// A number at a time, until a board is drawn.
    OneByOne,
    Together,
}
