//! Choosing the board and the guesses that lead to the situations not yet seen.

use std::collections::BTreeSet;

use super::situation::{Shape, Situation, corners};
use crate::board::{Cell, Level, Position, Size};
use crate::random::Random;
use crate::solver::{Chance, Odds};

/// Kinds of board, by what they are good for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Soon lost, which shows every number.
    Dense(Option<Shape>),
    /// Usually won, over many moves and cascades.
    Usual(Option<Shape>),
    /// Opened almost whole by one cascade.
    Sparse(Option<Shape>),
}

fn kind_for(situation: Situation) -> Kind {
    match situation {
        Situation::CornerGuessed(shape, _) => Kind::Dense(Some(shape)),
        Situation::CornerCounted { .. } | Situation::Loss => Kind::Dense(None),
        Situation::Repeat { was_guessed: true } => Kind::Dense(None),
        Situation::OffBoard(shape) => Kind::Usual(Some(shape)),
        Situation::Diagonal(_) | Situation::Repeat { .. } => Kind::Usual(None),
        Situation::Win { by_cascade: false } => Kind::Usual(None),
        Situation::CascadeToCorner(shape, _) => Kind::Sparse(Some(shape)),
        Situation::LongCascade | Situation::Win { .. } => Kind::Sparse(None),
    }
}

pub struct Plan {
    pub level: Level,
    pub first: Cell,
    pub to_win: bool,
    /// The situations to bring about, where the game allows.
    pub sought: BTreeSet<Situation>,
}

impl Plan {
    /// A game that is lost as soon as may be, to see its mines.
    pub fn sample(level: Level, first: Cell) -> Self {
        Self { level, first, to_win: false, sought: BTreeSet::new() }
    }

    /// A game for some of the `sought` situations. Sizes vary, because a program that seeds with
    /// the time repeats its board for a whole second.
    pub fn seeking(sought: BTreeSet<Situation>, random: &mut Random) -> Option<Self> {
        let kinds: BTreeSet<Kind> = sought.iter().copied().map(kind_for).collect();
        let kind = random.pick(&Vec::from_iter(kinds))?;
        let size = match kind {
            Kind::Sparse(None) => Size::new(9, 9).expect("a small size"),
            Kind::Dense(shape) | Kind::Usual(shape) | Kind::Sparse(shape) => size_of(shape, random),
        };
        let mines = match kind {
            Kind::Dense(_) => size.area() * (35 + random.below(11)) / 100,
            Kind::Usual(_) => size.area() * (11 + random.below(5)) / 100,
            Kind::Sparse(_) => 1 + random.below(3),
        };
        let shape = Shape::of(size);
        let corner = (0..4).find(|&corner| {
            shape.is_some_and(|shape| sought.contains(&Situation::CornerGuessed(shape, corner)))
        });
        let anywhere = size.cell(random.below(size.area()));
        Some(Self {
            level: Level::new(size, mines).expect("under half of the cells"),
            first: corner.map_or(anywhere, |corner| corners(size)[corner]),
            to_win: !matches!(kind, Kind::Dense(_)),
            sought,
        })
    }

    /// The guesses to make before the first move: one step past each edge, or none. On a closed
    /// board, any cell that such a guess opens by mistake shows.
    pub fn off_board(&self) -> Option<(Situation, [Cell; 4])> {
        let size = self.level.size();
        let situation = Situation::OffBoard(Shape::of(size)?);
        let cells = [(0, 2), (size.rows() + 1, 3), (2, 0), (3, size.cols() + 1)];
        let cells = cells.map(|(row, col)| Cell::new(row, col));
        (self.to_win && self.sought.contains(&situation)).then_some((situation, cells))
    }

    /// An open cell to guess again before `next`, if that is sought. `next` should open only
    /// itself, so that a count that falls too far can be blamed on the repeat.
    pub fn repeat(&self, seen: &Position, next: Cell) -> Option<(Situation, Cell)> {
        let was_guessed = !self.to_win;
        let situation = Situation::Repeat { was_guessed };
        if !self.sought.contains(&situation) || seen.free_left() < 3 {
            return None;
        }
        if was_guessed {
            return Some((situation, self.first));
        }
        let odds = Odds::of(seen).ok()?;
        seen.size.neighbours(next).find(|&near| odds.chance(near) == Some(Chance::MINE))?;
        let zero =
            seen.size.cells().find(|&cell| cell != self.first && seen.number(cell) == Some(0));
        Some((situation, zero?))
    }

    /// The closed cell to guess next: the safest, or to lose, the likeliest mine.
    pub fn next(&self, seen: &Position, moves: usize) -> Option<Cell> {
        let repeats = self.sought.contains(&Situation::Repeat { was_guessed: true });
        let plays_safe = self.to_win || (repeats && moves == 1);
        let Ok(odds) = Odds::of(seen) else {
            return seen.size.cells().find(|&cell| seen.number(cell).is_none());
        };
        let sign = if plays_safe { 1.0 } else { -1.0 };
        let best = odds.closed().min_by(|a, b| (sign * a.1.get()).total_cmp(&(sign * b.1.get())));
        best.map(|(cell, _)| cell)
    }
}

/// Sides of 5 to 9, which leave room for a program that keeps the first guess's neighbours free.
fn size_of(shape: Option<Shape>, random: &mut Random) -> Size {
    let short = 5 + random.below(3);
    let long = 8 + random.below(2);
    let size = match shape.unwrap_or(Shape::BOTH[random.below(2)]) {
        Shape::Wide => Size::new(short, long),
        Shape::Tall => Size::new(long, short),
    };
    size.expect("a small size")
}
