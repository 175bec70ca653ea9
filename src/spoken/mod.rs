//! A position in words, for a player who listens. It tells what is shown, and deduces nothing.

mod news;
pub mod wording;

pub use news::news;
use wording as text;

use crate::board::{Cell, Position};
use crate::console::Lang;
use crate::console::text::{count, first_word, uncommented, words};
use crate::entry::Verb;
use crate::entry::wording::off_board;
use crate::formats::cells;
use crate::screen::scene::Scene;

/// A request to read part of the position aloud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Cell(Cell),
    Row(usize),
    Column(usize),
    Counts,
    /// The next number that has closed neighbours.
    Next,
    Previous,
    /// `ler`, `linha` or `coluna`, without the numbers that it takes.
    Incomplete(Verb),
}

impl Query {
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(uncommented(line))?;
        let arguments: Vec<&str> = words(rest).take(3).collect();
        let verb = Verb::of(word)?;
        let query = match (verb, &arguments[..]) {
            (Verb::Read, _) => cells::read_one(rest).map(Self::Cell),
            (Verb::Row, [row]) => count(row).map(Self::Row),
            (Verb::Column, [col]) => count(col).map(Self::Column),
            (Verb::Row | Verb::Column, _) => None,
            (Verb::Counts, []) => Some(Self::Counts),
            (Verb::Next, []) => Some(Self::Next),
            (Verb::Previous, []) => Some(Self::Previous),
            _ => return None,
        };
        Some(query.unwrap_or(Self::Incomplete(verb)))
    }
}

/// Answers queries, and remembers the cell that it read last.
#[derive(Default)]
pub struct Reader {
    last: Option<Cell>,
}

impl Reader {
    pub fn answer(&mut self, lang: Lang, scene: Scene, question: Query) -> String {
        let size = scene.position.size;
        let mut numbers = unfinished_numbers(scene.position);
        match question {
            Query::Cell(cell) if size.contains(cell) => {
                self.last = Some(cell);
                text::cell_and_neighbours(lang, scene, cell)
            }
            Query::Row(row) if (1..=size.rows()).contains(&row) => text::row(lang, scene, row),
            Query::Column(col) if (1..=size.cols()).contains(&col) => {
                text::column(lang, scene, col)
            }
            Query::Cell(_) | Query::Row(_) | Query::Column(_) => off_board(lang, size),
            Query::Counts => text::counts(lang, scene.position),
            Query::Next => {
                let later = numbers.clone().find(|&cell| Some(cell) > self.last);
                self.go_to(lang, scene, later.or_else(|| numbers.next()))
            }
            Query::Previous => {
                let earlier = numbers.clone().take_while(|&cell| Some(cell) < self.last).last();
                self.go_to(lang, scene, earlier.or_else(|| numbers.last()))
            }
            Query::Incomplete(verb) => text::incomplete(lang, verb),
        }
    }

    fn go_to(&mut self, lang: Lang, scene: Scene, number: Option<Cell>) -> String {
        self.last = number;
        number.map_or_else(|| text::no_next(lang), |cell| text::number_in_play(lang, scene, cell))
    }
}

/// A position in words, in place of its picture: the counts, and the unfinished numbers if they are
/// few.
pub fn puzzle(lang: Lang, position: &Position) -> String {
    const MAX_NUMBERS: usize = 12;
    let numbers: Vec<Cell> = unfinished_numbers(position).take(MAX_NUMBERS + 1).collect();
    let mut lines = vec![text::counts(lang, position)];
    if numbers.len() > MAX_NUMBERS {
        lines.push(text::how_to_read(lang));
    } else {
        let scene = Scene::in_play(position);
        lines.extend(numbers.iter().map(|&cell| text::number_in_play(lang, scene, cell)));
    }
    lines.join("\n")
}

/// The open cells that touch a closed one with no flag, row by row.
fn unfinished_numbers(position: &Position) -> impl Iterator<Item = Cell> + Clone {
    let is_closed = |cell| position.number(cell).is_none() && !position.is_flagged(cell);
    let open = position.size.cells().filter(|&cell| position.number(cell).is_some());
    open.filter(move |&cell| position.size.neighbours(cell).any(is_closed))
}
