//! A student's source file, and the little that must be known of it in order to build it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::console::text::decoded;

/// The most source files in one submission.
pub const MAX_SOURCES: usize = 200;
/// The most bytes in all the source files of one submission.
pub const MAX_SOURCE_BYTES: u64 = 4 << 20;

/// A language that we can build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    /// The language of a file, by its extension. A header counts as C.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" | "h" | "hpp" | "hh" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Whether files of the two languages can be parts of one program.
    pub fn links_with(self, other: Self) -> bool {
        self == other || self.max(other) == Self::Cpp
    }
}

pub fn is_header(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ["h", "hpp", "hh"].iter().any(|h| ending.eq_ignore_ascii_case(h)))
}

/// One source file, split into tokens.
#[derive(Clone)]
pub struct SourceFile {
    /// The file's path inside the submission.
    pub place: PathBuf,
    pub language: Language,
    pub text: String,
    /// The headers, modules or classes that it may need, as paths from its own folder.
    pub needs: BTreeSet<PathBuf>,
    /// The byte range of each word and sign. Comments and literals are left out.
    tokens: Vec<Range<usize>>,
}

impl SourceFile {
    /// Reads the file at `place`. `None` if its extension is not a source's.
    pub fn new(place: &Path, bytes: &[u8]) -> Option<Self> {
        Some(Self::of_text(place.into(), Language::of(place)?, decoded(bytes)))
    }

    fn of_text(place: PathBuf, language: Language, text: String) -> Self {
        let tokens = tokens(&text, language);
        let mut code = Self { place, language, tokens, text, needs: BTreeSet::new() };
        code.needs = match language {
            Language::C | Language::Cpp => code.text.lines().filter_map(included).collect(),
            Language::Python => code.text.lines().flat_map(imported).collect(),
            Language::Java => {
                let own = code.class_names();
                let is_another_class =
                    |word: &&str| word.starts_with(char::is_alphabetic) && !own.contains(word);
                let classes = code.words().filter(is_another_class);
                classes.map(|class| format!("{class}.java").into()).collect()
            }
        };
        code
    }

    pub fn with_text(&self, text: String) -> Self {
        Self::of_text(self.place.clone(), self.language, text)
    }

    pub fn stem(&self) -> String {
        self.place.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether a program could start in this file.
    pub fn has_main(&self) -> bool {
        match self.language {
            Language::C | Language::Cpp => self.has_tokens(&["main", "("]),
            Language::Java => self.has_tokens(&["void", "main", "("]),
            Language::Python => {
                self.text.contains("__main__")
                    || self.has_tokens(&["input", "("])
                    || self.has_tokens(&["raw_input", "("])
            }
        }
    }

    /// Whether this file takes in `other`, by `#include` or by `import`. Letter case is ignored, as
    /// on Windows.
    pub fn includes(&self, other: &Self) -> bool {
        let name = other.place.file_name().unwrap_or_default();
        let mut names = self.needs.iter().filter_map(|need| need.file_name());
        self.language != Language::Java
            && self.place != other.place
            && names.any(|need| need.eq_ignore_ascii_case(name))
    }

    /// Whether this file names one of the Java classes in `other`.
    pub fn uses(&self, other: &Self) -> bool {
        let mut classes = other.class_names().into_iter();
        classes.any(|class| self.needs.contains(Path::new(&format!("{class}.java"))))
    }

    /// Whether both files declare a Java class of the same name, in the same package.
    pub fn shares_a_class_with(&self, other: &Self) -> bool {
        self.language == Language::Java
            && self.package() == other.package()
            && !self.class_names().is_disjoint(&other.class_names())
    }

    /// The names of the top-level Java classes that this file declares.
    fn class_names(&self) -> BTreeSet<&str> {
        self.outer_classes().into_iter().map(|index| self.word(index)).collect()
    }

    fn package(&self) -> Option<String> {
        let start = self.places_of(&["package"]).next()?;
        Some(self.words().skip(start + 1).take_while(|word| *word != ";").collect())
    }

    /// The file's public Java class. Java requires the file to have its name, whatever it was
    /// called on its way here.
    pub fn public_class(&self) -> Option<&str> {
        /// As in `public final class Name`.
        const MAX_WORDS_BEFORE: usize = 3;
        let is_public = |&name: &usize| {
            (0..name).rev().take(MAX_WORDS_BEFORE).any(|index| self.word(index) == "public")
        };
        self.outer_classes().into_iter().find(is_public).map(|index| self.word(index))
    }

    /// The Java class that holds `main`, with its package.
    pub fn main_class(&self) -> String {
        let main = self.places_of(&["void", "main", "("]).next().unwrap_or(usize::MAX);
        let class = self.outer_classes().into_iter().rfind(|&index| index < main);
        let class = class.map_or(self.stem(), |index| self.word(index).into());
        match self.package() {
            Some(package) => format!("{package}.{class}"),
            None => class,
        }
    }

    /// The token index of the name of each top-level Java class.
    fn outer_classes(&self) -> Vec<usize> {
        let mut depth = 0;
        let mut names = Vec::new();
        for (index, word) in self.words().enumerate().take(self.tokens.len().saturating_sub(1)) {
            match word {
                "{" => depth += 1,
                "}" => depth -= 1,
                "class" | "enum" | "interface" | "record" if depth == 0 => names.push(index + 1),
                _ => {}
            }
        }
        names
    }

    /// Whether the file has the `wanted` tokens in a row.
    pub fn has_tokens(&self, wanted: &[&str]) -> bool {
        self.places_of(wanted).next().is_some()
    }

    /// The same code, with `new` in place of the `old` tokens. Comments and strings are not
    /// changed. Nor is the name of a header, or the end of a qualified name in Java.
    pub fn replacing(&self, old: &[&str], new: &str) -> Self {
        let spared: &[&str] =
            if self.language == Language::Java { &["."] } else { &["include", "<"] };
        let mut text = String::new();
        let mut done = 0;
        for index in self.places_of(old) {
            let is_spared =
                index.checked_sub(spared.len()).is_some_and(|start| self.has_at(start, spared));
            if !is_spared && self.tokens[index].start >= done {
                text += &self.text[done..self.tokens[index].start];
                text += new;
                done = self.tokens[index + old.len() - 1].end;
            }
        }
        self.with_text(text + &self.text[done..])
    }

    fn word(&self, index: usize) -> &str {
        &self.text[self.tokens[index].clone()]
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.tokens.iter().map(|token| &self.text[token.clone()])
    }

    /// Each token index at which the `wanted` tokens start.
    fn places_of(&self, wanted: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&index| self.has_at(index, wanted))
    }

