//! Talking to a running program, and writing the talk down as a terminal would show it.

use std::collections::BTreeSet;

use super::answers::Answers;
use super::screen::Screen;
use crate::board::Level;
use crate::console::Line;
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;
use crate::grade::program::{Pause, Run};
use crate::grade::protocol::{Retry, Typing, Way};
use crate::transcript::turn::{find_prompt, is_wordless};

/// The questions that a program may ask before its first frame.
const MOST_QUESTIONS: usize = 12;

pub struct Dialogue<'a> {
    run: Box<dyn Run + 'a>,
    screen: Screen,
    pub stop: Pause,
    /// What went wrong without stopping it, after the line of the answer that led to it.
    slips: Vec<(usize, Mishap)>,
    /// The guess prompt, once it is known. It is empty if the program has none.
    pub prompt: String,
    /// The lines at which it has waited so far, until the guess prompt is known.
    questions: Vec<String>,
    /// The lines that hold nothing but our typing. A number there could pass for a row's label.
    typed_alone: BTreeSet<usize>,
    /// The line on which we last typed.
    pub last_typed: usize,
}

impl<'a> Dialogue<'a> {
    pub fn start(run: Box<dyn Run + 'a>) -> Result<Self, Setback> {
        let mut dialogue = Self {
            run,
            screen: Screen::new(),
            stop: Pause::Waits,
            slips: Vec::new(),
            prompt: String::new(),
            questions: Vec::new(),
            typed_alone: BTreeSet::new(),
            last_typed: 0,
        };
        dialogue.listen(1)?;
        Ok(dialogue)
    }

    pub fn waits(&self) -> bool {
        self.stop == Pause::Waits
    }

    /// The number of the line that the cursor is on.
    pub fn cursor(&self) -> usize {
        self.screen.lines.len()
    }

    /// Ends the run, and gives its lines, its slips and why it wrote no more.
    pub fn end(self) -> (Vec<String>, Vec<(usize, Mishap)>, Pause) {
        (self.screen.lines, self.slips, self.stop)
    }

    /// Answers the questions before the first board. `seed` is for a program that asks for one.
    pub fn set_up(&mut self, way: Way, level: Level, seed: usize) -> Result<Answers, Setback> {
        let mut answers = Answers::new(way, level, seed);
        while self.waits() && answers.given < MOST_QUESTIONS {
            let has_drawn =
                answers.finished_on.is_some_and(|line| self.has_drawn_since(line, level));
            let screen = self.since(self.last_typed);
            let screen: Vec<&str> = screen.iter().map(|line| &*line.text).collect();
            let Some(answer) = answers.next(&screen, self.cursor(), has_drawn) else { break };
            self.questions.push(screen.last().copied().unwrap_or_default().into());
            self.answer(&answer)?;
        }
        Ok(answers)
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
        let line = self.since(0).pop().filter(|_| self.waits())?;
        if is_wordless(&line) && !line.text.ends_with([':', '>']) && line.text.trim() != "?" {
            return None;
        }
        self.prompt = line.text.trim_start().to_owned();
        Some(line)
    }

    /// Whether the guess prompt asks for nothing else. One such as `>` may end every question.
    pub fn has_a_telling_prompt(&self) -> bool {
        self.questions.iter().all(|question| find_prompt(question, &self.prompt).is_none())
    }

    /// Types a guess, and gives what the program said between its numbers.
    pub fn guess(
        &mut self,
        [first, second]: [i64; 2],
        typing: &Typing,
    ) -> Result<Option<String>, Setback> {
        match typing {
            Typing::Together => self.answer(&format!("{first} {second}"))?,
            Typing::WithAComma => self.answer(&format!("{first},{second}"))?,
            Typing::Apart(usual) => {
                self.answer(&first.to_string())?;
                let said = self.since(self.last_typed).pop().map_or(String::new(), |it| it.text);
                let said = said.replace(|c: char| c.is_ascii_digit(), "");
                // A first number that is off the board may be refused at once.
                if self.waits() && usual.as_ref().is_none_or(|usual| *usual == said) {
                    self.answer(&second.to_string())?;
                }
                return Ok(Some(said));
            }
        }
        Ok(None)
    }

    /// Types a guess whose row and column are both `number`, after one that was refused.
    pub fn guess_again(&mut self, number: i64, retry: Retry, level: Level) -> Result<(), Setback> {
        if retry == Retry::Together {
            return self.answer(&format!("{number} {number}"));
        }
        self.answer(&number.to_string())?;
        if self.waits() && !self.has_drawn_since(self.last_typed, level) {
            self.answer(&number.to_string())?;
        }
        Ok(())
    }

    /// Takes the guess prompt off the end of `lines`, and gives the line on which it stood.
    pub fn take_prompt(&self, lines: &mut Vec<Line>) -> Option<usize> {
        let last = lines.last_mut().filter(|_| self.waits())?;
        let (start, _) = find_prompt(&last.text, &self.prompt)?;
        let number = last.number;
        last.text.truncate(start);
        lines.pop_if(|line| line.text.trim().is_empty());
        Some(number)
    }

    /// The program's lines that are not blank, after the first `skipped`.
    pub fn since(&self, skipped: usize) -> Vec<Line> {
        let lines = (skipped + 1..).zip(&self.screen.lines[skipped..]);
        let lines = lines.map(|(number, text)| (number, text.trim_end().replace('\u{a0}', " ")));
        let lines =
            lines.filter(|(number, text)| !text.is_empty() && !self.typed_alone.contains(number));
        lines.map(|(number, text)| Line { number, text, too_long: false }).collect()
    }

    pub fn answer(&mut self, line: &str) -> Result<(), Setback> {
        let number = self.cursor();
        self.last_typed = number;
        if self.screen.lines[number - 1].trim().is_empty() {
            self.typed_alone.insert(number);
        }
        self.run.type_line(line)?;
        self.screen.write(&format!("{line}\n"));
        self.listen(number)
    }

    fn listen(&mut self, answered: usize) -> Result<(), Setback> {
        let utterance = self.run.listen()?;
        self.stop = utterance.stop;
        self.slips.extend(utterance.slips.into_iter().map(|slip| (answered, slip)));
        self.screen.write(&utterance.text);
        Ok(())
    }
}
