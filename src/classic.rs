//! The assignment: three questions, then one guess at a time until a win or a mine.
//!
//! The rules are in [`crate::board`], and the frame in [`crate::render`].

pub mod wording;

use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use wording::Question;

use crate::board::{Board, Cell, Layout, Level, Outcome, Size};
use crate::console::{Clock, Console};
use crate::entry::commands::{CommandResult, Commands};
use crate::entry::wording::{invalid_entry, move_error};
use crate::entry::{Answers, Entry};
use crate::game::{Deal, Game, Move, Origin, Rules};
use crate::generate::Start;
use crate::render;

/// The game loop. It runs until the game is won or lost, or the player leaves.
pub fn play(console: &mut Console, answers: &mut Answers, game: &mut Game) -> io::Result<()> {
    let lang = console.settings.lang;
    let mut clock = Clock::wall();
    let mut commands = Commands::default();
    console.print(wording::welcome(lang))?;
    show(console, game.board())?;
    loop {
        console.prompt(&wording::guess_prompt(lang))?;
        let entry = answers.read(console, Answers::entry)?;
        game.spend(clock.lap());
        let result = match entry {
            Some(Entry::Guess(cell)) => game.play(Move::Open(cell)),
            Some(Entry::Words(line)) => match commands.run_line(console, game, &line)? {
                CommandResult::Moved(result) => result,
                CommandResult::Answered => continue,
                CommandResult::Quit => return console.quit(),
            },
            Some(Entry::Invalid(typed)) => {
                console.print(invalid_entry(lang, &typed))?;
                continue;
            }
            None => return console.input_ended(),
        };
        match result {
            Ok(Outcome::Playing) => show(console, game.board())?,
            Ok(Outcome::Won) => return end(console, game.board(), &wording::won(lang)),
            Ok(Outcome::Lost(_)) => return end(console, game.board(), &wording::boom(lang)),
            // A cell that is open already, or one off the board.
            Err(cause) => console.print(move_error(lang, cause, game.board().size()))?,
        }
    }
}

/// Where the mines come from.
pub enum Mines {
    Random {
        seed: u64,
    },
    Listed(Vec<Cell>),
    /// The layout from a file. It gives the size too, so the three questions are skipped.
    File(Layout, PathBuf),
}

/// Runs the classic game: asks the three questions, lays the mines, and calls [`play`].
pub fn run(console: &mut Console, mines: Mines) -> Result<()> {
    let mut answers = Answers::default();
    let mut game = match mines {
        Mines::Random { seed } => {
            let level = ask_level(console, &mut answers)?;
            Game::dealt(level, Deal { seed, start: Start::Any, rules: Rules::Plain })
        }
        Mines::Listed(cells) => {
            let level = ask_level(console, &mut answers)?;
            Game::new(listed_layout(level, cells)?, Origin::Listed)
        }
        Mines::File(layout, path) => Game::new(layout, Origin::File { path, first: None }),
    };
    Ok(play(console, &mut answers, &mut game)?)
}

fn show(console: &mut Console, board: &Board) -> io::Result<()> {
    console.print(render::status(console.settings.lang, board.free_left()))?;
    render::board(console.out, console.settings.color, board)
}

fn end(console: &mut Console, board: &Board, message: &str) -> io::Result<()> {
    console.print(message)?;
    render::opened(console.out, console.settings.color, board.layout())
}

/// Asks for m rows, n columns and z mines.
pub fn ask_level(console: &mut Console, answers: &mut Answers) -> Result<Level> {
    let rows = ask(console, answers, Question::Rows, 1..=Size::MAX_SIDE)?;
    let cols = ask(console, answers, Question::Columns, 1..=Size::MAX_SIDE)?;
    let mines = ask(console, answers, Question::Mines, 0..=rows * cols - 1)?;
    console.print("")?;
    Ok(Level::new(Size::new(rows, cols)?, mines)?)
}

/// Asks until the answer is in `range`.
fn ask(
    console: &mut Console,
    answers: &mut Answers,
    question: Question,
    range: RangeInclusive<usize>,
) -> Result<usize> {
    let lang = console.settings.lang;
    loop {
        console.prompt(&wording::question(lang, question))?;
        match answers.read(console, |answers| answers.number(&range))? {
            Some(Ok(number)) => return Ok(number),
            Some(Err(_)) => console.print(wording::bad_value(lang, &range))?,
            None => return Err(Unanswered(question).into()),
        }
    }
}

fn listed_layout(level: Level, mines: Vec<Cell>) -> Result<Layout> {
    let listed = mines.len();
    let answered = level.mines();
    ensure!(listed == answered, "--mines-at lists {listed} mines, but the answer was {answered}");
    Layout::new(level.size(), mines).context("--mines-at does not fit the answers")
}

/// The error for input that ends before the three questions are answered.
#[derive(Debug, thiserror::Error)]
#[error("input ended during set-up, before the number of {}", .0.subject())]
pub struct Unanswered(Question);

#[cfg(test)]
mod tests;
