//! The automatic player, with a reason for every move.
//!
//! It opens safe cells in the order in which a person would find them. The cells that can be proved
//! do not depend on that order, so it meets the same guesses as [`crate::solver::play`].

use super::prover::{EXPLAINING_BUDGET, Prover};
use super::step::Step;
use super::{pair, single};
use crate::board::{Cell, Level, Position};
use crate::solver::count::{Chance, Counter, FULL_BUDGET};
use crate::solver::guess::{Effort, Guess, Guesser};
use crate::solver::knowledge::{At, Knowledge, State};

/// The largest board on which the easiest step is always taken first. Finding that step looks at
/// every clue, which would cost the square of the area on a larger board.
const MAX_CELLS_TAUGHT: usize = 10_000;

/// The reason for the automatic player's next move.
pub enum Lesson<'a> {
    /// The safe cells of this step are opened next.
    Proof(&'a Step),
    /// This cell is opened next, with this chance of being a mine.
    Guess(Cell, Chance),
    /// This cell is opened next. No layout has a mine there, but the proof is not told.
    Counted(Cell),
}

/// A game that the automatic player plays while it explains its moves.
pub trait Tutor {
    type Error;

    /// Whether to build explanations where the order of play does not depend on them.
    fn wants_reasons(&self) -> bool;

    /// Receives the reason for the next move.
    fn explain(&mut self, lesson: Lesson) -> Result<(), Self::Error>;

    /// Opens a cell, and gives its number, or `None` for a mine.
    fn open(&mut self, cell: Cell) -> Result<Option<u8>, Self::Error>;

    /// Plays a whole game from `first`, and says whether it was won.
    fn play(&mut self, level: Level, first: Cell) -> Result<bool, Self::Error> {
        let mut prover = Prover::new(&Position::closed(level));
        let mut counter = Counter::new(FULL_BUDGET);
        let mut guesser = Guesser::new(Effort::Normal.into(), &prover.known);
        let mut guess = first;
        while let Some(number) = self.open(guess)? {
            prover.known.open_and_flood(prover.known.at(guess), number);
            if level.size().area() <= MAX_CELLS_TAUGHT {
                while prover.teach(self, &mut counter)? {}
            } else {
                while prover.teach_briskly(self, &mut counter)? {}
            }
            if prover.known.is_cleared() {
                return Ok(true);
            }
            let Guess { at, chance, .. } = guesser.choose(&prover.known);
            guess = prover.known.cell(at);
            self.explain(Lesson::Guess(guess, chance))?;
        }
        Ok(false)
    }
}

impl Prover {
    /// Takes one round of the easiest steps, and says whether there were any.
    fn teach<T: Tutor + ?Sized>(
        &mut self,
        tutor: &mut T,
        counter: &mut Counter,
    ) -> Result<bool, T::Error> {
        self.open_safe_cells(tutor)?;
        if self.known.is_cleared() {
            return Ok(false);
        }
        self.known.forget_decisive();
        self.steps_left = EXPLAINING_BUDGET;
        let mut found = self.easiest(&[]);
        let mut targets = Vec::new();
        if found.is_empty() {
            targets = counter.proved(&self.known);
            let safe: Vec<(At, State)> =
                targets.iter().copied().filter(|&(_, state)| state == State::Safe).collect();
            found = self.easiest(&safe);
        }
        let mut taught = false;
        for step in &found {
            if let Some(step) = self.redo(step) {
                self.take(tutor, &step)?;
                taught = true;
            }
        }
        if !taught {
            // No move rests on the mines that are left to prove, or the proof is too long to tell.
            targets.iter().for_each(|&(at, state)| self.known.settle(at, state));
        }
        Ok(taught || !targets.is_empty())
    }

    /// A cheaper [`Prover::teach`] for large boards. It takes all that single numbers prove, and
    /// then one round of pairs or of the full count.
    fn teach_briskly<T: Tutor + ?Sized>(
        &mut self,
        tutor: &mut T,
        counter: &mut Counter,
    ) -> Result<bool, T::Error> {
        self.open_safe_cells(tutor)?;
        while let Some(clue) = self.known.next_decisive() {
            self.apply_single(tutor, clue)?;
        }
        if self.known.is_cleared() {
            return Ok(false);
        }
        self.known.tidy();
        let pairs = self.known.decisive_pairs();
        for found in &pairs {
            if let Some(step) = pair::between(&self.known, found.x, found.y) {
                self.take(tutor, &step)?;
            }
        }
        if !pairs.is_empty() {
            return Ok(true);
        }
        let proved = counter.proved(&self.known);
        for &(at, state) in &proved {
            if state == State::Safe && self.known.state(at) == State::Unknown {
                tutor.explain(Lesson::Counted(self.known.cell(at)))?;
            }
            self.known.settle(at, state);
            self.open_safe_cells(tutor)?;
        }
        Ok(!proved.is_empty())
    }

    fn apply_single<T: Tutor + ?Sized>(&mut self, tutor: &mut T, clue: At) -> Result<(), T::Error> {
        let known = &mut self.known;
        let is_full = known.site(clue).need == 0;
        if tutor.wants_reasons() {
            let find = if is_full { single::all_safe } else { single::all_mines };
            if let Some(step) = find(known, clue) {
                tutor.explain(Lesson::Proof(&step))?;
            }
        }
        let state = if is_full { State::Safe } else { State::Mine };
        known.unknown_around(clue).for_each(|near| known.settle(near, state));
        self.open_safe_cells(tutor)
    }

    fn take<T: Tutor + ?Sized>(&mut self, tutor: &mut T, step: &Step) -> Result<(), T::Error> {
        tutor.explain(Lesson::Proof(step))?;
        self.apply(step);
        self.open_safe_cells(tutor)
    }

    /// Opens the cells proved safe, and all that floods from them: that needs no explanation.
    fn open_safe_cells<T: Tutor + ?Sized>(&mut self, tutor: &mut T) -> Result<(), T::Error> {
        self.known.safe.reverse();
        while let Some(at) = self.known.safe.pop() {
            let number = tutor.open(self.known.cell(at))?.expect("the cell was proved safe");
            self.known.open_and_flood(at, number);
        }
        Ok(())
    }
}

impl Knowledge {
    fn open_and_flood(&mut self, at: At, number: u8) {
        self.open(at, number);
        if number == 0 {
            self.unknown_around(at).for_each(|near| self.settle(near, State::Safe));
        }
    }
}
