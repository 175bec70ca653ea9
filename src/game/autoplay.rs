//! The automatic player, on a real board.

use crate::board::{Board, Cell, Layout, Refusal};
use crate::solver::{self, Effort};

/// Lets the automatic player play `layout` from `first`, and gives the board as it ended. The
/// player sees only the cells that it opens. Its guesses may improve between releases.
///
/// ```
/// # use campo_minado::{Cell, Effort, Layout, Outcome, autoplay};
/// let first = Cell::new(4, 4);
/// let layout = Layout::no_guess("expert".parse()?, first, 7)?;
/// assert_eq!(autoplay(layout, first, Effort::Normal)?.outcome(), Outcome::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn autoplay(layout: Layout, first: Cell, effort: Effort) -> Result<Board, Refusal> {
    let level = layout.level();
    let mut board = Board::new(layout);
    board.playable(first)?;
    solver::play(level, first, effort, |cell| {
        // The only refusal is for a cell that a flood has opened already.
        _ = board.open(cell);
        board.layout().number(cell)
    });
    Ok(board)
}
