//! Reading the guess prompt for a person, who is never left waiting in silence.

use std::collections::VecDeque;
use std::io;

use super::order::{self, Order};
use crate::classic::answers::{Answers, Entry};
use crate::classic::commands::Command;
use crate::console::text::excerpt;
use crate::console::{Console, Line};
use crate::formats::cells;

/// A line that the classic game understands is read as it reads it. Others go to [`order`].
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
            match new_orders(&line) {
                Some(orders) => {
                    console.echo(&line.text)?;
                    self.row = None;
                    self.orders = orders.into();
                }
                None => self.answers.feed(line),
            }
        }
    }

    /// Whether the next order is on a line that was already typed.
    pub fn is_mid_line(&self) -> bool {
        !self.orders.is_empty() || !self.answers.is_spent()
    }

    /// Whether the next order was echoed with the one before it, and so needs no prompt.
    pub fn is_echoed(&self) -> bool {
        !self.orders.is_empty()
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
            Entry::Invalid(typed) => Order::Invalid(typed),
            Entry::Words(line) => {
                Command::parse(&line).map_or_else(|| Order::Invalid(excerpt(&line)), Order::Command)
            }
        }))
    }
}

fn new_orders(line: &Line) -> Option<Vec<Order>> {
    let is_classic = cells::read(line.content()).is_some() || Command::parse(&line.text).is_some();
    if is_classic || line.too_long { None } else { order::parse(&line.text) }
}
