//! Playing one game against a running program, with the referee judging each turn.

use std::collections::BTreeSet;
use std::io;

use super::dialogue::{Dialogue, Typing};
use super::plan::Plan;
use super::program::{Run, Stop};
use super::record::Record;
use super::situation::{self, Situation};
use crate::board::Cell;
use crate::check::phrasing::Opening;
use crate::check::problem::{Death, Problem};
use crate::check::referee::Referee;
use crate::check::turn::{PROMPT_ENDS, Turn};
use crate::console::Line;

/// Plays by `plan`. `seed` is for a program that asks for one.
pub fn play(run: Box<dyn Run>, plan: &Plan, typing: Typing, seed: usize) -> io::Result<Record> {
    let mut dialogue = Dialogue::start(run)?;
    let mut record = Record::new(plan.level);
    let accepted = dialogue.set_up(plan.level, seed)?;
    let prompt = dialogue.learn_prompt();
    let mut lines = dialogue.since(0);
    dialogue.take_prompt(&mut lines);
    let turn = Turn::new(0, lines);
    let has_frame = turn.frames(plan.level.size()).next().is_some();
    let problem = match dialogue.stop {
        Stop::Waits if !accepted => Some(Problem::SetUpRefused),
        Stop::Ended(Death::Status(0)) | Stop::Waits if !has_frame => Some(Problem::NoGame),
        Stop::Waits => None,
        Stop::Ended(Death::Status(0)) => {
            Some(Problem::EndedEarly { free: plan.level.free_cells() })
        }
        Stop::Ended(death) => Some(Problem::Died(death)),
        Stop::Hung => Some(Problem::Hung),
        Stop::Flooded => Some(Problem::Flooded),
    };
    if let Some(problem) = problem {
        record.report.faults.push(problem.at(dialogue.lines.len()));
        return Ok(Record { lines: dialogue.lines, ..record });
    }
    let referee = Referee::start(plan.level, Opening { turn, prompt, has_set_up: true });
    let mut game = Game { dialogue, referee, record, typing, goes_on: true };
    game.follow(plan)?;
    game.look_for_the_mines()?;
    let Game { dialogue, referee, mut record, .. } = game;
    record.truth = referee.truth().cloned();
    record.situations.extend(record.truth.iter().flat_map(situation::in_layout));
    Ok(Record { report: referee.finish(false), lines: dialogue.lines, ..record })
}

struct Game {
    dialogue: Dialogue,
    referee: Referee,
    record: Record,
    typing: Typing,
    /// Whether the program has asked for another guess.
    goes_on: bool,
}

impl Game {
    fn follow(&mut self, plan: &Plan) -> io::Result<()> {
        for moves in 0.. {
            let before = self.referee.seen().clone();
            let next = if moves == 0 { Some(plan.first) } else { plan.next(&before, moves) };
            let Some(next) = next else { break };
            let (idle_situation, idle) = match moves {
                0 => plan.off_board().map(|(sought, cells)| (sought, cells.to_vec())),
                _ => plan.repeat(&before, next).map(|(sought, cell)| (sought, vec![cell])),
            }
            .filter(|(sought, _)| !self.record.situations.contains(sought))
            .unzip();
            for guess in idle.into_iter().flatten().chain([next]) {
                if !self.referee.is_following() {
                    return Ok(());
                }
                self.guess(guess)?;
            }
            let after = self.referee.seen();
            let seen = &mut self.record.situations;
            seen.extend(situation::in_move(&before, next, after));
            if self.referee.is_following() {
                seen.extend(idle_situation);
            } else if self.referee.is_lost() {
                seen.extend((moves > 0).then_some(Situation::Loss));
            } else if self.referee.is_won() {
                seen.insert(Situation::Win { by_cascade: before.free_left() > 1 });
            }
        }
        Ok(())
    }

    /// After a fault, guesses on until the mines are shown. They tell a wrong number from a wrong
    /// cascade, and let the numbers be judged.
    fn look_for_the_mines(&mut self) -> io::Result<()> {
        let seen = self.referee.seen().clone();
        let tried: BTreeSet<Cell> = self.record.guesses.iter().map(|&(_, cell)| cell).collect();
        for cell in seen.size.cells().filter(|cell| !tried.contains(cell)) {
            if !self.goes_on || self.referee.truth().is_some() || self.referee.is_over() {
                break;
            }
            if seen.number(cell).is_none() {
                self.guess(cell)?;
            }
        }
        Ok(())
    }

    fn guess(&mut self, guess: Cell) -> io::Result<()> {
        let seen = self.referee.seen();
        let repeat = seen.number(guess).is_some();
        let is_idle = repeat || !seen.size.contains(guess);
        let line = self.dialogue.last_line().map_or(1, |line| line.number);
        self.record.guesses.push((line, guess));

        let mut lines = self.dialogue.guess(guess, self.typing)?;
        let prompt = self.dialogue.take_prompt(&mut lines);
        lines.insert(0, Line { number: line, text: guess.compact(), too_long: false });
        let turn = Turn::new(line, lines);
        if self.record.guesses.len() == 1 {
            self.record.took_first_guess = self.took(&turn);
        }
        // Any other question is a complaint that asks again, or else comes after the game.
        let waits = self.dialogue.stop == Stop::Waits;
        let asks_again = waits && (is_idle || self.referee.leaves_more_to_guess(&turn));
        let next_prompt = prompt.or(asks_again.then_some(self.dialogue.lines.len()));
        self.goes_on = next_prompt.is_some();
        self.record.hung = self.dialogue.stop == Stop::Hung;

        if is_idle && !waits && self.referee.is_following() {
            self.referee.add(Problem::StoppedByIdleGuess { repeat }.at(line));
        }
        if let Some(problem) = self.breakdown(&turn) {
            self.referee.halt(problem.at(line));
        } else if is_idle && !waits {
            self.referee.halt(Problem::StoppedByIdleGuess { repeat }.at(line));
        }
        self.referee.judge(Some(guess), &turn, next_prompt);
        if !self.goes_on {
            let free = self.referee.seen().free_left();
            self.referee.halt(Problem::EndedEarly { free }.at(line));
        }
        Ok(())
    }

    /// Whether a frame came, with no further question before it.
    fn took(&self, turn: &Turn) -> bool {
        let asks_more = turn.sentences().next().is_some_and(|line| line.text.contains(PROMPT_ENDS));
        !turn.drawings.is_empty() && !asks_more
    }

    /// How the program broke down, if it did. A status other than 0 is no fault by itself: many
    /// programs return 1 after BOOM.
    fn breakdown(&self, turn: &Turn) -> Option<Problem> {
        match self.dialogue.stop {
            Stop::Waits | Stop::Ended(Death::Status(0)) => None,
            Stop::Ended(death) => {
                let ends_well = !turn.drawings.is_empty() || self.referee.claims_an_ending(turn);
                let died = death.signal().is_some() || turn.crashed() || !ends_well;
                died.then_some(Problem::Died(death))
            }
            Stop::Hung => Some(Problem::Hung),
            Stop::Flooded => Some(Problem::Flooded),
        }
    }
}
