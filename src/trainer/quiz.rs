//! Showing a position, asking for a cell, and saying what the answer was worth.

use std::io;

use super::wording as text;
use crate::board::{Cell, Position};
use crate::coach::{Coach, MAX_LINES, Request, wording as coach};
use crate::console::text::start_of;
use crate::console::{Console, Line};
use crate::entry::wording::{invalid_entry, off_board, repeat};
use crate::entry::{Command, Verb};
use crate::formats::cells;
use crate::screen;
use crate::screen::scene::Scene;
use crate::solver::{CellHint, Chance, Hint, Odds, best_guess};
use crate::spoken::{self, Query, Reader};

/// How the player answered a question.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// Right at the first try.
    Right,
    Wrong,
    /// The player quit before any try.
    Quit,
    /// The player quit after a wrong first try.
    WrongThenQuit,
}

/// Where a question is asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Drill,
    /// No score is kept, so Enter skips to the answer, except by ear.
    Review,
}

/// A position, and the question of which cell to open.
pub struct Quiz<'a> {
    pub position: &'a Position,
    pub odds: &'a Odds,
    pub heading: String,
    pub occasion: Occasion,
}

/// What ends one try at a question.
enum Attempt {
    Cell(CellHint),
    GivenUp,
    Quit,
}

impl Quiz<'_> {
    pub fn show(&self, console: &mut Console) -> io::Result<()> {
        let heading = console.settings.wrapped(&self.heading);
        console.print(&heading)?;
        if console.settings.lang.spoken {
            return console.print(spoken::puzzle(console.settings.lang, self.position));
        }
        console.print(text::mines(console.settings.lang, self.position))?;
        screen::position(console.out, console.settings, self.position, heading.lines().count() + 2)
    }

    /// Asks for a safe cell or, where there is none, for the least risky one. A right answer gets
    /// its proof. A wrong one gets its cause and a second try, and then the best move.
    pub fn ask(&self, console: &mut Console) -> io::Result<Reply> {
        let lang = console.settings.lang;
        let Some((_, least)) = self.odds.safest() else { return Ok(Reply::Wrong) };
        let mut reader = Reader::default();
        let mut is_first_try = true;
        loop {
            let hint = match self.attempt(console, &mut reader, least)? {
                Attempt::Cell(hint) => hint,
                Attempt::GivenUp => return self.solve(console, 0).map(|()| Reply::Wrong),
                Attempt::Quit if is_first_try => return Ok(Reply::Quit),
                Attempt::Quit => return Ok(Reply::WrongThenQuit),
            };
            if self.is_right(&hint, least) {
                let headline = text::right(lang, &coach::about(lang, &hint, self.odds.is_exact()));
                console.draw(self.coach(console, 0).cell(headline, &hint))?;
                return Ok(if is_first_try { Reply::Right } else { Reply::Wrong });
            }
            let cause = console.settings.wrapped(&text::why_not(lang, &hint, self.odds));
            console.print(&cause)?;
            if !is_first_try {
                return self.solve(console, cause.lines().count()).map(|()| Reply::Wrong);
            }
            console.print(text::try_again(lang))?;
            is_first_try = false;
        }
    }

    fn attempt(
        &self,
        console: &mut Console,
        reader: &mut Reader,
        least: Chance,
    ) -> io::Result<Attempt> {
        let lang = console.settings.lang;
        let enter_gives_up = self.occasion == Occasion::Review && !lang.spoken;
        loop {
            console.prompt(&text::question(lang, least == Chance::SAFE))?;
            let Some(line) = read(console)? else { return Ok(Attempt::Quit) };
            let typed = match line.is_blank() {
                true if enter_gives_up => return Ok(Attempt::GivenUp),
                true if lang.spoken => "next",
                true => "board",
                false => &line.text,
            };
            if self.describe(console, reader, typed)? {
                continue;
            }
            match (cells::read_one(line.content()), Command::parse(typed)) {
                (Some(cell), _) => match CellHint::new(self.position, self.odds, cell) {
                    Some(hint) => return Ok(Attempt::Cell(hint)),
                    None => console.print(self.refusal(console, cell))?,
                },
                (_, Some(Command::Quit)) => return Ok(Attempt::Quit),
                (_, Some(Command::Ask(Request::Nudge))) => {
                    let nudge = self.coach(console, 0).nudge(&Hint::new(self.position, self.odds));
                    console.draw(nudge)?;
                }
                (_, Some(Command::Ask(Request::Hint))) => return Ok(Attempt::GivenUp),
                (_, Some(Command::Help)) => console.print(text::help(lang, enter_gives_up))?,
                _ => console.print(invalid_entry(lang, &start_of(typed)))?,
            }
        }
    }

    /// Answers a line that asks for the position or the rules, and says whether it was one.
    fn describe(&self, console: &mut Console, reader: &mut Reader, line: &str) -> io::Result<bool> {
        let lang = console.settings.lang;
        match (Query::parse(line), Verb::alone(line)) {
            (Some(query), _) => {
                console.print(reader.answer(lang, Scene::in_play(self.position), query))?;
            }
            (_, Some(Verb::Board)) => self.show(console)?,
            (_, Some(Verb::Rules)) => {
                console.print(console.settings.wrapped(&text::rules(lang)))?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn refusal(&self, console: &Console, cell: Cell) -> String {
        if self.position.size.contains(cell) {
            repeat(console.settings.lang, cell)
        } else {
            off_board(console.settings.lang, self.position.size)
        }
    }

    fn is_right(&self, hint: &CellHint, least: Chance) -> bool {
        let is_advised = || best_guess(self.odds).is_some_and(|(cell, ..)| cell == hint.cell);
        hint.chance.is_about(least) || (least != Chance::SAFE && is_advised())
    }

    /// On a terminal, waits for Enter before the next screen pushes this one away. Returns false if
    /// the player quit.
    pub fn pause(&self, console: &mut Console) -> io::Result<bool> {
        if !console.settings.terminal {
            return console.print("").map(|()| true);
        }
        let mut reader = Reader::default();
        loop {
            console.prompt(&text::pause(console.settings.lang))?;
            let Some(line) = read(console)? else { return Ok(false) };
            if !self.describe(console, &mut reader, &line.text)? {
                return Ok(Verb::alone(&line.text) != Some(Verb::Quit));
            }
        }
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
            room: MAX_LINES.saturating_sub(other_lines),
            ..Coach::new(console.settings, self.position, self.odds)
        }
    }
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
