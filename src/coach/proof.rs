//! The steps of a proof, in words that a beginner can check against the board.

use super::phrases::{capitalised, conclusion, mines, mines_left, name, names, needs};
use super::walk;
use crate::board::Cell;
use crate::console::lang::list;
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
    match (number.cleared.is_empty(), shown, number.need) {
        (true, 1, _) => say!(
            lang,
            "{name} só tem uma vizinha fechada: {so}.",
            "{name} has only one closed neighbour: {so}."
        ),
        (true, ..) => say!(
            lang,
            "{name} só tem {shown} vizinhas fechadas: {so}.",
            "{name} has only {shown} closed neighbours: {so}."
        ),
        (false, _, 1) => say!(
            lang,
            "{needs} e, fora as seguras, só tem uma vizinha: {so}.",
            "{needs} and, safe cells aside, has only one neighbour: {so}."
        ),
        (false, _, need) => say!(
            lang,
            "{needs} e, fora as seguras, só tem {need} vizinhas: {so}.",
            "{needs} and, safe cells aside, has only {need} neighbours: {so}."
        ),
    }
}

fn all_safe(lang: Lang, number: &Number, so: &str) -> String {
    let name = name(lang, number);
    let found = list(lang, &number.found);
    match number.found.len() {
        0 => say!(lang, "{name} não toca nenhuma mina: {so}.", "{name} touches no mine: {so}."),
        1 => say!(
            lang,
            "{name} já tem sua mina em {found}: {so}.",
            "{name} already has its mine at {found}: {so}."
        ),
        _ => say!(
            lang,
            "{name} já tem suas minas em {found}: {so}.",
            "{name} already has its mines at {found}: {so}."
        ),
    }
}

fn chain(lang: Lang, clues: &[Number], links: &[Link], so: &str) -> Vec<String> {
    let first = needs(lang, &clues[0]);
    let group = list(lang, &links[0].cells);
    let mut sentences = vec![say!(lang, "{first} entre {group}.", "{first} among {group}.")];
    for index in 1..links.len() {
        let needs = needs(lang, &clues[index]);
        let before = links[index - 1].mines;
        let touches = say!(
            lang,
            "{needs} e toca todo esse grupo, que já lhe da {before}",
            "{needs} and touches that whole group, which gives it {before}"
        );
        let group = list(lang, &links[index].cells);
        let held = mines(lang, links[index].mines);
        sentences.push(match (index + 1 == links.len(), links[index].mines) {
            (true, 0) => format!("{touches}: {so}."),
            (true, rest) => say!(
                lang,
                "{touches}. Fora dele, só há lugar para {rest}: {so}.",
                "{touches}. Outside it, there is just room for {rest}: {so}."
            ),
            (false, _) => say!(
                lang,
                "{touches}: há {held} entre {group}.",
                "{touches}: that leaves {held} among {group}."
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
    let shared = list(lang, shared);
    let most = step.clues[1].need;
    let mined = conclusion(lang, &step.mined, &[]);
    let safe = conclusion(lang, &[], &step.safe);
    let rest = step.mined.len();
    let mut sentences = vec![say!(
        lang,
        "{smaller}. Então o grupo que ele divide com {first}, {shared}, tem no máximo {most}.",
        "{smaller}. So the group that it shares with {first}, {shared}, holds at most {most}."
    )];
    sentences.push(match rest {
        0 => say!(lang, "{larger} e só toca esse grupo.", "{larger} and touches only that group."),
        _ => say!(
            lang,
            "{larger} e, fora desse grupo, só tem lugar para {rest}: {mined}.",
            "{larger} and, outside that group, has room for only {rest}: {mined}."
        ),
    });
    if !step.safe.is_empty() {
        sentences.push(say!(
            lang,
            "{first} ainda põe {most} no grupo, e isso completa {second}: {safe}.",
            "{first} still puts {most} in the group, which completes {second}: {safe}."
        ));
    }
    sentences
}

fn plain_count(lang: Lang, clues: &[Number], total: Total, so: &str) -> Vec<String> {
    let mut sentences = vec![mines_left(lang, total)];
    for clue in clues {
        let needs = needs(lang, clue);
        let group = list(lang, &clue.unknown);
        sentences.push(say!(lang, "{needs} entre {group}.", "{needs} among {group}."));
    }
    let left = total.left;
    sentences.push(match clues.len() {
        0 => say!(lang, "não há outra mina: {so}.", "there is no other mine: {so}."),
        1 => say!(
            lang,
            "não sobra mina para fora desse grupo: {so}.",
            "no mine is left for outside that group: {so}."
        ),
        _ => say!(
            lang,
            "são grupos separados, que somam {left}. Fora deles não há mina: {so}.",
            "these separate groups add up to {left}, so no mine is outside them: {so}."
        ),
    });
    sentences
}

fn pattern(lang: Lang, pattern: &Pattern) -> String {
    let name = pattern.shape.name();
    let reduced = match pattern.reduced {
        true => say!(lang, ", descontadas as minas conhecidas", ", once known mines are taken off"),
        false => String::new(),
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
        "Padrão {name} de {first} a {last}{reduced}: as minas ficam diante {facing}.",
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
            say!(lang, "{numbers} estava completo", "{numbers} had its mines")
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
