//! The two languages, and the little grammar that every feature needs.

/// The language of the dialogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    #[default]
    Pt,
    En,
}

/// Formats a message in `lang`. Both wordings are required, so a missing one fails to compile.
macro_rules! say {
    ($lang:expr, $pt:literal, $en:literal $(,)?) => {
        match $lang {
            $crate::console::lang::Lang::Pt => format!($pt),
            $crate::console::lang::Lang::En => format!($en),
        }
    };
}
pub(crate) use say;

/// A formatted number with the language's decimal mark.
pub fn decimal(lang: Lang, number: String) -> String {
    if lang == Lang::Pt { number.replace('.', ",") } else { number }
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
