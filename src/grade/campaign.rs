//! Deciding which games to play against one program, and when there have been enough.

use std::collections::BTreeSet;

use super::judge::{Fairness, Judged, Sample, Sighting};
use super::learn::Learner;
use super::observe::situation::Situation;
use super::observe::{Aim, Observer, Plan, Second, survey};
use super::obstacle::Setback;
use super::protocol::{Probe, Protocol};
use super::verdict::Gravity;
use crate::check::Rule;
use crate::random::Random;

/// A set-up that crashes one time in a dozen gets through so many games in one program of 260.
const FEWEST_GAMES: usize = 64;

/// The most games that look for situations, and the most for each sample of boards.
const MOST_GAMES: usize = 100;
const MOST_SAMPLES: usize = 24;

/// A search ends after so many games in a row that show nothing new.
const MOST_IN_VAIN: usize = 12;

/// With so many games that could not be read, more would not help.
const MOST_DOUBTS: usize = 12;

/// The protocol as it was last learnt, and the games, each judged by it.
pub fn play(observer: &Observer, protocol: Protocol) -> Result<(Protocol, Vec<Judged>), Setback> {
    let mut campaign = Campaign {
        observer,
        protocol,
        learner: Learner::default(),
        games: Vec::new(),
        random: Random::new(0),
        sampling: Aim::Lose,
    };
    campaign.play_all()?;
    let Campaign { protocol, mut games, .. } = campaign;
    Ok((Learner::read_again(protocol, &mut games), games))
}

struct Campaign<'a> {
    observer: &'a Observer<'a>,
    protocol: Protocol,
    learner: Learner,
    games: Vec<Judged>,
    /// The same program gets the same games, as far as its own mines allow.
    random: Random,
    /// How a game is played to show its mines.
    sampling: Aim,
}

