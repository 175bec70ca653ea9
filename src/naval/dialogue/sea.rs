//! One player's sea, as far as the person at the screen may know it.

use crate::naval::grid::{Square, Squares};
use crate::naval::shots::Shots;

/// What a square looks like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Hit,
    Sunk,
    Ship,
    /// An enemy square that was not fired at.
    Unknown,
    /// One's own square, with no ship and no shot.
    Empty,
    Water,
    MustBeWater,
}

/// A grid to show, as layers of squares. A square looks like the first layer that holds it.
pub struct Sea(Vec<(Squares, Sight)>);

impl Sea {
    /// The enemy's sea. It is made from the shots alone, so it cannot give a ship away.
    pub fn enemy(shots: &Shots) -> Self {
        Self(vec![
            (shots.sunk(), Sight::Sunk),
            (shots.wounds(), Sight::Hit),
            // A shot at a square that was ruled out is still allowed, and then shows as water.
            (shots.fired(), Sight::Water),
            (shots.targets(), Sight::Unknown),
            (Squares::ALL, Sight::MustBeWater),
        ])
    }

    pub fn own(ships: Squares) -> Self {
        Self(vec![(ships, Sight::Ship)])
    }

    /// A fleet that is all sunk, with the shots that missed it.
    pub fn wrecked(shots: &Shots) -> Self {
        Self(vec![(shots.sunk(), Sight::Ship), (shots.fired(), Sight::Water)])
    }

    pub fn at(&self, square: Square) -> Sight {
        let layer = self.0.iter().find(|(squares, _)| squares.contains(square));
        layer.map_or(Sight::Empty, |&(_, sight)| sight)
    }
}
