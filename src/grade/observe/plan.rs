//! Choosing the board and the guesses that lead to the situations not yet seen.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::protocol::{Numbering, Probe};
use super::situation::{Orientation, Situation, corners};
use crate::board::{Cell, Level, Position, Size};
use crate::check::Axis;
use crate::random::Random;
use crate::solver::{Chance, Odds};

/// A kind of board, by how many mines it has. Some need a given orientation.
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

impl Density {
    /// How many mines a board of this `size` gets.
    fn mines(self, size: Size, random: &mut Random) -> usize {
        const DENSE_PERCENT: RangeInclusive<usize> = 35..=45;
        const CROWDED_PERCENT: usize = 70;
        const USUAL_PERCENT: RangeInclusive<usize> = 11..=15;
        const SPARSE_MINES: RangeInclusive<usize> = 1..=3;
        match self {
            Self::Dense(_) => size.area() * within(DENSE_PERCENT, random) / 100,
            Self::Crowded => size.area() * CROWDED_PERCENT / 100,
            Self::Usual(_) => size.area() * within(USUAL_PERCENT, random) / 100,
            Self::Sparse(_) => within(SPARSE_MINES, random),
        }
    }
}

fn within(range: RangeInclusive<usize>, random: &mut Random) -> usize {
    range.start() + random.below(range.end() - range.start() + 1)
}

/// The kind of board on which a `situation` is likeliest.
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

/// What a game is played for, which decides its guesses.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// To see the first board.
    NoGuess,
    /// To see how a guess is taken.
    OneGuess,
    /// To see how this guess is taken after the first, if its cell is still closed.
    SecondGuess(Cell),
    /// To lose as soon as possible, which shows the mines.
    Lose,
    /// To play safe until a mine is certain, and then step on it.
    StepOnAMine,
    Win,
}

/// When a game began. A program that seeds with the real clock changes its board only once a
/// second.
#[derive(Clone, Copy, PartialEq)]
pub enum StartTime {
    /// In a later second than any earlier game ended in.
    New,
    Any,
}

/// How to play one game.
#[derive(Clone)]
pub struct Plan {
    pub level: Level,
    /// The first real guess.
    pub first: Cell,
    pub goal: Goal,
    /// The idle guess that this game tries, if any. No game tries two, so that whatever goes wrong
    /// afterwards has one cause.
    pub idle: Option<Situation>,
    /// Set if this game's mines are a sample of the program's draw.
    pub sample: Option<StartTime>,
    /// Guesses to make at the start, in place of `first` and of the idle guess. The goal chooses
    /// those that follow.
    pub listed: Vec<ListedGuess>,
}

/// A guess that is copied from an earlier game.
#[derive(Clone, Copy)]
pub struct ListedGuess {
    pub cell: Cell,
    pub is_idle: bool,
}

/// The row and the column of the move after a guess off the board. The valid half of that guess has
/// this number too, so whichever half a program asks for again, the same cell is meant.
const DIAGONAL: usize = 3;

/// A row or a column that is past the end of any array that a student declares.
const FAR: usize = 30_000;

/// A repeat is tried only while this many free cells are left, so that a game still follows it.
const MIN_FREE_FOR_A_REPEAT: usize = 3;

impl Plan {
    /// A board is crowded if more than this percentage of its cells are mines.
    pub const CROWDED_PERCENT: usize = 50;

    pub fn new(level: Level, first: Cell, goal: Goal) -> Self {
        Self { level, first, goal, idle: None, sample: None, listed: Vec::new() }
    }

