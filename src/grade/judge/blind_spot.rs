//! Seeing whether one wrong neighbourhood or bound spoils both the count and the cascade.

use super::judged::Judged;
use crate::board::{Cell, Size};
use crate::check::{Axis, Breach};
use crate::formats::picture::{Picture, Shown};

/// Neighbours that a loop may leave out.
#[derive(Clone, Copy)]
enum Spot {
    First(Axis),
    Last(Axis),
    /// Past the shorter side, as when a row is checked against the number of columns.
    PastTheOtherSide,
    Step([isize; 2]),
}

impl Spot {
    fn all() -> impl Iterator<Item = Self> {
        let edges =
            [Axis::Row, Axis::Column].into_iter().flat_map(|it| [Self::First(it), Self::Last(it)]);
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| Self::Step([down, right])));
        edges.chain(steps).chain([Self::PastTheOtherSide])
    }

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

    /// Whether there were mines in it, and no number can have counted them.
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
pub fn explains_the_cascades(games: &[Judged]) -> bool {
    let boards: Vec<&Picture> = games.iter().flat_map(|game| &game.ruling.truth).collect();
    let blind: Vec<Spot> = Spot::all().filter(|spot| spot.is_never_counted(&boards)).collect();
    games.iter().all(|game| {
        game.ruling.sightings.iter().all(|sighting| match sighting.evidence.breach() {
            Some(&Breach::ShortCascade { zero, closed }) => {
                blind.iter().any(|spot| spot.holds(game.log.size(), zero, closed))
            }
            _ => true,
        })
    })
}
