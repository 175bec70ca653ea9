//! What each symbol on a program's boards means.
//!
//! A number says its own value, as the assignment has it: 0 to 8, and -1 for a mine. Any other
//! symbol means nothing until play has borne it out.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::Grid;
use super::game_boards::GameBoards;
use super::signs::{MINUS_ONE, is_a_count};
use crate::board::{Digit, Layout};
use crate::formats::picture::{Picture, Shown};

/// The meaning of each symbol on one program's boards.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    in_play: BTreeMap<char, Shown>,
    /// The meanings on a game's last board, which is often drawn by other code. Here `Closed` is
    /// any cell that the board does not show.
    at_the_end: BTreeMap<char, Shown>,
}

/// A symbol that has no meaning yet, and the line that holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unknown {
    pub symbol: char,
    pub line: usize,
}

impl Legend {
    /// The legend of a first board, which has only the `closed` symbol.
    pub fn new(closed: char) -> Self {
        Self { in_play: [(closed, Shown::Closed)].into(), at_the_end: BTreeMap::new() }
    }

    /// The same legend for our own game, in which the player may flag a cell.
    pub fn with_our_flag(mut self) -> Self {
        self.in_play.insert('F', Shown::Flag);
        self
    }

    /// Learns the legend that these `games` support. Each comes with its mines, where they are
    /// known.
    pub fn learn(closed: char, games: &[(&GameBoards, Option<&Layout>)]) -> Self {
        let mut legend = Self::new(closed);
        let mut in_play = Tally::default();
        let mut at_the_end = Tally::default();
        for &(game, layout) in games {
            // Whatever is drawn before any guess tells the player of no number.
            let unopened = game.first.symbols.iter().filter(|&&symbol| !is_a_count(symbol));
            legend.in_play.extend(unopened.map(|&symbol| (symbol, Shown::Closed)));
            if let Some(layout) = layout {
                game.in_play.iter().for_each(|board| in_play.add(board, layout));
                game.last.iter().for_each(|(_, board)| at_the_end.add(board, layout));
            }
        }
        let boards = games.iter().flat_map(|(game, _)| &game.in_play);
        let zeros = legend.acting_as_zero(boards);
        in_play.0.retain(|symbol, _| !legend.in_play.contains_key(symbol));
        for &symbol in in_play.0.keys().chain(&zeros) {
            let zero = zeros.contains(&symbol).then_some(Shown::Number(Digit::Zero));
            if !is_a_count(symbol)
                && let Some(meaning) = in_play.meaning(symbol).or(zero)
            {
                legend.in_play.insert(symbol, meaning);
            }
        }
        legend.learn_the_end(closed, &at_the_end);
        for (guess, board) in games.iter().filter_map(|(game, _)| game.last.as_ref()) {
            // A symbol that was never seen until a guess on it ended the game is a mine.
            if legend.usually(board.at(*guess)).is_none() {
                legend.at_the_end.insert(board.at(*guess), Shown::Mine);
            }
        }
        legend
    }

    fn learn_the_end(&mut self, closed: char, tally: &Tally) {
        let is_a_mine = |symbol: char| tally.meaning(symbol) == Some(Shown::Mine);
        let has_numbers = !tally.0.keys().any(|&symbol| is_a_count(symbol) && is_a_mine(symbol));
        for &symbol in tally.0.keys().filter(|&&symbol| symbol != closed) {
            let meaning = match Shown::digit(symbol) {
                Some(number) if has_numbers => number,
                Some(_) if !is_a_mine(symbol) => Shown::Closed,
                _ => tally.meaning(symbol).unwrap_or(Shown::Closed),
            };
            self.at_the_end.insert(symbol, meaning);
        }
    }

