//! Learning again when a game goes wrong, since what we typed or read may be what went wrong.
//!
//! The game is played again by each protocol that could explain it. One that does better is kept.
//! Each explanation is tried once, so a fault that stands has outlived them all.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{guesses, symbols};
use crate::board::Level;
use crate::check::Rule;
use crate::grade::doubt::Reason;
use crate::grade::judge::{Judged, Sighting};
use crate::grade::mishap::Mishap;
use crate::grade::observe::{Observer, Plan, survey};
use crate::grade::obstacle::Setback;
use crate::grade::program::Pause;
use crate::grade::protocol::{MineLimits, Probe, Protocol, Retry};
use crate::transcript::vocabulary;

/// How often each kind of lesson is tried in vain.
const MOST_LESSONS: usize = 8;

/// Limits that programs put on their mines.
const LEAST: [usize; 3] = [2, 3, 5];
const LEAST_PERCENTS: [usize; 3] = [10, 15, 20];
const PERCENTS: [usize; 5] = [50, 33, 25, 20, 12];

#[derive(Default)]
pub struct Learner {
    asides: BTreeSet<String>,
    probes: BTreeSet<Probe>,
    limits: usize,
    surveys: usize,
}

/// A better protocol, and the game as it went by that one.
struct Lesson {
    protocol: Protocol,
    game: Judged,
}

impl Learner {
    /// Learns what it can from the last of the `games`, which it may replace or take away.
    pub fn review(
        &mut self,
        observer: &Observer,
        mut protocol: Protocol,
        games: &mut Vec<Judged>,
    ) -> Result<Protocol, Setback> {
        loop {
            protocol = self.read_the_last(observer, protocol, games)?;
            let (game, earlier) = games.split_last().expect("a game was played");
            if leaves_on_zero(game) {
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
            games.iter_mut().rev().take(1).for_each(|game| game.judge_again(&protocol));
            games.push(lesson.game);
        }
    }

    /// The protocol with the legend that all the `games` bear out, by which they are judged again.
    pub fn read_again(protocol: Protocol, games: &mut [Judged]) -> Protocol {
        let legend = symbols::legend(&protocol, games);
        let is_new = legend != protocol.legend;
        let protocol = Protocol { legend, ..protocol };
        games.iter_mut().filter(|_| is_new).for_each(|game| game.judge_again(&protocol));
        protocol
    }

    /// A symbol that the boards do not explain is looked up by experiment.
    fn read_the_last(
        &mut self,
        observer: &Observer,
        mut protocol: Protocol,
        games: &mut [Judged],
    ) -> Result<Protocol, Setback> {
        let last = games.len() - 1;
        if is_unread(&games[last])
            || (games[last].ruling.harms().next().is_some() && last < MOST_LESSONS)
        {
            protocol = Self::read_again(protocol, games);
        }
        if is_unread(&games[last]) && games[last].surveyed.is_none() && self.surveys < MOST_LESSONS
        {
            self.surveys += 1;
            games[last].surveyed = survey(observer, &protocol, &games[last].log)?;
            games[last].judge_again(&protocol);
            protocol = Self::read_again(protocol, games);
        }
        Ok(protocol)
    }

    /// A program may refuse a number of mines, or lay no more than some share of the cells.
    fn about_the_mines(
        &mut self,
        observer: &Observer,
        protocol: &Protocol,
        game: &Judged,
    ) -> Result<Option<Lesson>, Setback> {
        let log = &game.log;
        let has_board = log.set_up.board.is_some();
        let is_miscounted = game.ruling.breaks(Rule::MineCount);
        let is_a_crash = log.breakdown().is_some() && !log.has_hung();
        let is_suspect = if log.plan.is_crowded() {
            !has_board || is_miscounted
        } else {
            is_miscounted || (!has_board && !is_a_crash)
        };
        let is_in_doubt = may_count_other_mines(game);
        if !(is_suspect || is_in_doubt) || self.limits >= MOST_LESSONS || observer.is_spent() {
            return Ok(None);
        }
        let limits = match game.ruling.mines() {
            Some(laid) if is_a_cap(observer, protocol, game, laid.len())? => {
                vec![MineLimits { percent: 100 * laid.len() / log.size().area(), ..protocol.mines }]
            }
            _ if has_board && !log.plan.is_crowded() && !is_in_doubt => Vec::new(),
            _ => other_limits(protocol.mines, log.level(), log.breakdown() == Some(&Mishap::Hung)),
        };
        for mines in limits {
            let lesson = Lesson::by(observer, Protocol { mines, ..protocol.clone() }, game)?;
            let Judged { log: again, ruling, .. } = &lesson.game;
            let explains_it = !is_in_doubt || !ruling.breaks(Rule::Restam);
            if again.set_up.board.is_some() && again.level() != log.level() && explains_it {
                return Ok(Some(lesson));
            }
        }
        self.limits += 1;
        Ok(None)
    }

    /// An aside may want another answer, and a refused guess may be asked for again in another form.
    fn about_the_typing(
        &mut self,
        observer: &Observer,
        protocol: &Protocol,
        game: &Judged,
        earlier: &[Judged],
    ) -> Result<Option<Lesson>, Setback> {
        let Some(harm) =
            game.ruling.harms().filter(|it| it.is_of_a_move()).min_by_key(|it| it.line)
        else {
            return Ok(None);
        };
        let mut others = Vec::new();
        if let Some(probe) = game.log.plan.probe().filter(|&probe| self.probes.insert(probe)) {
            for retry in [Retry::OneByOne, Retry::Together] {
                let mut other = protocol.clone();
                other.retries.insert(probe, retry);
                others.push((other, None));
            }
        }
        let is_passed = |aside| {
            protocol.known_asides.contains(aside)
                || earlier
                    .iter()
                    .chain([game])
                    .any(|game| game.ruling.asides_passed.contains(aside))
        };
        for aside in game.asides_before(harm).filter(|&aside| !is_passed(aside)) {
            if self.asides.len() < MOST_LESSONS && self.asides.insert(aside.clone()) {
                others.extend(
                    guesses::answering(protocol, aside).into_iter().map(|it| (it, Some(aside))),
                );
            }
        }
        let mut lessons = Vec::new();
        for (other, aside) in others {
            let lesson = Lesson::by(observer, other, game)?;
            let Judged { log, ruling, .. } = &lesson.once_read();
            // On another board, the aside may not have come at all.
            let has_met =
                aside.is_none_or(|aside| log.exchanges.iter().any(|it| it.asides.contains(aside)));
            // An answer that only makes the program leave sooner has explained nothing.
            let goes_on = ruling.moves > game.ruling.moves
                || ruling.has_ended
                || !ruling.harms().any(Sighting::is_of_a_move);
            if has_met && goes_on && ruling.harm() < game.ruling.harm() {
                lessons.push(((ruling.harm(), Reverse(ruling.moves)), lesson));
            }
        }
        Ok(lessons.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, lesson)| lesson))
    }
}

