//! Choosing the board and the guesses that lead to the situations not yet seen.

use std::collections::BTreeSet;

use super::situation::{Orientation, Situation, corners};
use crate::board::{Cell, Level, Position, Size};
use crate::check::Axis;
use crate::grade::protocol::{Numbering, Probe};
use crate::random::Random;
use crate::solver::{Chance, Odds};

/// Kinds of board, by what they are good for.
#[derive(Clone, Copy)]
enum Density {
    /// Soon lost, which shows every number.
    Dense(Option<Orientation>),
    /// More than half mines, which a right program may refuse.
    Crowded,
    /// Usually won, over many moves and cascades.
    Usual(Option<Orientation>),
    /// Opened almost whole by one cascade.
    Sparse(Option<Orientation>),
}

fn density_for(situation: Situation) -> Density {
    match situation {
        Situation::CornerGuessed(shape, _) => Density::Dense(Some(shape)),
        Situation::CornerCounted { .. } => Density::Dense(None),
        Situation::Counted(_) => Density::Crowded,
        Situation::CornerFloods(_) => Density::Sparse(None),
        Situation::Loss => Density::Usual(None),
        Situation::Repeat { was_guessed: true } => Density::Dense(None),
        Situation::OffBoard(Probe::Past { axis, is_longer }) => {
            let is_tall = (axis == Axis::Row) == is_longer;
            Density::Usual(Some(if is_tall { Orientation::Tall } else { Orientation::Wide }))
        }
        Situation::OffBoard(_) => Density::Usual(None),
        Situation::Diagonal(_) | Situation::Repeat { .. } => Density::Usual(None),
        Situation::Win { by_cascade: false } => Density::Usual(None),
        Situation::CascadeToCorner(shape, _) => Density::Sparse(Some(shape)),
        Situation::LongCascade | Situation::Win { .. } => Density::Sparse(None),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// To see the first board.
    NoGuess,
    /// To see how a guess is taken.
    OneGuess,
    /// To see how this one is taken after the first, if it is still closed.
    Second(Cell),
    /// To lose as soon as may be, which shows the mines.
    Lose,
    /// To play safe until a mine is certain, and then step on it.
    StepOnAMine,
    Win,
}

/// Whether a game began in a later second than all before it ended in.
#[derive(Clone, Copy, PartialEq)]
pub enum Second {
    New,
    Any,
}

#[derive(Clone)]
pub struct Plan {
    pub level: Level,
    pub first: Cell,
    pub aim: Aim,
    /// The kind of guess that should change nothing, if this game tries one. No game tries two, so
    /// that whatever goes wrong afterwards has one cause.
    pub idle: Option<Situation>,
    /// Its mines are a sample of the program's draw.
    pub sample: Option<Second>,
}

/// Both numbers of the move after a guess off the board are this one, and so is the half of that
/// guess that is on the board. Whichever half a program asks for again, it then means one cell.
const DIAGONAL: usize = 3;

impl Plan {
    pub fn new(level: Level, first: Cell, aim: Aim) -> Self {
        Self { level, first, aim, idle: None, sample: None }
    }

    /// A game for the `wanted` situation, and for any others of the `sought`. Sizes vary, because a ready program that seeds
    /// with the time repeats its board for a whole second.
    pub fn seeking(
        wanted: Situation,
        sought: &BTreeSet<Situation>,
        numbering: Numbering,
        random: &mut Random,
    ) -> Self {
        let density = density_for(wanted);
        let size = match density {
            Density::Sparse(None) | Density::Crowded => Size::new(9, 9).expect("a small size"),
            Density::Dense(shape) | Density::Usual(shape) | Density::Sparse(shape) => {
                size_of(shape, random)
            }
        };
        let mines = match density {
            Density::Dense(_) => size.area() * (35 + random.below(11)) / 100,
            Density::Crowded => size.area() * 7 / 10,
            Density::Usual(_) => size.area() * (11 + random.below(5)) / 100,
            Density::Sparse(_) => 1 + random.below(3),
        };
        let shape = Orientation::of(size);
        let corner = (0..4).find(|&corner| {
            let floods = matches!(density, Density::Sparse(_))
                && sought.contains(&Situation::CornerFloods(corner));
            floods
                || shape
                    .is_some_and(|shape| sought.contains(&Situation::CornerGuessed(shape, corner)))
        });
        let anywhere = size.cell(random.below(size.area()));
        Self {
            level: Level::new(size, mines).expect("fewer mines than cells"),
            first: match wanted {
                Situation::OffBoard(_) => numbering.cell([DIAGONAL; 2]),
                // A corner that is still sought may be one that the program refuses.
                Situation::Win { .. } => anywhere,
                _ => corner.map_or(anywhere, |corner| corners(size)[corner]),
            },
            aim: match (wanted, density) {
                (Situation::Loss, _) => Aim::StepOnAMine,
                (_, Density::Dense(_) | Density::Crowded) => Aim::Lose,
                _ => Aim::Win,
            },
            idle: wanted.is_idle().then_some(wanted),
            sample: None,
        }
    }

    /// A game that is little more than a set-up.
    pub fn brief(random: &mut Random) -> Self {
        let size = size_of(None, random);
        let level =
            Level::new(size, 1 + random.below(size.area() / 3)).expect("fewer mines than cells");
        Self::new(level, size.cell(random.below(size.area())), Aim::OneGuess)
    }

    /// A game like this one on a board that a student can follow by hand.
    pub fn smaller(&self) -> Self {
        let size = self.level.size();
        let [rows, cols] = if size.rows() > size.cols() { [5, 4] } else { [4, 5] };
        let mines = (self.level.mines() * rows * cols).div_ceil(size.area()).min(6);
        let level = Level::of([rows, cols, mines]).expect("a small level");
        let first = Cell::new(self.first.row.min(rows), self.first.col.min(cols));
        Self { level, first, sample: None, ..self.clone() }
    }

    /// A right program may refuse more mines than free cells, in any way.
    pub fn is_crowded(&self) -> bool {
        2 * self.level.mines() > self.level.size().area()
    }

    /// The guess off the board that the game starts with.
    pub fn probe(&self) -> Option<Probe> {
        if let Some(Situation::OffBoard(probe)) = self.idle { Some(probe) } else { None }
    }

    /// The guess that should change nothing, if the time for it is just before `next`. On a closed
    /// board, any cell that a guess off the board opens by mistake shows.
    pub fn idle_guess(&self, seen: &Position, next: Cell) -> Option<Cell> {
        let Cell { row, col } = self.first;
        match self.idle? {
            Situation::OffBoard(probe) => Some(match probe {
                Probe::Before(Axis::Row) => Cell::new(0, col),
                Probe::Before(Axis::Column) => Cell::new(row, 0),
                Probe::Past { axis: Axis::Row, .. } => Cell::new(seen.size.rows() + 1, col),
                Probe::Past { axis: Axis::Column, .. } => Cell::new(row, seen.size.cols() + 1),
                Probe::Far(Axis::Row) => Cell::new(30_000, col),
                Probe::Far(Axis::Column) => Cell::new(row, 30_000),
            }),
            _ if seen.number(self.first).is_none() || seen.free_left() < 3 => None,
            Situation::Repeat { was_guessed: true } => Some(self.first),
            _ => self.cascaded(seen, next),
        }
    }

    /// A cell that a cascade opened. `next` should open only itself, so that a count that falls too
    /// far can be blamed on the repeat.
    fn cascaded(&self, seen: &Position, next: Cell) -> Option<Cell> {
        let odds = Odds::of(seen).ok()?;
        seen.size.neighbours(next).find(|&near| odds.chance(near) == Some(Chance::MINE))?;
        seen.size.cells().find(|&cell| cell != self.first && seen.number(cell) == Some(0))
    }

    /// The cell to guess after so many `moves`: the safest or the likeliest mine of those not `passed`.
    pub fn next(&self, seen: &Position, passed: &BTreeSet<Cell>, moves: usize) -> Option<Cell> {
        let is_new = |cell: &Cell| !passed.contains(cell);
        match (self.aim, moves) {
            (Aim::NoGuess, _) | (Aim::OneGuess, 1..) | (Aim::Second(_), 2..) => return None,
            (_, 0) => return Some(self.first),
            (Aim::Second(cell), _) => return Some(cell).filter(is_new),
            _ => {}
        }
        let Ok(odds) = Odds::of(seen) else { return seen.size.cells().find(is_new) };
        let chances = || odds.closed().filter(|(cell, _)| is_new(cell));
        let by_chance = |a: &(Cell, Chance), b: &(Cell, Chance)| a.1.get().total_cmp(&b.1.get());
        let riskiest = chances().max_by(by_chance)?;
        let plays_safe = match self.aim {
            Aim::StepOnAMine => riskiest.1 != Chance::MINE,
            Aim::Lose => self.idle.is_some() && moves == 1,
            _ => true,
        };
        Some(if plays_safe { chances().min_by(by_chance)?.0 } else { riskiest.0 })
    }
}

/// Sides of 5 to 9, which leave room for a program that keeps the first guess's neighbours free.
fn size_of(shape: Option<Orientation>, random: &mut Random) -> Size {
    let short = 5 + random.below(3);
    let long = 8 + random.below(2);
    let size = match shape.unwrap_or(Orientation::BOTH[random.below(2)]) {
        Orientation::Wide => Size::new(short, long),
        Orientation::Tall => Size::new(long, short),
    };
    size.expect("a small size")
}