    /// The symbols that never have a closed neighbour, on boards that draw no 0.
    fn acting_as_zero<'a>(&self, boards: impl Iterator<Item = &'a Grid>) -> BTreeSet<char> {
        let mut seen = BTreeSet::new();
        let mut beside_closed = BTreeSet::new();
        for board in boards {
            let is_closed = |cell| self.in_play.contains_key(&board.at(cell));
            for cell in board.size.cells().filter(|&cell| !is_closed(cell)) {
                seen.insert(board.at(cell));
                if !is_a_count(board.at(cell)) && board.size.neighbours(cell).any(is_closed) {
                    beside_closed.insert(board.at(cell));
                }
            }
        }
        if seen.contains(&'0') {
            return BTreeSet::new();
        }
        seen.retain(|&symbol| by_its_value(symbol).is_none() && !beside_closed.contains(&symbol));
        if seen.len() == 1 { seen } else { BTreeSet::new() }
    }

    /// Whether the symbols are the assignment's, apart from the closed cell's. Reading such a board
    /// takes no guesswork.
    pub fn is_plain(&self) -> bool {
        let meanings = self.in_play.iter().chain(&self.at_the_end);
        meanings.filter(|&(&symbol, &meaning)| by_its_value(symbol) != Some(meaning)).count() == 1
    }

    /// Whether a blank stands for some kind of cell.
    pub fn has_a_blank(&self) -> bool {
        self.usually(' ').is_some()
    }

    pub fn is_closed(&self, symbol: char) -> bool {
        self.in_play.get(&symbol) == Some(&Shown::Closed)
    }

    /// Reads a board on which the game goes on, or is won.
    pub fn read(&self, grid: &Grid) -> Result<Picture, Unknown> {
        picture(grid, |symbol| self.usually(symbol))
    }

    /// Reads a board that is drawn to give the mines away.
    pub fn read_the_end(&self, grid: &Grid) -> Result<Picture, Unknown> {
        picture(grid, |symbol| self.at_the_end.get(&symbol).copied().or(self.usually(symbol)))
    }

    /// The meaning of a symbol on a board in play.
    fn usually(&self, symbol: char) -> Option<Shown> {
        let in_play = self.in_play.get(&symbol).copied();
        in_play.or(by_its_value(symbol)).or_else(|| self.at_the_end.get(&symbol).copied())
    }
}

fn by_its_value(symbol: char) -> Option<Shown> {
    if symbol == MINUS_ONE { Some(Shown::Mine) } else { Shown::digit(symbol) }
}

fn picture(grid: &Grid, meaning: impl Fn(char) -> Option<Shown>) -> Result<Picture, Unknown> {
    let mut cells = Vec::with_capacity(grid.symbols.len());
    for (index, &symbol) in grid.symbols.iter().enumerate() {
        let line = grid.lines[index / grid.size.cols()];
        cells.push(meaning(symbol).ok_or(Unknown { symbol, line })?);
    }
    Ok(Picture { size: grid.size, cells, lines: grid.lines.clone() })
}

/// How often each symbol was drawn on a cell with 0 to 8 mines around it, and then on a mine.
#[derive(Default)]
struct Tally(BTreeMap<char, [usize; 10]>);

/// The index of the mines among a symbol's counts.
const MINE: usize = 9;

/// A symbol is the mine if this share of its uses are on mines. A game or two may have been
/// misread.
const MIN_PERCENT_ON_MINES: usize = 90;

/// A symbol is the usual one for a number if the two go together this often.
const MIN_PERCENT_USUAL: usize = 80;

impl Tally {
    fn add(&mut self, board: &Grid, layout: &Layout) {
        for cell in board.size.cells() {
            let value = layout.number(cell).map_or(MINE, usize::from);
            self.0.entry(board.at(cell)).or_default()[value] += 1;
        }
    }

    /// What `symbol` stands for, if the tally shows it. A program may count wrongly, so a symbol
    /// need only be the usual one for its number.
    fn meaning(&self, symbol: char) -> Option<Shown> {
        let counts = self.0.get(&symbol)?;
        let all: usize = counts.iter().sum();
        if 100 * counts[MINE] >= MIN_PERCENT_ON_MINES * all {
            return Some(Shown::Mine);
        }
        let is_most =
            |part: usize, whole: usize| part > 0 && 100 * part >= MIN_PERCENT_USUAL * whole;
        let cells_of = |value: usize| self.0.values().map(|counts| counts[value]).sum();
        let usual: Vec<usize> =
            (0..MINE).filter(|&value| is_most(counts[value], cells_of(value))).collect();
        let value = match usual[..] {
            [value] => value,
            _ => (0..MINE).find(|&value| is_most(counts[value], all))?,
        };
        let digit = Digit::new(value as u8);
        let has_its_digit =
            self.0.get(&char::from(b'0' + digit.get())).is_some_and(|counts| counts[value] > 0);
        (!has_its_digit).then_some(Shown::Number(digit))
    }
}
