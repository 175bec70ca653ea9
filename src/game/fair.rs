//! The game with no luck: the mines are any layout that agrees with what is shown.
//!
//! The idea is from Paweł Marczewski's Kaboom. Before each step, this lays the mines again so that
//! an ordinary [`Board`] gives the fair result.

use crate::board::{Board, Cell, Layout};
use crate::random::Random;
use crate::solver::{Chance, NoDraw, Odds, State, draw_mines};

/// The largest board of a fair game. Each move analyses the whole board many times over.
pub const MAX_CELLS: usize = 2500;

/// The steps that one count may take.
const BUDGET: usize = 2_000_000;

/// How far from the move the mines are drawn again, in the order tried. The shorter reaches are for
/// a board that is too hard to count whole.
const REACHES: [usize; 5] = [usize::MAX, 8, 4, 2, 1];

/// Which of the closed `cells` that a move steps on must explode: a provable mine, or a cell in
/// doubt while another is provably safe. If the `odds` are not exact, a cell in doubt never
/// explodes.
fn fatal_cell(odds: &Odds, cells: &[Cell]) -> Option<Cell> {
    let chances = || cells.iter().filter_map(|&cell| Some((cell, odds.chance(cell)?)));
    if let Some((mine, _)) = chances().find(|&(_, chance)| chance == Chance::MINE) {
        return Some(mine);
    }
    let has_safe_cell = odds.cells_with(Chance::SAFE).next().is_some();
    let (guess, _) = chances().find(|&(_, chance)| chance != Chance::SAFE)?;
    (has_safe_cell && odds.is_exact()).then_some(guess)
}

/// The error for a move that cannot be made, because no layout with the fair result was found
/// within the budget.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the position is too hard to settle this cell")]
pub struct Unsettled;

/// The layout on which stepping on the closed `cells` of `board` has the fair result. It depends
/// only on the `seed` and on what is shown, so taking a move back changes nothing.
pub fn layout_for(board: &Board, cells: &[Cell], seed: u64) -> Result<Layout, Unsettled> {
    within(BUDGET, board, cells, seed)
}

fn within(budget: usize, board: &Board, cells: &[Cell], seed: u64) -> Result<Layout, Unsettled> {
    let odds = Odds::within(&board.position(), budget).expect("the board's own layout fits it");
    let fixed: Vec<(Cell, State)> = match fatal_cell(&odds, cells) {
        None => cells.iter().map(|&cell| (cell, State::Safe)).collect(),
        Some(cell) => vec![(cell, State::Mine)],
    };
    let mut random = Random::nth(seed, board.free_left() as u64);
    let current = board.layout();
    let as_it_lies = |cell| (cell, if current.is_mine(cell) { State::Mine } else { State::Safe });
    for reach in REACHES {
        let is_far = |cell: &Cell| cells.iter().all(|stepped| stepped.distance(*cell) > reach);
        let far = odds.closed().map(|(cell, _)| cell).filter(is_far);
        let held: Vec<_> = far.map(as_it_lies).chain(fixed.iter().copied()).collect();
        match draw_mines(&odds, &held, budget, &mut random) {
            Ok(mines) => return Ok(Layout::new(board.size(), mines).expect("the level's mines")),
            // The cells of a chord, each in doubt, may have a mine among them in every layout.
            Err(NoDraw::Impossible) if reach == usize::MAX => return Ok(current.clone()),
            Err(NoDraw::Impossible | NoDraw::TooHard) => {}
        }
    }
    let will_do = fixed.iter().all(|&(cell, state)| as_it_lies(cell) == (cell, state));
    if will_do { Ok(current.clone()) } else { Err(Unsettled) }
}

#[cfg(test)]
mod tests;
