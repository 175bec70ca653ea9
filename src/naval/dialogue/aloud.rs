//! A sea in words, for a player who listens.

use super::entry;
use super::sea::{Sea, Sight};
use crate::console::lang::{by_word, runs};
use crate::console::text::{count, first_word, folded};
use crate::console::{Lang, Line, say};
use crate::naval::grid::{SIDE, Square, Squares};
use crate::naval::wording;

/// What `ler`, `linha` or `coluna` asks about.
pub enum Area {
    Around(Square),
    Line(Vec<Square>),
    /// A mistyped question, such as `ler a1 a2`. It must not be taken for shots at the squares that
    /// it names.
    Unclear,
}

impl Area {
    pub fn parse(line: &Line) -> Option<Self> {
        let (word, rest) = first_word(line.content())?;
        let rest = rest.trim();
        let squares: Option<Vec<Square>> = match folded(word).as_str() {
            "ler" | "read" => return Some(entry::square(rest).map_or(Self::Unclear, Self::Around)),
            "linha" | "row" => {
                (0..SIDE).map(|col| Square::new(count(rest)?.checked_sub(1)?, col)).collect()
            }
            "coluna" | "column" if rest.len() == 1 => {
                (1..=SIDE).map(|row| entry::square(&format!("{rest}{row}"))).collect()
            }
            "coluna" | "column" => None,
            _ => return None,
        };
        Some(squares.map_or(Self::Unclear, Self::Line))
    }

    pub fn of_the_enemy(&self, lang: Lang, sea: &Sea) -> String {
        self.told(lang, &say!(lang, "Mar inimigo", "Enemy sea"), sea)
    }

    pub fn of_ones_own(&self, lang: Lang, sea: &Sea) -> String {
        self.told(lang, &say!(lang, "Seu mar", "Your sea"), sea)
    }

    fn told(&self, lang: Lang, whose: &str, sea: &Sea) -> String {
        match self {
            Self::Around(square) => format!("{whose}, {}.", around(lang, sea, *square)),
            Self::Line(squares) => format!("{whose}, {}.", joined(lang, sea, squares)),
            Self::Unclear => wording::incomplete(lang),
        }
    }
}

fn around(lang: Lang, sea: &Sea, square: Square) -> String {
    let itself = word(lang, sea.at(square));
    let alone = Squares::from(square);
    let mut others: Vec<Square> = (alone.with_halo() - alone).iter().collect();
    others.sort_by_key(|&near| sea.at(near));
    let others =
        by_word(lang, others.iter().map(|&near| (word(lang, sea.at(near)), near)).collect());
    say!(lang, "{square}: {itself}. Vizinhas: {others}", "{square}: {itself}. Neighbours: {others}")
}

fn joined(lang: Lang, sea: &Sea, squares: &[Square]) -> String {
    let words: Vec<String> = squares.iter().map(|&square| word(lang, sea.at(square))).collect();
    let told = runs(&words).map(|(first, last, word)| match (squares[first], squares[last]) {
        (only, _) if first == last => format!("{only}: {word}"),
        (from, to) => say!(lang, "{from} até {to}: {word}", "{from} to {to}: {word}"),
    });
    told.collect::<Vec<_>>().join("; ")
}

fn word(lang: Lang, sight: Sight) -> String {
    match sight {
        Sight::Hit => say!(lang, "atingido", "hit"),
        Sight::Sunk => say!(lang, "afundado", "sunk"),
        Sight::Ship => say!(lang, "barco", "ship"),
        Sight::Unknown => say!(lang, "sem tiro", "not fired at"),
        Sight::Empty => say!(lang, "vazio", "empty"),
        Sight::Water => say!(lang, "água", "water"),
        Sight::MustBeWater => say!(lang, "só pode ser água", "must be water"),
    }
}
