//! Playing the sizes of board that students get wrong. The ordinary games have sides of 5 to 9.

use crate::board::{Cell, Level};
use crate::check::Rule;
use crate::grade::error::GradeError;
use crate::grade::judge::sizes::{Baseline, SizeResult};
use crate::grade::judge::verdict::{Charge, FaultExample, Severity, SeverityRange, Verdict};
use crate::grade::judge::{Fault, JudgedGame};
use crate::grade::observe::protocol::Protocol;
use crate::grade::observe::{Goal, Observer, Plan};

/// The rows, columns and mines of each game, and its first guess.
const GAMES: [([usize; 3], Cell); 4] = [
    // The assignment's own example.
    ([4, 4, 5], Cell::new(1, 1)),
    ([1, 8, 2], Cell::new(1, 1)),
    ([5, 6, 0], Cell::new(3, 3)),
    // This one passes an array of 10, a number of one digit, and a count that fits a `char`.
    ([12, 15, 20], Cell::new(12, 15)),
];

/// A second game on those sizes, since a first guess may lose. A slow program is spared them.
const SECOND_GAMES: [([usize; 3], Cell); 3] =
    [([4, 4, 5], Cell::new(4, 4)), ([1, 8, 2], Cell::new(1, 8)), ([12, 15, 3], Cell::new(10, 11))];

/// How often a game is played again to see its fault, when the board differs each time.
const MAX_REPLAYS: usize = 4;

/// Plays the unusual boards, adds them to `games`, and records the result in `verdict`. Whatever
/// goes wrong on them is one charge.
pub fn play(
    observer: &Observer,
    protocol: &Protocol,
    games: &mut Vec<JudgedGame>,
    verdict: &mut Verdict,
) -> Result<(), GradeError> {
    // Such a bug shows in new ways on a new size, and we could not tell those from another bug.
    if verdict
        .charges
        .iter()
        .any(|charge| charge.severity >= Severity::Serious || charge.rule == Rule::Index)
    {
        return Ok(());
    }
    verdict.tested.insert(Rule::Sizes);
    let ordinary_games = games.len();
    let second_games = if observer.has_time_to_spare() { &SECOND_GAMES[..] } else { &[] };
    for &(numbers, first) in GAMES.iter().chain(second_games) {
        let level = Level::of(numbers).expect("a valid level");
        if observer.is_out_of_budget() {
            verdict.untested_levels.push(level);
            continue;
        }
        let log = observer.play(protocol, &Plan::new(level, first, Goal::Win))?;
        let game = JudgedGame::new(protocol, log, None);
        let baseline = Baseline::new(protocol, &games[..ordinary_games]);
        match baseline.judge(&game) {
            SizeResult::Passed => {}
            SizeResult::Failed(fault) if recurs(observer, protocol, &baseline, &game, &fault)? => {
                let scene = Some(game.scene(protocol, games.len(), fault.line));
                games.push(game);
                charge(verdict, FaultExample { kind: fault.kind, scene });
                return Ok(());
            }
            SizeResult::Failed(_) | SizeResult::Unread => verdict.untested_levels.push(level),
        }
        games.push(game);
    }
    verdict.untested_levels.sort_by_key(|level| (level.size().area(), level.mines()));
    verdict.untested_levels.dedup();
    Ok(())
}

/// Whether a replay of `game` breaks the rule of its `fault` again.
fn recurs(
    observer: &Observer,
    protocol: &Protocol,
    baseline: &Baseline,
    game: &JudgedGame,
    fault: &Fault,
) -> Result<bool, GradeError> {
    let tries = if protocol.repeats { 1 } else { MAX_REPLAYS };
    for _ in 0..tries {
        let log = observer.play_again(protocol, &game.log, true)?;
        if let SizeResult::Failed(again) = baseline.judge(&JudgedGame::new(protocol, log, None))
            && again.rule() == fault.rule()
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn charge(verdict: &mut Verdict, example: FaultExample) {
    let severity = SeverityRange::of(Rule::Sizes).worst;
    let place = verdict.charges.partition_point(|charge| charge.severity >= severity);
    let charge =
        Charge { rule: Rule::Sizes, severity, examples: vec![example], also_breaks: Vec::new() };
    verdict.charges.insert(place, charge);
    verdict.untested_levels.clear();
}
