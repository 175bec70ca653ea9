//! How promising a position is, where 1 means that the game goes on without another guess.
//!
//! The weights here and in [`lookahead`](super::lookahead) are a linear fit to the results of
//! expert games played out from each candidate.

use super::candidates::is_dead;
use crate::solver::count::{Chance, Counter, Wide};
use crate::solver::knowledge::{At, Knowledge};

/// With no safe cell: the cost of that alone, of the next guess's risk, and of the further risk of
/// the second and third safest cells.
const STUCK: f64 = 0.0273;
const NEXT_RISK: f64 = 1.0825;
const SECOND_RISK: f64 = 0.4935;
const THIRD_RISK: f64 = 0.271;
/// With safe cells: the cost of the next guess's risk, which halves with each further safe cell;
/// of the chance that none of them clears its neighbours; and of each neighbour of which nothing
/// is known, around the safe cell that has the fewest.
const LATER_RISK: f64 = 0.3836;
const NO_OPENING: f64 = 0.0347;
const FRESH_NEIGHBOUR: f64 = 0.0039;

#[derive(Clone, Copy)]
pub enum Outlook {
    /// A safe cell will teach something, or nothing is left to learn.
    Settled(f64),
    /// Another guess is needed.
    Stuck(f64),
}

#[derive(Default)]
pub struct Judge {
    /// Scratch by cell, all `None` between calls: the chance on a frontier cell.
    chances: Vec<Option<Chance>>,
    safe: Vec<At>,
}

impl Judge {
    /// Judges a position, given its count and the number of its layouts.
    pub fn outlook(&mut self, known: &Knowledge, counted: &Counter, layouts: Wide) -> Outlook {
        self.safe.clone_from(&known.safe);
        let mut safest = [0.0; 3];
        if counted.interior_chance == Chance::SAFE && counted.interior > 0 {
            self.safe.extend(known.interior());
        } else {
            safest[..counted.interior.min(3)].fill(counted.interior_chance.safety());
        }
        for (at, chance) in counted.frontier_cells(known) {
            if chance == Chance::SAFE {
                self.safe.push(at);
            } else if chance.safety() > safest[2] && !is_dead(known, at) {
                safest[2] = chance.safety();
                safest.sort_by(|a, b| b.total_cmp(a));
            }
        }
        self.safe.retain(|&at| !is_dead(known, at));
        let [first, second, third] = safest;
        if !self.safe.is_empty() {
            let risk = if first > 0.0 { 1.0 - first } else { 0.0 };
            let later = LATER_RISK * risk * 0.5f64.powi(self.safe.len() as i32 - 1);
            Outlook::Settled(1.0 - later - self.dullness(known, counted))
        } else if first == 0.0 {
            // No cell can teach anything, so the player must bet on one layout.
            Outlook::Settled(1.0 / layouts.get())
        } else {
            let drop = |from: f64, to: f64| if to > 0.0 { from - to } else { 0.0 };
            let others = SECOND_RISK * drop(first, second) + THIRD_RISK * drop(second, third);
            Outlook::Stuck(1.0 - STUCK - NEXT_RISK * (1.0 - first) - others)
        }
    }

    /// The cost of the safe cells' being unlikely to lead anywhere.
    fn dullness(&mut self, known: &Knowledge, counted: &Counter) -> f64 {
        self.chances.resize(known.extent(), None);
        counted.frontier_cells(known).for_each(|(at, chance)| self.chances[at] = Some(chance));
        let mut no_opening = 1.0;
        let mut fewest_fresh = 5;
        for &at in &self.safe {
            let around = known.unknown_around(at).map(|near| self.chances[near]);
            let chances = around.clone().map(|chance| chance.unwrap_or(counted.interior_chance));
            let uncertain = chances.filter(|chance| !chance.is_certain());
            no_opening *= 1.0 - uncertain.map(Chance::safety).product::<f64>();
            fewest_fresh = around.filter(Option::is_none).count().min(fewest_fresh);
        }
        counted.frontier_cells(known).for_each(|(at, _)| self.chances[at] = None);
        NO_OPENING * no_opening + FRESH_NEIGHBOUR * fewest_fresh as f64
    }
}
