//! Proofs that a person can follow: one file a technique, and the search for the easiest.

mod cases;
mod chain;
mod hint;
mod mine_count;
mod pair;
mod single;
mod step;
mod tutor;

pub use hint::{Advice, Hint};
pub use step::{Link, Number, Reason, Step, Technique};
pub use tutor::{Lesson, Tutor};

use super::count::{Counter, FULL_BUDGET};
use super::knowledge::{At, Knowledge, State};
use crate::board::Position;

/// One way of reasoning. Each can find its steps, and redo one from the clues that it named.
#[derive(Clone, Copy)]
enum Method {
    AllSafe,
    AllMines,
    Chain,
    Pair,
    PlainCount,
    Cases,
    CasesWithTotal,
}

/// From easiest to hardest. `all-safe` goes first because it ends the search for a safe cell.
const METHODS: [Method; 7] = [
    Method::AllSafe,
    Method::AllMines,
    Method::Chain,
    Method::Pair,
    Method::PlainCount,
    Method::Cases,
    Method::CasesWithTotal,
];

/// The work that explaining may take, beyond the analysis itself, in the counter's steps.
const EXPLAINING_BUDGET: usize = FULL_BUDGET;

/// What is known so far, and the means to prove more.
struct Prover {
    known: Knowledge,
    counter: Counter,
    steps_left: usize,
}

impl Prover {
    fn new(position: &Position) -> Self {
        Self {
            known: Knowledge::new(position),
            counter: Counter::new(0),
            steps_left: EXPLAINING_BUDGET,
        }
    }

    /// The steps of the easiest method that proves anything new. The counting methods are tried
    /// only on `targets`: cells that are known to be provable, with their states.
    fn easiest(&mut self, targets: &[(At, State)]) -> Vec<Step> {
        self.known.tidy();
        METHODS
            .into_iter()
            .map(|method| self.find(method, targets))
            .find(|steps| !steps.is_empty())
            .unwrap_or_default()
    }

    fn find(&mut self, method: Method, targets: &[(At, State)]) -> Vec<Step> {
        /// Enough to choose a short proof from, or to get on with a game.
        const MOST_STEPS: usize = 500;
        /// What looking at one clue costs, in the counter's steps.
        const CLUE_STEPS: usize = 4;
        let known = &self.known;
        let each_clue = |find: fn(&Knowledge, At) -> Option<Step>| {
            known.clues().filter_map(|clue| find(known, clue)).take(MOST_STEPS).collect()
        };
        self.steps_left = self.steps_left.saturating_sub(CLUE_STEPS * known.clues().count());
        match method {
            Method::AllSafe => each_clue(single::all_safe),
            Method::AllMines => each_clue(single::all_mines),
            Method::Chain => chain::find(known, MOST_STEPS, &mut self.steps_left),
            Method::Pair => each_clue(pair::find),
            Method::PlainCount => mine_count::find(known).into_iter().collect(),
            Method::Cases => self.find_cases(targets, false),
            Method::CasesWithTotal => self.find_cases(targets, true),
        }
    }

    /// The same reasoning on the same clues, from what is known now. `None` if it proves nothing.
    fn redo(&mut self, step: &Step) -> Option<Step> {
        let known = &self.known;
        let clues: Vec<At> = step.clues.iter().map(|clue| known.at(clue.cell)).collect();
        match step.reason {
            Reason::AllSafe => single::all_safe(known, clues[0]),
            Reason::AllMines => single::all_mines(known, clues[0]),
            Reason::Chain(_) => chain::follow(known, &clues),
            Reason::Pair { .. } => pair::between(known, clues[0], clues[1]),
            Reason::PlainCount { .. } => mine_count::with(known, &clues),
            Reason::Cases { mines_left, target } => {
                let state = if step.safe.contains(&target) { State::Safe } else { State::Mine };
                self.cases(&clues, (known.at(target), state), mines_left.is_some())
            }
        }
    }

    fn apply(&mut self, step: &Step) {
        for (cells, state) in [(&step.mined, State::Mine), (&step.safe, State::Safe)] {
            cells.iter().for_each(|&cell| self.known.settle(self.known.at(cell), state));
        }
    }
}
