//! What was typed into a recorded program: from a script, or from the transcript itself.

use std::collections::VecDeque;

use super::set_up::Questions;
use super::turn::{MAX_LINES, PROMPT_ENDS, Turn, is_numeric};
use super::vocabulary::{self, Asked};
use crate::board::{Cell, Level, Size};
use crate::console::text::{count, words};
use crate::console::{Line, Lines};
use crate::entry::{Answer, Answers, Command, Entry};
use crate::game::Move;

/// One entry at the guess prompt.
#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Guess(Cell),
    Chord(Cell),
    /// `dica` or `pista`.
    Hint,
    Quit,
    /// Anything else, which the assignment says nothing about.
    Other,
}

/// All that was typed into one recorded game.
pub struct Script {
    pub level: Level,
    /// Whether the three questions were asked. A game on a given board skips them.
    pub has_set_up: bool,
    entries: VecDeque<Typed>,
    from_transcript: bool,
}

impl Script {
    /// Reads the set-up from a `script` or, without one, from the answers that the transcript shows
    /// after its prompts. `None` if they do not give the rows, the columns and the mines.
    pub fn new(opening: &Turn, script: Option<&[u8]>) -> Option<Self> {
        let shown_answers = set_up_answers(opening);
        let typed = script.unwrap_or(shown_answers.as_bytes());
        let from_transcript = script.is_none();
        let classic = classic_set_up(typed);
        let classic_level = classic.as_ref().map(|(level, _)| *level);
        if let Some(level) = no_set_up(opening, classic_level) {
            let entries = Keyboard::new(script.unwrap_or_default()).entries();
            return Some(Self { level, has_set_up: false, entries, from_transcript });
        }
        let (level, keyboard) =
            own_set_up(opening, classic_level, typed, from_transcript).or(classic)?;
        let mut entries = keyboard.entries();
        // Guesses can be left from the set-up only if they shared its last line.
        if from_transcript && !shown_answers.lines().any(|line| words(line).count() > 2) {
            entries.clear();
        }
        Some(Self { level, has_set_up: true, entries, from_transcript })
    }

    /// What the program read at the prompt of each turn, until its input ended.
    pub fn answers(&mut self, turns: &[Turn]) -> Vec<Typed> {
        turns.iter().map_while(|turn| self.answer(turn)).collect()
    }

    fn answer(&mut self, turn: &Turn) -> Option<Typed> {
        if self.from_transcript && self.entries.is_empty() {
            self.entries = Keyboard::new(shown_guess(turn)?.as_bytes()).entries();
            return self.entries.pop_front().or(Some(Typed::Other));
        }
        self.entries.pop_front()
    }

    /// Whether a guess was typed that no prompt has taken.
    pub fn has_more(&self) -> bool {
        matches!(self.entries.front(), Some(Typed::Guess(_)))
    }
}

/// The level of a game that asked nothing, as one on a given board does. The first screen gives it.
/// `classic` is the level by [`classic_set_up`].
fn no_set_up(opening: &Turn, classic: Option<Level>) -> Option<Level> {
    let shown = shown_level(opening)?;
    let asked = opening.sentences().any(|line| vocabulary::asks_for_the_size(&line.text));
    let welcomed_at_once =
        opening.sentences().count() <= 2 && classic.map(Level::size) != Some(shown.size());
    (!asked && (welcomed_at_once || classic.is_none())).then_some(shown)
}

/// The level of a game that refused an answer that we accept, or asked a question of its own. It
/// comes with what remains to be read of the `typed` text.
fn own_set_up<'a>(
    opening: &Turn,
    classic: Option<Level>,
    typed: &'a [u8],
    from_transcript: bool,
) -> Option<(Level, Keyboard<'a>)> {
    let asks_for_a_seed =
        opening.sentences().any(|line| vocabulary::is_about(Asked::Seed, &line.text));
    if classic == shown_level(opening) && !asks_for_a_seed {
        return None;
    }
    let mut keyboard = Keyboard::new(typed);
    let level = set_up_as_asked(opening, (!from_transcript).then_some(&mut keyboard))?;
    (Some(level.size()) == drawn_size(opening)).then_some((level, keyboard))
}

/// The level that our own game would take from the `typed` text, and what remains to be read.
fn classic_set_up(typed: &[u8]) -> Option<(Level, Keyboard<'_>)> {
    let mut keyboard = Keyboard::new(typed);
    let rows = keyboard.valid(1, Size::MAX_SIDE)?;
    let cols = keyboard.valid(1, Size::MAX_SIDE)?;
    let mines = keyboard.valid(0, rows * cols - 1)?;
    Some((Level::of([rows, cols, mines]).ok()?, keyboard))
}

fn drawn_size(opening: &Turn) -> Option<Size> {
    opening.drawings.last()?.size()
}

