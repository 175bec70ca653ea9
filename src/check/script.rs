//! What was typed into the program: from a script, or from the transcript itself.

use std::collections::VecDeque;
use std::io;

use super::report::Problem;
use super::talk::{is_numeric, is_status, mentions};
use super::transcript::{MOST_LINES, PROMPT_ENDS, Transcript, Turn};
use crate::board::{Cell, Level};
use crate::classic::answers::{Answers, Entry};
use crate::classic::ask_level;
use crate::classic::commands::Command;
use crate::console::{Console, Line, Settings};

#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Guess(Cell),
    Quit,
    /// Anything else, which the assignment says nothing about.
    Other,
}

pub struct Script {
    pub level: Result<Level, Problem>,
    /// Whether the three questions were asked. A game on a given board skips them.
    pub has_set_up: bool,
    entries: VecDeque<Typed>,
    from_transcript: bool,
}

impl Script {
    pub fn new(transcript: &Transcript, script: Option<&[u8]>) -> Self {
        let opening = &transcript.opening;
        let drawing = opening.drawings.last();
        let answers = set_up_answers(opening);
        let typed = script.unwrap_or(answers.as_bytes());
        let (level, entries) = read(typed, true);
        let asked =
            opening.sentences().any(|line| mentions(&line.text, &["linha", "coluna", "rows"]));
        let shown = drawing.and_then(|drawing| {
            let (size, (_, free)) = (drawing.size()?, opening.status(drawing.line())?);
            Level::new(size, size.area().checked_sub(free)?).ok()
        });
        let from_transcript = script.is_none();
        let welcomed_at_once =
            opening.sentences().count() <= 2 && level.map(Level::size) != shown.map(Level::size);
        if !asked && shown.is_some() && (welcomed_at_once || level.is_none()) {
            let entries = script.map(|script| read(script, false).1).unwrap_or_default();
            return Self {
                level: shown.ok_or(Problem::BadSetUp),
                has_set_up: false,
                entries,
                from_transcript,
            };
        }
        let level =
            level.ok_or(if from_transcript { Problem::NoAnswersFound } else { Problem::BadSetUp });
        Self { level, has_set_up: true, entries, from_transcript }
    }

    /// What the program read at this turn's prompt, or `None` if its input had ended.
    pub fn answer(&mut self, turn: &Turn) -> Option<Typed> {
        if self.from_transcript && self.entries.is_empty() {
            let on_prompt_line = turn.talk.first().filter(|line| line.number == turn.line);
            let typed = if turn.typed.is_empty() { &on_prompt_line?.text } else { &turn.typed };
            self.entries = read(typed.as_bytes(), false).1;
            return self.entries.pop_front().or(Some(Typed::Other));
        }
        self.entries.pop_front()
    }

    /// Whether a guess was typed that no prompt has taken.
    pub fn has_more(&self) -> bool {
        matches!(self.entries.front(), Some(Typed::Guess(_)))
    }
}

/// The numbers that end the lines above the first status line.
fn set_up_answers(opening: &Turn) -> String {
    let status = opening
        .drawings
        .last()
        .and_then(|drawing| opening.status(drawing.line()))
        .map(|(line, _)| line.number);
    let above = |line: &&Line| !is_status(line) && Some(line.number) != status;
    // A copy from a terminal may start with the shell's prompt and command.
    let noise = ["$", "/", "campo-minado", "inval"];
    let prompts =
        opening.talk.iter().take_while(above).filter(|line| !mentions(&line.text, &noise));
    prompts
        .filter_map(|line| answer_in(line.content()))
        .map(|answer| format!("{answer}\n"))
        .collect()
}

/// The numbers after a prompt's punctuation or, where it has none, after its last word.
fn answer_in(line: &str) -> Option<&str> {
    let unpunctuated = !line.contains(PROMPT_ENDS) && mentions(line, &["linha", "coluna", "mina"]);
    let ends_prompt = |c: char| PROMPT_ENDS.contains(&c) || (unpunctuated && c.is_alphabetic());
    line.rsplit(ends_prompt).next().filter(|text| is_numeric(text))
}

/// Reads typed text as the classic game would.
fn read(mut text: &[u8], set_up: bool) -> (Option<Level>, VecDeque<Typed>) {
    let (mut nowhere, mut answers) = (io::sink(), Answers::default());
    let mut console = Console::new(&mut text, &mut nowhere, Settings::default());
    let level = set_up.then(|| ask_level(&mut console, &mut answers).ok()).flatten();
    let entries =
        std::iter::from_fn(|| answers.read(&mut console, Answers::entry).ok()?).map(|entry| {
            match entry {
                Entry::Guess(cell) => Typed::Guess(cell),
                Entry::Words(line) if Command::parse(&line) == Some(Command::Quit) => Typed::Quit,
                _ => Typed::Other,
            }
        });
    (level, entries.take(MOST_LINES).collect())
}
