//! The `auto` move: opening and flagging all that single numbers settle.
//!
//! A save holds only the word `auto`, and plays the move again when it is opened. So the result of
//! [`settle`] must never change.

use std::collections::VecDeque;

use crate::board::{Board, Cell, Cover, Outcome};

/// What [`settle`] did to a board.
#[derive(Default)]
pub struct Settled {
    /// The first cell that was opened. `None` if there were only flags to put, or nothing to do.
    pub first_opened: Option<Cell>,
    pub flagged: Vec<Cell>,
}

/// Applies two rules until neither does anything more:
///
/// - A number with only as many closed neighbours as it counts has a mine on each. They get flags.
/// - A number with all its mines found has no other. Its other neighbours are opened.
///
/// It reads only open numbers, and a flag is no evidence to it, so it never opens a mine. A flag on
/// a cell that it proves safe is removed.
pub fn settle(board: &mut Board) -> Settled {
    let size = board.size();
    let mut settled = Settled::default();
    let mut is_proved_mine = vec![false; size.area()];
    let mut was_read = vec![false; size.area()];
    let mut unvisited = size.cells();
    let mut waiting = VecDeque::new();
    while let Some(cell) = waiting.pop_front().or_else(|| unvisited.next()) {
        if board.outcome() != Outcome::Playing {
            break;
        }
        let Some(number) = board.shown_number(cell) else { continue };
        if !was_read[size.index(cell)] {
            // The cell may have just opened, which leaves the numbers beside it fewer choices.
            was_read[size.index(cell)] = true;
            waiting.extend(size.neighbours(cell));
        }
        let covered = size.neighbours(cell).filter(|&near| board.cover(near) != Cover::Open);
        let (mines, unknown): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|&near| is_proved_mine[size.index(near)]);
        let missing = usize::from(number) - mines.len();
        if missing == 0 {
            for safe in unknown {
                open(board, safe);
                settled.first_opened.get_or_insert(safe);
                waiting.push_back(safe);
            }
        } else if missing == unknown.len() {
            for mine in unknown {
                is_proved_mine[size.index(mine)] = true;
                waiting.extend(size.neighbours(mine));
                if board.cover(mine) == Cover::Closed && board.toggle_flag(mine).is_ok() {
                    settled.flagged.push(mine);
                }
            }
        }
    }
    settled
}

/// Opens a safe cell, through any flag. A cascade may have opened it already.
fn open(board: &mut Board, safe: Cell) {
    if board.cover(safe) == Cover::Flagged {
        _ = board.toggle_flag(safe);
    }
    _ = board.open(safe);
}
