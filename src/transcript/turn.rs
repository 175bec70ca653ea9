//! All that a program wrote between two guess prompts, recognised in spite of its wording.

use super::drawing::{Drawing, Grid};
use super::style::Style;
use super::vocabulary;
use crate::board::Size;
use crate::console::Line;
use crate::console::text::{uncommented, whole_number, words};
use crate::formats::frame::{Part, has_word};
use crate::formats::status;

/// The most bytes of an output that are read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most lines of an output that are read.
pub const MAX_LINES: usize = 1_000_000;

/// The signs that a prompt usually ends in.
pub const PROMPT_ENDS: [char; 3] = [':', '?', '>'];

/// All that a program wrote between two guess prompts, sorted into drawings and talk.
#[derive(Clone, Default)]
pub struct Turn {
    /// The line of the prompt, or [`Turn::OPENING_LINE`].
    pub line: usize,
    /// The lines of numbers that follow the prompt: an answer, as a terminal shows it.
    pub typed: Vec<Line>,
    /// The lines that are not part of a frame. The first may share the prompt's line.
    pub talk: Vec<Line>,
    pub drawings: Vec<Drawing>,
}

impl Turn {
    /// The `line` of a game's opening turn, which follows no prompt.
    pub const OPENING_LINE: usize = 0;

    /// Like [`Turn::new`], for `lines` that may start with what was typed.
    pub fn recorded(line: usize, lines: &[Line], style: &Style) -> Self {
        let numeric = lines.iter().take_while(|line| is_numeric(&line.text)).count();
        // Indented numbers right above a frame are its column numbers, not an answer.
        let above_frame = lines.get(numeric).is_some_and(is_border)
            && lines[..numeric].last().is_some_and(|line| line.text.starts_with([' ', '\t']));
        let typed = if line == Self::OPENING_LINE { 0 } else { numeric - usize::from(above_frame) };
        Self { typed: lines[..typed].to_vec(), ..Self::new(line, &lines[typed..], style) }
    }

    /// Sorts out the `lines` that follow the prompt on `line`. None of them is blank.
    pub fn new(line: usize, mut lines: &[Line], style: &Style) -> Self {
        let mut turn = Self { line, ..Self::default() };
        while let Some(first) = lines.first() {
            let Some((mut drawing, taken)) = style.read(lines) else {
                turn.talk.push(first.clone());
                lines = &lines[1..];
                continue;
            };
            lines = &lines[taken..];
            drawing.top = turn.talk.pop_if(|line| is_border(line));
            drawing.above = turn.talk.pop_if(|line| is_numeric(&line.text));
            drawing.bottom =
                take_if(&mut lines, |rest| is_border(&rest[0]) && style.read(rest).is_none());
            drawing.below =
                take_if(&mut lines, |rest| is_numeric(&rest[0].text) && style.read(rest).is_none());
            turn.drawings.push(drawing);
        }
        turn
    }

    /// The drawings of a board of `size`. A box with neither labels nor that size is decoration.
    pub fn frames(&self, size: Size) -> impl Iterator<Item = &Drawing> {
        self.drawings
            .iter()
            .filter(move |drawing| drawing.is_labelled() || drawing.size() == Some(size))
    }

    /// The symbols of each drawing that has this `size`.
    pub fn grids(&self, size: Size) -> impl Iterator<Item = Grid> {
        self.drawings.iter().filter_map(move |drawing| drawing.grid(size).ok())
    }

    /// The lines that hold words.
    pub fn sentences(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.talk.iter().filter(|line| !is_numeric(&line.text) && !is_border(line))
    }

    /// Whether the program itself wrote nothing.
    pub fn is_silent(&self) -> bool {
        self.drawings.is_empty() && (self.sentences().next().is_none() || self.crashed())
    }

    /// Whether the shell or a runtime reported the program's death.
    pub fn crashed(&self) -> bool {
        self.sentences().any(|line| vocabulary::reports_a_crash(&line.text))
    }

    /// The nearest status line above line `frame`, and the count that it gives.
    pub fn status(&self, frame: usize) -> Option<(&Line, i64)> {
        self.above(frame).find_map(|line| Some((line, status::free_cells(&line.text)?)))
    }

    /// The sentences above line `frame`, the nearest first.
    pub fn above(&self, frame: usize) -> impl Iterator<Item = &Line> + Clone {
        self.sentences().rev().filter(move |line| line.number <= frame)
    }
}

/// Takes the first of `lines`, if they pass the test.
fn take_if(lines: &mut &[Line], test: impl Fn(&[Line]) -> bool) -> Option<Line> {
    let (first, rest) = lines.split_first()?;
    if !test(lines) {
        return None;
    }
    *lines = rest;
    Some(first.clone())
}

pub fn is_row(line: &Line) -> bool {
    matches!(Part::of(&line.text), Some(Part::Row(_)))
}

pub fn is_border(line: &Line) -> bool {
    matches!(Part::of(&line.text), Some(Part::Border { .. }))
}

/// Whether a line has no two different letters side by side, as a part of a drawing would.
pub fn is_wordless(line: &Line) -> bool {
    !has_word(&line.text)
}

/// Whether a line holds numbers, and nothing else but a comment.
pub fn is_numeric(text: &str) -> bool {
    let mut words = words(uncommented(text)).peekable();
    words.peek().is_some() && words.all(|word| whole_number(word).is_some())
}

/// Where the first copy of `prompt` starts and ends in `text`. Digits may differ, since a prompt
/// may count the moves.
pub fn find_prompt(text: &str, prompt: &str) -> Option<(usize, usize)> {
    let mut parts = prompt.split(|c: char| c.is_ascii_digit()).filter(|part| !part.is_empty());
    let head = parts.next()?;
    text.match_indices(head).find_map(|(start, _)| {
        let mut rest = &text[start + head.len()..];
        for part in parts.clone() {
            rest = rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(part)?;
        }
        Some((start, text.len() - rest.len()))
    })
}
