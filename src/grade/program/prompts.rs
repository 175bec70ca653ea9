//! Telling a prompt from a pause by its text, where the system cannot say that a program waits.

use std::collections::HashSet;
use std::time::Duration;

use crate::console::text::{as_shown, decoded};
use crate::transcript::turn::PROMPT_ENDS;
use crate::transcript::vocabulary;

/// The lines at which one program has waited, in any of its games.
#[derive(Default)]
pub struct Prompts(HashSet<String>);

impl Prompts {
    /// Remembers that the program waited after this `output`.
    pub fn learn(&mut self, output: &[u8]) {
        self.0.insert(last_line(output));
    }

    /// How long the silence after `output` must last to mean that the program waits. A line that
    /// asks nothing, such as "Drawing the mines...", gets half the `timeout` to be only a pause.
    pub fn silence_needed(&self, output: &[u8], timeout: Duration) -> Duration {
        let line = last_line(output);
        let needed = match (self.0.contains(&line), asks(&line)) {
            (true, true) => Duration::from_millis(1),
            (true, false) => Duration::from_millis(30),
            (false, true) => Duration::from_millis(400),
            (false, false) => timeout,
        };
        needed.min(timeout / 2)
    }
}

/// The last line of `output` that is not blank. Its digits are dropped, since a prompt may count
/// the moves.
fn last_line(output: &[u8]) -> String {
    const LONGEST: usize = 1000;
    let end = as_shown(decoded(&output[output.len().saturating_sub(LONGEST)..]));
    let line = end.trim_end().rsplit('\n').next().unwrap_or_default();
    line.trim_start().replace(|c: char| c.is_ascii_digit(), "")
}

fn asks(line: &str) -> bool {
    line.ends_with(PROMPT_ENDS)
        || vocabulary::is_a_pause(line)
        || (vocabulary::asks_to_type(line) && !line.ends_with(".."))
}

#[test]
fn a_prompt_is_learnt_once_and_a_pause_is_waited_out() {
    let mut prompts = Prompts::default();
    let milliseconds = |prompts: &Prompts, output: &str| {
        prompts.silence_needed(output.as_bytes(), Duration::from_secs(10)).as_millis()
    };
    assert_eq!(milliseconds(&prompts, "Sorteando as minas..."), 5000);
    assert_eq!(milliseconds(&prompts, "| . .|\r\nChute 1: \r\n"), 400);
    prompts.learn(b"| . .|\r\nChute 1: \r\n");
    assert_eq!(milliseconds(&prompts, "| 1 .|\r\n\x1b[1mChute 2: \x1b[0m\r\n"), 1);
}
