//! Going through a review with the player.

use std::io;

use super::quiz::{self, Quiz, Reply};
use super::review::{Judged, Review, Verdict};
use super::topic::Topic;
use super::wording as text;
use crate::board::{Board, Cell, Position};
use crate::coach::wording::about;
use crate::coach::{self, proof};
use crate::console::text::wrapped;
use crate::console::{Console, Lang};
use crate::game::{Game, Move};
use crate::solver::{CellHint, Chance, Hint, Odds};

/// Stops at each mistake, and then sums up. On a terminal, the player tries each one again.
pub fn go_through(console: &mut Console, review: &Review) -> io::Result<()> {
    let lang = console.settings.lang;
    let mut missed = Vec::new();
    let mut goes_on = true;
    for (index, judged) in review.moves.iter().enumerate() {
        let Some(position) = &judged.mistake else { continue };
        let odds = Odds::of(position).expect("the review analysed it");
        let made = CellHint::new(position, &odds, judged.riskiest).expect("the cell was closed");
        missed.push(topic_missed(position, &odds, &made));
        if goes_on {
            let quiz = Quiz { position, odds: &odds };
            quiz.show(console, &text::mistake(lang, index + 1, review.moves.len(), judged))?;
            goes_on = teach(console, &quiz, judged, &made)? && quiz::pause(console)?;
        }
    }
    text::summary(lang, review, &missed).iter().try_for_each(|line| console.print(wrapped(line)))
}

fn topic_missed(position: &Position, odds: &Odds, made: &CellHint) -> Topic {
    match made.chance {
        Chance::MINE => Topic::of(&made.steps),
        _ => Topic::of(&Hint::new(position, odds).told),
    }
}

/// Gives the best move and, for a mine that could be proved, its proof. Says whether to go on.
fn teach(console: &mut Console, quiz: &Quiz, judged: &Judged, made: &CellHint) -> io::Result<bool> {
    let lang = console.settings.lang;
    if !console.settings.terminal {
        quiz.solve(console, 0)?;
    } else if quiz.ask(console)? == Reply::Quit {
        return Ok(false);
    }
    if judged.verdict == Verdict::Mine {
        if console.settings.terminal && !quiz::pause(console)? {
            return Ok(false);
        }
        let headline = text::about_the_move(lang, &about(lang, made, true));
        console.print(quiz.coach(console, 0).cell(headline, made))?;
    }
    Ok(true)
}

/// Why a game was lost on `fatal`: the proof that it was a mine, or else what it risked against the
/// best choice. It takes two lines at most, or up to `room` for a whole proof.
pub fn post_mortem(lang: Lang, game: &Game, fatal: Cell, room: usize) -> Vec<String> {
    let (position, odds) = coach::analysis(&before_the_last_step(game));
    if position.is_untouched() {
        return vec![text::lost_at_once(lang)];
    }
    let made = CellHint::new(&position, &odds, fatal).expect("the fatal cell was closed");
    if made.chance != Chance::MINE {
        return vec![wrapped(&text::lost_on_a_guess(
            lang,
            &made,
            &Hint::new(&position, &odds),
            &odds,
        ))];
    }
    let proof: Vec<String> =
        made.steps.iter().take(room).flat_map(|step| proof::step(lang, step)).collect();
    if proof.is_empty() || coach::height(&proof) >= room {
        return vec![wrapped(&text::lost_on_a_mine(lang, fatal, Some(&made.steps)))];
    }
    let reasons = proof.iter().map(|reason| wrapped(&format!("  {reason}")));
    [text::lost_on_a_mine(lang, fatal, None)].into_iter().chain(reasons).collect()
}

/// The board before the last opening or chord. One move may hold many chords.
fn before_the_last_step(game: &Game) -> Board {
    let mut before = game.clone();
    before.undo();
    if let Some(Move::Chord(cells)) = game.moves().last() {
        before.chord_each(&cells[..cells.len() - 1]);
    }
    before.board().clone()
}
