//! The number that a free cell shows.

/// A count of neighbouring mines, 0 to 8.
///
/// As an enum it leaves the compiler the other values of its byte. So `Option<Digit>` takes one
/// byte a cell, and the largest board 25 MB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Digit {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

impl Digit {
    /// The digit for `count`, which must be at most 8.
    pub fn new(count: u8) -> Self {
        match count {
            0 => Self::Zero,
            1 => Self::One,
            2 => Self::Two,
            3 => Self::Three,
            4 => Self::Four,
            5 => Self::Five,
            6 => Self::Six,
            7 => Self::Seven,
            _ => Self::Eight,
        }
    }

    pub fn get(self) -> u8 {
        self as u8
    }
}
