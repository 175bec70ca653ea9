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

/// How far [`settle`] has got with a cell.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    /// A closed cell that is not proved a mine, or a number that has not been read.
    Untouched,
    ProvedMine,
    /// A number that was read, and that still has neighbours to settle.
    Waiting,
    /// A number whose neighbours are all open or proved mines.
    Finished,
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
    let mut progress = vec![Progress::Untouched; size.area()];
    let mut unvisited = size.cells();
    let mut waiting = VecDeque::new();
    while let Some(cell) = waiting.pop_front().or_else(|| unvisited.next()) {
        if board.outcome() != Outcome::Playing {
            break;
        }
        let Some(number) = board.shown_number(cell) else { continue };
        match progress[size.index(cell)] {
            Progress::Finished => continue,
            // The cell may have just opened, which leaves the numbers beside it fewer choices.
            Progress::Untouched => waiting.extend(size.neighbours(cell)),
            Progress::Waiting | Progress::ProvedMine => {}
        }
        let covered = size.neighbours(cell).filter(|&near| board.cover(near) != Cover::Open);
        let (mines, unknown): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|&near| progress[size.index(near)] == Progress::ProvedMine);
        let missing = usize::from(number) - mines.len();
        let is_decisive = missing == 0 || missing == unknown.len();
        progress[size.index(cell)] =
            if is_decisive { Progress::Finished } else { Progress::Waiting };
        if missing == 0 {
            for safe in unknown {
                open(board, safe);
                settled.first_opened.get_or_insert(safe);
                waiting.push_back(safe);
            }
        } else if is_decisive {
            for mine in unknown {
                progress[size.index(mine)] = Progress::ProvedMine;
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
