//! What made a step fatal.

use crate::board::{Board, Cell, Cover, Position};
use crate::solver::{CellHint, Chance, Focus, Hint, Odds, Step, best_guess};

/// Why a move lost the game.
pub enum Cause {
    /// The chord on `chord` opened a mine, because these `flags` were wrong.
    WrongFlags {
        flags: Vec<Cell>,
        chord: Cell,
    },
    FirstMove,
    /// The cell was provably a mine, as `steps` show.
    Mine {
        mine: Cell,
        steps: Vec<Step>,
    },
    /// The move was a guess, although `steps` prove that the cell `safe` was. In a fair game there
    /// is no `risk`: such a guess always loses.
    Needless {
        risk: Option<Chance>,
        safe: Cell,
        steps: Vec<Step>,
    },
    /// No cell was safe. `least` is the lowest risk there was, and `advised` is what a hint would
    /// have said.
    Forced {
        risk: Chance,
        least: Chance,
        advised: (Cell, Chance),
    },
    /// In a fair game, a chord stepped on these cells, and no layout leaves them all free.
    Group(Vec<Cell>),
    /// No cell on the screen was safe, but earlier moves of the same line had opened numbers that
    /// the player had not seen.
    Hasty {
        risk: Chance,
    },
}

/// What was known when a game was lost.
pub struct LossAnalysis<'a> {
    pub seen: &'a Position,
    pub odds: &'a Odds,
    /// The board at the fatal step. The player's last line may have opened more than was `seen`.
    pub before: &'a Board,
    pub is_fair: bool,
}

impl LossAnalysis<'_> {
    /// Finds the cause of a move that stepped on the cells `stepped`, and exploded `fatal`.
    pub fn cause(&self, stepped: &[Cell], fatal: Cell) -> Cause {
        let mut suspects = [fatal].into_iter().chain(stepped.iter().copied());
        if let Some(mine) = suspects.find(|&cell| self.odds.chance(cell) == Some(Chance::MINE)) {
            return Cause::Mine { mine, steps: self.proof_of(mine) };
        }
        let risk = self.odds.chance(fatal).expect("the fatal cell was closed");
        if let Some(safe) = self.safe_cell_left(fatal) {
            let risk = (!self.is_fair).then_some(risk);
            return Cause::Needless { risk, safe, steps: self.proof_of(safe) };
        }
        if self.before.free_left() < self.seen.free_left() {
            return Cause::Hasty { risk };
        }
        if self.is_fair {
            return Cause::Group(stepped.to_vec());
        }
        if self.seen.is_untouched() {
            return Cause::FirstMove;
        }
        let least = self.odds.safest().map_or(risk, |(_, least)| least);
        let advised = best_guess(self.odds).map_or((fatal, risk), |(cell, risk, _)| (cell, risk));
        Cause::Forced { risk, least, advised }
    }

    /// A cell that was provably safe, and that the last line had not opened. It is the easiest to
    /// prove if that one is left, and otherwise the closest to `near`.
    fn safe_cell_left(&self, near: Cell) -> Option<Cell> {
        let is_left = |cell: &Cell| self.before.cover(*cell) != Cover::Open;
        let left = self.odds.cells_with(Chance::SAFE).filter(is_left);
        let nearest = left.min_by_key(|cell| cell.distance(near))?;
        let focus = Focus { near: Some(near), ..Focus::default() };
        let easiest = Hint::focused(self.seen, self.odds, &focus).cell();
        Some(easiest.filter(is_left).unwrap_or(nearest))
    }

    fn proof_of(&self, cell: Cell) -> Vec<Step> {
        CellHint::new(self.seen, self.odds, cell).expect("the cell was closed").steps
    }
}
