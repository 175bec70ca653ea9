//! The two languages, and the little grammar that every feature needs.

use super::text;

/// The language of the dialogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[default]
    Pt,
    En,
}

/// How words reach a reader: the language, and what the console can carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang {
    pub language: Language,
    /// Whether our words keep their accents. They are plain ASCII in the classic game, in pipes and
    /// on poor terminals.
    pub accents: bool,
    /// Whether a screen reader says the words, so that they must make sense without a picture.
    pub spoken: bool,
}

impl Lang {
    pub const PT: Self = Self::plain(Language::Pt);
    pub const EN: Self = Self::plain(Language::En);

    pub const fn plain(language: Language) -> Self {
        Self { language, accents: false, spoken: false }
    }

    /// This language, with accents turned on.
    #[cfg_attr(not(unix), allow(dead_code, reason = "it serves only `grade`"))]
    pub const fn accented(self) -> Self {
        Self { accents: true, ..self }
    }

    pub fn is_english(self) -> bool {
        self.language == Language::En
    }

    /// Takes the accents off a Portuguese sentence, unless they can be shown. Every sentence is
    /// written with them.
    pub fn spell(self, portuguese: String) -> String {
        if self.accents { portuguese } else { text::unaccented(&portuguese) }
    }
}

/// Formats a message in `lang`. Both wordings are required, so a missing one fails to compile.
macro_rules! say {
    ($lang:expr, $pt:literal, $en:literal $(,)?) => {
        match $lang {
            english if english.is_english() => format!($en),
            portuguese => portuguese.spell(format!($pt)),
        }
    };
}
pub(crate) use say;

/// Puts a user's text in place of the `{}` in a finished sentence, so that it keeps its accents.
pub fn quoting(users_text: &str, sentence: String) -> String {
    sentence.replacen("{}", &text::harmless(users_text), 1)
}

/// A formatted number with the language's decimal mark.
pub fn decimal(lang: Lang, number: String) -> String {
    if lang.is_english() { number } else { number.replace('.', ",") }
}

/// A cell's number as a word, which cannot be taken for a row or a column.
pub fn in_words(lang: Lang, number: usize) -> String {
    let all = say!(
        lang,
        "zero um dois três quatro cinco seis sete oito",
        "zero one two three four five six seven eight"
    );
    all.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// A cell's number for use in a sentence: a digit, or a word for a screen reader.
pub fn shown(lang: Lang, number: usize) -> String {
    if lang.spoken { in_words(lang, number) } else { number.to_string() }
}

/// Each distinct word with the places that have it: `one at a and b; two at c`.
pub fn by_word(lang: Lang, mut places: Vec<(String, impl ToString)>) -> String {
    let mut groups = Vec::new();
    while let Some((word, _)) = places.first() {
        let word = word.clone();
        let alike = places.extract_if(.., |(other, _)| *other == word).map(|(_, place)| place);
        let names = list(lang, &alike.collect::<Vec<_>>());
        groups.push(say!(lang, "{word} em {names}", "{word} at {names}"));
    }
    groups.join("; ")
}

/// Each run of equal items, with the indices of its first and its last.
pub fn runs<T: PartialEq>(items: &[T]) -> impl Iterator<Item = (usize, usize, &T)> {
    let mut end = 0;
    items.chunk_by(|a, b| a == b).map(move |run| {
        end += run.len();
        (end - run.len(), end - 1, &run[0])
    })
}

/// Joins items as in `a, b and c`. A long list ends in "and N more".
pub fn list(lang: Lang, items: &[impl ToString]) -> String {
    list_up_to(lang, items, 8)
}

/// Like [`list`], with at most `most` items spelt out.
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

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The ending of a regular noun for `count` things, in both languages.
pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
