//! The unknown cells next to clues, sorted into groups and independent components.

use std::ops::{Deref, Range};

use crate::solver::around::{Around, STEPS};
use crate::solver::knowledge::{At, Knowledge};

/// A list of up to eight indices that needs no allocation.
#[derive(Clone, Copy, Default)]
pub struct Links {
    items: [u32; 8],
    len: u8,
}

impl Links {
    fn push(&mut self, index: usize) {
        self.items[usize::from(self.len)] = index as u32;
        self.len += 1;
    }
}

impl Deref for Links {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.items[..self.len.into()]
    }
}

/// An open number that has unknown neighbours.
pub struct Clue {
    pub at: At,
    /// How many mines its unknown neighbours hold.
    pub need: u8,
    /// How many unknown neighbours it has.
    pub room: u8,
    pub groups: Links,
}

/// Cells that touch exactly the same clues, and so are interchangeable.
pub struct Group {
    /// A clue that every cell of the group touches. `cells` says where they lie around it.
    pub centre: At,
    pub cells: Around,
    pub clues: Links,
}

/// Clues and groups that are connected to each other and to no others.
#[derive(Clone)]
pub struct Component {
    pub clues: Range<usize>,
    pub groups: Range<usize>,
}

/// The clues of a position and the unknown cells that they touch.
#[derive(Default)]
pub struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    pub components: Vec<Component>,
    /// A buffer indexed by cell: the clues that each ungrouped cell touches. All zero between
    /// builds.
    touching: Vec<u8>,
    /// A buffer indexed by cell: each clue's index in `clues`, plus one. All zero between builds.
    numbered: Vec<u32>,
}

impl Frontier {
    /// Rebuilds the frontier from some of the clues of `known`. Each clue must be possible by
    /// itself.
    pub fn build(&mut self, known: &Knowledge, clues: impl Iterator<Item = At> + Clone) {
        self.clues.clear();
        self.groups.clear();
        self.components.clear();
        if self.touching.len() < known.extent() {
            self.touching = vec![0; known.extent()];
            self.numbered = vec![0; known.extent()];
            self.clues.reserve(64);
            self.groups.reserve(64);
        }
        for at in clues.clone() {
            for direction in known.site(at).unknown.directions() {
                self.touching[known.neighbour(at, direction)] |= Around::opposite(direction).0;
            }
        }
        for at in clues {
            let first_clue = self.clues.len();
            let first_group = self.groups.len();
            if self.number(known, at) < first_clue {
                continue;
            }
            let mut next = first_clue;
            while next < self.clues.len() {
                self.group_around(known, self.clues[next].at);
                next += 1;
            }
            self.components.push(Component {
                clues: first_clue..next,
                groups: first_group..self.groups.len(),
            });
        }
        self.clues.iter().for_each(|clue| self.numbered[clue.at] = 0);
    }

    /// The cells of the group with this index.
    pub fn cells(
        &self,
        known: &Knowledge,
        group: usize,
    ) -> impl Iterator<Item = At> + Clone + use<> {
        known.members(self.groups[group].centre, self.groups[group].cells)
    }

    /// The index of the clue at `at`. A clue that is new is first added to `clues`.
    fn number(&mut self, known: &Knowledge, at: At) -> usize {
        if self.numbered[at] == 0 {
            let site = known.site(at);
            self.clues.push(Clue {
                at,
                need: site.need as u8,
                room: site.unknown.len() as u8,
                groups: Links::default(),
            });
            self.numbered[at] = self.clues.len() as u32;
        }
        self.numbered[at] as usize - 1
    }

    /// Groups the cells around a clue that are in no group yet.
    fn group_around(&mut self, known: &Knowledge, centre: At) {
        let first = self.groups.len();
        let mut signatures = [0; 8];
        for direction in known.site(centre).unknown.directions() {
            let cell = known.neighbour(centre, direction);
            let touched = Around(std::mem::take(&mut self.touching[cell]));
            if touched.is_empty() {
                continue;
            }
            let signature = touched.on_map(STEPS[direction]);
            let made = self.groups.len() - first;
            if let Some(same) = signatures[..made].iter().position(|&other| other == signature) {
                self.groups[first + same].cells.0 |= 1 << direction;
                continue;
            }
            signatures[made] = signature;
            let mut clues = Links::default();
            for towards in touched.directions() {
                let clue = self.number(known, known.neighbour(cell, towards));
                clues.push(clue);
                self.clues[clue].groups.push(first + made);
            }
            self.groups.push(Group { centre, cells: Around(1 << direction), clues });
        }
    }
}
