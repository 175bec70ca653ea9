//! A game's log together with its ruling.

use super::game::{Ruling, Sighting};
use crate::board::Cell;
use crate::grade::observe::GameLog;
use crate::grade::protocol::Protocol;
use crate::grade::verdict::Scene;

/// The most lines of a screen that a report shows.
const SCREEN_LINES: usize = 26;

#[derive(Clone)]
pub struct Judged {
    pub log: GameLog,
    /// Its mines, if an experiment found them.
    pub surveyed: Option<Vec<Cell>>,
    pub ruling: Ruling,
}

impl Judged {
    pub fn new(protocol: &Protocol, log: GameLog, surveyed: Option<Vec<Cell>>) -> Self {
        Self { ruling: Ruling::of(protocol, &log, surveyed.as_deref()), log, surveyed }
    }

    pub fn judge_again(&mut self, protocol: &Protocol) {
        self.ruling = Ruling::of(protocol, &self.log, self.surveyed.as_deref());
    }

    /// The asides that came with the guess that led to `sighting`, or with the one before.
    pub fn asides_before(&self, sighting: &Sighting) -> impl Iterator<Item = &String> {
        let made = self.made_by(sighting.line);
        self.log.exchanges[made.saturating_sub(2)..made].iter().flat_map(|it| &it.asides)
    }

    /// How many guesses had been made by this `line`.
    fn made_by(&self, line: usize) -> usize {
        self.log.exchanges.partition_point(|exchange| exchange.turn.line <= line)
    }

    /// The game up to this `line`. `index` is its place among the games.
    pub fn scene(&self, protocol: &Protocol, index: usize, line: usize) -> Scene {
        let log = &self.log;
        let (made, later) = log.exchanges.split_at(self.made_by(line));
        let start = made.last().map_or(0, |exchange| exchange.turn.line - 1);
        let end = later.first().map_or(log.lines.len(), |exchange| exchange.turn.line - 1);
        let mut screen: Vec<String> =
            log.lines[start..end].iter().filter(|text| !text.trim().is_empty()).cloned().collect();
        screen.drain(..screen.len().saturating_sub(SCREEN_LINES));
        let board = made.last().and_then(|exchange| {
            let grid = exchange.turn.grids(log.size()).last()?;
            let legend = &protocol.legend;
            if exchange.prompt.is_some() { legend.read(&grid) } else { legend.read_the_end(&grid) }
                .ok()
        });
        let turn = made.last().map_or(&log.set_up.turn, |exchange| &exchange.turn);
        let frame = turn
            .drawings
            .last()
            .map_or(&[][..], |it| &log.lines[it.first_line() - 1..it.last_line()]);
        Scene {
            frame: frame.to_vec(),
            game: index + 1,
            level: log.level(),
            mines: self.ruling.mines(),
            guesses: made.iter().map(|exchange| exchange.guess).collect(),
            screen,
            board,
        }
    }
}
