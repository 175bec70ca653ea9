//! The review of a game, and the reason for a loss, in words.

use std::cmp::Reverse;

use crate::board::Cell;
use crate::coach::proof::brief;
use crate::coach::wording::percent;
use crate::console::lang::list;
use crate::console::{Lang, say};
use crate::solver::{Advice, CellHint, Chance, Hint, Odds, Step};
use crate::trainer::review::{Judged, Review, Soundness};
use crate::trainer::three_bv::three_bv;
use crate::trainer::topic::Topic;

/// What a move risked. It gives no answer away.
pub fn mistake(lang: Lang, moves: usize, judged: &Judged) -> String {
    let Judged { number, cell: cell @ Cell { row, col }, riskiest, .. } = *judged;
    let heading = say!(lang, "Jogada {number} de {moves}", "Move {number} of {moves}");
    let made = match cell == riskiest {
        true => say!(lang, "você abriu {cell}", "you opened {cell}"),
        false => say!(lang, "v {row} {col} abriu {riskiest}", "c {row} {col} opened {riskiest}"),
    };
    let risk = percent(lang, judged.risk);
    match judged.verdict {
        Soundness::Mine => say!(
            lang,
            "{heading}: {made}, que com certeza tinha mina.",
            "{heading}: {made}, a certain mine."
        ),
        _ => say!(
            lang,
            "{heading}: {made}, correndo sem necessidade um risco de {risk}.",
            "{heading}: {made}, a needless {risk} risk."
        ),
    }
}

pub fn about_the_move(lang: Lang, verdict: &str) -> String {
    say!(lang, "Sobre a sua jogada: {verdict}", "As for your move: {verdict}")
}

pub fn only_the_first(lang: Lang, shown: usize) -> String {
    say!(
        lang,
        "Há erros demais para mostrar todos. Erros mostrados: {shown}.",
        "There are too many mistakes to go through. Those shown: {shown}."
    )
}

/// The end of a review. `missed` has the topic of each mistake.
pub fn summary(lang: Lang, review: &Review, missed: &[Topic]) -> Vec<String> {
    let mut lines = counts(lang, &review.verdicts());
    lines
        .extend(review.moves.last().filter(|last| last.is_fatal).and_then(|last| loss(lang, last)));
    lines.push(hints(lang, review));
    lines.extend(luck(lang, review).filter(|_| !review.is_fair));
    lines.extend(review.layout.as_ref().map(|layout| {
        let clicks = three_bv(layout);
        say!(
            lang,
            "Mínimo de jogadas para abrir tudo, sem marcas (3BV): {clicks}.",
            "Fewest moves that open it all, with no flags (3BV): {clicks}."
        )
    }));
    if !review.exact {
        lines.push(say!(lang, "Alguns riscos são estimativas.", "Some risks are estimates."));
    }
    lines.extend(to_practise(lang, &[missed, &review.hinted].concat()));
    lines
}

fn counts(lang: Lang, verdicts: &[Soundness]) -> Vec<String> {
    let moves = verdicts.len();
    let [safe, forced, needless, mine] =
        [Soundness::Safe, Soundness::Forced, Soundness::Needless, Soundness::Mine]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    let all = say!(
        lang,
        "Jogadas: {moves}. Seguras, fora a primeira: {safe}. Chutes forçados: {forced}.",
        "Moves: {moves}. Proved safe, the first aside: {safe}. Forced guesses: {forced}."
    );
    let mistakes = match needless + mine {
        0 => say!(lang, "Erros: nenhum.", "Mistakes: none."),
        mistakes => say!(
            lang,
            "Erros: {mistakes}. Chutes sem necessidade: {needless}. Minas certas abertas: {mine}.",
            "Mistakes: {mistakes}. Needless guesses: {needless}. Certain mines opened: {mine}."
        ),
    };
    vec![all, mistakes]
}

fn hints(lang: Lang, review: &Review) -> String {
    match review.hints {
        0 if review.had_help => say!(
            lang,
            "Dicas usadas: nenhuma registrada, mas teve ajuda.",
            "Hints used: none on record, but there was help."
        ),
        0 => say!(lang, "Dicas usadas: nenhuma.", "Hints used: none."),
        hints => say!(lang, "Dicas usadas: {hints}.", "Hints used: {hints}."),
    }
}

/// `lacking` has a topic for each mistake and each hint. The commonest comes first and, among
/// equals, the easiest.
fn to_practise(lang: Lang, lacking: &[Topic]) -> Vec<String> {
    let counted = Topic::all()
        .iter()
        .map(|&topic| (topic, lacking.iter().filter(|&&other| other == topic).count()));
    let mut topics: Vec<(Topic, usize)> = counted.filter(|&(_, times)| times > 0).collect();
    topics.sort_by_key(|&(_, times)| Reverse(times));
    let Some((first, _)) = topics.first() else {
        return vec![say!(
            lang,
            "Para treinar: campo-minado treinar",
            "To practise: campo-minado drill"
        )];
    };
    let first = first.name(lang);
    let names: Vec<String> =
        topics.iter().map(|(topic, times)| format!("{} ({times}x)", topic.name(lang))).collect();
    let names = list(lang, &names);
    vec![
        say!(lang, "O que faltou saber: {names}.", "Techniques missed: {names}."),
        say!(
            lang,
            "Para treinar: campo-minado treinar {first}",
            "To practise: campo-minado drill {first}"
        ),
    ]
}

