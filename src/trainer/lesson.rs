//! Going through a review with the player.

use std::io;

use super::quiz::{Occasion, Quiz, Reply};
use super::review::{MoveVerdict, Review, ReviewedMove};
use super::topic::Topic;
use super::wording::review as text;
use crate::board::Position;
use crate::coach::wording::about;
use crate::console::Console;
use crate::solver::{CellHint, Chance, Hint, Odds};

/// The most mistakes that are gone through.
const MAX_MISTAKES: usize = 100;
/// The most cells that the boards of all those mistakes may have together.
const MAX_CELLS: usize = 200_000;

/// Stops at each mistake, and then sums up. On a terminal, the player tries each one again.
pub fn go_through(console: &mut Console, review: &Review) -> io::Result<()> {
    let lang = console.settings.lang;
    let moves = review.verdicts().len();
    let mut mistakes =
        review.moves.iter().filter_map(|judged| Some((judged, judged.mistake.as_ref()?)));
    let area = mistakes.clone().next().map_or(1, |(_, position)| position.size.area());
    let mut missed = Vec::new();
    let mut goes_on = true;
    for (judged, position) in mistakes.by_ref().take(MAX_CELLS.div_ceil(area).min(MAX_MISTAKES)) {
        let odds = Odds::of(position).expect("the review analysed it");
        let made = CellHint::new(position, &odds, judged.riskiest).expect("the cell was closed");
        missed.push(topic_missed(position, &odds, &made));
        if goes_on {
            let quiz = Quiz {
                position,
                odds: &odds,
                heading: text::mistake(lang, moves, judged),
                occasion: Occasion::Review,
            };
            quiz.show(console)?;
            goes_on = teach(console, &quiz, judged, &made)? && quiz.pause(console)?;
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

/// Shows the best move in place of a mistake, or on a terminal asks for it. If the mistake opened a
/// provable mine, that proof follows. Returns false if the player quit.
fn teach(
    console: &mut Console,
    quiz: &Quiz,
    judged: &ReviewedMove,
    made: &CellHint,
) -> io::Result<bool> {
    let lang = console.settings.lang;
    if !console.settings.terminal {
        quiz.solve(console, 0)?;
    } else if matches!(quiz.ask(console)?, Reply::Quit | Reply::WrongThenQuit) {
        return Ok(false);
    }
    if judged.verdict == MoveVerdict::Mine {
        if console.settings.terminal && !quiz.pause(console)? {
            return Ok(false);
        }
        let headline = text::about_the_move(lang, &about(lang, made, true));
        console.draw(quiz.coach(console, 0).cell(headline, made))?;
    }
    Ok(true)
}
