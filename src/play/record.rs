//! The records: what a finished game adds to them, and their listing.

use std::io;
use std::path::Path;

use super::wording::ending::{self as text, Untimed};
use super::wording::{self, records};
use crate::board::Outcome;
use crate::console::Settings;
use crate::game::{Game, Origin};
use crate::store::{self, Category, Records, Saves};

/// The lines that list the `records`, and then the unfinished games in the folder `data`.
pub fn listing(settings: Settings, records: &Records, data: &Path) -> io::Result<Vec<String>> {
    let lang = settings.lang;
    let mut lines = records::table(settings, &records.categories);
    let unfinished = records::unfinished(lang, &wording::resume(lang), Saves::new(data).games()?);
    lines.extend(unfinished.iter().map(|line| settings.fitted(line)));
    Ok(lines)
}

/// Adds a finished game to the records, and returns what to tell the player about that.
///
/// A game counts once, at its first ending, so taking back a loss does not erase it. It stays
/// `ranked` only if its result could not be written.
pub fn count(settings: Settings, game: &mut Game, untimed: Option<Untimed>) -> Option<String> {
    let lang = settings.lang;
    let won = game.board().outcome() == Outcome::Won;
    let (true, Origin::Dealt(deal)) = (game.ranked, &game.origin) else {
        return won.then(|| text::untimed(lang, why_unranked(settings, game)));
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
    let stored = store_result(&result, game.id);
    game.ranked = stored.is_err();
    match (stored, untimed) {
        (Err(error), _) => Some(text::not_recorded(lang, &error)),
        (Ok(true), _) => Some(text::best_time(lang)),
        _ if !won => None,
        (_, Some(cause)) => Some(text::untimed(lang, cause)),
        (_, None) => Some(text::not_the_best(lang)),
    }
}

fn why_unranked(settings: Settings, game: &Game) -> Untimed {
    if !settings.terminal {
        Untimed::Scripted
    } else if game.level().names().is_none() {
        Untimed::OtherLevel
    } else if store::data_folder().is_ok_and(|data| Records::has_counted(&data, game.id)) {
        Untimed::Counted
    } else {
        Untimed::KnownBoard
    }
}

/// Writes a game's result. Returns true if it has a new best time.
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
