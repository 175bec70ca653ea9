//! One step of a proof, with all that is needed to put it in words.

use super::pattern::Pattern;
use crate::board::Cell;
use crate::solver::knowledge::{At, Knowledge, State};

/// The ways of reasoning, from easiest to hardest.
///
/// ```
/// # use campo_minado::Technique;
/// assert!(Technique::AllSafe < Technique::Cases);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A number needs as many mines as it has closed neighbours.
    AllMines,
    /// A number already has all its mines.
    AllSafe,
    /// A group with a known count lies wholly around another number.
    SharedMines,
    /// Two overlapping numbers differ by as much as they can.
    Pair,
    /// Every way of satisfying some numbers agrees on a cell.
    Cases,
    /// The proof needs the number of mines left.
    MineCount,
    /// No cell is certainly safe.
    Guess,
}

/// An open number, with what was known of its neighbours when a step used it.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub cell: Cell,
    /// The mines around it that were already proved.
    pub found: Vec<Cell>,
    /// The closed cells around it that were already proved safe.
    pub cleared: Vec<Cell>,
    /// The closed neighbours that were not yet proved either way.
    pub unknown: Vec<Cell>,
    /// How many mines the `unknown` neighbours hold.
    pub need: usize,
}

impl Number {
    /// The number on the board.
    pub fn shown(&self) -> usize {
        self.found.len() + self.need
    }
}

/// The count of mines when a step used it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Total {
    /// The mines of the whole board.
    pub mines: usize,
    /// How many mines were not proved yet. They lie among `unknown` cells.
    pub left: usize,
    pub unknown: usize,
}

impl Total {
    pub(super) fn of(known: &Knowledge) -> Self {
        Self { mines: known.mines, left: known.mines_left as usize, unknown: known.unknown }
    }
}

/// Cells that hold exactly this many mines between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub cells: Vec<Cell>,
    pub mines: usize,
}

/// How a step reasons, with the details that its wording needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    AllMines,
    AllSafe,
    /// For each clue in turn, the group that it leaves.
    Chain(Vec<Link>),
    /// The first clue's own cells are mines, and the second's are safe.
    Pair {
        shared: Vec<Cell>,
    },
    /// The clues share no cell, and between them they account for the mines that are left.
    PlainCount(Total),
    /// Every way of meeting the clues agrees on `target`, given the `total` if that is needed.
    Cases {
        target: Cell,
        total: Option<Total>,
    },
}

/// One step of a proof: some numbers, and the cells that they settle.
///
/// ```
/// # use campo_minado::{Cell, Hint};
/// let hint = Hint::of(&"3x2x1\n11H\nHHH".parse()?)?;
/// let step = &hint.steps()[0];
/// assert!(step.clues().eq([Cell::new(1, 1), Cell::new(1, 2)]));
/// assert_eq!(step.safe(), [Cell::new(1, 3), Cell::new(2, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(crate) reason: Reason,
    pub(crate) clues: Vec<Number>,
    /// The cells that the step proves free.
    pub(crate) safe: Vec<Cell>,
    /// The cells that the step proves to be mines.
    pub(crate) mined: Vec<Cell>,
    pub(crate) pattern: Option<Pattern>,
}

impl Step {
    /// A step that settles nothing yet.
    pub(super) fn new(known: &Knowledge, reason: Reason, clues: &[At]) -> Self {
        let numbers = clues.iter().map(|&at| Number {
            cell: known.cell(at),
            found: known.cells(known.around_in(at, State::Mine)),
            cleared: known.cells(known.around_in(at, State::Safe)),
            unknown: known.cells(known.unknown_around(at)),
            need: known.site(at).need as usize,
        });
        let pattern = match (&reason, clues) {
            (Reason::Chain(_) | Reason::Pair { .. }, &[a, b]) => Pattern::of(known, a, b),
            _ => None,
        };
        Self { reason, clues: numbers.collect(), safe: Vec::new(), mined: Vec::new(), pattern }
    }

    /// Sets the cells that the step proves to be in `state`.
    pub(super) fn proving(mut self, state: State, cells: Vec<Cell>) -> Self {
        *(if state == State::Safe { &mut self.safe } else { &mut self.mined }) = cells;
        self
    }

    /// The cells of the open numbers that the step reads.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().map(|clue| clue.cell)
    }

    /// The cells of every number that the step's wording names: its clues, and then those of its
    /// pattern.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = Cell> {
        self.clues().chain(self.pattern.iter().flat_map(|pattern| pattern.numbers.iter().copied()))
    }

    /// The cells that it proves free.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The cells that it proves to be mines.
    pub fn mined(&self) -> &[Cell] {
        &self.mined
    }

    /// The technique that the step uses.
    pub fn technique(&self) -> Technique {
        match self.reason {
            Reason::AllMines => Technique::AllMines,
            Reason::AllSafe => Technique::AllSafe,
            Reason::Chain(_) => Technique::SharedMines,
            Reason::Pair { .. } => Technique::Pair,
            Reason::Cases { total: None, .. } => Technique::Cases,
            Reason::Cases { .. } | Reason::PlainCount(_) => Technique::MineCount,
        }
    }

    pub(crate) fn settled(&self) -> impl Iterator<Item = Cell> {
        self.mined.iter().chain(&self.safe).copied()
    }

    pub(crate) fn settles(&self, cell: Cell) -> bool {
        self.settled().any(|settled| settled == cell)
    }

    /// Whether the step is one number with exactly as many closed neighbours as mines, which needs
    /// no earlier step.
    pub(crate) fn is_obvious(&self) -> bool {
        self.reason == Reason::AllMines && self.clues[0].cleared.is_empty()
    }

    /// Whether the step counts every mine that was proved before it, however far away.
    pub(crate) fn uses_total(&self) -> bool {
        self.technique() == Technique::MineCount
    }
}
