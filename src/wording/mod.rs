//! Every sentence that Campo Minado says, in Portuguese and in English, all in plain ASCII.

pub mod check;
pub mod game;
pub mod hint;
pub mod play;
pub mod proof;

use crate::board::Cell;
use crate::console::{Lang, say};

/// A formatted number with the language's decimal mark.
fn decimal(lang: Lang, number: String) -> String {
    if lang == Lang::Pt { number.replace('.', ",") } else { number }
}

/// Longer lists end in "and N more".
const MOST_LISTED: usize = 8;

fn cells(lang: Lang, cells: &[Cell]) -> String {
    list(lang, cells, MOST_LISTED)
}

/// `a, b and c`, with at most `most` items spelt out.
fn list(lang: Lang, items: &[impl ToString], most: usize) -> String {
    let mut names: Vec<String> = items.iter().take(most).map(ToString::to_string).collect();
    let more = items.len() - names.len();
    names.extend((more > 0).then(|| say!(lang, "mais {more}", "{more} more")));
    match (names.pop(), names.join(", ")) {
        (Some(last), others) if !others.is_empty() => {
            say!(lang, "{others} e {last}", "{others} and {last}")
        }
        (last, _) => last.unwrap_or_default(),
    }
}
