//! Deciding whether a guess could have won the game. A program may end on a win without drawing a
//! board.

use crate::board::{Board, Cell, Digit, Layout, Outcome, Position};
use crate::solver::Odds;

/// Whether, in some layout that fits, `guess` opens all the free cells that are left. A search
/// that would take too long gives the program the benefit of the doubt.
pub fn could_win(seen: &Position, guess: Cell) -> bool {
    const MAX_FREE: usize = 200;
    const MAX_STEPS: usize = 100_000;
    let mut zero = seen.clone();
    zero.numbers[seen.size.index(guess)] = Some(Digit::Zero);
    match seen.free_left() {
        free if free > 1 && Odds::of(&zero).is_err() => false,
        free => {
            free > MAX_FREE
                || Flood { seen, wanted: free, free: vec![guess], steps: MAX_STEPS }.can_finish(0)
        }
    }
}

/// A search over which of the cells that a last guess opens are zeros.
struct Flood<'a> {
    seen: &'a Position,
    /// How many cells the guess must open to win.
    wanted: usize,
    /// The cells opened so far, the guess first.
    free: Vec<Cell>,
    /// How much work the search may still do.
    steps: usize,
}

impl Flood<'_> {
    /// Whether the flood can open exactly the wanted cells. Tries `free[next]` as a 0, and then as
    /// any other number.
    fn can_finish(&mut self, next: usize) -> bool {
        let size = self.seen.size;
        let before = self.free.len();
        let cost = if before == self.wanted { size.area() } else { before };
        self.steps = self.steps.saturating_sub(cost);
        if self.steps == 0 || before >= self.wanted {
            return self.steps == 0 || (before == self.wanted && self.wins());
        }
        let Some(&cell) = self.free.get(next) else { return false };
        let new: Vec<Cell> = size
            .neighbours(cell)
            .filter(|near| self.seen.number(*near).is_none() && !self.free.contains(near))
            .collect();
        self.free.extend(&new);
        if self.can_finish(next + 1) {
            return true;
        }
        self.free.truncate(before);
        !new.is_empty() && self.can_finish(next + 1)
    }

    /// Whether the guess wins on the layout that has mines on all the other closed cells.
    fn wins(&self) -> bool {
        let seen = self.seen;
        let size = self.seen.size;
        let mut is_mine: Vec<bool> = seen.numbers.iter().map(Option::is_none).collect();
        self.free.iter().for_each(|&cell| is_mine[size.index(cell)] = false);
        let fits = |cell| {
            let around = || size.neighbours(cell).filter(|&near| is_mine[size.index(near)]).count();
            seen.number(cell).is_none_or(|number| usize::from(number) == around())
        };
        if !size.cells().all(fits) {
            return false;
        }
        let Ok(layout) = Layout::from_mask(size, &is_mine) else { return false };
        let mut board = Board::new(layout);
        size.cells()
            .filter(|&cell| seen.number(cell).is_some())
            .for_each(|cell| _ = board.open(cell));
        // Beside a 0 that the program did not spread from, the guess is open already.
        _ = board.open(self.free[0]);
        board.outcome() == Outcome::Won
    }
}
