//! Deciding which games to play against one program, and when there have been enough.

use std::collections::BTreeSet;

use crate::check::Rule;
use crate::grade::error::GradeError;
use crate::grade::judge::verdict::Severity;
use crate::grade::judge::{Fairness, Fault, JudgedGame, Sample};
use crate::grade::learn::Learner;
use crate::grade::observe::protocol::{MaxMines, Probe, Protocol};
use crate::grade::observe::situation::Situation;
use crate::grade::observe::{Goal, Observer, Plan, StartTime, locate_mines};
use crate::random::Random;

/// How many games a quick program gets at least. A set-up that crashes one time in twelve survives
/// this many in only one program of 260.
const MIN_GAMES: usize = 64;

/// The most games in one search for situations.
const MAX_GAMES: usize = 50;

/// The most boards that are drawn for each sample of a program's mines.
const MAX_SAMPLES: usize = 24;

/// A search for situations ends after this many games in a row that show nothing new.
const MAX_IN_VAIN: usize = 12;

/// Play stops after this many games that could not be read, since more would not help.
const MAX_DOUBTS: usize = 12;

/// Plays all the games of one program. Returns the protocol as it was last learnt, and the games,
/// each judged by it.
pub fn play(
    observer: &Observer,
    protocol: Protocol,
) -> Result<(Protocol, Vec<JudgedGame>), GradeError> {
    let mut test_plan = TestPlan {
        observer,
        protocol,
        learner: Learner::default(),
        games: Vec::new(),
        random: Random::new(0),
        sampling: Goal::Lose,
    };
    test_plan.play_all()?;
    let TestPlan { protocol, mut games, .. } = test_plan;
    Ok((Learner::read_again(protocol, &mut games), games))
}

/// The games of one program so far, from which the next is chosen.
struct TestPlan<'a> {
    observer: &'a Observer<'a>,
    protocol: Protocol,
    learner: Learner,
    games: Vec<JudgedGame>,
    /// Seeded, so that the same program gets the same games, as far as its own mines allow.
    random: Random,
    /// The goal of the games that sample the program's mines. It is to lose, unless a loss does not
    /// show them.
    sampling: Goal,
}

