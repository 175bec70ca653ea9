//! Judging one game's log.

use std::collections::BTreeSet;

use super::doubt::Reason;
use super::leak;
use super::verdict::{FaultKind, Severity, SeverityRange};
use crate::board::{Cell, Level};
use crate::check::{
    Finding, FindingKind, GameStart, NextAction, Referee, Reply, Rule, TranscriptError, Violation,
};
use crate::formats::picture::{Picture, Shown};
use crate::grade::observe::protocol::{MaxMines, Protocol};
use crate::grade::observe::situation::{self, Situation};
use crate::grade::observe::{Exchange, GameLog};
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::{CrashCause, RuntimeError};
use crate::transcript::turn::is_wordless;

/// The faults of one game, and what that game put to the test.
#[derive(Clone, Default)]
pub struct GameVerdict {
    pub faults: Vec<Fault>,
    /// The fixed lines that the program words differently.
    pub warnings: Vec<Violation>,
    /// The line at which the game could no longer be judged, and why.
    pub doubt: Option<(usize, Reason)>,
    /// The rules that the game put to the test.
    pub exercised: BTreeSet<Rule>,
    pub situations: BTreeSet<Situation>,
    /// Every mine, if they are known, with the numbers that the program showed.
    pub truth: Option<Picture>,
    /// How many guesses at a closed cell were taken rightly, with the game going on.
    pub moves: usize,
    pub has_shown_a_zero: bool,
    pub has_ended: bool,
    pub is_won: bool,
    pub is_lost: bool,
    /// The form of each sentence that the program said only when the game ended.
    pub last_words: BTreeSet<String>,
    /// Whether a guess off the board got a message.
    pub refuses_off_board: bool,
    /// The line of a guess off the board that got no message.
    pub accepted_off_board: Option<usize>,
    /// The extra prompts after which a move was taken rightly.
    pub prompts_passed: BTreeSet<String>,
}

/// Something that a program did wrong, at one line of one game.
#[derive(Clone)]
pub struct Fault {
    pub kind: FaultKind,
    pub severity: Severity,
    pub line: usize,
    /// If an idle guess came before this fault, the rule which that guess tests.
    pub after_idle: Option<Rule>,
}

impl Fault {
    pub fn new(kind: FaultKind, line: usize) -> Self {
        Self { severity: kind.severity(), kind, line, after_idle: None }
    }

    pub fn rule(&self) -> Rule {
        self.kind.rule()
    }

    /// Whether what we typed could be behind this fault. A board that disagrees with itself is
    /// wrong whatever we typed.
    pub fn is_of_a_move(&self) -> bool {
        let is_of_the_board = [Rule::Numbers, Rule::MineCount, Rule::Cascade, Rule::MinesShown];
        self.severity > Severity::Looks && !is_of_the_board.contains(&self.rule())
    }
}

impl GameVerdict {
    /// Judges a game. `located_mines` has its mines, if an experiment found them.
    pub fn of(protocol: &Protocol, log: &GameLog, located_mines: Option<&[Cell]>) -> Self {
        let mut verdict = GameJudge::all_of(protocol, log, log.level(), located_mines);
        // With another number of mines, the count and the ending may rightly go by either.
        let miscount = verdict.faults.iter().find(|fault| fault.rule() == Rule::MineCount).cloned();
        let laid = verdict.mines().and_then(|mines| Level::new(log.size(), mines.len()).ok());
        if let Some((miscount, laid)) = miscount.zip(laid) {
            let mut by_those_laid = GameJudge::all_of(protocol, log, laid, located_mines);
            by_those_laid.faults.push(miscount);
            if by_those_laid.badness() < verdict.badness() {
                verdict = by_those_laid;
            }
        }
        verdict.faults.extend(log.diagnostics.iter().map(|(line, diagnostic)| {
            let after_idle = idle_before(log, *line);
            Fault { after_idle, ..Fault::new(FaultKind::Process(diagnostic.clone()), *line) }
        }));
        if let Some(mines) = verdict.mines() {
            if leak::gives_away(&log.set_up.turn, log.size(), &mines) {
                verdict.faults.push(Fault::new(FaultKind::Screen(Violation::MinesShown), 1));
            }
            if located_mines.is_some_and(|located_mines| located_mines != mines) {
                verdict.doubt = Some((log.lines.len(), Reason::TwoSetsOfMines));
            }
        }
        verdict
    }

    pub fn mines(&self) -> Option<Vec<Cell>> {
        Some(self.truth.as_ref()?.all(Shown::Mine).collect())
    }

    /// The faults that are about more than the looks.
    pub fn logic_faults(&self) -> impl Iterator<Item = &Fault> + Clone {
        self.faults.iter().filter(|fault| fault.severity > Severity::Looks)
    }

    /// Whether the game has a logic fault against `rule`.
    pub fn breaks(&self, rule: Rule) -> bool {
        self.logic_faults().any(|fault| fault.rule() == rule)
    }

    /// How badly the game went, as a key that sorts the better game first.
    pub fn badness(&self) -> (bool, Option<Severity>, usize) {
        (
            self.doubt.is_some(),
            self.logic_faults().map(|fault| fault.severity).max(),
            self.logic_faults().count(),
        )
    }
}

