//! Sets of a cell's neighbours, stored as the bits of one byte.

/// The step in rows and columns to each neighbour, in reading order.
pub const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The step to each cell that can share a neighbour with a given one, in reading order.
pub const NEARBY: [(isize, isize); 24] = {
    let mut steps = [(0, 0); 24];
    let mut index = 0;
    while index < 24 {
        let place = (index + index / 12) as isize;
        steps[index] = (place / 5 - 2, place % 5 - 2);
        index += 1;
    }
    steps
};

/// Some of one cell's neighbours: bit `d` stands for `STEPS[d]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Around(pub u8);

impl Around {
    pub const ALL: Self = Self(0xFF);

    /// The set that holds only the neighbour opposite to `direction`.
    pub fn opposite(direction: usize) -> Self {
        Self(0x80 >> direction)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        // Portable x86 code has no instruction that counts bits, and a table beats the arithmetic.
        const COUNTS: [u8; 256] = {
            let mut counts = [0; 256];
            let mut bits = 1;
            while bits < 256 {
                counts[bits] = counts[bits / 2] + bits as u8 % 2;
                bits += 1;
            }
            counts
        };
        COUNTS[usize::from(self.0)].into()
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The index in [`STEPS`] of each cell of the set.
    pub fn directions(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let direction = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            direction
        })
    }

    /// These cells on an 8x8 map whose origin is `step` away from their centre, at most 2 each way.
    /// Sets with different centres can be compared once they are on the same map.
    pub fn on_map(self, (down, right): (isize, isize)) -> u64 {
        let bits = u64::from(self.0);
        let block = bits & 7 | (bits & 8) << 5 | (bits & 16) << 6 | (bits & 0xE0) << 11;
        block << ((2 + down) * 8 + 2 + right)
    }

    /// The cells of this set that also touch the cell `step` away, as a set of that cell's
    /// neighbours.
    pub fn seen_from(self, (down, right): (isize, isize)) -> Self {
        let block = self.on_map((-down, -right)) >> 18;
        Self((block & 7 | block >> 5 & 8 | block >> 6 & 16 | block >> 11 & 0xE0) as u8)
    }
}
