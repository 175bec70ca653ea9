//! The error for a position that no layout fits, which names the numbers at fault.

use super::count::{Counter, FULL_BUDGET, Goal};
use super::knowledge::{At, Knowledge};
use crate::board::{Cell, Position};

/// Why no layout fits a position.
///
/// ```
/// # use campo_minado::Odds;
/// let why = Odds::of(&"2x1x1\n2H".parse()?).unwrap_err();
/// assert!(why.to_string().contains("the 2 at (1, 1)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("impossible position: {cause}")]
pub struct Contradiction {
    cause: String,
    /// Some of the numbers at fault. Empty if the fault is in the total of mines.
    pub(crate) clues: Vec<Cell>,
}

impl Contradiction {
    /// The contradiction of one number that cannot be met.
    pub(super) fn at(position: &Position, known: &Knowledge, at: At) -> Self {
        let cell = known.cell(at);
        let number = position.number(cell).unwrap_or_default();
        let closed =
            position.size.neighbours(cell).filter(|&near| position.number(near).is_none()).count();
        let cause = match known.site(at).need {
            _ if usize::from(number) > closed => match closed {
                0 => "has no closed neighbour".into(),
                1 => "has only one closed neighbour".into(),
                _ => format!("has only {closed} closed neighbours"),
            },
            ..0 => "has more mines forced around it by the numbers nearby".into(),
            _ => "is left too few cells for its mines by the numbers nearby".into(),
        };
        Self { cause: format!("the {number} at {cell} {cause}"), clues: vec![cell] }
    }

    /// The contradiction of a position whose numbers cannot use exactly this many `mines`.
    pub(super) fn of_total(mines: usize) -> Self {
        let noun = if mines == 1 { "mine" } else { "mines" };
        let cause = format!("no layout of {mines} {noun} fits the numbers and the closed cells");
        Self { cause, clues: Vec::new() }
    }

    /// The contradiction of `clues` that cannot all be met. It names only those that the clash
    /// needs.
    pub(super) fn among(known: &Knowledge, mut clues: Vec<At>) -> Self {
        const SHOWN: usize = 12;
        /// A longer list of clues is not shortened, since each clue takes a count.
        const MAX_SHORTENED: usize = 200;
        if clues.len() <= MAX_SHORTENED {
            let mut counter = Counter::new(FULL_BUDGET / MAX_SHORTENED);
            for index in (0..clues.len()).rev() {
                let others = clues[..index].iter().chain(&clues[index + 1..]).copied();
                if counter.count_some(known, others, Goal::Cases).is_err() {
                    clues.remove(index);
                }
            }
        }
        clues.sort_unstable();
        let shown = known.cells(clues.iter().copied().take(SHOWN));
        let names: Vec<String> = shown.iter().map(Cell::to_string).collect();
        let more = if clues.len() > SHOWN { " and others" } else { "" };
        let cause = format!("the numbers at {}{more} cannot all be right", names.join(", "));
        Self { cause, clues: shown }
    }
}
