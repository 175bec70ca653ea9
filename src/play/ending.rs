//! The end of a game of `play`: what is said, and what goes in the records.

use std::io;

use super::wording::{self as text, Untimed};
use crate::board::{Board, Cover, Outcome};
use crate::classic::wording as classic;
use crate::console::{Lang, Settings};
use crate::game::{Game, Origin};
use crate::store::{self, Category, Records, replay};
use crate::trainer;

/// The lines of a screen, and those that a lost game needs besides its rows and its post-mortem.
const SCREEN: usize = 24;
const OTHER_LINES: usize = 9;

/// The lines under the last board: the result and the time, and then why a game was lost.
pub fn lines(settings: Settings, game: &Game) -> Vec<String> {
    let lang = settings.lang;
    let board = game.board();
    let fatal = if let Outcome::Lost(fatal) = board.outcome() { Some(fatal) } else { None };
    let figures = text::figures(lang, game.clock, game.moves_counted());
    let Some(fatal) = fatal else { return vec![classic::won(lang), figures] };
    let mut lines = match lang.spoken {
        true => vec![text::boom_at(lang, fatal), figures],
        false => vec![classic::boom(lang), figures + &text::markers(lang, has_wrong_flag(board))],
    };
    let room = SCREEN.saturating_sub(board.size().rows() + OTHER_LINES);
    let reasons = trainer::post_mortem(settings, game, fatal, room);
    lines.extend(reasons.iter().map(|reason| settings.wrapped(reason)));
    lines
}

pub fn replay(lang: Lang, game: &Game) -> Option<String> {
    replay::command(lang, game).map(|command| text::replay(lang, &command))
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
    let result = Category {
        level: game.level(),
        rules: deal.rules,
        played: 1,
        won: won.into(),
        best: Vec::from_iter(time),
    };
    match (store_result(&result, game.id), untimed) {
        (Err(error), _) => Some(text::not_recorded(lang, &error)),
        (Ok(true), _) => Some(text::best_time(lang)),
        _ if !won => None,
        (_, Some(cause)) => Some(text::untimed(lang, cause)),
        (_, None) => Some(text::not_the_best(lang)),
    }
}

/// Says whether the result has a new best time.
fn store_result(result: &Category, id: u64) -> io::Result<bool> {
    let data = store::data_folder()?;
    let is_best = match result.best.first() {
        Some(&time) => {
            let best = Records::read(&data)?.best_time(result.level, result.rules);
            best.is_none_or(|best| time < best)
        }
        None => false,
    };
    result.store(&data, id).map(|()| is_best)
}

fn has_wrong_flag(board: &Board) -> bool {
    let mut cells = board.covers().iter().zip(board.layout().values());
    cells.any(|(&cover, value)| cover == Cover::Flagged && value.is_some())
}
