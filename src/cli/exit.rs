//! Standard output, errors and exit statuses.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;

use crate::board::Cell;
use crate::classic::Unanswered;
use crate::console::text::harmless;

/// Runs a command with a buffered stdout, and maps its result to an exit status.
pub fn finish(program: &str, command: impl FnOnce(&mut dyn Write) -> Result<ExitCode>) -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout()));
    let result = command(&mut out);
    let flushed = out.flush().or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) });
    match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref().is_some_and(is_ctrl_c) => ExitCode::from(130),
        Err(error) => {
            if error.is::<Unanswered>() && io::stderr().is_terminal() {
                // The cursor is still after the prompt.
                warn(format_args!(""));
            }
            warn(format_args!("{program}: {error:#}"));
            ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
        }
    }
}

/// Whether the reader of our output has gone away, as `head` does. That is no failure, and changes
/// no exit status.
fn is_closed(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Whether the error is Ctrl-C, which the line editor reads as a key.
fn is_ctrl_c(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Interrupted
}

/// An error with status 2: a bad command line that clap cannot see, or a trouble of `grade`'s own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

pub fn usage_error(cause: impl ToString) -> anyhow::Error {
    UsageError(cause.to_string()).into()
}

pub fn misplaced_option() -> anyhow::Error {
    usage_error(
        "only --lang, --color and --echo may come before a subcommand: put the rest after it",
    )
}

/// Writes a line to stderr, as plain text whatever names it quotes. Unlike `eprintln!`, it does not
/// panic if stderr is closed.
pub fn warn(message: std::fmt::Arguments) {
    for line in message.to_string().split('\n') {
        _ = writeln!(io::stderr(), "{}", harmless(line));
    }
}

/// A cell in JSON: `[row, col]`.
pub type Pair = [usize; 2];

pub fn pair(cell: Cell) -> Pair {
    [cell.row, cell.col]
}

/// Writes a result as one JSON object on one line.
pub fn write_json(out: &mut dyn Write, result: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, result)?;
    writeln!(out)
}
