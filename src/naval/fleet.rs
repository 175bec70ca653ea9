//! The rules of a fleet, and the types for fleets that keep them.

use super::grid::{Square, Squares};
use super::ship::{self, Carrier, LONGEST, SIZES};

/// What is wrong with a ship or a fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This ship is one more of its size than a fleet has.
    Surplus(Squares),
    /// Ships of these sizes are still to be placed.
    Missing(Vec<usize>),
    TooLong(Squares),
    /// Bent, diagonal or broken, or not the carrier's shape.
    Misshapen(Squares, Carrier),
    /// The first ship overlaps or touches the second.
    Touching(Squares, Squares),
}

/// Every fault of these ships as a fleet. Faults of number come first, then those of shape, and
/// then those of place.
fn faults(ships: &[Squares], carrier: Carrier) -> Vec<Fault> {
    let mut number = Vec::new();
    let mut built = Vec::new();
    let mut placed = Vec::new();
    for (index, &ship) in ships.iter().enumerate() {
        let earlier = &ships[..index];
        let size = ship.len();
        if SIZES.contains(&size) && !ship::missing(earlier).contains(&size) {
            number.push(Fault::Surplus(ship));
        }
        if size > LONGEST {
            built.push(Fault::TooLong(ship));
        } else if !ship::placements(size, carrier).contains(&ship) {
            built.push(Fault::Misshapen(ship, carrier));
        }
        let touched = earlier.iter().filter(|other| other.with_halo().meets(ship));
        placed.extend(touched.map(|&other| Fault::Touching(ship, other)));
    }
    let missing = ship::missing(ships);
    if !missing.is_empty() {
        number.push(Fault::Missing(missing));
    }
    [number, built, placed].concat()
}

/// A fleet being placed: legal so far, but perhaps incomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    ships: Vec<Squares>,
    carrier: Carrier,
}

impl Draft {
    pub fn new(carrier: Carrier) -> Self {
        Self { ships: Vec::new(), carrier }
    }

    /// Adds a ship, or changes nothing and gives its first fault: shape, then number, then place.
    pub fn add(&mut self, ship: Squares) -> Result<(), Fault> {
        let ships = [&self.ships[..], &[ship]].concat();
        let mut faults = faults(&ships, self.carrier);
        faults.retain(|fault| !matches!(fault, Fault::Missing(_)));
        faults.sort_by_key(|fault| !matches!(fault, Fault::TooLong(_) | Fault::Misshapen(..)));
        if let Some(fault) = faults.into_iter().next() {
            return Err(fault);
        }
        self.ships = ships;
        Ok(())
    }

    /// Takes away the ship on `square`, and says whether there was one.
    pub fn remove(&mut self, square: Square) -> bool {
        self.ships.extract_if(.., |ship| ship.contains(square)).count() > 0
    }

    pub fn ships(&self) -> &[Squares] {
        &self.ships
    }

    pub fn carrier(&self) -> Carrier {
        self.carrier
    }
}

/// A whole, legal fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fleet {
    squares: Squares,
    carrier: Carrier,
}

impl Fleet {
    pub fn new(ships: &[Squares], carrier: Carrier) -> Result<Self, Vec<Fault>> {
        let faults = faults(ships, carrier);
        let squares = ships.iter().copied().collect();
        if faults.is_empty() { Ok(Self { squares, carrier }) } else { Err(faults) }
    }

    /// The 25 squares that hold a ship.
    pub fn squares(self) -> Squares {
        self.squares
    }

    pub fn carrier(self) -> Carrier {
        self.carrier
    }
}
