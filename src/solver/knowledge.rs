//! The solver's working copy of a position: what is open, and what has been proved.

use super::around::{Around, STEPS};
use crate::board::{Cell, Digit, Level, Position, Size};

/// A cell's index in [`Knowledge`]. Indices follow reading order.
pub type At = usize;

/// What is known of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    /// Proved free, but not open yet.
    Safe,
    Mine,
    Open,
    /// Off the board.
    Wall,
}

/// What [`Knowledge`] holds for one cell.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct Site {
    pub state: State,
    /// The neighbours that are `Unknown`.
    pub unknown: Around,
    /// The cell's number if it is open, less the proved mines around it.
    pub need: i8,
}

impl Site {
    /// Whether this is an open number with unknown neighbours.
    pub fn is_clue(self) -> bool {
        self.state == State::Open && !self.unknown.is_empty()
    }

    /// Whether this is an open number that settles its unknown neighbours by itself, or that cannot
    /// be met.
    fn is_decisive(self) -> bool {
        let need = isize::from(self.need);
        let room = self.unknown.len() as isize;
        (self.state == State::Open) & ((need <= 0) | (need >= room)) & ((need | room) != 0)
    }
}

/// A position, with the cells that are proved to be safe or mines.
///
/// Two cells of wall surround the board, so that looking two steps away needs no test for the edge.
#[derive(Clone, Debug)]
pub struct Knowledge {
    size: Size,
    stride: usize,
    offsets: [isize; 8],
    sites: Vec<Site>,
    /// Every clue, and perhaps some open numbers that have ceased to be one.
    clues: Vec<At>,
    /// Numbers that became decisive, for [`Knowledge::apply_single_clues`].
    decisive: Vec<At>,
    /// The cells that are proved safe but are not open yet.
    pub safe: Vec<At>,
    pub unknown: usize,
    pub mines: usize,
    pub mines_left: isize,
}

impl Knowledge {
    /// The most clues taken from a position. Ignoring the rest proves less, but nothing false.
    pub const CLUE_LIMIT: usize = 200_000;

    pub fn new(position: &Position) -> Self {
        let size = position.size;
        let stride = position.size.cols() + 2;
        let wall = Site { state: State::Wall, unknown: Around(0), need: 0 };
        let mut known = Self {
            size,
            stride,
            offsets: STEPS.map(|(down, right)| down * stride as isize + right),
            sites: vec![wall; (size.rows() + 4) * stride + 4],
            clues: Vec::with_capacity(256),
            decisive: Vec::with_capacity(256),
            safe: Vec::new(),
            unknown: position.numbers.iter().filter(|number| number.is_none()).count(),
            mines: position.mines,
            mines_left: isize::try_from(position.mines).unwrap_or(isize::MAX),
        };
        // For the rows above, at and below: one bit a cell, set where it is closed.
        let mut closed = [(); 3].map(|()| vec![0u8; stride]);
        let mut rows = position.numbers.chunks(size.cols());
        for row in 0..=size.rows() {
            closed.rotate_left(1);
            closed[2].fill(0);
            let below = closed[2][1..].iter_mut().zip(rows.next().unwrap_or_default());
            below.for_each(|(bit, number)| *bit = number.is_none().into());
            if row > 0 {
                known.fill_row(
                    row,
                    &position.numbers[(row - 1) * size.cols()..][..size.cols()],
                    &closed,
                );
            }
        }
        known
    }

    fn fill_row(&mut self, row: usize, numbers: &[Option<Digit>], closed: &[Vec<u8>; 3]) {
        let start = self.at(Cell::new(row, 1));
        let blocks = closed[0].windows(3).zip(closed[1].windows(3)).zip(closed[2].windows(3));
        for ((at, number), ((up, mid), down)) in (start..).zip(numbers).zip(blocks) {
            let bits = [up[0], up[1], up[2], mid[0], mid[2], down[0], down[1], down[2]];
            let unknown = Around(bits.iter().rev().fold(0, |all, bit| all << 1 | bit));
            let state = if number.is_some() { State::Open } else { State::Unknown };
            let site = Site { state, unknown, need: number.map_or(0, |number| number.get() as i8) };
            self.sites[at] = site;
            if state == State::Open && (site.need != 0 || !unknown.is_empty()) && !self.is_partial()
            {
                self.track(at);
            }
        }
    }

    /// A board with every cell closed.
    pub fn closed(level: Level) -> Self {
        Self::new(&Position::closed(level))
    }

