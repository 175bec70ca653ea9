//! Playing one game. The player sees only what the program draws.

use std::collections::BTreeSet;

use super::dialogue::Dialogue;
use super::log::{Exchange, GameLog, SetUp};
use super::plan::Plan;
use crate::board::{Cell, Level, Position};
use crate::formats::picture::Picture;
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;
use crate::grade::program::{Pause, Run};
use crate::grade::protocol::{Protocol, Response};
use crate::random::Random;
use crate::transcript::{Drawing, Grid, Style, Turn, vocabulary};

/// The most asides that are answered after one guess.
const MOST_ASIDES: usize = 3;

pub fn play(
    run: Box<dyn Run + '_>,
    protocol: &Protocol,
    seed: usize,
    plan: &Plan,
) -> Result<GameLog, Setback> {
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
    let (lines, slips, stop) = dialogue.end();
    Ok(GameLog { seed, plan: plan.clone(), lines, set_up, exchanges, slips, stop })
}

fn set_up(
    dialogue: &mut Dialogue,
    protocol: &Protocol,
    style: &Style,
    level: Level,
    seed: usize,
) -> Result<SetUp, Setback> {
    let answers =
        dialogue.set_up(protocol.way, level, 100 + Random::new(seed as u64).below(30_000))?;
    let prompt = dialogue.learn_prompt();
    let mut screen = dialogue.since(0);
    dialogue.take_prompt(&mut screen);
    let turn = Turn::new(0, &screen, style);
    // The cells that are not closed may be its mines, left on view.
    let on_view = |grid: &Grid| grid.symbols.iter().filter(|&&it| it != style.closed).count();
    let is_a_first_board = |grid: &Grid| {
        on_view(grid) <= level.mines() && !grid.symbols.iter().any(|symbol| symbol.is_digit(9))
    };
    let board = turn.grids(level.size()).filter(is_a_first_board).min_by_key(on_view);
    Ok(SetUp {
        answers: answers.given,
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

struct Player<'a> {
    dialogue: Dialogue<'a>,
    protocol: &'a Protocol,
    style: Style,
    plan: &'a Plan,
    /// It drew another board beside the player's, which must be the hidden one.
    draws_twice: bool,
    /// The latest board that could be read.
    seen: Position,
    /// The cells that were guessed, or that have not always looked closed.
    passed: BTreeSet<Cell>,
    exchanges: Vec<Exchange>,
}

impl Player<'_> {
    fn follow_the_plan(&mut self) -> Result<(), Setback> {
        let mut has_idled = false;
        for moves in 0.. {
            let Some(next) = self.plan.next(&self.seen, &self.passed, moves) else { break };
            let idle = self.plan.idle_guess(&self.seen, next).filter(|_| !has_idled);
            if let Some(idle) = idle.filter(|_| self.dialogue.waits()) {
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

    /// Any question but the usual one may come after a game, unless the board shows that it does not.
    /// A prompt that tells nothing gets one more guess after the last board, to see if it wanted one.
    fn goes_on(&self) -> bool {
        let (last, earlier) = self.exchanges.split_last().expect("a guess was made");
        let is_usual = last.prompt.is_some() || self.dialogue.prompt.is_empty();
        match last.turn.grids(self.seen.size).min_by_key(|it| self.closed(it)) {
            _ if earlier.last().is_some_and(|it| self.is_opened(&it.turn)) => false,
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

    fn is_opened(&self, turn: &Turn) -> bool {
        turn.grids(self.seen.size).any(|grid| self.closed(&grid) == 0)
    }

    fn closed(&self, grid: &Grid) -> usize {
        grid.symbols.iter().filter(|&&symbol| self.protocol.legend.is_closed(symbol)).count()
    }

    fn guess(&mut self, guess: Cell, is_idle: bool) -> Result<(), Setback> {
        let exchange = self.exchange(guess, is_idle)?;
        self.passed.insert(guess);
        if let Some(grid) =
            exchange.turn.grids(self.seen.size).last().filter(|it| self.closed(it) > 0)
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

    /// Types a guess, and answers what the program then asks until it wants another or is done.
    fn exchange(&mut self, guess: Cell, is_idle: bool) -> Result<Exchange, Setback> {
        let line = self.dialogue.cursor();
        let numbers = self.protocol.numbering.numbers(guess);
        let retry = self.plan.probe().and_then(|probe| self.protocol.retries.get(&probe));
        let between = match retry.filter(|_| self.exchanges.len() == 1) {
            Some(&retry) => {
                self.dialogue.guess_again(numbers[0], retry, self.plan.level).map(|()| None)?
            }
            None => self.dialogue.guess(numbers, &self.protocol.typing)?,
        };
        let start = self.dialogue.last_typed;
        let mut asides = Vec::new();
        loop {
            let mut lines = self.dialogue.since(start);
            let prompt = self.dialogue.take_prompt(&mut lines);
            let turn = self.as_the_player_sees(Turn::new(line, &lines, &self.style));
            let said = turn.sentences().filter(|line| line.number > self.dialogue.last_typed);
            let said: Vec<&str> = said.map(|line| &*line.text).collect();
            let is_at_an_aside = self.dialogue.waits()
                && prompt.is_none()
                && !self.is_opened(&turn)
                && asides.len() < MOST_ASIDES
                && lines.last().is_some_and(|line| said.last() == Some(&&*line.text));
            let mut response = Response::Guess;
            if is_at_an_aside {
                // An aside may count the moves.
                let aside = said[said.len() - 1].trim().replace(|c: char| c.is_ascii_digit(), "");
                let by_its_words =
                    vocabulary::word_for(&said).map_or(Response::Guess, Response::Type);
                response = self.protocol.asides.get(&aside).cloned().unwrap_or(by_its_words);
                asides.push(aside);
            }
            let Response::Type(word) = response else {
                let stop = self.dialogue.stop.clone();
                return Ok(Exchange { guess, is_idle, between, turn, prompt, asides, stop });
            };
            self.dialogue.answer(&word)?;
        }
    }

    fn as_the_player_sees(&self, mut turn: Turn) -> Turn {
        // Beside a board of the right size, anything else between bars is decoration.
        if turn.grids(self.seen.size).next().is_some() {
            let (boards, others): (Vec<_>, Vec<_>) =
                turn.drawings.into_iter().partition(|it| it.grid(self.seen.size).is_ok());
            turn.drawings = boards;
            turn.talk.extend(others.into_iter().flat_map(|drawing| drawing.rows));
            turn.talk.sort_by_key(|line| line.number);
        }
        let is_in_play =
            |drawing: &Drawing| drawing.grid(self.seen.size).is_ok_and(|it| self.closed(&it) > 0);
        if self.draws_twice && turn.drawings.iter().any(is_in_play) && self.dialogue.waits() {
            turn.drawings.retain(is_in_play);
        }
        // The last of an endless row of boards was cut short by us.
        if matches!(self.dialogue.stop, Pause::BrokeDown(Mishap::Hung | Mishap::Flooded)) {
            turn.drawings.truncate(1);
        }
        turn
    }
}
