//! What the coach answers: a headline, a picture and reasons that fit one screen together.

use super::abridge::{abridged, height};
use super::closeup::{self, Closeup};
use super::{proof, wording as text};
use crate::board::{Cell, Position};
use crate::console::text::wrapped;
use crate::console::{Lang, Settings};
use crate::solver::{Advice, CellHint, Chance, Hint, Odds, Step};

/// A screen of 24 lines also holds the line that asked, and the next prompt.
pub const MOST_LINES: usize = 22;

/// The picture's share of the lines when the reasons would take them all.
const LEAST_PICTURE: usize = 5 + closeup::OTHER_LINES;

pub struct Answer {
    pub headline: String,
    picture: Vec<String>,
    reasons: Vec<String>,
}

impl Answer {
    /// The headline and the reasons, one sentence a line however long, with no picture.
    pub fn text(&self) -> String {
        let reasons = self.reasons.iter().map(|reason| format!("\n  {reason}"));
        self.headline.clone() + &reasons.collect::<String>()
    }
}

/// All of it, in lines of at most 80 columns.
impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", wrapped(&self.headline))?;
        for line in &self.picture {
            write!(f, "\n{line}")?;
        }
        for reason in &self.reasons {
            write!(f, "\n{}", wrapped(&format!("  {reason}")))?;
        }
        Ok(())
    }
}

/// Answers questions about one position.
#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub settings: Settings,
    pub position: &'a Position,
    pub odds: &'a Odds,
    /// The most lines that an answer takes.
    pub room: usize,
    /// What to type for the whole proof of a hint, where that can be asked for.
    pub for_more: Option<&'a str>,
}

impl<'a> Coach<'a> {
    pub fn new(settings: Settings, position: &'a Position, odds: &'a Odds) -> Self {
        Self { settings, position, odds, room: MOST_LINES, for_more: None }
    }

    pub fn hint(self, hint: &Hint) -> Answer {
        /// Leaves room for the other notes, and for a small picture.
        const MOST_MINE_LINES: usize = 9;
        /// The proof of more mines than this would bury the guess that they come with.
        const MOST_MINES_PROVED: usize = 12;
        let lang = self.lang();
        let mut notes = text::preamble(lang, hint);
        let lists = [100, 75, 60, 40].map(|most| text::certain_mines(lang, hint, most));
        let room = MOST_MINE_LINES + if self.settings.pictures { 0 } else { LEAST_PICTURE };
        notes.extend(lists.into_iter().find(|list| height(list.as_slice()) <= room).flatten());
        notes.extend(text::wrong_flags(lang, &hint.wrong_flags));
        let mut picture = Closeup::new(self.position);
        hint.cell().into_iter().for_each(|cell| picture.mark_target(cell));
        picture.mark_proved(&hint.unflagged_mines, &[]);
        // Mines that one number shows at a glance are named above, and need no more words.
        let is_plain = hint.told.len() > 2 && hint.told.iter().all(Step::is_obvious);
        let is_long = hint.unflagged_mines.len() > MOST_MINES_PROVED;
        if is_long && !is_plain {
            notes.extend(self.for_more.map(|command| text::for_more(lang, command)));
        }
        let steps = if is_plain || is_long { &[] } else { &hint.told[..] };
        self.answer(text::headline(lang, hint), picture, notes, steps)
    }

    /// The whole proof, however long. It takes no flag as known.
    pub fn whole_hint(self, hint: &Hint) -> Answer {
        let lang = self.lang();
        let mut reasons = text::preamble(lang, hint);
        reasons.extend(text::certain_mines(lang, hint, usize::MAX));
        reasons.extend(text::wrong_flags(lang, &hint.wrong_flags));
        if !self.position.flags.is_empty() && !hint.steps.is_empty() {
            reasons.push(text::flags_aside(lang));
        }
        reasons.extend(hint.steps.iter().flat_map(|step| proof::step(lang, step)));
        Answer { headline: text::headline(lang, hint), picture: Vec::new(), reasons }
    }

    /// Whether a cell is safe, and where to look for it.
    pub fn nudge(self, hint: &Hint) -> Answer {
        let lang = self.lang();
        let mut picture = Closeup::new(self.position);
        let mut notes = Vec::new();
        if let Advice::Safe(_) = hint.advice {
            notes = text::where_to_look(lang, &hint.told);
            picture.mark_numbers(hint.told.iter().rev().flat_map(Step::clues));
        }
        notes.extend(text::flags_to_mend(lang, hint));
        self.answer(text::nudge(lang, hint), picture, notes, &[])
    }

    /// Why one cell is safe, a mine, or neither for certain.
    pub fn cell(self, headline: String, hint: &CellHint) -> Answer {
        let lang = self.lang();
        let mut picture = Closeup::new(self.position);
        picture.mark_target(hint.cell);
        let mut notes = Vec::new();
        if !hint.chance.is_certain() {
            let neighbours = self.position.size.neighbours(hint.cell);
            picture.mark_numbers(neighbours.filter(|&near| self.position.number(near).is_some()));
            notes = text::why_uncertain(lang, hint, self.odds);
        } else if hint.steps.is_empty() {
            notes.push(text::too_long(lang));
        }
        Self { for_more: None, ..self }.answer(headline, picture, notes, &hint.steps)
    }

    /// Shares the lines out: the notes come first, then the proof, then the picture.
    fn answer(
        self,
        headline: String,
        mut picture: Closeup,
        mut reasons: Vec<String>,
        steps: &[Step],
    ) -> Answer {
        let lang = self.lang();
        let room = self.room - wrapped(&headline).lines().count();
        reasons.extend(text::unproved_flags(lang, &self.unproved_flags(steps)));
        let kept = if self.settings.pictures { LEAST_PICTURE } else { 0 };
        let proof_room = room.saturating_sub(height(&reasons) + kept);
        let mut proof = abridged(lang, steps, proof_room);
        if let Some(command) = self.for_more.filter(|_| proof.is_cut) {
            proof = abridged(lang, steps, proof_room.saturating_sub(1));
            proof.sentences.push(text::for_more(lang, command));
        }
        reasons.extend(proof.sentences);
        if !self.settings.pictures {
            return Answer { headline, picture: Vec::new(), reasons };
        }
        proof.told.iter().rev().for_each(|step| picture.mark_reasoning(step));
        steps.iter().for_each(|step| picture.mark_proved(&step.mined, &step.safe));
        let picture = picture.lines(self.settings, room.saturating_sub(height(&reasons)));
        Answer { headline, picture, reasons }
    }

    /// The flags that a reader of `steps` would count, though they may or may not be right.
    fn unproved_flags(self, steps: &[Step]) -> Vec<Cell> {
        let mut flags: Vec<Cell> = match steps.iter().any(Step::uses_total) {
            true => self.position.flags.clone(),
            false => steps
                .iter()
                .flat_map(|step| &step.clues)
                .flat_map(|clue| clue.unknown.clone())
                .collect(),
        };
        flags.retain(|&cell| {
            self.position.is_flagged(cell)
                && !self.odds.chance(cell).is_some_and(Chance::is_certain)
        });
        flags.sort_unstable();
        flags.dedup();
        flags
    }

    fn lang(self) -> Lang {
        self.settings.lang
    }
}
