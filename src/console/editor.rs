//! Typing on a terminal: arrow keys edit the line and recall earlier ones.

use std::io::{self, ErrorKind};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::lines::Line;

/// What the editor shows in place of the part of a line that could not be read.
const LOST: &str = "?";

pub struct Editor {
    editor: DefaultEditor,
    /// The prompt, which the editor draws each time that it redraws the line.
    pub prompt: String,
    /// Whether the editor gave up on a line at a byte that is not UTF-8. The rest of that line may
    /// be still to come.
    is_mid_line: bool,
}

impl Editor {
    pub fn new() -> io::Result<Self> {
        // Without bracketed paste, each pasted line is entered as if it were typed.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = DefaultEditor::with_config(config).map_err(io::Error::other)?;
        Ok(Self { editor, prompt: String::new(), is_mid_line: false })
    }

    /// The next line, or `None` at the end of input. Ctrl-C is an `Interrupted` error. A line that
    /// cannot be read is bad input up to its Enter, so that no part of it becomes a move.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let is_the_rest = std::mem::take(&mut self.is_mid_line);
        let start = if is_the_rest { LOST } else { "" };
        // Broken text is a NUL, as it is from a pipe, and no prompt takes a line that starts with
        // one.
        let text = match self.editor.readline_with_initial(&self.prompt, (start, "")) {
            Ok(text) if is_the_rest => format!("\0{}", text.trim_start_matches(LOST)),
            Ok(text) => text,
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Interrupted) => return Err(ErrorKind::Interrupted.into()),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                self.is_mid_line = true;
                "\0".into()
            }
            Err(error) => return Err(io::Error::other(error)),
        };
        Ok(Some(Line { text, ..Line::default() }))
    }
}
