//! Judging whether the mines are drawn at random, from boards of one size.
//!
//! The first guess is always the same, and nothing is asked of it or its neighbours, since a
//! program may keep them free.

use super::judged::Judged;
use crate::board::{Cell, Level, Size};
use crate::check::{Axis, Breach};
use crate::grade::observe::{Aim, Plan, Second};

/// A row or column is called out of reach when a fair program would leave it empty this rarely.
/// There are 24 of them in all, so such a program is accused less than once in four million runs.
const UNLIKELY: f64 = 1e-8;

/// The runs, each in a second of its own, that must give one board for it to be called fixed.
const SAME_RUNS: usize = 3;

pub enum Fairness {
    Fair,
    /// It holds the place of the last game that shows it.
    Unfair(usize, Breach),
    Undecided,
}

/// A wide and a tall board, so full that a row or column with no mine is rare.
const SIZES: [[usize; 2]; 2] = [[5, 7], [7, 5]];
const MANY_MINES: usize = 16;

/// So few that a game is most often won, which shows the mines of a program that never draws them.
const FEW_MINES: usize = 5;

pub struct Sample {
    size: Size,
    /// The mines of each different board. Runs that share a seed are no further evidence.
    boards: Vec<Vec<Cell>>,
    /// How many different seconds gave the first board.
    seconds_alike: usize,
    /// The latest board was one already seen.
    pub repeated: bool,
    last_game: usize,
    /// How many games showed no mines before the first that did.
    losses: usize,
}

impl Sample {
    pub fn all(games: &[Judged]) -> [Self; 2] {
        SIZES.map(|[rows, cols]| {
            let size = Size::new(rows, cols).expect("a small size");
            let mut sample = Self {
                size,
                boards: Vec::new(),
                seconds_alike: 1,
                repeated: false,
                last_game: 0,
                losses: 0,
            };
            for (index, game) in
                games.iter().enumerate().filter(|(_, game)| game.log.size() == size)
            {
                if let Some((second, mines)) = game.log.plan.sample.zip(game.ruling.mines()) {
                    sample.add(mines, second);
                    sample.last_game = index;
                } else if game.log.plan.sample.is_some()
                    && game.log.plan.aim == Aim::Win
                    && sample.boards.is_empty()
                {
                    sample.losses += 1;
                }
            }
            sample
        })
    }

    pub fn judge_all(games: &[Judged]) -> Fairness {
        match Self::all(games).map(|sample| sample.judge()) {
            [unfair @ Fairness::Unfair(..), _] | [_, unfair @ Fairness::Unfair(..)] => unfair,
            [Fairness::Fair, Fairness::Fair] => Fairness::Fair,
            _ => Fairness::Undecided,
        }
    }

    /// A game that adds a board to it, by a loss or else by a win.
    pub fn plan(&self, aim: Aim, second: Second) -> Plan {
        // A fixed board that is lost once would be lost every time.
        let mines = if aim == Aim::Win { FEW_MINES - self.losses % 4 } else { MANY_MINES };
        let level = Level::new(self.size, mines).expect("fewer mines than cells");
        Plan { sample: Some(second), ..Plan::new(level, self.first_guess(), aim) }
    }

    fn first_guess(&self) -> Cell {
        Cell::new(self.size.rows().div_ceil(2), self.size.cols().div_ceil(2))
    }

    fn add(&mut self, mines: Vec<Cell>, second: Second) {
        self.repeated = self.boards.contains(&mines);
        if !self.repeated {
            self.boards.push(mines);
        } else if second == Second::New {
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
                return Fairness::Unfair(
                    self.last_game,
                    Breach::SameBoard { runs: self.seconds_alike },
                );
            }
        }
        let size = self.size;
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
                return Fairness::Unfair(
                    self.last_game,
                    Breach::NeverMined { axis, index, boards, others: empty.len() - 1 },
                );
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
        let area = self.size.area();
        let draws = self.boards.iter().flat_map(|mines| 0..mines.len());
        draws
            .map(|laid| (area - laid).saturating_sub(cells) as f64 / (area - laid) as f64)
            .product()
    }

    /// In how many ways so many `mines` can be laid outside the spared cells.
    fn ways(&self, mines: usize) -> f64 {
        let cells = self.size.area() - 9;
        (0..mines).map(|laid| cells.saturating_sub(laid) as f64 / (laid + 1) as f64).product()
    }
}
