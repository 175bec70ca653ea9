//! The end of a game of `play`: what is said, and what goes in the records.

use super::wording::{self as text, Untimed};
use crate::board::{Board, Cover, Layout, Outcome};
use crate::classic::wording as classic;
use crate::console::Lang;
use crate::game::{Game, Origin};
use crate::store::{self, Records, replay};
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

/// Counts the game, and gives what there is to say of it. A game counts once, at its first ending:
/// taking back a loss does not erase it.
pub fn record(lang: Lang, game: &mut Game, untimed: Option<Untimed>) -> Option<String> {
    let won = game.board().outcome() == Outcome::Won;
    let (true, Origin::Dealt(deal)) = (std::mem::take(&mut game.ranked), &game.origin) else {
        return won.then(|| text::untimed(lang, Untimed::Unranked));
    };
    let untimed = untimed.or(game.assisted.then_some(Untimed::Helped));
    let time = (won && untimed.is_none()).then_some(game.clock);
    let data = store::data_folder();
    let file = data.as_deref().map(Records::path).unwrap_or_default();
    let added = data
        .map_err(Into::into)
        .and_then(|data| Records::add(&data, game.level(), deal.no_guess, won, time));
    match (added, untimed) {
        (Err(error), _) => Some(text::not_recorded(lang, &file, &error)),
        (Ok(true), _) => Some(text::best_time(lang)),
        _ if !won => None,
        (_, Some(cause)) => Some(text::untimed(lang, cause)),
        (_, None) => Some(text::not_the_best(lang)),
    }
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
