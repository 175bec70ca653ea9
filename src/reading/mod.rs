//! A position in words, for a player who listens. It tells what is shown, and deduces nothing.

mod news;
pub mod wording;

pub use news::news;
use wording as text;

use crate::board::{Cell, Position};
use crate::classic::verb::Verb;
use crate::classic::wording::off_board;
use crate::console::Lang;
use crate::console::text::{count, first_word, uncommented, words};
use crate::formats::cells;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Cell(Cell),
    Row(usize),
    Column(usize),
    Counts,
    /// The next number that has closed neighbours.
    Next,
}

impl Query {
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(uncommented(line))?;
        let arguments: Vec<&str> = words(rest).take(3).collect();
        match (Verb::of(word)?, &arguments[..]) {
            (Verb::Read, _) => cells::read_one(rest).map(Self::Cell),
            (Verb::Row, [row]) => count(row).map(Self::Row),
            (Verb::Column, [col]) => count(col).map(Self::Column),
            (Verb::Counts, []) => Some(Self::Counts),
            (Verb::Next, []) => Some(Self::Next),
            _ => None,
        }
    }
}

/// Answers questions, and remembers the cell that it read last.
#[derive(Default)]
pub struct Reader {
    last: Option<Cell>,
}

impl Reader {
    pub fn answer(&mut self, lang: Lang, position: &Position, question: Query) -> String {
        let size = position.size;
        match question {
            Query::Cell(cell) if size.contains(cell) => {
                self.last = Some(cell);
                text::cell_and_neighbours(lang, position, cell)
            }
            Query::Row(row) if (1..=size.rows()).contains(&row) => text::row(lang, position, row),
            Query::Column(col) if (1..=size.cols()).contains(&col) => {
                text::column(lang, position, col)
            }
            Query::Cell(_) | Query::Row(_) | Query::Column(_) => off_board(lang, size),
            Query::Counts => text::counts(lang, position),
            Query::Next => {
                let later = unfinished_numbers(position).find(|&cell| Some(cell) > self.last);
                self.last = later.or_else(|| unfinished_numbers(position).next());
                let Some(cell) = self.last else { return text::no_next(lang) };
                text::number_in_play(lang, position, cell)
            }
        }
    }
}

/// What stands in for the picture of a puzzle: the counts, and the numbers in play if they are few.
pub fn puzzle(lang: Lang, position: &Position) -> String {
    const MOST_NUMBERS: usize = 12;
    let numbers: Vec<Cell> = unfinished_numbers(position).take(MOST_NUMBERS + 1).collect();
    let mut lines = vec![text::counts(lang, position)];
    if numbers.len() > MOST_NUMBERS {
        lines.push(text::how_to_read(lang));
    } else {
        lines.extend(numbers.iter().map(|&cell| text::number_in_play(lang, position, cell)));
    }
    lines.join("\n")
}

/// The open cells that touch a closed one with no flag, row by row.
fn unfinished_numbers(position: &Position) -> impl Iterator<Item = Cell> {
    let is_closed = |cell| position.number(cell).is_none() && !position.is_flagged(cell);
    let open = position.size.cells().filter(|&cell| position.number(cell).is_some());
    open.filter(move |&cell| position.size.neighbours(cell).any(is_closed))
}
