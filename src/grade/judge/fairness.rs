//! Judging whether the mines are drawn at random, from boards of one size.
//!
//! The first guess is always the same, and nothing is asked of it or its neighbours, since a
//! program may keep them free.

use super::judged_game::JudgedGame;
use crate::board::{Cell, Level, Size};
use crate::check::{Axis, Violation};
use crate::grade::observe::{Goal, Plan, StartTime};

/// A draw is called unfair when a fair one would give the same result this rarely. The samples have
/// 24 rows and columns in all, so a fair program is accused less than once in four million runs.
const UNLIKELY: f64 = 1e-8;

/// How many runs, each in a different second, must give one board for the draw to be called fixed.
const SAME_RUNS: usize = 3;

/// What the samples show of a program's draw.
pub enum Fairness {
    Fair,
    /// The index of the last game that shows the violation, and the violation.
    Unfair(usize, Violation),
    Undecided,
}

/// The sizes of the two samples: a wide board and a tall one.
const SIZES: [[usize; 2]; 2] = [[5, 7], [7, 5]];
/// The mines of a sample that is shown by losing. With this many, an empty row or column is rare.
const MANY_MINES: usize = 16;

/// The mines of a sample that is shown by winning, for a program that never draws its mines. With
/// this few, most games are won.
const FEW_MINES: usize = 5;

/// After each game that is lost, the next has one mine fewer, in a cycle of this length.
const MINE_COUNTS_TRIED: usize = 4;

/// The first guess and its neighbours.
const SPARED_CELLS: usize = 9;

/// The boards of one size that were played to judge the draw.
pub struct Sample {
    size: Size,
    /// The mines of each different board. Runs that share a seed are no further evidence.
    boards: Vec<Vec<Cell>>,
    /// How many different seconds gave the first board.
    seconds_alike: usize,
    /// Whether the latest board had been seen before.
    pub repeated: bool,
    last_game: usize,
    /// How many games showed no mines before the first that did.
    losses: usize,
}

impl Sample {
    /// The wide and the tall sample, as far as the `games` have filled them.
    pub fn all(games: &[JudgedGame]) -> [Self; 2] {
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
                if let Some((second, mines)) = game.log.plan.sample.zip(game.verdict.mines()) {
                    sample.add(mines, second);
                    sample.last_game = index;
                } else if game.log.plan.sample.is_some()
                    && game.log.plan.goal == Goal::Win
                    && sample.boards.is_empty()
                {
                    sample.losses += 1;
                }
            }
            sample
        })
    }

    /// What both samples show together.
    pub fn judge_all(games: &[JudgedGame]) -> Fairness {
        match Self::all(games).map(|sample| sample.judge()) {
            [unfair @ Fairness::Unfair(..), _] | [_, unfair @ Fairness::Unfair(..)] => unfair,
            [Fairness::Fair, Fairness::Fair] => Fairness::Fair,
            _ => Fairness::Undecided,
        }
    }

    /// A plan for a game that adds a board to this sample.
    pub fn plan(&self, goal: Goal, second: StartTime) -> Plan {
        // A fixed board that is lost once would be lost every time.
        let mines = if goal == Goal::Win {
            FEW_MINES - self.losses % MINE_COUNTS_TRIED
        } else {
            MANY_MINES
        };
        let level = Level::new(self.size, mines).expect("fewer mines than cells");
        Plan { sample: Some(second), ..Plan::new(level, self.first_guess(), goal) }
    }

    fn first_guess(&self) -> Cell {
        Cell::new(self.size.rows().div_ceil(2), self.size.cols().div_ceil(2))
    }

    fn add(&mut self, mines: Vec<Cell>, second: StartTime) {
        self.repeated = self.boards.contains(&mines);
        if !self.repeated {
            self.boards.push(mines);
        } else if second == StartTime::New {
            self.seconds_alike += 1;
        }
    }

    /// What this sample shows.
    pub fn judge(&self) -> Fairness {
        if let [board] = &self.boards[..]
            && self.seconds_alike >= SAME_RUNS
        {
            // A board of very few mines could come again by chance.
            let is_telling = self.ways(board.len()).powi(1 - self.seconds_alike as i32) < UNLIKELY;
            if is_telling {
                return Fairness::Unfair(
                    self.last_game,
                    Violation::SameBoard { runs: self.seconds_alike },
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
                    Violation::NeverMined { axis, index, boards, others: empty.len() - 1 },
                );
            }
            fairness = Fairness::Undecided;
        }
        fairness
    }

    /// Whether a right program may keep `cell` free, for being at or beside the first guess.
    fn is_spared(&self, cell: Cell) -> bool {
        let first = self.first_guess();
        cell.distance(first) <= 1
    }

    /// The chance that fair draws, as many as the mines seen, all miss a given set of this many
    /// `cells`.
    fn chance_of_missing(&self, cells: usize) -> f64 {
        let area = self.size.area();
        let draws = self.boards.iter().flat_map(|mines| 0..mines.len());
        draws
            .map(|laid| (area - laid).saturating_sub(cells) as f64 / (area - laid) as f64)
            .product()
    }

    /// The number of ways to lay this many `mines` outside the spared cells.
    fn ways(&self, mines: usize) -> f64 {
        let cells = self.size.area() - SPARED_CELLS;
        (0..mines).map(|laid| cells.saturating_sub(laid) as f64 / (laid + 1) as f64).product()
    }
}
