//! Meeting a program: finding the way through its questions, and how it takes a guess.
//!
//! Only the cells say whether a try worked. Tries that fail are not judged, since the doubt is ours.

use super::dialogue::SetUp;
use super::manner::{Manner, Typing, WAYS, Way};
use super::plan::{Aim, Plan};
use super::program::Program;
use super::record::{FirstGuess, Record};
use super::table::Table;
use crate::board::{Cell, Level};
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;
use crate::transcript::vocabulary;

/// A board on which a first guess seldom floods or loses, and one with a row that has no mine.
const MIDDLING: [usize; 3] = [6, 8, 14];
const SPARSE: [usize; 3] = [6, 8, 5];

/// First guesses that would show a row taken for a column. No two start alike, since a menu could
/// take that number for its choice.
const TRIES: [(usize, usize); 5] = [(2, 4), (5, 3), (3, 6), (4, 2), (6, 5)];

/// A program that stirs the board for so many of them takes guesses, though for other cells.
const ENOUGH_STIRRED: usize = 3;

/// Each hang costs a whole time limit.
const MOST_HANGS: usize = 2;

/// The numbers of these games are apart from those of the games that are judged.
const FIRST_GAME: usize = 1001;

/// How far a program can be played. Unless it is all the way, the game that shows why comes too.
pub enum Meeting<'a> {
    Playable(Table<'a>),
    /// It was understood, and stops short of a game.
    StopsShort(Record),
    NotUnderstood(Record),
}

pub fn meet(program: &dyn Program) -> Result<Meeting<'_>, Setback> {
    let mut tries = Tries { games: 0, hangs: 0 };
    let mut without_a_board: Vec<Record> = Vec::new();
    let mut with_a_board: Option<(Way, Record, bool)> = None;
    for way in WAYS {
        if tries.hangs >= MOST_HANGS
            || with_a_board.as_ref().is_some_and(|it| !may_follow(way, it.0))
        {
            continue;
        }
        let mut table = Table::new(program, Manner::new(way, Typing::Together));
        let first = tries.first_board(&mut table)?;
        if !first.has_board {
            let asks_nothing = first.set_up == SetUp::NothingAsked;
            without_a_board.push(first);
            if asks_nothing {
                break;
            }
        } else if first.first_guess == FirstGuess::NotMade {
            return Ok(Meeting::StopsShort(first));
        } else {
            let has_letters = table.manner.style.as_ref().is_some_and(|style| style.has_letters);
            match tries.learn_typing(table, first)? {
                Ok(table) => return Ok(Meeting::Playable(table)),
                Err(best) => _ = with_a_board.get_or_insert((way, best, has_letters)),
            }
        }
    }
    Ok(match with_a_board {
        Some((_, best, has_letters)) => with_no_guess(best, has_letters),
        None => with_no_board(without_a_board),
    })
}

/// Once a way has led to a board, only one that adds an answer to it can do better.
fn may_follow(way: Way, first: Way) -> bool {
    match (way, first) {
        (Way::Blindly(way), Way::Blindly(first)) => way.starts_with(first),
        _ => true,
    }
}

/// The assignment's way to name a cell, and any other that the guess prompt may ask for. With no
/// such prompt, those are bugs.
fn as_prompted(manner: &Manner, prompt: &str) -> Vec<Manner> {
    let mut manners = vec![manner.clone()];
    if vocabulary::names_the_column_first(prompt) {
        manners.push(Manner { is_column_first: true, ..manner.clone() });
    }
    if vocabulary::names_a_zero(prompt) {
        for mut other in manners.clone() {
            other.style.iter_mut().for_each(|style| style.counts_from_zero = true);
            manners.push(other);
        }
    }
    manners
}

/// A board that has letters may want a guess such as `B3`.
fn with_no_guess<'a>(mut best: Record, has_letters: bool) -> Meeting<'a> {
    if best.mishaps().any(|mishap| matches!(mishap, Mishap::Wanted(_))) {
        return Meeting::NotUnderstood(best);
    }
    if best.first_guess != FirstGuess::Stopped || has_letters {
        best.blame(Mishap::TakesNoGuess);
        return Meeting::NotUnderstood(best);
    }
    if !best.broke_down() {
        best.blame(Mishap::Unfinished);
    }
    Meeting::StopsShort(best)
}

/// The first of the `tries` went the assignment's way.
fn with_no_board<'a>(mut tries: Vec<Record>) -> Meeting<'a> {
    let is_unread =
        |it: &Record| it.has_drawn && !it.broke_down() && matches!(it.set_up, SetUp::Answered(_));
    if let Some(unread) = tries.iter().position(is_unread) {
        return Meeting::NotUnderstood(tries.swap_remove(unread));
    }
    let first = tries.swap_remove(0);
    let may_be_ours = first.mishaps().any(|it| matches!(it, Mishap::Wanted(_) | Mishap::Passed(_)));
    let is_earned = match first.set_up {
        _ if may_be_ours || first.still_waits => false,
        SetUp::Unfinished => first.broke_down() && !first.mishaps().any(Mishap::may_be_our_typing),
        // An exit with an error may be a refusal, or be for want of a library.
        SetUp::NothingAsked | SetUp::Answered(_) => first.broke_down() || first.mishaps.is_empty(),
    };
    if is_earned { Meeting::StopsShort(first) } else { Meeting::NotUnderstood(first) }
}

