//! Learning what a program's symbols mean, from all its games so far.

use crate::board::Layout;
use crate::grade::judge::JudgedGame;
use crate::grade::observe::protocol::Protocol;
use crate::transcript::{GameBoards, Legend};

/// Learns the legend from the `games`. Mines that an experiment found are trusted over those that a
/// last board seems to show. A game with a guess off the board is left out, since that guess may
/// have spoilt it.
pub fn legend(protocol: &Protocol, games: &[JudgedGame]) -> Legend {
    let mut all_boards: Vec<(GameBoards, Option<Layout>)> = Vec::new();
    for game in games.iter().filter(|game| game.log.plan.probe().is_none()) {
        let Some(boards) = game.log.boards() else { continue };
        let layout = match &game.located_mines {
            Some(mines) => Layout::new(game.log.size(), mines.iter().copied()).ok(),
            None => boards.reading().map(|reading| reading.layout),
        };
        all_boards.push((boards, layout));
    }
    let all_boards: Vec<_> =
        all_boards.iter().map(|(game, layout)| (game, layout.as_ref())).collect();
    Legend::learn(protocol.style.closed, &all_boards)
}
