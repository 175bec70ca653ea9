//! The games on an 80x24 pseudo-terminal, answered only once each prompt has appeared.
#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod classic;
mod kept;
mod naval;
mod play;
mod spoken;
mod voice;

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command};

use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

const PROMPT: &str = "Próximo chute: ";
const OFFER: &str = "ou sair: ";

struct Terminal {
    pty: Pty,
    child: Child,
    unread: Vec<u8>,
}

impl Terminal {
    fn start(line: &str, folder: &Path) -> Self {
        Self::run(&support::command(line, folder))
    }

    fn run(command: &Command) -> Self {
        Self::with_columns(command, 80)
    }

    fn with_columns(command: &Command, columns: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, columns)).unwrap();
        let mut modes = tcgetattr(&pts).unwrap();
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&pts, OptionalActions::Now, &modes).unwrap();
        let mut on_pty = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .current_dir(command.get_current_dir().unwrap());
        for (name, value) in command.get_envs() {
            on_pty = match value {
                Some(value) => on_pty.env(name, value),
                None => on_pty.env_remove(name),
            };
        }
        Self { child: on_pty.spawn(pts).unwrap(), pty, unread: Vec::new() }
    }

    /// Says whether more was written.
    fn read(&mut self) -> bool {
        let patience = Timespec { tv_sec: 60, tv_nsec: 0 };
        let ready = poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&patience));
        assert_ne!(ready, Ok(0), "nothing came after {:?}", text_of(&self.unread));
        let mut bytes = [0; 4096];
        let count = self.pty.read(&mut bytes).unwrap_or(0);
        self.unread.extend(bytes[..count].iter().filter(|&&byte| byte != b'\r'));
        count > 0
    }

    /// Waits for `text`, and gives all that was written up to its end.
    fn until(&mut self, text: &str) -> String {
        loop {
            if let Some(start) =
                self.unread.windows(text.len()).position(|window| window == text.as_bytes())
            {
                return text_of(self.unread.drain(..start + text.len()).as_slice());
            }
            assert!(self.read(), "no {text:?} in {:?}", text_of(&self.unread));
        }
    }

    /// Waits for `prompt`, types a line, and gives all that was written up to the prompt's end.
    fn answer(&mut self, prompt: &str, line: &str) -> String {
        let written = self.until(prompt);
        self.send(line);
        written
    }

    /// Types a line, and gives the screen that follows it up to `prompt`, without colour.
    fn screen(&mut self, line: &str, prompt: &str) -> String {
        self.send(line);
        // The editor draws a line that wraps again, prompt and all, so wait for the line's end.
        if !line.is_empty() {
            self.until(&line[line.len().saturating_sub(12)..]);
        }
        self.until("\n");
        anstream::adapter::strip_str(&self.until(prompt)).to_string()
    }

    fn send(&mut self, line: &str) {
        writeln!(self.pty, "{line}").unwrap();
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// All that is written until the program ends.
    fn rest(&mut self) -> String {
        while self.read() {}
        self.child.wait().unwrap();
        text_of(&std::mem::take(&mut self.unread))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn assert_fits(screen: &str) {
    let plain = anstream::adapter::strip_str(screen).to_string();
    assert!(
        plain.lines().count() <= 24 && plain.lines().all(|line| line.chars().count() <= 80),
        "{plain}"
    );
}
