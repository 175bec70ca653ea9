//! A proof by contradiction, in words.

use super::phrases::{conclusion, in_group, mines, mines_left, name, names};
use crate::board::Cell;
use crate::console::lang::{capitalised, list};
use crate::console::{Lang, say};
use crate::solver::{Consequence, End, Number, Step, Total, Walk};

/// The sentences of a `cases` step about `target`. What follows from a supposition is indented.
pub fn sentences(lang: Lang, step: &Step, target: Cell, total: Option<Total>) -> Vec<String> {
    let so = conclusion(lang, &step.mined, &step.safe);
    let mut narrator = Narrator { lang, clues: &step.clues, total, sentences: Vec::new() };
    narrator.sentences.extend(total.map(|total| mines_left(lang, total)));
    if step.clues.is_empty() {
        narrator.add(
            0,
            say!(
                lang,
                "sobra uma mina para cada posição incerta. Logo, {so}.",
                "that is one for each cell in doubt. So {so}."
            ),
        );
        return narrator.sentences;
    }
    let supposed = supposition(lang, target, step.mined.is_empty());
    narrator.add(0, say!(lang, "suponha {supposed}.", "suppose {supposed}."));
    match Walk::of(step) {
        Some(walk) => narrator.walk(1, &walk),
        None => narrator.too_tangled(),
    }
    narrator
        .add(0, say!(lang, "isso não pode acontecer. Logo, {so}.", "that is impossible. So {so}."));
    narrator.sentences
}

fn supposition(lang: Lang, cell: Cell, mine: bool) -> String {
    if mine {
        say!(lang, "que {cell} tenha mina", "{cell} has a mine")
    } else {
        say!(lang, "que {cell} não tenha mina", "{cell} has no mine")
    }
}

/// Collects the sentences of a proof by contradiction.
struct Narrator<'a> {
    lang: Lang,
    clues: &'a [Number],
    total: Option<Total>,
    sentences: Vec<String>,
}

impl Narrator<'_> {
    fn add(&mut self, depth: usize, sentence: String) {
        self.sentences.push("  ".repeat(depth) + &capitalised(&sentence));
    }

    fn walk(&mut self, depth: usize, walk: &Walk) {
        let lang = self.lang;
        for consequence in &walk.consequences {
            self.add(depth, self.consequence(consequence));
        }
        let sentence = match &walk.end {
            End::Over(clue) => {
                let name = self.names(&[*clue]);
                say!(
                    lang,
                    "mas aí {name} fica com minas demais.",
                    "but then {name} has too many mines."
                )
            }
            End::Short(clue) => {
                let name = self.names(&[*clue]);
                say!(
                    lang,
                    "mas aí {name} fica sem lugar para suas minas.",
                    "but then {name} has no room for its mines."
                )
            }
            End::Clash { clues, shared, least, most } => {
                let [first, second] = clues.map(|clue| name(lang, &self.clues[clue]));
                let shared = in_group(lang, shared);
                say!(
                    lang,
                    "mas aí {first} exige {least} onde {second} só aceita {most}, {shared}.",
                    "but then {first} needs {least} where {second} allows only {most}, {shared}."
                )
            }
            End::OverTotal { clues, count } => self.against_total(
                clues,
                say!(lang, "o total seria de ao menos {count}", "it takes at least {count}"),
            ),
            End::UnderTotal { clues, count } => self.against_total(
                clues,
                say!(lang, "o total seria de no máximo {count}", "at most {count} would fit"),
            ),
            End::Split(ways) => {
                for way in ways.iter() {
                    let cell = way.cell;
                    self.add(
                        depth,
                        if way.mine {
                            say!(lang, "se {cell} tiver mina:", "if {cell} has a mine:")
                        } else {
                            say!(lang, "e se {cell} não tiver:", "and if {cell} has none:")
                        },
                    );
                    self.walk(depth + 1, way);
                }
                return;
            }
        };
        self.add(depth, sentence);
    }

    fn consequence(&self, consequence: &Consequence) -> String {
        let lang = self.lang;
        let names = self.names(&consequence.clues);
        let mined = list(lang, &consequence.mined);
        let safe = list(lang, &consequence.safe);
        let so = match (consequence.mined.len(), consequence.safe.len()) {
            (0, _) => say!(lang, "não há mina em {safe}", "there is no mine on {safe}"),
            (_, 0) => say!(lang, "há mina em {mined}", "there is a mine on {mined}"),
            _ => say!(
                lang,
                "há mina em {mined}, e não em {safe}",
                "there is a mine on {mined}, and none on {safe}"
            ),
        };
        match (consequence.clues.len(), consequence.mined.len()) {
            (1, 0) => say!(lang, "{names} fica completo: {so}.", "{names} is then complete: {so}."),
            (1, _) => {
                say!(lang, "{names} fica sem escolha: {so}.", "{names} then has no choice: {so}.")
            }
            _ => say!(lang, "comparando {names}, {so}.", "comparing {names}, {so}."),
        }
    }

    fn against_total(&self, clues: &[usize], bound: String) -> String {
        let lang = self.lang;
        let left = mines(lang, self.total.map_or(0, |total| total.left));
        let names = self.names(clues);
        match clues.len() {
            0 => say!(lang, "mas aí {bound}, e não {left}.", "but then {bound}, not {left}."),
            _ => say!(
                lang,
                "mas aí, para satisfazer {names}, {bound}, e não {left}.",
                "but then, adding the needs of {names}, {bound}, not {left}."
            ),
        }
    }

    fn too_tangled(&mut self) {
        let lang = self.lang;
        let numbers = names(lang, self.clues, 12);
        self.add(
            1,
            match self.total {
                None => say!(
                    lang,
                    "os casos são muitos para contar aqui, mas nenhum satisfaz {numbers}.",
                    "the cases are too many to tell here, but none satisfies {numbers}."
                ),
                Some(_) => say!(
                    lang,
                    "nenhum dos muitos jeitos de satisfazer {numbers} chega a esse total.",
                    "none of the many ways to satisfy {numbers} gives that total."
                ),
            },
        );
    }

    fn names(&self, clues: &[usize]) -> String {
        names(self.lang, clues.iter().map(|&clue| &self.clues[clue]), 8)
    }
}
