//! A round of drills.

use std::io;

use super::exercise::Exercise;
use super::quiz::{self, Quiz, Reply};
use super::topic::Topic;
use super::wording as text;
use crate::console::Console;
use crate::random::Random;

/// Asks `count` questions on `topic` or, without one, on a harder topic after each right answer.
pub fn drill(console: &mut Console, topic: Option<Topic>, count: u64, seed: u64) -> io::Result<()> {
    let lang = console.settings.lang;
    let mut current = topic.unwrap_or(Topic::AllSafe);
    let mut right = 0;
    let mut answered = 0;
    while answered < count && (answered == 0 || quiz::pause(console)?) {
        let exercise = Exercise::new(current, &mut Random::nth(seed, answered));
        let quiz = Quiz { position: &exercise.position, odds: &exercise.odds };
        quiz.show(console, &text::drill_heading(lang, answered + 1, count, current))?;
        match quiz.ask(console)? {
            Reply::Quit => break,
            Reply::Wrong => {}
            Reply::Right => {
                right += 1;
                current = topic.unwrap_or(current.harder());
            }
        }
        answered += 1;
    }
    // Without a topic, `current` has moved on already.
    let is_mastered = topic.is_some() && answered > 0 && right == answered;
    let next = if is_mastered { current.harder() } else { current };
    console.print(text::score(lang, right, answered, next))
}
