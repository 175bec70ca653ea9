//! Reading the guess prompt for a person, who is never left waiting in silence.

use std::collections::VecDeque;
use std::io;

use super::action::{self, Action, LineError};
use crate::console::Console;
use crate::console::text::{start_of, whole_number, words};
use crate::entry::{Answers, Entry};
use crate::formats::cells;

/// Reads actions. A line of plain numbers is read as the classic game reads it, and any other by
/// [`action::parse`].
#[derive(Default)]
pub struct Entries {
    answers: Answers,
    actions: VecDeque<Action>,
    /// A lone number that waits for its column.
    row: Option<i64>,
}

impl Entries {
    /// Reads and echoes one action. `None` if input ended.
    pub fn read(&mut self, console: &mut Console) -> io::Result<Option<Action>> {
        loop {
            if let Some(action) = self.actions.pop_front() {
                return Ok(Some(action));
            }
            if let Some(action) = self.read_classic(console)? {
                return Ok(Some(action));
            }
            let Some(line) = console.read_any()? else { return Ok(None) };
            if line.is_blank() && line.content() == line.text {
                console.echo(&line.text)?;
                return Ok(Some(Action::Blank));
            }
            if line.too_long || words(line.content()).all(|word| whole_number(word).is_some()) {
                self.answers.feed(line);
                continue;
            }
            console.echo(&line.text)?;
            self.row = None;
            match action::parse(&line.text) {
                Ok(actions) => self.actions = actions.into(),
                Err(line_error) => {
                    return Ok(Some(Action::Refused(line_error, start_of(&line.text))));
                }
            }
        }
    }

    /// Whether the next action is on a line that was already typed.
    pub fn is_mid_line(&self) -> bool {
        !self.actions.is_empty() || !self.answers.is_spent()
    }

    /// Forgets the actions that remain on the current line.
    pub fn drop_the_line(&mut self) {
        *self = Self::default();
    }

    /// Takes the next action from a line of plain numbers, if one is being read.
    fn read_classic(&mut self, console: &mut Console) -> io::Result<Option<Action>> {
        if let Some(number) = self.answers.lone_number() {
            console.echo(&number.typed)?;
            let Some(row) = self.row.take() else {
                self.row = Some(number.value);
                return Ok(Some(Action::LoneNumber));
            };
            return Ok(Some(Action::Open(vec![cells::nearest(row, number.value)])));
        }
        let Some(entry) = self.answers.entry() else { return Ok(None) };
        self.row = None;
        console.echo(&entry.typed)?;
        Ok(Some(match entry.value {
            Entry::Guess(cell) => Action::Open(vec![cell]),
            Entry::Invalid(typed) | Entry::Words(typed) => {
                Action::Refused(LineError::Unknown, start_of(&typed))
            }
        }))
    }
}
