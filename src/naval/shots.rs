//! Firing, and all that a shooter knows.

use super::fleet::Fleet;
use super::grid::{Square, Squares};
use super::ship::{self, Carrier};

/// The result of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Water,
    Hit,
    /// The last square of a ship of this size.
    Sunk(usize),
}

/// One player's shots and their results. It holds nothing about ships that were not hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shots {
    fired: Squares,
    /// Hits on ships that are still afloat.
    wounds: Squares,
    sunk: Vec<Squares>,
    carrier: Carrier,
}

impl Shots {
    pub fn new(carrier: Carrier) -> Self {
        Self { fired: Squares::NONE, wounds: Squares::NONE, sunk: Vec::new(), carrier }
    }

    /// Fires at `enemy`. A repeated shot changes nothing, and gives `None`.
    pub fn fire(&mut self, enemy: Fleet, square: Square) -> Option<Impact> {
        if self.fired.contains(square) {
            return None;
        }
        self.fired = self.fired | square.into();
        let ship = enemy.squares().piece(square);
        Some(if ship.is_empty() {
            Impact::Water
        } else if (ship - self.fired).is_empty() {
            self.wounds = self.wounds - ship;
            self.sunk.push(ship);
            Impact::Sunk(ship.len())
        } else {
            self.wounds = self.wounds | square.into();
            Impact::Hit
        })
    }

    pub fn fired(&self) -> Squares {
        self.fired
    }

    pub fn wounds(&self) -> Squares {
        self.wounds
    }

    pub fn sunk(&self) -> Squares {
        self.sunk.iter().copied().collect()
    }

    /// The sizes of the ships still afloat, largest first.
    pub fn afloat(&self) -> Vec<usize> {
        ship::missing(&self.sunk)
    }

    /// Where a ship of `size` that is still afloat could lie: clear of misses and sunk ships, not
    /// hit in every square, and not merely touching a hit.
    pub fn places(&self, size: usize) -> impl Iterator<Item = Squares> + use<> {
        let wounds = self.wounds;
        let water = (self.fired - self.wounds) | self.sunk().with_halo();
        ship::placements(size, self.carrier).iter().copied().filter(move |&ship| {
            !ship.meets(water)
                && !(ship - wounds).is_empty()
                && !ship.with_halo().meets(wounds - ship)
        })
    }

    /// The squares not yet fired at that some ship afloat could cover. The others must be water.
    pub fn targets(&self) -> Squares {
        let mut sizes = self.afloat();
        sizes.dedup();
        sizes.into_iter().flat_map(|size| self.places(size)).collect::<Squares>() - self.fired
    }
}
