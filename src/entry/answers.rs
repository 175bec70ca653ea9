//! Cutting lines into answers: several may share a line, and a guess may span two.
//!
//! [`Answers`] is fed text and hands out answers, with no I/O of its own. Only [`Answers::read`]
//! knows of a console.

use std::io;
use std::ops::RangeInclusive;

use crate::board::Cell;
use crate::console::text::{count, excerpt, first_word, printable, whole_number, words};
use crate::console::{Console, Line};
use crate::formats::cells;

/// What was typed at the guess prompt.
#[derive(Debug, PartialEq)]
pub enum Entry {
    /// Two whole numbers, which may be off the board.
    Guess(Cell),
    /// A whole line that does not start with a number: a command, or nonsense.
    Words(String),
    /// Anything else, cut short for quoting.
    Invalid(String),
}

/// A set-up answer that is not a number in the range asked for.
#[derive(Debug)]
pub struct BadValue;

/// One answer that was taken from a line.
pub struct Answer<T> {
    pub value: T,
    /// The text that a terminal would have shown for it.
    pub typed: String,
}

/// Takes answers from the line being read. Each method that takes one returns `None` when it needs
/// another line.
#[derive(Default)]
pub struct Answers {
    line: Line,
    /// How many bytes of `line` are used up.
    used: usize,
    /// Where the comment of `line` starts.
    end: usize,
    /// Whether the rest of `line` is known to be whole pairs of numbers. It spares checking a long
    /// line again for each pair.
    paired: bool,
    /// A lone number that waits for its column.
    row: Option<Answer<String>>,
}

impl Answers {
    /// Takes one answer, reading lines as it needs them, and echoes it. `None` if input ended.
    pub fn read<T>(
        &mut self,
        console: &mut Console,
        take: impl Fn(&mut Self) -> Option<Answer<T>>,
    ) -> io::Result<Option<T>> {
        loop {
            if let Some(answer) = take(self) {
                console.echo(&printable(&answer.typed))?;
                return Ok(Some(answer.value));
            }
            match console.read()? {
                Some(line) => self.feed(line),
                None => return Ok(None),
            }
        }
    }

    /// Goes on to another line, dropping what remains of this one.
    pub fn feed(&mut self, line: Line) {
        self.end = line.content().len();
        self.line = line;
        self.used = 0;
        self.paired = false;
    }

    /// Takes a set-up answer. A bad one drops the rest of its line.
    pub fn number(
        &mut self,
        range: &RangeInclusive<usize>,
    ) -> Option<Answer<Result<usize, BadValue>>> {
        if self.is_spent() {
            return None;
        }
        if self.line.too_long || !self.starts_with_number() {
            return Some(Answer { value: Err(BadValue), typed: self.take_rest() });
        }
        let Answer { value, typed } = self.take_words(1);
        let number = count(&value).filter(|number| range.contains(number));
        if number.is_none() {
            self.feed(Line::default());
        }
        Some(Answer { value: number.ok_or(BadValue), typed })
    }

    /// Takes an answer to the guess prompt.
    pub fn entry(&mut self) -> Option<Answer<Entry>> {
        if self.is_spent() {
            return None;
        }
        if let Some(row) = self.row.take() {
            return Some(self.join(row));
        }
        if self.is_lone_number() {
            let value = words(self.rest()).collect();
            self.row = Some(Answer { value, typed: self.take_rest() });
            return None;
        }
        self.paired = self.paired || self.numbers_left().is_some_and(|count| count % 2 == 0);
        if !self.paired {
            return Some(self.not_a_guess());
        }
        let Answer { value, typed } = self.take_words(2);
        Some(Answer { value: guess(&value), typed })
    }

    /// Takes the rest of the line if it is one number. `play` uses this to pair a row and a column
    /// itself.
    pub fn lone_number(&mut self) -> Option<Answer<i64>> {
        if !self.is_lone_number() {
            return None;
        }
        let Answer { value, typed } = self.take_words(1);
        Some(Answer { value: whole_number(&value)?, typed })
    }

    /// Whether nothing remains of the line.
    pub fn is_spent(&self) -> bool {
        !self.line.too_long && first_word(self.rest()).is_none()
    }

    /// Pairs a lone `row` with a lone number on the current line. If the line holds anything else,
    /// the row is refused and the line is kept for the next prompt.
    fn join(&mut self, row: Answer<String>) -> Answer<Entry> {
        if !self.is_lone_number() {
            return Answer { value: Entry::Invalid(excerpt(&row.value)), typed: row.typed };
        }
        let typed = format!("{} {}", row.value, self.take_words(1).value);
        Answer { value: guess(&typed), typed }
    }

    fn not_a_guess(&mut self) -> Answer<Entry> {
        let value = if self.used == 0 && !self.starts_with_number() && !self.line.too_long {
            Entry::Words(self.line.text.clone())
        } else {
            Entry::Invalid(excerpt(self.rest().trim_start_matches([',', ';', ' '])))
        };
        Answer { value, typed: self.take_rest() }
    }

    /// Takes the next `count` words, joined by spaces.
    fn take_words(&mut self, count: usize) -> Answer<String> {
        let mut rest = self.rest();
        let mut taken = Vec::new();
        while taken.len() < count
            && let Some((word, after)) = first_word(rest)
        {
            taken.push(word);
            rest = after;
        }
        let value = taken.join(" ");
        let alone_on_its_line = self.used == 0 && first_word(rest).is_none();
        let typed = if alone_on_its_line { self.line.text.clone() } else { value.clone() };
        self.used = self.end - rest.len();
        Answer { value, typed }
    }

    /// Takes what remains of the line, as it was typed.
    fn take_rest(&mut self) -> String {
        let typed = match self.used {
            0 => self.line.text.clone(),
            _ => self.rest().trim_matches([',', ';', ' ', '\t']).to_owned(),
        };
        self.feed(Line::default());
        typed
    }

    fn is_lone_number(&self) -> bool {
        !self.paired && words(self.rest()).nth(1).is_none() && self.numbers_left() == Some(1)
    }

    fn starts_with_number(&self) -> bool {
        words(self.rest()).next().and_then(whole_number).is_some()
    }

    /// How many words remain, if all of them are numbers.
    fn numbers_left(&self) -> Option<usize> {
        let numeric =
            !self.line.too_long && words(self.rest()).all(|word| whole_number(word).is_some());
        numeric.then(|| words(self.rest()).count())
    }

    fn rest(&self) -> &str {
        &self.line.text[self.used..self.end]
    }
}

fn guess(two_numbers: &str) -> Entry {
    Entry::Guess(cells::read_one(two_numbers).expect("both words are numbers"))
}
