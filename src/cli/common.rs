//! What every command shares: standard streams, files, dialogue options and exit statuses.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use crate::console::text::{whole_number, words};
use crate::console::{Lang, Settings};
use crate::{Cell, Layout, formats};

/// Runs a command with a buffered stdout, and maps its result to an exit status.
pub fn finish(program: &str, command: impl FnOnce(&mut dyn Write) -> Result<ExitCode>) -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout()));
    let result = command(&mut out);
    let flushed = out.flush();
    match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        // A reader that has seen enough, as `head` does, is no failure.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            warn(format_args!("{program}: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub fn warn(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ColorWhen {
    Never,
    Auto,
    Always,
}

impl ColorWhen {
    pub fn enabled(self) -> bool {
        let no_color = || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        match self {
            Self::Never => false,
            Self::Auto => io::stdout().is_terminal() && !no_color(),
            Self::Always => true,
        }
    }
}

#[derive(clap::Args)]
pub struct DialogueArgs {
    /// Write each answer after its prompt, as a terminal would show it
    #[arg(long)]
    echo: bool,
    /// Use colour [default: never in the classic game, otherwise auto]
    #[arg(long, value_name = "WHEN")]
    color: Option<ColorWhen>,
    /// The language of the dialogue
    #[arg(long, default_value = "pt")]
    lang: Lang,
}

impl DialogueArgs {
    pub fn settings(&self, color: ColorWhen) -> Settings {
        Settings { lang: self.lang, echo: self.echo, color: self.color.unwrap_or(color).enabled() }
    }
}

/// Reads `ROW,COL`.
pub fn parse_cell(text: &str) -> Result<Cell, String> {
    let numbers: Option<Vec<usize>> = words(text).map(whole_number).collect();
    match numbers.as_deref() {
        Some(&[row @ 1..usize::MAX, col @ 1..usize::MAX]) => Ok(Cell { row, col }),
        _ => Err(format!("'{text}' is not a cell: write ROW,COL, counted from 1")),
    }
}

/// Opens a file for a game, whose stdin is taken by the player.
pub fn open_for_game(path: &Path) -> Result<File> {
    if path == Path::new("-") {
        bail!("a game reads its moves from standard input, so '-' cannot name a file here");
    }
    File::open(path).with_context(|| path.display().to_string())
}

pub fn board_for_game(path: &Path) -> Result<Layout> {
    formats::read_board(open_for_game(path)?).with_context(|| path.display().to_string())
}
