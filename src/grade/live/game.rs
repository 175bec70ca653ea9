//! Playing one game against a running program, with the referee judging each reply.

use std::collections::BTreeSet;

use super::asides::Response;
use super::dialogue::{Dialogue, SetUp};
use super::leak;
use super::manner::{Manner, Retry, Typing};
use super::plan::{Aim, Plan};
use super::program::{Pause, Program};
use super::record::{FirstGuess, Record};
use super::situation::{self, Situation};
use crate::board::{Cell, Size};
use crate::check::{Breach, Gap, Opening, Referee, Reply, Rule, Then};
use crate::formats::picture::{Picture, Shown};
use crate::grade::mishap::{Death, Mishap};
use crate::grade::obstacle::Setback;
use crate::grade::verdict::{Fault, Gravity};
use crate::random::Random;
use crate::transcript::turn::is_wordless;
use crate::transcript::{Drawing, Style, Turn, vocabulary};

/// The most asides that are answered after one guess.
const MOST_ASIDES: usize = 3;

/// Plays the `game` of this number by `plan`, adding to what is known of the `manner`.
pub fn play(
    program: &dyn Program,
    game: usize,
    plan: &Plan,
    manner: &mut Manner,
) -> Result<Record, Setback> {
    let level = plan.level;
    let seed = 100 + Random::new(game as u64).below(30_000);
    let mut dialogue = Dialogue::start(program.start(game)?)?;
    let mut record = Record::new(game, level, dialogue.set_up(manner.way, level, seed)?);
    let prompt = dialogue.learn_prompt();
    let mut lines = dialogue.since(0);
    dialogue.take_prompt(&mut lines);
    let answered = if let SetUp::Answered(line) = record.set_up { line } else { 0 };
    record.has_drawn = dialogue.has_drawn_since(answered, level);
    if manner.style.is_none() {
        manner.style = Style::learn(&lines, level);
    }
    let style =
        manner.style.as_ref().map_or_else(|| Style::of_frame(&lines), |it| it.on(level.size()));
    let whole = Turn::new(0, &lines, &style);
    let mut turn = whole.clone();
    let is_closed = |drawing: &Drawing| {
        drawing
            .picture(level.size())
            .is_ok_and(|it| it.all(Shown::Closed).count() == it.cells.len())
    };
    record.has_board = manner.style.is_some() && turn.drawings.iter().any(is_closed);
    if !record.has_board || !dialogue.waits() {
        note_why_no_game(&dialogue, &mut record, turn);
        return Ok(closed(record, dialogue));
    }
    let draws_twice =
        turn.drawings.iter().any(|it| it.picture(level.size()).is_ok() && !is_closed(it));
    turn.drawings.retain(is_closed);
    let referee = Referee::start(level, Opening { turn, prompt, has_set_up: true });
    let retry = plan.probe.map(|(_, retry)| retry);
    let mut trial =
        Trial { dialogue, referee, record, manner, style, draws_twice, retry, goes_on: true };
    trial.follow(plan)?;
    if plan.aim != Aim::OneGuess {
        trial.look_for_the_mines()?;
    }
    Ok(trial.finish(&whole))
}

/// Notes why the first guess cannot be made.
fn note_why_no_game(dialogue: &Dialogue, record: &mut Record, opening: Turn) {
    let line = dialogue.cursor();
    record.still_waits = dialogue.waits();
    let mishap = match &dialogue.stop {
        Pause::BrokeDown(mishap) => mishap.clone(),
        _ if record.has_board => Mishap::Unfinished,
        _ if record.has_drawn => {
            // The referee can name what is wrong with a frame that has bars.
            let opening = Opening { turn: opening, prompt: None, has_set_up: true };
            let mut faults = Referee::start(record.level, opening).finish().faults.into_iter();
            let misfit = faults.find(|fault| {
                use Breach::{Columns, OpenAtStart, Rows};
                matches!(
                    fault.problem.breach(),
                    Some(Rows { .. } | Columns { .. } | OpenAtStart(_))
                )
            });
            match misfit {
                Some(misfit) => return record.report.add(misfit),
                None => Mishap::Unreadable,
            }
        }
        Pause::Waits if matches!(record.set_up, SetUp::Answered(_)) => Mishap::SetUpRefused,
        Pause::Waits | Pause::Exited(0) => return record.report.add(Gap::NoGame.at(line)),
        Pause::Exited(status) => Mishap::Crashed(Death::Status(*status), None),
    };
    record.mishaps.push((line, mishap.into()));
}

/// Adds what the dialogue holds to the record of a game that is over.
fn closed(mut record: Record, mut dialogue: Dialogue) -> Record {
    record.hung = dialogue.stop == Pause::BrokeDown(Mishap::Hung);
    record.mishaps.splice(..0, dialogue.slips.drain(..).map(|(line, slip)| (line, slip.into())));
    Record { lines: dialogue.into_lines(), ..record }
}

