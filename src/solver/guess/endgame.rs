//! Perfect play where few layouts are left: a search of the whole game tree.

use std::collections::HashMap;

use crate::random::Random;
use crate::solver::knowledge::{At, Knowledge, State};

/// The most cells that a search covers: a layout is one `u64`.
pub const MAX_CELLS: usize = 64;

/// The bit for "this cell is a mine", in the mask of what a cell shows in one layout. Bits 0 to 8
/// stand for a free cell with that many mines among the searched cells around it.
const MINE: u16 = 1 << 9;

/// The move that wins in the most layouts, with its chance of winning. `None` if finding it would
/// take more than `steps`.
///
/// `cells` are all the unknown cells. The search is quickest when cells that share a clue are
/// listed together.
pub fn best_move(known: &Knowledge, cells: &[At], steps: usize) -> Option<(At, f64)> {
    let rules = cells.iter().map(|&at| {
        let clues = known.around_in(at, State::Open);
        clues.map(|clue| (bits_around(known, cells, clue), known.site(clue).need as u32)).collect()
    });
    let mut lister = Lister { rules: rules.collect(), layouts: Vec::new(), steps };
    lister.extend(0, 0, known.mines_left as usize)?;
    // The search counts a cell's mines in 16 bits.
    u16::try_from(lister.layouts.len()).ok()?;

    let neighbours: Vec<u64> = cells.iter().map(|&at| bits_around(known, cells, at)).collect();
    let width = cells.len().next_multiple_of(8);
    let mut shows = vec![MINE; lister.layouts.len() * width];
    for (row, layout) in shows.chunks_mut(width).zip(&lister.layouts) {
        for (cell, around) in neighbours.iter().enumerate() {
            row[cell] =
                if layout >> cell & 1 == 1 { MINE } else { 1 << (layout & around).count_ones() };
        }
    }
    let count = lister.layouts.len();
    let mut random = Random::new(0);
    let keys = (0..count).map(|_| random.bits()).collect();
    let mut search = Search {
        shows,
        width,
        keys,
        stack: (0..count as u32).collect(),
        memo: HashMap::default(),
        steps,
    };
    let (wins, cell) = search.explore(0..count, 0)?;
    // Where no cell can teach anything, every free cell of any one layout is as good as another.
    cell.or_else(|| lister.layouts.first().map(|layout| layout.trailing_ones() as usize))
        .and_then(|cell| cells.get(cell))
        .map(|&at| (at, wins as f64 / count as f64))
}

/// The unknown neighbours of `centre`, as one bit for each of `cells`.
fn bits_around(known: &Knowledge, cells: &[At], centre: At) -> u64 {
    let indices =
        known.unknown_around(centre).filter_map(|at| cells.iter().position(|&cell| cell == at));
    indices.map(|index| 1 << index).sum()
}

/// Lists layouts by backtracking, one cell at a time.
struct Lister {
    /// For each cell, the clues that it touches: their cells as bits, and their need.
    rules: Vec<Vec<(u64, u32)>>,
    layouts: Vec<u64>,
    steps: usize,
}

impl Lister {
    fn extend(&mut self, cell: usize, layout: u64, mines: usize) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        if cell == self.rules.len() {
            self.layouts.push(layout);
            return Some(());
        }
        let later = !1u64 << cell;
        for mine in usize::from(mines == self.rules.len() - cell)..=mines.min(1) {
            let layout = layout | (mine as u64) << cell;
            let fits = self.rules[cell].iter().all(|&(cells, need)| {
                (layout & cells).count_ones() <= need
                    && need <= ((layout | later) & cells).count_ones()
            });
            if fits {
                self.extend(cell + 1, layout, mines - mine)?;
            }
        }
        Some(())
    }
}

/// A set of layouts, as a range of [`Search::stack`].
type Set = std::ops::Range<usize>;

