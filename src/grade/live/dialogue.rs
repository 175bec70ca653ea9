//! Talking to a running program, and writing the talk down as a terminal would show it.

use std::io;

use super::manner::{Manner, Typing};
use super::program::{Run, Stop};
use crate::board::{Cell, Level};
use crate::console::Line;
use crate::console::text::{as_shown, from_utf8_or_latin1};
use crate::transcript::turn::{PROMPT_ENDS, find_prompt, is_wordless};
use crate::transcript::vocabulary::{self, Asked};

/// The questions that a program may ask before its first frame.
const MOST_QUESTIONS: usize = 12;

/// How far the three questions got.
#[derive(Clone, Copy, PartialEq)]
pub enum SetUp {
    NothingAsked,
    Unfinished,
    /// It asked for a number again.
    Refused,
    /// The last of them was answered on this line.
    Answered(usize),
}

pub struct Dialogue {
    run: Box<dyn Run>,
    /// Never empty: the cursor is on the last line.
    pub lines: Vec<String>,
    pub stop: Stop,
    /// The guess prompt, once it is known. It is empty if the program has none.
    pub prompt: String,
    /// It refused a column, and asks for that alone again.
    wants_a_column: bool,
}

impl Dialogue {
    pub fn start(run: Box<dyn Run>) -> io::Result<Self> {
        let lines = vec![String::new()];
        let mut dialogue =
            Self { run, lines, stop: Stop::Waits, prompt: String::new(), wants_a_column: false };
        dialogue.listen()?;
        Ok(dialogue)
    }