impl Lesson {
    fn by(observer: &Observer, protocol: Protocol, game: &Judged) -> Result<Self, Setback> {
        let log = observer.replay(&protocol, game.log.seed, &game.log.plan)?;
        let mut again = Judged::new(&protocol, log, None);
        // It must not seem to do better only because less is known of its mines.
        if again.ruling.truth.is_none() && again.log.level() == game.log.level() {
            again.surveyed = game.surveyed.clone();
            again.judge_again(&protocol);
        }
        Ok(Self { game: again, protocol })
    }

    /// Its game, which may be the first to get as far as some symbol.
    fn once_read(&self) -> Judged {
        let mut games = [self.game.clone()];
        if is_unread(&self.game) {
            Learner::read_again(self.protocol.clone(), &mut games);
        }
        let [game] = games;
        game
    }
}

fn is_unread(game: &Judged) -> bool {
    matches!(game.ruling.doubt, Some((_, Reason::UnknownSymbol(_))))
}

/// Whether its first count of free cells is wrong, with no mines on view to say why.
fn may_count_other_mines(game: &Judged) -> bool {
    let first_guess = game.log.exchanges.first().map_or(usize::MAX, |it| it.turn.line);
    game.ruling.truth.is_none()
        && game.ruling.harms().any(|it| it.rule() == Rule::Restam && it.line < first_guess)
}

/// Those under which `level` would have other mines, the mildest first.
fn other_limits(limits: MineLimits, level: Level, is_slow: bool) -> Vec<MineLimits> {
    let least = LEAST.map(|least| MineLimits { least, ..limits });
    let percents = PERCENTS.into_iter().chain(is_slow.then_some(0));
    let all = least
        .into_iter()
        .chain(LEAST_PERCENTS.map(|least_percent| MineLimits { least_percent, ..limits }))
        .chain(percents.map(|percent| MineLimits { percent, ..limits }));
    let is_stricter = |it: &MineLimits| {
        it.least >= limits.least
            && it.least_percent >= limits.least_percent
            && it.percent <= limits.percent
    };
    all.filter(|it| is_stricter(it) && it.nearest(level) != level).collect()
}

/// Whether it lays just so many mines when asked for those, or for more. A bug would not.
fn is_a_cap(
    observer: &Observer,
    protocol: &Protocol,
    game: &Judged,
    laid: usize,
) -> Result<bool, Setback> {
    let level = game.log.level();
    if laid >= level.mines() || 10 * laid < level.size().area() {
        return Ok(false);
    }
    let unlimited = Protocol { mines: MineLimits::NONE, ..protocol.clone() };
    for mines in [laid, level.mines() + 1, level.mines() + 2, level.mines()] {
        let Ok(level) = Level::new(level.size(), mines) else { return Ok(false) };
        let log = observer.play(&unlimited, &Plan { level, ..game.log.plan.clone() })?;
        let surveyed =
            if game.surveyed.is_some() { survey(observer, &unlimited, &log)? } else { None };
        if Judged::new(protocol, log, surveyed).ruling.mines().is_none_or(|it| it.len() != laid) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// One that shows its mines as it leaves may have taken the 0 for a cell.
fn leaves_on_zero(Judged { log, ruling, .. }: &Judged) -> bool {
    let offers_it =
        log.set_up.prompt.as_ref().is_some_and(|it| vocabulary::offers_to_leave(&it.text));
    matches!(log.plan.probe(), Some(Probe::Before(_)))
        && log.exchanges.len() == 1
        && log.stop == Pause::Exited(0)
        && (ruling.truth.is_none() || offers_it)
}
