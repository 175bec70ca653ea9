//! Examining one build of a program: learn to play it, play it, judge the games, and confirm each
//! fault.

use std::collections::BTreeSet;

use super::shrink::shrink;
use super::{sizes, test_plan};
use crate::board::Cell;
use crate::check::{Rule, Violation};
use crate::grade::error::GradeError;
use crate::grade::judge::doubt::{Doubt, Reason};
use crate::grade::judge::verdict::{Charge, FaultExample, Verdict};
use crate::grade::judge::{self, JudgedGame};
use crate::grade::learn::{self, FirstContact, Learner};
use crate::grade::observe::protocol::Protocol;
use crate::grade::observe::situation::corners;
use crate::grade::observe::{GameLog, Goal, Observer, Plan, Spent, locate_mines};
use crate::grade::program::Program;

/// How often a game is played again to see its fault, when the board differs each time.
const MAX_REPLAYS: usize = 6;

/// After this many hangs that do not come again, the machine cannot be trusted.
const MAX_FALSE_HANGS: usize = 4;

/// How many small boards are tried for a plainer example of a fault.
const MAX_SMALL_GAMES: usize = 6;

/// The rules whose faults depend on which cells we take for mines.
const ABOUT_THE_MINES: [Rule; 5] =
    [Rule::Numbers, Rule::MineCount, Rule::Cascade, Rule::Random, Rule::MinesShown];

/// The result of examining one build, with the games behind it.
pub struct Examination {
    /// The verdict, or the doubt that rules one out.
    pub result: Result<Verdict, Doubt>,
    protocol: Protocol,
    logs: Vec<GameLog>,
    spent: Spent,
}

impl Examination {
    pub fn transcripts(&self) -> Vec<String> {
        self.logs.iter().map(GameLog::transcript).collect()
    }

    /// Copies a `game` from an `other` examination, and returns its number in this one.
    pub fn add_game_of(&mut self, other: &Self, game: usize) -> usize {
        self.logs.push(other.logs[game - 1].clone());
        self.logs.len()
    }

    /// Whether another build of the program has the same `fault` in that game, or in one like it.
    pub fn recurs_in(&self, other: &dyn Program, fault: &FaultExample) -> Result<bool, GradeError> {
        let Some(scene) = &fault.scene else { return Ok(true) };
        let log = &self.logs[scene.game - 1];
        let observer = Observer::new(other, Spent::default());
        let mut again = observer.play_again(&self.protocol, log, fault.is_a_hang())?;
        if let Some(Violation::SameBoard { .. }) = fault.kind.violation() {
            let another = observer.play(&self.protocol, &log.plan)?;
            return Ok(another.lines == again.lines);
        }
        // Where it draws other mines, the fault may need a few boards.
        let tries = if again.has_the_boards_of(log) { 1 } else { MAX_REPLAYS };
        for _ in 1..tries {
            if shows_again(&JudgedGame::new(&self.protocol, again, None), log, fault) {
                return Ok(true);
            }
            again = observer.play(&self.protocol, &log.plan)?;
        }
        Ok(shows_again(&JudgedGame::new(&self.protocol, again, None), log, fault))
    }
}

/// Plays and judges a `program`. The lines read in an `earlier` examination of the same submission
/// count against the budget. If `strict`, other wording is a fault.
pub fn examine(
    program: &dyn Program,
    earlier: Option<&Examination>,
    strict: bool,
) -> Result<Examination, GradeError> {
    let observer = Observer::new(program, earlier.map(|earlier| earlier.spent).unwrap_or_default());
    let (protocol, games) = match learn::first_contact(&observer)? {
        FirstContact::Playable(protocol) => test_plan::play(&observer, protocol)?,
        FirstContact::Stuck(protocol, log) => {
            let game = JudgedGame::new(&protocol, *log, None);
            (protocol, vec![game])
        }
    };
    let mut examiner = Examiner { observer, protocol, games, strict };
    examiner.find_small_examples()?;
    let mut result = examiner.confirmed()?;
    if let Ok(verdict) = &mut result {
        let Examiner { observer, protocol, games, .. } = &mut examiner;
        sizes::play(observer, protocol, games, verdict)?;
        for example in verdict.charges.iter_mut().flat_map(|charge| &mut charge.examples) {
            shrink(observer, protocol, games, example)?;
        }
        examiner.add_missing_mines(verdict)?;
    }
    let logs = examiner.games.into_iter().map(|game| game.log).collect();
    Ok(Examination { result, protocol: examiner.protocol, logs, spent: examiner.observer.spent() })
}

/// The games of one program, while its faults are being confirmed.
struct Examiner<'a> {
    observer: Observer<'a>,
    protocol: Protocol,
    games: Vec<JudgedGame>,
    strict: bool,
}

