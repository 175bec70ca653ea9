//! Cutting a recorded output into turns, whatever its wording.

use std::io::{self, Read};

use super::drawing::Grid;
use super::game_boards::GameBoards;
use super::legend::Legend;
use super::script::Typed;
use super::style::{Style, starts_a_game};
use super::turn::{
    MAX_BYTES, MAX_LINES, PROMPT_ENDS, Turn, find_prompt, is_border, is_numeric, is_row,
};
use super::vocabulary;
use crate::board::Level;
use crate::console::text::{as_shown, decoded};
use crate::console::{Line, Lines};

/// A program's recorded output.
pub struct Output {
    /// The lines that are not blank, without colour or trailing spaces.
    pub lines: Vec<Line>,
    /// Whether the output was over a limit, so that the rest was not read.
    pub cut: bool,
}

/// Reads an output as a terminal would show it.
pub fn read(output: impl Read) -> io::Result<Output> {
    let mut bytes = Vec::new();
    output.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let is_too_long = bytes.len() > MAX_BYTES;
    let text = decoded(&bytes);
    let mut reader = Lines::new(text.as_bytes());
    let mut lines = Vec::new();
    while let Some(line) = reader.read()? {
        let cut = line.too_long || line.number > MAX_LINES;
        let text = as_shown(line.text).trim_end().replace('\u{a0}', " ");
        if cut || !text.is_empty() {
            lines.push(Line { text, ..line });
        }
        if cut {
            return Ok(Output { lines, cut });
        }
    }
    Ok(Output { lines, cut: is_too_long })
}

/// One recorded game, cut into turns.
pub struct Transcript {
    /// The set-up, the welcome and the first frame.
    pub opening: Turn,
    pub turns: Vec<Turn>,
    /// The guess prompt.
    pub prompt: String,
    /// The symbol of a closed cell.
    pub closed: char,
    /// The line of the last prompt, if the output was cut off before that turn was whole.
    pub cut_at: Option<usize>,
}

impl Transcript {
    /// Cuts an output at each guess prompt. `None` if it has no frame.
    pub fn new(Output { mut lines, cut }: Output) -> Option<Self> {
        let first_row = lines.iter().position(starts_a_game)?;
        let frame = lines[first_row..]
            .iter()
            .take_while(|line| is_row(line) || is_border(line) || is_numeric(&line.text));
        let after = lines.split_off(first_row + frame.count());
        let prompt = learn_prompt(&after);
        let style = Style::of_frame(&lines);

        let mut chunks = vec![(Turn::OPENING_LINE, lines)];
        for line in after {
            let mut rest = &line.text[..];
            loop {
                let found =
                    if chunks.len() < MAX_LINES { find_prompt(rest, &prompt) } else { None };
                let text =
                    rest[..found.map_or(rest.len(), |(start, _)| start)].trim_end().to_owned();
                if !text.is_empty() {
                    chunks.last_mut()?.1.push(Line { text, ..line });
                }
                let Some((_, end)) = found else { break };
                chunks.push((line.number, Vec::new()));
                rest = rest[end..].strip_prefix(' ').unwrap_or(&rest[end..]);
            }
        }
        let cut_at =
            if cut && chunks.len() > 1 { chunks.pop().map(|(line, _)| line) } else { None };
        let mut turns =
            chunks.into_iter().map(|(line, lines)| Turn::recorded(line, &lines, &style));
        let opening = turns.next()?;
        Some(Self { opening, turns: turns.collect(), prompt, closed: style.closed, cut_at })
    }

    /// The legend that the game's boards support. `typed` has what was typed at each turn.
    pub fn legend(&self, level: Level, typed: &[Typed]) -> Legend {
        let size = level.size();
        if self.opening.grids(size).next().is_none() {
            return Legend::new(self.closed);
        }
        // Whatever else the first frame shows is for the referee to judge.
        let first = Grid { size, symbols: vec![self.closed; size.area()], lines: Vec::new() };
        let mut game = GameBoards { asked: level.mines(), first, in_play: Vec::new(), last: None };
        for (index, (turn, typed)) in self.turns.iter().zip(typed).enumerate() {
            let (&Typed::Guess(guess) | &Typed::Chord(guess)) = typed else { continue };
            if !size.contains(guess) {
                continue;
            }
            match turn.grids(size).next() {
                Some(grid) if index + 1 == self.turns.len() => game.last = Some((guess, grid)),
                grid => game.in_play.extend(grid),
            }
        }
        let layout = game.reading().map(|reading| reading.layout);
        // With no mines on view, the recording may have stopped in the middle of the game.
        if layout.is_none() {
            game.in_play.extend(game.last.iter().map(|(_, grid)| grid.clone()));
        }
        Legend::learn(self.closed, &[(&game, layout.as_ref())])
    }
}

/// Finds the guess prompt: the first thing `after` the first frame that looks like one.
fn learn_prompt(after: &[Line]) -> String {
    const MAX_PROMPT_LENGTH: usize = 200;
    let lines: Vec<&str> = after
        .iter()
        .take_while(|line| !starts_a_game(line))
        .filter(|line| !is_border(line))
        .map(|line| line.text.trim_start())
        .collect();
    let usual = lines.iter().find(|text| vocabulary::is_the_usual_prompt(text));
    let punctuated =
        lines.iter().find(|text| text.contains(PROMPT_ENDS) && !vocabulary::is_a_legend(text));
    let Some(text) = usual.or(punctuated).or(lines.first()) else { return String::new() };
    // Through a pipe the reply shares the prompt's line, and on a terminal the answer does.
    let mut starts = text.char_indices().skip(1).take(MAX_PROMPT_LENGTH).map(|(index, _)| index);
    let text = &text
        [..starts.find(|&index| vocabulary::starts_a_reply(&text[index..])).unwrap_or(text.len())];
    match text.find(PROMPT_ENDS) {
        Some(end) => text[..=end].to_owned(),
        None => text.trim_end_matches(|c: char| c.is_ascii_digit() || " ,-".contains(c)).to_owned(),
    }
}