/// A game that has shown its first board.
struct Trial<'a> {
    dialogue: Dialogue<'a>,
    referee: Referee,
    record: Record,
    manner: &'a mut Manner,
    style: Style,
    /// It drew another board beside the player's, which must be the hidden one.
    draws_twice: bool,
    /// How a guess on the board is typed, if not in the program's usual manner.
    retry: Option<Retry>,
    /// Whether the program has asked for another guess.
    goes_on: bool,
}

/// All that a program wrote after one guess.
struct Answer {
    turn: Turn,
    /// The line of the usual guess prompt, if it waits there.
    prompt: Option<usize>,
    /// The lines at which it waited instead, and what was done about each.
    asides: Vec<(String, Response)>,
}

impl Trial<'_> {
    fn size(&self) -> Size {
        self.record.level.size()
    }

    fn follow(&mut self, plan: &Plan) -> Result<(), Setback> {
        let mut tested = None;
        for moves in 0.. {
            let before = self.referee.seen().clone();
            let Some(next) = plan.next(&before, moves) else { break };
            let idle = match tested {
                None => plan.idle_guesses(&before, next, self.manner),
                Some(_) => Vec::new(),
            };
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
    fn look_for_the_mines(&mut self) -> Result<(), Setback> {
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

    fn guess(&mut self, guess: Cell) -> Result<(), Setback> {
        let seen = self.referee.seen();
        let idle = match seen.number(guess) {
            Some(_) => Some(Rule::Repeat),
            None => (!seen.size.contains(guess)).then_some(Rule::OffBoard),
        };
        let line = self.dialogue.cursor();
        let last_line = self.record.guesses.last().map(|&(line, _)| line);
        self.record.guesses.push((line, guess));
        self.record.first_idle = self.record.first_idle.or(idle.map(|rule| (line, rule)));

        let answer = self.exchange(guess, line)?;
        let then = self.then(guess, &answer);
        self.note(guess, &answer.turn, then);
        self.referee.judge(&Reply { guess: Some(guess), turn: &answer.turn, then });

        // A word is borne out by the usual prompt or the opened board, and a guess by the cell that
        // it opens.
        let goes_well = self.referee.is_following();
        let last_asides = self.record.doubts.iter().filter(|(asked, _)| Some(*asked) == last_line);
        for (_, aside) in last_asides.filter(|_| goes_well && idle.is_none()) {
            self.manner.asides.confirm(aside);
        }
        let has_led_on = (goes_well && answer.prompt.is_some())
            || self.referee.pictures(&answer.turn).any(|picture| picture.is_opened());
        for (aside, response) in answer.asides {
            if has_led_on && matches!(response, Response::Type(_)) {
                self.manner.asides.confirm(&aside);
            }
            self.record.doubts.push((line, aside));
        }
        Ok(())
    }

    /// Types a guess, and answers what the program then asks until it wants another or is done.
    fn exchange(&mut self, guess: Cell, line: usize) -> Result<Answer, Setback> {
        let start = match self.retry.filter(|_| self.size().contains(guess)) {
            Some(retry) => self.dialogue.guess_again(
                self.manner.numbers(guess)[0],
                retry,
                self.record.level,
            )?,
            None => self.dialogue.guess(guess, self.manner)?,
        };
        let first_half = self.manner.in_its_order(guess).row;
        self.record.has_untyped_half |= self.manner.typing == Typing::Apart
            && !self.dialogue.is_after_a_column
            && !self.size().contains(guess)
            && self.size().contains(Cell::new(first_half, first_half));
        let mut last_typed = start;
        let mut asides = Vec::new();
        loop {
            let mut lines = self.dialogue.since(start);
            let prompt = self.dialogue.take_prompt(&mut lines);
            let turn = self.without_the_hidden_board(Turn::new(line, &lines, &self.style));
            let said = turn.sentences().filter(|line| line.number > last_typed);
            let said: Vec<&str> = said.map(|line| &*line.text).collect();
            let aside = said.last().filter(|&&text| lines.last().is_some_and(|it| it.text == text));
            let is_over = self.referee.pictures(&turn).any(|picture| picture.is_opened());
            let is_asked = self.dialogue.waits() && prompt.is_none() && !is_over;
            let Some(aside) = aside.filter(|_| is_asked && asides.len() < MOST_ASIDES) else {
                return Ok(Answer { turn, prompt, asides });
            };
            let response = self.manner.asides.response(&said, self.manner.typing == Typing::Apart);
            asides.push((aside.to_string(), response.clone()));
            self.dialogue.wants_a_column =
                response == Response::SameHalf && self.dialogue.is_after_a_column;
            let Response::Type(word) = response else { return Ok(Answer { turn, prompt, asides }) };
            last_typed = self.dialogue.cursor();
            self.dialogue.answer(&word)?;
        }
    }

    fn without_the_hidden_board(&self, mut turn: Turn) -> Turn {
        let left = |drawing: &Drawing| {
            drawing.picture(self.size()).map_or(0, |it| it.all(Shown::Closed).count())
        };
        let is_in_play = |drawing: &Drawing| left(drawing) > 0;
        if self.draws_twice && turn.drawings.iter().any(is_in_play) && self.dialogue.waits() {
            turn.drawings.retain(is_in_play);
        }
        turn
    }

    fn then(&self, guess: Cell, Answer { turn, prompt, .. }: &Answer) -> Then {
        let asks = Then::Asks(prompt.unwrap_or(self.dialogue.cursor()));
        let has_plain_prompt = prompt.is_some() || self.dialogue.prompt.is_empty();
        match self.dialogue.stop {
            _ if self.breakdown(guess, turn).is_some() => Then::BreaksDown,
            Pause::Waits if prompt.is_some() && self.dialogue.has_a_telling_prompt() => asks,
            Pause::Waits if has_plain_prompt && !self.referee.has_news(turn) => asks,
            // Any other question may be one that comes after a game.
            Pause::Waits if !self.referee.may_be_over(guess, turn) => asks,
            _ => Then::Leaves,
        }
    }

    fn breakdown(&self, guess: Cell, turn: &Turn) -> Option<Mishap> {
        let rows_unread = turn.sentences().filter(|line| is_wordless(line)).count();
        match self.dialogue.stop {
            // The game is whole, and only what comes after it, such as a ranking, lacks something.
            Pause::BrokeDown(Mishap::Wanted(_)) if self.is_at_the_end(guess, turn) => None,
            Pause::BrokeDown(ref mishap) => Some(mishap.clone()),
            _ if !turn.drawings.is_empty() => None,
            _ if rows_unread >= self.size().rows() => Some(Mishap::Unreadable),
            Pause::Exited(status @ 1..) if !self.referee.may_be_over(guess, turn) => {
                Some(Mishap::Crashed(Death::Status(status), None))
            }
            _ => None,
        }
    }

    /// Whether the program has shown or said something of an ending.
    fn is_at_the_end(&self, guess: Cell, turn: &Turn) -> bool {
        let has_answered = self.referee.has_news(turn) || !turn.drawings.is_empty();
        has_answered && self.referee.may_be_over(guess, turn)
    }

    /// Notes what the referee does not keep, before it judges the turn.
    fn note(&mut self, guess: Cell, turn: &Turn, then: Then) {
        self.goes_on = matches!(then, Then::Asks(_));
        // What follows an earlier fault may only echo it.
        if let Some(mishap) = self.breakdown(guess, turn).filter(|_| self.referee.is_following()) {
            let mut fault = Fault::from(mishap);
            if self.is_at_the_end(guess, turn) {
                fault.gravity = Gravity::Slight;
            }
            self.record.mishaps.push((turn.line, fault));
        }
        // A program is right to ignore the guesses off the board that may come first.
        let mut earlier = self.record.guesses.iter().rev().skip(1);
        if earlier.all(|&(_, cell)| !self.size().contains(cell)) {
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
        let is_taken = |picture: &Picture| {
            picture.at(guess).number().is_some()
                && (!picture.is_opened() || self.record.level.mines() == 1)
        };
        match (changed, &self.dialogue.stop) {
            (Some(picture), _) if self.size().contains(guess) && is_taken(&picture) => {
                FirstGuess::Taken
            }
            (Some(_), _) => FirstGuess::Stirred,
            (None, Pause::Waits | Pause::Exited(1..)) => FirstGuess::Ignored,
            (None, Pause::BrokeDown(mishap)) if mishap.may_be_our_typing() => FirstGuess::Ignored,
            (None, _) => FirstGuess::Stopped,
        }
    }

    fn finish(self, opening: &Turn) -> Record {
        let size = self.size();
        let Self { dialogue, referee, mut record, manner, style, .. } = self;
        record.situations.extend(referee.truth().into_iter().flat_map(situation::in_layout));
        record.report = referee.finish();
        let is_listed = |mines: &Vec<Cell>| leak::gives_away(opening, size, mines);
        if style.shows_mines || record.mines.as_ref().is_some_and(is_listed) {
            record.report.add(Breach::MinesShown.at(1));
        }
        // One that shows its mines may have taken the 0 for a cell.
        record.left_on_zero = dialogue.stop == Pause::Exited(0)
            && (record.mines.is_none() || vocabulary::offers_to_leave(&dialogue.prompt))
            && record.guesses.last().is_some_and(|&(_, guess)| guess.row.min(guess.col) == 0);
        record.doubts.retain(|(_, aside)| !manner.asides.is_settled(aside));
        closed(record, dialogue)
    }
}