fn luck(lang: Lang, review: &Review) -> Option<String> {
    let survived: Vec<&Judged> = review
        .moves
        .iter()
        .filter(|judged| !judged.is_fatal && !judged.risk.is_certain())
        .collect();
    let chance = Chance::uncertain(survived.iter().map(|judged| judged.risk.safety()).product());
    let chance = percent(lang, chance);
    match survived.len() {
        0 => None,
        1 => Some(say!(
            lang,
            "Sorte: você passou por 1 chute, com {chance} de chance de passar.",
            "Luck: you came through 1 guess, with a {chance} chance of doing so."
        )),
        count => Some(say!(
            lang,
            "Sorte: você passou por {count} chutes, com {chance} de chance de passar por todos.",
            "Luck: you came through {count} guesses, with a {chance} chance of surviving all."
        )),
    }
}

/// What the ending said of the `fatal` move, unless the review has shown it as a mistake.
fn loss(lang: Lang, fatal: &Judged) -> Option<String> {
    match (fatal.verdict, fatal.advised) {
        _ if !fatal.wrong_flags.is_empty() => {
            Some(lost_by_a_flag(lang, &fatal.wrong_flags, fatal.cell))
        }
        (Soundness::First, _) => Some(lost_at_once(lang)),
        (_, Some(advised)) => {
            Some(forced_loss(lang, (fatal.riskiest, fatal.risk), fatal.least_risk, advised))
        }
        _ => None,
    }
}

/// A guess is never blamed if a hint would have advised it, or one that was no safer.
fn forced_loss(
    lang: Lang,
    (cell, risk): (Cell, Chance),
    least: Chance,
    (best, best_risk): (Cell, Chance),
) -> String {
    let [shown, best_shown] = [risk, best_risk].map(|chance| percent(lang, chance));
    if cell == best {
        say!(
            lang,
            "Foi azar: {cell} era o melhor chute, com risco de {shown}.",
            "Bad luck: {cell} was the best guess, with a {shown} risk."
        )
    } else if risk.is_about(least) || risk.is_about(best_risk) || risk < best_risk {
        say!(
            lang,
            "Foi azar: era preciso chutar, e {cell} tinha risco de {shown}.",
            "Bad luck: you had to guess, and {cell} had a {shown} risk."
        )
    } else {
        say!(
            lang,
            "{cell} tinha risco de {shown}. O melhor chute era {best}, com {best_shown}.",
            "{cell} had a {shown} risk. The best guess was {best}, with {best_shown}."
        )
    }
}

pub fn lost_by_a_flag(lang: Lang, flags: &[Cell], Cell { row, col }: Cell) -> String {
    let names = list(lang, flags);
    match flags.len() {
        1 => say!(
            lang,
            "A marca em {names} estava errada, e por isso v {row} {col} abriu uma mina.",
            "The flag on {names} was wrong, and so c {row} {col} opened a mine."
        ),
        _ => say!(
            lang,
            "As marcas em {names} estavam erradas, e por isso v {row} {col} abriu uma mina.",
            "The flags on {names} were wrong, and so c {row} {col} opened a mine."
        ),
    }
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
    say!(lang, "Dava para saber que {fatal} tinha mina:{gist}", "{fatal} was a certain mine:{gist}")
}

pub fn lost_with_a_safe_cell(lang: Lang, guess: Cell, safe: Cell) -> String {
    say!(
        lang,
        "{guess} foi um chute, mas dava para saber que {safe} estava livre:",
        "{guess} was a guess, though {safe} was provably safe:"
    )
}

pub fn one_had_to_be_a_mine(lang: Lang, cells: &[Cell]) -> String {
    let cells = list(lang, cells);
    say!(
        lang,
        "Todo jeito de colocar as minas que bate com os números deixa uma neste grupo: {cells}.",
        "Every layout that fits the numbers has a mine in this group: {cells}."
    )
}

/// What the fatal guess risked, against the `best` move.
pub fn lost_on_a_guess(lang: Lang, fatal: &CellHint, best: &Hint, odds: &Odds) -> String {
    let cell = fatal.cell;
    let least = odds.safest().map_or(fatal.chance, |(_, least)| least);
    let sentence = match best.advice {
        Advice::Safe(safe) => {
            let risk = percent(lang, fatal.chance);
            let why = brief(lang, best.told.last());
            say!(
                lang,
                "{cell} tinha risco de {risk}, e {safe} era segura: {why}.",
                "{cell} had a {risk} risk, and {safe} was safe: {why}."
            )
        }
        Advice::Guess(advised, risk) => {
            forced_loss(lang, (cell, fatal.chance), least, (advised, risk))
        }
        Advice::Finished => unreachable!("the fatal cell could have been free"),
    };
    if best.exact {
        sentence
    } else {
        say!(lang, "{sentence} (Riscos estimados.)", "{sentence} (Estimated risks.)")
    }
}
