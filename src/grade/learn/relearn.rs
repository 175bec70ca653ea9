//! Learning again when a game goes wrong, since what we typed or read may be what went wrong.
//!
//! The game is played again by each protocol that could explain it. One that does better is kept.
//! Each explanation is tried once, so a fault that stands has outlived them all.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{guesses, symbols};
use crate::board::Level;
use crate::check::Rule;
use crate::grade::error::GradeError;
use crate::grade::judge::doubt::Reason;
use crate::grade::judge::{Fault, JudgedGame};
use crate::grade::observe::protocol::{MaxMines, MineLimits, Probe, Protocol, Retry};
use crate::grade::observe::{GameLog, Observer, Plan, locate_mines};
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::RuntimeError;

/// The most tries at each kind of lesson.
const MAX_LESSONS: usize = 8;

/// The lower limits that programs put on their mines: as counts, and in percent of the cells.
const MIN_COUNTS: [usize; 3] = [2, 3, 5];
const MIN_PERCENTS: [usize; 3] = [10, 15, 20];

/// The upper limits that programs put on their mines, in percent of the cells.
const MAX_PERCENTS: [usize; 5] = [50, 33, 25, 20, 12];

/// A program that lays fewer mines than this percentage of the cells has a bug, and not a cap.
const LOWEST_CAP_PERCENT: usize = 10;

/// Remembers which explanations were tried already, so that none is tried twice.
#[derive(Default)]
pub struct Learner {
    /// The extra prompts whose other answers were tried.
    extra_prompts: BTreeSet<String>,
    /// The guesses off the board after which other ways of typing were tried.
    probes: BTreeSet<Probe>,
    /// How many searches for a limit on the mines were in vain.
    limits: usize,
    /// How many experiments were run to explain a symbol.
    mine_searches: usize,
}

/// A better protocol, and the game as it went under that protocol.
struct Lesson {
    protocol: Protocol,
    game: JudgedGame,
}

impl Learner {
    /// Learns what it can from the last of the `games`, and returns the protocol to go on with.
    /// That game may be replaced or removed.
    pub fn review(
        &mut self,
        observer: &Observer,
        mut protocol: Protocol,
        games: &mut Vec<JudgedGame>,
    ) -> Result<Protocol, GradeError> {
        loop {
            protocol = self.read_the_last(observer, protocol, games)?;
            let (game, earlier) = games.split_last().expect("a game was played");
            if leaves_on_zero(observer, &protocol, game)? {
                games.pop();
                return Ok(Protocol { leaves_on_zero: true, ..protocol });
            }
            let lesson = match self.about_the_mines(observer, &protocol, game)? {
                Some(lesson) => Some(lesson),
                None => self.about_the_typing(observer, &protocol, game, earlier)?,
            };
            let Some(lesson) = lesson else { return Ok(protocol) };
            // To hang on a fair number of mines is a fault, and not a way to refuse them.
            if game.log.set_up.board.is_some() || !game.log.has_hung() || game.log.plan.is_crowded()
            {
                games.pop();
            }
            protocol = lesson.protocol;
            if let Some(last) = games.last_mut() {
                last.judge_again(&protocol);
            }
            games.push(lesson.game);
        }
    }

    /// Learns the legend that all the `games` support. If it is new, they are judged again by it.
    pub fn read_again(protocol: Protocol, games: &mut [JudgedGame]) -> Protocol {
        let legend = symbols::legend(&protocol, games);
        let is_new = legend != protocol.legend;
        let protocol = Protocol { legend, ..protocol };
        if is_new {
            for game in games {
                game.judge_again(&protocol);
            }
        }
        protocol
    }

    /// Updates the legend if the last game may have been misread. The meaning of a symbol that the
    /// boards do not explain is found by locating the mines.
    fn read_the_last(
        &mut self,
        observer: &Observer,
        mut protocol: Protocol,
        games: &mut [JudgedGame],
    ) -> Result<Protocol, GradeError> {
        let last = games.len() - 1;
        if is_unread(&games[last])
            || (games[last].verdict.logic_faults().next().is_some() && last < MAX_LESSONS)
        {
            protocol = Self::read_again(protocol, games);
        }
        if is_unread(&games[last])
            && games[last].located_mines.is_none()
            && self.mine_searches < MAX_LESSONS
        {
            self.mine_searches += 1;
            games[last].located_mines = locate_mines(observer, &protocol, &games[last].log)?;
            games[last].judge_again(&protocol);
            protocol = Self::read_again(protocol, games);
        }
        Ok(protocol)
    }

