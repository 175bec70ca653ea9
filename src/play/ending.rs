//! The end of a game of `play`: what is said, and what goes in the records.

use super::wording::{self as text, Untimed};
use crate::board::{Board, Cover, Outcome};
use crate::classic::wording as classic;
use crate::console::{Lang, Settings};
use crate::game::{Game, Origin};
use crate::store::{self, Records, replay};
use crate::trainer;

/// The lines of a screen, and those that a lost game needs besides its rows and its post-mortem.
const SCREEN: usize = 24;
const OTHER_LINES: usize = 9;

/// The lines under the last board: the result and the time, and then why a game was lost. Only a
/// script gets the 3BV here. A person asks for it, with the review.
pub fn lines(settings: Settings, game: &Game) -> Vec<String> {
    let lang = settings.lang;
    let board = game.board();
    let fatal = if let Outcome::Lost(fatal) = board.outcome() { Some(fatal) } else { None };
    let mut figures = text::figures(lang, game.clock, game.moves_counted());
    if !settings.terminal {
        let time = fatal.is_none().then_some(game.clock);
        figures += &text::three_bv(lang, trainer::three_bv(board.layout()), time);
    }
    let Some(fatal) = fatal else { return vec![classic::won(lang), figures] };
    let mut lines =
        vec![classic::boom(lang), figures + &text::markers(lang, has_wrong_flag(board))];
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
