//! Boards that logic alone clears from the first cell.

use super::recipe::{NoBoard, Recipe};
use super::repair::repair;
use super::start::Start;
use crate::board::{Cell, Layout, Level};
use crate::random::Random;
use crate::solver::Logic;

/// How many cells, over all its boards, rejection sampling may draw before repair takes over. The
/// standard levels have their own limit.
const REJECTION_CELLS: usize = 20_000;

/// How many boards of a standard level are drawn before repair takes over.
const STANDARD_TRIES: usize = 10_000;

/// The most cells, over all layouts, for which every layout is tried.
const EXHAUSTIVE_CELLS: f64 = 2e7;

impl Layout {
    /// A board that logic alone clears from `first`, which is a 0. Unlike other seeded boards, it
    /// may differ between releases.
    ///
    /// ```
    /// # use campo_minado::{Cell, Layout};
    /// let layout = Layout::no_guess("expert".parse()?, Cell::new(4, 4), 7)?;
    /// assert_eq!(layout.number(Cell::new(4, 4)), Some(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn no_guess(level: Level, first: Cell, seed: u64) -> Result<Self, NoBoard> {
        Recipe::new(level, Start::Open, first)?.draw_no_guess(&mut Random::new(seed))
    }
}

impl Recipe {
    /// A board that needs no guess, verified by a fresh solve.
    ///
    /// Rejection is uniform over all such boards. Repair reaches any density, but its boards are
    /// easier than average, so it is the last resort.
    pub fn draw_no_guess(&self, random: &mut Random) -> Result<Layout, NoBoard> {
        let area = self.level.size().area();
        let mut logic = Logic::new(self.level);
        let mut solvable = |layout: &Layout| logic.clears(self.first, |cell| layout.number(cell));
        let tries = if self.level.names().is_some() {
            STANDARD_TRIES
        } else {
            (REJECTION_CELLS / area).max(1)
        };
        if let Some(layout) = (0..tries).map(|_| self.draw(random)).find(&mut solvable) {
            return Ok(layout);
        }
        let cells = area - self.spared.len();
        let mines = self.level.mines();
        let layouts: f64 = (0..mines.min(cells - mines).min(64))
            .map(|k| (cells - k) as f64 / (k + 1) as f64)
            .product();
        if layouts * area as f64 > EXHAUSTIVE_CELLS {
            return repair(self, random).filter(solvable).ok_or(NoBoard::NoneFound);
        }
        // Reservoir sampling: the nth board that passes replaces the choice with chance 1/n.
        let passing = self.every_layout().filter(&mut solvable).zip(1..);
        let kept = passing.filter(|&(_, nth)| random.below(nth) == 0).last();
        kept.map(|(layout, _)| layout).ok_or(NoBoard::AlwaysAGuess)
    }

    fn every_layout(&self) -> impl Iterator<Item = Layout> {
        let size = self.level.size();
        let cells: Vec<usize> =
            (0..size.area()).filter(|index| !self.spared.contains(index)).collect();
        let mines = self.level.mines();
        let spare = cells.len() - self.level.mines();
        let next = move |chosen: &Vec<usize>| {
            let moved = (0..mines).rfind(|&place| chosen[place] < spare + place)?;
            Some(chosen[..moved].iter().copied().chain(chosen[moved] + 1..).take(mines).collect())
        };
        std::iter::successors(Some((0..mines).collect()), next).filter_map(move |chosen| {
            Layout::new(size, chosen.iter().map(|&n| size.cell(cells[n]))).ok()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Outcome};
    use crate::solver::{Chance, Odds};
    use crate::testing::{level, sample, some_of};

    fn recipe(name: &str, first: Cell) -> Recipe {
        Recipe::new(level(name), Start::Open, first).unwrap()
    }

    #[test]
    fn a_player_who_opens_only_proved_cells_wins() {
        let first = Cell::new(1, 2);
        for name in some_of([
            "beginner",
            "expert",
            "16x30/170",
            "9x9/40",
            "40x40/330",
            "1x30/5",
            "3x30/25",
            "4x4/7",
            "5x5/19",
        ]) {
            for seed in 0..u64::from(sample(4)) {
                let layout = recipe(name, first).draw_no_guess(&mut Random::new(seed)).expect(name);
                assert_eq!((layout.level(), layout.number(first)), (level(name), Some(0)));
                let mut board = Board::new(layout);
                board.open(first).unwrap();
                while board.outcome() == Outcome::Playing {
                    let safe: Vec<Cell> =
                        Odds::of(&board.position()).unwrap().cells_with(Chance::SAFE).collect();
                    assert!(!safe.is_empty(), "{name}, seed {seed} needs a guess");
                    safe.into_iter().for_each(|cell| _ = board.open(cell));
                }
                assert_eq!(board.outcome(), Outcome::Won);
            }
        }
    }

    #[test]
    fn impossible_requests_get_their_reason() {
        assert_eq!(
            Recipe::new(level("3x3/1"), Start::Open, Cell::new(2, 2)).unwrap_err(),
            NoBoard::NoRoom(0)
        );
        assert_eq!(
            recipe("2x4/3", Cell::new(1, 1)).draw_no_guess(&mut Random::new(0)),
            Err(NoBoard::AlwaysAGuess)
        );
    }

    #[test]
    fn the_exhaustive_search_meets_each_layout_once() {
        let layouts: Vec<Layout> = recipe("3x4/3", Cell::new(1, 1)).every_layout().collect();
        assert_eq!(layouts.len(), 56);
        assert!((1..56).all(|index| !layouts[..index].contains(&layouts[index])));
    }
}
