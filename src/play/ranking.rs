//! Counting a finished game in the records.

use super::wording::{self as text, Untimed};
use crate::board::Outcome;
use crate::console::Lang;
use crate::game::{Game, Origin};
use crate::store::{self, Records};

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
