//! The `pair` rule: what two overlapping numbers prove together.

use super::around::{Around, NEARBY};
use super::knowledge::{At, Knowledge, State};

/// Two clues, with the unknown neighbours that each does not share with the other.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub x: At,
    pub y: At,
    pub only_x: Around,
    pub only_y: Around,
}

impl Overlap {
    /// The overlap of clue `x` with the cell `step` away, if that is a clue and they share a cell.
    pub fn new(known: &Knowledge, x: At, step: (isize, isize)) -> Option<Self> {
        let y = known.moved(x, step);
        let around_x = known.site(x).unknown;
        let site_y = known.site(y);
        if !site_y.is_clue() {
            return None;
        }
        let only_y = site_y.unknown.without(around_x.seen_from(step));
        let only_x = around_x.without(site_y.unknown.seen_from((-step.0, -step.1)));
        (only_x != around_x).then_some(Self { x, y, only_x, only_y })
    }

    /// Whether the two clues settle some cells.
    ///
    /// The mines only around x, less those only around y, equal x − y. So if x − y is as large as
    /// it can be, `only_x` is all mines and `only_y` is all safe.
    pub fn is_decisive(self, known: &Knowledge) -> bool {
        let difference = known.site(self.x).need - known.site(self.y).need;
        difference == self.only_x.len() as i8 && !(self.only_x.is_empty() && self.only_y.is_empty())
    }

    fn swapped(self) -> Self {
        Self { x: self.y, y: self.x, only_x: self.only_y, only_y: self.only_x }
    }
}

impl Knowledge {
    /// The pairs of clues that settle some cells together.
    pub fn decisive_pairs(&self) -> Vec<Overlap> {
        let mut decisive = Vec::new();
        for x in self.clues() {
            for overlap in
                NEARBY[12..].iter().copied().filter_map(|step| Overlap::new(self, x, step))
            {
                decisive.extend(
                    [overlap, overlap.swapped()].into_iter().find(|pair| pair.is_decisive(self)),
                );
            }
        }
        decisive
    }

    /// Applies the `pair` rule once to every pair of clues, and says whether it settled anything.
    pub fn apply_pairs(&mut self) -> bool {
        let decisive = self.decisive_pairs();
        for pair in &decisive {
            self.members(pair.x, pair.only_x).for_each(|at| self.settle(at, State::Mine));
            self.members(pair.y, pair.only_y).for_each(|at| self.settle(at, State::Safe));
        }
        !decisive.is_empty()
    }
}
