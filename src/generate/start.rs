//! What is promised about the first cell opened.

use crate::board::{Cell, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Start {
    /// Mines may be anywhere
    Any,
    /// The first cell is free
    Safe,
    /// The first cell and its neighbours are free
    Open,
}

impl Start {
    /// The indices of the cells that get no mine, in rising order.
    pub fn spared(self, level: Level, first: Cell) -> Vec<usize> {
        let size = level.size();
        let mut cells: Vec<Cell> = match self {
            Self::Any => Vec::new(),
            Self::Safe => vec![first],
            Self::Open => size.neighbours(first).chain([first]).collect(),
        };
        cells.sort_unstable();
        cells.into_iter().map(|cell| size.index(cell)).collect()
    }

    /// Whether the mines fit in the cells that are not spared.
    pub fn fits(self, level: Level, first: Cell) -> bool {
        self.spared(level, first).len() <= level.free_cells()
    }

    /// The cell at which the automatic player starts. A corner is the likeliest cell to be a 0. But
    /// where a 0 is promised, a cell further in opens more.
    pub fn best_first(self, level: Level) -> Cell {
        let inward = |side: usize| if side < 12 { side.div_ceil(2).min(3) } else { 4 };
        let inner = Cell::new(inward(level.size().rows()), inward(level.size().cols()));
        if self == Self::Open && self.fits(level, inner) { inner } else { Cell::new(1, 1) }
    }
}

/// The name that `--start` takes.
impl std::fmt::Display for Start {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Any => "any",
            Self::Safe => "safe",
            Self::Open => "open",
        })
    }
}
