//! The computer player. It aims from [`Shots`] alone, so it cannot see the enemy fleet.

mod belief;
mod sampler;

use belief::Belief;

use super::fleet::Fleet;
use super::grid::{Square, Squares};
use super::shots::{Impact, Shots};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Skill {
    /// Fires at random, skipping cells that must be water (or facil)
    #[value(aliases = ["facil", "fácil"])]
    Easy,
    /// Hunts at random, then finishes each ship that it hits (or medio)
    #[value(aliases = ["medio", "médio"])]
    Normal,
    /// Weighs thousands of fleets that fit its shots so far (or dificil)
    #[value(aliases = ["dificil", "difícil"])]
    Hard,
}

/// A player for one game.
pub struct Computer {
    skill: Skill,
    random: Random,
    belief: Belief,
}

impl Computer {
    pub fn new(skill: Skill, random: Random) -> Self {
        Self { skill, random, belief: Belief::default() }
    }

    /// The next shot, or `None` once the fleet is sunk.
    pub fn aim(&mut self, shots: &Shots) -> Option<Square> {
        let targets = shots.targets();
        let follow_ups = targets & shots.wounds().beside();
        let best = match self.skill {
            _ if targets.is_empty() => return None,
            Skill::Hard => self.belief.best_shot(shots, targets, &mut self.random),
            Skill::Easy | Skill::Normal => None,
        };
        let hunting = self.skill == Skill::Easy || follow_ups.is_empty();
        let among: Squares = if hunting { targets } else { follow_ups };
        best.or_else(|| Some(among.nth(self.random.below(among.len()))))
    }

    /// Fires until `enemy` is sunk, and gives each shot with its result.
    pub fn sink(mut self, enemy: Fleet) -> Vec<(Square, Impact)> {
        let mut shots = Shots::new(enemy.carrier());
        let mut turn = Vec::new();
        while let Some(square) = self.aim(&shots)
            && let Some(impact) = shots.fire(enemy, square)
        {
            turn.push((square, impact));
        }
        turn
    }
}
