//! Judging whether the mines are drawn at random, from boards of one size.
//!
//! The first guess is always the same, and nothing is asked of it or its neighbours, since a
//! program may keep them free.

use crate::board::{Cell, Level};
use crate::check::{Axis, Breach};

/// A row or column is called out of reach when a fair program would leave it empty this rarely.
/// There are 30 of them in all, so such a program is accused less than once in three million runs.
const UNLIKELY: f64 = 1e-8;

/// The runs, each in a second of its own, that must give one board for it to be called fixed.
const SAME_RUNS: usize = 3;

pub enum Fairness {
    Fair,
    Unfair(Breach),
    Undecided,
}

pub struct Sample {
    pub level: Level,
    /// The mines of each different board. Runs that share a seed are no further evidence.
    boards: Vec<Vec<Cell>>,
    /// How many different seconds gave the first board.
    seconds_alike: usize,
    /// The latest board was one already seen.
    pub repeated: bool,
}

impl Sample {
    pub fn new(level: Level) -> Self {
        Self { level, boards: Vec::new(), seconds_alike: 1, repeated: false }
    }

    pub fn has_boards(&self) -> bool {
        !self.boards.is_empty()
    }

    pub fn first_guess(&self) -> Cell {
        let size = self.level.size();
        Cell::new(size.rows().div_ceil(2), size.cols().div_ceil(2))
    }

    /// `in_a_new_second`: the run began in a later second than all before it ended in.
    pub fn add(&mut self, mines: Vec<Cell>, in_a_new_second: bool) {
        self.repeated = self.boards.contains(&mines);
        if !self.repeated {
            self.boards.push(mines);
        } else if in_a_new_second {
            self.seconds_alike += 1;
        }
    }

    pub fn judge(&self) -> Fairness {
        if let [board] = &self.boards[..]
            && self.seconds_alike >= SAME_RUNS
        {
            // A board of very few mines could come again by chance.
            let is_telling = self.ways(board.len()).powi(1 - self.seconds_alike as i32) < UNLIKELY;
            if is_telling {
                return Fairness::Unfair(Breach::SameBoard { runs: self.seconds_alike });
            }
        }
        let size = self.level.size();
        let rows = (1..=size.rows()).map(|row| (Axis::Row, row));
        let cols = (1..=size.cols()).map(|col| (Axis::Column, col));
        let mut empty: Vec<(Axis, usize)> = rows.chain(cols).collect();
        empty.retain(|&(axis, index)| {
            !self.boards.iter().flatten().any(|&mine| axis.of(mine) == index)
        });
        let mut fairness = if self.boards.len() > 1 { Fairness::Fair } else { Fairness::Undecided };
        for (axis, index) in empty.iter().copied() {
            let cells =
                size.cells().filter(|&cell| axis.of(cell) == index && !self.is_spared(cell));
            if self.chance_of_missing(cells.count()) < UNLIKELY {
                let boards = self.boards.len();
                return Fairness::Unfair(Breach::NeverMined {
                    axis,
                    index,
                    boards,
                    others: empty.len() - 1,
                });
            }
            fairness = Fairness::Undecided;
        }
        fairness
    }

    fn is_spared(&self, cell: Cell) -> bool {
        let first = self.first_guess();
        cell.distance(first) <= 1
    }

    /// The chance that fair draws, as many as the mines seen, all miss so many given `cells`.
    fn chance_of_missing(&self, cells: usize) -> f64 {
        let area = self.level.size().area();
        let draws = self.boards.iter().flat_map(|mines| 0..mines.len());
        draws
            .map(|laid| (area - laid).saturating_sub(cells) as f64 / (area - laid) as f64)
            .product()
    }

    /// In how many ways so many `mines` can be laid outside the spared cells.
    fn ways(&self, mines: usize) -> f64 {
        let cells = self.level.size().area() - 9;
        (0..mines).map(|laid| cells.saturating_sub(laid) as f64 / (laid + 1) as f64).product()
    }
}
