//! Judging another program's Minesweeper from its output.
//!
//! [`transcript`] cuts the text into turns, [`drawing`] reads and judges each frame, [`script`]
//! finds what was typed, and [`referee`] follows the game through [`rules`].

mod drawing;
mod referee;
mod report;
mod rules;
mod script;
mod talk;
mod transcript;
pub mod wording;

use std::io::{self, Read};

use script::Script;
use transcript::Transcript;

pub use report::{Problem, Report, Rule};
pub use transcript::{MOST_BYTES, MOST_LINES};

/// Judges `output`. Without a `script`, the answers are read from the output, after the prompts.
pub fn check(output: impl Read, script: Option<&[u8]>, strict: bool) -> io::Result<Report> {
    let mut report = Report::default();
    let (lines, cut) = transcript::read(output)?;
    if cut {
        report.add(lines.last().map_or(1, |line| line.number), Problem::CutOff);
    }
    match Transcript::new(lines, cut) {
        Some(transcript) => {
            referee::judge(&transcript, Script::new(&transcript, script), &mut report)
        }
        None if cut => {}
        None => report.add(1, Problem::NoGame),
    }
    report.finish(strict);
    Ok(report)
}

#[cfg(test)]
mod tests;
