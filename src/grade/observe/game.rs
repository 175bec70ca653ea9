//! Playing one game. The player sees only what the program draws.

use std::collections::BTreeSet;

use super::dialogue::Dialogue;
use super::log::{Exchange, GameLog, SetUp};
use super::plan::{ListedGuess, Plan};
use super::protocol::{Protocol, Response};
use crate::board::{Cell, Level, Position};
use crate::formats::picture::Picture;
use crate::grade::error::GradeError;
use crate::grade::program::runtime_error::RuntimeError;
use crate::grade::program::{Run, StopReason};
use crate::random::Random;
use crate::transcript::{Drawing, Grid, Style, Turn, is_a_count, vocabulary};

/// The most extra prompts that are answered after one guess.
const MAX_EXTRA_PROMPTS: usize = 3;

/// The seeds for a program that asks for one. They fit a `short`, and none looks like a size.
const SEEDS_TO_TYPE: std::ops::Range<usize> = 100..30_100;

/// Plays one game of `run` by the `plan`, and returns its log.
pub fn play(
    run: Box<dyn Run + '_>,
    protocol: &Protocol,
    seed: usize,
    plan: &Plan,
) -> Result<GameLog, GradeError> {
    let style = protocol.style.on(plan.level.size());
    let mut dialogue = Dialogue::start(run)?;
    let set_up = set_up(&mut dialogue, protocol, &style, plan.level, seed)?;
    let mut player = Player {
        draws_twice: set_up.turn.grids(plan.level.size()).any(|grid| Some(grid) != set_up.board),
        dialogue,
        protocol,
        style,
        plan,
        seen: Position::closed(plan.level),
        passed: BTreeSet::new(),
        exchanges: Vec::new(),
    };
    if set_up.board.is_some() {
        player.follow_the_plan()?;
    }
    let Player { dialogue, exchanges, .. } = player;
    let (lines, diagnostics, stop) = dialogue.end();
    Ok(GameLog { seed, plan: plan.clone(), lines, set_up, exchanges, diagnostics, stop })
}

/// Answers the first questions, and finds the first board and the guess prompt.
fn set_up(
    dialogue: &mut Dialogue,
    protocol: &Protocol,
    style: &Style,
    level: Level,
    seed: usize,
) -> Result<SetUp, GradeError> {
    let seed_to_type = SEEDS_TO_TYPE.start + Random::new(seed as u64).below(SEEDS_TO_TYPE.len());
    let answers = dialogue.set_up(protocol.method, level, seed_to_type)?;
    let prompt = dialogue.learn_prompt();
    let mut screen = dialogue.since(0);
    dialogue.take_prompt(&mut screen);
    let turn = Turn::new(Turn::OPENING_LINE, &screen, style);
    // The cells that are not closed may be its mines, left on view.
    let on_view =
        |grid: &Grid| grid.symbols.iter().filter(|&&symbol| symbol != style.closed).count();
    let is_a_first_board = |grid: &Grid| {
        on_view(grid) <= level.mines() && !grid.symbols.iter().any(|&symbol| is_a_count(symbol))
    };
    let board = turn.grids(level.size()).filter(is_a_first_board).min_by_key(on_view);
    Ok(SetUp {
        answers: dialogue.answered.clone(),
        was_understood: answers.were_asked_for,
        answered: answers.finished_on,
        has_drawn: dialogue.has_drawn_since(answers.finished_on.unwrap_or(0), level),
        is_in_mid_answer: dialogue.since(dialogue.last_typed).is_empty(),
        is_prompt_telling: dialogue.has_a_telling_prompt(),
        screen,
        turn,
        board,
        prompt,
    })
}

/// Makes the guesses of one game.
struct Player<'a> {
    dialogue: Dialogue<'a>,
    protocol: &'a Protocol,
    style: Style,
    plan: &'a Plan,
    /// Whether the program drew a second board beside the player's, which must be the hidden one.
    draws_twice: bool,
    /// The latest board that could be read.
    seen: Position,
    /// The cells not to guess: those that were guessed, or that have not always looked closed.
    passed: BTreeSet<Cell>,
    exchanges: Vec<Exchange>,
}

