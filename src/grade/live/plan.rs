//! Choosing the board and the guesses that lead to the situations not yet seen.

use std::collections::BTreeSet;

use super::manner::{Manner, Retry};
use super::situation::{Orientation, Situation, corners};
use crate::board::{Cell, Level, Position, Size};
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
        Situation::OffBoard(shape) => Density::Usual(Some(shape)),
        Situation::Diagonal(_) | Situation::Repeat { .. } => Density::Usual(None),
        Situation::Win { by_cascade: false } => Density::Usual(None),
        Situation::CascadeToCorner(shape, _) => Density::Sparse(Some(shape)),
        Situation::LongCascade | Situation::Win { .. } => Density::Sparse(None),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// To see how a guess is taken.
    OneGuess,
    /// To lose as soon as may be, which shows the mines.
    Lose,
    /// To play safe until a mine is certain, and then step on it.
    StepOnAMine,
    Win,
}

#[derive(Clone)]
pub struct Plan {
    pub level: Level,
    pub first: Cell,
    pub aim: Aim,
    /// The kind of guess that should change nothing, if this game tries one. No game tries two, so
    /// that whatever goes wrong afterwards has one cause.
    pub idle: Option<Situation>,
    /// Of the guesses off the board only this one is made, and the first move is typed so.
    pub probe: Option<(Cell, Retry)>,
}

/// The first move after guesses off the board is in this row and this column, and so is each half
/// of theirs that is on the board. Whichever half a program asks for again, it then means one cell.
const DIAGONAL: usize = 3;

impl Plan {
    pub fn new(level: Level, first: Cell, aim: Aim) -> Self {
        Self { level, first, aim, idle: None, probe: None }
    }

    /// A game for some of the `sought` situations. Sizes vary, because a ready program that seeds
    /// with the time repeats its board for a whole second.
    pub fn seeking(sought: &BTreeSet<Situation>, random: &mut Random) -> Option<Self> {
        let wanted = random.pick(&Vec::from_iter(sought.iter().copied()))?;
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
        Some(Self {
            level: Level::new(size, mines).expect("fewer mines than cells"),
            first: match wanted {
                Situation::OffBoard(_) => Cell::new(DIAGONAL, DIAGONAL),
                _ => corner.map_or(anywhere, |corner| corners(size)[corner]),
            },
            aim: match (wanted, density) {
                (Situation::Loss, _) => Aim::StepOnAMine,
                (_, Density::Dense(_) | Density::Crowded) => Aim::Lose,
                _ => Aim::Win,
            },
            idle: wanted.is_idle().then_some(wanted),
            probe: None,
        })
    }

    /// A game that is little more than a set-up.
    pub fn brief(random: &mut Random) -> Self {
        let size = size_of(None, random);
        let level =
            Level::new(size, 1 + random.below(size.area() / 3)).expect("fewer mines than cells");
        Self::new(level, size.cell(random.below(size.area())), Aim::OneGuess)
    }

    pub fn is_crowded(&self) -> bool {
        2 * self.level.mines() > self.level.size().area()
    }

    /// The guesses that should change nothing, to be made before `next` if now is the time.
    pub fn idle_guesses(&self, seen: &Position, next: Cell, manner: &Manner) -> Vec<Cell> {
        match self.idle {
            Some(Situation::OffBoard(_)) => match self.probe {
                Some((guess, _)) => vec![guess],
                None => self.off_board(manner),
            },
            Some(Situation::Repeat { .. }) if seen.is_untouched() || seen.free_left() < 3 => {
                Vec::new()
            }
            Some(Situation::Repeat { was_guessed: true }) => vec![self.first],
            Some(Situation::Repeat { was_guessed: false }) => {
                self.cascaded(seen, next).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// On a closed board, any cell that these open by mistake shows. Only a far one makes a C program
    /// with roomy arrays crash. A program may ask again for a bad second number alone, so those come
    /// last.
    pub fn off_board(&self, manner: &Manner) -> Vec<Cell> {
        let size = self.level.size();
        let last = manner.in_its_order(Cell::new(size.rows(), size.cols()));
        let typed = [
            (0, DIAGONAL),
            (last.row + 1, DIAGONAL),
            (500, 500),
            (30_000, DIAGONAL),
            (DIAGONAL, 0),
            (DIAGONAL, last.col + 1),
        ];
        let typed = typed.into_iter().filter(|&(a, b)| !manner.leaves_on_zero || a.min(b) > 0);
        typed.map(|(a, b)| manner.in_its_order(Cell::new(a, b))).collect()
    }

    /// A cell that a cascade opened. `next` should open only itself, so that a count that falls too
    /// far can be blamed on the repeat.
    fn cascaded(&self, seen: &Position, next: Cell) -> Option<Cell> {
        let odds = Odds::of(seen).ok()?;
        seen.size.neighbours(next).find(|&near| odds.chance(near) == Some(Chance::MINE))?;
        seen.size.cells().find(|&cell| cell != self.first && seen.number(cell) == Some(0))
    }

    /// The closed cell to guess after so many `moves`: the safest or the likeliest mine.
    pub fn next(&self, seen: &Position, moves: usize) -> Option<Cell> {
        if moves == 0 || self.aim == Aim::OneGuess {
            return (moves == 0).then_some(self.first);
        }
        let Ok(odds) = Odds::of(seen) else {
            return seen.size.cells().find(|&cell| seen.number(cell).is_none());
        };
        let by_chance = |a: &(Cell, Chance), b: &(Cell, Chance)| a.1.get().total_cmp(&b.1.get());
        let riskiest = odds.closed().max_by(by_chance)?;
        let plays_safe = match self.aim {
            Aim::StepOnAMine => riskiest.1 != Chance::MINE,
            Aim::Lose => self.idle.is_some() && moves == 1,
            Aim::Win | Aim::OneGuess => true,
        };
        Some(if plays_safe { odds.closed().min_by(by_chance)?.0 } else { riskiest.0 })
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
