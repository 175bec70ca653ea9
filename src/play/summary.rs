//! What is said when a game of `play` ends.

use super::wording as text;
use crate::board::{Board, Cover, Layout, Outcome};
use crate::classic::wording as classic;
use crate::console::Lang;
use crate::game::Game;
use crate::store::replay;
use crate::trainer;

/// The lines of a screen, and those that a lost game needs besides its rows and its post-mortem.
const SCREEN: usize = 24;
const OTHER_LINES: usize = 9;

/// The lines under the last board.
pub fn lines(lang: Lang, game: &Game) -> Vec<String> {
    let board = game.board();
    let figures = text::figures(lang, game.clock, game.moves().len());
    let mut lines = Vec::new();
    if let Outcome::Lost(fatal) = board.outcome() {
        lines.push(classic::boom(lang));
        let room = SCREEN.saturating_sub(board.size().rows() + OTHER_LINES);
        lines.extend(trainer::post_mortem(lang, game, fatal, room));
        lines.push(
            figures
                + &text::three_bv(lang, three_bv(board.layout()), None)
                + &text::markers(lang, has_wrong_flag(board)),
        );
    } else {
        lines.push(classic::won(lang));
        lines.push(figures + &text::three_bv(lang, three_bv(board.layout()), Some(game.clock)));
    }
    lines.extend(replay::command(game).map(|command| text::replay(lang, &command)));
    lines
}

fn has_wrong_flag(board: &Board) -> bool {
    let mut cells = board.covers().iter().zip(board.layout().values());
    cells.any(|(&cover, value)| cover == Cover::Flagged && value.is_some())
}

/// The fewest clicks that clear a board: one for each region of zeros, and one for each number
/// that none of them opens.
fn three_bv(layout: &Layout) -> usize {
    let mut board = Board::new(layout.clone());
    let zeros = layout.size().cells().filter(|&cell| layout.number(cell) == Some(0));
    let regions = zeros.filter(|&cell| board.open(cell).is_ok()).count();
    regions + board.free_left()
}

#[test]
fn three_bv_counts_regions_and_lone_numbers() {
    use crate::testing::layout;
    assert_eq!(three_bv(&layout("... .*. ...")), 8);
    assert_eq!(three_bv(&layout("..*..*.*...")), 5);
    assert_eq!(three_bv(&layout("...* .... .... *...")), 1);
}