impl Examiner<'_> {
    fn verdict(&self) -> Result<Verdict, Doubt> {
        judge::verdict(&self.protocol, &self.games, self.strict)
    }

    /// Tries to show each fault on a small board. Such a game is added only if it changes no
    /// charge.
    fn find_small_examples(&mut self) -> Result<(), GradeError> {
        let Ok(verdict) = self.verdict() else { return Ok(()) };
        for fault in verdict.charges.iter().map(Charge::first_example) {
            let rule = fault.kind.rule();
            let Some(scene) = &fault.scene else { continue };
            if fault.kind.needs_several_games() || matches!(rule, Rule::Hang | Rule::Input) {
                continue;
            }
            let plan = self.games[scene.game - 1].log.plan.smaller();
            for _ in 0..MAX_SMALL_GAMES {
                if !self.observer.has_time_to_spare() || self.games.len() == 1 {
                    break;
                }
                let log = self.observer.play(&self.protocol, &plan)?;
                let game = JudgedGame::new(&self.protocol, log, None);
                if game.verdict.faults.iter().any(|fault| fault.rule() == rule)
                    && (game.verdict.truth.is_some() || scene.mines.is_none())
                {
                    self.games.push(game);
                    if self.verdict().is_ok_and(|new| new.has_the_charges_of(&verdict)) {
                        break;
                    }
                    self.games.pop();
                }
            }
        }
        Ok(())
    }

    /// Finds the mines of each example whose game never showed them.
    fn add_missing_mines(&self, verdict: &mut Verdict) -> Result<(), GradeError> {
        for example in verdict.charges.iter_mut().flat_map(|charge| &mut charge.examples) {
            if let Some(scene) = &mut example.scene
                && scene.mines.is_none()
            {
                scene.mines = self.mines_of(&self.games[scene.game - 1].log)?;
            }
        }
        Ok(())
    }

    /// Finds the mines of a game that never showed them, by losing the same board on purpose. The
    /// result is trusted if the first guess was the same, or if two different first guesses agree.
    fn mines_of(&self, log: &GameLog) -> Result<Option<Vec<Cell>>, GradeError> {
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
                &Plan::new(log.level(), first, Goal::Lose),
            )?;
            if let Some(mines) = JudgedGame::new(&self.protocol, lost, None).verdict.mines() {
                if first == log.plan.first || found.contains(&mines) {
                    return Ok(Some(mines));
                }
                found.push(mines);
            }
        }
        Ok(None)
    }

    /// The verdict, once the game behind each charge has been played again and has shown its fault
    /// again.
    fn confirmed(&mut self) -> Result<Result<Verdict, Doubt>, GradeError> {
        let mut confirmed = BTreeSet::new();
        let mut false_hangs = 0;
        loop {
            let verdict = match self.verdict() {
                Ok(verdict) => verdict,
                doubt => return Ok(doubt),
            };
            let Some((index, fault)) = next_to_confirm(&verdict, &mut confirmed) else {
                return Ok(Ok(verdict));
            };
            let is_a_hang = fault.is_a_hang();
            match self.replay(index, &fault)? {
                None => self.find_the_mines(index, &fault)?,
                Some(replay) if is_a_hang && false_hangs < MAX_FALSE_HANGS => {
                    false_hangs += 1;
                    self.games[index] = replay;
                }
                Some(_) if !is_a_hang && self.needs_no_replay(&fault) => {}
                Some(_) => {
                    return Ok(Err(Doubt {
                        reason: Reason::NotRepeated(fault.kind.rule()),
                        scene: fault.scene.map(Box::new),
                    }));
                }
            }
        }
    }

    /// Plays the game at `index` again. Returns `None` if the fault came again, and otherwise the
    /// last replay.
    fn replay(
        &mut self,
        index: usize,
        fault: &FaultExample,
    ) -> Result<Option<JudgedGame>, GradeError> {
        let JudgedGame { log, located_mines, .. } = &self.games[index];
        let mut replay = None;
        for _ in 0..MAX_REPLAYS {
            let again = self.observer.play_again(&self.protocol, log, fault.is_a_hang())?;
            self.protocol.repeats &= again.has_the_boards_of(log);
            let located_mines = if self.protocol.repeats { located_mines.clone() } else { None };
            let game = JudgedGame::new(&self.protocol, again, located_mines);
            if shows_again(&game, log, fault) {
                return Ok(None);
            }
            replay = Some(game);
            if self.protocol.repeats || self.observer.is_out_of_budget() {
                break;
            }
        }
        Ok(replay)
    }

    /// Whether a fault stands even though its replay lacked it. It does if other games had it too.
    /// With no way to replay a board, one game is enough for a signal, or for a screen in the
    /// assignment's own symbols.
    fn needs_no_replay(&self, fault: &FaultExample) -> bool {
        let rule = fault.kind.rule();
        let is_exact = fault.kind.runtime_error().is_some() || self.protocol.legend.is_plain();
        fault.kind.needs_several_games()
            || self.games.iter().filter(|game| game.verdict.breaks(rule)).count() > 1
            || (!self.protocol.repeats && is_exact)
    }

    /// Checks the mines that the screen showed against those that an experiment finds.
    fn find_the_mines(&mut self, index: usize, fault: &FaultExample) -> Result<(), GradeError> {
        let game = &mut self.games[index];
        let is_needless = self.protocol.legend.is_plain() && self.observer.is_slow();
        if ABOUT_THE_MINES.contains(&fault.kind.rule())
            && game.located_mines.is_none()
            && !is_needless
        {
            game.located_mines = locate_mines(&self.observer, &self.protocol, &game.log)?;
            game.judge_again(&self.protocol);
            if game.verdict.doubt.is_some() {
                self.protocol = Learner::read_again(self.protocol.clone(), &mut self.games);
            }
        }
        Ok(())
    }
}

/// The first example in `verdict` that is not among the `confirmed` yet, with its game's index. It
/// is added to them.
fn next_to_confirm(
    verdict: &Verdict,
    confirmed: &mut BTreeSet<(usize, Rule)>,
) -> Option<(usize, FaultExample)> {
    for example in verdict.logic_faults().map(Charge::first_example) {
        if let Some(scene) = &example.scene
            && confirmed.insert((scene.game - 1, example.kind.rule()))
        {
            return Some((scene.game - 1, example.clone()));
        }
    }
    None
}

/// Whether a `replay` of `log` breaks the same rule, or is the same game from end to end.
fn shows_again(replay: &JudgedGame, log: &GameLog, fault: &FaultExample) -> bool {
    replay.verdict.breaks(fault.kind.rule())
        || (replay.log.lines == log.lines
            && replay.log.stop == log.stop
            && replay.log.diagnostics == log.diagnostics)
}