    /// Looks for a limit on the mines that explains a bad `game`. A right program may refuse a
    /// number of mines, or lay no more than some share of the cells.
    fn about_the_mines(
        &mut self,
        observer: &Observer,
        protocol: &Protocol,
        game: &JudgedGame,
    ) -> Result<Option<Lesson>, GradeError> {
        let log = &game.log;
        let has_board = log.set_up.board.is_some();
        let is_miscounted = game.verdict.breaks(Rule::MineCount);
        let is_a_crash = log.breakdown().is_some() && !log.has_hung();
        let is_suspect = if log.plan.is_crowded() {
            !has_board || is_miscounted
        } else {
            is_miscounted || (!has_board && !is_a_crash)
        };
        let is_in_doubt = may_count_other_mines(game);
        if !(is_suspect || is_in_doubt) || self.limits >= MAX_LESSONS || observer.is_out_of_budget()
        {
            return Ok(None);
        }
        let limits = match game.verdict.mines() {
            Some(laid) if is_a_cap(observer, protocol, game, laid.len())? => {
                let most = MaxMines::Percent(100 * laid.len() / log.size().area());
                vec![MineLimits { most, ..protocol.mines }]
            }
            _ if has_board && !log.plan.is_crowded() && !is_in_doubt => Vec::new(),
            _ => other_limits(
                protocol.mines,
                log.level(),
                log.breakdown() == Some(&RuntimeError::Hung),
            ),
        };
        for mines in limits {
            let lesson = Lesson::by(observer, Protocol { mines, ..protocol.clone() }, game)?;
            let JudgedGame { log: again, verdict, .. } = &lesson.game;
            let explains_it = !is_in_doubt || !verdict.breaks(Rule::Restam);
            if again.set_up.board.is_some() && again.level() != log.level() && explains_it {
                return Ok(Some(lesson));
            }
        }
        self.limits += 1;
        Ok(None)
    }

    /// Looks for other typing that explains a bad `game`. An extra prompt may want another answer,
    /// and a refused guess may be asked for again in another form.
    fn about_the_typing(
        &mut self,
        observer: &Observer,
        protocol: &Protocol,
        game: &JudgedGame,
        earlier: &[JudgedGame],
    ) -> Result<Option<Lesson>, GradeError> {
        let Some(fault) = game
            .verdict
            .logic_faults()
            .filter(|fault| fault.is_of_a_move())
            .min_by_key(|fault| fault.line)
        else {
            return Ok(None);
        };
        let mut others = Vec::new();
        if let Some(probe) = game.log.plan.probe()
            && self.probes.insert(probe)
        {
            for retry in [Retry::OneByOne, Retry::Together] {
                let mut other = protocol.clone();
                other.retries.insert(probe, retry);
                others.push((other, None));
            }
        }
        let is_passed = |extra_prompt| {
            protocol.known_prompts.contains(extra_prompt)
                || earlier
                    .iter()
                    .chain([game])
                    .any(|game| game.verdict.prompts_passed.contains(extra_prompt))
        };
        for extra_prompt in
            game.extra_prompts_before(fault).filter(|&extra_prompt| !is_passed(extra_prompt))
        {
            if self.extra_prompts.len() < MAX_LESSONS
                && self.extra_prompts.insert(extra_prompt.clone())
            {
                for other in guesses::answering(protocol, extra_prompt) {
                    others.push((other, Some(extra_prompt)));
                }
            }
        }
        let mut lessons = Vec::new();
        for (other, extra_prompt) in others {
            let lesson = Lesson::by(observer, other, game)?;
            let JudgedGame { log, verdict, .. } = &lesson.once_read();
            // On another board, the extra prompt may not have come at all.
            let has_met = extra_prompt.is_none_or(|extra_prompt| {
                log.exchanges.iter().any(|exchange| exchange.extra_prompts.contains(extra_prompt))
            });
            // An answer that only makes the program leave sooner has explained nothing.
            let goes_on = verdict.moves > game.verdict.moves
                || verdict.has_ended
                || !verdict.logic_faults().any(Fault::is_of_a_move);
            if has_met && goes_on && verdict.badness() < game.verdict.badness() {
                lessons.push(((verdict.badness(), Reverse(verdict.moves)), lesson));
            }
        }
        Ok(lessons.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, lesson)| lesson))
    }
}

