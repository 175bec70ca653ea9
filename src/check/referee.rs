//! Following a game turn by turn.
//!
//! A fault that leaves the state of the game in doubt ends the judging, because all that follows
//! it would only echo the same cause. Those are the `Err`s here; other faults are just reported.

use super::drawing::{Drawing, Picture};
use super::report::{Finding, Problem, Report, Rule};
use super::rules;
use super::script::{Script, Typed};
use super::talk::{Heard, is_alike, is_status, judge_wording};
use super::transcript::{Transcript, Turn};
use crate::board::{Cell, Position};
use crate::console::Line;
use crate::formats::frame::Shown;
use crate::solver::Odds;

pub fn judge(transcript: &Transcript, mut script: Script, report: &mut Report) {
    let level = match &script.level {
        Ok(level) => *level,
        Err(problem) => return report.add(1, problem.clone()),
    };
    let size = level.size();
    let mut drawings = transcript.turns.iter().flat_map(|turn| &turn.drawings);
    let truth = drawings.find_map(|drawing| drawing.picture(size).ok().filter(Picture::is_opened));
    let seen = Position {
        size,
        mines: level.mines(),
        numbers: vec![None; size.area()],
        flags: Vec::new(),
    };
    let mut referee =
        Referee { report, seen, seen_at: 1, truth: truth.as_ref(), heard: Heard::default() };
    let result = referee.follow(transcript, &mut script);
    let Referee { seen, seen_at, heard, .. } = referee;

    if let Some(truth) = &truth {
        report.exercised.extend([Rule::Numbers, Rule::MineCount]);
        if let Err((line, problem)) = rules::opened_frame(truth, level.mines()) {
            report.add(line, problem);
        }
    } else if !seen.is_untouched() {
        report.exercised.insert(Rule::Numbers);
        match Odds::of(&seen) {
            Ok(odds) if odds.is_exact() => {}
            Ok(_) => report.add(seen_at, Problem::Unproved),
            Err(contradiction) => report.add(seen_at, Problem::NoLayout(contradiction)),
        }
    }
    match result {
        // Numbers that fit no layout make any ending look wrong too.
        Err((_, problem))
            if problem.rule() == Rule::Ending && truth.is_none() && report.broke(Rule::Numbers) => {
        }
        Err((line, problem)) => report.add(line, problem),
        Ok(()) => {}
    }
    judge_wording(transcript, &heard, script.has_set_up, report);
}

struct Referee<'a, 'r> {
    report: &'r mut Report,
    seen: Position,
    /// The line of the frame that last showed `seen`.
    seen_at: usize,
    /// The opened frame, if the game ever shows one.
    truth: Option<&'r Picture>,
    heard: Heard<'a>,
}

