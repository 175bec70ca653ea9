//! Learning how a guess is typed, and which cell it names, from the cells that change.

use std::cmp::Reverse;

use crate::board::{Cell, Level};
use crate::grade::error::GradeError;
use crate::grade::observe::protocol::{Numbering, Protocol, Response, Typing};
use crate::grade::observe::{GameLog, Goal, Observer, Plan};
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::RuntimeError;

/// The guesses of a trial. They are on the board in either order, and when counted from 0. No two
/// in a row start alike, since a menu could take that number for its choice.
const TRIES: [[usize; 2]; 10] =
    [[2, 4], [5, 3], [3, 1], [4, 2], [1, 2], [2, 3], [3, 5], [2, 1], [1, 3], [3, 2]];

/// A way of typing is given up after this many tries that changed no cell.
const MAX_IN_VAIN: usize = 6;

/// The answers to try at an extra prompt: for a pause, a menu, a yes or no, and a choice between
/// opening and flagging.
const WORDS: [&str; 6] = ["", "1", "s", "n", "a", "r"];

/// One copy of the `protocol` for each answer that this extra prompt may want.
pub fn answering(protocol: &Protocol, extra_prompt: &str) -> Vec<Protocol> {
    let responses =
        [Response::Guess].into_iter().chain(WORDS.map(|word| Response::Type(word.into())));
    let with = |response| {
        let mut other = protocol.clone();
        other.extra_prompts.insert(extra_prompt.into(), response);
        other
    };
    responses.map(with).collect()
}

/// The result of the first tries at playing a program.
pub enum FirstContact {
    Playable(Protocol),
    /// No guess was taken. This is the try that came nearest.
    Stuck(Protocol, Box<GameLog>),
}

/// Tries each way of typing a guess, until one is taken.
pub fn learn(
    observer: &Observer,
    protocol: &Protocol,
    level: Level,
) -> Result<FirstContact, GradeError> {
    let typings = [Typing::Together, Typing::Apart(None), Typing::WithAComma];
    let mut candidates = typings.map(|typing| Protocol { typing, ..protocol.clone() }).to_vec();
    let mut failures = Vec::new();
    while let Some(candidate) = candidates.get(failures.len()).cloned() {
        let trial = Trial::run(observer, &candidate, level)?;
        if let Some(numbering) = trial.numbering() {
            return Ok(FirstContact::Playable(trial.protocol(observer, candidate, numbering)?));
        }
        // A question between the guess and the board may want another answer.
        let extra_prompt = trial
            .logs
            .iter()
            .flat_map(|log| &log.exchanges)
            .find_map(|exchange| exchange.extra_prompts.first());
        if let Some(extra_prompt) = extra_prompt
            && candidate.extra_prompts.is_empty()
            && !observer.is_slow()
        {
            candidates.extend(answering(&candidate, extra_prompt));
        }
        failures.push(trial);
    }
    // A way that changed some cell was understood. Failing that, the assignment's way is nearest.
    let has_changed_a_cell =
        |trial: &Trial| trial.logs.iter().any(|log| !changed_cells(log).is_empty());
    let nearest = failures.iter().position(has_changed_a_cell).unwrap_or(0);
    let logs = failures.swap_remove(nearest).logs.into_iter();
    let log = logs.min_by_key(|log| log.stop != StopReason::Waits).expect("there is a try");
    Ok(FirstContact::Stuck(candidates.swap_remove(nearest), Box::new(log)))
}

/// The cells that the first guess of a game changed.
fn changed_cells(log: &GameLog) -> Vec<Cell> {
    let after = log.exchanges.first().and_then(|first| first.turn.grids(log.size()).last());
    match (&log.set_up.board, after) {
        (Some(before), Some(after)) => after.changed_since(before),
        _ => Vec::new(),
    }
}

/// Games of one guess each, all typed in one way.
struct Trial {
    logs: Vec<GameLog>,
}

/// How well a numbering fits a trial. Each field counts the guesses whose cell changed in that way,
/// and the strongest evidence comes first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    /// No other cell changed.
    alone: usize,
    /// Whatever else changed.
    changed: usize,
    /// All its neighbours changed too, as around a 0.
    flooded: usize,
}

