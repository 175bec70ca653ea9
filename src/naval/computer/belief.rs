//! What the hard player believes: a weighted pool of fleets that fit its shots so far.

use super::sampler::Sampler;
use crate::naval::grid::{Square, Squares};
use crate::naval::shots::Shots;
use crate::random::Random;

/// How many unweighted samples the pool should be worth while hunting for a ship.
const HUNTING_SAMPLES: f64 = 320.0;
/// The same figure as [`HUNTING_SAMPLES`] while finishing a ship, when the choice is among a few
/// squares.
const FINISHING_SAMPLES: f64 = 100.0;

/// While hunting, a square is worth its chance of a hit, adjusted by these two tuned weights.
/// A one-cell ship is worth more, since no other square can lead to it. A miss beside a ship is
/// wasted, since sinking that ship would have revealed the square for free.
///
/// They are round values, checked by changing them and running `simulate` on the 4,000 fleets of
/// seed 21. The optimum is flat: bonuses of 0.3 and 1.2, penalties of 0 and 0.4, and both at 0 all
/// took 52.41 to 52.63 shots, where these take 52.63, with a standard error of 0.07.
const SINGLE_BONUS: f32 = 0.6;
const WASTE_PENALTY: f32 = 0.2;

/// Fleets that fit the shots so far, each with a weight. The weights add up to the number of
/// unweighted samples that the pool is worth.
#[derive(Default)]
pub struct Belief {
    pool: Vec<(Squares, f64)>,
}

impl Belief {
    /// The best of `targets`, or `None` if sampling found no fleet that fits.
    pub fn best_shot(
        &mut self,
        shots: &Shots,
        targets: Squares,
        random: &mut Random,
    ) -> Option<Square> {
        let sunk = shots.sunk();
        let wounds = shots.wounds();
        // Fleets that agree with the latest results are still fair samples, so most are reused.
        self.pool.retain(|&(fleet, _)| {
            fleet & shots.fired() == sunk | wounds
                && !(fleet - sunk).meets(sunk.beside())
                && wounds.iter().all(|wound| !(fleet.piece(wound) - wounds).is_empty())
        });
        self.refill(
            shots,
            random,
            if wounds.is_empty() { HUNTING_SAMPLES } else { FINISHING_SAMPLES },
        );
        if self.pool.is_empty() {
            return None;
        }
        let mut worth = self.tally(|fleet| fleet);
        if wounds.is_empty() && shots.afloat().first() > Some(&1) {
            let single = self.tally(|fleet| fleet - fleet.beside());
            let wasted = self.tally(|fleet| fleet.with_halo() - fleet);
            for bit in targets.iter().map(Square::bit) {
                worth[bit] += SINGLE_BONUS * single[bit] - WASTE_PENALTY * wasted[bit];
            }
        }
        targets.iter().max_by(|a, b| worth[a.bit()].total_cmp(&worth[b.bit()]))
    }

    /// Draws more fleets, until the pool is worth `wanted` unweighted samples.
    fn refill(&mut self, shots: &Shots, random: &mut Random, wanted: f64) {
        const BATCH: usize = 64;
        const MAX_BATCHES: usize = 256;
        let sampler = Sampler::new(shots);
        let sunk = shots.sunk();
        let old = self.pool.len();
        let held: f64 = self.pool.iter().map(|&(_, weight)| weight).sum();
        // Weighted samples are worth sum² / squares plain ones.
        let mut sum = 0.0;
        let mut squares = f64::MIN_POSITIVE;
        for _ in 0..MAX_BATCHES {
            if held + sum * sum / squares >= wanted {
                break;
            }
            for (ships, weight) in (0..BATCH).filter_map(|_| sampler.draw(random)) {
                self.pool.push((ships | sunk, weight));
                sum += weight;
                squares += weight * weight;
            }
        }
        self.pool[old..].iter_mut().for_each(|(_, weight)| *weight *= sum / squares);
    }

    /// For each square, the weight of the fleets whose `part` holds it.
    fn tally(&self, part: impl Fn(Squares) -> Squares) -> [f32; 128] {
        // Summing by whole bytes first takes a few additions a fleet, however many squares are set.
        let mut by_byte = [[0.0; 256]; 16];
        for &(fleet, weight) in &self.pool {
            for (sums, byte) in by_byte.iter_mut().zip(part(fleet).bytes()) {
                sums[usize::from(byte)] += weight as f32;
            }
        }
        let mut totals = [0.0; 128];
        for (totals, mut sums) in totals.chunks_mut(8).zip(by_byte) {
            for bit in (0..8).rev() {
                let (without, with) = sums[..2 << bit].split_at_mut(1 << bit);
                totals[bit] = with.iter().sum();
                without.iter_mut().zip(with).for_each(|(sum, more)| *sum += *more);
            }
        }
        totals
    }
}
