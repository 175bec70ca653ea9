//! Judging a game on a board of unusual size, beside the ordinary games of the same program.
//!
//! A program may refuse such a board, and may draw it in a way that we have not learnt. So a fault
//! counts only if the program took the board, and we read it as surely as the others.

use std::collections::BTreeSet;

use super::game::Fault;
use super::judged_game::JudgedGame;
use super::verdict::FaultKind;
use crate::board::Level;
use crate::check::cause::{self, BrokenRule};
use crate::check::{Rule, Violation, sentence_form};
use crate::grade::observe::protocol::Protocol;
use crate::grade::observe::{GameLog, Plan};
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::Turn;

/// What one game on an unusual board showed.
pub enum SizeResult {
    /// The game went as the ordinary ones do, or the program refused the board.
    Passed,
    /// The game proves nothing, since we may have misread it.
    Unread,
    Failed(Fault),
}

/// What a program's ordinary games are like.
pub struct Baseline<'a> {
    protocol: &'a Protocol,
    games: &'a [JudgedGame],
}

impl<'a> Baseline<'a> {
    pub fn new(protocol: &'a Protocol, games: &'a [JudgedGame]) -> Self {
        Self { protocol, games }
    }

    /// Judges a `game` on an unusual board.
    pub fn judge(&self, game: &JudgedGame) -> SizeResult {
        let log = &game.log;
        if log.exchanges.is_empty() && self.was_refused(log) {
            return SizeResult::Passed;
        }
        let mut faults: Vec<&Fault> =
            game.verdict.logic_faults().filter(|fault| !self.is_known(fault)).collect();
        faults.sort_by_key(|fault| fault.line);
        if let Some(&fault) = faults.iter().find(|fault| is_a_sure_runtime_error(fault, log))
            && self.has_only_known_prompts(log)
        {
            return SizeResult::Failed(fault.clone());
        }
        if log.exchanges.is_empty() {
            return self.with_no_guess(log);
        }
        if !self.is_surely_read(game) {
            return SizeResult::Unread;
        }
        match faults.first() {
            Some(&fault) if !self.is_right_for_the_mines_laid(game) => {
                SizeResult::Failed(fault.clone())
            }
            _ => SizeResult::Passed,
        }
    }

    /// Whether the program asked other questions than usual, or raised an error as a refusal does.
    fn was_refused(&self, log: &GameLog) -> bool {
        let is_as_usual = self.games.iter().any(|game| questions(&game.log) == questions(log));
        !is_as_usual || log.breakdown().is_some_and(RuntimeError::may_be_a_refusal)
    }

    /// Judges a game that ended, or could not be read, before any guess.
    fn with_no_guess(&self, log: &GameLog) -> SizeResult {
        if log.level().mines() > 0 && self.claims_a_win(&log.set_up.turn) {
            let ended = Violation::EndedEarly { free: log.level().free_cells() };
            return SizeResult::Failed(Fault::new(FaultKind::Screen(ended), log.lines.len()));
        }
        let has_left = matches!(log.stop, StopReason::Exited(_) | StopReason::Failed(_));
        if has_left || (log.stop == StopReason::Waits && !log.set_up.has_drawn) {
            SizeResult::Passed
        } else {
            SizeResult::Unread
        }
    }

    /// Whether `turn` has the words with which the program ends a win, and none that are new.
    fn claims_a_win(&self, turn: &Turn) -> bool {
        let said = forms(turn);
        let usual: BTreeSet<String> = self.turns().flat_map(forms).collect();
        let mut wins = self.games.iter().map(|game| &game.verdict).filter(|verdict| verdict.is_won);
        said.is_subset(&usual)
            && wins.any(|win| !win.last_words.is_empty() && win.last_words.is_subset(&said))
    }

