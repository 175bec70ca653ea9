//! Why a game was lost, going only by what its player had been shown.

use super::cause::{Cause, LossAnalysis};
use super::review::wrong_flags;
use super::wording::loss as text;
use crate::board::{Cell, Cover, Outcome, Position};
use crate::coach::{Coach, Request, wording::hint_all};
use crate::console::{Lang, Settings};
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
        self.proof().is_some()
    }

    /// The cause, with the diagram and the sentences of its proof if it has one. For
    /// [`Request::Hint`] they are cut to fit one screen, and otherwise they are whole.
    pub fn explanation(&self, settings: Settings, request: Request) -> String {
        let headline = self.headline(settings.lang);
        let Some((target, steps)) = self.proof() else { return settings.wrapped(&headline) };
        let odds = Odds::of(&self.seen).expect("the game's own layout fits what was shown");
        let for_more = hint_all(settings.lang);
        let coach = Coach { for_more: Some(&for_more), ..Coach::new(settings, &self.seen, &odds) };
        let answer = match request {
            Request::Hint => coach.proof_on_one_screen(headline, target, steps),
            _ => coach.whole_proof(headline, target, steps),
        };
        answer.to_string()
    }

    /// The cell that the player could have proved a mine or safe, and the proof.
    fn proof(&self) -> Option<(Cell, &[Step])> {
        match &self.cause {
            Cause::Mine { mine: cell, steps } | Cause::Needless { safe: cell, steps, .. } => {
                Some((*cell, steps))
            }
            _ => None,
        }
    }
}
