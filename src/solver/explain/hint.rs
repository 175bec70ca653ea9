//! A hint: the easiest proof of a safe cell, or else the best guess.

use super::proof::Proof;
use super::step::{Step, Technique};
use crate::board::{Cell, Position};
use crate::solver::contradiction::Contradiction;
use crate::solver::count::Chance;
use crate::solver::guess::{self, Motive};
use crate::solver::knowledge::State;
use crate::solver::odds::Odds;

/// What a hint tells the player to do.
#[derive(Clone, Debug)]
pub enum Advice {
    Safe(Cell),
    /// No cell is proved safe. Holds the automatic player's guess, and its chance of being a mine.
    Guess(Cell, Chance),
    /// Every closed cell is a mine: the game is won.
    Finished,
}

/// The next move in a position, with the reasoning that leads to it.
///
/// ```
/// # use campo_minado::{Cell, Hint, Technique};
/// let hint = Hint::of(&"3x2x1\n111\n1HH".parse()?)?;
/// assert_eq!(hint.cell(), Some(Cell::new(2, 3)));
/// assert_eq!(hint.technique(), Some(Technique::AllSafe));
/// assert_eq!(hint.steps()[0].mined(), [Cell::new(2, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hint {
    pub(crate) advice: Advice,
    /// The proof of the safe cell or, before a guess, of the unflagged mines.
    pub(crate) steps: Vec<Step>,
    /// The proof as it is told to a player. Unlike `steps`, it does not prove again the mines that
    /// have a right flag.
    pub(crate) told: Vec<Step>,
    /// Before a guess: the proved mines that have no flag.
    pub(crate) unflagged_mines: Vec<Cell>,
    /// The flags on cells that are proved safe.
    pub(crate) wrong_flags: Vec<Cell>,
    /// Before a guess: why that cell was chosen.
    pub(crate) motive: Motive,
    pub(crate) exact: bool,
}

/// What is known of a player, beyond the position. It changes which safe cell is the easiest.
#[derive(Default)]
pub struct Focus {
    /// Where the last move was.
    pub near: Option<Cell>,
    /// Proved mines that need no proof again.
    pub known_mines: Vec<Cell>,
    /// A safe cell that the hint must be about.
    pub cell: Option<Cell>,
}

/// The most cells that the counting methods are asked about.
const MAX_TARGETS: usize = 100_000;

impl Hint {
    /// The easiest proof of a safe cell or, if there is none, the automatic player's guess.
    pub fn of(position: &Position) -> Result<Self, Contradiction> {
        Ok(Self::new(position, &Odds::of(position)?))
    }

    /// The cell to open, or `None` if only mines are closed. It may carry a wrong flag.
    pub fn cell(&self) -> Option<Cell> {
        match self.advice {
            Advice::Safe(cell) | Advice::Guess(cell, _) => Some(cell),
            Advice::Finished => None,
        }
    }

    /// The proof of the safe cell or, before a guess, of the mines that have no flag.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The hint for `position`, whose `odds` are already worked out.
    pub(crate) fn new(position: &Position, odds: &Odds) -> Self {
        Self::focused(position, odds, &Focus::default())
    }

    /// The hint that suits a player with this `focus`. `odds` must be those of `position`.
    pub(crate) fn focused(position: &Position, odds: &Odds, focus: &Focus) -> Self {
        let known_mines =
            [&odds.flags_with(position, Chance::MINE)[..], &focus.known_mines].concat();
        let safe: Vec<Cell> = odds.cells_with(Chance::SAFE).take(MAX_TARGETS).collect();
        let mut hint = Self {
            advice: Advice::Finished,
            steps: Vec::new(),
            told: Vec::new(),
            unflagged_mines: Vec::new(),
            wrong_flags: odds.flags_with(position, Chance::SAFE),
            motive: Motive::Prospects,
            exact: odds.is_exact(),
        };
        if !safe.is_empty() {
            let (cell, steps) = easiest(position, &safe, focus);
            hint.advice = Advice::Safe(cell);
            hint.steps = steps;
        } else if let Some((cell, chance, motive)) = guess::best(odds) {
            let mines = odds.cells_with(Chance::MINE);
            hint.advice = Advice::Guess(cell, chance);
            hint.motive = motive;
            hint.unflagged_mines = mines.filter(|&cell| !position.is_flagged(cell)).collect();
            hint.steps = Proof::new(position, &[]).of_mines(hint.mines_to_prove());
        }
        hint.told = hint.retold(position, &known_mines);
        hint
    }

    fn mines_to_prove(&self) -> &[Cell] {
        &self.unflagged_mines[..self.unflagged_mines.len().min(MAX_TARGETS)]
    }

    /// The proof without the steps that only prove `known_mines`.
    fn retold(&self, position: &Position, known_mines: &[Cell]) -> Vec<Step> {
        if known_mines.is_empty() {
            return self.steps.clone();
        }
        let proof = Proof::new(position, known_mines);
        let told = match self.advice {
            Advice::Safe(cell) => proof.of_cell(cell, State::Safe),
            _ => proof.of_mines(self.mines_to_prove()),
        };
        if told.is_empty() { self.steps.clone() } else { told }
    }

    /// The hardest technique that the hint uses. A proof too long to find within the budget has no
    /// steps, and rests on the count of all layouts.
    pub fn technique(&self) -> Option<Technique> {
        match self.advice {
            Advice::Safe(_) => {
                self.steps.iter().map(Step::technique).max().or(Some(Technique::MineCount))
            }
            Advice::Guess(..) => Some(Technique::Guess),
            Advice::Finished => None,
        }
    }
}

/// The easiest of the `safe` cells for this player, and its proof from the start.
fn easiest(position: &Position, safe: &[Cell], focus: &Focus) -> (Cell, Vec<Step>) {
    let search =
        || Proof::new(position, &focus.known_mines).near(focus.near).of_a_safe_cell(position, safe);
    if focus.cell.is_none() && focus.known_mines.is_empty() {
        return search();
    }
    let cell = focus.cell.unwrap_or_else(|| search().0);
    (cell, Proof::new(position, &[]).of_cell(cell, State::Safe))
}
