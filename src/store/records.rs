//! Games played and won, and the best times.
//!
//! Inside the [envelope](super::envelope), each line has a level, its rules, the games played and
//! won, and up to three times in milliseconds: `beginner plain 1 1 8300`. Version 1 has no `fair`.
//!
//! Each result is a file of its own, named for its game and written once. So games that end
//! together all count, and none counts twice.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::disk::{files_in, open_plain, write_once};
use super::envelope::{Envelope, damaged};
use crate::board::Level;
use crate::formats::FileError;
use crate::game::Rules;

const ENVELOPE: Envelope = Envelope { kind: "records", version: 2 };

/// The file in which version 1 kept all the totals. Later results are added to those, and the file
/// never changes.
const TOTALS: &str = "records.txt";
const RESULTS: &str = "results";

/// How many best times each category shows.
const BEST_TIMES: usize = 3;

/// The results on one standard level, under one kind of rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Category {
    pub level: Level,
    pub rules: Rules,
    pub played: u64,
    pub won: u64,
    /// The best times, quickest first.
    pub best: Vec<Duration>,
}

impl Category {
    fn key(&self) -> String {
        format!("{} {} ", self.level, self.rules.key())
    }

    /// Adds the figures on a line of a file, if it is this category's.
    fn add_line(&mut self, line: &str) -> Option<()> {
        let numbers: Option<Vec<u64>> =
            line.strip_prefix(&self.key())?.split(' ').map(|word| word.parse().ok()).collect();
        let [played, won, ref times @ ..] = numbers?[..] else { return None };
        self.played = self.played.saturating_add(played);
        self.won = self.won.saturating_add(won);
        self.best.extend(times.iter().copied().map(Duration::from_millis));
        self.best.sort();
        self.best.truncate(BEST_TIMES);
        Some(())
    }

    /// Stores these figures as the result of the game with this `id`, unless it has one already.
    pub fn store(&self, data: &Path, id: u64) -> io::Result<()> {
        fs::create_dir_all(data.join(RESULTS))?;
        let times: String = self.best.iter().map(|time| format!(" {}", time.as_millis())).collect();
        let line = format!("{}{} {}{times}", self.key(), self.played, self.won);
        match write_once(&result_path(data, id), |out| ENVELOPE.write(out, [line].into_iter())) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            result => result,
        }
    }
}

fn result_path(data: &Path, id: u64) -> PathBuf {
    data.join(RESULTS).join(format!("{id:016x}.result"))
}

/// The results of all finished games, by category.
#[derive(Debug)]
pub struct Records {
    pub categories: Vec<Category>,
    /// The files that were left out, each with the cause.
    pub unreadable: Vec<(PathBuf, FileError)>,
}

impl Records {
    /// The sum of all the results in the folder `data`.
    pub fn read(data: &Path) -> io::Result<Self> {
        let empty = |rules| {
            let levels = Level::standard();
            levels.map(move |level| Category { level, rules, played: 0, won: 0, best: Vec::new() })
        };
        let categories = Rules::ALL.into_iter().flat_map(empty).collect();
        let mut records = Self { categories, unreadable: Vec::new() };
        let totals = Some(data.join(TOTALS)).filter(|path| path.symlink_metadata().is_ok());
        for path in totals.into_iter().chain(files_in(&data.join(RESULTS), "result")?) {
            if let Err(cause) = records.add_file(&path) {
                records.unreadable.push((path, cause));
            }
        }
        Ok(records)
    }

    /// Whether the game with this `id` already has a result.
    pub fn has_counted(data: &Path, id: u64) -> bool {
        result_path(data, id).exists()
    }

    pub fn best_time(&self, level: Level, rules: Rules) -> Option<Duration> {
        let category = self
            .categories
            .iter()
            .find(|category| (category.level, category.rules) == (level, rules))?;
        category.best.first().copied()
    }

    fn add_file(&mut self, path: &Path) -> Result<(), FileError> {
        for line in ENVELOPE.read(open_plain(path)?)? {
            let mut categories = self.categories.iter_mut();
            categories
                .find_map(|category| category.add_line(&line.text))
                .ok_or_else(|| damaged(&line))?;
        }
        Ok(())
    }
}
