//! One step of a proof, with all that is needed to put it in words.

use crate::board::Cell;
use crate::solver::knowledge::{At, Knowledge, State};

/// The techniques, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    AllMines,
    AllSafe,
    SharedMines,
    Pair,
    Cases,
    MineCount,
    Guess,
}

/// An open number as a step found it.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub cell: Cell,
    /// The mines around it that were already proved.
    pub found: Vec<Cell>,
    /// How many more it needs.
    pub need: usize,
}

impl Number {
    pub fn shown(&self) -> usize {
        self.found.len() + self.need
    }
}

/// Cells that hold exactly this many mines between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub cells: Vec<Cell>,
    pub mines: usize,
}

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
    PlainCount {
        mines_left: usize,
    },
    /// Every way of meeting the clues agrees on `target`, given `mines_left` if that is needed.
    Cases {
        target: Cell,
        mines_left: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub reason: Reason,
    pub clues: Vec<Number>,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
}

impl Step {
    /// A step that settles nothing yet.
    pub(super) fn new(known: &Knowledge, reason: Reason, clues: &[At]) -> Self {
        let number = |&at: &At| Number {
            cell: known.cell(at),
            found: known.cells(known.around_in(at, State::Mine)),
            need: known.site(at).need as usize,
        };
        Self {
            reason,
            clues: clues.iter().map(number).collect(),
            safe: Vec::new(),
            mined: Vec::new(),
        }
    }

    pub(super) fn proving(mut self, state: State, cells: Vec<Cell>) -> Self {
        *(if state == State::Safe { &mut self.safe } else { &mut self.mined }) = cells;
        self
    }

    pub fn technique(&self) -> Technique {
        match self.reason {
            Reason::AllMines => Technique::AllMines,
            Reason::AllSafe => Technique::AllSafe,
            Reason::Chain(_) => Technique::SharedMines,
            Reason::Pair { .. } => Technique::Pair,
            Reason::Cases { mines_left: None, .. } => Technique::Cases,
            Reason::Cases { .. } | Reason::PlainCount { .. } => Technique::MineCount,
        }
    }

    /// Whether the step counts every mine that was proved before it, however far away.
    pub(super) fn uses_total(&self) -> bool {
        self.technique() == Technique::MineCount
    }
}
