//! A hint: the easiest proof of a safe cell, or else the best guess.

use std::collections::{BTreeSet, HashMap};

use super::prover::Prover;
use super::step::{Step, Technique};
use crate::board::{Cell, Position};
use crate::solver::contradiction::Contradiction;
use crate::solver::count::Chance;
use crate::solver::guess;
use crate::solver::knowledge::{At, Knowledge, State};
use crate::solver::odds::Odds;

#[derive(Clone, Debug)]
pub enum Advice {
    Safe(Cell),
    /// No cell is proved safe. This is the player's choice, with its chance of being a mine.
    Guess(Cell, Chance),
    /// Every closed cell is a mine: the game is won.
    Finished,
}

/// The next move in a position, with the reasoning that leads to it.
///
/// ```
/// # use campo_minado::{Cell, Hint, Technique};
/// let hint = Hint::of(&"3x2x1\n111\n1HH".parse()?)?;
/// assert_eq!(hint.cell(), Some(Cell::new(2, 3)));
/// assert_eq!(hint.technique(), Some(Technique::AllSafe));
/// assert_eq!(hint.steps()[0].mined(), [Cell::new(2, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hint {
    pub(crate) advice: Advice,
    /// The proof of the safe cell or, before a guess, of the unflagged mines.
    pub(crate) steps: Vec<Step>,
    /// Before a guess: the proved mines that have no flag.
    pub(crate) unflagged_mines: Vec<Cell>,
    /// The flags on cells that are proved safe.
    pub(crate) wrong_flags: Vec<Cell>,
    pub(crate) exact: bool,
}

/// The most cells that the counting methods are asked about.
const MOST_TARGETS: usize = 100_000;

impl Hint {
    /// The easiest proof of a safe cell or, if there is none, the automatic player's guess.
    pub fn of(position: &Position) -> Result<Self, Contradiction> {
        Ok(Self::new(position, &Odds::of(position)?))
    }

    /// The cell to open, or `None` if only mines are closed. It may carry a wrong flag.
    pub fn cell(&self) -> Option<Cell> {
        match self.advice {
            Advice::Safe(cell) | Advice::Guess(cell, _) => Some(cell),
            Advice::Finished => None,
        }
    }

    /// The proof of the safe cell or, before a guess, of the mines that have no flag.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// `odds` must be those of `position`.
    pub(crate) fn new(position: &Position, odds: &Odds) -> Self {
        let mut proof =
            Proof { prover: Prover::new(position), steps: Vec::new(), provers: HashMap::new() };
        let wrong_flags = position
            .flags
            .iter()
            .copied()
            .filter(|&cell| odds.chance(cell) == Some(Chance::SAFE))
            .collect();
        let safe: Vec<Cell> = odds.cells_with(Chance::SAFE).take(MOST_TARGETS).collect();
        let mut unflagged_mines = Vec::new();
        let (advice, steps) = if safe.is_empty() {
            let advice = guess::best(odds)
                .map_or(Advice::Finished, |(cell, chance)| Advice::Guess(cell, chance));
            if matches!(advice, Advice::Guess(..)) {
                unflagged_mines.extend(
                    odds.cells_with(Chance::MINE).filter(|&cell| !position.is_flagged(cell)),
                );
            }
            (advice, proof.of_mines(&unflagged_mines[..unflagged_mines.len().min(MOST_TARGETS)]))
        } else {
            let (cell, steps) = proof.of_a_safe_cell(position, &safe);
            (Advice::Safe(cell), steps)
        };
        Self { advice, steps, unflagged_mines, wrong_flags, exact: odds.is_exact() }
    }

    /// The hardest technique that the hint uses. A proof too long to find within the budget has no
    /// steps, and rests on the count of all layouts.
    pub fn technique(&self) -> Option<Technique> {
        match self.advice {
            Advice::Safe(_) => {
                self.steps.iter().map(Step::technique).max().or(Some(Technique::MineCount))
            }
            Advice::Guess(..) => Some(Technique::Guess),
            Advice::Finished => None,
        }
    }
}

/// A growing list of steps that prove mines.
struct Proof {
    prover: Prover,
    steps: Vec<Step>,
    /// For each proved mine, the index of its step.
    provers: HashMap<Cell, usize>,
}

