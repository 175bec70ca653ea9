//! Finding the one program among a student's files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::code::{Code, Language};
use super::submission::{self, Handed, Obstacle};

/// Of the other files in a lone source's folder, only so many, and only so large, come with it.
const MOST_BESIDE: usize = 200;
const LARGEST_BESIDE: u64 = 1 << 20;

pub struct Sources {
    /// All that is copied to where the program is built and run.
    pub files: Vec<Handed>,
    /// The file that the program starts in, and those that are compiled with it.
    pub main: Code,
    pub helpers: Vec<Code>,
}

impl Sources {
    /// The program in a student's folder, or among several files of one student.
    pub fn among(paths: &[PathBuf]) -> Result<Self, Obstacle> {
        let files = submission::files(paths)?;
        let codes = read_codes(&files)?;
        let Some(main) = only_main(&codes)?.cloned() else {
            let archive = files.into_iter().find(|file| submission::is_archive(&file.place));
            return Err(
                archive.map_or(Obstacle::NoSource, |file| Obstacle::OnlyAnArchive(file.place))
            );
        };
        Ok(Self::new(files, main, &codes))
    }

    /// The program that starts in `source`. Its folder may hold anything else, so only the sources
    /// and the folders that it names come with it, and none of those of the `class`.
    pub fn starting_in(source: &Path, class: &BTreeSet<&Path>) -> Result<Self, Obstacle> {
        let mut files = submission::files(&[source.to_owned()])?;
        let mut codes = read_codes(&files)?;
        let main = codes.first().cloned().ok_or(Obstacle::NoSource)?;
        let (sources, data): (Vec<Handed>, Vec<Handed>) = submission::beside(source, class)?
            .into_iter()
            .partition(|file| Language::of(&file.place).is_some());

        let mut others: Vec<(Handed, Code)> = Vec::new();
        for file in sources.into_iter().take(MOST_BESIDE) {
            others.extend(Code::read(&file).ok().flatten().map(|code| (file, code)));
        }
        while let Some(index) = others.iter().position(|(_, other)| {
            other.language.links_with(main.language) && codes.iter().any(|code| code.uses(other))
        }) {
            let (file, code) = others.remove(index);
            files.push(file);
            codes.push(code);
        }

        let is_named =
            |file: &Handed| codes.iter().any(|it| it.text.contains(&*file.place.to_string_lossy()));
        let (named, unnamed): (Vec<Handed>, Vec<Handed>) = data.into_iter().partition(is_named);
        for entry in named {
            let inside = submission::files(std::slice::from_ref(&entry.path)).unwrap_or_default();
            let place = |file: &Handed| match entry.path.is_dir() {
                true => entry.place.join(&file.place),
                false => entry.place.clone(),
            };
            files.extend(inside.into_iter().map(|file| Handed { place: place(&file), ..file }));
        }
        let is_small = |file: &Handed| {
            file.path.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_BESIDE)
        };
        let is_readable = |file: &Handed| std::fs::File::open(&file.path).is_ok();
        files.extend(unnamed.into_iter().filter(is_small).filter(is_readable).take(MOST_BESIDE));
        Ok(Self::new(files, main, &codes))
    }

    fn new(files: Vec<Handed>, main: Code, codes: &[Code]) -> Self {
        let mut helpers: Vec<Code> = Vec::new();
        for code in codes.iter().filter(|code| code.language.links_with(main.language)) {
            let is_used_whole = codes.iter().any(|other| other.includes(code));
            let is_a_program =
                code.has_main() && !(code.language == Language::Java && main.uses(code));
            let is_a_copy = code.text == main.text || helpers.iter().any(|it| it.text == code.text);
            if !is_used_whole && !is_a_program && !is_a_copy {
                helpers.push(code.clone());
            }
        }
        Self { files, main, helpers }
    }

    /// One C++ file makes the whole program C++.
    pub fn language(&self) -> Language {
        self.helpers.iter().map(|code| code.language).fold(self.main.language, Language::max)
    }
}

fn read_codes(files: &[Handed]) -> Result<Vec<Code>, Obstacle> {
    let mut codes = Vec::new();
    for file in files {
        codes.extend(Code::read(file)?);
    }
    Ok(codes)
}

/// The file that the program starts in. Where none has a `main`, any will do: the compiler then
/// says what is missing.
fn only_main(codes: &[Code]) -> Result<Option<&Code>, Obstacle> {
    let is_a_test = |code: &Code| code.stem().to_lowercase().starts_with("test");
    let starts_one = |code: &&Code| match code.language {
        // A script may do no more than import the game and call it.
        Language::Python => code.has_main() || codes.iter().any(|other| code.includes(other)),
        _ => code.has_main(),
    };
    let mut mains: Vec<&Code> = codes.iter().filter(starts_one).collect();
    if mains.iter().any(|code| !is_a_test(code)) {
        mains.retain(|code| !is_a_test(code));
    }
    let is_a_part = |code: &Code| {
        codes.iter().any(|other| !is_a_test(other) && other.includes(code) && !code.includes(other))
    };
    mains.retain(|code| !is_a_part(code));
    match mains[..] {
        [] => Ok(codes.iter().max_by_key(|code| code.text.len())),
        [first, ..] if mains.iter().all(|other| other.text == first.text) => Ok(Some(first)),
        _ => Err(Obstacle::SeveralPrograms(mains.iter().map(|code| code.place.clone()).collect())),
    }
}
