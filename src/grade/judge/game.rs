//! Judging one game's log.

use std::collections::BTreeSet;

use super::leak;
use crate::board::{Cell, Level};
use crate::check::{Breach, Finding, Gap, Opening, Problem, Referee, Reply, Rule, Then};
use crate::formats::picture::{Picture, Shown};
use crate::grade::doubt::Reason;
use crate::grade::mishap::{Death, Mishap};
use crate::grade::observe::situation::{self, Situation};
use crate::grade::observe::{Exchange, GameLog};
use crate::grade::program::Pause;
use crate::grade::protocol::Protocol;
use crate::grade::verdict::{Evidence, Gravity};
use crate::transcript::turn::is_wordless;

/// What one game shows.
#[derive(Clone, Default)]
pub struct Ruling {
    pub sightings: Vec<Sighting>,
    pub warnings: Vec<Breach>,
    /// What kept the rest of it from being judged, after its line.
    pub doubt: Option<(usize, Reason)>,
    pub exercised: BTreeSet<Rule>,
    pub situations: BTreeSet<Situation>,
    /// Every mine, if they are known, with the numbers that the program showed.
    pub truth: Option<Picture>,
    /// How many guesses at a closed cell were taken rightly, with the game going on.
    pub moves: usize,
    pub has_shown_a_zero: bool,
    pub has_ended: bool,
    /// Whether a guess off the board got a message, and the line of one that got none.
    pub refuses_off_board: bool,
    pub accepted_off_board: Option<usize>,
    /// The asides after which a move was taken rightly.
    pub asides_passed: BTreeSet<String>,
}

/// A fault as one game shows it.
#[derive(Clone)]
pub struct Sighting {
    pub evidence: Evidence,
    pub gravity: Gravity,
    pub line: usize,
    /// It came after a repeat or a guess off the board, which tests this rule.
    pub after_idle: Option<Rule>,
}

impl Sighting {
    pub fn new(evidence: Evidence, line: usize) -> Self {
        Self { gravity: evidence.gravity(), evidence, line, after_idle: None }
    }

    pub fn rule(&self) -> Rule {
        self.evidence.rule()
    }

    /// Whether what we typed could be behind it. A board that disagrees with itself is wrong anyway.
    pub fn is_of_a_move(&self) -> bool {
        let is_of_the_board = [Rule::Numbers, Rule::MineCount, Rule::Cascade, Rule::MinesShown];
        self.gravity > Gravity::Looks && !is_of_the_board.contains(&self.rule())
    }
}

impl Ruling {
    /// The mines were `surveyed` if an experiment found them.
    pub fn of(protocol: &Protocol, log: &GameLog, surveyed: Option<&[Cell]>) -> Self {
        let mut ruling = Following::all_of(protocol, log, log.level(), surveyed);
        // With another number of mines, the count and the ending may rightly go by either.
        let miscount = ruling.sightings.iter().find(|it| it.rule() == Rule::MineCount).cloned();
        let laid = ruling.mines().and_then(|mines| Level::new(log.size(), mines.len()).ok());
        if let Some((miscount, laid)) = miscount.zip(laid) {
            let mut by_those_laid = Following::all_of(protocol, log, laid, surveyed);
            by_those_laid.sightings.push(miscount);
            if by_those_laid.harm() < ruling.harm() {
                ruling = by_those_laid;
            }
        }
        ruling.sightings.extend(log.slips.iter().map(|(line, slip)| {
            let after_idle = idle_before(log, *line);
            Sighting { after_idle, ..Sighting::new(Evidence::Process(slip.clone()), *line) }
        }));
        if let Some(mines) = ruling.mines() {
            if leak::gives_away(&log.set_up.turn, log.size(), &mines) {
                ruling.sightings.push(Sighting::new(Evidence::Screen(Breach::MinesShown), 1));
            }
            if surveyed.is_some_and(|surveyed| surveyed != mines) {
                ruling.doubt = Some((log.lines.len(), Reason::TwoSetsOfMines));
            }
        }
        ruling
    }

    pub fn mines(&self) -> Option<Vec<Cell>> {
        Some(self.truth.as_ref()?.all(Shown::Mine).collect())
    }

    pub fn harms(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.sightings.iter().filter(|sighting| sighting.gravity > Gravity::Looks)
    }

