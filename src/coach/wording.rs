//! Hints, guesses and the map of chances, in words.

use super::phrases::{mines, names};
use crate::board::{Cell, Position};
use crate::console::lang::{by_word, decimal, list, list_up_to, shown};
use crate::console::{Lang, say};
use crate::solver::{Advice, CellHint, Chance, Hint, Motive, Odds, Step, Technique};

/// The most flags that a note names.
const MOST_FLAGS: usize = 4;

pub fn headline(lang: Lang, hint: &Hint) -> String {
    match hint.advice {
        Advice::Finished => say!(
            lang,
            "Dica: não há o que abrir, pois só restam minas.",
            "Hint: nothing to open: only mines are left."
        ),
        Advice::Safe(cell) => {
            say!(
                lang,
                "Dica: abra {cell}, uma posição segura.",
                "Hint: open {cell}, which is safe."
            )
        }
        Advice::Guess(cell, chance) => {
            let risk = chance_of_a_mine(lang, chance, hint.exact);
            say!(lang, "Dica: arrisque {cell}, com {risk}.", "Hint: guess {cell}, with {risk}.")
        }
    }
}

fn chance_of_a_mine(lang: Lang, chance: Chance, exact: bool) -> String {
    let risk = percent(lang, chance);
    match exact {
        true => say!(lang, "{risk} de chance de mina", "a {risk} chance of a mine"),
        false => say!(lang, "cerca de {risk} de chance de mina", "about a {risk} chance of a mine"),
    }
}

/// What a hint says where it has no proof of a safe cell to tell.
pub fn preamble(lang: Lang, hint: &Hint) -> Vec<String> {
    match hint.advice {
        Advice::Guess(..) => vec![no_safe_cell(lang, hint.exact)],
        Advice::Safe(_) if hint.told.is_empty() => vec![too_long(lang)],
        _ => Vec::new(),
    }
}

pub fn no_safe_cell(lang: Lang, exact: bool) -> String {
    match exact {
        true => say!(lang, "Não há posição segura com certeza.", "No cell is certainly safe."),
        false => say!(
            lang,
            "Não provei nenhuma posição segura, mas a análise ficou incompleta.",
            "No cell was proved safe, but the analysis is not exact."
        ),
    }
}

pub fn too_long(lang: Lang) -> String {
    say!(
        lang,
        "Toda distribuição das minas confirma isso, mas a prova não cabe aqui.",
        "Every layout of the mines agrees on that; the proof is too long to show."
    )
}

/// Why the guess is the one to make, and not a `safer` one, which is named if it is `shown`.
pub fn why_this_guess(
    lang: Lang,
    hint: &Hint,
    safer: Option<(Cell, Chance)>,
    shown: &dyn Fn(Cell) -> bool,
) -> String {
    let start = no_safe_cell(lang, hint.exact);
    let Some((cell, least)) = safer else {
        return say!(
            lang,
            "{start} Nenhuma tem risco menor que o desta.",
            "{start} None has a lower risk than this one."
        );
    };
    let least = percent(lang, least);
    let other =
        if shown(cell) { cell.to_string() } else { say!(lang, "outra posição", "another cell") };
    let motive = match hint.motive {
        Motive::Prospects => say!(
            lang,
            "o chute indicado tende a revelar mais, e assim evita outros",
            "this guess tends to reveal more, and so spares other guesses"
        ),
        Motive::Unavoidable => say!(
            lang,
            "nenhum número vai resolver esta dúvida: o risco vem de qualquer jeito",
            "no number will ever settle this cell: its risk must be run anyway"
        ),
        Motive::Endgame => say!(
            lang,
            "testei todos os finais possíveis, e nenhum chute ganha mais que este",
            "over every possible ending, no guess wins more often than this one"
        ),
    };
    say!(
        lang,
        "{start} Em {other} o risco seria de {least}, mas {motive}.",
        "{start} The risk is only {least} at {other}, but {motive}."
    )
}

/// Names at most `most` of the `mines` that are `shown`, and counts the others.
pub fn certain_mines(
    lang: Lang,
    mines: &[Cell],
    shown: &dyn Fn(Cell) -> bool,
    most: usize,
) -> Vec<String> {
    let named: Vec<Cell> = mines.iter().copied().filter(|&mine| shown(mine)).collect();
    let names = list_up_to(lang, &named, most);
    let mut sentences = Vec::new();
    match named.len() {
        0 => {}
        1 => sentences.push(say!(
            lang,
            "Mina certa, que você pode marcar: {names}.",
            "A certain mine, which you can flag: {names}."
        )),
        _ => sentences.push(say!(
            lang,
            "Minas certas, que você pode marcar: {names}.",
            "Certain mines, which you can flag: {names}."
        )),
    }
    let others = mines.len() - named.len();
    sentences.extend((others > 0).then(|| {
        say!(
            lang,
            "Minas certas fora deste trecho: {others}. Para ver: prob",
            "Certain mines outside this picture: {others}. To see them: prob"
        )
    }));
    sentences
}

