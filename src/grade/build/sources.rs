//! Finding the one program among a student's files.

use std::fs;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::grade::code::{self, Code, Language, MOST_CODE, MOST_SOURCES};
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::submission::Files;

pub struct Sources {
    /// The file that the program starts in.
    pub main: Code,
    /// The other files in its language, headers included, but for other programs and copies.
    pub others: Vec<Code>,
}

impl Sources {
    pub fn among(files: &Files) -> Result<Self, Setback> {
        let codes = read_codes(files)?;
        let lone = codes.iter().find(|code| Some(&code.place) == files.lone.as_ref());
        let main = match lone.filter(|code| !code::is_header(&code.place)) {
            Some(main) => main.clone(),
            None => only_main(&codes)?.clone(),
        };
        let mut others: Vec<Code> = Vec::new();
        for code in codes.iter().filter(|code| code.language.links_with(main.language)) {
            let is_a_part = main.uses(code) || codes.iter().any(|other| other.includes(code));
            let is_a_copy = others.iter().chain([&main]).any(|other| other.text == code.text);
            let is_the_main = code.place == main.place || code.shares_a_class_with(&main);
            if !is_the_main && (is_a_part || !code.has_main() && !is_a_copy) {
                others.push(code.clone());
            }
        }
        Ok(Self { main, others })
    }

    /// The main file comes first.
    pub fn all(&self) -> impl Iterator<Item = &Code> + Clone {
        [&self.main].into_iter().chain(&self.others)
    }

    /// The main file, the files that it imports or uses, and so on. A test is used by none.
    pub fn in_use(&self) -> Vec<&Code> {
        let mut codes = vec![&self.main];
        let mut others = Vec::from_iter(&self.others);
        let mut done = 0;
        while let Some(&code) = codes.get(done) {
            for other in others.extract_if(.., |other| code.uses(other) || code.includes(other)) {
                if codes.iter().all(|used| used.text != other.text) {
                    codes.push(other);
                }
            }
            done += 1;
        }
        codes
    }

    /// One C++ file makes the whole program C++.
    pub fn language(&self) -> Language {
        self.all().map(|code| code.language).fold(self.main.language, Language::max)
    }

    pub fn say(&self, words: &[&str]) -> bool {
        self.all().any(|code| code.says(words))
    }

    pub fn changed(&self, change: impl Fn(&Code) -> Code) -> Self {
        Self { main: change(&self.main), others: self.others.iter().map(change).collect() }
    }

    /// Writes each over its file in `folder`. Latin-1 stays Latin-1, since a program may count its
    /// bytes. UTF-16, which no tool reads, becomes UTF-8.
    pub fn save(&self, folder: &Path) -> std::io::Result<()> {
        for code in self.all() {
            let path = folder.join(&code.place);
            let old = fs::read(&path)?;
            let is_latin1 = Encoding::for_bom(&old).is_none() && str::from_utf8(&old).is_err();
            let encoding = if is_latin1 { WINDOWS_1252 } else { UTF_8 };
            fs::write(path, encoding.encode(&code.text).0)?;
        }
        Ok(())
    }
}

fn read_codes(files: &Files) -> Result<Vec<Code>, Setback> {
    let mut codes = Vec::new();
    let mut size = 0;
    for place in files.places.iter().filter(|place| Language::of(place).is_some()) {
        let path = files.folder.join(place);
        size += path.metadata()?.len();
        if size > MOST_CODE || codes.len() == MOST_SOURCES {
            return Err(Obstacle::TooMuchCode.into());
        }
        codes.extend(Code::new(place, &fs::read(path)?));
    }
    Ok(codes)
}

/// The file that the program starts in. Where none has a `main`, any will do: the compiler then
/// says what is missing.
fn only_main(codes: &[Code]) -> Result<&Code, Obstacle> {
    let is_a_test = |code: &Code| {
        let name = code.stem().to_lowercase();
        name.starts_with("test") || name.ends_with("test") || code.says(&["junit"])
    };
    let starts_one = |code: &&Code| match code.language {
        // A script may do no more than import the game and call it.
        Language::Python => code.has_main() || codes.iter().any(|other| code.includes(other)),
        _ => code.has_main(),
    };
    let sources = codes.iter().filter(|code| !code::is_header(&code.place));
    let mut mains: Vec<&Code> = sources.clone().filter(starts_one).collect();
    if mains.iter().any(|code| !is_a_test(code)) {
        mains.retain(|code| !is_a_test(code));
    }
    let is_a_part = |code: &Code| {
        codes.iter().any(|other| !is_a_test(other) && other.includes(code) && !code.includes(other))
    };
    mains.retain(|code| !is_a_part(code));
    match mains[..] {
        [] => sources.max_by_key(|code| code.text.len()).ok_or(Obstacle::NoSource),
        [first, ..] if mains.iter().all(|other| other.text == first.text) => Ok(first),
        _ => Err(Obstacle::SeveralPrograms(mains.iter().map(|code| code.place.clone()).collect())),
    }
}
