//! Learning what a program's symbols mean, from all its games so far.

use crate::board::Layout;
use crate::grade::judge::Judged;
use crate::grade::protocol::Protocol;
use crate::transcript::{Legend, Showing};

/// The mines that an experiment found count before those that a last board seems to show. A game
/// with a guess off the board is left out, since that guess may have spoilt it.
pub fn legend(protocol: &Protocol, games: &[Judged]) -> Legend {
    let mut showings: Vec<(Showing, Option<Layout>)> = Vec::new();
    for game in games.iter().filter(|game| game.log.plan.probe().is_none()) {
        let Some(showing) = game.log.showing() else { continue };
        let layout = match &game.surveyed {
            Some(mines) => Layout::new(game.log.size(), mines.iter().copied()).ok(),
            None => showing.reading().map(|reading| reading.layout),
        };
        showings.push((showing, layout));
    }
    let showings: Vec<_> = showings.iter().map(|(game, layout)| (game, layout.as_ref())).collect();
    Legend::learn(protocol.style.closed, &showings)
}