impl Campaign<'_> {
    fn play_all(&mut self) -> Result<(), Setback> {
        // The samples begin first, so that the clock moves on while the other games are played.
        for sample in Sample::all(&[]) {
            self.draw(&sample, Second::Any)?;
        }
        self.seek_situations()?;
        self.sample_the_draw()?;
        // By now a program that seeds with the time has other boards to give.
        self.seek_situations()?;
        while self.games.len() < FEWEST_GAMES && self.can_go_on() && !self.observer.is_slow() {
            if self
                .plain_harms()
                .any(|harm| harm.rule() == Rule::Crash && harm.gravity == Gravity::Grave)
            {
                break;
            }
            let plan = self.spare_game();
            self.play(&plan)?;
        }
        Ok(())
    }

    /// Any game tries the set-up again. Until one has been won, it may as well try for that.
    fn spare_game(&mut self) -> Plan {
        let win = Situation::Win { by_cascade: true };
        if self.has_tested(win.rule()) || !self.sought().contains(&win) {
            return Plan::brief(&mut self.random);
        }
        Plan::seeking(win, &BTreeSet::new(), self.protocol.numbering, &mut self.random)
    }

    fn can_go_on(&self) -> bool {
        let doubts = self.games.iter().filter(|game| game.ruling.doubt.is_some());
        !self.observer.is_spent() && doubts.count() < MOST_DOUBTS
    }

    fn seek_situations(&mut self) -> Result<(), Setback> {
        let mut counts = Vec::new();
        for _ in 0..MOST_GAMES / 2 {
            let sought = self.sought();
            counts.push(sought.len());
            if counts.iter().filter(|&&count| count == sought.len()).count() > MOST_IN_VAIN {
                break;
            }
            let Some(wanted) = self.most_wanted(&sought).filter(|_| self.can_go_on()) else {
                break;
            };
            let plan = Plan::seeking(wanted, &sought, self.protocol.numbering, &mut self.random);
            self.play(&plan)?;
        }
        Ok(())
    }

    /// Any of them, but every other game goes first to a rule that nothing has tested yet.
    fn most_wanted(&mut self, sought: &BTreeSet<Situation>) -> Option<Situation> {
        let all = Vec::from_iter(sought.iter().copied());
        let mut urgent = all.clone();
        urgent.retain(|it| self.games.len().is_multiple_of(2) && !self.has_tested(it.rule()));
        self.random.pick(if urgent.is_empty() { &all } else { &urgent })
    }

    fn has_tested(&self, rule: Rule) -> bool {
        self.games.iter().any(|game| game.ruling.exercised.contains(&rule))
    }

    fn sought(&self) -> BTreeSet<Situation> {
        let mut sought = Situation::all();
        let miscounts = self.plain_harms().any(|harm| harm.rule() == Rule::Restam);
        for Judged { ruling, .. } in &self.games {
            // What went wrong after an idle guess may not be its doing, so it must get another chance.
            let is_blamed = ruling.harms().any(|harm| self.is_blamed_on_idling(harm));
            for situation in ruling.situations.iter().filter(|it| it.is_idle() || !is_blamed) {
                // Only a win in a game that miscounted shows whether the count also spoils the ending.
                if situation.rule() != Rule::Ending || !miscounts || ruling.breaks(Rule::Restam) {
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

    /// Only a crowded board that is shown whole has the highest numbers.
    fn may_show_a_crowd(&self) -> bool {
        let mut crowded = self.games.iter().filter(|game| game.log.plan.is_crowded());
        self.protocol.mines.percent > 50 && crowded.all(|game| game.ruling.truth.is_some())
    }

    fn plain_harms(&self) -> impl Iterator<Item = &Sighting> {
        self.games.iter().flat_map(|game| game.ruling.harms()).filter(|it| it.after_idle.is_none())
    }

    fn is_blamed_on_idling(&self, harm: &Sighting) -> bool {
        harm.after_idle.is_some() && self.plain_harms().all(|plain| plain.rule() != harm.rule())
    }

    /// The rules that are broken so badly that more games could tell no more of them.
    fn settled(&self) -> BTreeSet<Rule> {
        let harms = self.games.iter().flat_map(|game| game.ruling.harms());
        let settled = harms.filter_map(|harm| match harm.after_idle {
            Some(rule) => {
                (harm.gravity >= Gravity::Small && self.is_blamed_on_idling(harm)).then_some(rule)
            }
            None if [Rule::Ending, Rule::Boom].contains(&harm.rule()) => {
                (harm.gravity == Gravity::Grave).then_some(harm.rule())
            }
            None => Some(harm.rule()),
        });
        settled.collect()
    }

    fn sample_the_draw(&mut self) -> Result<(), Setback> {
        for _ in 1..MOST_SAMPLES {
            // With one mine a board, there is too little to judge.
            if !matches!(Sample::judge_all(&self.games), Fairness::Undecided)
                || self.protocol.mines.percent == 0
            {
                break;
            }
            let mut samples = Vec::from(Sample::all(&self.games));
            samples.retain(|sample| matches!(sample.judge(), Fairness::Undecided));
            let mut second = Second::Any;
            if samples.iter().any(|sample| sample.repeated) {
                self.observer.program.wait_for_a_new_second();
                second = Second::New;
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

    /// Adds a board to a sample. Where a loss does not show the mines, an experiment finds them, or
    /// else a win does.
    fn draw(&mut self, sample: &Sample, second: Second) -> Result<(), Setback> {
        let log = self.observer.play(&self.protocol, &sample.plan(self.sampling, second))?;
        let mut game = Judged::new(&self.protocol, log, None);
        let is_hidden = |game: &Judged| game.ruling.truth.is_none() && game.ruling.has_ended;
        if is_hidden(&game) && self.sampling == Aim::Lose {
            game.surveyed = survey(self.observer, &self.protocol, &game.log)?;
            game.judge_again(&self.protocol);
            if is_hidden(&game) {
                self.sampling = Aim::Win;
            }
        }
        self.add(game)
    }

    fn play(&mut self, plan: &Plan) -> Result<(), Setback> {
        let log = self.observer.play(&self.protocol, plan)?;
        self.add(Judged::new(&self.protocol, log, None))?;
        // The same board with no idle guess shows whether that guess did the harm.
        let last = self.games.last().filter(|game| game.log.plan.idle.is_some());
        let Some(Judged { log, .. }) =
            last.filter(|it| it.ruling.harms().any(|it| self.is_blamed_on_idling(it)))
        else {
            return Ok(());
        };
        let control = self.observer.replay(
            &self.protocol,
            log.seed,
            &Plan { idle: None, ..log.plan.clone() },
        )?;
        self.add(Judged::new(&self.protocol, control, None))
    }

    fn add(&mut self, game: Judged) -> Result<(), Setback> {
        self.games.push(game);
        self.protocol =
            self.learner.review(self.observer, self.protocol.clone(), &mut self.games)?;
        Ok(())
    }
}
