//! Cutting a program's output into turns, whatever its wording.

use std::io::{self, Read};

use super::drawing::{Drawing, is_border, is_row};
use super::talk::{folded, is_numeric, mentions};
use crate::console::text::without_escapes;
use crate::console::{Line, Lines};

/// An output is cut off past either of these.
pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_LINES: usize = 1_000_000;

/// The lines that are not blank, without colour or trailing spaces, and whether they were cut off.
pub fn read(output: impl Read) -> io::Result<(Vec<Line>, bool)> {
    let mut output = output.take(MOST_BYTES as u64 + 1);
    let (mut reader, mut lines) = (Lines::new(&mut output), Vec::new());
    while let Some(line) = reader.read()? {
        let cut = line.too_long || line.number > MOST_LINES;
        let text = without_escapes(line.text).trim_end().replace('\u{a0}', " ");
        if cut || !text.is_empty() {
            lines.push(Line { text, ..line });
        }
        if cut {
            return Ok((lines, true));
        }
    }
    Ok((lines, output.limit() == 0))
}

/// All that was written from one guess prompt to the next.
#[derive(Default)]
pub struct Turn {
    /// The line of the prompt.
    pub line: usize,
    /// Numbers that follow the prompt: an answer, as a terminal shows it.
    pub typed: String,
    /// The lines that are not part of a frame. The first may share the prompt's line.
    pub talk: Vec<Line>,
    pub drawings: Vec<Drawing>,
}

pub struct Transcript {
    /// The set-up, the welcome and the first frame.
    pub opening: Turn,
    pub turns: Vec<Turn>,
    pub prompt: String,
    /// The output was cut off, so its last turn is not here.
    pub cut: bool,
}

impl Transcript {
    /// `None` if there is no frame.
    pub fn new(mut lines: Vec<Line>, cut: bool) -> Option<Self> {
        let first_row = lines.iter().position(|line| is_row(&line.text))?;
        let in_frame =
            |line: &&Line| is_row(&line.text) || is_border(&line.text) || is_numeric(&line.text);
        let after =
            lines.split_off(first_row + lines[first_row..].iter().take_while(in_frame).count());
        let prompt = learn_prompt(&after);

        let mut chunks = vec![(0, lines)];
        for line in after {
            let mut rest = &line.text[..];
            loop {
                let found = find_prompt(rest, &prompt).filter(|_| chunks.len() < MOST_LINES);
                let text =
                    rest[..found.map_or(rest.len(), |(start, _)| start)].trim_end().to_owned();
                chunks.last_mut()?.1.extend((!text.is_empty()).then_some(Line { text, ..line }));
                let Some((_, end)) = found else { break };
                chunks.push((line.number, Vec::new()));
                rest = rest[end..].strip_prefix(' ').unwrap_or(&rest[end..]);
            }
        }
        chunks.truncate((chunks.len() - usize::from(cut)).max(1));
        let mut turns = chunks.into_iter().map(|(line, lines)| Turn::new(line, lines));
        Some(Self { opening: turns.next()?, turns: turns.collect(), prompt, cut })
    }
}

impl Turn {
    fn new(line: usize, lines: Vec<Line>) -> Self {
        let mut turn = Self { line, ..Self::default() };
        let numeric = lines.iter().take_while(|line| is_numeric(&line.text)).count();
        // Indented numbers right above a frame are its column numbers, not an answer.
        let above_frame = lines.get(numeric).is_some_and(|line| is_border(&line.text))
            && lines[..numeric].last().is_some_and(|line| line.text.starts_with([' ', '\t']));
        let typed = if line == 0 { 0 } else { numeric.saturating_sub(above_frame.into()) };
        let mut lines = lines.into_iter().peekable();
        turn.typed = lines.by_ref().take(typed).map(|line| line.text + "\n").collect();
        while let Some(first) = lines.next() {
            if !is_row(&first.text) {
                turn.talk.push(first);
                continue;
            }
            let top = turn.talk.pop_if(|line| is_border(&line.text));
            let above = turn.talk.pop_if(|line| is_numeric(&line.text));
            let rows = [first]
                .into_iter()
                .chain(std::iter::from_fn(|| lines.next_if(|line| is_row(&line.text))))
                .collect();
            let bottom = lines.next_if(|line| is_border(&line.text));
            let below = lines.next_if(|line| is_numeric(&line.text));
            turn.drawings.push(Drawing { above, top, rows, bottom, below });
        }
        turn
    }

    /// The lines that hold words.
    pub fn sentences(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.talk.iter().filter(|line| !is_numeric(&line.text) && !is_border(&line.text))
    }
}

/// The guess prompt is whatever the program first writes after its first frame.
fn learn_prompt(after: &[Line]) -> String {
    let lines = after
        .iter()
        .map(|line| line.text.trim_start())
        .take_while(|text| !is_row(text) && !is_border(text));
    let usual = |text: &&str| mentions(text, &["ximo chute", "next guess"]);
    let punctuated = |text: &&str| text.contains(PROMPT_ENDS);
    let Some(text) = lines
        .clone()
        .find(usual)
        .or_else(|| lines.clone().find(punctuated))
        .or_else(|| lines.clone().next())
    else {
        return String::new();
    };
    // Through a pipe the reply shares the prompt's line, and on a terminal the answer does.
    let reply = text.char_indices().skip(1).take(200).map(|(index, _)| index).find(|&index| {
        let start = folded(&text[index..].chars().take(6).collect::<String>());
        ["situa", "boo", "parab", "restam"].iter().any(|word| start.starts_with(word))
    });
    let text = &text[..reply.unwrap_or(text.len())];
    match text.find(PROMPT_ENDS) {
        Some(end) => text[..=end].to_owned(),
        None => text.trim_end_matches(|c: char| c.is_ascii_digit() || " ,-".contains(c)).to_owned(),
    }
}

pub const PROMPT_ENDS: [char; 3] = [':', '?', '>'];

/// Where the next prompt starts and ends. One that counts the moves may differ in its digits.
fn find_prompt(text: &str, prompt: &str) -> Option<(usize, usize)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut parts = prompt.split(is_digit).filter(|part| !part.is_empty());
    let head = parts.next()?;
    text.match_indices(head).find_map(|(start, _)| {
        let rest = parts.clone().try_fold(&text[start + head.len()..], |rest, part| {
            rest.trim_start_matches(is_digit).strip_prefix(part)
        })?;
        Some((start, text.len() - rest.len()))
    })
}