pub fn recalled_mines(lang: Lang, cells: &[Cell]) -> Option<String> {
    let names = list(lang, cells);
    let s = if cells.len() == 1 { "" } else { "s" };
    (!cells.is_empty()).then(|| {
        say!(
            lang,
            "Já vimos que há mina{s} em {names}.",
            "We already found the mine{s} at {names}."
        )
    })
}

pub fn proved_before(lang: Lang) -> String {
    say!(lang, "Uma dica anterior já provou isso.", "An earlier hint proved that already.")
}

/// The headline and the notes for an open cell.
pub fn about_a_number(lang: Lang, position: &Position, cell: Cell) -> (String, Vec<String>) {
    let number = usize::from(position.number(cell).unwrap_or_default());
    let around = if number == 0 {
        say!(lang, "não há mina", "there is no mine")
    } else {
        let count = mines(lang, number);
        say!(lang, "há {count}", "it has {count}")
    };
    let number = shown(lang, number);
    let headline = say!(
        lang,
        "Dica: {cell} mostra {number}, então {around} ao redor.",
        "Hint: {cell} shows {number}, so {around} around it."
    );
    let closed = position.size.neighbours(cell).filter(|&near| position.number(near).is_none());
    let (flagged, others): (Vec<Cell>, Vec<Cell>) =
        closed.partition(|&near| position.is_flagged(near));
    let [flags, cells] = [&flagged, &others].map(|cells| list(lang, cells));
    let mut notes = Vec::new();
    match (others.len(), flagged.len()) {
        (0, 0) => notes.push(say!(
            lang,
            "Todas as vizinhas já estão abertas.",
            "All its neighbours are open."
        )),
        (0, _) => {}
        (1, _) => notes.push(say!(lang, "Vizinha fechada: {cells}.", "Closed neighbour: {cells}.")),
        _ => notes.push(say!(lang, "Vizinhas fechadas: {cells}.", "Closed neighbours: {cells}.")),
    }
    notes.extend(
        (!flagged.is_empty()).then(|| say!(lang, "Com marca: {flags}.", "Flagged: {flags}.")),
    );
    (headline, notes)
}

pub fn wrong_flags(lang: Lang, flags: &[Cell]) -> Option<String> {
    let flags = list(lang, flags);
    (!flags.is_empty()).then(|| {
        say!(
            lang,
            "Marca errada: não há mina em {flags}.",
            "Wrong flag: there is no mine on {flags}."
        )
    })
}

pub fn unproved_flags(lang: Lang, flags: &[Cell]) -> Option<String> {
    let flags = list_up_to(lang, flags, MOST_FLAGS);
    (!flags.is_empty()).then(|| {
        say!(
            lang,
            "Marca sem prova, que não entra na conta: {flags}.",
            "Unproved flag, which is not counted: {flags}."
        )
    })
}

pub fn flags_aside(lang: Lang) -> String {
    say!(lang, "Desde o começo, sem contar com as marcas:", "From the start, with no flag counted:")
}

pub fn for_more(lang: Lang, command: &str) -> String {
    say!(lang, "A prova inteira: {command}", "The whole proof: {command}")
}

pub fn hint_all(lang: Lang) -> String {
    say!(lang, "dica tudo", "hint all")
}

pub fn nudge(lang: Lang, hint: &Hint) -> String {
    match hint.advice {
        Advice::Safe(_) => {
            say!(lang, "Pista: há uma posição segura.", "Nudge: there is a safe cell.")
        }
        _ if hint.exact => say!(
            lang,
            "Pista: não há posição segura com certeza. Para ver os riscos: prob",
            "Nudge: no cell is certainly safe. To guess well: prob"
        ),
        _ => say!(
            lang,
            "Pista: não provei nenhuma posição segura. Para ver os riscos: prob",
            "Nudge: no cell was proved safe. To guess well: prob"
        ),
    }
}

