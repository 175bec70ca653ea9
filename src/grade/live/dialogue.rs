//! Talking to a running program, and writing the talk down as a terminal would show it.

use super::answers::Answers;
use super::manner::{Manner, Retry, Typing, Way};
use super::program::{Pause, Run};
use super::screen::Screen;
use crate::board::{Cell, Level};
use crate::console::Line;
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;
use crate::transcript::turn::{find_prompt, is_wordless};

/// The questions that a program may ask before its first frame.
const MOST_QUESTIONS: usize = 12;

/// How far the three questions got.
#[derive(Clone, Copy, PartialEq)]
pub enum SetUp {
    NothingAsked,
    Unfinished,
    /// The last of them was answered on this line.
    Answered(usize),
}

pub struct Dialogue<'a> {
    run: Box<dyn Run + 'a>,
    screen: Screen,
    pub stop: Pause,
    /// What went wrong without stopping it, after the line of the answer that led to it.
    pub slips: Vec<(usize, Mishap)>,
    /// The guess prompt, once it is known. It is empty if the program has none.
    pub prompt: String,
    /// The lines at which it has waited so far, until the guess prompt is known.
    questions: Vec<String>,
    /// The lines that hold nothing but our typing. A number there could pass for a row's label.
    typed_alone: Vec<usize>,
    /// The last thing typed was a column on its own.
    pub is_after_a_column: bool,
    /// It refused a column, and asks for that alone again.
    pub wants_a_column: bool,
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
            typed_alone: Vec::new(),
            is_after_a_column: false,
            wants_a_column: false,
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

    pub fn into_lines(self) -> Vec<String> {
        self.screen.lines
    }

    /// Answers the questions before the first board. `seed` is for a program that asks for one.
    pub fn set_up(&mut self, way: Way, level: Level, seed: usize) -> Result<SetUp, Setback> {
        let mut progress = if self.waits() { SetUp::Unfinished } else { SetUp::NothingAsked };
        let mut answers = Answers::new(way, level, seed);
        let mut last_typed = 0;
        while self.waits() && self.questions.len() < MOST_QUESTIONS {
            let has_drawn =
                matches!(progress, SetUp::Answered(line) if self.has_drawn_since(line, level));
            let screen = self.since(last_typed);
            let screen: Vec<&str> = screen.iter().map(|line| &*line.text).collect();
            let Some(answer) = answers.next(&screen, has_drawn) else { break };
            self.questions.push(screen.last().copied().unwrap_or_default().into());
            last_typed = self.cursor();
            if answers.unanswered.is_empty() && progress == SetUp::Unfinished {
                progress = SetUp::Answered(last_typed);
            }
            self.answer(&answer)?;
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

    /// Types a guess, and gives the number of the line after which the answer starts.
    pub fn guess(&mut self, cell: Cell, manner: &mut Manner) -> Result<usize, Setback> {
        let [row, col] = manner.numbers(cell);
        let mut answer_starts = self.cursor();
        match manner.typing {
            Typing::Together => self.answer(&format!("{row} {col}"))?,
            Typing::WithAComma => self.answer(&format!("{row},{col}"))?,
            Typing::Apart => {
                if std::mem::take(&mut self.wants_a_column) || self.takes_row(row, manner)? {
                    answer_starts = self.cursor();
                    self.answer(&col.to_string())?;
                    self.is_after_a_column = true;
                }
            }
        }
        Ok(answer_starts)
    }

    /// The same for a guess whose row and column are both `number`, after one that was refused.
    pub fn guess_again(
        &mut self,
        number: i64,
        retry: Retry,
        level: Level,
    ) -> Result<usize, Setback> {
        let mut answer_starts = self.cursor();
        match retry {
            Retry::Together => self.answer(&format!("{number} {number}"))?,
            Retry::OneByOne => {
                self.answer(&number.to_string())?;
                if self.waits() && !self.has_drawn_since(answer_starts, level) {
                    answer_starts = self.cursor();
                    self.answer(&number.to_string())?;
                }
            }
        }
        Ok(answer_starts)
    }

    /// Types a row, and says whether the column is asked for. One off the board may be refused first.
    fn takes_row(&mut self, row: i64, manner: &mut Manner) -> Result<bool, Setback> {
        let skipped = self.cursor();
        self.answer(&row.to_string())?;
        let said = self.since(skipped).pop().map_or(String::new(), |line| line.text);
        let said = said.replace(|c: char| c.is_ascii_digit(), "");
        Ok(self.waits() && *manner.column_prompt.get_or_insert(said.clone()) == said)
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
        let lines = (1..).zip(&self.screen.lines).skip(skipped);
        let lines = lines.map(|(number, text)| (number, text.trim_end().replace('\u{a0}', " ")));
        let lines =
            lines.filter(|(number, text)| !text.is_empty() && !self.typed_alone.contains(number));
        lines.map(|(number, text)| Line { number, text, too_long: false }).collect()
    }

    pub fn answer(&mut self, line: &str) -> Result<(), Setback> {
        let number = self.cursor();
        self.is_after_a_column = false;
        if self.screen.lines[number - 1].trim().is_empty() {
            self.typed_alone.push(number);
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