    fn has_at(&self, index: usize, wanted: &[&str]) -> bool {
        let tokens = self.tokens[index..].iter().take(wanted.len());
        tokens.map(|token| &self.text[token.clone()]).eq(wanted.iter().copied())
    }
}

/// The name in an `#include` line, with the bracket or the quote that opens it.
pub fn include_in(line: &str) -> Option<(char, &str)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let mut characters = rest.trim_start().chars();
    let opener = characters.next()?;
    Some((opener, characters.as_str().split_once(['"', '>'])?.0))
}

fn included(line: &str) -> Option<PathBuf> {
    let (_, name) = include_in(line)?;
    Some(name.replace('\\', "/").into())
}

/// Every file that an `import` line could mean.
fn imported(line: &str) -> Vec<PathBuf> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
    let words: Vec<String> =
        words.filter(|word| !word.is_empty()).map(|word| word.replace('.', "/")).collect();
    let modules = match &words[..] {
        [first, package, _, names @ ..] if first == "from" => {
            names.iter().map(|name| format!("{package}/{name}")).chain([package.clone()]).collect()
        }
        [first, names @ ..] if first == "import" => names.to_vec(),
        _ => Vec::new(),
    };
    let modules = modules.iter().map(|module| module.trim_start_matches('/'));
    modules
        .flat_map(|module| [format!("{module}.py").into(), format!("{module}/__init__.py").into()])
        .collect()
}

fn tokens(whole: &str, language: Language) -> Vec<Range<usize>> {
    let comments: &[_] =
        if language == Language::Python { &[("#", "\n")] } else { &[("//", "\n"), ("/*", "*/")] };
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let mut text = whole;
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((start, end)) = comments.iter().find(|(start, _)| text.starts_with(start)) {
            text = text[start.len()..].split_once(end).map_or("", |(_, rest)| rest);
        } else if first == '"' || first == '\'' {
            text = after_quotes(&text[1..], first);
        } else {
            let length = text.find(|c| !is_letter(c)).unwrap_or(text.len()).max(first.len_utf8());
            let start = whole.len() - text.len();
            if !first.is_whitespace() {
                tokens.push(start..start + length);
            }
            text = &text[length..];
        }
    }
    tokens
}

/// The text after the closing `quote`, or after the end of the line if the literal is never closed.
fn after_quotes(text: &str, quote: char) -> &str {
    let mut characters = text.chars();
    while let Some(c) = characters.next().filter(|&c| c != quote && c != '\n') {
        if c == '\\' {
            characters.next();
        }
    }
    characters.as_str()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(name: &str, text: &str) -> SourceFile {
        SourceFile::new(Path::new(name), text.as_bytes()).unwrap()
    }

    #[test]
    fn comments_and_strings_hold_no_main_and_java_names_its_class() {
        assert!(code("EP.C", "char c = '\"'; int\nmain (void) {}").has_main());
        assert!(!code("a.c", "// main()\n/* int main() */ char *s = \"\\\"main()\";").has_main());
        let java = code(
            "ep3 (1).java",
            "package br.usp; public final class Jogo { class Casa {} } class Main { static void main(",
        );
        assert_eq!((java.public_class(), java.main_class()), (Some("Jogo"), "br.usp.Main".into()));
        assert!(code("a.py", "from campo import *").includes(&code("campo.py", "")));
        assert!(!code("a.c", "#include \"meucampo.c\"").includes(&code("campo.c", "")));
    }

    #[test]
    fn a_name_is_replaced_only_where_it_is_the_students() {
        let c = code("a.cpp", "#include <random>\nint random; f(\"random\", 1 <random, a.random);");
        let renamed = "#include <random>\nint r; f(\"random\", 1 <r, a.r);";
        assert_eq!(c.replacing(&["random"], "r").text, renamed);
        let java = code("A.java", "0 < Math .random() + java.lang.Math.random()");
        assert_eq!(
            java.replacing(&["Math", ".", "random"], "f").text,
            "0 < f() + java.lang.Math.random()"
        );
    }
}