/// The rule that the game's idle guess tests, if that guess was made by this `line`.
fn idle_before(log: &GameLog, line: usize) -> Option<Rule> {
    let idle = log.exchanges.iter().find(|exchange| exchange.is_idle)?;
    (idle.turn.line <= line).then_some(log.plan.idle?.rule())
}

/// Feeds a game's log to the referee, and collects the result.
struct GameJudge<'a> {
    log: &'a GameLog,
    referee: Referee<'a>,
    verdict: GameVerdict,
}

impl GameJudge<'_> {
    /// Judges the whole game, taking it to be of this `level`.
    fn all_of(
        protocol: &Protocol,
        log: &GameLog,
        level: Level,
        mines: Option<&[Cell]>,
    ) -> GameVerdict {
        let mut turn = log.set_up.turn.clone();
        if let Some(board) = &log.set_up.board {
            turn.drawings
                .retain(|drawing| drawing.grid(board.size).is_ok_and(|grid| grid == *board));
        }
        let opening = GameStart { turn, prompt: log.set_up.prompt.clone(), has_set_up: true };
        let referee = Referee::start(level, &opening, &protocol.legend, mines.map(Vec::from));
        let mut game = GameJudge { log, referee, verdict: GameVerdict::default() };
        if log.set_up.board.is_none() {
            return game.with_no_board(protocol);
        }
        if log.exchanges.is_empty() && log.stop != StopReason::Waits {
            let runtime_error = log.breakdown().cloned().unwrap_or(RuntimeError::Unfinished);
            game.note(runtime_error, log.lines.len(), false);
        }
        game.follow();
        game.finish()
    }

    /// Judges a game whose first board was never read.
    fn with_no_board(mut self, protocol: &Protocol) -> GameVerdict {
        let line = self.log.lines.len();
        match self.log.breakdown() {
            Some(RuntimeError::Hung) if protocol.mines.most == MaxMines::SlowSetUp => {
                // A slow set-up also keeps the draw from being judged, so it is charged in full.
                let slow = Fault::new(FaultKind::Process(RuntimeError::SlowSetUp(None)), line);
                self.verdict
                    .faults
                    .push(Fault { severity: SeverityRange::of(Rule::Hang).worst, ..slow });
            }
            Some(runtime_error) => self.note(runtime_error.clone(), line, false),
            None if !self.log.set_up.has_drawn => {
                self.note(RuntimeError::SetUpRefused, line, false)
            }
            None => {
                // The referee can name what is wrong with a frame that has bars.
                use Violation::{Columns, OpenAtStart, Rows};
                let is_a_mismatch = |fault: &Fault| {
                    matches!(
                        fault.kind.violation(),
                        Some(Rows { .. } | Columns { .. } | OpenAtStart(_))
                    )
                };
                match self
                    .referee
                    .finish()
                    .faults
                    .into_iter()
                    .filter_map(fault_in)
                    .find(is_a_mismatch)
                {
                    Some(fault) => self.verdict.faults.push(fault),
                    None => self.verdict.doubt = Some((line, Reason::Unreadable)),
                }
            }
        }
        self.verdict
    }

    /// Judges each guess in turn, and notes the situations that it showed.
    fn follow(&mut self) {
        let mut extra_prompts: Vec<&String> = Vec::new();
        let mut idle = None;
        for (index, exchange) in self.log.exchanges.iter().enumerate() {
            let was_following = self.referee.is_following();
            let before = self.referee.seen().clone();
            let then = self.then(exchange, self.log.exchanges.get(index + 1));
            self.referee.judge(&Reply { guess: Some(exchange.guess), turn: &exchange.turn, then });
            if exchange.is_idle {
                idle = self.log.plan.idle;
            } else if was_following {
                let goes_on = self.referee.is_following();
                let seen = &mut self.verdict.situations;
                seen.extend(situation::in_move(&before, exchange.guess, self.referee.seen()));
                if self.referee.is_lost() && self.verdict.moves > 0 {
                    seen.insert(Situation::Loss);
                } else if self.referee.is_won() {
                    seen.extend(idle);
                    seen.insert(Situation::Win { by_cascade: before.free_left() > 1 });
                } else if goes_on {
                    seen.extend(idle.filter(|idle| !idle.needs_a_win()));
                }
                if goes_on || self.referee.is_won() {
                    self.verdict.prompts_passed.extend(extra_prompts.drain(..).cloned());
                }
                self.verdict.moves += usize::from(goes_on);
            }
            extra_prompts.extend(&exchange.extra_prompts);
            if !matches!(then, NextAction::Asks(_)) {
                break;
            }
        }
    }

    /// What the program did after it answered a guess. A crash or a hang is recorded as a fault on
    /// the way.
    fn then(&mut self, exchange: &Exchange, next: Option<&Exchange>) -> NextAction {
        let Exchange { guess, turn, prompt, stop, .. } = exchange;
        let is_plain = prompt.is_some() || self.log.set_up.prompt.is_none();
        let may_be_over = || self.referee.may_be_over(*guess, turn);
        let is_in_play = |grid| Some(grid) != self.log.set_up.board;
        let takes_the_next =
            next.is_some_and(|next| next.turn.grids(self.log.size()).any(is_in_play));
        let rows_unread = turn.sentences().filter(|line| is_wordless(line)).count();
        // Any question but the usual prompt may be one that comes after a game.
        let asks_for_a_guess = || {
            let has_the_usual_prompt =
                prompt.is_some() && (self.log.set_up.is_prompt_telling || takes_the_next);
            has_the_usual_prompt || (is_plain && !self.referee.has_news(turn)) || !may_be_over()
        };
        let runtime_error = match stop {
            StopReason::BrokeDown(runtime_error) => runtime_error.clone(),
            _ if turn.drawings.is_empty() && rows_unread >= self.log.size().rows() => {
                if self.referee.is_following() {
                    self.verdict.doubt = Some((turn.line, Reason::Unreadable));
                }
                return NextAction::BreaksDown;
            }
            StopReason::Failed(status) if turn.crashed() || turn.is_silent() => {
                RuntimeError::Crashed(CrashCause::Status(*status), None)
            }
            StopReason::Waits if asks_for_a_guess() => {
                return NextAction::Asks(prompt.unwrap_or(turn.line));
            }
            _ => return NextAction::Leaves,
        };
        let has_answered =
            !turn.is_silent() && (self.referee.has_news(turn) || !turn.drawings.is_empty());
        let is_at_the_end = has_answered && may_be_over();
        // What follows an earlier fault may only echo it.
        if self.referee.is_following() {
            self.note(runtime_error, turn.line, is_at_the_end);
        }
        if is_at_the_end { NextAction::Leaves } else { NextAction::BreaksDown }
    }

    /// Records a runtime error. One that comes after the game is over is only slight.
    fn note(&mut self, runtime_error: RuntimeError, line: usize, is_at_the_end: bool) {
        match runtime_error {
            // The game is whole, and only what comes after it, such as a ranking, lacks something.
            RuntimeError::MissingResource(_) if is_at_the_end => {}
            RuntimeError::MissingResource(_) => {
                self.verdict.doubt = Some((line, Reason::Missing(runtime_error)))
            }
            _ => {
                let fault = Fault::new(FaultKind::Process(runtime_error), line);
                let severity = if is_at_the_end { Severity::Slight } else { fault.severity };
                self.verdict.faults.push(Fault { severity, ..fault });
            }
        }
    }

    fn finish(self) -> GameVerdict {
        let Self { log, referee, mut verdict } = self;
        let is_won = referee.is_won();
        let is_lost = referee.is_lost();
        verdict.has_shown_a_zero =
            referee.seen().size.cells().any(|cell| referee.seen().number(cell) == Some(0));
        let report = referee.finish();
        // A program that breaks down at the end may not have got as far as its last board.
        let broke_down = verdict.faults.iter().any(|fault| fault.severity == Severity::Slight);
        let found = report.faults.into_iter().filter_map(fault_in);
        verdict.faults.extend(found.filter(|fault| {
            !(broke_down && fault.rule() == Rule::Boom && fault.severity == Severity::Slight)
        }));
        for fault in verdict.faults.iter_mut().filter(|fault| fault.is_of_a_move()) {
            fault.after_idle = idle_before(log, fault.line);
        }
        for Finding { line, kind } in report.warnings {
            match kind {
                FindingKind::Game(violation) => verdict.warnings.push(violation),
                FindingKind::Transcript(TranscriptError::UnknownSymbol(symbol)) => {
                    verdict.doubt = Some((line, Reason::UnknownSymbol(symbol)));
                }
                FindingKind::Transcript(_) => {}
            }
        }
        verdict.exercised = report.exercised;
        verdict.exercised.retain(|&rule| rule != Rule::Ending || is_won);
        verdict.exercised.insert(Rule::Wording);
        if report.finished {
            verdict.exercised.extend([Rule::Crash, Rule::Hang]);
        }
        verdict.situations.extend(report.truth.iter().flat_map(situation::in_layout));
        GameVerdict {
            has_ended: report.finished,
            is_won,
            is_lost,
            last_words: report.last_words,
            truth: report.truth,
            refuses_off_board: report.refuses_off_board,
            accepted_off_board: report.accepted_off_board,
            ..verdict
        }
    }
}

/// The fault in a referee's finding, if it is about the game and not about the transcript.
fn fault_in(Finding { line, kind }: Finding) -> Option<Fault> {
    let violation = match kind {
        // Only its words tell a false BOOM from any other early end, and words decide nothing.
        FindingKind::Game(Violation::FalseBoom { free, .. }) => Violation::EndedEarly { free },
        FindingKind::Game(violation) => violation,
        FindingKind::Transcript(_) => return None,
    };
    // The referee points at the needless prompt, whose line also holds the next guess. The fault
    // is in the answer before it.
    let line = if matches!(violation, Violation::WentOn { .. }) { line - 1 } else { line };
    Some(Fault::new(FaultKind::Screen(violation), line))
}
