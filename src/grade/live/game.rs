//! Playing one game against a running program, with the referee judging each reply.

use std::collections::BTreeSet;
use std::io;

use super::dialogue::{Dialogue, SetUp};
use super::leak;
use super::manner::Manner;
use super::plan::{Aim, Plan};
use super::program::{Run, Stop};
use super::record::{FirstGuess, Record};
use super::situation::{self, Situation};
use crate::board::{Cell, Size};
use crate::check::{Breach, Death, Finding, Gap, Mishap, Opening, Referee, Reply, Rule, Then};
use crate::formats::picture::{Picture, Shown};
use crate::transcript::turn::is_wordless;
use crate::transcript::vocabulary::{self, Asked};
use crate::transcript::{Drawing, Style, Turn};

/// Plays by `plan`, adding to what is known of the `manner`. `seed` is for a program that asks.
pub fn play(
    run: Box<dyn Run>,
    plan: &Plan,
    manner: &mut Manner,
    seed: usize,
) -> io::Result<Record> {
    let level = plan.level;
    let mut dialogue = Dialogue::start(run)?;
    let mut record = Record::new(level, dialogue.set_up(level, seed)?);
    let prompt = dialogue.learn_prompt();
    let mut lines = dialogue.since(0);
    dialogue.take_prompt(&mut lines);
    let answered = if let SetUp::Answered(line) = record.set_up { line } else { 0 };
    record.has_drawn = dialogue.has_drawn_since(answered, level);
    if manner.style.is_none() {
        manner.style = Style::learn(&lines, level);
    }
    let whole = match &manner.style {
        Some(style) => Turn::in_style(0, &lines, style, level.size()),
        None => Turn::new(0, lines),
    };
    let mut turn = whole.clone();
    let is_closed = |drawing: &Drawing| {
        picture_of(drawing).is_some_and(|it| it.all(Shown::Closed).count() == it.cells.len())
    };
    record.has_board = turn.drawings.iter().any(is_closed);
    if !record.has_board || dialogue.stop != Stop::Waits {
        record.report.add(no_game(&dialogue, &record, &turn));
        let still_waits = dialogue.stop == Stop::Waits;
        return Ok(Record { lines: dialogue.lines, still_waits, ..record });
    }
    let draws_twice =
        turn.drawings.iter().any(|drawing| drawing.cells.is_some() && !is_closed(drawing));
    turn.drawings.retain(is_closed);
    let referee = Referee::start(level, Opening { turn, prompt, has_set_up: true });
    let mut trial = Trial { dialogue, referee, record, manner, draws_twice, goes_on: true };
    trial.follow(plan)?;
    if plan.aim != Aim::OneGuess {
        trial.look_for_the_mines()?;
    }
    Ok(trial.finish(&whole))
}

fn picture_of(drawing: &Drawing) -> Option<&Picture> {
    drawing.cells.as_ref().map(|cells| &cells.picture)
}

/// Why the first guess cannot be made.
fn no_game(dialogue: &Dialogue, record: &Record, opening: &Turn) -> Finding {
    let line = dialogue.lines.len();
    match dialogue.stop {
        Stop::Waits if record.set_up == SetUp::Refused => Mishap::SetUpRefused.at(line),
        Stop::Ended(Death::Status(0)) if record.has_board => Mishap::Unfinished.at(line),
        Stop::Ended(Death::Status(0)) | Stop::Waits if record.has_drawn => {
            // The referee can name what is wrong with a frame that has bars.
            let opening = Opening { turn: opening.clone(), prompt: None, has_set_up: true };
            let mut faults = Referee::start(record.level, opening).finish().faults.into_iter();
            let misfit = faults.find(|fault| {
                use Breach::{Columns, OpenAtStart, Rows};
                matches!(
                    fault.problem.breach(),
                    Some(Rows { .. } | Columns { .. } | OpenAtStart(_))
                )
            });
            misfit.unwrap_or(Mishap::Unreadable.at(line))
        }
        Stop::Ended(Death::Status(0)) | Stop::Waits => Gap::NoGame.at(line),
        Stop::Ended(death) => Mishap::Died(death).at(line),
        Stop::Hung => Mishap::Hung.at(line),
        Stop::Flooded => Mishap::Flooded.at(line),
    }
}

/// A game that has shown its first board.
struct Trial<'a> {
    dialogue: Dialogue,
    referee: Referee,
    record: Record,
    manner: &'a mut Manner,
    /// It drew another board beside the player's, which must be the hidden one.
    draws_twice: bool,
    /// Whether the program has asked for another guess.
    goes_on: bool,
}

