//! Games played and won, and the best times. `docs/formats.md` describes the lines.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::disk::{open_plain, write_atomically};
use super::envelope::{Envelope, damaged};
use super::lock::Lock;
use crate::board::Level;
use crate::formats::FileError;

const ENVELOPE: Envelope = Envelope { kind: "records", version: 1 };

/// How many best times each category keeps.
const BEST_TIMES: usize = 3;

/// The results on one standard level, with or without guesses.
#[derive(Clone, Debug, PartialEq)]
pub struct Category {
    pub level: Level,
    pub no_guess: bool,
    pub played: u64,
    pub won: u64,
    /// Quickest first.
    pub best: Vec<Duration>,
}

impl Category {
    fn key(&self) -> String {
        format!("{} {} ", self.level, if self.no_guess { "no-guess" } else { "plain" })
    }

    /// Fills in the figures from a line of the file, if it is this category's.
    fn parse(&mut self, line: &str) -> Option<()> {
        let numbers: Option<Vec<u64>> =
            line.strip_prefix(&self.key())?.split(' ').map(|word| word.parse().ok()).collect();
        let [played, won, ref best @ ..] = numbers?[..] else { return None };
        self.played = played;
        self.won = won;
        self.best = best.iter().copied().map(Duration::from_millis).collect();
        Some(())
    }
}

#[derive(Debug, PartialEq)]
pub struct Records(pub Vec<Category>);

impl Records {
    pub fn path(data: &Path) -> PathBuf {
        data.join("records.txt")
    }

    /// The records so far, which are all zero if there is no file yet.
    pub fn read(data: &Path) -> Result<Self, FileError> {
        let empty = |no_guess| {
            Level::standard().map(move |level| Category {
                level,
                no_guess,
                played: 0,
                won: 0,
                best: Vec::new(),
            })
        };
        let mut categories: Vec<Category> = [false, true].into_iter().flat_map(empty).collect();
        let lines = match open_plain(&Self::path(data)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            file => ENVELOPE.read(file?)?,
        };
        for line in &lines {
            categories
                .iter_mut()
                .find_map(|category| category.parse(&line.text))
                .ok_or_else(|| damaged(line))?;
        }
        Ok(Self(categories))
    }

    /// Counts one game of a standard level, and says whether its `time` is the new best. A lock is
    /// held from the read to the write, so that two games ending at once both count.
    pub fn add(
        data: &Path,
        level: Level,
        no_guess: bool,
        won: bool,
        time: Option<Duration>,
    ) -> Result<bool, FileError> {
        fs::create_dir_all(data)?;
        // The file itself is replaced at each write, so it cannot be the lock.
        let _lock = Lock::wait(&data.join("records.lock"))?;
        let Self(mut categories) = Self::read(data)?;
        let Some(category) = categories
            .iter_mut()
            .find(|category| (category.level, category.no_guess) == (level, no_guess))
        else {
            return Ok(false);
        };
        let is_best = time.is_some_and(|time| category.best.iter().all(|&best| time < best));
        category.played = category.played.saturating_add(1);
        category.won = category.won.saturating_add(won.into());
        category.best.extend(time);
        category.best.sort();
        category.best.truncate(BEST_TIMES);
        let line = |category: &Category| {
            let times: String =
                category.best.iter().map(|time| format!(" {}", time.as_millis())).collect();
            format!("{}{} {}{times}", category.key(), category.played, category.won)
        };
        write_atomically(&Self::path(data), |out| {
            ENVELOPE.write(out, categories.iter().map(line))
        })?;
        Ok(is_best)
    }
}