impl Proof {
    fn of_a_safe_cell(&mut self, position: &Position, safe: &[Cell]) -> (Cell, Vec<Step>) {
        let start = self.prover.known.clone();
        let targets = self.targets(safe, State::Safe);
        while self.prover.steps_left > 0 {
            let found = self.prover.easiest(&targets);
            let endings = found.iter().filter(|step| !step.safe.is_empty());

            if let Some(last) = endings.take(200).min_by_key(|step| self.length(step)) {
                let cell = *last
                    .safe
                    .iter()
                    .find(|&&cell| !position.is_flagged(cell))
                    .unwrap_or(&last.safe[0]);
                let steps = self
                    .support([last])
                    .into_iter()
                    .map(|index| &self.steps[index])
                    .chain([last])
                    .cloned()
                    .collect();
                return (cell, self.without_needless_steps(&start, steps, cell));
            }
            if !self.extend(&found) {
                break;
            }
        }
        (safe[0], Vec::new())
    }

    /// How many clues the whole proof of `last` names.
    fn length(&self, last: &Step) -> usize {
        let earlier = self.support([last]).into_iter().map(|index| self.steps[index].clues.len());
        earlier.sum::<usize>() + last.clues.len()
    }

    fn of_mines(&mut self, mines: &[Cell]) -> Vec<Step> {
        let targets = self.targets(mines, State::Mine);
        while self.prover.steps_left > 0
            && mines.iter().any(|mine| !self.provers.contains_key(mine))
        {
            let found = self.prover.easiest(&targets);
            if !self.extend(&found) {
                break;
            }
        }
        let mut needed: BTreeSet<usize> =
            mines.iter().filter_map(|mine| self.provers.get(mine).copied()).collect();
        needed.extend(self.support(needed.iter().map(|&index| &self.steps[index])));
        needed.into_iter().map(|index| self.steps[index].clone()).collect()
    }

    fn targets(&self, cells: &[Cell], state: State) -> Vec<(At, State)> {
        cells.iter().map(|&cell| (self.prover.known.at(cell), state)).collect()
    }

    /// Takes the steps that still prove something, and says whether there were any.
    fn extend(&mut self, found: &[Step]) -> bool {
        let before = self.steps.len();
        for step in found {
            if step.mined.iter().any(|mine| !self.provers.contains_key(mine)) {
                step.mined
                    .iter()
                    .for_each(|&mine| _ = self.provers.entry(mine).or_insert(self.steps.len()));
                self.prover.apply(step);
                self.steps.push(step.clone());
            }
        }
        self.steps.len() > before
    }

    /// The steps that prove the mines on which `goals` rest, directly or not.
    fn support<'a>(&'a self, goals: impl IntoIterator<Item = &'a Step>) -> BTreeSet<usize> {
        let mut needed = BTreeSet::new();
        let mut waiting: Vec<&Step> = goals.into_iter().collect();
        while let Some(step) = waiting.pop() {
            if step.uses_total() {
                return (0..self.steps.len()).collect();
            }
            for mine in step.clues.iter().flat_map(|clue| &clue.found) {
                let index = self.provers[mine];
                waiting.extend(needed.insert(index).then_some(&self.steps[index]));
            }
        }
        needed
    }

    /// Drops each step without which the others, redone in order, still prove `cell` safe.
    fn without_needless_steps(
        &mut self,
        start: &Knowledge,
        mut steps: Vec<Step>,
        cell: Cell,
    ) -> Vec<Step> {
        let mut index = steps.len();
        // The first pass drops nothing: it only restates each step from the ones that were kept.
        while self.prover.steps_left > 0 {
            self.prover.steps_left =
                self.prover.steps_left.saturating_sub(start.extent() / 16 + 50 * steps.len());
            self.prover.known.copy_from(start);
            let mut redone = Vec::new();
            for (_, step) in steps.iter().enumerate().filter(|&(other, _)| other != index) {
                redone.extend(self.prover.redo(step).inspect(|step| self.prover.apply(step)));
            }
            if redone.last().is_some_and(|last| last.safe.contains(&cell)) {
                index = redone.len();
                steps = redone;
            }
            let Some(earlier) = index.checked_sub(1) else { break };
            index = earlier;
        }
        steps
    }
}