/// The numbers of a proof and the idea of its last step, without any closed cell.
pub fn where_to_look(lang: Lang, steps: &[Step]) -> Vec<String> {
    let Some((last, earlier)) = steps.split_last() else { return vec![too_long(lang)] };
    let mut sentences = Vec::new();
    let mut first: Vec<_> = earlier.iter().flat_map(|step| &step.clues).collect();
    first.sort_by_key(|clue| clue.cell);
    first.dedup_by_key(|clue| clue.cell);
    if !first.is_empty() {
        let numbers = names(lang, first, 6);
        sentences.push(say!(
            lang,
            "Antes, ache minas olhando para {numbers}.",
            "First find mines by looking at {numbers}."
        ));
    }
    if !last.clues.is_empty() {
        let numbers = names(lang, &last.clues, 8);
        sentences.push(say!(lang, "Olhe para {numbers}.", "Look at {numbers}."));
    }
    sentences.push(match last.technique() {
        Technique::AllSafe => {
            say!(lang, "Quantas minas ele ainda pede?", "How many more mines does it need?")
        }
        Technique::Cases => say!(
            lang,
            "Suponha uma mina perto deles, e veja se todos ainda podem ser satisfeitos.",
            "Suppose a mine near them, and see whether they can all still be met."
        ),
        Technique::MineCount => say!(
            lang,
            "Conte as minas que sobram no jogo.",
            "Count the mines that the game has left."
        ),
        _ => say!(
            lang,
            "Quantas minas cabem nas vizinhas que eles têm em comum?",
            "How many mines fit in the neighbours that they share?"
        ),
    });
    sentences
}

/// What a nudge says of the flags, without naming a cell.
pub fn flags_to_mend(lang: Lang, hint: &Hint) -> Option<String> {
    match (hint.wrong_flags.len(), hint.unflagged_mines.len()) {
        (0, 0) => None,
        (0, count) => Some(say!(
            lang,
            "Minas certas ainda sem marca: {count}.",
            "Certain mines that have no flag yet: {count}."
        )),
        (count, _) => Some(say!(
            lang,
            "Cuidado, há marcas erradas: {count}.",
            "Beware of wrong flags: {count}."
        )),
    }
}

/// One cell's verdict, as a sentence.
pub fn about(lang: Lang, hint: &CellHint, exact: bool) -> String {
    let cell = hint.cell;
    match hint.chance {
        Chance::SAFE => say!(lang, "{cell} está livre.", "{cell} is safe."),
        Chance::MINE => say!(lang, "{cell} tem mina.", "{cell} is a mine."),
        chance => {
            let risk = chance_of_a_mine(lang, chance, exact);
            say!(
                lang,
                "{cell} está em dúvida: tem {risk}.",
                "{cell} is not certain: it has {risk}."
            )
        }
    }
}

pub fn as_hint(lang: Lang, sentence: &str) -> String {
    say!(lang, "Dica: {sentence}", "Hint: {sentence}")
}

pub fn why_uncertain(lang: Lang, hint: &CellHint, odds: &Odds) -> Vec<String> {
    let mut sentences = Vec::from_iter(example(lang, hint, odds));
    sentences.extend(odds.safest().map(|(cell, chance)| {
        let risk = percent(lang, chance);
        if chance == Chance::SAFE {
            say!(
                lang,
                "Não precisa arriscar: há uma posição segura.",
                "There is no need to guess: a safe cell exists."
            )
        } else if chance.is_about(hint.chance) {
            say!(lang, "Nenhuma outra tem risco menor.", "No other cell has a lower risk.")
        } else {
            say!(lang, "Menor risco: {risk}, em {cell}.", "The lowest risk is {risk}, at {cell}.")
        }
    }));
    sentences
}

/// How a cell that is not certain could hold a mine.
pub fn example(lang: Lang, hint: &CellHint, odds: &Odds) -> Option<String> {
    let mined = hint.example(odds)?;
    let cells = list_up_to(lang, &mined, 12);
    Some(match mined.len() {
        0 => say!(
            lang,
            "Ela não toca nenhum número: qualquer das minas que sobram pode estar ali.",
            "It touches no number, so any mine that is left over may be there."
        ),
        1 => say!(
            lang,
            "Uma mina ali, sozinha, já satisfaz os números ao redor.",
            "A mine there, by itself, satisfies the numbers around it."
        ),
        _ => say!(
            lang,
            "Os números ao redor dela também ficam satisfeitos com minas em {cells}.",
            "The numbers around it can also be met with mines on {cells}."
        ),
    })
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
        "Sem posição segura: {cell} tem {risk} de chance de mina.",
        "No cell is certain: {cell} has a {risk} chance of a mine."
    )
}

pub fn counted(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Nenhuma distribuição das minas tem uma em {cell}.",
        "No layout of the mines has one on {cell}."
    )
}

