//! What follows a round of `play`.

use crate::board::Level;
use crate::game::{Deal, Game, Origin, Rules, fair};
use crate::generate::Start;

/// What the player wants after a round.
pub enum Next {
    Play(Box<Game>),
    /// To take back the move that ended the game.
    Undo,
    Leave,
}

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    crate::random::fresh_seed() % 10_000_000_000
}

/// A fresh game under the same rules, on this `level` or else on the same one. `None` if the game
/// is fair and the level is too large for that.
pub fn another(game: &Game, level: Option<Level>) -> Option<Box<Game>> {
    let level = level.unwrap_or(game.level());
    if game.is_fair() && level.size().area() > fair::MAX_CELLS {
        return None;
    }
    let seed = fresh_seed();
    let deal = match game.origin {
        Origin::Dealt(deal) => Deal { seed, ..deal },
        _ => Deal { seed, start: Start::Open, rules: Rules::Plain },
    };
    let mut another = Game::dealt(level, deal);
    another.ranked = level.names().is_some();
    Some(Box::new(another))
}
