//! Choosing a cell when none is certainly safe.
//!
//! Where few layouts are left, [`endgame`] plays perfectly. Otherwise [`lookahead`] tries each of
//! the [`candidates`], and measures its [`features`]: those of its [`place`], and of the
//! [`outlook`] after each number. Fitted [`weights`] make a score of them.
//!
//! That score is a weighted sum of 14 measures, such as the risk of the next guess. A network of 16
//! hidden units then corrects it for the best few cells, at most five, from 63 measures. A 50/50
//! that no number can ever settle is taken before any of that, since waiting cannot help.

mod candidates;
mod endgame;
pub mod features;
mod lookahead;
mod outlook;
mod place;
mod strategy;
mod survey;
mod twins;
pub mod weights;

use lookahead::Lookahead;
pub use lookahead::Motive;
pub use strategy::{Effort, Strategy};

use super::count::{Chance, Counter, Goal};
use super::knowledge::{At, Knowledge, State};
use super::odds::Odds;
use crate::board::Cell;

/// The steps that counting one position may take.
const BUDGET: usize = 1_000_000;

/// The steps that the endgame search may take for each layout that it accepts.
const STEPS_PER_LAYOUT: usize = 300;

/// The automatic player's guess in a position where no cell is proved safe, with its chance of
/// being a mine. `None` if only mines are left.
pub fn best(odds: &Odds) -> Option<(Cell, Chance, Motive)> {
    let uncertain = odds.closed().filter(|(_, chance)| !chance.is_certain());
    let (cell, least) = uncertain.min_by(|a, b| a.1.get().total_cmp(&b.1.get()))?;
    let safest = (cell, least, Motive::Prospects);
    if !odds.is_exact() || !lookahead::is_affordable(odds.knowledge(), 0) {
        return Some(safest);
    }
    let mut known = odds.knowledge().clone();
    odds.cells_with(Chance::MINE).for_each(|mine| known.settle(known.at(mine), State::Mine));
    known.forget_decisive();
    known.tidy();
    let mut guesser = Guesser::new(Effort::Normal.into(), &known);
    let guess = guesser.choose(&known);
    let cell = known.cell(guess.at);
    Some(if guesser.counter.exact { (cell, odds.chance(cell)?, guess.motive) } else { safest })
}

/// The cell that the automatic player guesses.
#[derive(Clone, Copy)]
pub struct Guess {
    pub at: At,
    pub chance: Chance,
    pub motive: Motive,
    /// The chance of winning the game, where the endgame search worked it out.
    #[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "it ends the lab's play-outs"))]
    pub wins: Option<f64>,
}

/// Chooses the automatic player's guesses. It keeps its buffers between them.
pub struct Guesser<'a> {
    strategy: Strategy<'a>,
    counter: Counter,
    pub lookahead: Lookahead,
}

impl<'a> Guesser<'a> {
    pub fn new(strategy: Strategy<'a>, known: &Knowledge) -> Self {
        Self { strategy, counter: Counter::new(BUDGET), lookahead: Lookahead::new(known) }
    }

    /// Chooses the best guess.
    ///
    /// `known` must be possible and tidy, with every provable mine settled, every safe cell open,
    /// and some cell still unknown.
    pub fn choose(&mut self, known: &Knowledge) -> Guess {
        let layouts = self.counter.count(known, Goal::Chances).ok().expect("a possible position");
        self.lookahead.finalists.clear();
        let ((at, motive), wins) = if known.unknown == known.size().area() {
            // A corner has the fewest neighbours, so it is the likeliest to be a 0.
            ((known.at(Cell::new(1, 1)), Motive::Prospects), None)
        } else if let Some((at, wins)) = self.search(known, layouts.get()) {
            ((at, Motive::Endgame), Some(wins))
        } else {
            (self.lookahead.best(self.strategy, known, &self.counter, layouts), None)
        };
        Guess { at, chance: self.counter.chance(known, at), motive, wins }
    }

    /// The perfect move and its chance of winning, if there are few enough layouts to search them
    /// all.
    fn search(&self, known: &Knowledge, layouts: f64) -> Option<(At, f64)> {
        let most = self.strategy.endgame_layouts;
        if !self.counter.exact || layouts > most as f64 || known.unknown > endgame::MAX_CELLS {
            return None;
        }
        let frontier = self.counter.frontier_cells(known).map(|(at, _)| at);
        let cells: Vec<At> = frontier.chain(known.interior()).collect();
        endgame::best_move(known, &cells, most * STEPS_PER_LAYOUT)
    }
}
