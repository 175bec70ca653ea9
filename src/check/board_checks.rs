//! The rules of the game, as checks on a board that a program drew.

use super::finding::{CascadePattern, Finding, Violation};
use super::frame_style::glyph;
use crate::board::{Cell, Digit, Position};
use crate::formats::picture::{Picture, Shown};

/// The cell with its row and column swapped, if that is another cell of the board.
pub fn swapped(picture: &Picture, cell: Cell) -> Option<Cell> {
    Some(Cell::new(cell.col, cell.row))
        .filter(|&other| other != cell && picture.size.contains(other))
}

/// Checks a board that shows all its mines: there must be exactly `mines`, and every number must
/// count those around it.
pub fn against_the_mines(picture: &Picture, mines: usize) -> Vec<Finding> {
    let mut findings = Vec::new();
    let found = picture.all(Shown::Mine).count();
    if found != mines {
        findings.push(Violation::MineCount { expected: mines, found }.at(picture.lines[0]));
    }
    if let Ok(layout) = picture.layout()
        && let Some(wrong) = picture.wrong_number(&layout)
    {
        findings.push(Violation::WrongNumber(wrong).at(picture.line(wrong.cell)));
    }
    findings
}

/// Checks that every cell that is open in `seen` has the same number in `picture`.
pub fn keeps_open_cells(seen: &Position, picture: &Picture) -> Result<(), Finding> {
    for (cell, &before) in seen.size.cells().zip(&seen.numbers) {
        if let Some(before) = before
            && picture.at(cell) != Shown::Number(before)
        {
            let found = String::from_utf8_lossy(&glyph(picture.at(cell)).text).trim().to_owned();
            return Err(
                Violation::Changed { cell, expected: before.get(), found }.at(picture.line(cell))
            );
        }
    }
    Ok(())
}

/// The position after `guess`, by the numbers that `picture` shows. If a 0 left a neighbour closed,
/// the first such finding comes with it.
pub fn open(seen: &Position, picture: &Picture, guess: Cell) -> (Position, Option<Finding>) {
    let size = seen.size;
    let mut after = seen.clone();
    let mut gaps = Vec::new();
    after.numbers[size.index(guess)] = picture.at(guess).number();
    let mut waiting = vec![guess];
    while let Some(zero) = waiting.pop() {
        if picture.at(zero) != Shown::Number(Digit::Zero) {
            continue;
        }
        for near in size.neighbours(zero) {
            if picture.is_closed(near) {
                gaps.push((zero, near));
            }
            if after.number(near).is_none()
                && let Shown::Number(number) = picture.at(near)
            {
                after.numbers[size.index(near)] = Some(number);
                waiting.push(near);
            }
        }
    }
    let short = gaps.first().map(|&(zero, closed)| {
        let pattern = cascade_pattern(seen, &after, guess, &gaps);
        Violation::ShortCascade { zero, closed, pattern }.at(picture.line(closed))
    });
    (after, short)
}

/// The pattern in the `gaps` of a cascade, if they have one. Each gap is a 0 and a neighbour that
/// it left closed.
fn cascade_pattern(
    before: &Position,
    after: &Position,
    guess: Cell,
    gaps: &[(Cell, Cell)],
) -> Option<CascadePattern> {
    let mut opened = after.size.cells().filter(|&cell| before.number(cell) != after.number(cell));
    let is_one_ring =
        opened.all(|cell| cell.distance(guess) <= 1) && gaps.iter().all(|&(zero, _)| zero != guess);
    let are_diagonal =
        gaps.iter().all(|(zero, closed)| zero.row != closed.row && zero.col != closed.col);
    // A single gap may as well come from a wrong bound.
    match (is_one_ring, are_diagonal) {
        (true, false) => Some(CascadePattern::OneRing),
        (false, true) if gaps.len() > 1 => Some(CascadePattern::Diagonals),
        _ => None,
    }
}

/// The first cell that `picture` shows although it is closed in `seen`.
pub fn extra_cell(seen: &Position, picture: &Picture) -> Option<Cell> {
    seen.size.cells().find(|&cell| seen.number(cell).is_none() && !picture.is_closed(cell))
}
