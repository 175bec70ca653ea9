//! The boards of one game as bare symbols, and where they say that the mines were.

use std::collections::BTreeSet;

use super::drawing::Grid;
use crate::board::{Cell, Layout};

/// A last board with more different symbols than this is not searched for its mines.
const MOST_SYMBOLS: usize = 16;

pub struct Showing {
    /// How many mines were asked for.
    pub asked: usize,
    pub first: Grid,
    /// The later boards after which the game went on.
    pub in_play: Vec<Grid>,
    /// The guess after which it did not, and the board that answered it.
    pub last: Option<(Cell, Grid)>,
}

/// One way to read the mines off a last board.
pub struct Reading {
    pub layout: Layout,
    has_right_count: bool,
    /// It takes a digit for the mine, which is the last resort.
    is_a_digit: bool,
    wrong_numbers: usize,
}

impl Reading {
    /// Whether both the count and every number bear it out.
    pub fn is_exact(&self) -> bool {
        self.has_right_count && self.wrong_numbers == 0
    }
}

impl Showing {
    /// Tries each symbol of the last board as the mine, since the one that went off may have a symbol
    /// of its own. The count of mines or the numbers must bear the choice out.
    pub fn reading(&self) -> Option<Reading> {
        let (guess, last) = self.last.as_ref()?;
        let symbols = BTreeSet::from_iter(last.symbols.iter().copied());
        if symbols.len() > MOST_SYMBOLS {
            return None;
        }
        let pairs = symbols.iter().flat_map(|&symbol| [[symbol; 2], [symbol, last.at(*guess)]]);
        let readings = pairs.filter_map(|mines| self.with_mines(mines, *guess, last));
        readings
            .min_by_key(|it| (!it.is_exact(), it.is_a_digit, it.wrong_numbers, !it.has_right_count))
    }

    fn with_mines(&self, symbols: [char; 2], guess: Cell, last: &Grid) -> Option<Reading> {
        let size = last.size;
        let mines = size.cells().filter(|&cell| symbols.contains(&last.at(cell)));
        let layout = Layout::new(size, mines).ok()?;
        let has_right_count = layout.level().mines() == self.asked;
        // A board that marks its mines with a digit, such as 1 among 0s, shows no numbers.
        let is_a_digit = symbols.iter().any(|symbol| symbol.is_digit(9));
        let before = self.in_play.last().unwrap_or(&self.first);
        let digit = |cell| before.at(cell).to_digit(9);
        let digit = |cell| digit(cell).or(last.at(cell).to_digit(9).filter(|_| !is_a_digit));

        let mut wrong_numbers = 0;
        let mut right_numbers = 0;
        for cell in size.cells() {
            match digit(cell) {
                Some(shown) if Some(shown as u8) != layout.number(cell) => wrong_numbers += 1,
                Some(1..) => right_numbers += 1,
                _ => {}
            }
        }
        let reading = Reading { layout, has_right_count, is_a_digit, wrong_numbers };
        let is_borne_out = match is_a_digit {
            true => reading.is_exact() && symbols == [last.at(guess); 2] && self.has_two(last),
            false => has_right_count || (wrong_numbers == 0 && right_numbers >= 3),
        };
        is_borne_out.then_some(reading)
    }

    /// Whether a board has only two symbols, and neither is a closed cell's.
    fn has_two(&self, board: &Grid) -> bool {
        let symbols = BTreeSet::from_iter(&board.symbols);
        symbols.len() == 2 && !symbols.contains(&self.first.symbols[0])
    }
}
