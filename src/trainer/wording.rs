//! The review and the drills, in words.

use std::cmp::Reverse;

use super::review::{Judged, Review, Verdict};
use super::topic::Topic;
use crate::board::{Cell, Position};
use crate::coach::proof::brief;
use crate::coach::wording::{about, example, percent};
use crate::console::lang::list;
use crate::console::{Lang, say};
use crate::solver::{Advice, CellHint, Chance, Hint, Odds, Step};

pub fn mines(lang: Lang, position: &Position) -> String {
    let all = position.mines;
    let unflagged = all as isize - position.flags.len() as isize;
    say!(
        lang,
        "Minas: {all}  Minas por marcar: {unflagged}",
        "Mines: {all}  Mines to flag: {unflagged}"
    )
}

pub fn question(lang: Lang, has_safe_cell: bool) -> String {
    match has_safe_cell {
        true => say!(
            lang,
            "Qual posição e segura? (linha e coluna, pista, dica ou sair) ",
            "Which cell is safe? (row and column, nudge, hint or quit) "
        ),
        false => say!(
            lang,
            "Qual posição tem o menor risco? (linha e coluna, dica ou sair) ",
            "Which cell has the lowest risk? (row and column, hint or quit) "
        ),
    }
}

pub fn not_an_answer(lang: Lang, typed: &str) -> String {
    say!(
        lang,
        "Entrada inválida: \"{typed}\". Digite uma linha e uma coluna (1 2)",
        "Invalid input: \"{typed}\". Type one row and one column (1 2)"
    )
}

pub fn pause(lang: Lang) -> String {
    say!(lang, "Enter para seguir, ou sair: ", "Enter to go on, or quit: ")
}

pub fn right(lang: Lang, verdict: &str) -> String {
    say!(lang, "Certo! {verdict}", "Right! {verdict}")
}

/// Why an answer was not the best cell.
pub fn why_not(lang: Lang, hint: &CellHint, odds: &Odds) -> String {
    let cell = hint.cell;
    if hint.chance == Chance::MINE {
        let why = brief(lang, hint.steps.last());
        return say!(lang, "Não: {cell} e mina: {why}.", "No: {cell} is a mine: {why}.");
    }
    let verdict = about(lang, hint, odds.is_exact());
    let example = example(lang, hint, odds).unwrap_or_default();
    say!(lang, "Não: {verdict} {example}", "No: {verdict} {example}").trim_end().to_owned()
}

/// The headline over the proof of a safe cell.
pub fn answer(lang: Lang, hint: &Hint) -> Option<String> {
    let Advice::Safe(cell) = hint.advice else { return None };
    Some(say!(lang, "Resposta: {cell} e segura.", "Answer: {cell} is safe."))
}

pub fn about_the_move(lang: Lang, verdict: &str) -> String {
    say!(lang, "Quanto a sua jogada: {verdict}", "As for your move: {verdict}")
}

pub fn drill_heading(lang: Lang, number: u64, count: u64, topic: Topic) -> String {
    let idea = idea(lang, topic);
    say!(
        lang,
        "Treino {number} de {count}, {topic}: {idea}",
        "Drill {number} of {count}, {topic}: {idea}"
    )
}

fn idea(lang: Lang, topic: Topic) -> String {
    match topic {
        Topic::AllSafe => {
            say!(lang, "um número que já tem suas minas", "a number that has all its mines")
        }
        Topic::SharedMines => say!(
            lang,
            "um grupo todo em volta de outro número",
            "a group that lies wholly around another number"
        ),
        Topic::Pair => {
            say!(lang, "dois números com vizinhas em comum", "two numbers that share neighbours")
        }
        Topic::Cases => {
            say!(lang, "suponha uma mina e siga em frente", "suppose a mine and follow it through")
        }
        Topic::MineCount => {
            say!(lang, "conte as minas que sobram", "count the mines that are left")
        }
        _ => say!(
            lang,
            "ache o padrão, descontando as marcas",
            "find the pattern, with the flags taken off"
        ),
    }
}

pub fn score(lang: Lang, right: u64, answered: u64, next: Topic) -> String {
    say!(
        lang,
        "Acertos: {right} de {answered}. Para seguir: campo-minado drill {next}",
        "Right: {right} of {answered}. To go on: campo-minado drill {next}"
    )
}

/// What a move risked. It gives no answer away.
pub fn mistake(lang: Lang, number: usize, count: usize, judged: &Judged) -> String {
    let Judged { cell, riskiest, .. } = *judged;
    let heading = say!(lang, "Jogada {number} de {count}", "Move {number} of {count}");
    let made = match cell == riskiest {
        true => say!(lang, "você abriu {cell}", "you opened {cell}"),
        false => say!(lang, "v {cell} abriu {riskiest}", "c {cell} opened {riskiest}"),
    };
    let risk = percent(lang, judged.risk);
    match judged.verdict {
        Verdict::Mine => {
            say!(lang, "{heading}: {made}, uma mina certa.", "{heading}: {made}, a certain mine.")
        }
        _ => say!(
            lang,
            "{heading}: {made}, um risco de {risk} sem necessidade.",
            "{heading}: {made}, a needless {risk} risk."
        ),
    }
}