pub fn guesses_made(lang: Lang, count: usize) -> String {
    say!(
        lang,
        "Chutes depois da primeira jogada: {count}.",
        "Guesses after the first move: {count}."
    )
}

pub fn same_reason(lang: Lang) -> String {
    say!(lang, "Pelo mesmo motivo.", "For the same reason.")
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

pub fn flag_legend(lang: Lang) -> String {
    say!(
        lang,
        "F marca provada  ?F marca sem prova  xF marca errada",
        "F proved flag  ?F unproved flag  xF wrong flag"
    )
}

/// The map in words. `near` has the cells that are certain or touch a number, safest first.
pub fn map_aloud(lang: Lang, near: &[(Cell, Chance)]) -> Vec<String> {
    const MOST_RISKS: usize = 6;
    let alike: Vec<&[(Cell, Chance)]> =
        near.chunk_by(|a, b| percent(lang, a.1) == percent(lang, b.1)).collect();
    let mut lines = Vec::new();
    for (index, group) in alike.iter().enumerate() {
        let risk = percent(lang, group[0].1);
        let word = match group[0].1 {
            Chance::SAFE => say!(lang, "Sem risco", "No risk"),
            Chance::MINE => say!(lang, "Mina certa", "A certain mine"),
            _ if index < MOST_RISKS => say!(lang, "Risco de {risk}", "A {risk} risk"),
            _ if index == MOST_RISKS => {
                lines.push(say!(
                    lang,
                    "Para os riscos maiores, use dica com a posição.",
                    "For the higher risks, use hint with a cell."
                ));
                continue;
            }
            _ => continue,
        };
        lines.push(
            by_word(lang, group.iter().map(|&(cell, _)| (word.clone(), cell)).collect()) + ".",
        );
    }
    lines
}

pub fn far_cells(lang: Lang, count: usize, chance: Chance) -> String {
    let risk = percent(lang, chance);
    match count {
        _ if lang.spoken => say!(
            lang,
            "Posições longe dos números: {count}, com risco de {risk}.",
            "Cells that touch no number: {count}, with a {risk} risk."
        ),
        1 => say!(
            lang,
            "A posição com ponto não toca nenhum número, e tem risco de {risk}.",
            "The dotted cell touches no number, and has a {risk} risk."
        ),
        _ => say!(
            lang,
            "As {count} posições com ponto não tocam números: cada uma tem risco de {risk}.",
            "The {count} dotted cells touch no number: each has a {risk} risk."
        ),
    }
}

/// The lowest chance, the first cell that has it, and how many `others` do.
pub fn safest(lang: Lang, cell: Cell, chance: Chance, others: usize) -> String {
    let risk = percent(lang, chance);
    let all = others + 1;
    match (chance, others) {
        (Chance::MINE, _) => say!(lang, "Só restam minas.", "Only mines are left."),
        (Chance::SAFE, 0) => {
            say!(lang, "Há uma posição segura: {cell}.", "There is one safe cell: {cell}.")
        }
        (Chance::SAFE, _) => say!(
            lang,
            "Há {all} posições seguras, como {cell}.",
            "There are {all} safe cells, such as {cell}."
        ),
        (_, 0) => {
            say!(lang, "Menor risco: {risk}, em {cell}.", "The lowest risk is {risk}, at {cell}.")
        }
        _ => say!(
            lang,
            "Menor risco: {risk}, em {all} posições, como {cell}.",
            "The lowest risk is {risk}, on {all} cells, such as {cell}."
        ),
    }
}

pub fn not_exact(lang: Lang) -> String {
    say!(
        lang,
        "Análise não exata: as certezas têm prova, mas os riscos são estimativas.",
        "The analysis is not exact: certainties are proved, and risks are estimates."
    )
}

pub fn fair_guess(lang: Lang) -> String {
    say!(
        lang,
        "No jogo justo, pode chutar agora: qualquer posição em dúvida abre.",
        "In a fair game you may guess now: any cell in doubt will open."
    )
}

pub fn first_is_safe(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Dica: abra {cell}. A primeira posição aberta nunca tem mina.",
        "Hint: open {cell}. The first cell opened is always safe."
    )
}

pub fn any_first_is_safe(lang: Lang) -> String {
    say!(
        lang,
        "Pista: a primeira posição aberta nunca tem mina.",
        "Nudge: the first cell opened is always safe."
    )
}

pub fn no_mines_yet(lang: Lang) -> String {
    say!(
        lang,
        "Risco de 0% em todas: as minas só são colocadas depois da primeira jogada.",
        "0% risk everywhere: the mines are laid only after the first move."
    )
}
