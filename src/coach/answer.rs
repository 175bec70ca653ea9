//! What the coach answers: a headline, a picture and reasons that fit one screen together.

use super::abridge::{abridged, height};
use super::closeup::{self, Closeup};
use super::{proof, wording as text};
use crate::board::{Cell, Position};
use crate::console::{Lang, Settings};
use crate::solver::{Advice, CellHint, Chance, Hint, Odds, Step};

/// The most lines of an answer. A screen of 24 also holds the line that asked, and the next prompt.
pub const MAX_LINES: usize = 22;

/// The lines of the smallest picture that shows a cell, the numbers beside it and their neighbours.
const MIN_PICTURE: usize = 5 + closeup::OTHER_LINES;

/// A headline, a picture and reasons. Its `Display` writes them all, wrapped to fit the screen.
pub struct Answer {
    settings: Settings,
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

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.settings.wrapped(&self.headline))?;
        for line in &self.picture {
            write!(f, "\n{line}")?;
        }
        for reason in &self.reasons {
            write!(f, "\n{}", self.settings.wrapped(&format!("  {reason}")))?;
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
    /// The lines that are kept for the picture when the reasons would take them all.
    pub picture_lines: usize,
    /// What to type for the whole proof of a hint, where that can be asked for.
    pub for_more: Option<&'a str>,
}

impl<'a> Coach<'a> {
    pub fn new(settings: Settings, position: &'a Position, odds: &'a Odds) -> Self {
        Self {
            settings,
            position,
            odds,
            room: MAX_LINES,
            picture_lines: MIN_PICTURE,
            for_more: None,
        }
    }

    /// The next move, with its proof.
    pub fn hint(self, hint: &Hint) -> Answer {
        self.hint_after(hint, &[])
    }

    /// The next move, for a player who has already seen the proofs of the `learnt` mines, flagged
    /// or not.
    pub fn hint_after(self, hint: &Hint, learnt: &[Cell]) -> Answer {
        let lang = self.lang();
        if let Advice::Guess(cell, _) = hint.advice {
            return self.guess(hint, cell);
        }
        let mut picture = Closeup::new(self.position);
        hint.cell().into_iter().for_each(|cell| picture.mark_target(cell));
        let recalled = self.recalled(hint, learnt);
        picture.mark_proved(&recalled, &[]);
        let mut notes = text::preamble(lang, hint);
        notes.extend(text::wrong_flags(lang, &hint.wrong_flags));
        notes.extend(text::recalled_mines(lang, &recalled));
        self.answer(text::headline(lang, hint), picture, notes, &hint.told)
    }

    /// The `learnt` mines that the proof rests on, and that have no flag to show them.
    fn recalled(self, hint: &Hint, learnt: &[Cell]) -> Vec<Cell> {
        let mut used: Vec<Cell> = hint
            .told
            .iter()
            .flat_map(|step| &step.clues)
            .flat_map(|clue| clue.found.clone())
            .collect();
        used.retain(|cell| learnt.contains(cell) && !self.position.is_flagged(*cell));
        used.sort_unstable();
        used.dedup();
        used
    }

    /// The answer for a safe cell that an earlier hint proved. It does not repeat the proof.
    pub fn reminder(self, hint: &Hint) -> Answer {
        let lang = self.lang();
        let mut notes = vec![text::proved_before(lang)];
        notes.extend(text::wrong_flags(lang, &hint.wrong_flags));
        notes.extend(self.for_more.map(|command| text::for_more(lang, command)));
        self.answer(text::headline(lang, hint), Closeup::new(self.position), notes, &[])
    }

    /// Explains why `cell` is the guess to make. Certain mines are named without their proofs if
    /// the picture shows them, and are otherwise only counted.
    fn guess(self, hint: &Hint, cell: Cell) -> Answer {
        let lang = self.lang();
        let headline = text::headline(lang, hint);
        let safer = self.odds.safest().filter(|(_, least)| {
            !self.odds.chance(cell).is_some_and(|chance| chance.is_about(*least))
        });
        let mut mines = hint.unflagged_mines.clone();
        mines.sort_by_key(|mine| mine.distance(cell));
        let mut picture = Closeup::new(self.position);
        picture.mark_target(cell);
        picture.mark_proved(&mines, &[]);
        picture.include(&Vec::from_iter(safer.map(|(cell, _)| cell)));
        picture.include(&mines);

        let room = self.room.saturating_sub(self.settings.wrapped(&headline).lines().count());
        let notes = |shown: &dyn Fn(Cell) -> bool, most| {
            let mut notes = vec![text::why_this_guess(lang, hint, safer, shown)];
            notes.extend(text::certain_mines(lang, &hint.unflagged_mines, shown, most));
            notes
        };
        if self.settings.pictures {
            for lines in (MIN_PICTURE.min(room)..=room).rev() {
                let shown = picture.shown(self.settings, lines);
                let reasons = notes(&shown, usize::MAX);
                let picture = picture.lines(self.settings, lines);
                if picture.len() + height(self.settings, &reasons) <= room {
                    return Answer { settings: self.settings, headline, picture, reasons };
                }
            }
        }
        // With no picture, the list of certain mines is cut until it fits.
        let mut lists = [100, 75, 60, 40, 20, 4].into_iter().map(|most| notes(&|_| true, most));
        let reasons = lists.find(|notes| height(self.settings, notes) <= room).unwrap_or_default();
        Answer { settings: self.settings, headline, picture: Vec::new(), reasons }
    }

