//! Learning how a guess is typed, and which cell it names, from the cells that change.

use std::cmp::Reverse;

use crate::board::{Cell, Level};
use crate::grade::mishap::Mishap;
use crate::grade::observe::{Aim, GameLog, Observer, Plan};
use crate::grade::obstacle::Setback;
use crate::grade::program::Pause;
use crate::grade::protocol::{Numbering, Protocol, Response, Typing};
use crate::transcript::vocabulary;

/// Numbers that are on the board in any order, and from 0 too. No two in a row start alike, since a
/// menu could take that number for its choice.
const TRIES: [[usize; 2]; 10] =
    [[2, 4], [5, 3], [3, 1], [4, 2], [1, 2], [2, 3], [3, 5], [2, 1], [1, 3], [3, 2]];

/// A typing that has changed no cell in so many tries is given up.
const MOST_IN_VAIN: usize = 6;

/// For a pause, a menu, a yes or no, and a choice between opening and flagging.
const WORDS: [&str; 6] = ["", "1", "s", "n", "a", "r"];

/// The protocol with each response that an aside may want.
pub fn answering(protocol: &Protocol, aside: &str) -> Vec<Protocol> {
    let responses = [Response::Guess].into_iter().chain(WORDS.map(|it| Response::Type(it.into())));
    let with = |response| {
        let mut other = protocol.clone();
        other.asides.insert(aside.into(), response);
        other
    };
    responses.map(with).collect()
}

/// The protocol in which guesses are taken, or else the try in the assignment's way that went best.
pub fn learn(
    observer: &Observer,
    protocol: &Protocol,
    level: Level,
) -> Result<Result<Protocol, Box<GameLog>>, Setback> {
    let typings = [Typing::Together, Typing::Apart(None), Typing::WithAComma];
    let mut candidates = typings.map(|typing| Protocol { typing, ..protocol.clone() }).to_vec();
    let mut failures = Vec::new();
    while let Some(candidate) = candidates.get(failures.len()).cloned() {
        let trial = Trial::run(observer, &candidate, level)?;
        if let Some(numbering) = trial.numbering() {
            return Ok(Ok(trial.protocol(observer, candidate, numbering)?));
        }
        // A question between the guess and the board may want another answer.
        let aside =
            trial.logs.iter().flat_map(|log| &log.exchanges).find_map(|it| it.asides.first());
        if let Some(aside) = aside.filter(|_| candidate.asides.is_empty() && !observer.is_slow()) {
            candidates.extend(answering(&candidate, aside));
        }
        failures.push(trial);
    }
    let best = failures.swap_remove(0).logs.into_iter().min_by_key(|log| log.stop != Pause::Waits);
    Ok(Err(Box::new(best.expect("there is a try"))))
}

/// Games of one guess each, all typed in one way.
struct Trial {
    logs: Vec<GameLog>,
}

impl Trial {
    fn run(observer: &Observer, protocol: &Protocol, level: Level) -> Result<Self, Setback> {
        let mut trial = Self { logs: Vec::new() };
        let fits = |numbers: &[usize; 2]| numbers.iter().all(|&it| it <= level.size().rows());
        for [row, col] in TRIES.into_iter().filter(fits) {
            let plan = Plan::new(level, Cell::new(row, col), Aim::OneGuess);
            let log = observer.play(protocol, &plan)?;
            // A `scanf` that meets a comma asks again without end, which is costly to listen to.
            let has_choked =
                protocol.typing == Typing::WithAComma && log.breakdown() == Some(&Mishap::Flooded);
            trial.logs.push(log);
            let is_in_vain = (has_choked || trial.logs.len() >= MOST_IN_VAIN)
                && trial.changes().next().is_none();
            let is_usual = trial.changes().any(|(log, changed)| changed == [log.plan.first]);
            if is_usual || is_in_vain || observer.is_spent() {
                break;
            }
        }
        Ok(trial)
    }

