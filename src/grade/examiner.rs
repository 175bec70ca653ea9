//! Examining one program: meet it, play it, judge the games, and confirm each fault.

use std::collections::BTreeSet;

use super::campaign;
use super::doubt::{Doubt, Reason};
use super::judge::{self, Judged};
use super::learn::{self, Learner, Meeting};
use super::observe::situation::corners;
use super::observe::{Aim, GameLog, Observer, Plan, survey};
use super::obstacle::Setback;
use super::program::Program;
use super::protocol::Protocol;
use super::verdict::{Fault, Verdict};
use crate::board::Cell;
use crate::check::{Breach, Rule};

/// How often a game is played again to see its fault, where the board differs each time.
const MOST_REPLAYS: usize = 6;

/// So many hangs that do not come again mean that the machine cannot be trusted.
const MOST_FALSE_HANGS: usize = 4;

/// How many small boards are tried for a plainer example of a fault.
const MOST_SMALL_GAMES: usize = 6;

/// Faults against these rest on which cells are taken for mines.
const ABOUT_THE_MINES: [Rule; 5] =
    [Rule::Numbers, Rule::MineCount, Rule::Cascade, Rule::Random, Rule::MinesShown];

pub struct Examination {
    pub finding: Result<Verdict, Doubt>,
    protocol: Protocol,
    logs: Vec<GameLog>,
    lines_read: usize,
}

impl Examination {
    pub fn transcripts(&self) -> Vec<String> {
        self.logs.iter().map(GameLog::transcript).collect()
    }

    /// Keeps a `game` of another examination too, and gives its number here.
    pub fn add_game_of(&mut self, other: &Self, game: usize) -> usize {
        self.logs.push(other.logs[game - 1].clone());
        self.logs.len()
    }

    /// Whether another build of the program has the same `fault` in that game, or in one like it.
    pub fn recurs_in(&self, other: &dyn Program, fault: &Fault) -> Result<bool, Setback> {
        let Some(scene) = &fault.scene else { return Ok(true) };
        let log = &self.logs[scene.game - 1];
        let observer = Observer::new(other);
        let mut again = observer.play_again(&self.protocol, log, fault.is_a_hang())?;
        if let Some(Breach::SameBoard { .. }) = fault.evidence.breach() {
            let another = observer.play(&self.protocol, &log.plan)?;
            return Ok(another.lines == again.lines);
        }
        // Where it draws other mines, the fault may need a few boards.
        let tries = if again.has_the_boards_of(log) { 1 } else { MOST_REPLAYS };
        for _ in 1..tries {
            if shows_again(&Judged::new(&self.protocol, again, None), log, fault) {
                return Ok(true);
            }
            again = observer.play(&self.protocol, &log.plan)?;
        }
        Ok(shows_again(&Judged::new(&self.protocol, again, None), log, fault))
    }
}

/// The lines that were read in an `earlier` examination of the same work count here too.
pub fn examine(
    program: &dyn Program,
    earlier: Option<&Examination>,
    strict: bool,
) -> Result<Examination, Setback> {
    let observer = Observer::new(program);
    observer.lines_read.set(earlier.map_or(0, |earlier| earlier.lines_read));
    let (protocol, games) = match learn::meet(&observer)? {
        Meeting::Playable(protocol) => campaign::play(&observer, protocol)?,
        Meeting::Stuck(protocol, log) => {
            let game = Judged::new(&protocol, *log, None);
            (protocol, vec![game])
        }
    };
    let mut examiner = Examiner { observer, protocol, games, strict };
    examiner.find_small_examples()?;
    let mut finding = examiner.confirmed()?;
    let faults = finding.iter_mut().flat_map(|it| &mut it.charges).flat_map(|it| &mut it.faults);
    for scene in faults.flat_map(|fault| &mut fault.scene).filter(|scene| scene.mines.is_none()) {
        scene.mines = examiner.mines_of(&examiner.games[scene.game - 1].log)?;
    }
    let logs = examiner.games.into_iter().map(|game| game.log).collect();
    Ok(Examination {
        finding,
        protocol: examiner.protocol,
        logs,
        lines_read: examiner.observer.lines_read.get(),
    })
}

struct Examiner<'a> {
    observer: Observer<'a>,
    protocol: Protocol,
    games: Vec<Judged>,
    strict: bool,
}