impl<'a> Referee<'a, '_> {
    fn follow(&mut self, transcript: &'a Transcript, script: &mut Script) -> Result<(), Finding> {
        let Transcript { opening, turns, cut, .. } = transcript;
        let first = opening.drawings.last().ok_or((1, Problem::NoGame))?;
        let picture = self.look(first)?;
        if let Some(cell) = rules::extra_cell(&self.seen, &picture) {
            return Err((picture.line(cell), Problem::OpenAtStart(cell)));
        }
        self.status(opening, first);

        for (index, turn) in turns.iter().enumerate() {
            let goes_on = *cut || index + 1 < turns.len();
            let guess = match script.answer(turn) {
                None | Some(Typed::Quit) => return Ok(()),
                Some(Typed::Other) if self.unchanged(turn) => continue,
                Some(Typed::Other) => return Err((turn.line, Problem::NotAGuess)),
                Some(Typed::Guess(cell)) => cell,
            };
            let silent =
                turn.drawings.is_empty() && (turn.sentences().next().is_none() || turn.crashed());
            if silent && !goes_on {
                return Err((turn.line, Problem::NoAnswer));
            }
            if self.seen.size.contains(guess) && self.seen.number(guess).is_none() {
                self.closed_cell(turn, guess, goes_on)?;
            } else {
                self.idle_guess(turn, guess)?;
            }
            if self.report.finished {
                self.report.exercised.insert(Rule::Ending);
                let asks_again = turns
                    .get(index + 1)
                    .filter(|_| !turn.sentences().any(|line| line.text.contains("Bem vindo")));
                return asks_again.map_or(Ok(()), |next| Err((next.line, Problem::WentOn)));
            }
        }
        let last = turns.last().unwrap_or(opening);
        let line = last
            .drawings
            .last()
            .and_then(|drawing| drawing.rows.last())
            .map_or(last.line, |row| row.number);
        if script.has_more() && !cut { Err((line, Problem::NoAnswer)) } else { Ok(()) }
    }

    /// A repeat or a guess off the board changes nothing, and a repeat gets a message.
    fn idle_guess(&mut self, turn: &'a Turn, guess: Cell) -> Result<(), Finding> {
        let repeat = self.seen.size.contains(guess);
        self.report.exercised.insert(if repeat { Rule::Repeat } else { Rule::OffBoard });
        if turn.boom().is_some() || !self.unchanged(turn) {
            return Err((
                turn.line,
                if repeat { Problem::RepeatChanged(guess) } else { Problem::OffBoardChanged },
            ));
        }
        // The message may be worded in any way, even with the words of a status line.
        let usual = self.heard.statuses.first();
        let is_status = |line: &Line| usual.is_some_and(|(usual, _)| is_alike(usual, line));
        let (redrawn, silent) = (turn.sentences().any(is_status), turn.sentences().all(is_status));
        if let Some(drawing) = turn.drawings.first().filter(|_| redrawn) {
            self.status(turn, drawing);
        }
        if repeat && silent {
            self.report.add(turn.line, Problem::SilentRepeat(guess));
        }
        Ok(())
    }

    fn unchanged(&self, turn: &Turn) -> bool {
        let same = |picture: Picture| {
            !picture.cells.contains(&Shown::Flag)
                && rules::keeps_open_cells(&self.seen, &picture).is_ok()
                && rules::extra_cell(&self.seen, &picture).is_none()
        };
        turn.drawings.iter().all(|drawing| drawing.picture(self.seen.size).is_ok_and(same))
    }

    fn closed_cell(&mut self, turn: &'a Turn, guess: Cell, goes_on: bool) -> Result<(), Finding> {
        let mut last = None;
        for drawing in &turn.drawings {
            let picture = self.look(drawing)?;
            rules::keeps_open_cells(&self.seen, &picture)?;
            last = Some((drawing, picture));
        }
        let Some((drawing, picture)) = last else { return self.no_frame(turn, guess, goes_on) };
        if !self.seen.is_untouched() {
            self.report.exercised.insert(Rule::OpenCells);
        }
        if picture.at(guess) == Shown::Mine {
            return self.mine(turn, guess, &picture);
        }
        if let Some(boom) = turn.boom() {
            let swapped =
                rules::swapped(&picture, guess).is_some_and(|cell| picture.at(cell) == Shown::Mine);
            return Err((
                boom.number,
                if picture.is_closed(guess) {
                    Problem::BoomWithoutBoard
                } else {
                    Problem::FalseBoom { guess, swapped }
                },
            ));
        }
        if picture.is_closed(guess) {
            let swapped = rules::swapped(&picture, guess)
                .is_some_and(|cell| self.seen.number(cell).is_none() && !picture.is_closed(cell));
            return Err((picture.line(guess), Problem::NotOpened { guess, swapped }));
        }

        let after = rules::open(&self.seen, &picture, guess, self.truth)?;
        let (free, opened) =
            (rules::free_left(&after), rules::free_left(&self.seen) - rules::free_left(&after));
        self.report.exercised.insert(Rule::Opening);
        self.report.exercised.extend((opened > 1).then_some(Rule::Cascade));
        let shows_all = picture.is_opened() && !goes_on;
        if let Some(cell) = rules::extra_cell(&after, &picture).filter(|_| !shows_all && free > 0) {
            return Err((picture.line(cell), Problem::AlsoOpened { guess, cell }));
        }
        (self.seen, self.seen_at) = (after, drawing.line());
        self.report.finished = free == 0;
        if free > 0 && (shows_all || turn.claims_win()) {
            return Err((turn.line, Problem::EndedEarly { free }));
        }
        if free > 0 || turn.sentences().any(is_status) && !turn.claims_win() {
            self.status(turn, drawing);
        }
        Ok(())
    }

    fn mine(&mut self, turn: &'a Turn, guess: Cell, picture: &Picture) -> Result<(), Finding> {
        self.report.exercised.insert(Rule::Boom);
        self.heard.boom = turn
            .boom()
            .or_else(|| turn.sentences().find(|line| !is_status(line) && !turn.claims_win()));
        let boom = self.heard.boom.ok_or((turn.line, Problem::NoBoom(guess)))?;
        self.report.finished = true;
        if picture.is_opened() { Ok(()) } else { Err((boom.number, Problem::BoomWithoutBoard)) }
    }

    /// Only a win may go without a frame.
    fn no_frame(&mut self, turn: &Turn, guess: Cell, goes_on: bool) -> Result<(), Finding> {
        if let Some(boom) = turn.boom() {
            return Err((boom.number, Problem::BoomWithoutBoard));
        }
        if goes_on && !turn.claims_win() {
            return Err((turn.line, Problem::NotDrawn(guess)));
        }
        self.report.finished = rules::could_win(&self.seen, guess);
        match (self.report.finished, turn.claims_win()) {
            (true, _) => Ok(()),
            (false, true) => {
                Err((turn.line, Problem::EndedEarly { free: rules::free_left(&self.seen) - 1 }))
            }
            (false, false) => Err((turn.line, Problem::NoAnswer)),
        }
    }

    fn look(&mut self, drawing: &Drawing) -> Result<Picture, Finding> {
        self.report.exercised.insert(Rule::Frame);
        let picture = drawing.picture(self.seen.size)?;
        if let Some((line, problem)) = drawing.flaw(&picture) {
            self.report.add(line, problem);
        }
        Ok(picture)
    }

    fn status(&mut self, turn: &'a Turn, drawing: &Drawing) {
        self.report.exercised.insert(Rule::Restam);
        let expected = rules::free_left(&self.seen);
        match turn.status(drawing.line()) {
            Some((line, found)) if found == expected => self.heard.statuses.push((line, found)),
            Some((line, found)) => {
                self.report.add(line.number, Problem::Restam { expected, found })
            }
            None => self.report.add(drawing.line(), Problem::NoStatus { expected }),
        }
    }
}
