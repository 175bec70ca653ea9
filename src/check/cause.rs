//! One bug often breaks several rules. This is the one table of which fault explains which.
//!
//! `check` reports only the cause. `grade` reports both, and charges them once.

use super::problem::Breach::{self, *};
use super::rule::Rule;

/// A fault, as far as its causes go.
#[derive(Clone, Copy)]
pub struct Symptom<'a> {
    pub rule: Rule,
    pub breach: Option<&'a Breach>,
}

/// What an effect is, once its cause has been seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The cause made it seem to happen.
    Illusion,
    /// It happened, and is no worse than its cause.
    Echo,
    /// It happened, and may be the worse of the two.
    Twin,
}

pub struct Link {
    pub is_cause: fn(Symptom) -> bool,
    pub is_effect: fn(Symptom) -> bool,
    pub effect: Effect,
}

/// In the order in which they apply.
pub const LINKS: [Link; 12] = {
    use Rule as R;
    [
        Link {
            is_cause: |it| it.rule == R::MineCount,
            is_effect: |it| matches!(it.breach, Some(NoLayout(_) | EndedEarly { .. })),
            effect: Effect::Illusion,
        },
        Link {
            is_cause: |it| matches!(it.breach, Some(NoBoom(_))),
            is_effect: stays_closed,
            effect: Effect::Illusion,
        },
        Link {
            is_cause: |it| spoils_the_board(it) || matches!(it.breach, Some(RefusedOnBoard(_))),
            is_effect: |it| matches!(it.breach, Some(EndedUnseen(_))),
            effect: Effect::Illusion,
        },
        Link {
            is_cause: |it| it.breach.is_some_and(Breach::is_a_misreading),
            is_effect: |it| {
                it.is_of(&[R::Boom, R::OffBoard, R::Repeat, R::Cascade, R::OpenCells])
                    || it.is_of(&[R::Restam, R::Ending, R::Crash, R::Answer])
            },
            effect: Effect::Echo,
        },
        // A refused guess may have been a mine.
        Link {
            is_cause: |it| matches!(it.breach, Some(RefusedOnBoard(_))),
            is_effect: |it| stays_closed(it) || matches!(it.breach, Some(NoBoom(_))),
            effect: Effect::Illusion,
        },
        Link {
            is_cause: |it| it.rule == R::MineCount,
            is_effect: |it| it.is_of(&[R::Numbers, R::Restam, R::Ending]),
            effect: Effect::Echo,
        },
        Link {
            is_cause: |it| it.is_of(&[R::MineCount, R::Numbers, R::Cascade]),
            is_effect: |it| matches!(it.breach, Some(AlsoOpened { .. })),
            effect: Effect::Echo,
        },
        // A cascade from a false 0 opens mines, and takes them for free cells.
        Link {
            is_cause: |it| it.rule == R::Numbers,
            is_effect: |it| it.rule == R::Answer || matches!(it.breach, Some(EndedEarly { .. })),
            effect: Effect::Echo,
        },
        // The count is most often what a program ends the game by.
        Link {
            is_cause: |it| it.is_of(&[R::Restam]),
            is_effect: |it| it.rule == R::Ending,
            effect: Effect::Twin,
        },
        // A cascade that never stops overflows the stack, or runs out the clock.
        Link {
            is_cause: |it| it.is_of(&[R::Crash, R::Hang]),
            is_effect: |it| it.is_of(&[R::Hang, R::Answer]),
            effect: Effect::Twin,
        },
        // Code that runs past an edge spoils the board in one game, and crashes in the next.
        Link {
            is_cause: spoils_the_board,
            is_effect: |it| it.rule == R::Crash,
            effect: Effect::Twin,
        },
        Link {
            is_cause: |it| spoils_the_board(it) || it.is_of(&[R::Crash, R::Hang]),
            is_effect: |it| it.rule == R::Index,
            effect: Effect::Twin,
        },
    ]
};

impl Symptom<'_> {
    /// A missing status line is only a matter of looks, and so is no cause or effect.
    fn is_of(self, rules: &[Rule]) -> bool {
        rules.contains(&self.rule) && !matches!(self.breach, Some(NoStatus { .. }))
    }
}

fn stays_closed(symptom: Symptom) -> bool {
    matches!(symptom.breach, Some(NotDrawn(_) | NotOpened { swapped: false, .. }))
}

fn spoils_the_board(symptom: Symptom) -> bool {
    use Rule as R;
    symptom.is_of(&[
        R::Numbers,
        R::MineCount,
        R::Opening,
        R::Cascade,
        R::OpenCells,
        R::Restam,
        R::Ending,
    ])
}