impl Lesson {
    /// Plays `game` again under another `protocol`.
    fn by(observer: &Observer, protocol: Protocol, game: &JudgedGame) -> Result<Self, GradeError> {
        let log = observer.replay(&protocol, game.log.seed, &game.log.plan)?;
        let mut again = JudgedGame::new(&protocol, log, None);
        // The replay must not seem to do better only because less is known of its mines.
        if again.verdict.truth.is_none() && again.log.level() == game.log.level() {
            again.located_mines = game.located_mines.clone();
            again.judge_again(&protocol);
        }
        Ok(Self { game: again, protocol })
    }

    /// The lesson's game, judged by a legend that includes any symbol which it was the first to
    /// show.
    fn once_read(&self) -> JudgedGame {
        let mut games = [self.game.clone()];
        if is_unread(&self.game) {
            Learner::read_again(self.protocol.clone(), &mut games);
        }
        let [game] = games;
        game
    }
}

/// Whether the game has a symbol of unknown meaning.
fn is_unread(game: &JudgedGame) -> bool {
    matches!(game.verdict.doubt, Some((_, Reason::UnknownSymbol(_))))
}

/// Whether the game's first count of free cells is wrong, with no mines on view to say why.
fn may_count_other_mines(game: &JudgedGame) -> bool {
    let first_guess = game.log.exchanges.first().map_or(usize::MAX, |exchange| exchange.turn.line);
    game.verdict.truth.is_none()
        && game
            .verdict
            .logic_faults()
            .any(|fault| fault.rule() == Rule::Restam && fault.line < first_guess)
}

/// The stricter limits under which `level` would get another number of mines, the mildest first.
fn other_limits(limits: MineLimits, level: Level, is_slow: bool) -> Vec<MineLimits> {
    let mut all = Vec::new();
    all.extend(MIN_COUNTS.map(|least| MineLimits { least, ..limits }));
    all.extend(MIN_PERCENTS.map(|least_percent| MineLimits { least_percent, ..limits }));
    all.extend(
        MAX_PERCENTS.map(|percent| MineLimits { most: MaxMines::Percent(percent), ..limits }),
    );
    if is_slow {
        all.push(MineLimits { most: MaxMines::SlowSetUp, ..limits });
    }
    all.retain(|other| {
        let is_stricter = other.least >= limits.least
            && other.least_percent >= limits.least_percent
            && other.most <= limits.most;
        is_stricter && other.nearest(level) != level
    });
    all
}

/// Whether the program lays exactly `laid` mines both when asked for that many and when asked for
/// more. A bug would not be so regular.
fn is_a_cap(
    observer: &Observer,
    protocol: &Protocol,
    game: &JudgedGame,
    laid: usize,
) -> Result<bool, GradeError> {
    let level = game.log.level();
    if laid >= level.mines() || 100 * laid < LOWEST_CAP_PERCENT * level.size().area() {
        return Ok(false);
    }
    let unlimited = Protocol { mines: MineLimits::NONE, ..protocol.clone() };
    for mines in [laid, level.mines() + 1, level.mines() + 2, level.mines()] {
        let Ok(level) = Level::new(level.size(), mines) else { return Ok(false) };
        let log = observer.play(&unlimited, &Plan { level, ..game.log.plan.clone() })?;
        let located_mines = if game.located_mines.is_some() {
            locate_mines(observer, &unlimited, &log)?
        } else {
            None
        };
        if JudgedGame::new(protocol, log, located_mines)
            .verdict
            .mines()
            .is_none_or(|mines| mines.len() != laid)
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the program took a row or column of 0 as the player's wish to leave. One that shows its
/// mines as it leaves may have taken the 0 for a mine, so it must leave on other boards too.
fn leaves_on_zero(
    observer: &Observer,
    protocol: &Protocol,
    game: &JudgedGame,
) -> Result<bool, GradeError> {
    const OTHER_BOARDS: usize = 3;
    let leaves_at_once =
        |log: &GameLog| log.exchanges.len() == 1 && log.stop == StopReason::Exited(0);
    if !matches!(game.log.plan.probe(), Some(Probe::Before(_))) || !leaves_at_once(&game.log) {
        return Ok(false);
    }
    if game.verdict.truth.is_some() {
        for _ in 0..OTHER_BOARDS {
            if !leaves_at_once(&observer.play(protocol, &game.log.plan)?) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