    /// The whole proof, however long. It takes no flag as known.
    pub fn whole_hint(self, hint: &Hint) -> Answer {
        let lang = self.lang();
        let mut reasons = text::preamble(lang, hint);
        reasons.extend(text::certain_mines(lang, &hint.unflagged_mines, &|_| true, usize::MAX));
        reasons.extend(text::wrong_flags(lang, &hint.wrong_flags));
        if !self.position.flags.is_empty() && !hint.steps.is_empty() {
            reasons.push(text::flags_aside(lang));
        }
        reasons.extend(hint.steps.iter().flat_map(|step| proof::step(lang, step)));
        Answer {
            settings: self.settings,
            headline: text::headline(lang, hint),
            picture: Vec::new(),
            reasons,
        }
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

    /// Every one of the `steps` that settle `target`, under a picture of all their cells.
    pub fn whole_proof(self, headline: String, target: Cell, steps: &[Step]) -> Answer {
        let lang = self.lang();
        let mut reasons = Vec::from_iter(text::unproved_flags(lang, &self.unproved_flags(steps)));
        reasons.extend(steps.iter().flat_map(|step| proof::step(lang, step)));
        if steps.is_empty() {
            reasons.push(text::too_long(lang));
        }
        let mut picture = Closeup::new(self.position);
        picture.mark_target(target);
        steps.iter().rev().for_each(|step| picture.mark_reasoning(step));
        steps.iter().for_each(|step| picture.mark_proved(&step.mined, &step.safe));
        let picture = if self.settings.pictures {
            picture.lines(self.settings, MAX_LINES)
        } else {
            Vec::new()
        };
        Answer { settings: self.settings, headline, picture, reasons }
    }

    /// The same as [`Coach::whole_proof`] if that fits `room`. Otherwise the sentences are cut
    /// before the picture is, so that the cells that they speak of stay in it.
    pub fn proof_on_one_screen(self, headline: String, target: Cell, steps: &[Step]) -> Answer {
        const MIN_TEXT: usize = 8;
        let whole = self.whole_proof(headline, target, steps);
        if self.lang().spoken || whole.to_string().lines().count() <= self.room {
            return whole;
        }
        let picture_lines = whole.picture.len().min(self.room.saturating_sub(MIN_TEXT));
        let mut picture = Closeup::new(self.position);
        picture.mark_target(target);
        Self { picture_lines, ..self }.answer(whole.headline, picture, Vec::new(), steps)
    }

    /// What an open cell shows, and which of its neighbours are still closed.
    pub fn number(self, cell: Cell) -> Answer {
        let mut picture = Closeup::new(self.position);
        picture.mark_numbers([cell]);
        let (headline, notes) = text::about_a_number(self.lang(), self.position, cell);
        self.answer(headline, picture, notes, &[])
    }

    /// Builds an answer that fits `room`. The `reasons` get their lines first, then the proof in
    /// `steps`, and then the picture.
    fn answer(
        self,
        headline: String,
        mut picture: Closeup,
        mut reasons: Vec<String>,
        steps: &[Step],
    ) -> Answer {
        let lang = self.lang();
        // A narrow screen scrolls, and so tells as much of a proof as one of 80 columns.
        let room = self.room * 80 / self.settings.width().clamp(40, 80);
        let room = room.saturating_sub(self.settings.wrapped(&headline).lines().count());
        reasons.extend(text::unproved_flags(lang, &self.unproved_flags(steps)));
        let kept = if self.settings.pictures { self.picture_lines } else { 0 };
        let proof_room = room.saturating_sub(height(self.settings, &reasons) + kept);
        let mut proof = abridged(self.settings, steps, proof_room);
        if proof.is_cut
            && let Some(command) = self.for_more
        {
            proof = abridged(self.settings, steps, proof_room.saturating_sub(1));
            proof.sentences.push(text::for_more(lang, command));
        }
        reasons.extend(proof.sentences);
        if !self.settings.pictures {
            return Answer { settings: self.settings, headline, picture: Vec::new(), reasons };
        }
        proof.told.iter().rev().for_each(|step| picture.mark_reasoning(step));
        steps.iter().for_each(|step| picture.mark_proved(&step.mined, &step.safe));
        let picture =
            picture.lines(self.settings, room.saturating_sub(height(self.settings, &reasons)));
        Answer { settings: self.settings, headline, picture, reasons }
    }

    /// The unproved flags that a reader of `steps` might wrongly count as mines.
    fn unproved_flags(self, steps: &[Step]) -> Vec<Cell> {
        let mut flags: Vec<Cell> = if steps.iter().any(Step::uses_total) {
            self.position.flags.clone()
        } else {
            steps
                .iter()
                .flat_map(|step| &step.clues)
                .flat_map(|clue| clue.unknown.clone())
                .collect()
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
