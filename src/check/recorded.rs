//! Judging a game that was recorded.

use std::io::{self, Read};

use super::phrasing::Opening;
use super::problem::Gap;
use super::referee::{Referee, Reply, Then};
use super::report::Report;
use super::rule::Rule;
use crate::console::Line;
use crate::transcript::{self, Output, Script, Transcript, Typed, vocabulary};

/// How the lines start that `grade` adds to a transcript, as in `[campo-minado] crash ep3.c:28`.
pub const NOTE: &str = "[campo-minado]";

/// Judges each game in `output`. Without a `script`, the answers are read from the output, after the
/// prompts. A script is that of one game.
pub fn check(output: impl Read, script: Option<&[u8]>, strict: bool) -> io::Result<Vec<Report>> {
    let output = transcript::read(output)?;
    let games = if script.is_some() { vec![output] } else { transcript::games(output) };
    Ok(games.into_iter().map(|game| check_game(game, script, strict)).collect())
}

fn check_game(mut output: Output, script: Option<&[u8]>, strict: bool) -> Report {
    let notes: Vec<Line> =
        output.lines.extract_if(.., |line| line.text.starts_with(NOTE)).collect();
    let start = output.lines.first().map_or(1, |line| line.number);
    let cut = output.lines.last().filter(|_| output.cut).map(|line| Gap::CutOff.at(line.number));
    let died = output.lines.is_empty()
        || output.lines.iter().take(100).any(|line| vocabulary::reports_a_crash(&line.text));
    let judged = match Transcript::new(output) {
        Some(transcript) => judge(&transcript, script),
        None if died => Err(Gap::NoOutput),
        None => Err(Gap::NoGame),
    };
    let mut report = match judged {
        Ok(report) => report,
        Err(Gap::NoGame) if cut.is_some() => Report::default(),
        Err(gap) => Report { faults: vec![gap.at(start)], ..Report::default() },
    };
    for note in notes {
        if let Some(rule) = note.text.split(' ').nth(1).and_then(Rule::named) {
            report.add(Gap::Noted(rule).at(note.number));
        }
    }
    report.close(strict);
    report.faults.extend(cut);
    report
}

fn judge(transcript: &Transcript, typed: Option<&[u8]>) -> Result<Report, Gap> {
    let Transcript { opening, turns, prompt, cut_at, .. } = transcript;
    let no_set_up = if typed.is_some() { Gap::BadSetUp } else { Gap::NoAnswersFound };
    let mut script = Script::new(opening, typed).ok_or(no_set_up)?;
    let typed = script.answers(turns);
    let legend = transcript.legend(script.level, &typed);
    let prompt =
        turns.first().map(|turn| Line { number: turn.line, text: prompt.clone(), too_long: false });
    let start = Opening { turn: opening.clone(), prompt, has_set_up: script.has_set_up };
    let mut referee = Referee::start(script.level, &start, &legend, None);
    for (index, turn) in turns.iter().enumerate() {
        let next_prompt = turns.get(index + 1).map(|next| next.line).or(*cut_at);
        let guess = match typed.get(index) {
            None | Some(Typed::Quit) => return Ok(referee.finish()),
            Some(&Typed::Guess(cell)) => Some(cell),
            Some(Typed::Chord(_) | Typed::Hint | Typed::Other) => None,
        };
        referee.judge(&Reply {
            guess,
            turn,
            then: next_prompt.map_or(Then::OutputEnds, Then::Asks),
        });
    }
    if script.has_more() && cut_at.is_none() {
        let last = turns.last().unwrap_or(opening);
        let last_row = last.drawings.last().and_then(|drawing| drawing.rows.last());
        referee.halt(Gap::NoAnswer.at(last_row.map_or(last.line, |row| row.number)));
    }
    Ok(referee.finish())
}