/// The level that the first frame and its status line imply.
fn shown_level(opening: &Turn) -> Option<Level> {
    let size = drawn_size(opening)?;
    let (_, free) = opening.status(opening.drawings.last()?.line())?;
    Level::new(size, size.area().checked_sub(free.try_into().ok()?)?).ok()
}

/// The lines above the first status line. A copy from a terminal may start with the shell's own.
fn set_up_lines(opening: &Turn) -> impl Iterator<Item = &Line> {
    let status = opening.status(usize::MAX).map(|(line, _)| line.number);
    let above = opening.talk.iter().take_while(move |line| Some(line.number) != status);
    above.filter(|line| !vocabulary::is_the_shell(&line.text))
}

/// The numbers that end the lines of the set-up, one answer a line.
fn set_up_answers(opening: &Turn) -> String {
    let prompts = set_up_lines(opening).filter(|line| !vocabulary::holds_no_answer(&line.text));
    prompts
        .filter_map(|line| answer_in(line.content()))
        .map(|answer| format!("{answer}\n"))
        .collect()
}

/// The numbers after a prompt's punctuation or, where it has none, after its last word.
fn answer_in(line: &str) -> Option<&str> {
    let unpunctuated = !line.contains(PROMPT_ENDS) && !vocabulary::asked(line).is_empty();
    let last = line
        .rsplit(|c: char| PROMPT_ENDS.contains(&c) || (unpunctuated && c.is_alphabetic()))
        .next();
    last.filter(|text| is_numeric(text))
}

/// Pairs each question that the program asked with the next number typed, on the `keyboard` or in
/// the transcript. The last answer to each question stands.
fn set_up_as_asked(opening: &Turn, mut keyboard: Option<&mut Keyboard>) -> Option<Level> {
    let mut answers = [None; 4];
    let mut waiting: VecDeque<Asked> = VecDeque::new();
    let mut questions = Questions::default();
    for phrase in set_up_lines(opening).flat_map(|line| Questions::phrases(line.content())) {
        if is_numeric(phrase) {
            for (word, asked) in words(phrase).zip(std::iter::from_fn(|| waiting.pop_front())) {
                answers[asked as usize] = count(word);
            }
        }
        if !phrase.ends_with(PROMPT_ENDS) {
            continue;
        }
        for &asked in questions.hear(phrase) {
            match &mut keyboard {
                Some(keyboard) => answers[asked as usize] = keyboard.number(),
                None => waiting.push_back(asked),
            }
        }
    }
    let [rows, cols, mines, _seed] = answers;
    Level::of([rows?, cols?, mines?]).ok()
}

/// What a transcript shows after a guess prompt, without the program's own echo of it.
fn shown_guess(turn: &Turn) -> Option<String> {
    let mut lines: Vec<&str> = turn.typed.iter().map(|line| line.content()).collect();
    lines.dedup_by(|echo, typed| words(typed).count() > 1 && words(echo).eq(words(typed)));
    let first_sentence = turn.talk.first();
    match lines[..] {
        [] => first_sentence.filter(|line| line.number == turn.line).map(|line| line.text.clone()),
        // The column may have a prompt of its own.
        [row] if words(row).count() == 1 => {
            let col = first_sentence.and_then(|line| answer_in(line.content()));
            Some(format!("{row}\n{}", col.unwrap_or_default()))
        }
        _ => Some(lines.join("\n")),
    }
}

/// Typed text, read as the classic game would read it.
struct Keyboard<'a> {
    lines: Lines<&'a [u8]>,
    answers: Answers,
}

impl<'a> Keyboard<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { lines: Lines::new(text), answers: Answers::default() }
    }

    fn next<T>(&mut self, take: impl Fn(&mut Answers) -> Option<Answer<T>>) -> Option<T> {
        loop {
            match take(&mut self.answers) {
                Some(answer) => return Some(answer.value),
                None => self.answers.feed(self.lines.read().ok()??),
            }
        }
    }

    fn number(&mut self) -> Option<usize> {
        self.next(|answers| answers.number(&(0..=usize::MAX)))?.ok()
    }

    /// The first number in `low..=high`.
    fn valid(&mut self, low: usize, high: usize) -> Option<usize> {
        std::iter::from_fn(|| self.next(|answers| answers.number(&(low..=high))))
            .find_map(Result::ok)
    }

    fn entries(mut self) -> VecDeque<Typed> {
        let entries = std::iter::from_fn(|| self.next(Answers::entry)).map(|entry| match entry {
            Entry::Guess(cell) => Typed::Guess(cell),
            Entry::Words(line) => match Command::parse(&line) {
                Some(Command::Quit) => Typed::Quit,
                Some(Command::Move(Move::Chord(cells))) => Typed::Chord(cells[0]),
                Some(Command::Ask(request)) if request.is_a_hint() => Typed::Hint,
                _ => Typed::Other,
            },
            Entry::Invalid(_) => Typed::Other,
        });
        entries.take(MAX_LINES).collect()
    }
}
