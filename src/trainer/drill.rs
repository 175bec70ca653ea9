//! A round of drills.

use std::io;

use clap::ValueEnum;

use super::exercise::Exercise;
use super::quiz::{Occasion, Quiz, Reply};
use super::topic::Topic;
use super::wording as text;
use crate::coach::{Coach, MAX_LINES};
use crate::console::Console;
use crate::console::text::words;
use crate::random::Random;
use crate::solver::{Hint, Odds};

/// How many right answers in a row finish a topic. One could be luck.
const TO_FINISH: u64 = 2;

/// The settings of one round.
pub struct Drill {
    /// The topic of the first question.
    pub topic: Topic,
    /// Whether a topic that is finished leads to the next.
    pub advances: bool,
    pub count: u64,
    pub seed: u64,
}

impl Drill {
    /// How many questions a round has by default.
    pub const COUNT: u64 = 10;

    /// A round that starts at `topic`, and stays there unless asked to `advance`. Without a topic,
    /// it starts at the easiest and always advances.
    pub fn new(topic: Option<Topic>, advance: bool, seed: u64) -> Self {
        let advances = advance || topic.is_none();
        Self { topic: topic.unwrap_or(Topic::AllSafe), advances, count: Self::COUNT, seed }
    }

    /// Reads what follows `treinar` in the command that a review or a round ends with. `None` if a
    /// word is no topic.
    pub fn from_words(text: &str, seed: u64) -> Option<Self> {
        let mut topic = None;
        let mut advance = false;
        for word in words(text) {
            match word {
                "--avancar" | "--advance" => advance = true,
                // The game's own settings have these already.
                "--falado" | "--spoken" | "--lang" | "en" => {}
                _ => topic = Some(Topic::from_str(word, true).ok()?),
            }
        }
        Some(Self::new(topic, advance, seed))
    }

    /// Asks the questions, and ends with the score and the command that goes on from there.
    pub fn run(&self, console: &mut Console) -> io::Result<()> {
        let lang = console.settings.lang;
        let mut current = self.topic;
        let mut introduced = None;
        let mut right = 0;
        let mut streak = 0;
        let mut answered = 0;
        while answered < self.count {
            if introduced.replace(current) != Some(current) && !introduce(console, current)? {
                break;
            }
            let exercise = Exercise::new(current, &mut Random::nth(self.seed, answered));
            let quiz = Quiz {
                position: &exercise.position,
                odds: &exercise.odds,
                heading: text::drill_heading(lang, answered + 1, self.count, current),
                occasion: Occasion::Drill,
            };
            quiz.show(console)?;
            match quiz.ask(console)? {
                Reply::Quit => break,
                Reply::WrongThenQuit => {
                    answered += 1;
                    break;
                }
                Reply::Wrong => streak = 0,
                Reply::Right => {
                    right += 1;
                    streak += 1;
                }
            }
            answered += 1;
            if self.advances && streak == TO_FINISH {
                current = current.harder();
                streak = 0;
            }
            if answered < self.count && !quiz.pause(console)? {
                break;
            }
        }
        // In a round that advances, `current` has moved on already.
        let is_finished = !self.advances && answered >= TO_FINISH && right == answered;
        let next = if is_finished { current.harder() } else { current };
        console.print(text::score(lang, right, answered))?;
        // A command that was broken to fit could not be pasted.
        console.draw(text::go_on(lang, next, self.advances))
    }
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