impl Examiner<'_> {
    fn verdict(&self) -> Result<Verdict, Doubt> {
        judge::verdict(&self.protocol, &self.games, self.strict)
    }

    /// Adds a small game that shows each fault, where one does and changes no charge.
    fn find_small_examples(&mut self) -> Result<(), Setback> {
        let Ok(verdict) = self.verdict() else { return Ok(()) };
        let in_short =
            |it: &Verdict| Vec::from_iter(it.charges.iter().map(|it| (it.rule, it.gravity)));
        for fault in verdict.charges.iter().map(|charge| &charge.faults[0]) {
            let rule = fault.evidence.rule();
            let Some(scene) = fault
                .scene
                .as_ref()
                .filter(|_| ![Rule::Random, Rule::Hang, Rule::Input].contains(&rule))
            else {
                continue;
            };
            let plan = self.games[scene.game - 1].log.plan.smaller();
            for _ in 0..MOST_SMALL_GAMES {
                if !self.observer.has_time_to_spare() || self.games.len() == 1 {
                    break;
                }
                let log = self.observer.play(&self.protocol, &plan)?;
                let game = Judged::new(&self.protocol, log, None);
                if game.ruling.sightings.iter().any(|it| it.rule() == rule)
                    && (game.ruling.truth.is_some() || scene.mines.is_none())
                {
                    self.games.push(game);
                    if self.verdict().is_ok_and(|it| in_short(&it) == in_short(&verdict)) {
                        break;
                    }
                    self.games.pop();
                }
            }
        }
        Ok(())
    }

    /// The mines of a game that never showed them, from losing the same board on purpose. They count
    /// if the first guess was the same, or if two first guesses agree.
    fn mines_of(&self, log: &GameLog) -> Result<Option<Vec<Cell>>, Setback> {
        let mut found = Vec::new();
        for first in [log.plan.first].into_iter().chain(corners(log.size())) {
            if !self.protocol.repeats
                || log.has_hung()
                || log.set_up.board.is_none()
                || !self.observer.has_time_to_spare()
            {
                break;
            }
            let lost = self.observer.replay(
                &self.protocol,
                log.seed,
                &Plan::new(log.level(), first, Aim::Lose),
            )?;
            if let Some(mines) = Judged::new(&self.protocol, lost, None).ruling.mines() {
                if first == log.plan.first || found.contains(&mines) {
                    return Ok(Some(mines));
                }
                found.push(mines);
            }
        }
        Ok(None)
    }

    /// The verdict, once the game behind each charge has been played again and borne it out.
    fn confirmed(&mut self) -> Result<Result<Verdict, Doubt>, Setback> {
        let mut confirmed = BTreeSet::new();
        let mut false_hangs = 0;
        loop {
            let verdict = match self.verdict() {
                Ok(verdict) => verdict,
                doubt => return Ok(doubt),
            };
            let examples: Vec<Fault> = verdict.harms().map(|it| it.faults[0].clone()).collect();
            let mut examples =
                examples.into_iter().filter_map(|it| Some((it.scene.as_ref()?.game - 1, it)));
            let Some((index, fault)) =
                examples.find(|(index, it)| confirmed.insert((*index, it.evidence.rule())))
            else {
                return Ok(Ok(verdict));
            };
            let is_a_hang = fault.is_a_hang();
            match self.replay(index, &fault)? {
                None => self.find_the_mines(index, &fault)?,
                Some(replay) if is_a_hang && false_hangs < MOST_FALSE_HANGS => {
                    false_hangs += 1;
                    self.games[index] = replay;
                }
                Some(_) if !is_a_hang && self.needs_no_replay(&fault) => {}
                Some(_) => {
                    return Ok(Err(Doubt {
                        reason: Reason::NotRepeated(fault.evidence.rule()),
                        scene: fault.scene.map(Box::new),
                    }));
                }
            }
        }
    }

    /// `None` if the fault came again. Otherwise, the last replay.
    fn replay(&mut self, index: usize, fault: &Fault) -> Result<Option<Judged>, Setback> {
        let Judged { log, surveyed, .. } = &self.games[index];
        let mut replay = None;
        for _ in 0..MOST_REPLAYS {
            let again = self.observer.play_again(&self.protocol, log, fault.is_a_hang())?;
            self.protocol.repeats &= again.has_the_boards_of(log);
            let game = Judged::new(
                &self.protocol,
                again,
                surveyed.clone().filter(|_| self.protocol.repeats),
            );
            if shows_again(&game, log, fault) {
                return Ok(None);
            }
            replay = Some(game);
            if self.protocol.repeats || self.observer.is_spent() {
                break;
            }
        }
        Ok(replay)
    }

    /// A fault needs no replay if other games had it too. With no way to replay a board, one game
    /// is enough for a signal, or for a screen that takes no guess to read.
    fn needs_no_replay(&self, fault: &Fault) -> bool {
        let rule = fault.evidence.rule();
        let is_exact = fault.evidence.mishap().is_some() || self.protocol.legend.is_plain();
        rule == Rule::Random
            || self.games.iter().filter(|game| game.ruling.breaks(rule)).count() > 1
            || (!self.protocol.repeats && is_exact)
    }

    /// Checks the mines that the screen showed against those that an experiment finds.
    fn find_the_mines(&mut self, index: usize, fault: &Fault) -> Result<(), Setback> {
        let game = &mut self.games[index];
        let is_needless = self.protocol.legend.is_plain() && self.observer.is_slow();
        if ABOUT_THE_MINES.contains(&fault.evidence.rule())
            && game.surveyed.is_none()
            && !is_needless
        {
            game.surveyed = survey(&self.observer, &self.protocol, &game.log)?;
            game.judge_again(&self.protocol);
            if game.ruling.doubt.is_some() {
                self.protocol = Learner::read_again(self.protocol.clone(), &mut self.games);
            }
        }
        Ok(())
    }
}

/// Whether a `replay` of `log` breaks the same rule, or is the same game from end to end.
fn shows_again(replay: &Judged, log: &GameLog, fault: &Fault) -> bool {
    replay.ruling.breaks(fault.evidence.rule())
        || (replay.log.lines == log.lines
            && replay.log.stop == log.stop
            && replay.log.slips == log.slips)
}
