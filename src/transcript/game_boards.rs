//! The boards of one game as bare symbols, and where they say that the mines were.

use std::collections::BTreeSet;

use super::drawing::Grid;
use super::signs::is_a_count;
use crate::board::{Cell, Layout};

/// A last board with more different symbols than this is not searched for its mines.
const MAX_SYMBOLS: usize = 16;

/// Without the right count of mines, it takes this many right numbers above 0 to bear a reading
/// out.
const MIN_RIGHT_NUMBERS: usize = 3;

/// The boards of one game, as symbols with no meaning yet.
pub struct GameBoards {
    /// How many mines were asked for.
    pub asked: usize,
    /// The board before any guess.
    pub first: Grid,
    /// The later boards after which the game went on.
    pub in_play: Vec<Grid>,
    /// The guess that ended the game, and the board that answered it.
    pub last: Option<(Cell, Grid)>,
}

/// One way to read the mines off a last board.
pub struct Reading {
    pub layout: Layout,
    has_right_count: bool,
    /// Whether this reading takes a digit for the mine, which is the last resort.
    is_a_digit: bool,
    wrong_numbers: usize,
}

impl Reading {
    /// Whether both the count of mines and every number agree with this reading.
    pub fn is_exact(&self) -> bool {
        self.has_right_count && self.wrong_numbers == 0
    }
}

impl GameBoards {
    /// The best reading of the mines on the last board. Each symbol is tried as the mine, alone and
    /// together with the guessed cell's, since the mine that went off may have its own. The count
    /// of mines or the numbers must support the choice.
    pub fn reading(&self) -> Option<Reading> {
        let (guess, last) = self.last.as_ref()?;
        let symbols = BTreeSet::from_iter(last.symbols.iter().copied());
        if symbols.len() > MAX_SYMBOLS {
            return None;
        }
        let pairs = symbols.iter().flat_map(|&symbol| [[symbol; 2], [symbol, last.at(*guess)]]);
        let readings = pairs.filter_map(|mines| self.with_mines(mines, *guess, last));
        readings.min_by_key(|reading| {
            (
                !reading.is_exact(),
                reading.is_a_digit,
                reading.wrong_numbers,
                !reading.has_right_count,
            )
        })
    }

    /// The reading that takes these `symbols` for mines, if the board supports it.
    fn with_mines(&self, symbols: [char; 2], guess: Cell, last: &Grid) -> Option<Reading> {
        let size = last.size;
        let mines = size.cells().filter(|&cell| symbols.contains(&last.at(cell)));
        let layout = Layout::new(size, mines).ok()?;
        let has_right_count = layout.level().mines() == self.asked;
        // A board that marks its mines with a digit, such as 1 among 0s, shows no numbers.
        let is_a_digit = symbols.iter().any(|&symbol| is_a_count(symbol));
        let before = self.in_play.last().unwrap_or(&self.first);
        let digit = |cell| match count_in(before.at(cell)) {
            None if !is_a_digit => count_in(last.at(cell)),
            earlier => earlier,
        };

        let mut wrong_numbers = 0;
        let mut right_numbers = 0;
        for cell in size.cells() {
            match digit(cell) {
                Some(shown) if Some(shown) != layout.number(cell) => wrong_numbers += 1,
                Some(1..) => right_numbers += 1,
                _ => {}
            }
        }
        let reading = Reading { layout, has_right_count, is_a_digit, wrong_numbers };
        let is_borne_out = if is_a_digit {
            reading.is_exact() && symbols == [last.at(guess); 2] && self.has_two(last)
        } else {
            has_right_count || (wrong_numbers == 0 && right_numbers >= MIN_RIGHT_NUMBERS)
        };
        is_borne_out.then_some(reading)
    }

    /// Whether a board has only two symbols, and neither is a closed cell's.
    fn has_two(&self, board: &Grid) -> bool {
        let symbols = BTreeSet::from_iter(&board.symbols);
        symbols.len() == 2 && !symbols.contains(&self.first.symbols[0])
    }
}

/// The count of neighbouring mines that `symbol` shows, if it shows one.
fn count_in(symbol: char) -> Option<u8> {
    if is_a_count(symbol) { Some(symbol as u8 - b'0') } else { None }
}
