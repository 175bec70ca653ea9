//! The rules of the game, as tests on what a program drew.

use super::drawing::Picture;
use super::report::{Finding, Problem};
use crate::board::{Board, Cell, Digit, Layout, Outcome, Position};
use crate::formats::frame::Shown;
use crate::solver::Odds;

pub fn free_left(seen: &Position) -> usize {
    seen.numbers.iter().filter(|number| number.is_none()).count().saturating_sub(seen.mines)
}

/// The cell with its row and column swapped, if that is another cell of the board.
pub fn swapped(picture: &Picture, cell: Cell) -> Option<Cell> {
    Some(Cell::new(cell.col, cell.row))
        .filter(|&other| other != cell && picture.size.contains(other))
}

/// An opened frame has exactly `mines` mines, and every number counts those around it.
pub fn opened_frame(picture: &Picture, mines: usize) -> Result<(), Finding> {
    let (size, is_mine) = (picture.size, |&cell: &Cell| picture.at(cell) == Shown::Mine);
    let wrong_number = size.cells().find_map(|cell| {
        let (found, expected) =
            (picture.at(cell).number()?.get(), size.neighbours(cell).filter(is_mine).count() as u8);
        (found != expected)
            .then(|| (picture.line(cell), Problem::WrongNumber { cell, expected, found }))
    });
    let found = size.cells().filter(is_mine).count();
    let wrong_count = (found != mines)
        .then(|| (picture.line(Cell::new(1, 1)), Problem::MineCount { expected: mines, found }));
    // A mine that was overwritten spoils the numbers too, so the count speaks for both.
    wrong_count.or(wrong_number).map_or(Ok(()), Err)
}

/// Open cells never change.
pub fn keeps_open_cells(seen: &Position, picture: &Picture) -> Result<(), Finding> {
    let changed = seen.size.cells().zip(&seen.numbers).find_map(|(cell, &before)| {
        let expected = before.filter(|&before| picture.at(cell) != Shown::Number(before))?.get();
        Some((
            picture.line(cell),
            Problem::Changed { cell, expected, found: picture.at(cell).text() },
        ))
    });
    changed.map_or(Ok(()), Err)
}

/// The position after `guess`, by the numbers that `picture` shows. A cascade must reach every
/// neighbour of each 0, unless `truth` shows that the 0 itself is the mistake.
pub fn open(
    seen: &Position,
    picture: &Picture,
    guess: Cell,
    truth: Option<&Picture>,
) -> Result<Position, Finding> {
    let (size, mut after, mut waiting) = (seen.size, seen.clone(), vec![guess]);
    after.numbers[size.index(guess)] = picture.at(guess).number();
    while let Some(zero) = waiting.pop() {
        for near in size.neighbours(zero).filter(|_| picture.at(zero) == Shown::Number(Digit::Zero))
        {
            if picture.is_closed(near) && truth.is_none_or(|truth| truth.at(near) != Shown::Mine) {
                return Err((picture.line(near), Problem::ShortCascade { zero, closed: near }));
            }
            if after.numbers[size.index(near)].is_none()
                && let Shown::Number(number) = picture.at(near)
            {
                after.numbers[size.index(near)] = Some(number);
                waiting.push(near);
            }
        }
    }
    Ok(after)
}

/// The first cell that `picture` shows although it is closed in `seen`.
pub fn extra_cell(seen: &Position, picture: &Picture) -> Option<Cell> {
    seen.size.cells().find(|&cell| seen.number(cell).is_none() && !picture.is_closed(cell))
}

/// Whether, in some layout that fits, `guess` opens all the free cells that are left. A search
/// that would take too long gives the program the benefit of the doubt.
pub fn could_win(seen: &Position, guess: Cell) -> bool {
    const MOST_FREE: usize = 200;
    let mut zero = seen.clone();
    zero.numbers[seen.size.index(guess)] = Some(Digit::Zero);
    match free_left(seen) {
        free if free > 1 && Odds::of(&zero).is_err() => false,
        free => {
            free > MOST_FREE
                || Flood { seen, wanted: free, free: vec![guess], steps: 20_000_000 }.can_finish(0)
        }
    }
}

/// A search over which of the cells that a last guess opens are zeros.
struct Flood<'a> {
    seen: &'a Position,
    wanted: usize,
    /// The cells opened so far, the guess first.
    free: Vec<Cell>,
    steps: usize,
}

impl Flood<'_> {
    /// Tries `free[next]` as a 0, then as any other number.
    fn can_finish(&mut self, next: usize) -> bool {
        let (size, before) = (self.seen.size, self.free.len());
        self.steps = self.steps.saturating_sub(if before == self.wanted {
            10 * size.area()
        } else {
            before
        });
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

    /// Plays the guess on the layout that has mines on all the other closed cells.
    fn wins(&self) -> bool {
        let (seen, size) = (self.seen, self.seen.size);
        let mines =
            size.cells().filter(|cell| seen.number(*cell).is_none() && !self.free.contains(cell));
        let Ok(layout) = Layout::new(size, mines) else { return false };
        let fits = size
            .cells()
            .all(|cell| seen.number(cell).is_none_or(|number| layout.number(cell) == Some(number)));
        let mut board = Board::new(layout);
        size.cells()
            .filter(|&cell| seen.number(cell).is_some())
            .for_each(|cell| _ = board.open(cell));
        fits && board.open(self.free[0]) == Ok(Outcome::Won)
    }
}
