//! Finding the one program among a student's files.

use std::fs;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::submission::Files;
use crate::grade::submission::source_file::{
    self, Language, MAX_SOURCE_BYTES, MAX_SOURCES, SourceFile,
};

/// The source files of one program.
pub struct Sources {
    /// The file that the program starts in.
    pub main: SourceFile,
    /// The other files in its language, headers included. Other programs and copies are left out.
    pub others: Vec<SourceFile>,
}

impl Sources {
    /// Picks the program out of a submission's `files`.
    pub fn among(files: &Files) -> Result<Self, GradeError> {
        let codes = read_codes(files)?;
        let lone = codes.iter().find(|code| Some(&code.place) == files.lone.as_ref());
        let main = match lone.filter(|code| !source_file::is_header(&code.place)) {
            Some(main) => main.clone(),
            None => only_main(&codes)?.clone(),
        };
        let mut others: Vec<SourceFile> = Vec::new();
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

    /// Every file, with the main one first.
    pub fn all(&self) -> impl Iterator<Item = &SourceFile> + Clone {
        [&self.main].into_iter().chain(&self.others)
    }

    /// The main file, the files that it imports or uses, and so on. A test is used by none.
    pub fn in_use(&self) -> Vec<&SourceFile> {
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

    /// The program's language. One C++ file makes the whole program C++.
    pub fn language(&self) -> Language {
        self.all().map(|code| code.language).fold(self.main.language, Language::max)
    }

    /// Whether any file has these tokens in a row.
    pub fn say(&self, words: &[&str]) -> bool {
        self.all().any(|code| code.has_tokens(words))
    }

    /// The same program, with `change` applied to each file.
    pub fn changed(&self, change: impl Fn(&SourceFile) -> SourceFile) -> Self {
        Self { main: change(&self.main), others: self.others.iter().map(change).collect() }
    }

    /// Writes each source over its file in `folder`. Latin-1 stays Latin-1, since a program may
    /// count its bytes. UTF-16, which no tool reads, becomes UTF-8.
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

/// Reads every source file of a submission, within the limits on code.
fn read_codes(files: &Files) -> Result<Vec<SourceFile>, GradeError> {
    let mut codes = Vec::new();
    let mut size = 0;
    for place in files.places.iter().filter(|place| Language::of(place).is_some()) {
        let path = files.folder.join(place);
        size += path.metadata()?.len();
        if size > MAX_SOURCE_BYTES || codes.len() == MAX_SOURCES {
            return Err(SubmissionError::TooMuchCode.into());
        }
        codes.extend(SourceFile::new(place, &fs::read(path)?));
    }
    Ok(codes)
}

/// The file that the program starts in. Where none has a `main`, any will do: the compiler then
/// says what is missing.
fn only_main(codes: &[SourceFile]) -> Result<&SourceFile, SubmissionError> {
    let is_a_test = |code: &SourceFile| {
        let name = code.stem().to_lowercase();
        name.starts_with("test") || name.ends_with("test") || code.has_tokens(&["junit"])
    };
    let starts_one = |code: &&SourceFile| match code.language {
        // A script may do no more than import the game and call it.
        Language::Python => code.has_main() || codes.iter().any(|other| code.includes(other)),
        _ => code.has_main(),
    };
    let sources = codes.iter().filter(|code| !source_file::is_header(&code.place));
    let mut mains: Vec<&SourceFile> = sources.clone().filter(starts_one).collect();
    if mains.iter().any(|code| !is_a_test(code)) {
        mains.retain(|code| !is_a_test(code));
    }
    let is_a_part = |code: &SourceFile| {
        codes.iter().any(|other| !is_a_test(other) && other.includes(code) && !code.includes(other))
    };
    mains.retain(|code| !is_a_part(code));
    match mains[..] {
        [] => sources.max_by_key(|code| code.text.len()).ok_or(SubmissionError::NoSource),
        [first, ..] if mains.iter().all(|other| other.text == first.text) => Ok(first),
        _ => Err(SubmissionError::SeveralPrograms(
            mains.iter().map(|code| code.place.clone()).collect(),
        )),
    }
}
