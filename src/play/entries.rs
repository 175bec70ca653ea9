//! Reading the guess prompt for a person, who is never left waiting in silence.

use std::collections::VecDeque;
use std::io;

use super::order::{self, Order, Slip};
use crate::console::Console;
use crate::console::text::{start_of, whole_number, words};
use crate::entry::{Answers, Entry};
use crate::formats::cells;

/// A line of plain numbers is read as the classic game reads it. Others go to [`order`].
#[derive(Default)]
pub struct Entries {
    answers: Answers,
    orders: VecDeque<Order>,
    /// The lone number that was last reported.
    row: Option<i64>,
}

impl Entries {
    /// Reads and echoes one order. `None` if input ended.
    pub fn read(&mut self, console: &mut Console) -> io::Result<Option<Order>> {
        loop {
            if let Some(order) = self.orders.pop_front() {
                return Ok(Some(order));
            }
            if let Some(order) = self.read_classic(console)? {
                return Ok(Some(order));
            }
            let Some(line) = console.read_any()? else { return Ok(None) };
            if line.is_blank() && line.content() == line.text {
                console.echo(&line.text)?;
                return Ok(Some(Order::Blank));
            }
            if line.too_long || words(line.content()).all(|word| whole_number(word).is_some()) {
                self.answers.feed(line);
                continue;
            }
            console.echo(&line.text)?;
            self.row = None;
            match order::parse(&line.text) {
                Ok(orders) => self.orders = orders.into(),
                Err(slip) => return Ok(Some(Order::Refused(slip, start_of(&line.text)))),
            }
        }
    }

    /// Whether the next order is on a line that was already typed.
    pub fn is_mid_line(&self) -> bool {
        !self.orders.is_empty() || !self.answers.is_spent()
    }

    pub fn drop_the_line(&mut self) {
        *self = Self::default();
    }

    fn read_classic(&mut self, console: &mut Console) -> io::Result<Option<Order>> {
        if let Some(number) = self.answers.lone_number() {
            console.echo(&number.typed)?;
            let Some(row) = self.row.take() else {
                self.row = Some(number.value);
                return Ok(Some(Order::LoneNumber));
            };
            return Ok(Some(Order::Open(vec![cells::nearest(row, number.value)])));
        }
        let Some(entry) = self.answers.entry() else { return Ok(None) };
        self.row = None;
        console.echo(&entry.typed)?;
        Ok(Some(match entry.value {
            Entry::Guess(cell) => Order::Open(vec![cell]),
            Entry::Invalid(typed) | Entry::Words(typed) => {
                Order::Refused(Slip::Unknown, start_of(&typed))
            }
        }))
    }
}
