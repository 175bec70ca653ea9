//! The options that several commands share.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use clap::ValueEnum;

use super::exit::usage_error;
use crate::board::{BoardError, Cell, Level};
use crate::console::{Lang, Settings};
use crate::formats::cells;
use crate::generate::Start;

pub const SIZE_HELP: &str =
    "beginner, intermediate, expert (or facil, medio, dificil), or ROWSxCOLS/MINES";

#[derive(Clone, Copy, ValueEnum)]
pub enum ColorWhen {
    Never,
    Auto,
    Always,
}

impl ColorWhen {
    pub fn enabled(self) -> bool {
        match self {
            Self::Never => false,
            Self::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            Self::Always => true,
        }
    }
}

#[derive(clap::Args)]
pub struct DialogueArgs {
    /// Write each answer after its prompt, as a terminal would show it
    #[arg(long)]
    echo: bool,
    /// Use colour [default: auto]
    #[arg(long, value_name = "WHEN")]
    color: Option<ColorWhen>,
    /// The language of the dialogue
    #[arg(long, default_value = "pt")]
    lang: Lang,
}

impl DialogueArgs {
    pub fn settings(&self, color: ColorWhen) -> Settings {
        let color = self.color.unwrap_or(color).enabled();
        Settings {
            lang: self.lang,
            echo: self.echo,
            color,
            terminal: on_terminal(),
            pictures: true,
        }
    }
}

/// Whether a person both types and reads here.
pub fn on_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

#[derive(clap::Args)]
pub struct SeedArg {
    /// Make every random choice from this seed, so that it can be repeated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedArg {
    /// The given seed, or a new one at each call.
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(crate::random::fresh_seed)
    }
}

/// Reads `ROW,COL`.
pub fn parse_cell(text: &str) -> Result<Cell, String> {
    let cell = cells::read_one(text).filter(|cell| cell.row > 0 && cell.col > 0);
    cell.ok_or_else(|| format!("'{text}' is not a cell: write ROW,COL, counted from 1"))
}

/// The cell that `--first` names on a given board, or the automatic player's corner.
pub fn first_cell(first: Option<Cell>, level: Level) -> Result<Cell> {
    let first = first.unwrap_or(Start::Any.best_first(level));
    if !level.size().contains(first) {
        return Err(usage_error(format_args!(
            "--first {}",
            BoardError::OffBoard(first, level.size())
        )));
    }
    Ok(first)
}

/// The start that `--start` and `--no-guess` ask for together.
pub fn start(given: Option<Start>, default: Start, no_guess: bool) -> Result<Start> {
    match given {
        None | Some(Start::Open) if no_guess => Ok(Start::Open),
        Some(other) if no_guess => {
            Err(usage_error(format_args!("--no-guess implies --start open, not {other}")))
        }
        _ => Ok(given.unwrap_or(default)),
    }
}

/// Reads a count of games or boards.
pub fn at_least_one() -> impl clap::builder::TypedValueParser<Value = u64> {
    clap::value_parser!(u64).range(1..)
}
