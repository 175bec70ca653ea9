//! How many more games one player wins than another.
//!
//! The challenger plays. Wherever the holder would guess another cell, both cells are played out
//! by the holder, on the same layouts. The sum of those differences over a game has the difference
//! of the two win rates as its mean, and moves on which they agree add no noise.

use campo_minado::lab::{Random, Strategy};
use rayon::prelude::*;

use crate::playout::{Dealer, Player};

/// The layouts played out at each difference.
const LAYOUTS: usize = 8;

pub fn run(holder: Strategy, challenger: Strategy, seed: u64, games: u64) {
    let gains: Vec<Vec<f64>> = (0..games)
        .into_par_iter()
        .map(|game| gains(holder, challenger, Random::nth(seed, game)))
        .collect();
    let count = games as f64;
    let by_game = gains.iter().map(|game| game.iter().sum::<f64>());
    let mean = by_game.clone().sum::<f64>() / count;
    let variance = by_game.map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    let differences: usize = gains.iter().map(Vec::len).sum();
    println!(
        "{games} games, {differences} different guesses: the challenger gains {:+.3} ± {:.3} points",
        100.0 * mean,
        100.0 * margin
    );
}

/// What the challenger gains at each guess of one game on which the two differ.
fn gains(holder: Strategy, challenger: Strategy, mut random: Random) -> Vec<f64> {
    let mut holder = Player::new(holder);
    let mut dealer = Dealer::new();
    let mut draws = Random::new(random.bits());
    let mut gains = Vec::new();
    Player::new(challenger).play(&mut random, |known, new, _, _| {
        let old = holder.guesser.choose(known);
        // Once the challenger searches the endgame, its value is exact and the game stops.
        let both_perfect = new.wins.is_some() && old.wins.is_some();
        if both_perfect || (new.at == old.at && new.wins.is_none()) {
            return;
        }
        let mut sum = 0.0;
        for _ in 0..LAYOUTS {
            let layout = dealer.deal(known, &mut draws);
            let [new, old] = [new, old].map(|guess| {
                let risk = guess.chance.get();
                guess.wins.unwrap_or_else(|| holder.value(known, guess.at, risk, &layout))
            });
            sum += new - old;
        }
        gains.push(sum / LAYOUTS as f64);
    });
    gains
}
