//! Prompts, answers and their echo.

use std::fmt::Display;
use std::io::{self, Read, Write};

use super::editor::Editor;
use super::lang::{Lang, say};
use super::lines::{Line, Lines};
use super::{terminal, text};

/// How a dialogue is shown.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub lang: Lang,
    pub echo: bool,
    pub color: bool,
    /// Whether a person is at a terminal, so that output may be fitted to its size.
    pub terminal: bool,
    /// Whether hints draw the part of the board that they speak of.
    pub pictures: bool,
}

impl Settings {
    /// These settings, changed for a screen reader: no colour and no pictures.
    pub fn spoken(self) -> Self {
        Self { lang: Lang { spoken: true, ..self.lang }, color: false, pictures: false, ..self }
    }

    /// The columns that text may take: 80, or fewer on a narrow terminal.
    pub fn width(self) -> usize {
        if self.terminal { terminal::size().0.clamp(20, 80) } else { 80 }
    }

    /// Each line of the text, broken between words to fit the width.
    pub fn wrapped(self, text: &str) -> String {
        let width = self.width();
        text.split('\n').map(|line| text::wrapped_to(width, line)).collect::<Vec<_>>().join("\n")
    }

    /// The text as [`Console::print`] writes it.
    pub fn fitted(self, text: &str) -> String {
        if self.terminal { self.wrapped(text) } else { text.to_owned() }
    }

    /// The lines of the screen that printing these texts takes.
    pub fn height<'t>(self, texts: impl IntoIterator<Item = &'t String>) -> usize {
        texts.into_iter().map(|text| self.fitted(text).lines().count()).sum()
    }
}

/// A dialogue with the player.
pub struct Console<'a> {
    lines: Lines<&'a mut dyn Read>,
    editor: Option<Editor>,
    pub out: &'a mut dyn Write,
    pub settings: Settings,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn Read, out: &'a mut dyn Write, settings: Settings) -> Self {
        Self { lines: Lines::new(input), editor: None, out, settings }
    }

    /// Turns on line editing and history, if the dialogue is on a terminal.
    pub fn edit_lines(&mut self) -> io::Result<()> {
        self.editor = self.settings.terminal.then(Editor::new).transpose()?;
        Ok(())
    }

    /// Writes a line of text, wrapped to fit if the dialogue is on a terminal.
    pub fn print(&mut self, words: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", self.settings.fitted(&words.to_string()))
    }

    /// Writes text that is already laid out, without wrapping it.
    pub fn draw(&mut self, picture: impl Display) -> io::Result<()> {
        writeln!(self.out, "{picture}")
    }

    /// Writes a prompt, and flushes so that it shows before the answer is awaited.
    pub fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        const ROOM_TO_TYPE: usize = 8;
        let mut prompt = prompt.to_owned();
        if self.settings.terminal {
            prompt = text::wrapped_to(self.settings.width() - ROOM_TO_TYPE, &prompt);
        }
        let (above, last_line) = prompt.split_at(prompt.rfind('\n').map_or(0, |end| end + 1));
        self.out.write_all(above.as_bytes())?;
        match &mut self.editor {
            Some(editor) => editor.prompt = last_line.to_owned(),
            None => self.out.write_all(last_line.as_bytes())?,
        }
        self.out.flush()
    }

    /// The next line, even a blank one.
    pub fn read_any(&mut self) -> io::Result<Option<Line>> {
        match &mut self.editor {
            Some(editor) => editor.read(),
            None => self.lines.read(),
        }
    }

    /// The next line that holds more than separators and a comment.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        loop {
            match self.read_any()? {
                Some(line) if line.is_blank() => {}
                other => return Ok(other),
            }
        }
    }

    /// Reads the next answer. Blank lines are skipped, except on a terminal.
    pub fn read_answer(&mut self) -> io::Result<Option<Line>> {
        if self.settings.terminal { self.read_any() } else { self.read() }
    }

    /// Under `--echo`, shows an answer as a terminal would have.
    pub fn echo(&mut self, answer: &str) -> io::Result<()> {
        if !self.settings.echo {
            return Ok(());
        }
        self.draw(answer.split('\t').map(text::harmless).collect::<Vec<_>>().join("\t"))
    }

    /// Closes a dialogue that the player left.
    pub fn quit(&mut self) -> io::Result<()> {
        self.print(say!(self.settings.lang, "Jogo encerrado.", "Game over."))
    }

    /// Closes a dialogue whose input ran out at a prompt.
    pub fn input_ended(&mut self) -> io::Result<()> {
        let lang = self.settings.lang;
        if self.editor.is_none() {
            self.print("")?;
        }
        self.print(say!(lang, "Fim da entrada. Jogo encerrado.", "End of input. Game over."))
    }
}
