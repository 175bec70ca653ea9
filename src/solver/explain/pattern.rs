//! The rows of numbers that players know by name.

use crate::board::Cell;
use crate::solver::knowledge::{At, Knowledge, State};

/// A row of numbers that has a name, such as 1-2-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(clippy::enum_variant_names, reason = "every pattern starts with a 1")]
pub enum Shape {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

impl Shape {
    pub fn name(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }
}

/// Numbers side by side, read by the mines that each still needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub shape: Shape,
    /// The cells of the numbers, in reading order.
    pub numbers: Vec<Cell>,
    /// Whether the pattern appears only after the known mines are subtracted from the numbers.
    pub reduced: bool,
}

impl Pattern {
    /// The longest pattern of a step that compares the clues `a` and `b`.
    pub(super) fn of(known: &Knowledge, a: At, b: At) -> Option<Self> {
        let (one, other) = if known.site(a).need <= known.site(b).need { (a, b) } else { (b, a) };
        let along = known.step_between(one, other);
        if along.0.abs() + along.1.abs() != 1 || !needs(known, one, 1) {
            return None;
        }
        let third = known.moved(other, along);
        let fourth = known.moved(third, along);
        let side = wall_side(known, other, along);
        let (shape, mut numbers) = if needs(known, other, 1) {
            (Shape::OneOne, vec![one, other])
        } else if !needs(known, other, 2) {
            return None;
        } else if side.is_some() && needs(known, third, 1) {
            (Shape::OneTwoOne, vec![one, other, third])
        } else if side.is_some()
            && needs(known, third, 2)
            && wall_side(known, third, along) == side
            && needs(known, fourth, 1)
        {
            (Shape::OneTwoTwoOne, vec![one, other, third, fourth])
        } else {
            (Shape::OneTwo, vec![one, other])
        };
        numbers.sort_unstable();
        let reduced = numbers.iter().any(|&at| known.around_in(at, State::Mine).next().is_some());
        Some(Self { shape, numbers: known.cells(numbers.into_iter()), reduced })
    }
}

impl Knowledge {
    /// Whether two of the clues prove something by this pattern.
    pub fn shows(&self, shape: Shape) -> bool {
        let pairs = self.decisive_pairs().into_iter();
        pairs.filter_map(|pair| Pattern::of(self, pair.x, pair.y)).any(|found| found.shape == shape)
    }
}

/// Whether the cell is a clue that still needs exactly this many mines.
fn needs(known: &Knowledge, at: At, mines: i8) -> bool {
    known.site(at).is_clue() && known.site(at).need == mines
}

/// The side on which a number faces a wall: three unknown cells in the direction `along`. `None` if
/// it has any other unknown neighbour.
fn wall_side(known: &Knowledge, at: At, along: (isize, isize)) -> Option<(isize, isize)> {
    [(along.1, along.0), (-along.1, -along.0)].into_iter().find(|&side| {
        let facing = known.moved(at, side);
        let wall = [known.moved(facing, along), facing, known.moved(facing, (-along.0, -along.1))];
        known.site(at).unknown.len() == 3 && known.unknown_around(at).all(|at| wall.contains(&at))
    })
}