impl Player<'_> {
    fn follow_the_plan(&mut self) -> Result<(), GradeError> {
        for &ListedGuess { cell, is_idle } in &self.plan.listed {
            if !self.dialogue.waits() {
                return Ok(());
            }
            self.guess(cell, is_idle)?;
            if !is_idle && !self.goes_on() {
                return Ok(());
            }
        }
        let mut has_idled = !self.plan.listed.is_empty();
        for moves in self.plan.listed.len().. {
            let Some(next) = self.plan.next(&self.seen, &self.passed, moves) else { break };
            if !has_idled
                && self.dialogue.waits()
                && let Some(idle) = self.plan.idle_guess(&self.seen, next)
            {
                has_idled = true;
                self.guess(idle, true)?;
            }
            if !self.dialogue.waits() {
                break;
            }
            self.guess(next, false)?;
            if !self.goes_on() {
                break;
            }
        }
        Ok(())
    }

    /// Whether to guess again. Any question but the guess prompt may come after a game, unless the
    /// board shows that the game goes on. A prompt that ends every question gets one more guess
    /// after the last board, to see if it wanted one.
    fn goes_on(&self) -> bool {
        let (last, earlier) = self.exchanges.split_last().expect("a guess was made");
        let is_usual = last.prompt.is_some() || self.dialogue.prompt.is_none();
        match last.turn.grids(self.seen.size).min_by_key(|grid| self.closed(grid)) {
            _ if earlier.last().is_some_and(|before| self.is_opened(&before.turn)) => false,
            None => is_usual,
            Some(board) if is_usual => {
                self.closed(&board) > 0 || !self.dialogue.has_a_telling_prompt()
            }
            Some(board) => {
                let has_a_number = |picture: Picture| picture.at(last.guess).number().is_some();
                self.closed(&board) > self.seen.mines
                    && self.protocol.legend.read(&board).is_ok_and(has_a_number)
            }
        }
    }

    /// Whether a board in `turn` has no closed cell.
    fn is_opened(&self, turn: &Turn) -> bool {
        turn.grids(self.seen.size).any(|grid| self.closed(&grid) == 0)
    }

    /// How many cells of `grid` are closed.
    fn closed(&self, grid: &Grid) -> usize {
        grid.symbols.iter().filter(|&&symbol| self.protocol.legend.is_closed(symbol)).count()
    }

    fn guess(&mut self, guess: Cell, is_idle: bool) -> Result<(), GradeError> {
        let exchange = self.exchange(guess, is_idle)?;
        self.passed.insert(guess);
        if let Some(grid) = exchange.turn.grids(self.seen.size).last()
            && self.closed(&grid) > 0
        {
            let legend = &self.protocol.legend;
            self.passed.extend(grid.size.cells().filter(|&cell| !legend.is_closed(grid.at(cell))));
            if let Ok(picture) = legend.read(&grid) {
                self.seen = picture.position(self.seen.mines);
            }
        }
        self.exchanges.push(exchange);
        Ok(())
    }

    /// Types a guess, and answers any extra prompts until the program wants another guess or is
    /// done.
    fn exchange(&mut self, guess: Cell, is_idle: bool) -> Result<Exchange, GradeError> {
        let line = self.dialogue.cursor();
        let answered_before = self.dialogue.answered.len();
        let numbers = self.protocol.numbering.numbers(guess);
        let retry = self.plan.probe().and_then(|probe| self.protocol.retries.get(&probe));
        let between = match retry {
            // The guess off the board is a game's first, so the second is the one asked for again.
            Some(&retry) if self.exchanges.len() == 1 => {
                self.dialogue.guess_again(numbers[0], retry, self.plan.level)?;
                None
            }
            _ => self.dialogue.guess(numbers, &self.protocol.typing)?,
        };
        let start = self.dialogue.last_typed;
        let mut extra_prompts = Vec::new();
        loop {
            let mut lines = self.dialogue.since(start);
            let prompt = self.dialogue.take_prompt(&mut lines);
            let turn = self.as_the_player_sees(Turn::new(line, &lines, &self.style));
            let said = turn.sentences().filter(|line| line.number > self.dialogue.last_typed);
            let said: Vec<&str> = said.map(|line| &*line.text).collect();
            let is_at_an_extra_prompt = self.dialogue.waits()
                && prompt.is_none()
                && !self.is_opened(&turn)
                && extra_prompts.len() < MAX_EXTRA_PROMPTS
                && lines.last().is_some_and(|line| said.last() == Some(&&*line.text));
            let mut response = Response::Guess;
            if is_at_an_extra_prompt {
                // An extra prompt may count the moves, so its digits are dropped.
                let extra_prompt =
                    said[said.len() - 1].trim().replace(|c: char| c.is_ascii_digit(), "");
                let by_its_words =
                    vocabulary::word_for(&said).map_or(Response::Guess, Response::Type);
                response =
                    self.protocol.extra_prompts.get(&extra_prompt).cloned().unwrap_or(by_its_words);
                extra_prompts.push(extra_prompt);
            }
            let Response::Type(word) = response else {
                let stop = self.dialogue.stop.clone();
                let typed = self.dialogue.answered[answered_before..].to_vec();
                return Ok(Exchange {
                    guess,
                    is_idle,
                    typed,
                    between,
                    turn,
                    prompt,
                    extra_prompts,
                    stop,
                });
            };
            self.dialogue.answer(&word)?;
        }
    }

    /// The `turn` with only the drawings that are the player's board.
    fn as_the_player_sees(&self, mut turn: Turn) -> Turn {
        // Beside a board of the right size, anything else between bars is decoration.
        if turn.grids(self.seen.size).next().is_some() {
            let (boards, others): (Vec<_>, Vec<_>) =
                turn.drawings.into_iter().partition(|drawing| drawing.grid(self.seen.size).is_ok());
            turn.drawings = boards;
            turn.talk.extend(others.into_iter().flat_map(|drawing| drawing.rows));
            turn.talk.sort_by_key(|line| line.number);
        }
        let is_in_play = |drawing: &Drawing| {
            drawing.grid(self.seen.size).is_ok_and(|grid| self.closed(&grid) > 0)
        };
        if self.draws_twice && turn.drawings.iter().any(is_in_play) && self.dialogue.waits() {
            turn.drawings.retain(is_in_play);
        }
        // The last of an endless row of boards was cut short by us.
        if matches!(
            self.dialogue.stop,
            StopReason::BrokeDown(RuntimeError::Hung | RuntimeError::Flooded)
        ) {
            turn.drawings.truncate(1);
        }
        turn
    }
}
