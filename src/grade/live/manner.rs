//! What has been learnt of how one program is played.

use super::asides::Asides;
use crate::board::Cell;
use crate::transcript::Style;

/// How the questions before the first board are answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// With these lines, parted by `|`, whatever is asked. `m`, `n` and `z` stand for the rows, the
    /// columns and the mines, and `x` for a seed.
    Blindly(&'static str),
    /// As the words of each question suggest.
    ByItsWords,
}

/// In the order in which they are tried. The assignment's own way comes first and needs no words,
/// so no wording can mislead us about a program that follows it.
pub const WAYS: [Way; 14] = [
    Way::Blindly("m|n|z"),
    Way::ByItsWords,
    Way::Blindly("m n z"),
    Way::Blindly("m n|z"),
    Way::Blindly("m|n|z|x"),
    Way::Blindly("m|n|z|"),
    Way::Blindly("m|n|z|1"),
    Way::Blindly("1|m|n|z"),
    Way::Blindly("|m|n|z"),
    Way::Blindly("s|m|n|z"),
    Way::Blindly("x|m|n|z"),
    Way::Blindly("m|n|x|z"),
    Way::Blindly("1|Aluno|m|n|z"),
    Way::Blindly("Aluno|1|m|n|z"),
];

/// How a program takes the two numbers of a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    Together,
    Apart,
    WithAComma,
}

/// How a guess is typed after one that was refused.
#[derive(Clone, Copy)]
pub enum Retry {
    /// A number at a time, until a board is drawn.
    OneByOne,
    Together,
}

#[derive(Clone)]
pub struct Manner {
    pub way: Way,
    pub typing: Typing,
    /// Its prompt asks for the column before the row, and it takes them so.
    pub is_column_first: bool,
    /// `None` until a first board has been read.
    pub style: Option<Style>,
    /// What it says between the row and the column, if they are typed apart.
    pub column_prompt: Option<String>,
    pub asides: Asides,
    /// A row or a column of 0 ends it in good order, so that may be how a player leaves.
    pub leaves_on_zero: bool,
}

impl Manner {
    pub fn new(way: Way, typing: Typing) -> Self {
        Self {
            way,
            typing,
            is_column_first: false,
            style: None,
            column_prompt: None,
            asides: Asides::default(),
            leaves_on_zero: false,
        }
    }

    /// The two numbers that are typed for a cell.
    pub fn numbers(&self, cell: Cell) -> [i64; 2] {
        let counts_from_zero = self.style.as_ref().is_some_and(|style| style.counts_from_zero);
        let Cell { row, col } = self.in_its_order(cell);
        [row, col].map(|number| number as i64 - i64::from(counts_from_zero))
    }

    /// A cell as it is typed, or the cell that two typed numbers name.
    pub fn in_its_order(&self, cell: Cell) -> Cell {
        if self.is_column_first { Cell::new(cell.col, cell.row) } else { cell }
    }
}
