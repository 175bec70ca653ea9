//! The search for the easiest reasoning that proves something new.

use super::cases::Cases;
use super::step::{Reason, Step};
use super::{chain, mine_count, pair, single};
use crate::board::Position;
use crate::solver::count::{Counter, FULL_BUDGET};
use crate::solver::knowledge::{At, Knowledge, State};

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

/// The methods from easiest to hardest. `all-safe` goes first because it ends the search for a safe
/// cell.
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
pub const EXPLAINING_BUDGET: usize = FULL_BUDGET;

/// The most steps that one method returns. It is enough to choose a short proof from.
const MAX_STEPS: usize = 500;

/// Finds steps that prove more about a position.
pub struct Prover {
    pub known: Knowledge,
    counter: Counter,
    pub steps_left: usize,
}

impl Prover {
    pub fn new(position: &Position) -> Self {
        Self {
            known: Knowledge::new(position),
            counter: Counter::new(0),
            steps_left: EXPLAINING_BUDGET,
        }
    }

    /// The steps of the easiest method that proves anything new. The counting methods are tried
    /// only on `targets`: cells that are known to be provable, with their states.
    pub fn easiest(&mut self, targets: &[(At, State)]) -> Vec<Step> {
        self.known.tidy();
        METHODS
            .into_iter()
            .map(|method| self.find(method, targets))
            .find(|steps| !steps.is_empty())
            .unwrap_or_default()
    }

    fn find(&mut self, method: Method, targets: &[(At, State)]) -> Vec<Step> {
        /// What looking at one clue costs, in the counter's steps.
        const CLUE_STEPS: usize = 4;
        let known = &self.known;

        self.steps_left = self.steps_left.saturating_sub(CLUE_STEPS * known.clues().count());
        match method {
            Method::AllSafe => each_clue(known, single::all_safe),
            Method::AllMines => each_clue(known, single::all_mines),
            Method::Chain => chain::find(known, MAX_STEPS, &mut self.steps_left),
            Method::Pair => each_clue(known, pair::find),
            Method::PlainCount => mine_count::find(known).into_iter().collect(),
            Method::Cases => self.cases(false).find(targets),
            Method::CasesWithTotal => self.cases(true).find(targets),
        }
    }

    /// Applies the reasoning of `step` to the same clues, given what is known now. `None` if that
    /// proves nothing.
    pub fn redo(&mut self, step: &Step) -> Option<Step> {
        let known = &self.known;
        let clues: Vec<At> = step.clues.iter().map(|clue| known.at(clue.cell)).collect();
        match step.reason {
            Reason::AllSafe => single::all_safe(known, clues[0]),
            Reason::AllMines => single::all_mines(known, clues[0]),
            Reason::Chain(_) => chain::follow(known, &clues),
            Reason::Pair { .. } => pair::between(known, clues[0], clues[1]),
            Reason::PlainCount(_) => mine_count::with(known, &clues),
            Reason::Cases { total, target } => {
                let state = if step.safe.contains(&target) { State::Safe } else { State::Mine };
                let target = (known.at(target), state);
                self.cases(total.is_some()).with(&clues, target)
            }
        }
    }

    fn cases(&mut self, with_total: bool) -> Cases<'_> {
        Cases {
            known: &self.known,
            counter: &mut self.counter,
            steps_left: &mut self.steps_left,
            with_total,
        }
    }

    /// Records the cells that `step` settles.
    pub fn apply(&mut self, step: &Step) {
        for (cells, state) in [(&step.mined, State::Mine), (&step.safe, State::Safe)] {
            cells.iter().for_each(|&cell| self.known.settle(self.known.at(cell), state));
        }
    }
}

fn each_clue(known: &Knowledge, find: fn(&Knowledge, At) -> Option<Step>) -> Vec<Step> {
    known.clues().filter_map(|clue| find(known, clue)).take(MAX_STEPS).collect()
}
