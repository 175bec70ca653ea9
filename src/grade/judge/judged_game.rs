//! A game's log together with its verdict.

use super::game::{Fault, GameVerdict};
use super::verdict::Scene;
use crate::board::Cell;
use crate::grade::observe::GameLog;
use crate::grade::observe::protocol::Protocol;

/// The most lines of a screen that a report shows.
const SCREEN_LINES: usize = 26;

/// A game that was played and judged.
#[derive(Clone)]
pub struct JudgedGame {
    pub log: GameLog,
    /// The game's mines, if an experiment found them.
    pub located_mines: Option<Vec<Cell>>,
    pub verdict: GameVerdict,
}

impl JudgedGame {
    pub fn new(protocol: &Protocol, log: GameLog, located_mines: Option<Vec<Cell>>) -> Self {
        Self {
            verdict: GameVerdict::of(protocol, &log, located_mines.as_deref()),
            log,
            located_mines,
        }
    }

    /// Judges the same log by another `protocol`.
    pub fn judge_again(&mut self, protocol: &Protocol) {
        self.verdict = GameVerdict::of(protocol, &self.log, self.located_mines.as_deref());
    }

    /// The extra prompts that came with the guess that led to `fault`, or with the guess before it.
    pub fn extra_prompts_before(&self, fault: &Fault) -> impl Iterator<Item = &String> {
        let made = self.made_by(fault.line);
        self.log.exchanges[made.saturating_sub(2)..made]
            .iter()
            .flat_map(|exchange| &exchange.extra_prompts)
    }

    /// How many guesses had been made by this `line`.
    pub fn made_by(&self, line: usize) -> usize {
        self.log.exchanges.partition_point(|exchange| exchange.turn.line <= line)
    }

    /// The game as it stood at this `line`, for a report. `index` is its place among the games.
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
            .map_or(&[][..], |drawing| &log.lines[drawing.first_line() - 1..drawing.last_line()]);
        let first_guess = made.first().map_or(&[][..], |exchange| &exchange.typed);
        Scene {
            typed: [&log.set_up.answers, first_guess].concat(),
            frame: frame.to_vec(),
            game: index + 1,
            level: log.level(),
            mines: self.verdict.mines(),
            guesses: made.iter().map(|exchange| exchange.guess).collect(),
            screen,
            board,
        }
    }
}
