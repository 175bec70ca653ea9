//! Showing something on a terminal that leaves no trace there.
//!
//! The alternate screen has no scrollback, and leaving it brings back what was there before.

use std::io::{self, Write};
use std::sync::{Mutex, Once, PoisonError};

use super::dialogue::Console;

const ENTER: &str = "\x1b[?1049h\x1b[H\x1b[2J";
const LEAVE: &str = "\x1b[H\x1b[2J\x1b[?1049l";

/// The prompt to write again when a suspended game returns to the alternate screen. `None` on the
/// main screen.
static PROMPT: Mutex<Option<String>> = Mutex::new(None);

impl Console<'_> {
    /// Runs `dialogue` on the alternate screen, which is left even if the process is interrupted or
    /// suspended. `prompt` is the one that the dialogue waits at.
    pub fn in_private<T>(
        &mut self,
        prompt: &str,
        dialogue: impl FnOnce(&mut Self) -> T,
    ) -> io::Result<T> {
        static HANDLERS: Once = Once::new();
        // Without the handlers the game still plays, so failing to set them is no reason to stop.
        HANDLERS.call_once(|| _ = watch_signals());
        set_prompt(Some(prompt.to_owned()));
        self.send(ENTER)?;
        let result = dialogue(self);
        self.send(LEAVE)?;
        set_prompt(None);
        Ok(result)
    }

    fn send(&mut self, codes: &str) -> io::Result<()> {
        self.out.write_all(codes.as_bytes())?;
        self.out.flush()
    }
}

fn set_prompt(prompt: Option<String>) {
    *PROMPT.lock().unwrap_or_else(PoisonError::into_inner) = prompt;
}

/// Lets Ctrl-C, Ctrl-Z and their like do what they usually do, but on the main screen.
#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::low_level::emulate_default_handler;

    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGQUIT])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP | SIGQUIT => on_the_main_screen(|| _ = emulate_default_handler(signal)),
                _ => exit_on_the_main_screen(),
            }
        }
    });
    Ok(())
}

#[cfg(windows)]
fn watch_signals() -> io::Result<()> {
    ctrlc::set_handler(exit_on_the_main_screen).map_err(io::Error::other)
}

fn exit_on_the_main_screen() {
    on_the_main_screen(|| std::process::exit(130));
}

/// Leaves the alternate screen for as long as `interlude` lasts.
fn on_the_main_screen(interlude: impl FnOnce()) {
    // The lock is held throughout, so that no grid can follow onto the main screen.
    let mut out = io::stdout().lock();
    let prompt = PROMPT.lock().unwrap_or_else(PoisonError::into_inner).clone();
    _ = writeln!(out, "{}", if prompt.is_some() { LEAVE } else { "" });
    interlude();
    if let Some(prompt) = prompt {
        _ = write!(out, "{ENTER}{prompt}").and_then(|()| out.flush());
    }
}
