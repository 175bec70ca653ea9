//! Typing on a terminal: arrow keys edit the line and recall earlier ones.

use std::io::{self, ErrorKind};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::lines::Line;

pub struct Editor {
    editor: DefaultEditor,
    /// The editor draws the prompt itself, each time that it redraws the line.
    pub prompt: String,
}

impl Editor {
    pub fn new() -> io::Result<Self> {
        // Without bracketed paste, each pasted line is entered as if it were typed.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = DefaultEditor::with_config(config).map_err(io::Error::other)?;
        Ok(Self { editor, prompt: String::new() })
    }

    /// The next line, or `None` at the end of input. Ctrl-C is an `Interrupted` error.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let text = match self.editor.readline(&self.prompt) {
            Ok(text) => text,
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Interrupted) => return Err(ErrorKind::Interrupted.into()),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => "\0".into(),
            Err(error) => return Err(io::Error::other(error)),
        };
        Ok(Some(Line { text, ..Line::default() }))
    }
}
