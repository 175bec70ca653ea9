//! A `cases` step as a proof by contradiction: suppose the opposite, and follow it until a number
//! breaks.

use super::step::{Reason, Step, Total};
use crate::board::Cell;

/// What follows from supposing that `cell` has a mine, or that it has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub cell: Cell,
    pub mine: bool,
    pub consequences: Vec<Consequence>,
    pub end: End,
}

/// What one number forces, or two together. Numbers are indices into the step's clues.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    pub clues: Vec<usize>,
    pub mined: Vec<Cell>,
    pub safe: Vec<Cell>,
}

/// The contradiction that ends a walk.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// This number has more mines than it shows.
    Over(usize),
    /// This number has no room for its mines.
    Short(usize),
    /// The first number needs `least` mines on `shared`, and the second allows only `most` there.
    Clash { clues: [usize; 2], shared: Vec<Cell>, least: usize, most: usize },
    /// With these numbers, which share no cell, at least `count` mines are needed: too many.
    OverTotal { clues: Vec<usize>, count: usize },
    /// With these numbers, which share no cell, at most `count` mines fit: too few.
    UnderTotal { clues: Vec<usize>, count: usize },
    /// Both ways of settling another cell fail.
    Split(Box<[Walk; 2]>),
}

impl Walk {
    /// The shortest walk found, or `None` if the step is of another kind or too tangled to tell.
    pub fn of(step: &Step) -> Option<Self> {
        const MAX_NESTED_SPLITS: usize = 3;
        const MAX_TRIES: usize = 30_000;
        let Reason::Cases { target, total } = step.reason else { return None };
        let mut cells: Vec<Cell> =
            step.clues.iter().flat_map(|clue| clue.unknown.clone()).collect();
        cells.push(target);
        cells.sort_unstable();
        cells.dedup();
        if cells.len() > Set::BITS as usize {
            return None;
        }
        let mut search = Search { cells, groups: Vec::new(), total, tries_left: MAX_TRIES };
        for clue in &step.clues {
            search.groups.push(Quota { cells: search.set(&clue.unknown), need: clue.need as i32 });
        }
        let supposed = search.set(&[target]);
        let mine = step.mined.is_empty();
        (0..=MAX_NESTED_SPLITS)
            .find_map(|splits| search.suppose(Supposed::default(), supposed, mine, splits))
            .map(|(walk, _)| walk)
    }

    /// How many sentences it takes to tell the walk.
    pub fn length(&self) -> usize {
        let end = match &self.end {
            End::Split(ways) => 1 + ways[0].length() + ways[1].length(),
            _ => 1,
        };
        1 + self.consequences.len() + end
    }
}

/// Some of a [`Search`]'s cells, one bit each.
type Set = u128;

fn count(set: Set) -> i32 {
    set.count_ones() as i32
}

/// Cells, and the mines that a number needs among them.
#[derive(Clone, Copy)]
struct Quota {
    cells: Set,
    need: i32,
}

/// The cells that a walk has so far supposed or deduced to be mines, and to be safe.
#[derive(Clone, Copy, Default)]
struct Supposed {
    mined: Set,
    safe: Set,
}

impl Supposed {
    fn settled(self) -> Set {
        self.mined | self.safe
    }

    /// What remains of a number's `group` once the settled cells are taken off.
    fn rest(self, group: Quota) -> Quota {
        Quota {
            cells: group.cells & !self.settled(),
            need: group.need - count(group.cells & self.mined),
        }
    }
}

/// A consequence, and the cells on which it rests.
struct Forced {
    clues: Vec<usize>,
    cells: Supposed,
    grounds: Set,
}

/// The search for a short walk.
struct Search {
    cells: Vec<Cell>,
    groups: Vec<Quota>,
    total: Option<Total>,
    tries_left: usize,
}

