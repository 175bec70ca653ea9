//! The steps of a proof, in words that a beginner can check against the board.

use super::phrases::{conclusion, in_group, mines, mines_left, name, names, needs};
use super::walk;
use crate::board::Cell;
use crate::console::lang::{capitalised, list};
use crate::console::{Lang, say};
use crate::solver::{Link, Number, Pattern, Reason, Shape, Step, Total};

/// The sentences of a step. The last one states what it proves.
pub fn step(lang: Lang, step: &Step) -> Vec<String> {
    let so = conclusion(lang, &step.mined, &step.safe);
    let sentences = match &step.reason {
        Reason::AllMines => vec![all_mines(lang, &step.clues[0], &so)],
        Reason::AllSafe => vec![all_safe(lang, &step.clues[0], &so)],
        Reason::Chain(links) => chain(lang, &step.clues, links, &so),
        Reason::Pair { shared } => pair(lang, step, shared),
        Reason::PlainCount(total) => plain_count(lang, &step.clues, *total, &so),
        Reason::Cases { target, total } => walk::sentences(lang, step, *target, *total),
    };
    let named = step.pattern.iter().map(|found| pattern(lang, found));
    named.chain(sentences.iter().map(|sentence| capitalised(sentence))).collect()
}

fn all_mines(lang: Lang, number: &Number, so: &str) -> String {
    let name = name(lang, number);
    let needs = needs(lang, number);
    let shown = number.shown();
    let premise = match (number.cleared.is_empty(), shown, number.need) {
        (true, 1, _) => {
            say!(lang, "{name} só tem uma vizinha fechada", "{name} has only one closed neighbour")
        }
        (true, ..) => say!(
            lang,
            "{name} só tem {shown} vizinhas fechadas",
            "{name} has only {shown} closed neighbours"
        ),
        (false, _, 1) => say!(
            lang,
            "{needs}. Fora as livres, só sobra uma vizinha",
            "{needs}. Safe cells aside, it has only one neighbour left"
        ),
        (false, _, need) => say!(
            lang,
            "{needs}. Fora as livres, só sobram {need} vizinhas",
            "{needs}. Safe cells aside, it has only {need} neighbours left"
        ),
    };
    hence(lang, &premise, so)
}

fn all_safe(lang: Lang, number: &Number, so: &str) -> String {
    let name = name(lang, number);
    let found = list(lang, &number.found);
    let premise = match number.found.len() {
        0 => say!(lang, "{name} não toca nenhuma mina", "{name} touches no mine"),
        1 => say!(
            lang,
            "{name} já tem sua mina em {found}",
            "{name} already has its mine at {found}"
        ),
        _ => say!(
            lang,
            "{name} já tem suas minas em {found}",
            "{name} already has its mines at {found}"
        ),
    };
    hence(lang, &premise, so)
}

/// Joins a premise to its conclusion with "So". Without a word between them, their cells would read
/// as one list.
fn hence(lang: Lang, premise: &str, so: &str) -> String {
    say!(lang, "{premise}. Logo, {so}.", "{premise}. So {so}.")
}

fn chain(lang: Lang, clues: &[Number], links: &[Link], so: &str) -> Vec<String> {
    let mut sentences =
        vec![format!("{} {}.", needs(lang, &clues[0]), in_group(lang, &links[0].cells))];
    for index in 1..links.len() {
        let needs = needs(lang, &clues[index]);
        let before = mines(lang, links[index - 1].mines);
        let touches = say!(
            lang,
            "{needs}. Ele toca esse grupo inteiro, que já tem {before}",
            "{needs}. It touches that whole group, which gives it {before}"
        );
        let group = in_group(lang, &links[index].cells);
        let held = mines(lang, links[index].mines);
        sentences.push(match (index + 1 == links.len(), links[index].mines) {
            (true, 0) => hence(lang, &touches, so),
            (true, rest) => {
                let room = say!(
                    lang,
                    "{touches}, e fora do grupo só há lugar para {rest}",
                    "{touches}, and outside it has room for only {rest}"
                );
                hence(lang, &room, so)
            }
            (false, _) => say!(
                lang,
                "{touches}. Então há {held} {group}.",
                "{touches}. That leaves {held} {group}."
            ),
        });
    }
    sentences
}