    /// Whether the ordinary games have this `fault` too, or one that explains it.
    fn is_known(&self, fault: &Fault) -> bool {
        let known = self.games.iter().flat_map(|game| game.verdict.logic_faults());
        known.filter(|known| known.after_idle.is_none()).any(|known| {
            (known.rule() == fault.rule() && known.severity >= fault.severity)
                || cause::link(broken_rule(known), broken_rule(fault)).is_some()
        })
    }

    /// Whether nothing in the game suggests that we misread it, or typed what it did not want.
    fn is_surely_read(&self, game: &JudgedGame) -> bool {
        let log = &game.log;
        // On a board of one row, any line of as many signs can pass for a board.
        let most_drawings = self.turns().map(|turn| turn.drawings.len()).max().unwrap_or(0);
        let has_stray_drawings = log.turns().any(|turn| turn.drawings.len() > most_drawings);
        let mut first_boards = log.set_up.turn.frames(log.size());
        let may_lose_blanks = self.protocol.legend.has_a_blank()
            && !first_boards.any(|board| self.protocol.style.lines_up_with(board));
        let is_over_a_limit =
            matches!(log.breakdown(), Some(RuntimeError::Flooded | RuntimeError::Exceeded(_)));
        game.verdict.doubt.is_none()
            && !game.verdict.breaks(Rule::Frame)
            && !has_stray_drawings
            && !may_lose_blanks
            && !is_over_a_limit
            && !may_have_other_mines(game)
            && self.has_only_known_prompts(log)
    }

    fn has_only_known_prompts(&self, log: &GameLog) -> bool {
        let usual: BTreeSet<&String> =
            self.games.iter().flat_map(|game| extra_prompts(&game.log)).collect();
        extra_prompts(log).all(|prompt| usual.contains(prompt))
    }

    /// Whether the program chose its own number of mines, which is a way to refuse ours, and then
    /// played that game rightly.
    fn is_right_for_the_mines_laid(&self, game: &JudgedGame) -> bool {
        let Some(mines) = game.verdict.mines() else { return false };
        let Ok(level) = Level::new(game.log.size(), mines.len()) else { return false };
        let log = GameLog { plan: Plan { level, ..game.log.plan.clone() }, ..game.log.clone() };
        let as_laid = JudgedGame::new(self.protocol, log, None);
        as_laid.verdict.logic_faults().all(|fault| self.is_known(fault))
    }

    fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.games.iter().flat_map(|game| game.log.turns())
    }
}

/// Whether `fault` is a runtime error that needs no reading of the screen, and that no limit of
/// ours caused.
fn is_a_sure_runtime_error(fault: &Fault, log: &GameLog) -> bool {
    match fault.kind.runtime_error() {
        Some(RuntimeError::Crashed(..) | RuntimeError::Hung | RuntimeError::BadIndex(_)) => true,
        // A large board may rightly take more output than we read.
        Some(RuntimeError::Flooded) => !log.set_up.has_drawn,
        _ => false,
    }
}

/// Whether the game's faults would also come from a cap on the mines, which were never shown.
fn may_have_other_mines(game: &JudgedGame) -> bool {
    let area = game.log.size().area() as i64;
    game.verdict.truth.is_none()
        && game.verdict.logic_faults().any(|fault| match fault.kind.violation() {
            Some(Violation::Restam { found, .. }) => (1..=area).contains(found),
            Some(
                Violation::NoLayout(_) | Violation::EndedEarly { .. } | Violation::WentOn { .. },
            ) => true,
            _ => false,
        })
}

fn broken_rule(fault: &Fault) -> BrokenRule<'_> {
    BrokenRule { rule: fault.rule(), violation: fault.kind.violation() }
}

fn forms(turn: &Turn) -> BTreeSet<String> {
    turn.sentences().map(|line| sentence_form(&line.text)).collect()
}

fn questions(log: &GameLog) -> Vec<String> {
    log.set_up.answers.iter().map(|typed| sentence_form(&typed.question)).collect()
}

fn extra_prompts(log: &GameLog) -> impl Iterator<Item = &String> {
    log.exchanges.iter().flat_map(|exchange| &exchange.extra_prompts)
}