    /// The cells that each guess changed, but for those guesses that may have ended the game.
    fn changes(&self) -> impl Iterator<Item = (&GameLog, Vec<Cell>)> {
        self.logs.iter().filter_map(|log| {
            let exchange = log.exchanges.first()?;
            let changed =
                exchange.turn.grids(log.size()).last()?.changed_since(log.set_up.board.as_ref()?);
            let goes_on = exchange.prompt.is_some() && !changed.is_empty();
            (goes_on || changed.len() == 1).then_some((log, changed))
        })
    }

    /// The one whose cells changed, alone or with all their neighbours, as a 0 would.
    fn numbering(&self) -> Option<Numbering> {
        let score = |numbering: Numbering| {
            let mut counts = [0; 3];
            for (log, changed) in self.changes() {
                let cell = numbering.cell([log.plan.first.row, log.plan.first.col]);
                if changed.contains(&cell) {
                    let floods = log.size().neighbours(cell).all(|near| changed.contains(&near));
                    counts[0] += usize::from(changed.len() == 1);
                    counts[1] += 1;
                    counts[2] += usize::from(floods);
                }
            }
            counts
        };
        let best = Numbering::all().min_by_key(|&numbering| Reverse(score(numbering)))?;
        let [alone, changed, floods] = score(best);
        let is_most = changed >= 3 && 4 * changed >= 3 * self.changes().count();
        let is_proved = match best {
            Numbering::USUAL => alone > 0 || is_most,
            _ => is_most && (alone >= 2 || floods >= 3),
        };
        is_proved.then_some(best)
    }

    fn protocol(
        &self,
        observer: &Observer,
        typed: Protocol,
        numbering: Numbering,
    ) -> Result<Protocol, Setback> {
        let (log, _) = self.changes().last().expect("a guess was taken");
        let between = match typed.typing {
            Typing::Together => said_between(observer, &typed, log)?,
            _ => log.exchanges[0].between.clone(),
        };
        let explains_its_numbering = explains(&typed, log, numbering);
        let typing = between.map_or(typed.typing.clone(), |said| Typing::Apart(Some(said)));
        let known_asides =
            self.changes().flat_map(|(log, _)| log.exchanges[0].answered_asides().to_vec());
        let known_asides = known_asides.collect();
        Ok(Protocol { typing, numbering, known_asides, explains_its_numbering, ..typed })
    }
}

/// What a program says between the two numbers, if it asks for each in turn. `scanf` takes both from
/// one line all the same, as it did in `log`.
fn said_between(
    observer: &Observer,
    together: &Protocol,
    log: &GameLog,
) -> Result<Option<String>, Setback> {
    let apart = Protocol { typing: Typing::Apart(None), ..together.clone() };
    let again = observer.replay(&apart, log.seed, &log.plan)?;
    let Some(exchange) = again.exchanges.first() else { return Ok(None) };
    // It must then be the first thing that the program said to both numbers at once.
    let first = log.exchanges[0]
        .turn
        .talk
        .first()
        .map(|line| line.text.replace(|c: char| c.is_ascii_digit(), ""));
    let is_said_first =
        |said: &String| !said.is_empty() && first.is_some_and(|it| it.starts_with(said.as_str()));
    Ok(exchange.between.clone().filter(is_said_first))
}

/// Whether the labels, the prompts or any words beside the first board say how cells are named.
fn explains(protocol: &Protocol, log: &GameLog, numbering: Numbering) -> bool {
    let set_up = &log.set_up;
    let lines = set_up.turn.sentences().chain(&set_up.prompt);
    let said = lines.filter(|line| {
        set_up.answered.is_none_or(|it| line.number > it || !line.text.contains(':'))
    });
    let said: Vec<&str> = said.map(|line| &*line.text).collect();
    let explains_the_order = said.iter().any(|text| vocabulary::names_the_column_first(text));
    let explains_the_start =
        protocol.style.counts_from_zero || said.iter().any(|text| vocabulary::names_a_zero(text));
    (explains_the_order || !numbering.is_column_first)
        && (explains_the_start || numbering.starts == [1, 1])
}