fn pair(lang: Lang, step: &Step, shared: &[Cell]) -> Vec<String> {
    let larger = needs(lang, &step.clues[0]);
    let smaller = needs(lang, &step.clues[1]);
    let first = name(lang, &step.clues[0]);
    let second = name(lang, &step.clues[1]);
    let group = in_group(lang, shared);
    let most = step.clues[1].need;
    let rest = step.mined.len();
    let mut sentences = vec![say!(
        lang,
        "{smaller}. Então há no máximo {most} {group}.",
        "{smaller}. So there can be at most {most} {group}."
    )];
    sentences.push(match rest {
        0 => {
            say!(lang, "{larger}. Ele só toca esse grupo.", "{larger}. It touches only that group.")
        }
        _ => {
            let room = say!(
                lang,
                "{larger}. Ele toca esse grupo, e fora do grupo só há lugar para {rest}",
                "{larger}. It touches that group, and outside it has room for only {rest}"
            );
            hence(lang, &room, &conclusion(lang, &step.mined, &[]))
        }
    });
    if !step.safe.is_empty() {
        let completes = say!(
            lang,
            "{first} ainda exige {most} no grupo, o que completa {second}",
            "{first} still needs {most} in the group, which completes {second}"
        );
        sentences.push(hence(lang, &completes, &conclusion(lang, &[], &step.safe)));
    }
    sentences
}

fn plain_count(lang: Lang, clues: &[Number], total: Total, so: &str) -> Vec<String> {
    let mut sentences = vec![mines_left(lang, total)];
    sentences.extend(
        clues
            .iter()
            .map(|clue| format!("{} {}.", needs(lang, clue), in_group(lang, &clue.unknown))),
    );
    let left = total.left;
    let premise = match clues.len() {
        0 => say!(lang, "não há outra mina", "there is no other mine"),
        1 => say!(
            lang,
            "não sobra mina para fora desse grupo",
            "no mine is left for outside that group"
        ),
        _ => say!(
            lang,
            "esses grupos não se cruzam e somam {left}, então não sobra mina para fora deles",
            "these separate groups add up to {left}, which leaves no mine for outside them"
        ),
    };
    sentences.push(hence(lang, &premise, so));
    sentences
}

fn pattern(lang: Lang, pattern: &Pattern) -> String {
    let name = pattern.shape.name();
    let reduced = if pattern.reduced {
        say!(lang, ", descontadas as minas conhecidas", ", once known mines are taken off")
    } else {
        String::new()
    };
    let first = pattern.numbers[0];
    let last = pattern.numbers[pattern.numbers.len() - 1];
    let facing = match pattern.shape {
        Shape::OneOne | Shape::OneTwo => {
            return say!(lang, "Padrão {name}{reduced}:", "The {name} pattern{reduced}:");
        }
        Shape::OneTwoOne => say!(lang, "das pontas", "the two ends"),
        Shape::OneTwoTwoOne => say!(lang, "dos dois do meio", "the middle two"),
    };
    say!(
        lang,
        "Padrão {name} de {first} a {last}{reduced}: as minas ficam na frente {facing}.",
        "The {name} pattern from {first} to {last}{reduced}: the mines face {facing}."
    )
}

/// The gist of the last step of a proof, for a line that has little room.
pub fn brief(lang: Lang, last: Option<&Step>) -> String {
    let Some(step) = last.filter(|step| !step.uses_total()) else {
        return say!(lang, "pelo total de minas", "by the total of mines");
    };
    let numbers = names(lang, &step.clues, 3);
    let pattern = step.pattern.as_ref().map(|pattern| pattern.shape.name());
    match (&step.reason, pattern) {
        (Reason::AllSafe, _) => {
            say!(lang, "{numbers} já tinha suas minas", "{numbers} had its mines")
        }
        (Reason::AllMines, _) => say!(
            lang,
            "{numbers} não tinha outro lugar para suas minas",
            "{numbers} had no other room for its mines"
        ),
        (_, Some(name)) => {
            say!(lang, "padrão {name}, com {numbers}", "the {name} pattern, with {numbers}")
        }
        _ => say!(lang, "compare {numbers}", "compare {numbers}"),
    }
}
