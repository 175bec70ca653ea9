//! Cutting lines into answers: several may share a line, and a guess may span two.

use std::io;
use std::ops::RangeInclusive;

use crate::board::Cell;
use crate::console::text::{excerpt, first_word, whole_number, words};
use crate::console::{Console, Line};

/// What was typed at the guess prompt.
#[derive(Debug, PartialEq)]
pub enum Entry {
    /// Two whole numbers, which may be off the board.
    Guess(Cell),
    /// A whole line that does not start with a number: a command, or nonsense.
    Words(String),
    /// Anything else, cut short for quoting.
    Invalid(String),
    /// A line with nothing on it. Only an eager reader reports it.
    Blank,
    /// A row whose column is still awaited. Only an eager reader reports it.
    LoneNumber,
}

/// Hands out answers one at a time, and echoes each. Its reads give `None` at the end of input.
#[derive(Default)]
pub struct Answers {
    line: Line,
    /// How many bytes of `line` are used up.
    used: usize,
    /// Where the comment of `line` starts.
    end: usize,
    /// What remains of `line` is known to be whole pairs. This keeps a long line linear.
    paired: bool,
    /// Report blank lines and lone numbers at once, where the classic game waits in silence.
    eager: bool,
    /// The lone number that an eager reader last reported.
    row: Option<usize>,
}

impl Answers {
    /// A reader for people, which never leaves them waiting in silence.
    pub fn eager() -> Self {
        Self { eager: true, ..Self::default() }
    }

    /// Reads a set-up answer. A bad one is `Some(None)`, and drops the rest of its line.
    pub fn number(
        &mut self,
        console: &mut Console,
        range: RangeInclusive<usize>,
    ) -> io::Result<Option<Option<usize>>> {
        if self.is_spent() && !self.load(console.read()?) {
            return Ok(None);
        }
        if self.line.too_long || words(self.rest()).next().and_then(whole_number).is_none() {
            self.take_rest(console)?;
            return Ok(Some(None));
        }
        let [number] = self.take_numbers(console)?;
        if !range.contains(&number) {
            self.drop_line();
        }
        Ok(Some(range.contains(&number).then_some(number)))
    }

    /// Reads one answer to the guess prompt.
    pub fn entry(&mut self, console: &mut Console) -> io::Result<Option<Entry>> {
        while self.is_spent() {
            if !self.load(console.read_any()?) {
                return Ok(None);
            }
            if self.eager && self.is_spent() && self.end == self.line.text.len() {
                console.echo(&self.line.text)?;
                return Ok(Some(Entry::Blank));
            }
        }
        let row = self.row.take();
        if !self.paired {
            match self.numbers_left() {
                Some(1) if self.eager => {
                    let [number] = self.take_numbers(console)?;
                    self.row = row.is_none().then_some(number);
                    let guess = row.map(|row| Entry::Guess(Cell::new(row, number)));
                    return Ok(Some(guess.unwrap_or(Entry::LoneNumber)));
                }
                Some(1) => return self.join_next_line(console),
                Some(count) if count % 2 == 0 => self.paired = true,
                _ => return self.not_a_guess(console).map(Some),
            }
        }
        let [row, col] = self.take_numbers(console)?;
        Ok(Some(Entry::Guess(Cell::new(row, col))))
    }

    /// Forgets what remains of the current line.
    pub fn drop_line(&mut self) {
        self.load(None);
        self.row = None;
    }

    /// A lone number pairs only with a lone number on the next line. Otherwise it is refused, and
    /// that line is kept for the next prompt.
    fn join_next_line(&mut self, console: &mut Console) -> io::Result<Option<Entry>> {
        let (typed, row) = (self.typed_rest().to_owned(), words(self.rest()).collect::<String>());
        if !self.load(console.read()?) {
            return Ok(None);
        }
        if self.numbers_left() != Some(1) {
            console.echo(&typed)?;
            return Ok(Some(Entry::Invalid(excerpt(&row))));
        }
        let col: String = words(self.rest()).collect();
        self.drop_line();
        console.echo(&format!("{row} {col}"))?;
        Ok(whole_number(&row)
            .zip(whole_number(&col))
            .map(|(row, col)| Entry::Guess(Cell { row, col })))
    }

    fn not_a_guess(&mut self, console: &mut Console) -> io::Result<Entry> {
        let starts_with_word = words(self.rest()).next().and_then(whole_number).is_none();
        let entry = if self.used == 0 && starts_with_word && !self.line.too_long {
            Entry::Words(self.line.text.clone())
        } else {
            Entry::Invalid(excerpt(self.rest().trim_start_matches([',', ';', ' '])))
        };
        self.take_rest(console)?;
        Ok(entry)
    }

    /// Takes `N` words that are known to be numbers.
    fn take_numbers<const N: usize>(&mut self, console: &mut Console) -> io::Result<[usize; N]> {
        let mut rest = self.rest();
        let taken: [&str; N] = std::array::from_fn(|_| {
            let word;
            (word, rest) = first_word(rest).unwrap_or_default();
            word
        });
        let alone_on_its_line = self.used == 0 && first_word(rest).is_none();
        console.echo(&if alone_on_its_line { self.line.text.clone() } else { taken.join(" ") })?;
        let numbers = taken.map(|word| whole_number(word).unwrap_or(usize::MAX));
        self.used = self.end - rest.len();
        Ok(numbers)
    }

    fn take_rest(&mut self, console: &mut Console) -> io::Result<()> {
        console.echo(self.typed_rest())?;
        self.drop_line();
        Ok(())
    }

    /// How many words remain, if all of them are numbers.
    fn numbers_left(&self) -> Option<usize> {
        let count =
            words(self.rest()).try_fold(0, |count, word| whole_number(word).map(|_| count + 1));
        count.filter(|_| !self.line.too_long)
    }

    fn load(&mut self, line: Option<Line>) -> bool {
        let loaded = line.is_some();
        self.line = line.unwrap_or_default();
        (self.used, self.end, self.paired) = (0, self.line.content().len(), false);
        loaded
    }

    fn rest(&self) -> &str {
        &self.line.text[self.used..self.end]
    }

    fn typed_rest(&self) -> &str {
        if self.used == 0 {
            &self.line.text
        } else {
            self.rest().trim_matches([',', ';', ' ', '\t'])
        }
    }

    fn is_spent(&self) -> bool {
        !self.line.too_long && first_word(self.rest()).is_none()
    }
}
