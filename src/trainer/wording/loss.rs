//! The reason for a loss, in words.

use crate::board::Cell;
use crate::coach::wording::percent;
use crate::console::lang::list;
use crate::console::{Lang, say};
use crate::solver::Chance;
use crate::trainer::cause::Cause;

pub fn headline(lang: Lang, fatal: Cell, cause: &Cause) -> String {
    match *cause {
        Cause::WrongFlags { ref flags, chord } => lost_by_a_flag(lang, flags, chord),
        Cause::FirstMove => lost_at_once(lang),
        Cause::Mine { mine, .. } => {
            say!(lang, "Dava para saber que {mine} tinha mina.", "{mine} was a certain mine.")
        }
        Cause::Needless { risk: None, safe, .. } => say!(
            lang,
            "{fatal} foi um chute, e {safe} era segura.",
            "{fatal} was a guess, and {safe} was safe."
        ),
        Cause::Needless { risk: Some(risk), safe, .. } => {
            let risk = percent(lang, risk);
            say!(
                lang,
                "{fatal} tinha risco de {risk}, e {safe} era segura.",
                "{fatal} had a {risk} risk, and {safe} was safe."
            )
        }
        Cause::Forced { risk, least, advised } => forced_loss(lang, (fatal, risk), least, advised),
        Cause::Group(ref cells) => {
            let cells = list(lang, cells);
            say!(
                lang,
                "Todo jeito de colocar as minas que bate com os números deixa uma neste grupo: {cells}.",
                "Every layout that fits the numbers has a mine in this group: {cells}."
            )
        }
        Cause::Hasty { risk } => {
            let risk = percent(lang, risk);
            say!(
                lang,
                "No último tabuleiro que você viu, {fatal} tinha risco de {risk}.",
                "On the last board that you saw, {fatal} had a {risk} risk."
            )
        }
    }
}

pub fn estimated(lang: Lang, sentence: &str) -> String {
    say!(lang, "{sentence} (Riscos estimados.)", "{sentence} (Estimated risks.)")
}

/// Explains a loss on a forced guess. The guess is not blamed if a hint would have advised it, or
/// would have advised one that was no safer.
pub fn forced_loss(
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
