//! A round of drills.

use std::io;

use super::exercise::Exercise;
use super::quiz::{Occasion, Quiz, Reply};
use super::topic::Topic;
use super::wording as text;
use crate::coach::{Coach, MAX_LINES};
use crate::console::Console;
use crate::random::Random;
use crate::solver::{Hint, Odds};

/// How many right answers in a row finish a topic. One could be luck.
const TO_FINISH: u64 = 2;

/// Asks `count` questions on `topic` or, without one, on harder topics as each is finished.
pub fn drill(console: &mut Console, topic: Option<Topic>, count: u64, seed: u64) -> io::Result<()> {
    let lang = console.settings.lang;
    let mut current = topic.unwrap_or(Topic::AllSafe);
    let mut introduced = None;
    let mut right = 0;
    let mut streak = 0;
    let mut answered = 0;
    while answered < count {
        if introduced.replace(current) != Some(current) && !introduce(console, current)? {
            break;
        }
        let exercise = Exercise::new(current, &mut Random::nth(seed, answered));
        let quiz = Quiz {
            position: &exercise.position,
            odds: &exercise.odds,
            heading: text::drill_heading(lang, answered + 1, count, current),
            occasion: Occasion::Drill,
        };
        quiz.show(console)?;
        match quiz.ask(console)? {
            Reply::Quit => break,
            Reply::Wrong => streak = 0,
            Reply::Right => {
                right += 1;
                streak += 1;
            }
        }
        answered += 1;
        if topic.is_none() && streak == TO_FINISH {
            current = current.harder();
            streak = 0;
        }
        if answered < count && !quiz.pause(console)? {
            break;
        }
    }
    // Without a topic, `current` has moved on already.
    let is_finished = topic.is_some() && answered >= TO_FINISH && right == answered;
    let next = if is_finished { current.harder() } else { current };
    console.print(text::score(lang, right, answered, next))
}

/// Shows the topic's idea and one worked picture. Says whether to go on.
fn introduce(console: &mut Console, topic: Topic) -> io::Result<bool> {
    let settings = console.settings;
    let heading = text::introduction(settings.lang, topic);
    let position = topic.example();
    let odds = Odds::of(&position).expect("the example is possible");
    let hint = Hint::new(&position, &odds);
    let quiz = Quiz { position: &position, odds: &odds, heading, occasion: Occasion::Drill };
    // The proof is never cut short, even if a narrow screen must scroll.
    let mut answer = Coach { room: 3 * MAX_LINES, ..quiz.coach(console, 0) }.hint(&hint);
    answer.headline = text::worked_example(settings.lang, &hint).unwrap_or(answer.headline);
    if settings.lang.spoken {
        quiz.show(console)?;
    } else {
        // The answer has its own picture.
        console.draw(settings.wrapped(&quiz.heading))?;
    }
    console.draw(answer)?;
    quiz.pause(console)
}
