//! The rules of the game, as tests on what a program drew.

use super::looks::glyph;
use super::problem::{Breach, Finding};
use crate::board::{Cell, Digit, Position};
use crate::formats::picture::{Picture, Shown};

/// The cell with its row and column swapped, if that is another cell of the board.
pub fn swapped(picture: &Picture, cell: Cell) -> Option<Cell> {
    Some(Cell::new(cell.col, cell.row))
        .filter(|&other| other != cell && picture.size.contains(other))
}

/// A board with all its mines on view has exactly `mines`, and every number counts those around it.
pub fn against_the_mines(picture: &Picture, mines: usize) -> Vec<Finding> {
    let found = picture.all(Shown::Mine).count();
    let count = Breach::MineCount { expected: mines, found }.at(picture.lines[0]);
    let wrong = picture.layout().ok().and_then(|layout| picture.wrong_number(&layout));
    let wrong = wrong.map(|wrong| Breach::WrongNumber(wrong).at(picture.line(wrong.cell)));
    (found != mines).then_some(count).into_iter().chain(wrong).collect()
}

/// Open cells never change.
pub fn keeps_open_cells(seen: &Position, picture: &Picture) -> Result<(), Finding> {
    for (cell, &before) in seen.size.cells().zip(&seen.numbers) {
        if let Some(before) = before
            && picture.at(cell) != Shown::Number(before)
        {
            let found = String::from_utf8_lossy(&glyph(picture.at(cell)).text).trim().to_owned();
            return Err(
                Breach::Changed { cell, expected: before.get(), found }.at(picture.line(cell))
            );
        }
    }
    Ok(())
}

/// The position after `guess`, by the numbers that `picture` shows. A cascade must reach every
/// neighbour of each 0: the first that it did not comes with the position.
pub fn open(seen: &Position, picture: &Picture, guess: Cell) -> (Position, Option<Finding>) {
    let size = seen.size;
    let mut after = seen.clone();
    let mut short = None;
    after.numbers[size.index(guess)] = picture.at(guess).number();
    let mut waiting = vec![guess];
    while let Some(zero) = waiting.pop() {
        if picture.at(zero) != Shown::Number(Digit::Zero) {
            continue;
        }
        for near in size.neighbours(zero) {
            if picture.is_closed(near) {
                short.get_or_insert(
                    Breach::ShortCascade { zero, closed: near }.at(picture.line(near)),
                );
            }
            if after.number(near).is_none()
                && let Shown::Number(number) = picture.at(near)
            {
                after.numbers[size.index(near)] = Some(number);
                waiting.push(near);
            }
        }
    }
    (after, short)
}

/// The first cell that `picture` shows although it is closed in `seen`.
pub fn extra_cell(seen: &Position, picture: &Picture) -> Option<Cell> {
    seen.size.cells().find(|&cell| seen.number(cell).is_none() && !picture.is_closed(cell))
}
