//! Placing ships at random.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::fleet::{Draft, Fleet};
use super::grid::Squares;
use super::ship::{self, Carrier};
use crate::random::Random;

/// The most tries at a uniform draw: about ten times what an empty grid needs on average.
const UNIFORM_TRIES: usize = 1_000_000;

impl Fleet {
    /// A fleet drawn exactly uniformly from all legal ones.
    pub fn random(carrier: Carrier, random: &mut Random) -> Self {
        static PAIRS: [OnceLock<Pairs>; 2] = [const { OnceLock::new() }; 2];
        let pairs =
            PAIRS[carrier as usize].get_or_init(|| Choices::around(&Draft::new(carrier)).pairs());
        let ships = pairs.draw(usize::MAX, random).expect("an empty grid has room");
        Self::new(&ships, carrier).expect("the draw keeps the rules")
    }
}

impl Draft {
    /// Adds the missing ships at random, or changes nothing and returns false if no way exists.
    ///
    /// The draw is uniform unless completions are very rare. A complete search then takes over.
    pub fn complete(&mut self, random: &mut Random) -> bool {
        let mut choices = Choices::around(self);
        choices.0.iter_mut().for_each(|places| random.shuffle(places));
        let Some(found) = choices.search(0, Squares::NONE, &mut HashSet::new()) else {
            return false;
        };
        for ship in choices.pairs().draw(UNIFORM_TRIES, random).unwrap_or(found) {
            self.add(ship).expect("the choices keep the rules");
        }
        true
    }
}

/// For each missing ship, largest first, the places that keep clear of those already placed.
struct Choices(Vec<Vec<Squares>>);

impl Choices {
    fn around(draft: &Draft) -> Self {
        let blocked = draft.ships().iter().map(|ship| ship.with_halo()).collect();
        let places = ship::missing(draft.ships()).into_iter().map(|size| {
            let everywhere = ship::placements(size, draft.carrier()).iter().copied();
            everywhere.filter(|ship| !ship.meets(blocked)).collect()
        });
        Self(places.collect())
    }

    fn pairs(&self) -> Pairs {
        Pairs(self.0.chunks(2).map(compatible).collect())
    }

    /// Places ships `next` onwards by backtracking, never entering the same dead end twice.
    fn search(
        &self,
        next: usize,
        blocked: Squares,
        dead_ends: &mut HashSet<(usize, Squares)>,
    ) -> Option<Vec<Squares>> {
        let Some(places) = self.0.get(next) else { return Some(Vec::new()) };
        if !dead_ends.insert((next, blocked)) {
            return None;
        }
        places.iter().filter(|ship| !ship.meets(blocked)).find_map(|&ship| {
            let mut ships = self.search(next + 1, blocked | ship.with_halo(), dead_ends)?;
            ships.push(ship);
            Some(ships)
        })
    }
}

/// The choices for two ships at a time, without those that clash. Drawing from these is just as
/// uniform as drawing ship by ship, and fails less often.
struct Pairs(Vec<Vec<Squares>>);

impl Pairs {
    /// Draws the ships independently, and starts all over at any clash. Redrawing only the ship
    /// that clashed would be quicker, but would favour fleets that leave later ships little room.
    fn draw(&self, tries: usize, random: &mut Random) -> Option<Vec<Squares>> {
        'fleet: for _ in 0..tries {
            let mut fleet = Squares::NONE;
            for places in &self.0 {
                let ships = random.pick(places)?;
                if ships.meets(fleet.with_halo()) {
                    continue 'fleet;
                }
                fleet = fleet | ships;
            }
            return Some(fleet.pieces().collect());
        }
        None
    }
}

/// Every way to take one place from each list, with no two touching.
fn compatible(lists: &[Vec<Squares>]) -> Vec<Squares> {
    lists.iter().fold(vec![Squares::NONE], |so_far, places| {
        let mut ways = Vec::with_capacity(so_far.len() * places.len());
        for ships in so_far {
            let blocked = ships.with_halo();
            ways.extend(
                places.iter().filter(|ship| !ship.meets(blocked)).map(|&ship| ships | ship),
            );
        }
        ways
    })
}
