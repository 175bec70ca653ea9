//! Showing something on a terminal that leaves no trace there.
//!
//! The alternate screen has no scrollback, and leaving it brings back what was there before.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use super::dialogue::Console;

const ENTER: &str = "\x1b[?1049h\x1b[H\x1b[2J";
const LEAVE: &str = "\x1b[H\x1b[2J\x1b[?1049l";

static ENTERED: AtomicBool = AtomicBool::new(false);

impl Console<'_> {
    /// Runs `dialogue` on the alternate screen, which is left even if the process is interrupted.
    pub fn in_private<T>(&mut self, dialogue: impl FnOnce(&mut Self) -> T) -> io::Result<T> {
        static HANDLER: Once = Once::new();
        // Without a handler the game still plays, so failing to set one is no reason to stop.
        HANDLER.call_once(|| drop(ctrlc::set_handler(leave_and_exit)));
        ENTERED.store(true, Ordering::SeqCst);
        self.prompt(ENTER)?;
        let result = dialogue(self);
        self.prompt(LEAVE)?;
        ENTERED.store(false, Ordering::SeqCst);
        Ok(result)
    }
}

fn leave_and_exit() {
    // The lock is held to the end, so that no grid can follow onto the main screen.
    let mut out = io::stdout().lock();
    let leave = if ENTERED.load(Ordering::SeqCst) { LEAVE } else { "" };
    let _ = writeln!(out, "{leave}").and_then(|()| out.flush());
    std::process::exit(130);
}
