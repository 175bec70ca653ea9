//! Hints, guesses and the map of chances, in words.

use super::proof;
use crate::board::Cell;
use crate::console::lang::{decimal, list, list_up_to};
use crate::console::{Lang, say};
use crate::solver::{Advice, Chance, Hint};

/// A hint's headline, then its reasons, one a line.
pub fn hint(lang: Lang, hint: &Hint) -> Vec<String> {
    /// The mines before a guess are a side matter, so only their first proofs are told.
    const MOST_MINE_STEPS: usize = 4;
    let mut reasons = Vec::new();
    let mut told = &hint.steps[..];
    let headline = match hint.advice {
        Advice::Finished => {
            say!(lang, "nada a abrir: so restam minas.", "nothing to open: only mines are left.")
        }
        Advice::Safe(cell) => {
            say!(lang, "abra {cell}, que e segura.", "open {cell}, which is safe.")
        }
        Advice::Guess(cell, chance) => {
            let risk = percent(lang, chance);
            told = &told[..told.len().min(MOST_MINE_STEPS)];
            if hint.exact {
                reasons.push(say!(
                    lang,
                    "Nenhuma posicao e certamente segura.",
                    "No cell is certainly safe."
                ));
                say!(
                    lang,
                    "arrisque {cell}, com {risk} de chance de mina.",
                    "guess {cell}, with a {risk} chance of a mine."
                )
            } else {
                reasons.push(say!(
                    lang,
                    "Nao provei nenhuma posicao segura, mas a analise nao e exata.",
                    "No cell was proved safe, but the analysis is not exact."
                ));
                say!(
                    lang,
                    "arrisque {cell}, com cerca de {risk} de chance de mina.",
                    "guess {cell}, with about a {risk} chance of a mine."
                )
            }
        }
    };
    if !hint.unflagged_mines.is_empty() {
        let mines = list_up_to(lang, &hint.unflagged_mines, 100);
        reasons.push(say!(
            lang,
            "Minas certas, que voce pode marcar: {mines}.",
            "Certain mines, which you can flag: {mines}."
        ));
    }
    reasons.extend(told.iter().flat_map(|told| proof::step(lang, told)));
    if told.len() < hint.steps.len() {
        reasons.push(say!(
            lang,
            "E assim por diante, para as outras minas.",
            "And so on, for the other mines."
        ));
    } else if told.is_empty() && matches!(hint.advice, Advice::Safe(_)) {
        reasons.push(say!(
            lang,
            "Nenhuma distribuicao das minas tem uma ali; a prova e longa demais.",
            "No layout has a mine there; the proof is too long to show."
        ));
    }
    if !hint.wrong_flags.is_empty() {
        let flags = list(lang, &hint.wrong_flags);
        reasons.push(say!(
            lang,
            "Marca errada: nao ha mina em {flags}.",
            "Wrong flag: there is no mine on {flags}."
        ));
    }
    [say!(lang, "Dica: {headline}", "Hint: {headline}")]
        .into_iter()
        .chain(reasons.iter().map(|line| format!("  {line}")))
        .collect()
}

/// A chance to a tenth of a percent, never rounded to certainty.
pub fn percent(lang: Lang, chance: Chance) -> String {
    let text = match 100.0 * chance.get() {
        percent if chance.is_certain() => format!("{percent}%"),
        ..0.05 => "<0.1%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    };
    decimal(lang, text)
}

pub fn first_cell(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Primeira jogada, ainda sem pistas: {cell}.",
        "First move, with no clues yet: {cell}."
    )
}

pub fn guess(lang: Lang, cell: Cell, chance: Chance) -> String {
    let risk = percent(lang, chance);
    say!(
        lang,
        "Nenhuma posicao certa: {cell} tem {risk} de chance de mina.",
        "No cell is certain: {cell} has a {risk} chance of a mine."
    )
}

pub fn counted(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Nenhuma distribuicao das minas tem uma em {cell}.",
        "No layout of the mines has one on {cell}."
    )
}

pub fn verdict(lang: Lang, won: bool) -> String {
    if won {
        say!(lang, "Jogo ganho.", "Game won.")
    } else {
        say!(lang, "Era uma mina: jogo perdido.", "That was a mine: game lost.")
    }
}

pub fn map_legend(lang: Lang) -> String {
    say!(
        lang,
        "S segura  M mina  Risco: a <10%  b <20%  c <35%  d <50%  e <80%  f <100%",
        "S safe  M mine  Risk: a <10%  b <20%  c <35%  d <50%  e <80%  f <100%"
    )
}

/// The lowest chances, each with its first cell and how many cells have it.
pub fn safest(lang: Lang, groups: &[(Chance, Cell, usize)]) -> String {
    let group = |&(chance, first, count): &(Chance, Cell, usize)| {
        let more = if count > 1 { format!(" +{}", count - 1) } else { String::new() };
        format!("{} {first}{more}", percent(lang, chance))
    };
    let groups = groups.iter().map(group).collect::<Vec<_>>().join("; ");
    say!(lang, "Menor risco: {groups}", "Least risk: {groups}")
}

pub fn not_exact(lang: Lang) -> String {
    say!(
        lang,
        "Analise nao exata: S e M estao provadas, e o resto e estimativa.",
        "The analysis is not exact: S and M are proved, and the rest are estimates."
    )
}

pub fn first_is_safe(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Dica: abra {cell}. A primeira posicao aberta e sempre segura.",
        "Hint: open {cell}. The first cell opened is always safe."
    )
}

pub fn no_mines_yet(lang: Lang) -> String {
    say!(
        lang,
        "Risco de 0% em todas: as minas so sao postas depois da primeira jogada.",
        "0% risk everywhere: the mines are laid only after the first move."
    )
}