impl Trial<'_> {
    fn size(&self) -> Size {
        self.record.level.size()
    }

    fn follow(&mut self, plan: &Plan) -> io::Result<()> {
        let mut tested = None;
        for moves in 0.. {
            let before = self.referee.seen().clone();
            let Some(next) = plan.next(&before, moves) else { break };
            let idle = if tested.is_none() { plan.idle_guesses(&before, next) } else { Vec::new() };
            if !idle.is_empty() {
                tested = plan.idle;
            }
            for guess in idle.into_iter().chain([next]) {
                if !self.referee.is_following() {
                    return Ok(());
                }
                self.guess(guess)?;
            }
            let seen = &mut self.record.situations;
            seen.extend(situation::in_move(&before, next, self.referee.seen()));
            if self.referee.is_lost() {
                seen.extend((moves > 0).then_some(Situation::Loss));
            } else if self.referee.is_won() {
                seen.insert(Situation::Win { by_cascade: before.free_left() > 1 });
                seen.extend(tested);
            } else if self.referee.is_following() {
                seen.extend(tested.filter(|tested| !tested.needs_a_win()));
            }
            if !self.referee.is_following() {
                break;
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
        let idle = match seen.number(guess) {
            Some(_) => Some(Rule::Repeat),
            None => (!seen.size.contains(guess)).then_some(Rule::OffBoard),
        };
        let line = self.dialogue.lines.len();
        self.record.guesses.push((line, guess));
        self.record.first_idle = self.record.first_idle.or(idle.map(|rule| (line, rule)));

        let mut lines = self.dialogue.guess(guess, self.manner)?;
        let prompt = self.dialogue.take_prompt(&mut lines);
        let style = self.manner.style.as_ref().expect("the first board was read");
        let mut turn = Turn::in_style(line, &lines, style, self.size());
        self.drop_the_hidden_board(&mut turn);
        let then = self.then(&turn, prompt, idle.is_some());
        self.note(guess, &turn, &then);
        self.referee.judge(&Reply { guess: Some(guess), turn: &turn, then });
        Ok(())
    }

    fn drop_the_hidden_board(&self, turn: &mut Turn) {
        let is_in_play = |drawing: &Drawing| picture_of(drawing).is_some_and(|it| !it.is_opened());
        if self.draws_twice
            && turn.drawings.iter().any(is_in_play)
            && !self.referee.claims_an_ending(turn)
        {
            turn.drawings.retain(is_in_play);
        }
    }

    /// `prompt` is the line of the usual guess prompt, if the program waits at it. A status other
    /// than 0 is no fault by itself: many programs return 1 after BOOM.
    fn then(&self, turn: &Turn, prompt: Option<usize>, is_idle: bool) -> Then {
        let rows_unread = turn.sentences().filter(|line| is_wordless(line)).count();
        match self.dialogue.stop {
            Stop::Hung => Then::BreaksDown(Mishap::Hung),
            Stop::Flooded => Then::BreaksDown(Mishap::Flooded),
            Stop::Ended(death) if self.is_a_crash(death, turn) => {
                Then::BreaksDown(Mishap::Died(death))
            }
            _ if turn.drawings.is_empty() && rows_unread >= self.size().rows() => {
                Then::BreaksDown(Mishap::Unreadable)
            }
            Stop::Ended(_) => Then::Leaves,
            // Any other question is a complaint that asks again, or else comes after the game.
            Stop::Waits => {
                let has_no_prompt =
                    self.dialogue.prompt.is_empty() && !self.referee.claims_an_ending(turn);
                let asks_again =
                    is_idle || has_no_prompt || self.referee.leaves_more_to_guess(turn);
                prompt
                    .or(asks_again.then_some(self.dialogue.lines.len()))
                    .map_or(Then::Leaves, Then::Asks)
            }
        }
    }

    fn is_a_crash(&self, death: Death, turn: &Turn) -> bool {
        let ends_well = !turn.drawings.is_empty() || self.referee.claims_an_ending(turn);
        death != Death::Status(0) && (death.signal().is_some() || turn.crashed() || !ends_well)
    }

    /// Notes what the referee does not keep, before it judges the turn.
    fn note(&mut self, guess: Cell, turn: &Turn, then: &Then) {
        self.goes_on = matches!(then, Then::Asks(_));
        self.record.hung = self.dialogue.stop == Stop::Hung;
        self.record.claimed_an_ending = self.referee.claims_an_ending(turn);
        if self.record.guesses.len() == 1 {
            self.record.first_guess = self.first_guess(guess, turn);
        }
        // A lost game may show its mines and nothing else.
        for picture in self.referee.pictures(turn) {
            let mines: Vec<Cell> = picture.all(Shown::Mine).collect();
            if picture.is_opened() || mines.len() == self.record.level.mines() {
                self.record.mines.get_or_insert(mines);
            }
        }
    }

    fn first_guess(&self, guess: Cell, turn: &Turn) -> FirstGuess {
        let changed =
            self.referee.pictures(turn).find(|it| it.cells.iter().any(|cell| !cell.is_closed()));
        let asks_more = turn
            .sentences()
            .next()
            .is_some_and(|line| vocabulary::is_about(Asked::Columns, &line.text));
        let is_taken = |picture: &Picture| {
            picture.size.contains(guess)
                && picture.at(guess).number().is_some()
                && (!picture.is_opened() || self.record.level.mines() == 1)
        };
        match (changed, self.dialogue.stop) {
            (Some(picture), _) if is_taken(&picture) && asks_more => FirstGuess::TakenEarly,
            (Some(picture), _) if is_taken(&picture) => FirstGuess::Taken,
            (Some(_), _) => FirstGuess::Stirred,
            _ if self.record.claimed_an_ending => FirstGuess::Stirred,
            (None, Stop::Waits | Stop::Flooded) => FirstGuess::Ignored,
            (None, Stop::Ended(Death::Status(1..128))) => FirstGuess::Ignored,
            (None, _) => FirstGuess::Stopped,
        }
    }

    fn finish(self, opening: &Turn) -> Record {
        let size = self.size();
        let Self { dialogue, referee, mut record, manner, .. } = self;
        record.situations.extend(referee.truth().into_iter().flat_map(situation::in_layout));
        record.report = referee.finish();
        let is_on_view = manner.style.as_ref().is_some_and(|style| style.shows_mines);
        if is_on_view
            || record.mines.as_ref().is_some_and(|mines| leak::gives_away(opening, size, mines))
        {
            record.report.add(Breach::MinesShown.at(1));
        }
        Record { lines: dialogue.lines, ..record }
    }
}
