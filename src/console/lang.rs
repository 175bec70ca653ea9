//! The two languages, and the little grammar that every feature needs.

use super::text;

/// The language of the dialogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    // Portuguese in plain ASCII, for the classic game, for pipes and for poor terminals.
    #[default]
    Pt,
    #[value(skip)]
    PtAccented,
    En,
}

impl Lang {
    /// The same language, for a reader who can be shown accents.
    pub fn accented(self) -> Self {
        if self == Self::En { self } else { Self::PtAccented }
    }

    /// Every Portuguese sentence is written with its accents, and loses them only here.
    pub fn spell(self, portuguese: String) -> String {
        if self == Self::PtAccented { portuguese } else { text::unaccented(&portuguese) }
    }

    /// Something that the player typed, fit to be repeated in this language's alphabet.
    pub fn quote(self, typed: &str) -> String {
        if self == Self::PtAccented { text::harmless(typed) } else { text::printable(typed) }
    }
}

/// Formats a message in `lang`. Both wordings are required, so a missing one fails to compile.
macro_rules! say {
    ($lang:expr, $pt:literal, $en:literal $(,)?) => {
        match $lang {
            $crate::console::lang::Lang::En => format!($en),
            portuguese => portuguese.spell(format!($pt)),
        }
    };
}
pub(crate) use say;

/// A formatted number with the language's decimal mark.
pub fn decimal(lang: Lang, number: String) -> String {
    if lang == Lang::En { number } else { number.replace('.', ",") }
}

/// `a, b and c`. A long list ends in "and N more".
pub fn list(lang: Lang, items: &[impl ToString]) -> String {
    list_up_to(lang, items, 8)
}

/// `a, b and c`, with at most `most` items spelt out.
pub fn list_up_to(lang: Lang, items: &[impl ToString], most: usize) -> String {
    let mut names: Vec<String> = items.iter().take(most).map(ToString::to_string).collect();
    let more = items.len() - names.len();
    if more > 0 {
        names.push(say!(lang, "mais {more}", "{more} more"));
    }
    let last = names.pop().unwrap_or_default();
    let others = names.join(", ");
    if others.is_empty() { last } else { say!(lang, "{others} e {last}", "{others} and {last}") }
}