/// The end of a review. `missed` has the topic of each mistake.
pub fn summary(lang: Lang, review: &Review, missed: &[Topic]) -> Vec<String> {
    let moves = review.moves.len();
    let [safe, forced, needless, mine] =
        [Verdict::Safe, Verdict::Forced, Verdict::Needless, Verdict::Mine]
            .map(|verdict| review.count(verdict));
    let mut lines = vec![say!(
        lang,
        "Jogadas: {moves}. Seguras: {safe}. Chutes forçados: {forced}.",
        "Moves: {moves}. Proved safe: {safe}. Forced guesses: {forced}."
    )];
    let mistakes = needless + mine;
    lines.push(match mistakes {
        0 => say!(lang, "Erros: nenhum.", "Mistakes: none."),
        _ => say!(
            lang,
            "Erros: {mistakes}. Chutes sem necessidade: {needless}. Minas certas abertas: {mine}.",
            "Mistakes: {mistakes}. Needless guesses: {needless}. Certain mines opened: {mine}."
        ),
    });
    let topics = by_frequency(missed);
    if !topics.is_empty() {
        let topics: Vec<String> =
            topics.iter().map(|(topic, times)| format!("{topic} ({times}x)")).collect();
        let topics = list(lang, &topics);
        lines.push(say!(lang, "Técnicas que faltaram: {topics}.", "Techniques missed: {topics}."));
    }
    lines.extend(luck(lang, review));
    if !review.exact {
        lines.push(say!(lang, "Alguns riscos são estimativas.", "Some risks are estimates."));
    }
    let topic = topics.first().map(|(topic, _)| format!(" {topic}")).unwrap_or_default();
    lines.push(say!(
        lang,
        "Para treinar: campo-minado drill{topic}",
        "To practise: campo-minado drill{topic}"
    ));
    lines
}

/// The commonest first and, among equals, the easiest.
fn by_frequency(missed: &[Topic]) -> Vec<(Topic, usize)> {
    let counted = Topic::all()
        .iter()
        .map(|&topic| (topic, missed.iter().filter(|&&other| other == topic).count()));
    let mut topics: Vec<(Topic, usize)> = counted.filter(|&(_, times)| times > 0).collect();
    topics.sort_by_key(|&(_, times)| Reverse(times));
    topics
}

fn luck(lang: Lang, review: &Review) -> Vec<String> {
    let survived: Vec<&Judged> = review
        .moves
        .iter()
        .filter(|judged| !judged.is_fatal && !judged.risk.is_certain())
        .collect();
    let chance = Chance::uncertain(survived.iter().map(|judged| judged.risk.safety()).product());
    let chance = percent(lang, chance);
    let fatal = review
        .moves
        .last()
        .filter(|last| last.is_fatal && matches!(last.verdict, Verdict::First | Verdict::Forced));
    let mut lines = Vec::new();
    match survived.len() {
        0 if fatal.is_some() => {}
        0 => lines.push(say!(
            lang,
            "Sorte: você não passou por nenhum chute.",
            "Luck: you came through no guess."
        )),
        1 => lines.push(say!(
            lang,
            "Sorte: você passou por 1 chute, com {chance} de chance de passar.",
            "Luck: you came through 1 guess, with a {chance} chance of doing so."
        )),
        count => lines.push(say!(
            lang,
            "Sorte: você passou por {count} chutes, com {chance} de chance de passar por todos.",
            "Luck: you came through {count} guesses, with a {chance} chance of surviving all."
        )),
    }
    lines.extend(fatal.map(|fatal| {
        let cell = fatal.riskiest;
        let [risk, least] = [fatal.risk, fatal.least_risk].map(|chance| percent(lang, chance));
        say!(
            lang,
            "Azar: era preciso chutar. {cell} tinha risco de {risk}; o menor era {least}.",
            "Bad luck: you had to guess. {cell} had a {risk} risk; the lowest was {least}."
        )
    }));
    lines
}

pub fn lost_at_once(lang: Lang) -> String {
    say!(
        lang,
        "Puro azar: a primeira jogada não tem pistas.",
        "Plain bad luck: the first move has no clues."
    )
}

/// With the gist of a `proof`, or else as the heading of a whole one.
pub fn lost_on_a_mine(lang: Lang, fatal: Cell, proof: Option<&[Step]>) -> String {
    let gist = proof.map(|steps| format!(" {}.", brief(lang, steps.last()))).unwrap_or_default();
    say!(lang, "{fatal} era mina certa:{gist}", "{fatal} was a certain mine:{gist}")
}

/// What the fatal guess risked, against the `best` move.
pub fn lost_on_a_guess(lang: Lang, fatal: &CellHint, best: &Hint, odds: &Odds) -> String {
    let cell = fatal.cell;
    let about = if best.exact { "" } else { "~" };
    let risk = percent(lang, fatal.chance);
    let other = match (&best.advice, odds.safest()) {
        (Advice::Safe(cell), _) => {
            let why = brief(lang, best.told.last());
            say!(lang, "{cell} era segura: {why}", "{cell} was safe: {why}")
        }
        (_, Some((cell, least))) if !least.is_about(fatal.chance) => {
            let least = percent(lang, least);
            say!(
                lang,
                "Era preciso chutar, mas {cell} só tinha {about}{least}",
                "You had to guess, but {cell} had only {about}{least}"
            )
        }
        _ => say!(
            lang,
            "Foi azar: nenhuma posição tinha risco menor",
            "Bad luck: no cell had a lower risk"
        ),
    };
    say!(
        lang,
        "Risco de {cell}: {about}{risk}. {other}.",
        "Risk of {cell}: {about}{risk}. {other}."
    )
}
