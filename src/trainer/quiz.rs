//! Showing a position, asking for a cell, and saying what the answer was worth.

use std::io;

use super::wording as text;
use crate::board::{Cell, Position};
use crate::classic::commands::Command;
use crate::classic::verb::Verb;
use crate::classic::wording as classic;
use crate::coach::{Coach, MOST_LINES, Request, wording as coach};
use crate::console::text::start_of;
use crate::console::{Console, Line};
use crate::formats::cells;
use crate::reading::{self, Query, Reader};
use crate::screen;
use crate::solver::{CellHint, Chance, Hint, Odds, best_guess};

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Right,
    /// A wrong answer, or none.
    Wrong,
    Quit,
}

pub struct Quiz<'a> {
    pub position: &'a Position,
    pub odds: &'a Odds,
}

impl Quiz<'_> {
    pub fn show(&self, console: &mut Console, heading: &str) -> io::Result<()> {
        let heading = console.settings.wrapped(heading);
        console.print(&heading)?;
        if console.settings.lang.spoken {
            return console.print(reading::puzzle(console.settings.lang, self.position));
        }
        console.print(text::mines(console.settings.lang, self.position))?;
        screen::position(console.out, console.settings, self.position, heading.lines().count() + 2)
    }

    /// Asks for a safe cell or, where there is none, for the least risky one. A right answer gets
    /// its proof. A wrong one gets its cause, and then the best move.
    pub fn ask(&self, console: &mut Console) -> io::Result<Reply> {
        let lang = console.settings.lang;
        let Some((_, least)) = self.odds.safest() else { return Ok(Reply::Wrong) };
        let mut reader = Reader::default();
        loop {
            console.prompt(&text::question(lang, least == Chance::SAFE))?;
            let Some(line) = read(console)? else { return Ok(Reply::Quit) };
            if let Some(question) = Query::parse(&line.text) {
                console.print(reader.answer(lang, self.position, question))?;
                continue;
            }
            match (cells::read_one(line.content()), Command::parse(&line.text)) {
                (Some(cell), _) => match CellHint::new(self.position, self.odds, cell) {
                    Some(hint) => return self.judge(console, &hint, least),
                    None => console.print(self.refusal(console, cell))?,
                },
                (_, Some(Command::Quit)) => return Ok(Reply::Quit),
                (_, Some(Command::Ask(Request::Nudge))) => {
                    let nudge = self.coach(console, 0).nudge(&Hint::new(self.position, self.odds));
                    console.draw(nudge)?;
                }
                (_, Some(Command::Ask(Request::Hint))) => return self.give_up(console),
                (_, Some(Command::Help)) => console.print(text::help(lang))?,
                _ if Verb::alone(&line.text) == Some(Verb::Rules) => {
                    console.print(console.settings.wrapped(&text::rules(lang)))?
                }
                _ if line.is_blank() => return self.give_up(console),
                _ => console.print(text::not_an_answer(lang, &start_of(&line.text)))?,
            }
        }
    }

    fn refusal(&self, console: &Console, cell: Cell) -> String {
        match self.position.size.contains(cell) {
            true => classic::repeat(console.settings.lang, cell),
            false => classic::off_board(console.settings.lang, self.position.size),
        }
    }

    fn give_up(&self, console: &mut Console) -> io::Result<Reply> {
        self.solve(console, 0).map(|()| Reply::Wrong)
    }

    fn judge(&self, console: &mut Console, hint: &CellHint, least: Chance) -> io::Result<Reply> {
        let lang = console.settings.lang;
        let is_advised = least != Chance::SAFE
            && best_guess(self.odds).is_some_and(|(cell, ..)| cell == hint.cell);
        if hint.chance.is_about(least) || is_advised {
            let headline = text::right(lang, &coach::about(lang, hint, self.odds.is_exact()));
            console.draw(self.coach(console, 0).cell(headline, hint))?;
            return Ok(Reply::Right);
        }
        let cause = console.settings.wrapped(&text::why_not(lang, hint, self.odds));
        console.print(&cause)?;
        self.solve(console, cause.lines().count()).map(|()| Reply::Wrong)
    }

    /// Gives the best move and its reasons, on a screen that has `other_lines` already.
    pub fn solve(&self, console: &mut Console, other_lines: usize) -> io::Result<()> {
        let hint = Hint::new(self.position, self.odds);
        let mut answer = self.coach(console, other_lines).hint(&hint);
        answer.headline = text::answer(console.settings.lang, &hint).unwrap_or(answer.headline);
        console.draw(answer)
    }

    pub fn coach(&self, console: &Console, other_lines: usize) -> Coach<'_> {
        Coach {
            room: MOST_LINES.saturating_sub(other_lines),
            ..Coach::new(console.settings, self.position, self.odds)
        }
    }
}

/// On a terminal, waits before the next screen pushes this one away. Says whether to go on.
pub fn pause(console: &mut Console) -> io::Result<bool> {
    if !console.settings.terminal {
        return console.print("").map(|()| true);
    }
    console.prompt(&text::pause(console.settings.lang))?;
    Ok(read(console)?.is_some_and(|line| Command::parse(&line.text) != Some(Command::Quit)))
}

fn read(console: &mut Console) -> io::Result<Option<Line>> {
    let line = console.read_answer()?;
    match &line {
        Some(line) => console.echo(&line.text)?,
        None if !console.settings.terminal => console.print("")?,
        None => {}
    }
    Ok(line)
}
