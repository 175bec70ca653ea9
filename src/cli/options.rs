//! The options that several commands share.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use clap::{ArgAction, ValueEnum};

use super::exit::usage_error;
use crate::board::{BoardError, Cell, Level};
use crate::console::lang::Language;
use crate::console::{Lang, Settings, terminal};
use crate::formats::cells;
use crate::generate::Start;

pub const SIZE_HELP: &str =
    "beginner, intermediate, expert (or facil, medio, dificil), or ROWSxCOLS/MINES";

#[derive(Clone, Copy, ValueEnum)]
enum ColorWhen {
    Never,
    Auto,
    Always,
}

impl ColorWhen {
    fn enabled(self) -> bool {
        match self {
            Self::Never => false,
            Self::Auto if io::stdout().is_terminal() && !terminal::takes_escapes() => false,
            Self::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            Self::Always => true,
        }
    }
}

/// The options that every command takes, before its name or after it.
#[derive(clap::Args)]
#[command(next_help_heading = "Common options", about = None, long_about = None)]
pub struct CommonArgs {
    /// pt or en [default: CAMPO_MINADO_LANG, or else pt]
    #[arg(long, global = true, hide_possible_values = true)]
    lang: Option<Language>,
    /// never, auto or always [classic game: never; others: auto]
    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true)]
    color: Option<ColorWhen>,
    /// In a game, write each answer after its prompt
    #[arg(long, global = true)]
    echo: bool,
    /// Print a summary with -h, or every option with --help
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: Option<bool>,
    /// Print the help in Portuguese
    #[arg(long, global = true, hide_short_help = true)]
    ajuda: bool,
    /// Print the version
    #[arg(short = 'V', long, action = ArgAction::Version, hide_short_help = true)]
    version: Option<bool>,
}

impl CommonArgs {
    /// Takes the language from the environment, unless `--lang` gave it. The classic game never
    /// calls this.
    pub fn read_environment(&mut self) -> Result<()> {
        if self.lang.is_none() {
            self.lang = language_of_the_environment()?;
        }
        Ok(())
    }

    fn plain_lang(&self) -> Lang {
        Lang::plain(self.lang.unwrap_or_default())
    }
    /// The settings for a dialogue. It is fitted to the terminal if both standard input and
    /// standard output are one.
    pub fn settings(&self) -> Settings {
        self.settings_on(io::stdin().is_terminal() && io::stdout().is_terminal())
    }

    /// The settings for output that waits for no answer.
    pub fn output_settings(&self) -> Settings {
        self.settings_on(io::stdout().is_terminal())
    }

    /// The language of a report. A report for a program to read is always ASCII.
    pub fn report_lang(&self, is_for_a_program: bool) -> Lang {
        if is_for_a_program { self.plain_lang() } else { self.output_settings().lang }
    }

    /// The settings for the classic game, which writes the same bytes to a terminal as to a pipe.
    pub fn classic_settings(&self) -> Settings {
        let color = self.color.is_some_and(ColorWhen::enabled);
        Settings { lang: self.plain_lang(), echo: self.echo, color, ..Settings::default() }
    }

    fn settings_on(&self, terminal: bool) -> Settings {
        let color = self.color.unwrap_or(ColorWhen::Auto).enabled();
        let lang = Lang { accents: terminal && terminal::shows_accents(), ..self.plain_lang() };
        Settings { lang, color, terminal, pictures: true, ..self.classic_settings() }
    }
}

/// The language that `CAMPO_MINADO_LANG` names, if it is set and not empty.
pub fn language_of_the_environment() -> Result<Option<Language>> {
    let value = std::env::var_os("CAMPO_MINADO_LANG").unwrap_or_default();
    let value = value.to_string_lossy();
    if value.is_empty() {
        return Ok(None);
    }
    match Language::from_str(&value, true) {
        Ok(language) => Ok(Some(language)),
        Err(_) => Err(usage_error(format_args!("CAMPO_MINADO_LANG is '{value}': use pt or en"))),
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct SpokenArg {
    /// Words only, for a screen reader. So does CAMPO_MINADO_SPOKEN=1
    #[arg(long, visible_alias = "falado", help_heading = "Output")]
    spoken: bool,
}

impl SpokenArg {
    /// Turns `settings` into those for a screen reader, if the option or the environment asks for
    /// that.
    pub fn apply(&self, settings: Settings) -> Settings {
        let is_set = std::env::var_os("CAMPO_MINADO_SPOKEN").is_some_and(|value| value == "1");
        if self.spoken || is_set { settings.spoken() } else { settings }
    }
}

#[derive(clap::Args, Default, PartialEq)]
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
