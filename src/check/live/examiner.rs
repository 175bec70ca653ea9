//! Deciding which games to play against one program, and when there have been enough.

use std::collections::BTreeSet;
use std::io;
use std::time::{Duration, Instant};

use super::dialogue::Typing;
use super::fairness::{Fairness, Sample};
use super::game;
use super::plan::Plan;
use super::program::Program;
use super::record::Record;
use super::situation::Situation;
use super::verdict::Verdict;
use crate::board::Level;
use crate::check::problem::{Problem, Rule};
use crate::formats::picture::Shown;
use crate::random::Random;

/// The most games that look for situations, and the most for each sample of boards.
const MOST_GAMES: usize = 80;
const MOST_SAMPLES: usize = 19;

/// After this long, a slow program is not made to show situations of rules already exercised.
const ENOUGH: Duration = Duration::from_secs(60);

/// Each hang costs a whole time limit, so grading stops at this many.
const MOST_HANGS: usize = 2;

/// A program may refuse a crowded board. It then gets half the mines, up to this many times.
const MOST_HALVINGS: u32 = 2;

/// A wide and a tall board, so full that a row or column with no mine is rare.
const SAMPLED: [[usize; 3]; 2] = [[6, 9, 24], [9, 6, 24]];

/// Plays `program` until every rule is exercised. Only Ctrl-C is an error.
pub fn grade(program: &dyn Program, strict: bool) -> io::Result<Verdict> {
    let mut examiner = Examiner {
        program,
        verdict: Verdict::default(),
        unseen: Situation::all(),
        // The same program gets the same games, as far as its own mines allow.
        random: Random::new(0),
        typing: None,
        halvings: 0,
        hangs: 0,
        started: Instant::now(),
    };
    match examiner.examine() {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
        Err(error) => examiner.verdict.add(Problem::NotStarted(error.to_string()).into()),
        Ok(()) => {}
    }
    let was_won = examiner.was_won();
    examiner.verdict.close(was_won, strict);
    Ok(examiner.verdict)
}

struct Examiner<'a> {
    program: &'a dyn Program,
    verdict: Verdict,
    unseen: BTreeSet<Situation>,
    random: Random,
    /// `None` until a guess has been made.
    typing: Option<Typing>,
    halvings: u32,
    hangs: usize,
    started: Instant,
}

impl Examiner<'_> {
    fn examine(&mut self) -> io::Result<()> {
        // The samples begin first, so that the clock moves on while the other games are played.
        let mut samples = Vec::new();
        for numbers in SAMPLED {
            let mut sample = Sample::new(Level::of(numbers).expect("a valid level"));
            if self.can_go_on() {
                self.draw(&mut sample, false)?;
            }
            samples.push(sample);
        }
        self.seek_situations()?;
        self.judge_fairness(&mut samples)?;
        // By now a program that seeds with the time has other boards to give.
        self.seek_situations()
    }

    fn seek_situations(&mut self) -> io::Result<()> {
        for _ in 0..MOST_GAMES / 2 {
            let Some(plan) = self.plan().filter(|_| self.can_go_on()) else { break };
            self.play(plan)?;
        }
        Ok(())
    }

    fn can_go_on(&self) -> bool {
        let is_hopeless = self.verdict.games.len() >= 2 && self.typing.is_none();
        let never_started = self.hangs > 0 && self.typing.is_none();
        self.hangs < MOST_HANGS && !is_hopeless && !never_started
    }

    fn was_won(&self) -> bool {
        [false, true]
            .iter()
            .any(|&by_cascade| !self.unseen.contains(&Situation::Win { by_cascade }))
    }

    fn plan(&mut self) -> Option<Plan> {
        let mut sought = self.unseen.clone();
        sought.retain(|situation| !self.verdict.broke(situation.rule()));
        if self.started.elapsed() > ENOUGH {
            sought.retain(|situation| match situation {
                _ if !self.verdict.faults.is_empty() => false,
                Situation::Win { .. } => !self.was_won(),
                Situation::CornerCounted { .. } | Situation::Diagonal(_) => false,
                Situation::CascadeToCorner(..) | Situation::CornerGuessed(..) => false,
                _ => true,
            });
        }
        Plan::seeking(sought, &mut self.random)
    }

    fn judge_fairness(&mut self, samples: &mut [Sample]) -> io::Result<()> {
        for _ in 1..MOST_SAMPLES {
            let waits = samples.iter().any(|sample| sample.repeated && is_undecided(sample));
            if waits {
                self.program.wait_for_a_new_second();
            }
            for sample in samples.iter_mut().filter(|sample| is_undecided(sample)) {
                // Without opened frames there is nothing to judge.
                if !self.can_go_on() || !self.verdict.exercised.contains(&Rule::MineCount) {
                    return Ok(());
                }
                let record = self.draw(sample, waits)?;
                if let Fairness::Unfair(problem) = sample.judge() {
                    self.verdict.exercised.insert(Rule::Random);
                    self.verdict.add(record.fault(&problem.at(record.lines.len())));
                    return Ok(());
                }
            }
            if !samples.iter().any(is_undecided) {
                break;
            }
        }
        // Evidence that is too weak to accuse counts in the program's favour.
        if samples.iter().any(Sample::has_boards) {
            self.verdict.exercised.insert(Rule::Random);
        }
        Ok(())
    }

    /// Adds one more board to a sample.
    fn draw(&mut self, sample: &mut Sample, in_a_new_second: bool) -> io::Result<Record> {
        let record = self.play(Plan::sample(sample.level, sample.first_guess()))?;
        if let Some(truth) = &record.truth {
            sample.add(truth.all(Shown::Mine).collect(), in_a_new_second);
        }
        Ok(record)
    }

    fn play(&mut self, mut plan: Plan) -> io::Result<Record> {
        let asked = plan.level;
        let record = loop {
            let most = (asked.size().area() / 2) >> self.halvings;
            plan.level = Level::new(asked.size(), asked.mines().min(most)).expect("no more mines");
            let record = self.play_as_it_likes(&plan)?;
            if !record.report.broke(Rule::Input) || self.halvings == MOST_HALVINGS {
                break record;
            }
            self.halvings += 1;
        };
        self.hangs += usize::from(record.hung || record.report.broke(Rule::Hang));
        self.unseen.retain(|situation| !record.situations.contains(situation));
        self.verdict.add_game(&record);
        Ok(record)
    }

    /// The first game finds out how the program takes a guess. A try that fails is not judged.
    fn play_as_it_likes(&mut self, plan: &Plan) -> io::Result<Record> {
        let record = self.play_typing(plan, self.typing.unwrap_or(Typing::Together))?;
        if self.typing.is_some() || record.guesses.is_empty() {
            return Ok(record);
        }
        self.typing = Some(Typing::Together);
        if record.took_first_guess || record.hung {
            return Ok(record);
        }
        let apart = self.play_typing(plan, Typing::Apart)?;
        if !apart.report.exercised.contains(&Rule::Numbers) {
            return Ok(record);
        }
        self.typing = Some(Typing::Apart);
        Ok(apart)
    }

    fn play_typing(&mut self, plan: &Plan, typing: Typing) -> io::Result<Record> {
        game::play(self.program.start()?, plan, typing, 1 + self.random.below(30_000))
    }
}

fn is_undecided(sample: &Sample) -> bool {
    matches!(sample.judge(), Fairness::Undecided)
}