impl TestPlan<'_> {
    fn play_all(&mut self) -> Result<(), GradeError> {
        // The samples begin first, so that the clock moves on while the other games are played.
        for sample in Sample::all(&[]) {
            self.draw(&sample, StartTime::Any)?;
        }
        self.seek_situations()?;
        self.sample_the_draw()?;
        // By now a program that seeds with the time has other boards to give.
        self.seek_situations()?;
        while self.games.len() < MIN_GAMES && self.can_go_on() && !self.observer.is_slow() {
            let is_a_grave_crash =
                |fault: &Fault| fault.rule() == Rule::Crash && fault.severity == Severity::Grave;
            if self.faults_without_idling().any(is_a_grave_crash) {
                break;
            }
            let plan = self.spare_game();
            self.play(&plan)?;
        }
        Ok(())
    }

    /// A plan for a game that only adds to the count. It tries for a win until one has been seen,
    /// and is brief after that.
    fn spare_game(&mut self) -> Plan {
        let win = Situation::Win { by_cascade: true };
        if self.has_tested(win.rule()) || !self.sought().contains(&win) {
            return Plan::brief(&mut self.random);
        }
        Plan::seeking(win, &BTreeSet::new(), self.protocol.numbering, &mut self.random)
    }

    /// Whether more games are affordable, and could tell us anything.
    fn can_go_on(&self) -> bool {
        let doubts = self.games.iter().filter(|game| game.verdict.doubt.is_some());
        !self.observer.is_out_of_budget() && doubts.count() < MAX_DOUBTS
    }

    /// Plays games until every [`Situation`] was seen, or until no more turn up.
    fn seek_situations(&mut self) -> Result<(), GradeError> {
        // How many situations were still sought before each game.
        let mut counts = Vec::new();
        for _ in 0..MAX_GAMES {
            let sought = self.sought();
            counts.push(sought.len());
            let games_in_vain = counts.iter().filter(|&&count| count == sought.len()).count();
            if games_in_vain > MAX_IN_VAIN || !self.can_go_on() {
                break;
            }
            let Some(wanted) = self.most_wanted(&sought) else { break };
            let plan = Plan::seeking(wanted, &sought, self.protocol.numbering, &mut self.random);
            self.play(&plan)?;
        }
        Ok(())
    }

    /// Picks the situation for the next game. Every other game prefers a rule that nothing has
    /// tested yet.
    fn most_wanted(&mut self, sought: &BTreeSet<Situation>) -> Option<Situation> {
        let all = Vec::from_iter(sought.iter().copied());
        let mut untested = all.clone();
        untested.retain(|situation| !self.has_tested(situation.rule()));
        if self.games.len().is_multiple_of(2) && !untested.is_empty() {
            self.random.pick(&untested)
        } else {
            self.random.pick(&all)
        }
    }

    fn has_tested(&self, rule: Rule) -> bool {
        self.games.iter().any(|game| game.verdict.exercised.contains(&rule))
    }

    /// The situations that no game has shown yet, and that are still worth a game.
    fn sought(&self) -> BTreeSet<Situation> {
        let mut sought = Situation::all();
        let miscounts = self.faults_without_idling().any(|fault| fault.rule() == Rule::Restam);
        for JudgedGame { verdict, .. } in &self.games {
            // What went wrong after an idle guess may not be its doing, so it must get another
            // chance.
            let is_blamed = verdict.logic_faults().any(|fault| self.is_blamed_on_idling(fault));
            for situation in
                verdict.situations.iter().filter(|situation| situation.is_idle() || !is_blamed)
            {
                // Only a win in a game that miscounted shows whether the count also spoils the
                // ending.
                if situation.rule() != Rule::Ending || !miscounts || verdict.breaks(Rule::Restam) {
                    sought.remove(situation);
                }
            }
        }
        let settled = self.settled();
        let shows_a_crowd = self.may_show_a_crowd();
        sought.retain(|situation| match situation {
            _ if settled.contains(&situation.rule()) => false,
            Situation::OffBoard(Probe::Before(_)) => !self.protocol.leaves_on_zero,
            Situation::OffBoard(_) | Situation::Loss | Situation::Repeat { was_guessed: true } => {
                true
            }
            Situation::Counted(_) if !shows_a_crowd => false,
            _ => !self.observer.is_slow() || !self.has_tested(situation.rule()),
        });
        sought
    }

    /// Whether the program can show the highest numbers, which takes a crowded board that is shown
    /// whole.
    fn may_show_a_crowd(&self) -> bool {
        let mut crowded = self.games.iter().filter(|game| game.log.plan.is_crowded());
        self.protocol.mines.most > MaxMines::Percent(Plan::CROWDED_PERCENT)
            && crowded.all(|game| game.verdict.truth.is_some())
    }

    /// The logic faults that came with no idle guess before them.
    fn faults_without_idling(&self) -> impl Iterator<Item = &Fault> {
        self.games
            .iter()
            .flat_map(|game| game.verdict.logic_faults())
            .filter(|fault| fault.after_idle.is_none())
    }

    /// Whether a fault came after an idle guess, and its rule was never broken without one.
    fn is_blamed_on_idling(&self, fault: &Fault) -> bool {
        fault.after_idle.is_some()
            && self.faults_without_idling().all(|plain| plain.rule() != fault.rule())
    }

    /// The rules that are broken so badly that more games could tell no more of them.
    fn settled(&self) -> BTreeSet<Rule> {
        let mut settled = BTreeSet::new();
        for fault in self.games.iter().flat_map(|game| game.verdict.logic_faults()) {
            let is_settled = match fault.after_idle {
                Some(_) => fault.severity >= Severity::Small && self.is_blamed_on_idling(fault),
                None if matches!(fault.rule(), Rule::Ending | Rule::Boom) => {
                    fault.severity == Severity::Grave
                }
                None => true,
            };
            if is_settled {
                settled.insert(fault.after_idle.unwrap_or(fault.rule()));
            }
        }
        settled
    }

    /// Plays games that show their mines, until the draw is known to be fair or unfair.
    fn sample_the_draw(&mut self) -> Result<(), GradeError> {
        for _ in 1..MAX_SAMPLES {
            // With one mine a board, there is too little to judge.
            if !matches!(Sample::judge_all(&self.games), Fairness::Undecided)
                || self.protocol.mines.most == MaxMines::SlowSetUp
            {
                break;
            }
            let mut samples = Vec::from(Sample::all(&self.games));
            samples.retain(|sample| matches!(sample.judge(), Fairness::Undecided));
            let mut second = StartTime::Any;
            if samples.iter().any(|sample| sample.repeated) {
                self.observer.program.wait_for_a_new_second();
                second = StartTime::New;
            }
            for sample in samples {
                if !self.can_go_on() {
                    return Ok(());
                }
                self.draw(&sample, second)?;
            }
        }
        Ok(())
    }

    /// Adds a board to a `sample`. Where a loss does not show the mines, an experiment finds them,
    /// or else a win does.
    fn draw(&mut self, sample: &Sample, second: StartTime) -> Result<(), GradeError> {
        let log = self.observer.play(&self.protocol, &sample.plan(self.sampling, second))?;
        let mut game = JudgedGame::new(&self.protocol, log, None);
        let is_hidden = |game: &JudgedGame| game.verdict.truth.is_none() && game.verdict.has_ended;
        if is_hidden(&game) && self.sampling == Goal::Lose {
            game.located_mines = locate_mines(self.observer, &self.protocol, &game.log)?;
            game.judge_again(&self.protocol);
            if is_hidden(&game) {
                self.sampling = Goal::Win;
            }
        }
        self.add(game)
    }

    fn play(&mut self, plan: &Plan) -> Result<(), GradeError> {
        let log = self.observer.play(&self.protocol, plan)?;
        self.add(JudgedGame::new(&self.protocol, log, None))?;
        // The same board with no idle guess shows whether that guess did the harm.
        let Some(JudgedGame { log, verdict, .. }) = self.games.last() else { return Ok(()) };
        if log.plan.idle.is_none()
            || !verdict.logic_faults().any(|fault| self.is_blamed_on_idling(fault))
        {
            return Ok(());
        }
        let without_it = Plan { idle: None, ..log.plan.clone() };
        let control = self.observer.replay(&self.protocol, log.seed, &without_it)?;
        self.add(JudgedGame::new(&self.protocol, control, None))
    }

    /// Records a game, and learns what it can from it.
    fn add(&mut self, game: JudgedGame) -> Result<(), GradeError> {
        self.games.push(game);
        self.protocol =
            self.learner.review(self.observer, self.protocol.clone(), &mut self.games)?;
        Ok(())
    }
}
