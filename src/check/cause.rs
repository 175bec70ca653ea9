//! One bug often breaks several rules. This is the one table of which fault explains which.
//!
//! `check` reports only the cause. `grade` charges a cause and its effects once.

use super::finding::Violation::{self, *};
use super::rule::Rule as R;

/// As much of a fault as is needed to find its cause.
#[derive(Clone, Copy)]
pub struct BrokenRule<'a> {
    pub rule: R,
    pub violation: Option<&'a Violation>,
}

/// How a fault relates to the fault that causes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The effect is the cause itself, seen with too little evidence to be named rightly.
    Illusion,
    /// The effect follows in a game that has the cause. In any other game it is a fault of its own.
    Echo,
    /// The effect may show in other games than its cause, and may be the worse of the two.
    Twin,
}

/// How `cause` accounts for `effect`, if it does.
pub fn link(cause: BrokenRule, effect: BrokenRule) -> Option<Effect> {
    if is_of_looks(cause) || is_of_looks(effect) {
        None
    } else if is_an_illusion(cause, effect) {
        Some(Effect::Illusion)
    } else if is_an_echo(cause, effect) {
        Some(Effect::Echo)
    } else {
        is_a_twin(cause, effect).then_some(Effect::Twin)
    }
}

fn is_an_illusion(cause: BrokenRule, effect: BrokenRule) -> bool {
    match (cause.violation, effect.violation) {
        (
            Some(NoBoom(_) | RefusedOnBoard(_)),
            Some(NotDrawn(_) | NotOpened { swapped: false, .. }),
        ) => true,
        // A refused guess may have been a mine.
        (Some(RefusedOnBoard(_)), Some(NoBoom(_))) => true,
        (_, Some(EndedUnseen(_))) => {
            spoils_the_board(cause) || is_of(cause, &[R::Cascade, R::Ending])
        }
        _ => false,
    }
}

fn is_an_echo(cause: BrokenRule, effect: BrokenRule) -> bool {
    let opens_too_much = matches!(effect.violation, Some(AlsoOpened { .. }));
    match (cause.rule, cause.violation) {
        // A guess that was taken for another cell may lead to anything.
        (_, Some(NotOpened { swapped: true, .. } | OpenedAnother { .. })) => {
            is_of(effect, &[R::Boom, R::OffBoard, R::Repeat, R::Cascade, R::OpenCells])
                || is_of(effect, &[R::Restam, R::Ending, R::Crash, R::Answer])
        }
        (R::MineCount, _) => opens_too_much || is_of(effect, &[R::Numbers, R::Restam, R::Ending]),
        // A cascade from a false 0 opens mines, and takes them for free cells.
        (R::Numbers, Some(NoLayout(_))) => opens_too_much || is_of(effect, &[R::Answer, R::Ending]),
        (R::Numbers, _) => {
            let ends_early = matches!(effect.violation, Some(EndedEarly { .. }));
            opens_too_much || ends_early || effect.rule == R::Answer
        }
        (R::Cascade, _) => opens_too_much,
        _ => false,
    }
}

fn is_a_twin(cause: BrokenRule, effect: BrokenRule) -> bool {
    let is_renumbered = matches!(cause.violation, Some(Renumbered { .. }));
    match effect.rule {
        // The count is most often what a program ends the game by.
        R::Ending => cause.rule == R::Restam,
        // A cascade that never stops overflows the stack, or runs out the clock.
        R::Hang => cause.rule == R::Crash,
        R::Answer => is_of(cause, &[R::Crash, R::Hang]),
        // Code that runs past an edge spoils the board in one game, and crashes in the next.
        R::Crash => spoils_the_board(cause),
        R::Index => {
            spoils_the_board(cause) || is_of(cause, &[R::Cascade, R::Ending, R::Crash, R::Hang])
        }
        // The bounds were written for the cells as the assignment numbers them.
        R::OffBoard => is_renumbered,
        _ => false,
    }
}

fn is_of(broken_rule: BrokenRule, rules: &[R]) -> bool {
    rules.contains(&broken_rule.rule)
}

fn is_of_looks(broken_rule: BrokenRule) -> bool {
    matches!(broken_rule.violation, Some(Drawn { .. } | NoStatus { .. } | Wording { .. }))
}

fn spoils_the_board(broken_rule: BrokenRule) -> bool {
    is_of(broken_rule, &[R::Numbers, R::MineCount, R::Opening, R::OpenCells, R::Restam])
}
