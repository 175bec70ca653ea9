//! What every command shares: standard streams, files, dialogue options and exit statuses.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use crate::board::{BoardError, Cell, Layout, Level};
use crate::console::text::{whole_number, words};
use crate::console::{Lang, Settings};
use crate::formats;
use crate::game::Clock;
use crate::generate::Start;

pub const SIZE_HELP: &str = "beginner, intermediate, expert or ROWSxCOLS/MINES";

/// Runs a command with a buffered stdout, and maps its result to an exit status.
pub fn finish(program: &str, command: impl FnOnce(&mut dyn Write) -> Result<ExitCode>) -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout()));
    let result = command(&mut out);
    // A reader that has seen enough, as `head` does, is no failure, and changes no verdict.
    let is_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    let flushed = out.flush().or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) });
    match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed) => ExitCode::SUCCESS,
        Err(error) => {
            warn(format_args!("{program}: {error:#}"));
            ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
        }
    }
}

/// A bad command line that clap cannot see, because it takes two options together.
#[derive(Debug)]
struct UsageError(String);

impl std::fmt::Display for UsageError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

pub fn usage_error(cause: impl ToString) -> anyhow::Error {
    anyhow::Error::msg(UsageError(cause.to_string()))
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
    let numbers: Option<Vec<usize>> = words(text).map(whole_number).collect();
    match numbers.as_deref() {
        Some(&[row @ 1..usize::MAX, col @ 1..usize::MAX]) => Ok(Cell { row, col }),
        _ => Err(format!("'{text}' is not a cell: write ROW,COL, counted from 1")),
    }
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

/// Real time, unless `CAMPO_MINADO_TICK_MS` fixes how long each entry takes.
pub fn clock() -> Clock {
    let tick = std::env::var("CAMPO_MINADO_TICK_MS").ok().and_then(|tick| tick.parse().ok());
    tick.map_or_else(Clock::wall, |tick| Clock::Ticking(Duration::from_millis(tick)))
}

/// The shell command, in ASCII, that plays a board file again.
pub fn replay_board(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let quoted = match bytes.escape_ascii().to_string() {
        plain
            if bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(byte)) =>
        {
            plain
        }
        plain if plain.len() == bytes.len() => format!("'{plain}'"),
        escaped => format!("$'{escaped}'"),
    };
    format!("campo-minado play --board {quoted}")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(BufReader::new(File::open(path).with_context(|| name(path))?)))
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Opens a file for a game, whose stdin is taken by the player.
pub fn open_for_game(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        bail!("a game reads its moves from standard input, so '-' cannot name a file here");
    }
    open(path)
}

pub fn board_for_game(path: &Path) -> Result<Layout> {
    formats::read_board(open_for_game(path)?).with_context(|| name(path))
}
