//! The little that must be known of a source file in order to build it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::submission::Handed;
use crate::console::text::from_utf8_or_latin1;

/// No more of a file than this is searched.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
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

#[derive(Clone)]
pub struct Code {
    pub place: PathBuf,
    pub language: Language,
    pub text: String,
    /// Its words and signs, without comments, strings or characters.
    tokens: Vec<String>,
}

impl Code {
    /// `None` for a file that is no source.
    pub fn read(file: &Handed) -> io::Result<Option<Self>> {
        let Some(language) = Language::of(&file.place).filter(|_| file.path.is_file()) else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        fs::File::open(&file.path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Ok(Some(Self::new(file.place.clone(), language, from_utf8_or_latin1(&bytes))))
    }

    fn new(place: PathBuf, language: Language, text: String) -> Self {
        Self { place, language, tokens: tokens(&text, language), text }
    }

    pub fn stem(&self) -> String {
        self.place.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn has_main(&self) -> bool {
        match self.language {
            Language::C | Language::Cpp => self.find(&["main", "("]).is_some(),
            Language::Java => self.find(&["void", "main", "("]).is_some(),
            Language::Python => {
                self.text.contains("__main__") || self.find(&["input", "("]).is_some()
            }
        }
    }

    /// Whether it takes in `other` whole, by `#include` or by `import`.
    pub fn includes(&self, other: &Self) -> bool {
        let name = other.place.file_name().unwrap_or_default().to_string_lossy();
        let stem = other.stem();
        let includes = |line: &str| match self.language {
            Language::Python => {
                let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
                words.next().is_some_and(|first| ["import", "from"].contains(&first))
                    && words.any(|word| word == stem)
            }
            _ => line.starts_with('#') && line.split(['"', '/']).any(|part| part == name),
        };
        self.place != other.place && self.text.lines().map(str::trim_start).any(includes)
    }

    /// Whether it names what `other` holds: its header, its module or its class.
    pub fn uses(&self, other: &Self) -> bool {
        match self.language {
            Language::C | Language::Cpp => {
                self.includes(other) || self.text.contains(&format!("\"{}.h", other.stem()))
            }
            Language::Python => self.includes(other),
            Language::Java => self.find(&[&other.stem()]).is_some(),
        }
    }

    /// The name that Java requires of this file, whatever it was called on its way here.
    pub fn public_class(&self) -> Option<&str> {
        let classes = self.outer_classes();
        let is_public =
            |&index: &usize| self.tokens[..index].iter().rev().take(3).any(|it| it == "public");
        classes.into_iter().find(is_public).map(|index| self.tokens[index].as_str())
    }

    /// The Java class that holds `main`, with its package.
    pub fn main_class(&self) -> String {
        let main = self.find(&["void", "main", "("]).unwrap_or(usize::MAX);
        let class = self.outer_classes().into_iter().rfind(|&index| index < main);
        let class = class.map_or(self.stem(), |index| self.tokens[index].clone());
        let Some(start) = self.find(&["package"]) else { return class };
        let package: String =
            self.tokens[start + 1..].iter().take_while(|it| *it != ";").cloned().collect();
        format!("{package}.{class}")
    }

    /// Where the name of each class that is inside no other stands among the tokens.
    fn outer_classes(&self) -> Vec<usize> {
        let mut depth = 0;
        let mut names = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            match token.as_str() {
                "{" => depth += 1,
                "}" => depth -= 1,
                "class" if depth == 0 && index + 1 < self.tokens.len() => names.push(index + 1),
                _ => {}
            }
        }
        names
    }

    fn find(&self, wanted: &[&str]) -> Option<usize> {
        self.tokens.windows(wanted.len()).position(|tokens| tokens == wanted)
    }
}

fn tokens(mut text: &str, language: Language) -> Vec<String> {
    let comments: &[_] =
        if language == Language::Python { &[("#", "\n")] } else { &[("//", "\n"), ("/*", "*/")] };
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((start, end)) = comments.iter().find(|(start, _)| text.starts_with(start)) {
            text = text[start.len()..].split_once(end).map_or("", |(_, rest)| rest);
        } else if first == '"' || first == '\'' {
            text = after_quotes(&text[1..], first);
        } else {
            let word = text.find(|c| !is_letter(c)).unwrap_or(text.len());
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            tokens.extend((!first.is_whitespace()).then(|| token.to_owned()));
            text = rest;
        }
    }
    tokens
}

/// What follows the closing `quote`, or the line if it has none.
fn after_quotes(text: &str, quote: char) -> &str {
    let mut characters = text.chars();
    while let Some(c) = characters.next().filter(|&c| c != quote && c != '\n') {
        if c == '\\' {
            characters.next();
        }
    }
    characters.as_str()
}

#[test]
fn comments_and_strings_hold_no_main_and_java_names_its_class() {
    let code = |name: &str, text: &str| {
        Code::new(name.into(), Language::of(Path::new(name)).unwrap(), text.into())
    };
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