impl Trial {
    fn run(observer: &Observer, protocol: &Protocol, level: Level) -> Result<Self, GradeError> {
        let mut trial = Self { logs: Vec::new() };
        let fits =
            |numbers: &[usize; 2]| numbers.iter().all(|&number| number <= level.size().rows());
        for [row, col] in TRIES.into_iter().filter(fits) {
            let plan = Plan::new(level, Cell::new(row, col), Goal::OneGuess);
            let log = observer.play(protocol, &plan)?;
            // A `scanf` that meets a comma asks again without end, which is costly to listen to.
            let has_choked = protocol.typing == Typing::WithAComma
                && log.breakdown() == Some(&RuntimeError::Flooded);
            trial.logs.push(log);
            let is_in_vain =
                (has_choked || trial.logs.len() >= MAX_IN_VAIN) && trial.changes().next().is_none();
            let is_usual = trial.changes().any(|(log, changed)| changed == [log.plan.first]);
            if is_usual || is_in_vain || observer.is_out_of_budget() {
                break;
            }
        }
        Ok(trial)
    }

    /// Each game with the cells that its guess changed. Guesses that may have ended the game are
    /// left out.
    fn changes(&self) -> impl Iterator<Item = (&GameLog, Vec<Cell>)> {
        self.logs.iter().filter_map(|log| {
            let exchange = log.exchanges.first()?;
            let changed = changed_cells(log);
            let goes_on = exchange.prompt.is_some() && !changed.is_empty();
            (goes_on || changed.len() == 1).then_some((log, changed))
        })
    }

    /// The numbering under which the guessed cells are those that changed, if the trial proves one.
    fn numbering(&self) -> Option<Numbering> {
        /// The least evidence for a numbering other than the assignment's.
        const ENOUGH: Support = Support { alone: 2, changed: 3, flooded: 3 };
        const MIN_PERCENT_OF_TRIES: usize = 75;
        let best =
            Numbering::all().min_by_key(|&numbering| Reverse(self.support_for(numbering)))?;
        let support = self.support_for(best);
        let fits_most_tries = support.changed >= ENOUGH.changed
            && 100 * support.changed >= MIN_PERCENT_OF_TRIES * self.changes().count();
        let is_proved = if best == Numbering::USUAL {
            support.alone > 0 || fits_most_tries
        } else {
            fits_most_tries && (support.alone >= ENOUGH.alone || support.flooded >= ENOUGH.flooded)
        };
        is_proved.then_some(best)
    }

    fn support_for(&self, numbering: Numbering) -> Support {
        let mut support = Support::default();
        for (log, changed) in self.changes() {
            let cell = numbering.cell([log.plan.first.row, log.plan.first.col]);
            if changed.contains(&cell) {
                let floods = log.size().neighbours(cell).all(|near| changed.contains(&near));
                support.alone += usize::from(changed.len() == 1);
                support.changed += 1;
                support.flooded += usize::from(floods);
            }
        }
        support
    }

    /// Completes the protocol that was `typed` by, with what this trial showed.
    fn protocol(
        &self,
        observer: &Observer,
        typed: Protocol,
        numbering: Numbering,
    ) -> Result<Protocol, GradeError> {
        let (log, _) = self.changes().last().expect("a guess was taken");
        let between = match typed.typing {
            Typing::Together => said_between(observer, &typed, log)?,
            _ => log.exchanges[0].between.clone(),
        };

        let typing = between.map_or(typed.typing.clone(), |said| Typing::Apart(Some(said)));
        let known_prompts =
            self.changes().flat_map(|(log, _)| log.exchanges[0].answered_prompts().to_vec());
        let known_prompts = known_prompts.collect();
        Ok(Protocol { typing, numbering, known_prompts, ..typed })
    }
}

/// What the program says between the two numbers of a guess, if it asks for each in turn. `scanf`
/// takes both from one line all the same, as it did in `log`.
fn said_between(
    observer: &Observer,
    together: &Protocol,
    log: &GameLog,
) -> Result<Option<String>, GradeError> {
    let apart = Protocol { typing: Typing::Apart(None), ..together.clone() };
    let again = observer.replay(&apart, log.seed, &log.plan)?;
    let Some(exchange) = again.exchanges.first() else { return Ok(None) };
    // A real second prompt was also the first thing that the program said to both numbers at once.
    let first = log.exchanges[0]
        .turn
        .talk
        .first()
        .map(|line| line.text.replace(|c: char| c.is_ascii_digit(), ""));
    let is_said_first = |said: &String| {
        !said.is_empty() && first.is_some_and(|line| line.starts_with(said.as_str()))
    };
    Ok(exchange.between.clone().filter(is_said_first))
}
