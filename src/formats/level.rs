//! Levels as people write them: a standard name, or `ROWSxCOLS/MINES`.

use std::fmt;
use std::str::FromStr;

use crate::board::Level;
use crate::console::text::folded;
use crate::console::{Lang, say};

/// The standard levels. Each has three names (English, Portuguese, and a Portuguese synonym), and
/// then its rows, columns and mines.
const STANDARD: [([&str; 3], [usize; 3]); 3] = [
    (["beginner", "fácil", "iniciante"], [9, 9, 10]),
    (["intermediate", "médio", "intermediario"], [16, 16, 40]),
    (["expert", "difícil", "avancado"], [16, 30, 99]),
];

impl Level {
    pub(crate) fn standard() -> impl Iterator<Item = Self> {
        STANDARD.iter().filter_map(|&(_, numbers)| Self::of(numbers).ok())
    }

    /// The English and Portuguese names, if this is a standard level.
    pub(crate) fn names(self) -> Option<(&'static str, &'static str)> {
        let ([english, portuguese, _], _) =
            STANDARD.into_iter().find(|&(_, numbers)| Self::of(numbers) == Ok(self))?;
        Some((english, portuguese))
    }

    /// What the level is called on every screen, and on a command line.
    pub(crate) fn name(self, lang: Lang) -> String {
        match self.names() {
            Some((english, portuguese)) => say!(lang, "{portuguese}", "{english}"),
            None => self.to_string(),
        }
    }
}

/// Reads a standard level's name or `ROWSxCOLS/MINES`.
impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = folded(text);
        let named =
            STANDARD.iter().find(|(names, _)| names.iter().any(|name| folded(name) == text));
        let numbers = named.map(|&(_, numbers)| numbers).or_else(|| custom(&text));
        let numbers = numbers.ok_or(
            "use beginner, intermediate or expert (facil, medio or dificil), or ROWSxCOLS/MINES",
        )?;
        Self::of(numbers).map_err(|error| error.to_string())
    }
}

/// The numbers in `ROWSxCOLS/MINES`.
fn custom(text: &str) -> Option<[usize; 3]> {
    let (rows, rest) = text.split_once('x')?;
    let (cols, mines) = rest.split_once('/')?;
    Some([rows.parse().ok()?, cols.parse().ok()?, mines.parse().ok()?])
}

/// Writes what `from_str` reads.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.names() {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}/{}", self.size(), self.mines()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_numbers_round_trip() {
        for text in ["beginner", "intermediate", "expert", "3x7/20"] {
            assert_eq!(text.parse::<Level>().unwrap().to_string(), text);
        }
        for name in ["Avançado", "DIFÍCIL", "dificil"] {
            assert_eq!(name.parse(), Level::of([16, 30, 99]).map_err(|_| String::new()));
        }
    }

    #[test]
    fn impossible_levels_are_refused() {
        for text in ["", "3x3", "0x3/1", "3x5001/1", "3x3/9", "3x3/-1", "18446744073709551619x3/1"]
        {
            assert!(text.parse::<Level>().is_err(), "{text}");
        }
    }
}
