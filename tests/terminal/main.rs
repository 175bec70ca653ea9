//! The games on a pseudo-terminal, answered only once each prompt has appeared.
#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod classic;
mod naval;
mod play;

use std::path::Path;
use std::time::Duration;

use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};

struct Terminal(OsSession);

impl Terminal {
    fn start(line: &str, folder: &Path) -> Self {
        let mut session = Session::spawn(support::command(line, folder)).unwrap();
        session.set_expect_timeout(Some(Duration::from_secs(60)));
        Self(session)
    }

    /// Waits for `text`, and gives all that was written up to its end.
    fn until(&mut self, text: &str) -> String {
        let found = self.0.expect(text).unwrap_or_else(|error| panic!("no {text:?}: {error}"));
        String::from_utf8_lossy(found.as_bytes()).replace("\r\n", "\n")
    }

    /// Waits for `prompt`, types a line, and gives all that was written up to the prompt's end.
    fn answer(&mut self, prompt: &str, line: &str) -> String {
        let written = self.until(prompt);
        self.send(line);
        written
    }

    fn send(&mut self, line: &str) {
        self.0.send_line(line).unwrap();
    }

    /// All that is written until the program ends.
    fn rest(&mut self) -> String {
        String::from_utf8_lossy(self.0.expect(Eof).unwrap().as_bytes()).replace("\r\n", "\n")
    }
}
