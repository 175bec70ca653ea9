//! Judging a game that was recorded.

use std::io::{self, Read};

use super::finding::TranscriptError;
use super::fixed_lines::GameStart;
use super::referee::{NextAction, Referee, Reply};
use super::report::Report;
use super::rule::Rule;
use crate::console::Line;
use crate::transcript::{self, Output, Script, Transcript, Typed, vocabulary};

/// The tag on each line that `grade` adds to a transcript, as in `[campo-minado] crash ep3.c:28`.
pub const NOTE: &str = "[campo-minado]";

/// A program that crashed before its first board has said so within this many lines.
const LINES_SEARCHED_FOR_A_CRASH: usize = 100;

/// Judges each game in `output`. Without a `script`, the answers are read from the output, after
/// the prompts. A script is that of one game.
pub fn check(output: impl Read, script: Option<&[u8]>, strict: bool) -> io::Result<Vec<Report>> {
    let output = transcript::read(output)?;
    let games = if script.is_some() { vec![output] } else { transcript::games(output) };
    Ok(games.into_iter().map(|game| check_game(game, script, strict)).collect())
}

fn check_game(mut output: Output, script: Option<&[u8]>, strict: bool) -> Report {
    let notes: Vec<Line> =
        output.lines.extract_if(.., |line| line.text.starts_with(NOTE)).collect();
    let start = output.lines.first().map_or(1, |line| line.number);
    let cut = match output.lines.last() {
        Some(line) if output.cut => Some(TranscriptError::CutOff.at(line.number)),
        _ => None,
    };
    let died = output.lines.is_empty()
        || output
            .lines
            .iter()
            .take(LINES_SEARCHED_FOR_A_CRASH)
            .any(|line| vocabulary::reports_a_crash(&line.text));
    let judged = match Transcript::new(output) {
        Some(transcript) => judge(&transcript, script),
        None if died => Err(TranscriptError::NoOutput),
        None => Err(TranscriptError::NoGame),
    };
    let mut report = match judged {
        Ok(report) => report,
        Err(TranscriptError::NoGame) if cut.is_some() => Report::default(),
        Err(error) => Report { faults: vec![error.at(start)], ..Report::default() },
    };
    for note in notes {
        if let Some(rule) = note.text.split(' ').nth(1).and_then(Rule::named) {
            report.add(TranscriptError::Noted(rule).at(note.number));
        }
    }
    report.close(strict);
    report.faults.extend(cut);
    report
}

fn judge(transcript: &Transcript, typed: Option<&[u8]>) -> Result<Report, TranscriptError> {
    let Transcript { opening, turns, prompt, cut_at, .. } = transcript;
    let no_set_up =
        if typed.is_some() { TranscriptError::BadSetUp } else { TranscriptError::NoAnswersFound };
    let mut script = Script::new(opening, typed).ok_or(no_set_up)?;
    let typed = script.answers(turns);
    let legend = transcript.legend(script.level, &typed);
    let prompt =
        turns.first().map(|turn| Line { number: turn.line, text: prompt.clone(), too_long: false });
    let start = GameStart { turn: opening.clone(), prompt, has_set_up: script.has_set_up };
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
            then: next_prompt.map_or(NextAction::OutputEnds, NextAction::Asks),
        });
    }
    if script.has_more() && cut_at.is_none() {
        let last = turns.last().unwrap_or(opening);
        let last_row = last.drawings.last().and_then(|drawing| drawing.rows.last());
        referee.halt(TranscriptError::NoAnswer.at(last_row.map_or(last.line, |row| row.number)));
    }
    Ok(referee.finish())
}
