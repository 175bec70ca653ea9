//! Going through a review with the player.

use std::io;

use super::quiz::{self, Quiz, Reply};
use super::review::{Judged, Review, Soundness, wrong_flags};
use super::topic::Topic;
use super::wording::review as text;
use crate::board::{Board, Cell, Cover, Position};
use crate::coach::wording::about;
use crate::coach::{self, Coach, proof};
use crate::console::{Console, Settings};
use crate::fair::{self, Fate};
use crate::game::{Game, Move};
use crate::solver::{CellHint, Chance, Hint, Odds};

/// The most mistakes that are gone through, and the most cells that they may draw between them.
const MOST_MISTAKES: usize = 100;
const MOST_CELLS: usize = 200_000;

/// Stops at each mistake, and then sums up. On a terminal, the player tries each one again.
pub fn go_through(console: &mut Console, review: &Review) -> io::Result<()> {
    let lang = console.settings.lang;
    let moves = review.verdicts().len();
    let mut mistakes =
        review.moves.iter().filter_map(|judged| Some((judged, judged.mistake.as_ref()?)));
    let area = mistakes.clone().next().map_or(1, |(_, position)| position.size.area());
    let mut missed = Vec::new();
    let mut goes_on = true;
    for (judged, position) in mistakes.by_ref().take(MOST_CELLS.div_ceil(area).min(MOST_MISTAKES)) {
        let odds = Odds::of(position).expect("the review analysed it");
        let made = CellHint::new(position, &odds, judged.riskiest).expect("the cell was closed");
        missed.push(topic_missed(position, &odds, &made));
        if goes_on {
            let quiz = Quiz { position, odds: &odds };
            quiz.show(console, &text::mistake(lang, moves, judged))?;
            goes_on = teach(console, &quiz, judged, &made)? && quiz::pause(console)?;
        }
    }
    let mut lines =
        Vec::from_iter(mistakes.next().map(|_| text::only_the_first(lang, missed.len())));
    lines.extend(text::summary(lang, review, &missed));
    lines.iter().try_for_each(|line| console.print(console.settings.wrapped(line)))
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
    if judged.verdict == Soundness::Mine {
        if console.settings.terminal && !quiz::pause(console)? {
            return Ok(false);
        }
        let headline = text::about_the_move(lang, &about(lang, made, true));
        console.draw(quiz.coach(console, 0).cell(headline, made))?;
    }
    Ok(true)
}

/// Why a game was lost on `fatal`: the flag that misled a chord, the proof that it was a mine, or what
/// it risked against the move that a hint advises. A whole proof is given if it fits in `room` lines.
pub fn post_mortem(settings: Settings, game: &Game, fatal: Cell, room: usize) -> Vec<String> {
    let lang = settings.lang;
    if game.is_fair() {
        return fair_loss(settings, game, fatal);
    }
    if let Some(Move::Chord(cells)) = game.moves().last() {
        let chord = cells[cells.len() - 1];
        return vec![text::lost_by_a_flag(lang, &wrong_flags(game.board(), chord), chord)];
    }
    let (position, odds) = coach::analysis(&before_the_last_move(game));
    if position.is_untouched() {
        return vec![text::lost_at_once(lang)];
    }
    let made = CellHint::new(&position, &odds, fatal).expect("the fatal cell was closed");
    if made.chance != Chance::MINE {
        return vec![text::lost_on_a_guess(lang, &made, &Hint::new(&position, &odds), &odds)];
    }
    let proof: Vec<String> =
        made.steps.iter().take(room).flat_map(|step| proof::step(lang, step)).collect();
    if proof.is_empty() || coach::height(settings, &proof) >= room {
        return vec![text::lost_on_a_mine(lang, fatal, Some(&made.steps))];
    }
    let reasons = proof.iter().map(|reason| format!("  {reason}"));
    [text::lost_on_a_mine(lang, fatal, None)].into_iter().chain(reasons).collect()
}

/// The proof that the fatal step was on a mine, or that another cell was safe.
fn fair_loss(settings: Settings, game: &Game, fatal: Cell) -> Vec<String> {
    let lang = settings.lang;
    let mut board = before_the_last_move(game);
    let mut stepped = vec![fatal];
    if let Some(Move::Chord(cells)) = game.moves().last()
        && let Some((&last, earlier)) = cells.split_last()
    {
        earlier.iter().for_each(|&cell| _ = board.chord(cell));
        stepped = board.around(last, Cover::Closed);
    }
    let (position, odds) = coach::analysis(&board);
    let (headline, proved) = match fair::fate(&odds, &stepped) {
        Fate::Mine(mine) => (text::lost_on_a_mine(lang, mine, None), mine),
        Fate::NeedlessGuess(guess) => {
            let safe = Hint::new(&position, &odds).cell().expect("some cell was safe");
            (text::lost_with_a_safe_cell(lang, guess, safe), safe)
        }
        Fate::Opens => return vec![text::one_had_to_be_a_mine(lang, &stepped)],
    };
    let hint = CellHint::new(&position, &odds, proved).expect("the cell was closed");
    let coach = Coach::new(Settings { pictures: false, ..settings }, &position, &odds);
    coach.cell(headline, &hint).text().lines().map(String::from).collect()
}

fn before_the_last_move(game: &Game) -> Board {
    let mut before = game.clone();
    before.undo();
    before.board().clone()
}