impl Search {
    /// Supposes one more cell, and walks to a contradiction in at most `splits` nested splits.
    /// Returns the walk, and the settled cells on which it rests.
    fn suppose(
        &mut self,
        mut state: Supposed,
        cell: Set,
        mine: bool,
        splits: usize,
    ) -> Option<(Walk, Set)> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        *(if mine { &mut state.mined } else { &mut state.safe }) |= cell;
        let mut chain = Vec::new();
        let (end, mut grounds) = loop {
            if let Some(end) = self.broken_number(state).or_else(|| self.broken_total(state)) {
                break end;
            }
            let single = self.forced_by_one(state);
            if single.is_none()
                && let Some(end) = self.broken_pair(state)
            {
                break end;
            }
            let Some(forced) = single.or_else(|| self.forced_by_two(state)) else {
                break self.split(state, splits.checked_sub(1)?)?;
            };
            state.mined |= forced.cells.mined;
            state.safe |= forced.cells.safe;
            chain.push(forced);
        };
        // Going backwards, only what the contradiction rests on is kept.
        let mut consequences = Vec::new();
        for forced in chain.into_iter().rev() {
            if forced.cells.settled() & grounds != 0 {
                let mined = self.members(forced.cells.mined & grounds);
                let safe = self.members(forced.cells.safe & grounds);
                consequences.insert(0, Consequence { clues: forced.clues, mined, safe });
                grounds |= forced.grounds;
            }
        }
        Some((Walk { cell: self.members(cell)[0], mine, consequences, end }, grounds))
    }

    /// Ends a walk by showing that some other cell can be neither a mine nor safe.
    fn split(&mut self, state: Supposed, splits: usize) -> Option<(End, Set)> {
        let mut found = Vec::new();
        for cell in (0..self.cells.len()).map(|bit| 1 << bit) {
            if cell & state.settled() == 0
                && let Some((with, one)) = self.suppose(state, cell, true, splits)
                && let Some((without, other)) = self.suppose(state, cell, false, splits)
            {
                found.push(([with, without], (one | other) & state.settled()));
            }
        }
        let shortest = found.into_iter().min_by_key(|([a, b], _)| a.length() + b.length());
        shortest.map(|(ways, grounds)| (End::Split(Box::new(ways)), grounds))
    }

    fn broken_number(&self, state: Supposed) -> Option<(End, Set)> {
        self.groups.iter().enumerate().find_map(|(index, &group)| {
            let rest = state.rest(group);
            if rest.need < 0 {
                return Some((End::Over(index), group.cells & state.mined));
            }
            (rest.need > count(rest.cells)).then_some((End::Short(index), group.cells & state.safe))
        })
    }

    fn broken_pair(&self, state: Supposed) -> Option<(End, Set)> {
        self.overlaps(state).find_map(|(clues, [x, y], grounds)| {
            let least = x.need - count(x.cells & !y.cells);
            (least > y.need).then(|| {
                let shared = self.members(x.cells & y.cells);
                (
                    End::Clash { clues, shared, least: least as usize, most: y.need as usize },
                    grounds,
                )
            })
        })
    }

    /// Looks for a contradiction with the total of mines. It adds up numbers that share no cell,
    /// taken greedily from each starting point.
    fn broken_total(&self, state: Supposed) -> Option<(End, Set)> {
        let total = self.total?;
        (0..self.groups.len().max(1)).find_map(|start| {
            let mut clues = Vec::new();
            let mut covered = state.settled();
            let mut least = count(state.mined) as usize;
            for index in (start..self.groups.len()).chain(0..start) {
                let rest = state.rest(self.groups[index]);
                if rest.cells != 0 && rest.cells & covered == 0 {
                    clues.push(index);
                    covered |= rest.cells;
                    least += rest.need as usize;
                }
            }
            clues.sort_unstable();
            let most = least + total.unknown - count(covered) as usize;
            if least > total.left {
                return Some((End::OverTotal { clues, count: least }, state.settled()));
            }
            (most < total.left).then(|| (End::UnderTotal { clues, count: most }, state.settled()))
        })
    }

    fn forced_by_one(&self, state: Supposed) -> Option<Forced> {
        self.groups.iter().enumerate().find_map(|(index, &group)| {
            let rest = state.rest(group);
            let (cells, grounds) = if rest.cells == 0 {
                return None;
            } else if rest.need == 0 {
                (Supposed { mined: 0, safe: rest.cells }, state.mined)
            } else if rest.need == count(rest.cells) {
                (Supposed { mined: rest.cells, safe: 0 }, state.safe)
            } else {
                return None;
            };
            Some(Forced { clues: vec![index], cells, grounds: grounds & group.cells })
        })
    }

    fn forced_by_two(&self, state: Supposed) -> Option<Forced> {
        self.overlaps(state).find_map(|(clues, [x, y], grounds)| {
            let cells = Supposed { mined: x.cells & !y.cells, safe: y.cells & !x.cells };
            let is_decisive = x.need - y.need == count(cells.mined) && cells.settled() != 0;
            is_decisive.then(|| Forced { clues: clues.to_vec(), cells, grounds })
        })
    }

    /// Each pair of numbers that still share a cell, with what remains of both, and their settled
    /// cells.
    fn overlaps(&self, state: Supposed) -> impl Iterator<Item = ([usize; 2], [Quota; 2], Set)> {
        let indices = 0..self.groups.len();
        let pairs = indices.clone().flat_map(move |x| indices.clone().map(move |y| [x, y]));
        pairs.filter_map(move |clues| {
            let [x, y] = clues.map(|index| self.groups[index]);
            let overlap = clues[0] != clues[1] && x.cells & y.cells & !state.settled() != 0;
            let grounds = (x.cells | y.cells) & state.settled();
            overlap.then(|| (clues, [state.rest(x), state.rest(y)], grounds))
        })
    }

    fn set(&self, cells: &[Cell]) -> Set {
        let bits = cells.iter().filter_map(|cell| self.cells.binary_search(cell).ok());
        bits.fold(0, |set, bit| set | 1 << bit)
    }

    fn members(&self, set: Set) -> Vec<Cell> {
        (0..self.cells.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| self.cells[bit]).collect()
    }
}