    /// A plan that looks for the `wanted` situation, and for any others of the `sought`. Sizes
    /// vary, because a ready program that seeds with the time repeats its board for a whole second.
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
        let mines = density.mines(size, random);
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
            goal: match (wanted, density) {
                (Situation::Loss, _) => Goal::StepOnAMine,
                (_, Density::Dense(_) | Density::Crowded) => Goal::Lose,
                _ => Goal::Win,
            },
            idle: wanted.is_idle().then_some(wanted),
            sample: None,
            listed: Vec::new(),
        }
    }

    /// A plan for little more than a set-up.
    pub fn brief(random: &mut Random) -> Self {
        let size = size_of(None, random);
        let level =
            Level::new(size, 1 + random.below(size.area() / 3)).expect("fewer mines than cells");
        Self::new(level, size.cell(random.below(size.area())), Goal::OneGuess)
    }

    /// A plan like this one, on a board small enough for a student to follow by hand.
    pub fn smaller(&self) -> Self {
        const MAX_MINES: usize = 6;
        let size = self.level.size();
        let [rows, cols] = if size.rows() > size.cols() { [5, 4] } else { [4, 5] };
        let mines = (self.level.mines() * rows * cols).div_ceil(size.area()).min(MAX_MINES);
        let level = Level::of([rows, cols, mines]).expect("a small level");
        let first = Cell::new(self.first.row.min(rows), self.first.col.min(cols));
        Self { level, first, sample: None, ..self.clone() }
    }

    /// Whether the board has more mines than free cells, which a right program may refuse in any
    /// way.
    pub fn is_crowded(&self) -> bool {
        100 * self.level.mines() > Self::CROWDED_PERCENT * self.level.size().area()
    }

    /// The guess off the board that the game starts with, if any.
    pub fn probe(&self) -> Option<Probe> {
        if let Some(Situation::OffBoard(probe)) = self.idle { Some(probe) } else { None }
    }

    /// The plan's idle guess, if the time for it is just before the guess at `next`. A guess off
    /// the board comes first, because any cell that it opens by mistake shows on a closed board.
    pub fn idle_guess(&self, seen: &Position, next: Cell) -> Option<Cell> {
        let Cell { row, col } = self.first;
        match self.idle? {
            Situation::OffBoard(probe) => Some(match probe {
                Probe::Before(Axis::Row) => Cell::new(0, col),
                Probe::Before(Axis::Column) => Cell::new(row, 0),
                Probe::Past { axis: Axis::Row, .. } => Cell::new(seen.size.rows() + 1, col),
                Probe::Past { axis: Axis::Column, .. } => Cell::new(row, seen.size.cols() + 1),
                Probe::Far(Axis::Row) => Cell::new(FAR, col),
                Probe::Far(Axis::Column) => Cell::new(row, FAR),
            }),
            _ if seen.number(self.first).is_none() || seen.free_left() < MIN_FREE_FOR_A_REPEAT => {
                None
            }
            Situation::Repeat { was_guessed: true } => Some(self.first),
            _ => self.cascaded(seen, next),
        }
    }

    /// A cell that a cascade opened, to guess again. `None` unless `next` will open only itself, so
    /// that a count that falls too far can be blamed on the repeat.
    fn cascaded(&self, seen: &Position, next: Cell) -> Option<Cell> {
        let odds = Odds::of(seen).ok()?;
        seen.size.neighbours(next).find(|&near| odds.chance(near) == Some(Chance::MINE))?;
        seen.size.cells().find(|&cell| cell != self.first && seen.number(cell) == Some(0))
    }

    /// The cell to guess after this many `moves`. By the plan's goal, it is the safest or the
    /// riskiest of those not `passed`.
    pub fn next(&self, seen: &Position, passed: &BTreeSet<Cell>, moves: usize) -> Option<Cell> {
        let is_new = |cell: &Cell| !passed.contains(cell);
        match (self.goal, moves) {
            (Goal::NoGuess, _) | (Goal::OneGuess, 1..) | (Goal::SecondGuess(_), 2..) => {
                return None;
            }
            (_, 0) => return Some(self.first),
            (Goal::SecondGuess(cell), _) => return Some(cell).filter(is_new),
            _ => {}
        }
        let Ok(odds) = Odds::of(seen) else { return seen.size.cells().find(is_new) };
        let chances = || odds.closed().filter(|(cell, _)| is_new(cell));
        let by_chance = |a: &(Cell, Chance), b: &(Cell, Chance)| a.1.get().total_cmp(&b.1.get());
        let riskiest = chances().max_by(by_chance)?;
        let plays_safe = match self.goal {
            Goal::StepOnAMine => riskiest.1 != Chance::MINE,
            Goal::Lose => self.idle.is_some() && moves == 1,
            _ => true,
        };
        Some(if plays_safe { chances().min_by(by_chance)?.0 } else { riskiest.0 })
    }
}

/// A random size with sides of 5 to 9. That leaves room for a program that keeps the first guess's
/// neighbours free.
fn size_of(shape: Option<Orientation>, random: &mut Random) -> Size {
    let short = within(5..=7, random);
    let long = within(8..=9, random);
    let size = match shape.unwrap_or(Orientation::BOTH[random.below(2)]) {
        Orientation::Wide => Size::new(short, long),
        Orientation::Tall => Size::new(long, short),
    };
    size.expect("a small size")
}