/// The search of the game tree.
struct Search {
    /// What each cell shows in each layout, with one row of `width` entries for each layout.
    shows: Vec<u16>,
    width: usize,
    /// A random key for each layout. The sum of its layouts' keys identifies a set in `memo`.
    keys: Vec<u64>,
    stack: Vec<u32>,
    /// The wins of a set, and whether that is exact or only an upper bound.
    memo: HashMap<u64, (usize, bool)>,
    steps: usize,
}

impl Search {
    /// In how many of these layouts perfect play wins. A result of at most `floor` is only an
    /// upper bound: the caller already has a move that good.
    fn wins(&mut self, set: Set, floor: usize) -> Option<usize> {
        if set.len() <= floor.max(1) {
            return Some(set.len());
        }
        let key = self.stack[set.clone()]
            .iter()
            .fold(0u64, |key, &layout| key.wrapping_add(self.keys[layout as usize]));
        if let Some(&(wins, exact)) = self.memo.get(&key)
            && (exact || wins <= floor)
        {
            return Some(wins);
        }
        let (wins, _) = self.explore(set, floor)?;
        self.memo.insert(key, (wins, wins > floor));
        Some(wins)
    }

    /// Tries each move on a set of layouts. Returns the most wins, and the cell that gives them.
    fn explore(&mut self, set: Set, floor: usize) -> Option<(usize, Option<usize>)> {
        self.steps = self.steps.checked_sub(set.len() + 8)?;
        let mut seen = [0u16; MAX_CELLS];
        let mut mined = [0u16; MAX_CELLS];
        for &layout in &self.stack[set.clone()] {
            let row = &self.shows[layout as usize * self.width..][..self.width];
            for ((seen, mined), &shown) in seen.iter_mut().zip(&mut mined).zip(row) {
                *seen |= shown;
                *mined += shown / MINE;
            }
        }
        // A cell that can show only one number teaches nothing, and is never worth its risk first.
        let mut moves = [(0, 0); MAX_CELLS];
        let mut count = 0;
        for cell in 0..self.width {
            let numbers = seen[cell] & !MINE;
            if numbers & numbers.wrapping_sub(1) != 0 {
                if mined[cell] == 0 {
                    return Some((self.open(set, cell, floor)?, Some(cell)));
                }
                moves[count] = (mined[cell], cell as u8);
                count += usize::from(set.len() - usize::from(mined[cell]) > floor);
            }
        }
        moves[..count].sort_unstable();
        let mut best = (floor.max(1), None);
        for &(mined, cell) in &moves[..count] {
            if set.len() - usize::from(mined) <= best.0 {
                break;
            }
            let wins = self.open(set.clone(), cell.into(), best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell.into()));
            }
        }
        Some(best)
    }

    /// The wins after opening `cell`: the sum over the numbers that it can show.
    fn open(&mut self, set: Set, cell: usize, floor: usize) -> Option<usize> {
        self.steps = self.steps.checked_sub(set.len())?;
        let shown =
            |layout: u32| self.shows[layout as usize * self.width + cell].trailing_zeros() as usize;
        let mut sizes = [0; 10];
        self.stack[set.clone()].iter().for_each(|&layout| sizes[shown(layout)] += 1);
        let base = self.stack.len();
        let mut ends = [base; 10];
        (1..10).for_each(|number| ends[number] = ends[number - 1] + sizes[number - 1]);
        self.stack.resize(base + set.len(), 0);
        for index in set.clone() {
            let layout = self.stack[index];
            let end = &mut ends[shown(layout)];
            self.stack[*end] = layout;
            *end += 1;
        }
        // Start by hoping to win every layout that survives, and give up once that is not enough.
        let mut hope = set.len() - sizes[9];
        for (&size, end) in sizes[..9].iter().zip(ends).filter(|(size, _)| **size > 1) {
            if hope <= floor {
                break;
            }
            hope -= size;
            hope += self.wins(end - size..end, floor.saturating_sub(hope))?;
        }
        self.stack.truncate(base);
        Some(hope)
    }
}
