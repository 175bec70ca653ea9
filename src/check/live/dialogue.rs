//! Talking to a running program, and writing the talk down as a terminal would show it.

use std::io;

use super::program::{Run, Stop};
use crate::board::{Cell, Level};
use crate::check::questions::{self, Asked};
use crate::check::transcript::starts_a_game;
use crate::check::turn::{PROMPT_ENDS, find_prompt, is_border, is_numeric, is_row};
use crate::console::Line;
use crate::console::text::{mentions, without_escapes};

/// The questions that a program may ask before its first frame.
const MOST_QUESTIONS: usize = 12;

/// How a program takes the two numbers of a guess.
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Together,
    Apart,
}

pub struct Dialogue {
    run: Box<dyn Run>,
    /// Never empty: the cursor is on the last line.
    pub lines: Vec<String>,
    pub stop: Stop,
    /// The guess prompt, once it is known. It is empty if the program has none.
    pub prompt: String,
}

impl Dialogue {
    pub fn start(run: Box<dyn Run>) -> io::Result<Self> {
        let lines = vec![String::new()];
        let mut dialogue = Self { run, lines, stop: Stop::Waits, prompt: String::new() };
        dialogue.listen()?;
        Ok(dialogue)
    }

    /// Answers questions until there is a frame or the program stops. `false` if it asks for a
    /// number again, which is to refuse `level`.
    pub fn set_up(&mut self, level: Level, seed: usize) -> io::Result<bool> {
        let mut unanswered = vec![Asked::Rows, Asked::Columns, Asked::Mines];
        for _ in 0..MOST_QUESTIONS {
            self.skip_pauses()?;
            let has_frame = unanswered.is_empty() && self.since(0).iter().any(starts_a_game);
            if self.stop != Stop::Waits || has_frame {
                break;
            }
            let question = self.last_line().map_or(String::new(), |line| line.text);
            let mut asked = questions::asked(last_phrase(&question));
            if asked.is_empty() && mentions(&question, &["nome", "name"]) {
                self.answer("Aluno")?;
                continue;
            }
            if asked.is_empty() && questions::asks_again(&question) {
                return Ok(false);
            }
            if asked.is_empty() {
                asked.extend(unanswered.first());
            }
            if asked.iter().any(|asked| *asked != Asked::Seed && !unanswered.contains(asked)) {
                return Ok(false);
            }
            if asked.is_empty() {
                break;
            }
            unanswered.retain(|question| !asked.contains(question));
            let numbers = asked.iter().map(|asked| match asked {
                Asked::Rows => level.size().rows(),
                Asked::Columns => level.size().cols(),
                Asked::Mines => level.mines(),
                Asked::Seed => seed,
            });
            self.answer(&numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "))?;
        }
        Ok(true)
    }

    /// Takes the line at which the program now waits for its guess prompt, and gives it.
    pub fn learn_prompt(&mut self) -> Option<Line> {
        let line = self.last_line().filter(|_| self.stop == Stop::Waits)?;
        if is_row(&line) || is_border(&line) || is_numeric(&line.text) {
            return None;
        }
        self.prompt = line.text.trim_start().to_owned();
        Some(line)
    }

    /// Types a guess, and gives the lines of the answer.
    pub fn guess(&mut self, cell: Cell, typing: Typing) -> io::Result<Vec<Line>> {
        let Cell { row, col } = cell;
        let mut answer_starts = self.lines.len();
        if typing == Typing::Together {
            self.answer(&format!("{row} {col}"))?;
        } else {
            self.answer(&row.to_string())?;
            // A row that is off the board may be refused before the column is asked for.
            if self.stop == Stop::Waits && !self.asks_for_a_row(answer_starts) {
                answer_starts = self.lines.len();
                self.answer(&col.to_string())?;
            }
        }
        self.skip_pauses()?;
        Ok(self.since(answer_starts))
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

    fn asks_for_a_row(&self, skipped: usize) -> bool {
        self.since(skipped).last().is_some_and(|line| {
            find_prompt(&line.text, &self.prompt).is_some()
                || (questions::asks_again(&line.text) && !mentions(&line.text, &["col"]))
                || questions::asked(last_phrase(&line.text)) == [Asked::Rows]
                    && !mentions(&line.text, &["col"])
        })
    }

    /// Presses Enter where the program asks for just that.
    fn skip_pauses(&mut self) -> io::Result<()> {
        const PAUSES: [&str; 6] =
            ["pression", "aperte", "tecl", "press ", "enter para", "enter to"];
        const QUESTIONS: [&str; 5] = ["chute", "jogada", "guess", "linha", "numero"];
        for _ in 0..3 {
            let Some(line) = self.last_line().filter(|_| self.stop == Stop::Waits) else { break };
            if !mentions(&line.text, &PAUSES) || mentions(&line.text, &QUESTIONS) {
                break;
            }
            // A program that used `scanf` may take the line before for the Enter, and not wait.
            let lines = self.lines.len();
            self.answer("")?;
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
        self.write(&without_escapes(String::from_utf8_lossy(&bytes).into_owned()));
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

/// The last phrase that names a number, since a title or a complaint may share its line.
fn last_phrase(line: &str) -> &str {
    let mut phrases = line.rsplit(|c| PROMPT_ENDS.contains(&c) || c == '!');
    phrases.find(|phrase| !questions::asked(phrase).is_empty()).unwrap_or(line)
}
