//! The situations in which bugs hide. The grader plays until it has seen them all.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::protocol::Probe;
use crate::board::{Cell, Position, Size};
use crate::check::{Axis, Rule};
use crate::formats::picture::{Picture, Shown};

/// Which side of a board is the longer. Only a board that is not square shows a bound that is
/// checked against the wrong side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Orientation {
    Wide,
    Tall,
}

impl Orientation {
    pub const BOTH: [Self; 2] = [Self::Wide, Self::Tall];

    pub fn of(size: Size) -> Option<Self> {
        match size.rows().cmp(&size.cols()) {
            Ordering::Less => Some(Self::Wide),
            Ordering::Equal => None,
            Ordering::Greater => Some(Self::Tall),
        }
    }
}

/// Something that can happen in a game, and that some bug needs in order to show. A corner is named
/// by its index in [`corners`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Situation {
    /// A guess off the board, and then a safe move.
    OffBoard(Probe),
    /// A guess at this corner.
    CornerGuessed(Orientation, usize),
    /// A guess at a corner that is a 0, which must start a cascade.
    CornerFloods(usize),
    /// A cell with this many mines around it. Only a crowded board has the highest counts.
    Counted(usize),
    /// A corner and its nth neighbour, of which one is a mine and the other must count it.
    CornerCounted {
        corner: usize,
        neighbour: usize,
        is_mine: bool,
    },
    /// A cascade that reaches this corner.
    CascadeToCorner(Orientation, usize),
    /// A cascade that reaches a cell only by a diagonal step, towards this corner.
    Diagonal(usize),
    LongCascade,
    /// A repeat of a cell that was guessed, or that a cascade opened, and then a safe move.
    Repeat {
        was_guessed: bool,
    },
    Win {
        by_cascade: bool,
    },
    /// A mine, after at least one safe move.
    Loss,
}

/// How many cells a cascade must open to be a long one.
const LONG: usize = 70;

const CORNER_NEIGHBOURS: usize = 3;

/// The numbers that seldom come up by chance, and so are sought.
const HIGH_NUMBERS: RangeInclusive<usize> = 5..=8;

impl Situation {
    pub fn all() -> BTreeSet<Self> {
        let mut all = BTreeSet::from([Self::LongCascade, Self::Loss]);
        all.extend(HIGH_NUMBERS.map(Self::Counted));
        for axis in [Axis::Row, Axis::Column] {
            let past = [false, true].map(|is_longer| Probe::Past { axis, is_longer });
            all.extend(
                [Probe::Before(axis), past[0], past[1], Probe::Far(axis)].map(Self::OffBoard),
            );
        }
        for either in [false, true] {
            all.extend([Self::Repeat { was_guessed: either }, Self::Win { by_cascade: either }]);
        }
        for corner in 0..4 {
            all.extend([Self::Diagonal(corner), Self::CornerFloods(corner)]);
            all.extend(Orientation::BOTH.map(|shape| Self::CornerGuessed(shape, corner)));
            all.extend(Orientation::BOTH.map(|shape| Self::CascadeToCorner(shape, corner)));
            for neighbour in 0..CORNER_NEIGHBOURS {
                let both = [false, true];
                all.extend(both.map(|is_mine| Self::CornerCounted { corner, neighbour, is_mine }));
            }
        }
        all
    }

    /// Whether this situation needs an idle guess.
    pub fn is_idle(self) -> bool {
        matches!(self, Self::OffBoard(_) | Self::Repeat { .. })
    }

    /// Whether the situation counts as seen only in a game that is won. A program that shows no
    /// count may have counted a repeat all the same, and then wins early.
    pub fn needs_a_win(self) -> bool {
        self == Self::Repeat { was_guessed: false }
    }

    /// The rule that this situation tests. Once that is broken, the situation is no longer sought.
    pub fn rule(self) -> Rule {
        match self {
            Self::OffBoard(_) => Rule::OffBoard,
            Self::CornerGuessed(..) => Rule::Opening,
            Self::CornerCounted { .. } | Self::Counted(_) => Rule::Numbers,
            Self::CornerFloods(_) => Rule::Cascade,
            Self::CascadeToCorner(..) | Self::Diagonal(_) | Self::LongCascade => Rule::Cascade,
            Self::Repeat { .. } => Rule::Repeat,
            Self::Win { .. } => Rule::Ending,
            Self::Loss => Rule::Boom,
        }
    }
}

/// The corners of a board: top left, top right, bottom left and bottom right.
pub fn corners(size: Size) -> [Cell; 4] {
    let [rows, cols] = [size.rows(), size.cols()];
    [Cell::new(1, 1), Cell::new(1, cols), Cell::new(rows, 1), Cell::new(rows, cols)]
}

/// The situations that an opened frame shows.
pub fn in_layout(truth: &Picture) -> Vec<Situation> {
    let mut found = Vec::new();
    for cell in truth.size.cells().filter(|&cell| truth.at(cell) != Shown::Mine) {
        let mines = truth.size.neighbours(cell).filter(|&near| truth.at(near) == Shown::Mine);
        found.push(Situation::Counted(mines.count()));
    }
    for (corner, cell) in corners(truth.size).into_iter().enumerate() {
        let is_mine = truth.at(cell) == Shown::Mine;
        for (neighbour, near) in truth.size.neighbours(cell).enumerate() {
            if is_mine != (truth.at(near) == Shown::Mine) {
                found.push(Situation::CornerCounted { corner, neighbour, is_mine });
            }
        }
    }
    found
}

/// The situations in a `guess` that led from `before` to `after`.
pub fn in_move(before: &Position, guess: Cell, after: &Position) -> Vec<Situation> {
    let size = before.size;
    let shape = Orientation::of(size);
    let cascade: Vec<Cell> = size
        .cells()
        .filter(|&cell| cell != guess && before.number(cell) != after.number(cell))
        .collect();
    let mut found = Vec::new();
    if cascade.len() >= LONG {
        found.push(Situation::LongCascade);
    }
    for (corner, cell) in corners(size).into_iter().enumerate() {
        if cell == guess {
            found.extend(shape.map(|shape| Situation::CornerGuessed(shape, corner)));
            if cascade.len() >= CORNER_NEIGHBOURS {
                found.push(Situation::CornerFloods(corner));
            }
        } else if cascade.contains(&cell) {
            found.extend(shape.map(|shape| Situation::CascadeToCorner(shape, corner)));
        }
    }
    for cell in cascade {
        let zeros: Vec<Cell> =
            size.neighbours(cell).filter(|&near| after.number(near) == Some(0)).collect();
        if let [zero] = zeros[..]
            && zero.row != cell.row
            && zero.col != cell.col
        {
            let corner = 2 * usize::from(cell.row > zero.row) + usize::from(cell.col > zero.col);
            found.push(Situation::Diagonal(corner));
        }
    }
    found
}
