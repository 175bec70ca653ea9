//! The review of a game, in words.

use std::cmp::Reverse;

use super::loss::{forced_loss, lost_at_once, lost_by_a_flag};
use crate::board::{Cell, Layout};
use crate::coach::wording::percent;
use crate::console::lang::{list, plural};
use crate::console::{Lang, say};
use crate::solver::Chance;
use crate::trainer::review::{MoveVerdict, Review, ReviewedMove};
use crate::trainer::three_bv::three_bv;
use crate::trainer::topic::Topic;

/// The heading of a mistake, which says what the move risked. It does not give the right move away.
pub fn mistake(lang: Lang, moves: usize, judged: &ReviewedMove) -> String {
    let ReviewedMove { number, cell: cell @ Cell { row, col }, riskiest, .. } = *judged;
    let heading = say!(lang, "Jogada {number} de {moves}", "Move {number} of {moves}");
    let made = if cell == riskiest {
        say!(lang, "você abriu {cell}", "you opened {cell}")
    } else {
        say!(lang, "v {row} {col} abriu {riskiest}", "c {row} {col} opened {riskiest}")
    };
    let risk = percent(lang, judged.risk);
    match judged.verdict {
        MoveVerdict::Mine => say!(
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
    if let Some(last) = review.moves.last()
        && last.is_fatal
    {
        lines.extend(loss(lang, last));
    }
    lines.push(hints(lang, review));
    if !review.is_fair {
        lines.extend(luck(lang, review));
    }
    lines.extend(review.layout.as_ref().map(|layout| fewest_moves(lang, layout)));
    if !review.exact {
        lines.push(say!(lang, "Alguns riscos são estimativas.", "Some risks are estimates."));
    }
    lines.extend(to_practise(lang, &[missed, &review.hinted].concat()));
    lines
}

/// The sentence that gives a board's 3BV.
pub fn fewest_moves(lang: Lang, layout: &Layout) -> String {
    let clicks = three_bv(layout);
    say!(
        lang,
        "Mínimo de jogadas para abrir tudo, sem marcas (3BV): {clicks}.",
        "Fewest moves that open it all, with no flags (3BV): {clicks}."
    )
}

fn counts(lang: Lang, verdicts: &[MoveVerdict]) -> Vec<String> {
    let moves = verdicts.len();
    let [safe, forced, needless, mine] =
        [MoveVerdict::Safe, MoveVerdict::Forced, MoveVerdict::Needless, MoveVerdict::Mine]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    let [s, forced_s] = [safe, forced].map(plural);
    let es = if forced == 1 { "" } else { "es" };
    let all = say!(
        lang,
        "Jogadas: {moves}. Depois da primeira, houve {safe} segura{s} e {forced} chute{forced_s} forçado{forced_s}.",
        "Moves: {moves}. After the first, {safe} proved safe and {forced} forced guess{es}."
    );
    let mistakes = match needless + mine {
        0 => say!(lang, "Erros: nenhum.", "Mistakes: none."),
        mistakes => say!(
            lang,
            "Erros: {mistakes}. Chutes sem necessidade: {needless}. Minas que dava para prever: {mine}.",
            "Mistakes: {mistakes}. Needless guesses: {needless}. Certain mines opened: {mine}."
        ),
    };
    vec![all, mistakes]
}

fn hints(lang: Lang, review: &Review) -> String {
    match review.hints {
        0 if review.had_help => say!(
            lang,
            "Você usou alguma ajuda: auto, dica, prob ou desfazer.",
            "You had some help: auto, hint, prob or undo."
        ),
        0 => say!(lang, "Dicas usadas: nenhuma.", "Hints used: none."),
        hints => say!(lang, "Dicas usadas: {hints}.", "Hints used: {hints}."),
    }
}

/// Says which topics to practise. `lacking` has one topic for each mistake and each hint. The
/// commonest comes first and, among equals, the easiest.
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
        topics.iter().map(|&(topic, times)| missed(lang, topic, times)).collect();
    let names = list(lang, &names);
    vec![
        say!(lang, "Técnicas que fizeram falta: {names}.", "Techniques missed: {names}."),
        say!(
            lang,
            "Para treinar: campo-minado treinar {first}",
            "To practise: campo-minado drill {first}"
        ),
    ]
}

fn missed(lang: Lang, topic: Topic, times: usize) -> String {
    let name = topic.name(lang);
    match times {
        1 => say!(lang, "\"{name}\" (1 vez)", "\"{name}\" (once)"),
        _ => say!(lang, "\"{name}\" ({times} vezes)", "\"{name}\" ({times} times)"),
    }
}

fn luck(lang: Lang, review: &Review) -> Option<String> {
    let survived: Vec<&ReviewedMove> = review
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

/// Explains the `fatal` move, unless the review has already shown it as a mistake.
fn loss(lang: Lang, fatal: &ReviewedMove) -> Option<String> {
    match (fatal.verdict, fatal.advised) {
        _ if !fatal.wrong_flags.is_empty() => {
            Some(lost_by_a_flag(lang, &fatal.wrong_flags, fatal.cell))
        }
        (MoveVerdict::First, _) => Some(lost_at_once(lang)),
        (_, Some(advised)) => {
            Some(forced_loss(lang, (fatal.riskiest, fatal.risk), fatal.least_risk, advised))
        }
        _ => None,
    }
}