    /// Answers questions until there is a board or the program stops. `seed` is for one that asks.
    pub fn set_up(&mut self, level: Level, seed: usize) -> io::Result<SetUp> {
        let mut unanswered = vec![Asked::Rows, Asked::Columns, Asked::Mines];
        let mut progress =
            if self.stop == Stop::Waits { SetUp::Unfinished } else { SetUp::NothingAsked };
        let mut last_typed = 0;
        for _ in 0..MOST_QUESTIONS {
            self.skip_pauses()?;
            let has_board =
                matches!(progress, SetUp::Answered(line) if self.has_drawn_since(line, level));
            if self.stop != Stop::Waits || has_board {
                break;
            }
            let screen = self.since(last_typed);
            let question = self.last_line().map_or(String::new(), |line| line.text);
            let mut asked = vocabulary::asked(last_phrase(&question));
            last_typed = self.lines.len();
            let is_expected = asked.first().is_some_and(|first| unanswered.contains(first));
            let word =
                vocabulary::key_to_play(&question).or(word_for(&screen).filter(|_| !is_expected));
            if let Some(word) = word {
                self.answer(&word)?;
                continue;
            }
            if asked.is_empty() && vocabulary::asks_again(&question) {
                return Ok(SetUp::Refused);
            }
            if asked.is_empty() {
                asked.extend(unanswered.first());
            }
            if asked.iter().any(|asked| *asked != Asked::Seed && !unanswered.contains(asked)) {
                return Ok(SetUp::Refused);
            }
            if asked.is_empty() {
                break;
            }
            unanswered.retain(|question| !asked.contains(question));
            if unanswered.is_empty() && progress == SetUp::Unfinished {
                progress = SetUp::Answered(last_typed);
            }
            let numbers = asked.iter().map(|asked| match asked {
                Asked::Rows => level.size().rows(),
                Asked::Columns => level.size().cols(),
                Asked::Mines => level.mines(),
                Asked::Seed => seed,
            });
            self.answer(&numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "))?;
        }
        Ok(progress)
    }

    /// Whether enough lines to be a board, readable or not, follow the first `skipped`.
    pub fn has_drawn_since(&self, skipped: usize, level: Level) -> bool {
        let size = level.size();
        let is_like_a_row = |line: &&Line| {
            let signs = line.text.chars().filter(|c| !c.is_whitespace() && !c.is_alphabetic());
            is_wordless(line) || signs.count() >= size.cols()
        };
        self.since(skipped).iter().filter(is_like_a_row).count() >= size.rows().min(size.cols())
    }

    /// Takes the line at which the program now waits for its guess prompt, and gives it.
    pub fn learn_prompt(&mut self) -> Option<Line> {
        let line = self.last_line().filter(|_| self.stop == Stop::Waits)?;
        if is_wordless(&line) && !line.text.ends_with([':', '>']) && line.text.trim() != "?" {
            return None;
        }
        self.prompt = line.text.trim_start().to_owned();
        Some(line)
    }

    /// Types a guess, and gives the lines of the answer.
    pub fn guess(&mut self, cell: Cell, manner: &mut Manner) -> io::Result<Vec<Line>> {
        let counts_from_zero = manner.style.as_ref().is_some_and(|style| style.counts_from_zero);
        let [row, col] =
            [cell.row, cell.col].map(|number| number as i64 - i64::from(counts_from_zero));
        let mut answer_starts = self.lines.len();
        match manner.typing {
            Typing::Together => self.answer(&format!("{row} {col}"))?,
            Typing::WithAComma => self.answer(&format!("{row},{col}"))?,
            Typing::Apart => {
                if self.wants_a_column || self.takes_row(row, manner)? {
                    answer_starts = self.lines.len();
                    self.answer(&col.to_string())?;
                    self.wants_a_column = self.asks_for_the_column_again(answer_starts);
                }
            }
        }
        self.skip_pauses()?;
        Ok(self.since(answer_starts))
    }

    /// Types a row, and says whether the column is asked for. One off the board may be refused first.
    fn takes_row(&mut self, row: i64, manner: &mut Manner) -> io::Result<bool> {
        let skipped = self.lines.len();
        self.answer(&row.to_string())?;
        let said = self.since(skipped).pop().map_or(String::new(), |line| line.text);
        let said = said.replace(|c: char| c.is_ascii_digit(), "");
        Ok(self.stop == Stop::Waits && *manner.column_prompt.get_or_insert(said.clone()) == said)
    }

    fn asks_for_the_column_again(&self, skipped: usize) -> bool {
        const LONGEST_COMPLAINT: usize = 3;
        let reply = self.since(skipped);
        reply.last().is_some_and(|line| {
            reply.len() <= LONGEST_COMPLAINT
                && find_prompt(&line.text, &self.prompt).is_none()
                && !vocabulary::is_about(Asked::Rows, &line.text)
        })
    }

    /// Takes the guess prompt off the end of `lines`, and gives the line on which it stood.
    pub fn take_prompt(&self, lines: &mut Vec<Line>) -> Option<usize> {
        let last = lines.last_mut().filter(|_| self.stop == Stop::Waits)?;
        let (start, _) = find_prompt(&last.text, &self.prompt)?;
        let number = last.number;
        last.text.truncate(start);
        lines.pop_if(|line| line.text.trim().is_empty());
        Some(number)
    }

    /// The lines that are not blank, after the first `skipped`.
    pub fn since(&self, skipped: usize) -> Vec<Line> {
        (skipped..self.lines.len()).filter_map(|index| self.line(index)).collect()
    }

    pub fn last_line(&self) -> Option<Line> {
        (0..self.lines.len()).rev().find_map(|index| self.line(index))
    }

    fn line(&self, index: usize) -> Option<Line> {
        let text = self.lines[index].trim_end().replace('\u{a0}', " ");
        (!text.is_empty()).then_some(Line { number: index + 1, text, too_long: false })
    }

    /// Presses Enter where the program asks for just that, and agrees to go on.
    fn skip_pauses(&mut self) -> io::Result<()> {
        for _ in 0..3 {
            let Some(line) = self.last_line().filter(|_| self.stop == Stop::Waits) else { break };
            let is_a_pause =
                vocabulary::is_a_pause(&line.text) && vocabulary::key_to_play(&line.text).is_none();
            let Some(answer) = vocabulary::consent(&line.text).or(is_a_pause.then_some("")) else {
                break;
            };
            // A program that used `scanf` may take the line before for the Enter, and not wait.
            let lines = self.lines.len();
            self.answer(answer)?;
            if self.since(lines).is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        self.run.type_line(line)?;
        self.write(&format!("{line}\n"));
        self.listen()
    }

    fn listen(&mut self) -> io::Result<()> {
        let (bytes, stop) = self.run.listen()?;
        self.stop = stop;
        self.write(&as_shown(from_utf8_or_latin1(&bytes)));
        Ok(())
    }

    fn write(&mut self, text: &str) {
        let mut line = self.lines.pop().unwrap_or_default();
        for c in text.chars() {
            if c == '\n' {
                self.lines.push(std::mem::take(&mut line));
            } else if c == '\t' || !c.is_control() {
                line.push(c);
            }
        }
        self.lines.push(line);
    }
}

/// The answer to a screen that asks for the player's name, or that holds a menu.
fn word_for(screen: &[Line]) -> Option<String> {
    if vocabulary::asks_for_a_name(&screen.last()?.text) {
        return Some("Aluno".into());
    }
    screen.iter().find_map(|line| vocabulary::key_to_play(&line.text))
}

/// The last phrase that names a number, since a title or a complaint may share its line.
fn last_phrase(line: &str) -> &str {
    let mut phrases = line.rsplit(|c| PROMPT_ENDS.contains(&c) || c == '!');
    phrases.find(|phrase| !vocabulary::asked(phrase).is_empty()).unwrap_or(line)
}
