//! Reading the guess prompt for a person, who is never left waiting in silence.

use std::io;

use crate::classic::answers::{Answers, Entry};
use crate::console::Console;
use crate::formats::cells;

pub enum Typed {
    Entry(Entry),
    /// A line with nothing on it.
    Blank,
    /// A row whose column is still awaited.
    LoneNumber,
}

#[derive(Default)]
pub struct Entries {
    answers: Answers,
    /// The lone number that was last reported.
    row: Option<i64>,
}

impl Entries {
    /// Reads and echoes one entry. `None` if input ended.
    pub fn read(&mut self, console: &mut Console) -> io::Result<Option<Typed>> {
        loop {
            if let Some(number) = self.answers.lone_number() {
                console.echo(&number.typed)?;
                if let Some(row) = self.row.take() {
                    return Ok(Some(Typed::Entry(Entry::Guess(cells::nearest(row, number.value)))));
                }
                self.row = Some(number.value);
                return Ok(Some(Typed::LoneNumber));
            }
            if let Some(entry) = self.answers.entry() {
                self.row = None;
                console.echo(&entry.typed)?;
                return Ok(Some(Typed::Entry(entry.value)));
            }
            let Some(line) = console.read_any()? else { return Ok(None) };
            if line.is_blank() && line.content() == line.text {
                console.echo(&line.text)?;
                return Ok(Some(Typed::Blank));
            }
            self.answers.feed(line);
        }
    }
}
