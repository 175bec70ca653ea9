//! Why a game was lost, going only by what its player had been shown.

use super::cause::{Cause, LossAnalysis};
use super::review::wrong_flags;
use super::wording::loss as text;
use crate::board::{Cell, Cover, Outcome, Position};
use crate::coach::{proof, wording::too_long};
use crate::console::Lang;
use crate::game::{Game, Move};
use crate::solver::{Odds, Step};

/// A lost game, with the cause of the loss.
pub struct Loss {
    /// The numbers that had been shown, with the flags as they are now.
    pub seen: Position,
    pub fatal: Cell,
    cause: Cause,
    is_exact: bool,
}

impl Loss {
    /// Explains the loss, or returns `None` if the game is not lost. `shown` has the covers of the
    /// last board that the player saw.
    pub fn of(game: &Game, shown: &[Cover]) -> Option<Self> {
        let Outcome::Lost(fatal) = game.board().outcome() else { return None };
        let mut earlier = game.clone();
        earlier.withdraw_the_last_step();
        let before = earlier.board();
        let mut seen = before.position();
        for (number, &cover) in seen.numbers.iter_mut().zip(shown) {
            number.take_if(|_| cover != Cover::Open);
        }
        let chord = match game.moves().last() {
            Some(Move::Chord(cells)) => cells.last().copied(),
            _ => None,
        };
        if !game.is_fair()
            && let Some(chord) = chord
        {
            let cause = Cause::WrongFlags { flags: wrong_flags(before, chord), chord };
            return Some(Self { seen, fatal, cause, is_exact: true });
        }
        let stepped = chord.map_or(vec![fatal], |chord| before.around(chord, Cover::Closed));
        let odds = Odds::of(&seen).expect("the game's own layout fits what was shown");
        let analysis = LossAnalysis { seen: &seen, odds: &odds, before, is_fair: game.is_fair() };
        let cause = analysis.cause(&stepped, fatal);
        Some(Self { is_exact: odds.is_exact(), seen, fatal, cause })
    }

    /// Whether the fatal step was wrong only by numbers that the player had not been shown.
    pub fn was_hasty(&self) -> bool {
        matches!(self.cause, Cause::Hasty { .. })
    }

    /// The cause in one sentence.
    pub fn headline(&self, lang: Lang) -> String {
        let sentence = text::headline(lang, self.fatal, &self.cause);
        if self.is_exact { sentence } else { text::estimated(lang, &sentence) }
    }

    pub fn has_a_proof(&self) -> bool {
        self.steps().is_some()
    }

    /// Every sentence of the proof.
    pub fn proof(&self, lang: Lang) -> Vec<String> {
        match self.steps() {
            None => Vec::new(),
            Some([]) => vec![too_long(lang)],
            Some(steps) => steps.iter().flat_map(|step| proof::step(lang, step)).collect(),
        }
    }

    /// The numbers that the proof uses and the cells that it settles, in order.
    pub fn proof_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for step in self.steps().unwrap_or_default() {
            cells.extend(step.numbers());
            cells.extend(step.mined().iter().chain(step.safe()));
        }
        cells.sort_unstable();
        cells
    }

    fn steps(&self) -> Option<&[Step]> {
        match &self.cause {
            Cause::Mine { steps, .. } | Cause::Needless { steps, .. } => Some(steps),
            _ => None,
        }
    }
}
