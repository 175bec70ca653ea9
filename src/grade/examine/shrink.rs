//! Shrinking the example of a fault: its game is played again without each guess in turn.

use crate::check::Rule;
use crate::grade::error::GradeError;
use crate::grade::judge::verdict::{FaultExample, FaultKind};
use crate::grade::judge::{Fault, JudgedGame};
use crate::grade::observe::protocol::Protocol;
use crate::grade::observe::{Goal, ListedGuess, Observer, Plan};

/// The most games that are played to shrink one example.
const MAX_REPLAYS: usize = 80;

/// A game, and the fault that it is an example of.
struct Example {
    game: JudgedGame,
    fault: Fault,
    /// The guesses up to the fault.
    guesses: Vec<ListedGuess>,
}

/// Takes out of `example` each guess that its fault does not need. If that gives a new game, it is
/// added to `games`.
pub fn shrink(
    observer: &Observer,
    protocol: &Protocol,
    games: &mut Vec<JudgedGame>,
    example: &mut FaultExample,
) -> Result<(), GradeError> {
    let Some(scene) = &example.scene else { return Ok(()) };
    let game = games[scene.game - 1].clone();
    let own = game.verdict.faults.iter().find(|fault| fault.kind == example.kind).cloned();
    let fault = own.unwrap_or_else(|| Fault::new(example.kind.clone(), game.log.lines.len()));
    let mut shrinker = Shrinker { observer, protocol, replays_left: MAX_REPLAYS };
    let guesses_before = scene.guesses.len();
    let mut best = Example { guesses: guesses_of(&game, guesses_before), game, fault };
    while let Some(shorter) = shrinker.shorter_than(&best)? {
        best = shorter;
    }
    if best.guesses.len() < guesses_before {
        example.scene = Some(best.game.scene(protocol, games.len(), best.fault.line));
        example.kind = best.fault.kind;
        games.push(best.game);
    }
    Ok(())
}

/// The first `count` guesses of a `game`.
fn guesses_of(game: &JudgedGame, count: usize) -> Vec<ListedGuess> {
    let exchanges = game.log.exchanges[..count].iter();
    exchanges
        .map(|exchange| ListedGuess { cell: exchange.guess, is_idle: exchange.is_idle })
        .collect()
}

struct Shrinker<'a> {
    observer: &'a Observer<'a>,
    protocol: &'a Protocol,
    replays_left: usize,
}

impl Shrinker<'_> {
    /// An example of the same fault with fewer guesses, if one is found. The last guess alone is
    /// tried first, since it is most often enough.
    fn shorter_than(&mut self, example: &Example) -> Result<Option<Example>, GradeError> {
        let guesses = &example.guesses;
        let [earlier @ .., last] = &guesses[..] else { return Ok(None) };
        let mut candidates = Vec::new();
        if earlier.len() > 1 {
            candidates.push(vec![*last]);
        }
        for dropped in 0..earlier.len() {
            candidates.push([&guesses[..dropped], &guesses[dropped + 1..]].concat());
        }
        for listed in candidates {
            if self.replays_left == 0 || !self.observer.has_time_to_spare() {
                break;
            }
            self.replays_left -= 1;
            if let Some(found) = self.replay(example, listed)?
                && found.guesses.len() < guesses.len()
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Plays the `listed` guesses on the example's board, and then loses, which shows the mines.
    /// Returns that game if it has the example's fault.
    fn replay(
        &self,
        example: &Example,
        listed: Vec<ListedGuess>,
    ) -> Result<Option<Example>, GradeError> {
        let log = &example.game.log;
        let idle = if listed.iter().any(|guess| guess.is_idle) { log.plan.idle } else { None };
        let plan = Plan { goal: Goal::Lose, idle, sample: None, listed, ..log.plan.clone() };
        let log = self.observer.replay(self.protocol, log.seed, &plan)?;
        let game = JudgedGame::new(self.protocol, log, None);
        let Some(fault) = same_fault(example, &game) else { return Ok(None) };
        let guesses = guesses_of(&game, game.made_by(fault.line));
        Ok(Some(Example { game, fault, guesses }))
    }
}

/// The fault in `game` that is the same as the example's, and is shown as clearly.
fn same_fault(example: &Example, game: &JudgedGame) -> Option<Fault> {
    let wanted = &example.fault;
    let earlier = &example.game.verdict;
    if game.verdict.doubt.is_some() || (earlier.truth.is_some() && game.verdict.truth.is_none()) {
        return None;
    }
    if wanted.kind.needs_several_games() {
        let is_as_telling = match wanted.rule() {
            Rule::Random => game.verdict.mines() == earlier.mines(),
            _ => game.verdict.is_won,
        };
        return is_as_telling.then(|| Fault { line: game.log.lines.len(), ..wanted.clone() });
    }
    let is_as_clear =
        |kind: &FaultKind| kind.points_to_a_cause() || !wanted.kind.points_to_a_cause();
    let same = game.verdict.faults.iter().find(|fault| {
        fault.kind.is_like(&wanted.kind)
            && is_as_clear(&fault.kind)
            && fault.severity == wanted.severity
            && fault.after_idle == wanted.after_idle
    });
    same.cloned()
}