    /// Becomes a copy of `other` without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.sites.clone_from(&other.sites);
        self.clues.clone_from(&other.clues);
        self.decisive.clone_from(&other.decisive);
        self.safe.clone_from(&other.safe);
        self.size = other.size;
        self.stride = other.stride;
        self.offsets = other.offsets;
        self.unknown = other.unknown;
        self.mines = other.mines;
        self.mines_left = other.mines_left;
    }

    /// Whether [`Knowledge::CLUE_LIMIT`] was reached, so that some clues may be ignored.
    pub fn is_partial(&self) -> bool {
        self.clues.len() >= Self::CLUE_LIMIT
    }

    pub fn at(&self, cell: Cell) -> At {
        (cell.row + 1) * self.stride + cell.col + 1
    }

    pub fn cell(&self, at: At) -> Cell {
        Cell::new((at - 2) / self.stride - 1, (at - 2) % self.stride + 1)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The length of a vector that can be indexed by any [`At`].
    pub fn extent(&self) -> usize {
        self.sites.len()
    }

    pub fn site(&self, at: At) -> Site {
        self.sites[at]
    }

    pub fn state(&self, at: At) -> State {
        self.sites[at].state
    }

    pub fn neighbour(&self, at: At, direction: usize) -> At {
        at.wrapping_add_signed(self.offsets[direction])
    }

    /// The cell so many rows down and columns to the right, at most two each way. It may be wall.
    pub fn moved(&self, at: At, (down, right): (isize, isize)) -> At {
        at.wrapping_add_signed(down * self.stride as isize + right)
    }

    pub fn step_between(&self, from: At, to: At) -> (isize, isize) {
        let from = self.cell(from);
        let to = self.cell(to);
        (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
    }

    pub fn cells(&self, indices: impl Iterator<Item = At>) -> Vec<Cell> {
        indices.map(|at| self.cell(at)).collect()
    }

    /// The cells of `set`, whose centre is `at`.
    pub fn members(&self, at: At, set: Around) -> impl Iterator<Item = At> + Clone + use<> {
        let offsets = self.offsets;
        set.directions().map(move |direction| at.wrapping_add_signed(offsets[direction]))
    }

    pub fn unknown_around(&self, at: At) -> impl Iterator<Item = At> + Clone + use<> {
        self.members(at, self.sites[at].unknown)
    }

    /// The neighbours of `at` that are in `state`.
    pub fn around_in(&self, at: At, state: State) -> impl Iterator<Item = At> + Clone {
        self.members(at, Around::ALL).filter(move |&near| self.state(near) == state)
    }

    pub fn all_in(&self, state: State) -> impl Iterator<Item = At> + Clone {
        self.sites.iter().enumerate().filter(move |(_, site)| site.state == state).map(|(at, _)| at)
    }

    /// Whether a cell is unknown and touches no open one.
    pub fn is_interior(&self, at: At) -> bool {
        self.state(at) == State::Unknown && self.around_in(at, State::Open).next().is_none()
    }

    pub fn interior(&self) -> impl Iterator<Item = At> {
        (0..self.extent()).filter(|&at| self.is_interior(at))
    }

    pub fn clues(&self) -> impl Iterator<Item = At> + Clone {
        self.clues.iter().copied().filter(|&at| !self.sites[at].unknown.is_empty())
    }

    /// How many clues there are. It is exact only just after [`Knowledge::tidy`].
    pub fn clue_count(&self) -> usize {
        self.clues.len()
    }

    /// Drops the clues that have no unknown neighbour left, and sorts the others. After it, the
    /// order in which cells were opened makes no difference.
    pub fn tidy(&mut self) {
        self.clues.retain(|&at| !self.sites[at].unknown.is_empty());
        self.clues.sort_unstable();
    }

    /// Whether every free cell is open.
    pub fn is_cleared(&self) -> bool {
        self.safe.is_empty() && self.unknown as isize == self.mines_left
    }

    /// Records that an unknown cell is `Safe` or a `Mine`. Any other cell is left as it is.
    pub fn settle(&mut self, at: At, state: State) {
        if self.sites[at].state != State::Unknown {
            return;
        }
        let mine = state == State::Mine;
        self.sites[at].state = state;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.safe.push(at);
        }
        for direction in 0..8 {
            let near = self.neighbour(at, direction);
            let site = &mut self.sites[near];
            site.unknown = site.unknown.without(Around::opposite(direction));
            site.need -= i8::from(mine);
            if site.is_decisive() {
                self.decisive.push(near);
            }
        }
    }

    /// Records the number in a cell that was unknown, or was just taken off [`Knowledge::safe`].
    pub fn open(&mut self, at: At, number: u8) {
        if self.sites[at].state == State::Unknown {
            self.settle(at, State::Safe);
            self.safe.pop();
        }
        self.sites[at].state = State::Open;
        self.sites[at].need += number as i8;
        self.track(at);
    }

    /// Records that the number in an open cell changed, as it does when a generator moves a mine.
    pub fn renumber(&mut self, at: At, change: i8) {
        self.sites[at].need += change;
        self.decisive.push(at);
    }

    /// Takes from the queue a number that may settle its unknown neighbours by itself.
    pub fn next_decisive(&mut self) -> Option<At> {
        self.decisive.pop()
    }

    pub fn forget_decisive(&mut self) {
        self.decisive.clear();
    }

    /// Adds an open number to the lists of clues and of decisive numbers, where it belongs in them.
    fn track(&mut self, at: At) {
        let site = self.sites[at];
        if site.is_decisive() {
            self.decisive.push(at);
        }
        if site.is_clue() {
            self.clues.push(at);
        }
    }

    /// Applies `all-mines` and `all-safe` until they prove no more. `Err` is a number that cannot
    /// be met.
    pub fn apply_single_clues(&mut self) -> Result<(), At> {
        while let Some(at) = self.decisive.pop() {
            let site = self.sites[at];
            let state = match usize::try_from(site.need) {
                Ok(0) => State::Safe,
                Ok(need) if need == site.unknown.len() => State::Mine,
                Ok(need) if need < site.unknown.len() => continue,
                _ => return Err(at),
            };
            self.unknown_around(at).for_each(|near| self.settle(near, state));
        }
        Ok(())
    }
}
