//! The ships of a fleet: how many of each size, and every place where one can lie.

use std::sync::LazyLock;

use super::grid::{Square, Squares};

pub const LONGEST: usize = 5;

/// The sizes of a whole fleet, largest first.
pub const SIZES: [usize; 11] = [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/// The shape of the five-cell ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Carrier {
    /// Five cells in a line
    Straight,
    /// A bar of three, and a stem of two from its middle
    T,
}

const T_SHAPES: [[(usize, usize); 5]; 4] = [
    [(0, 0), (0, 1), (0, 2), (1, 1), (2, 1)],
    [(2, 0), (2, 1), (2, 2), (1, 1), (0, 1)],
    [(0, 0), (1, 0), (2, 0), (1, 1), (1, 2)],
    [(0, 2), (1, 2), (2, 2), (1, 1), (1, 0)],
];

/// Every well-built ship of `size` cells on the grid: none if a fleet has no such size.
pub fn placements(size: usize, carrier: Carrier) -> &'static [Squares] {
    static STRAIGHT: LazyLock<[Vec<Squares>; LONGEST]> = LazyLock::new(|| {
        std::array::from_fn(|last| {
            let across: Vec<_> = (0..=last).map(|col| (0, col)).collect();
            everywhere(&[across.iter().map(|&(row, col)| (col, row)).collect(), across])
        })
    });
    static T: LazyLock<Vec<Squares>> = LazyLock::new(|| everywhere(&T_SHAPES.map(Vec::from)));
    match (size, carrier) {
        (LONGEST, Carrier::T) => &T,
        (1..=LONGEST, _) => &STRAIGHT[size - 1],
        _ => &[],
    }
}

fn everywhere(shapes: &[Vec<(usize, usize)>]) -> Vec<Squares> {
    let mut ships = Vec::new();
    for shape in shapes {
        for corner in Squares::ALL.iter() {
            let squares =
                shape.iter().map(|(row, col)| Square::new(corner.row() + row, corner.col() + col));
            ships.extend(squares.collect::<Option<Squares>>());
        }
    }
    ships.sort();
    ships.dedup();
    ships
}

/// The sizes that a whole fleet has besides `ships`, largest first.
pub fn missing(ships: &[Squares]) -> Vec<usize> {
    let mut sizes = SIZES.to_vec();
    for ship in ships {
        if let Some(index) = sizes.iter().position(|&size| size == ship.len()) {
            sizes.remove(index);
        }
    }
    sizes
}
