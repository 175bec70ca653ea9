//! The automatic player, with a reason for every move.
//!
//! It opens safe cells in the order in which a person would find them. The cells that can be proved
//! do not depend on that order, so it meets the same guesses as [`crate::solver::play`].

use super::prover::{EXPLAINING_BUDGET, Prover};
use super::step::Step;
use crate::board::{Cell, Level, Position};
use crate::solver::count::{Chance, Counter, FULL_BUDGET};
use crate::solver::guess::{Effort, Guess, Guesser};
use crate::solver::knowledge::{At, Knowledge, State};

/// What the player does next.
pub enum Lesson<'a> {
    /// The safe cells of this step are opened next.
    Proof(&'a Step),
    /// This cell is opened next, with this chance of being a mine.
    Guess(Cell, Chance),
}

/// The other side of a game that the player explains.
pub trait Tutor {
    type Error;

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
            while prover.teach(self, &mut counter)? {}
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
                tutor.explain(Lesson::Proof(&step))?;
                self.apply(&step);
                self.open_safe_cells(tutor)?;
                taught = true;
            }
        }
        if !taught {
            // No move rests on the mines that are left to prove, or the proof is too long to tell.
            targets.iter().for_each(|&(at, state)| self.known.settle(at, state));
        }
        Ok(taught || !targets.is_empty())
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
        // Steps are found by looking at the clues, so this list would only grow.
        self.forget_decisive();
    }
}
