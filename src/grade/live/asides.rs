//! The lines other than its usual prompt at which a program waits in a game: a pause, a menu, or a
//! complaint that asks again.
//!
//! Their words choose the first answer to try. If a game then goes wrong, the doubt is ours, and it
//! is played again with the next answer. A fault stands only if no answer does better.

use std::collections::BTreeMap;

use crate::grade::verdict::Gravity;
use crate::transcript::vocabulary::{self, Asked};

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// The line asks for a guess, or comes after the game.
    Guess,
    /// It asks again for the row or the column that was just typed, and not for both.
    SameHalf,
    Type(String),
}

/// For a pause, a menu, a yes or no, and a choice between opening and flagging.
const WORDS: [&str; 5] = ["", "1", "s", "a", "r"];

#[derive(Clone, Default)]
pub struct Asides(BTreeMap<String, Aside>);

#[derive(Clone)]
struct Aside {
    /// Those not yet ruled out. The first is in use.
    responses: Vec<Response>,
    /// How bad the game was with each of the others.
    failures: Vec<(Gravity, Response)>,
    is_settled: bool,
}

impl Asides {
    /// The response to the last of the `lines`. `is_typed_apart`: rows and columns go on their own lines.
    pub fn response(&mut self, lines: &[&str], is_typed_apart: bool) -> Response {
        let line = lines.last().copied().unwrap_or_default();
        let aside = self.0.entry(key(line)).or_insert_with(|| {
            let mut responses = vec![by_its_words(lines, is_typed_apart)];
            let others = usual_responses().filter(|it| is_typed_apart || *it != Response::SameHalf);
            let first = responses[0].clone();
            responses.extend(others.filter(|other| *other != first));
            Aside { responses, failures: Vec::new(), is_settled: false }
        });
        aside.responses[0].clone()
    }

    pub fn is_settled(&self, line: &str) -> bool {
        self.0.get(&key(line)).is_some_and(|aside| aside.is_settled)
    }

    /// The game went on rightly after the response to this line.
    pub fn confirm(&mut self, line: &str) {
        self.0.entry(key(line)).and_modify(|aside| aside.is_settled = true);
    }

    /// A game went wrong after it. When all have failed, the least harmful is kept, whatever the words.
    pub fn doubt(&mut self, line: &str, harm: Gravity) {
        let Some(aside) = self.0.get_mut(&key(line)) else { return };
        aside.failures.push((harm, aside.responses.remove(0)));
        if aside.responses.is_empty() {
            let rank =
                |response: &Response| usual_responses().take_while(|it| it != response).count();
            aside.failures.sort_by_key(|(harm, response)| (*harm, rank(response)));
            aside.responses.push(aside.failures.remove(0).1);
            aside.is_settled = true;
        }
    }
}

fn usual_responses() -> impl Iterator<Item = Response> {
    [Response::Guess, Response::SameHalf]
        .into_iter()
        .chain(WORDS.map(|it| Response::Type(it.into())))
}

fn by_its_words(lines: &[&str], is_typed_apart: bool) -> Response {
    let line = lines.last().copied().unwrap_or_default();
    match vocabulary::word_for(lines) {
        Some(word) => Response::Type(word),
        None if is_typed_apart && !vocabulary::is_about(Asked::Rows, line) => Response::SameHalf,
        None => Response::Guess,
    }
}

/// A line may count the moves.
fn key(line: &str) -> String {
    line.trim().replace(|c: char| c.is_ascii_digit(), "")
}