/// How many games the meeting has taken, and how many of them hung.
struct Tries {
    games: usize,
    hangs: usize,
}

impl Tries {
    /// A set-up may crash only at times, and a board may be readable only with few mines on view.
    fn first_board(&mut self, table: &mut Table) -> Result<Record, Setback> {
        let mut first = self.try_one(table, level(MIDDLING), 0)?;
        let may_pass = |record: &Record| {
            let is_in_reading = record.set_up == SetUp::Unfinished
                && record.mishaps().any(Mishap::may_be_our_typing);
            record.broke_down()
                && record.mishaps().any(|it| matches!(it, Mishap::Crashed(..)))
                && !is_in_reading
        };
        for numbers in [MIDDLING, MIDDLING, SPARSE, SPARSE, SPARSE] {
            if first.first_guess != FirstGuess::NotMade || !may_pass(&first) {
                break;
            }
            first = self.try_one(table, level(numbers), 0)?;
        }
        if !first.has_board && first.has_drawn && !first.broke_down() {
            first = self.try_one(table, level(SPARSE), 0)?;
        }
        Ok(first)
    }

    /// The table at which guesses are taken, or else the try that came nearest.
    fn learn_typing<'a>(
        &mut self,
        table: Table<'a>,
        first: Record,
    ) -> Result<Result<Table<'a>, Record>, Setback> {
        let level = first.level;
        let typing_so = |typing| {
            let mut other = table.clone();
            other.manner = Manner {
                style: table.manner.style.clone(),
                ..Manner::new(table.manner.way, typing)
            };
            other
        };
        let mut together = table.clone();
        let (mut best, mut stirred) = self.try_guesses(&mut together, level, Some(first))?;
        let mut best_table = together;
        for typing in [Typing::Apart, Typing::WithAComma] {
            let was_taken = best.first_guess == FirstGuess::Taken;
            if self.hangs >= MOST_HANGS || (was_taken && typing == Typing::WithAComma) {
                break;
            }
            let mut table = typing_so(typing);
            let (other, other_stirred) = self.try_guesses(&mut table, level, None)?;
            // `scanf` takes both numbers from one line even where it asks for each in turn.
            let asks_apart = table.manner.column_prompt.as_ref().is_some_and(|it| !it.is_empty());
            let is_better = match other.first_guess {
                FirstGuess::Taken => !was_taken || asks_apart,
                _ => {
                    !was_taken
                        && other_stirred >= ENOUGH_STIRRED
                        && (stirred < ENOUGH_STIRRED || asks_apart)
                }
            };
            if is_better {
                (best, stirred, best_table) = (other, other_stirred, table);
            }
        }
        if best.first_guess >= FirstGuess::Stirred && self.hangs == 0 {
            let manners = as_prompted(&best_table.manner, best.guess_prompt().unwrap_or_default());
            if manners.len() > 1 {
                best_table = self.likeliest(&best_table, manners, level)?;
            }
        }
        let is_playable = best.first_guess == FirstGuess::Taken || stirred >= ENOUGH_STIRRED;
        Ok(if is_playable { Ok(best_table) } else { Err(best) })
    }

    /// The first of the `manners` in which the most guesses open their own cell. A cascade may do
    /// that by luck, so every cell is tried.
    fn likeliest<'a>(
        &mut self,
        table: &Table<'a>,
        manners: Vec<Manner>,
        level: Level,
    ) -> Result<Table<'a>, Setback> {
        let mut best = (0, table.clone());
        for manner in manners {
            let mut table = table.clone();
            table.manner = manner;
            let mut taken = 0;
            for index in 0..TRIES.len() {
                let record = self.try_one(&mut table, level, index)?;
                taken += usize::from(
                    record.first_guess == FirstGuess::Taken && record.harms().is_empty(),
                );
            }
            if taken > best.0 {
                best = (taken, table);
            }
        }
        Ok(best.1)
    }

    /// Tries cells until one is taken, since a mine may hide that. Gives the try that told the most,
    /// and how many stirred the board.
    fn try_guesses(
        &mut self,
        table: &mut Table,
        level: Level,
        first: Option<Record>,
    ) -> Result<(Record, usize), Setback> {
        let mut best = match first {
            Some(first) => first,
            None => self.try_one(table, level, 0)?,
        };
        let mut stirred = usize::from(best.first_guess == FirstGuess::Stirred);
        for index in 1..TRIES.len() {
            if best.first_guess == FirstGuess::Taken || self.hangs >= MOST_HANGS {
                break;
            }
            let record = self.try_one(table, level, index)?;
            stirred += usize::from(record.first_guess == FirstGuess::Stirred);
            if record.first_guess > best.first_guess {
                best = record;
            }
        }
        Ok((best, stirred))
    }

    fn try_one(
        &mut self,
        table: &mut Table,
        level: Level,
        index: usize,
    ) -> Result<Record, Setback> {
        let (row, col) = TRIES[index];
        let plan = Plan::new(level, Cell::new(row, col), Aim::OneGuess);
        let record = table.play(FIRST_GAME + self.games, &plan)?;
        self.games += 1;
        self.hangs += usize::from(record.hung);
        Ok(Record { game: 1, ..record })
    }
}

fn level(numbers: [usize; 3]) -> Level {
    Level::of(numbers).expect("a valid level")
}
