//! Judging a game that was recorded.

use std::io::{self, Read};

use super::phrasing::Opening;
use super::problem::Problem;
use super::referee::Referee;
use super::report::Report;
use super::script::{Script, Typed};
use super::transcript::{self, Transcript};
use super::turn::Turn;
use crate::console::Line;

/// Judges `output`. Without a `script`, the answers are read from the output, after the prompts.
pub fn check(output: impl Read, script: Option<&[u8]>, strict: bool) -> io::Result<Report> {
    let output = transcript::read(output)?;
    let cut =
        output.lines.last().filter(|_| output.cut).map(|line| Problem::CutOff.at(line.number));
    let died = output.lines.is_empty()
        || Turn::new(0, output.lines.iter().take(100).cloned().collect()).crashed();
    let judged = match Transcript::new(output) {
        Some(transcript) => judge(&transcript, script, strict),
        None if died => Err(Problem::NoOutput),
        None => Err(Problem::NoGame),
    };
    let mut report = judged.unwrap_or_else(|problem| {
        let is_explained = cut.is_some() && problem == Problem::NoGame;
        Report {
            faults: if is_explained { Vec::new() } else { vec![problem.at(1)] },
            ..Report::default()
        }
    });
    report.faults.extend(cut);
    Ok(report)
}

fn judge(transcript: &Transcript, script: Option<&[u8]>, strict: bool) -> Result<Report, Problem> {
    let Transcript { opening, turns, prompt, cut_at } = transcript;
    let mut script = Script::new(opening, script)?;
    let prompt =
        turns.first().map(|turn| Line { number: turn.line, text: prompt.clone(), too_long: false });
    let mut referee = Referee::start(
        script.level,
        Opening { turn: opening.clone(), prompt, has_set_up: script.has_set_up },
    );
    for (index, turn) in turns.iter().enumerate() {
        let next_prompt = turns.get(index + 1).map(|next| next.line).or(*cut_at);
        match script.answer(turn) {
            None | Some(Typed::Quit) => return Ok(referee.finish(strict)),
            Some(Typed::Guess(cell)) => referee.judge(Some(cell), turn, next_prompt),
            Some(Typed::Chord(_) | Typed::Other) => referee.judge(None, turn, next_prompt),
        }
    }
    if script.has_more() && cut_at.is_none() {
        let last = turns.last().unwrap_or(opening);
        let last_row = last.drawings.last().and_then(|drawing| drawing.rows.last());
        referee.halt(Problem::NoAnswer.at(last_row.map_or(last.line, |row| row.number)));
    }
    Ok(referee.finish(strict))
}
