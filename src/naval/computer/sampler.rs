//! Drawing fleets that fit the shots so far, by importance sampling.
//!
//! Ships are placed one after another, each among the places still open to it. That alone favours
//! crowded fleets, so each fleet is weighted by the product of the number of choices it had: the
//! inverse of its chance of being drawn. Weighted averages then match a uniform draw.

use crate::naval::grid::{Footprint, Squares};
use crate::naval::ship::LONGEST;
use crate::naval::shots::Shots;
use crate::random::Random;

pub struct Sampler {
    /// How many ships of each size are afloat.
    afloat: [usize; LONGEST + 1],
    /// For each size, the places that hold no hit.
    untouched: [Places; LONGEST + 1],
    wounds: Squares,
    /// The places that hold a hit, with their sizes.
    wounded: Vec<(Squares, usize)>,
}

impl Sampler {
    pub fn new(shots: &Shots) -> Self {
        let sizes = shots.afloat();
        let wounds = shots.wounds();
        let afloat =
            std::array::from_fn(|size| sizes.iter().filter(|&&other| other == size).count());
        let mut wounded = Vec::new();
        let untouched = std::array::from_fn(|size| {
            if afloat[size] == 0 {
                return Places::new(&[]);
            }
            let places = shots.places(size);
            let (hit, untouched): (Vec<_>, Vec<_>) = places.partition(|ship| ship.meets(wounds));
            wounded.extend(hit.into_iter().map(|ship| (ship, size)));
            Places::new(&untouched)
        });
        Self { afloat, untouched, wounds, wounded }
    }

    /// Draws the ships that are afloat. Returns their squares and the draw's weight, or `None` if
    /// it ran out of room.
    pub fn draw(&self, random: &mut Random) -> Option<(Squares, f64)> {
        let mut ships = Squares::NONE;
        let mut left = self.afloat;
        let mut weight = 1.0;
        while let Some(wound) = (self.wounds - ships).first() {
            let blocked = ships.with_halo();
            let fits = |&&(ship, size): &&(Squares, usize)| {
                left[size] > 0 && ship.contains(wound) && !ship.meets(blocked)
            };
            let mut options = self.wounded.iter().filter(fits);
            let count = options.clone().count();
            let &(ship, size) = options.nth(random.below(count.max(1)))?;
            // Any ship of that size could be the wounded one.
            weight *= (count * left[size]) as f64;
            left[size] -= 1;
            ships = ships | ship;
        }
        for size in (1..=LONGEST).rev() {
            for _ in 0..left[size] {
                let (ship, count) =
                    self.untouched[size].pick(Squares::ALL - ships.with_halo(), random)?;
                weight *= count as f64;
                ships = ships | ship;
            }
        }
        Some((ships, weight))
    }
}

/// The places of one size of ship, kept so that a few shifts find all that fit in a region.
struct Places(Vec<Heading>);

/// One way for a ship to point, and the squares on which its first cell may lie.
struct Heading {
    shape: Footprint,
    anchors: Squares,
}

impl Places {
    fn new(ships: &[Squares]) -> Self {
        let mut headings: Vec<Heading> = Vec::new();
        for (shape, anchor) in ships.iter().filter_map(|&ship| Footprint::of(ship)) {
            match headings.iter_mut().find(|heading| heading.shape == shape) {
                Some(heading) => heading.anchors = heading.anchors | anchor.into(),
                None => headings.push(Heading { shape, anchors: anchor.into() }),
            }
        }
        Self(headings)
    }

    /// One of the places within `free`, uniformly, and how many there are.
    fn pick(&self, free: Squares, random: &mut Random) -> Option<(Squares, usize)> {
        let mut fitting = [(Squares::NONE, 0); 4];
        let mut total = 0;
        for (slot, heading) in fitting.iter_mut().zip(&self.0) {
            let anchors = heading.anchors & heading.shape.anchors_within(free);
            *slot = (anchors, anchors.len());
            total += slot.1;
        }
        let mut index = random.below(total.max(1));
        for ((anchors, count), heading) in fitting.into_iter().zip(&self.0) {
            if index < count {
                return Some((heading.shape.at(anchors.nth(index)), total));
            }
            index -= count;
        }
        None
    }
}
