//! Where the mines of a game were, and what that says of its numbers.

use super::board_checks;
use super::finding::{TranscriptError, Violation};
use super::report::Report;
use super::rule::Rule;
use crate::board::{Cell, Position};
use crate::formats::picture::{Picture, Shown};
use crate::solver::{Chance, Odds};

/// What is known of where the mines of a game are.
#[derive(Default)]
pub struct KnownMines {
    /// The first board that showed every cell, or at least every mine.
    shown: Option<Picture>,
    /// The mines as an experiment found them.
    probed: Option<Vec<Cell>>,
}

impl KnownMines {
    pub fn probed(mines: Option<Vec<Cell>>) -> Self {
        Self { shown: None, probed: mines }
    }

    /// Remembers `picture` if it is the first to show all the `mines`.
    pub fn note(&mut self, picture: Picture, mines: usize) {
        let is_whole =
            picture.is_opened() || (mines > 0 && picture.all(Shown::Mine).count() == mines);
        if self.shown.is_none() && is_whole {
            self.shown = Some(picture);
        }
    }

    /// The chance that `cell` is a mine, by all that is known.
    pub fn chance(&self, seen: &Position, cell: Cell) -> Option<Chance> {
        let is_a_mine = match (&self.shown, &self.probed) {
            (Some(picture), _) => picture.at(cell) == Shown::Mine,
            (None, Some(mines)) => mines.contains(&cell),
            (None, None) if seen.number(cell).is_some() => false,
            (None, None) => return Odds::of(seen).ok()?.chance(cell),
        };
        Some(if is_a_mine { Chance::MINE } else { Chance::SAFE })
    }

    /// Checks the numbers against the mines or, with none known, against the solver. `seen` was
    /// last drawn on this `line`. If the game `is_won`, the mines that its numbers prove count as
    /// known.
    pub fn judge(self, seen: &Position, line: usize, is_won: bool, report: &mut Report) {
        let with_mines = |is_a_mine: &dyn Fn(Cell) -> bool| {
            let shown = |cell| match seen.numbers[seen.size.index(cell)] {
                _ if is_a_mine(cell) => Shown::Mine,
                number => number.map_or(Shown::Closed, Shown::Number),
            };
            let cells = seen.size.cells().map(shown).collect();
            Picture { size: seen.size, cells, lines: vec![line; seen.size.rows()] }
        };
        report.truth =
            self.shown.or(self.probed.map(|mines| with_mines(&|cell| mines.contains(&cell))));
        if report.truth.is_none() && !seen.is_untouched() {
            report.exercised.insert(Rule::Numbers);
            match Odds::of(seen) {
                Err(why) => report.add(Violation::NoLayout(why).at(line)),
                Ok(odds) if !odds.is_exact() => report.add(TranscriptError::Unproved.at(line)),
                Ok(odds) if is_won && odds.closed().all(|(_, chance)| is_certain(chance)) => {
                    report.truth =
                        Some(with_mines(&|cell| odds.chance(cell) == Some(Chance::MINE)));
                }
                Ok(_) => {}
            }
        }
        if let Some(truth) = &report.truth {
            let has_numbers = truth.cells.iter().any(|cell| cell.number().is_some());
            let findings = board_checks::against_the_mines(truth, seen.mines);
            report.exercised.insert(Rule::MineCount);
            if has_numbers {
                report.exercised.insert(Rule::Numbers);
            }
            for finding in findings {
                report.add(finding);
            }
        }
    }
}

fn is_certain(chance: Chance) -> bool {
    chance == Chance::MINE || chance == Chance::SAFE
}
