//! Detecting one bug in a loop over neighbours, which spoils both the numbers and the cascade.

use super::judged_game::JudgedGame;
use crate::board::{Cell, Size};
use crate::check::{Axis, Violation};
use crate::formats::picture::{Picture, Shown};

/// A group of neighbours that a wrong loop or bound may skip.
#[derive(Clone, Copy)]
enum SkippedNeighbours {
    /// Those in the first row or column.
    First(Axis),
    /// Those in the last row or column.
    Last(Axis),
    /// Those past the shorter side, as when a row is checked against the number of columns.
    PastTheOtherSide,
    /// The one at this offset in rows and columns.
    Step([isize; 2]),
}

impl SkippedNeighbours {
    fn all() -> impl Iterator<Item = Self> {
        let edges = [Axis::Row, Axis::Column]
            .into_iter()
            .flat_map(|axis| [Self::First(axis), Self::Last(axis)]);
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| Self::Step([down, right])));
        edges.chain(steps).chain([Self::PastTheOtherSide])
    }

    /// Whether `near`, as a neighbour of `cell`, is in this group.
    fn holds(self, size: Size, cell: Cell, near: Cell) -> bool {
        match self {
            Self::First(axis) => axis.of(near) == 1,
            Self::Last(axis) => axis.of(near) == axis.of(Cell::new(size.rows(), size.cols())),
            Self::PastTheOtherSide => near.row.max(near.col) > size.rows().min(size.cols()),
            Self::Step(step) => {
                step == [
                    near.row as isize - cell.row as isize,
                    near.col as isize - cell.col as isize,
                ]
            }
        }
    }

    /// Whether this group had mines on these `boards`, and no number can have counted them.
    fn is_never_counted(self, boards: &[&Picture]) -> bool {
        let mut has_had_a_mine = false;
        for board in boards {
            for cell in board.size.cells() {
                let Some(shown) = board.at(cell).number() else { continue };
                let mines =
                    board.size.neighbours(cell).filter(|&near| board.at(near) == Shown::Mine);
                let (inside, outside): (Vec<Cell>, _) =
                    mines.partition(|&near| self.holds(board.size, cell, near));
                if usize::from(shown.get()) > outside.len() {
                    return false;
                }
                has_had_a_mine |= !inside.is_empty();
            }
        }
        has_had_a_mine
    }
}

/// Whether every cascade that stopped short left out a neighbour that the numbers never count.
pub fn explains_the_cascades(games: &[JudgedGame]) -> bool {
    let boards: Vec<&Picture> = games.iter().flat_map(|game| &game.verdict.truth).collect();
    let blind: Vec<SkippedNeighbours> =
        SkippedNeighbours::all().filter(|spot| spot.is_never_counted(&boards)).collect();
    games.iter().all(|game| {
        game.verdict.faults.iter().all(|fault| match fault.kind.violation() {
            Some(&Violation::ShortCascade { zero, closed, .. }) => {
                blind.iter().any(|spot| spot.holds(game.log.size(), zero, closed))
            }
            _ => true,
        })
    })
}
