//! The 10x10 grid: its squares, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

pub const SIDE: usize = 10;

/// The bits that one row takes. The spare bit is never set, so no shift carries a ship from column
/// j to column a.
const STRIDE: usize = SIDE + 1;

/// One cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square at `row` and `col`, counted from 0, if the grid has one.
    pub fn new(row: usize, col: usize) -> Option<Self> {
        (row < SIDE && col < SIDE).then(|| Self((row * STRIDE + col) as u8))
    }

    pub fn row(self) -> usize {
        self.bit() / STRIDE
    }

    pub fn col(self) -> usize {
        self.bit() % STRIDE
    }

    /// The index of this square's bit in a [`Squares`]. It is below 128.
    pub fn bit(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.col() as u8), self.row() + 1)
    }
}

/// A set of squares, one bit each. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(u128);

impl Squares {
    pub const NONE: Self = Self(0);
    /// Ten rows of ten ones: the quotient has a one at the start of each row.
    pub const ALL: Self =
        Self(((1 << (SIDE * STRIDE)) - 1) / ((1 << STRIDE) - 1) * ((1 << SIDE) - 1));

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// Whether the two sets share a square.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let rest = |set: &Self| Some(Self(set.0 & set.0.wrapping_sub(1)));
        std::iter::successors(Some(self), rest).map_while(Self::first)
    }

    /// The square that has `index` others before it, which must exist. This is the computer's
    /// hottest step, so it halves the set three times before it counts one by one.
    pub fn nth(self, index: usize) -> Square {
        let mut bits = self.0;
        let mut index = index as u32;
        let mut skipped = 0;
        for width in [64, 32, 16] {
            let below = (bits as u64 & u64::MAX >> (64 - width)).count_ones();
            let beyond = u32::from(index >= below);
            bits >>= beyond * width;
            index -= beyond * below;
            skipped += beyond * width;
        }
        let rest = (0..index).fold(bits as u16, |rest, _| rest & (rest - 1));
        Square((skipped + rest.trailing_zeros()) as u8)
    }

    /// The set as bits, lowest byte first.
    pub fn bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    /// These squares and all that touch them, even at a corner.
    pub fn with_halo(self) -> Self {
        let wide = self.0 | self.0 << 1 | self.0 >> 1;
        Self(wide | wide << STRIDE | wide >> STRIDE) & Self::ALL
    }

    /// The squares that share a side with one of these.
    pub fn beside(self) -> Self {
        Self(self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE) & Self::ALL
    }

    /// The part of this set that is joined to `start` side by side.
    pub fn piece(self, start: Square) -> Self {
        let mut piece = Self::from(start) & self;
        loop {
            match piece | (piece.beside() & self) {
                grown if grown == piece => return piece,
                grown => piece = grown,
            }
        }
    }

    /// The set split into its joined parts.
    pub fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = self.piece(self.first()?);
            self = self - piece;
            Some(piece)
        })
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl<T: Into<Squares>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A ship's form without its place, moved so that its first square, the anchor, is bit 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Footprint(u64);

impl Footprint {
    pub fn of(ship: Squares) -> Option<(Self, Square)> {
        ship.first().map(|anchor| (Self((ship.0 >> anchor.0) as u64), anchor))
    }

    pub fn at(self, anchor: Square) -> Squares {
        Squares(u128::from(self.0) << anchor.0)
    }

    /// The squares of `region` at which the whole shape lies within it.
    pub fn anchors_within(self, region: Squares) -> Squares {
        let mut anchors = region.0;
        let mut rest = self.0 & !1;
        while rest != 0 {
            anchors &= region.0 >> rest.trailing_zeros();
            rest &= rest - 1;
        }
        Squares(anchors)
    }
}
