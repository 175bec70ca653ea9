//! Moving mines until a board needs no guess.
//!
//! The solver plays the board. Where it sticks, one clue's unknown cells are made all free or all
//! mines, by swapping with cells elsewhere, and it plays on. A change can undo an earlier proof, so
//! the board is played again from the start until a whole pass needs none.

use super::recipe::Recipe;
use crate::board::{Layout, Level};
use crate::random::Random;
use crate::solver::{Around, At, Counter, Knowledge, State};

/// The most steps that a repair may take, which is about five seconds' worth. A step is one cell
/// opened, or one clue compared with its neighbours.
const STEPS: usize = 62_000_000;
/// The steps allowed for each cell, on a board so large that this gives more than [`STEPS`].
const STEPS_PER_CELL: usize = 20;

/// How many cells can be copied or scanned, or picked at random, in the time of one step.
const SCANS_PER_STEP: usize = 32;
const PROBES_PER_STEP: usize = 4;

/// How many cells are tried at random before a search goes through them all.
const PROBES: usize = 200;

/// How many times a board is played and repaired before a fresh one is drawn.
const PASSES: usize = 100;

/// With this few unknown cells the total of mines starts to matter, so the full count is tried.
const ENDGAME_CELLS: usize = 40;

/// A board that the solver cleared unaided, or `None` if the steps ran out.
pub fn repair(recipe: &Recipe, random: &mut Random) -> Option<Layout> {
    let level = recipe.level;
    let size = recipe.level.size();
    let closed = Knowledge::closed(level);
    let mut repair = Repair {
        level,
        spared: recipe.spared.iter().map(|&index| closed.at(size.cell(index))).collect(),
        mined: vec![false; closed.extent()],
        known: closed.clone(),
        counter: Counter::new(100_000),
        steps_left: STEPS.max(STEPS_PER_CELL * size.area()),
    };
    loop {
        repair.mined.fill(false);
        recipe.draw(random).mines().for_each(|cell| repair.mined[closed.at(cell)] = true);
        for _ in 0..PASSES {
            repair.known.copy_from(&closed);
            if repair.pass(closed.at(recipe.first), random)? {
                return Layout::new(
                    size,
                    size.cells().filter(|&cell| repair.mined[closed.at(cell)]),
                )
                .ok();
            }
        }
    }
}

/// A board that is being repaired, with what the solver knows of it.
struct Repair {
    level: Level,
    spared: Vec<At>,
    mined: Vec<bool>,
    known: Knowledge,
    counter: Counter,
    steps_left: usize,
}

impl Repair {
    /// Plays from `first`, repairing as it goes. Returns true if no repair was needed, or `None` if
    /// the steps ran out.
    fn pass(&mut self, first: At, random: &mut Random) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(1 + self.known.extent() / SCANS_PER_STEP)?;
        self.known.settle(first, State::Safe);
        let mut untouched = true;
        loop {
            let mined = &self.mined;
            self.known.open_obvious(
                &mut |known, at| {
                    known.members(at, Around::ALL).map(|near| u8::from(mined[near])).sum()
                },
                &mut self.steps_left,
            );
            if self.known.is_cleared() {
                return Some(untouched);
            }
            self.steps_left = self.steps_left.checked_sub(1)?;
            if self.known.unknown <= ENDGAME_CELLS || self.known.mines_left == 0 {
                let proved = self.known.apply_count(&mut self.counter);
                self.charge(self.known.unknown + self.counter.steps() / SCANS_PER_STEP);
                if proved {
                    continue;
                }
            }
            untouched = false;
            let clues: Vec<At> = self.known.clues().collect();

            if clues.is_empty() {
                self.breach_walls(random);
                self.charge(2 * self.known.extent() / SCANS_PER_STEP);
                return Some(false);
            }
            // Each halt costs a look at every clue, so a long frontier is repaired in many places.
            for _ in 0..=clues.len() / 100 {
                if self.steps_left == 0 || !self.make_decisive(random.pick(&clues)?, random) {
                    return Some(false);
                }
            }
        }
    }

    /// Makes a clue's unknown cells all free or all mines. Returns false if that may have undone an
    /// earlier proof.
    fn make_decisive(&mut self, clue: At, random: &mut Random) -> bool {
        let cells: Vec<At> = self.known.unknown_around(clue).collect();
        // Filling when the rest is crowded keeps mines from piling up in the last corner.
        let crowded = self.known.mines_left as usize * self.level.size().area()
            > self.level.mines() * self.known.unknown;
        let fill = if self.known.unknown <= ENDGAME_CELLS { random.below(2) == 0 } else { crowded };
        let mut still_true = true;
        for &at in &cells {
            if self.mined[at] != fill
                && let Some(other) = self.partner(fill, &cells, random)
            {
                still_true &= self.known.state(other) == State::Unknown;
                self.flip(at);
                self.flip(other);
            }
        }
        still_true
    }

    /// Finds a cell to swap with, which is a mine if `mined` and free otherwise. It prefers a cell
    /// far from the clues, and then any unknown cell.
    fn partner(&mut self, mined: bool, except: &[At], random: &mut Random) -> Option<At> {
        let extent = self.known.extent();
        for probes in 1..=PROBES {
            let at = random.below(extent);
            self.charge(usize::from(probes % PROBES_PER_STEP == 0));
            if self.can_swap(at, mined, except) && self.known.is_interior(at) {
                return Some(at);
            }
        }
        let start = random.below(extent);
        let everywhere = (start..extent).chain(0..start);
        let found = everywhere
            .clone()
            .find(|&at| self.known.state(at) == State::Unknown && self.can_swap(at, mined, except));
        let scanned = found.map_or(extent, |at| (at + extent - start) % extent);
        self.charge(scanned / SCANS_PER_STEP);
        let probes = (0..PROBES).map(|_| random.below(extent));
        found.or_else(|| probes.chain(everywhere).find(|&at| self.can_swap(at, mined, except)))
    }

    fn charge(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    fn can_swap(&self, at: At, mined: bool, except: &[At]) -> bool {
        self.mined[at] == mined
            && self.known.state(at) != State::Wall
            && !except.contains(&at)
            && !self.spared.contains(&at)
    }

    /// Opens a way to free cells that mines have walled in, by moving some of those mines inside.
    fn breach_walls(&mut self, random: &mut Random) {
        let known = &self.known;
        let mut free: Vec<At> =
            known.all_in(State::Unknown).filter(|&at| !self.mined[at]).collect();
        let mut walls: Vec<At> =
            known.all_in(State::Mine).filter(|&at| !known.site(at).unknown.is_empty()).collect();
        random.shuffle(&mut free);
        random.shuffle(&mut walls);
        for (&wall, &inside) in walls.iter().zip(&free).take(1 + walls.len() / 8) {
            self.mined.swap(wall, inside);
        }
    }

    fn flip(&mut self, at: At) {
        self.mined[at] = !self.mined[at];
        let around: Vec<At> = self.known.around_in(at, State::Open).collect();
        around
            .into_iter()
            .for_each(|clue| self.known.renumber(clue, if self.mined[at] { 1 } else { -1 }));
    }
}