    pub fn breaks(&self, rule: Rule) -> bool {
        self.harms().any(|harm| harm.rule() == rule)
    }

    /// How badly it went, for comparing two games.
    pub fn harm(&self) -> (bool, Option<Gravity>, usize) {
        (self.doubt.is_some(), self.harms().map(|harm| harm.gravity).max(), self.harms().count())
    }
}

/// The rule that the game's idle guess tests, if that was made by this `line`.
fn idle_before(log: &GameLog, line: usize) -> Option<Rule> {
    let idle = log.exchanges.iter().find(|exchange| exchange.is_idle)?;
    (idle.turn.line <= line).then_some(log.plan.idle?.rule())
}

/// A game, as far as it has been followed.
struct Following<'a> {
    log: &'a GameLog,
    referee: Referee<'a>,
    ruling: Ruling,
}

impl Following<'_> {
    fn all_of(protocol: &Protocol, log: &GameLog, level: Level, mines: Option<&[Cell]>) -> Ruling {
        let mut turn = log.set_up.turn.clone();
        if let Some(board) = &log.set_up.board {
            turn.drawings.retain(|drawing| drawing.grid(board.size).is_ok_and(|it| it == *board));
        }
        let opening = Opening { turn, prompt: log.set_up.prompt.clone(), has_set_up: true };
        let referee = Referee::start(level, &opening, &protocol.legend, mines.map(Vec::from));
        let mut game = Following { log, referee, ruling: Ruling::default() };
        if log.set_up.board.is_none() {
            return game.with_no_board(protocol);
        }
        if log.exchanges.is_empty() && log.stop != Pause::Waits {
            let mishap = log.breakdown().cloned().unwrap_or(Mishap::Unfinished);
            game.note(mishap, log.lines.len(), false);
        }
        game.follow();
        game.finish()
    }

    fn with_no_board(mut self, protocol: &Protocol) -> Ruling {
        let line = self.log.lines.len();
        match self.log.breakdown() {
            Some(Mishap::Hung) if protocol.mines.percent == 0 => {
                // It also keeps the draw from being judged.
                let slow = Sighting::new(Evidence::Process(Mishap::SlowSetUp(None)), line);
                self.ruling.sightings.push(Sighting { gravity: Gravity::Grave, ..slow });
            }
            Some(mishap) => self.note(mishap.clone(), line, false),
            None if !self.log.set_up.has_drawn => self.note(Mishap::SetUpRefused, line, false),
            None => {
                // The referee can name what is wrong with a frame that has bars.
                use Breach::{Columns, OpenAtStart, Rows};
                let misfit =
                    self.referee.finish().faults.into_iter().filter_map(sighting).find(|it| {
                        matches!(
                            it.evidence.breach(),
                            Some(Rows { .. } | Columns { .. } | OpenAtStart(_))
                        )
                    });
                self.ruling.doubt = misfit.is_none().then_some((line, Reason::Unreadable));
                self.ruling.sightings.extend(misfit);
            }
        }
        self.ruling
    }

    fn follow(&mut self) {
        let mut asides: Vec<&String> = Vec::new();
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
                let seen = &mut self.ruling.situations;
                seen.extend(situation::in_move(&before, exchange.guess, self.referee.seen()));
                if self.referee.is_lost() && self.ruling.moves > 0 {
                    seen.insert(Situation::Loss);
                } else if self.referee.is_won() {
                    seen.extend(
                        idle.into_iter()
                            .chain([Situation::Win { by_cascade: before.free_left() > 1 }]),
                    );
                } else if goes_on {
                    seen.extend(idle.filter(|idle| !idle.needs_a_win()));
                }
                if goes_on || self.referee.is_won() {
                    self.ruling.asides_passed.extend(asides.drain(..).cloned());
                }
                self.ruling.moves += usize::from(goes_on);
            }
            asides.extend(&exchange.asides);
            if !matches!(then, Then::Asks(_)) {
                break;
            }
        }
    }

    /// What the program did after its answer. A breakdown is noted on the way.
    fn then(&mut self, exchange: &Exchange, next: Option<&Exchange>) -> Then {
        let Exchange { guess, turn, prompt, stop, .. } = exchange;
        let is_plain = prompt.is_some() || self.log.set_up.prompt.is_none();
        let may_be_over = || self.referee.may_be_over(*guess, turn);
        let is_in_play = |grid| Some(grid) != self.log.set_up.board;
        let takes_the_next = next.is_some_and(|it| it.turn.grids(self.log.size()).any(is_in_play));
        let rows_unread = turn.sentences().filter(|line| is_wordless(line)).count();
        let mishap = match stop {
            Pause::BrokeDown(mishap) => mishap.clone(),
            _ if turn.drawings.is_empty() && rows_unread >= self.log.size().rows() => {
                if self.referee.is_following() {
                    self.ruling.doubt = Some((turn.line, Reason::Unreadable));
                }
                return Then::BreaksDown;
            }
            Pause::Failed(status) if turn.crashed() || turn.is_silent() => {
                Mishap::Crashed(Death::Status(*status), None)
            }
            // Any other question may be one that comes after a game.
            Pause::Waits
                if prompt.is_some() && (self.log.set_up.is_prompt_telling || takes_the_next)
                    || is_plain && !self.referee.has_news(turn)
                    || !may_be_over() =>
            {
                return Then::Asks(prompt.unwrap_or(turn.line));
            }
            _ => return Then::Leaves,
        };
        let has_answered =
            !turn.is_silent() && (self.referee.has_news(turn) || !turn.drawings.is_empty());
        let is_at_the_end = has_answered && may_be_over();
        // What follows an earlier fault may only echo it.
        if self.referee.is_following() {
            self.note(mishap, turn.line, is_at_the_end);
        }
        if is_at_the_end { Then::Leaves } else { Then::BreaksDown }
    }

    fn note(&mut self, mishap: Mishap, line: usize, is_at_the_end: bool) {
        match mishap {
            // The game is whole, and only what comes after it, such as a ranking, lacks something.
            Mishap::Wanted(_) if is_at_the_end => {}
            Mishap::Wanted(_) => self.ruling.doubt = Some((line, Reason::Lacks(mishap))),
            _ => {
                let sighting = Sighting::new(Evidence::Process(mishap), line);
                let gravity = if is_at_the_end { Gravity::Slight } else { sighting.gravity };
                self.ruling.sightings.push(Sighting { gravity, ..sighting });
            }
        }
    }

    fn finish(self) -> Ruling {
        let Self { log, referee, mut ruling } = self;
        let is_won = referee.is_won();
        ruling.has_shown_a_zero =
            referee.seen().size.cells().any(|it| referee.seen().number(it) == Some(0));
        let report = referee.finish();
        // One that breaks down at the end may not have got as far as its last board.
        let broke_down = ruling.sightings.iter().any(|it| it.gravity == Gravity::Slight);
        let found = report.faults.into_iter().filter_map(sighting);
        ruling.sightings.extend(found.filter(|it| {
            !(broke_down && it.rule() == Rule::Boom && it.gravity == Gravity::Slight)
        }));
        for sighting in ruling.sightings.iter_mut().filter(|it| it.is_of_a_move()) {
            sighting.after_idle = idle_before(log, sighting.line);
        }
        for Finding { line, problem } in report.warnings {
            match problem {
                Problem::Game(breach) => ruling.warnings.push(breach),
                Problem::Transcript(Gap::UnknownSymbol(symbol)) => {
                    ruling.doubt = Some((line, Reason::UnknownSymbol(symbol)));
                }
                Problem::Transcript(_) => {}
            }
        }
        ruling.exercised = report.exercised;
        ruling.exercised.retain(|&rule| rule != Rule::Ending || is_won);
        ruling.exercised.insert(Rule::Wording);
        ruling.exercised.extend([Rule::Crash, Rule::Hang].into_iter().filter(|_| report.finished));
        ruling.situations.extend(report.truth.iter().flat_map(situation::in_layout));
        Ruling {
            has_ended: report.finished,
            truth: report.truth,
            refuses_off_board: report.refuses_off_board,
            accepted_off_board: report.accepted_off_board,
            ..ruling
        }
    }
}

fn sighting(Finding { line, problem }: Finding) -> Option<Sighting> {
    let breach = match problem {
        // Only its words tell a false BOOM from any other early end, and words decide nothing.
        Problem::Game(Breach::FalseBoom { free, .. }) => Breach::EndedEarly { free },
        Problem::Game(breach) => breach,
        Problem::Transcript(_) => return None,
    };
    Some(Sighting::new(Evidence::Screen(breach), line))
}
