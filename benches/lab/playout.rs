//! Expert games from a safe corner, and play-outs from the positions in them.

use campo_minado::lab::{
    At, Counter, FULL_BUDGET, Goal, Guess, Guesser, Knowledge, Logic, Random, State, Strategy,
};
use campo_minado::{Cell, Layout, Level};

fn expert() -> Level {
    "expert".parse().unwrap()
}

/// A rough chance of winning, given the unknown share of the board.
pub fn typical_wins(phase: f64) -> f64 {
    0.85 - 0.35 * phase
}

/// A player, with the scratch space that it needs.
pub struct Player<'a> {
    logic: Logic,
    pub guesser: Guesser<'a>,
}

impl<'a> Player<'a> {
    pub fn new(strategy: Strategy<'a>) -> Self {
        let logic = Logic::new(expert());
        Self { guesser: Guesser::new(strategy, &logic.known), logic }
    }

    /// Plays one game, and shows each guess to `visit` before making it. Stops where the endgame
    /// search takes over, since play is perfect from there.
    pub fn play(
        &mut self,
        random: &mut Random,
        mut visit: impl FnMut(&Knowledge, Guess, &Guesser, &Layout),
    ) {
        let mut cell = Cell::new(1, 1);
        let mut layouts = std::iter::repeat_with(|| Layout::from_seed(expert(), random.bits()));
        let layout = layouts.find(|layout| layout.number(cell).is_some()).unwrap();
        self.logic.known = Knowledge::closed(expert());
        while self.logic.advance(cell, &mut |cell| layout.number(cell)) == Some(false) {
            let guess = self.guesser.choose(&self.logic.known);
            visit(&self.logic.known, guess, &self.guesser, &layout);
            if guess.wins.is_some() {
                return;
            }
            cell = self.logic.known.cell(guess.at);
        }
    }

    /// An unbiased estimate of the chance of winning by opening `at`, from one layout that fits.
    ///
    /// Plain wins and losses are mostly the luck of the guesses. That luck has a known mean of 0,
    /// so it is taken out: surviving a risk r is charged r of a typical win, and dying is refunded
    /// the rest. A searched endgame gives its exact value.
    pub fn value(&mut self, known: &Knowledge, mut at: At, mut risk: f64, layout: &Layout) -> f64 {
        self.logic.known.copy_from(known);
        let mut luck = 0.0;
        loop {
            let known = &self.logic.known;
            let stake = typical_wins(
                known.unknown as f64 / (known.size().rows() * known.size().cols()) as f64,
            );
            match self.logic.advance(known.cell(at), &mut |cell| layout.number(cell)) {
                None => return stake * (1.0 - risk) - luck,
                Some(true) => return 1.0 - stake * risk - luck,
                Some(false) => luck += stake * risk,
            }
            let guess = self.guesser.choose(&self.logic.known);
            if let Some(wins) = guess.wins {
                return wins - luck;
            }
            at = guess.at;
            risk = guess.chance.get();
        }
    }
}

/// Counts positions, to give their risks and to draw their layouts.
pub struct Dealer(Counter);

impl Dealer {
    pub fn new() -> Self {
        Self(Counter::new(FULL_BUDGET))
    }

    pub fn risk(&mut self, known: &Knowledge, at: At) -> f64 {
        assert!(self.0.count(known, Goal::Chances).is_ok());
        self.0.chance(known, at).get()
    }

    /// A layout drawn uniformly from those that fit: each frontier cell in turn by its chance,
    /// given the ones before, and then the mines that are left among the other cells.
    pub fn deal(&mut self, known: &Knowledge, random: &mut Random) -> Layout {
        let mut known = known.clone();
        while let Some(at) = next_frontier_cell(&known) {
            let draw = random.bits() as f64 / u64::MAX as f64;
            let state = if draw < self.risk(&known, at) { State::Mine } else { State::Safe };
            known.settle(at, state);
            assert!(known.apply_single_clues().is_ok());
        }
        let mut others: Vec<At> = known.all_in(State::Unknown).collect();
        random.shuffle(&mut others);
        others.truncate(known.mines_left as usize);
        Layout::new(known.size(), known.cells(known.all_in(State::Mine).chain(others))).unwrap()
    }
}

fn next_frontier_cell(known: &Knowledge) -> Option<At> {
    known.unknown_around(known.clues().next()?).next()
}
