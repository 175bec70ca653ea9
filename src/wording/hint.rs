//! Hints and proofs in words.

use crate::Cell;
use crate::console::{Lang, say};
use crate::solver::{Advice, Chance, Hint, Link, Number, Reason, Step, Technique};

/// Longer lists end in "and N more".
const MOST_LISTED: usize = 8;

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
        let mines = list(lang, &hint.unflagged_mines, 100);
        reasons.push(say!(
            lang,
            "Minas certas, que voce pode marcar: {mines}.",
            "Certain mines, which you can flag: {mines}."
        ));
    }
    reasons.extend(told.iter().flat_map(|told| step(lang, told)));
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
        let flags = cells(lang, &hint.wrong_flags);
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

/// One sentence for a step, or one for each link of a chain.
pub fn step(lang: Lang, step: &Step) -> Vec<String> {
    let so = conclusion(lang, step);
    let sentence = match &step.reason {
        Reason::AllMines => {
            let needs = needs(lang, &step.clues[0]);
            match step.mined.len() {
                1 => say!(
                    lang,
                    "{needs} e so lhe resta uma vizinha: {so}.",
                    "{needs} and has only one neighbour left: {so}."
                ),
                count => say!(
                    lang,
                    "{needs} e so lhe restam {count} vizinhas: {so}.",
                    "{needs} and has only {count} neighbours left: {so}."
                ),
            }
        }
        Reason::AllSafe => {
            let (name, found) = (name(lang, &step.clues[0]), cells(lang, &step.clues[0].found));
            match step.clues[0].found.len() {
                0 => say!(
                    lang,
                    "{name} nao toca nenhuma mina: {so}.",
                    "{name} touches no mine: {so}."
                ),
                1 => say!(
                    lang,
                    "{name} ja tem sua mina em {found}: {so}.",
                    "{name} already has its mine at {found}: {so}."
                ),
                _ => say!(
                    lang,
                    "{name} ja tem suas minas em {found}: {so}.",
                    "{name} already has its mines at {found}: {so}."
                ),
            }
        }
        Reason::Chain(links) => return chain(lang, &step.clues, links, &so),
        Reason::Pair { shared } => {
            let [x, y] = [0, 1].map(|index| needs(lang, &step.clues[index]));
            let (shared, most) = (cells(lang, shared), step.clues[1].need);
            say!(
                lang,
                "{x}, e {y}. Nas vizinhas comuns, {shared}, ha no maximo {most}, e o primeiro precisa desse tanto e de todas as suas outras vizinhas: {so}.",
                "{x}, and {y}. Their common neighbours, {shared}, hold at most {most}, and the first needs that many and all its other neighbours: {so}."
            )
        }
        Reason::PlainCount { .. } if step.clues.is_empty() => {
            say!(
                lang,
                "todas as minas do jogo ja foram achadas: {so}.",
                "every mine in the game is accounted for: {so}."
            )
        }
        Reason::PlainCount { mines_left } => {
            let each: Vec<String> = step.clues.iter().map(|clue| needs(lang, clue)).collect();
            let (left, each) = (mines(lang, *mines_left), each.join("; "));
            let apart = if each.contains(';') {
                say!(lang, ", sem vizinhas em comum", ", with no neighbours in common")
            } else {
                String::new()
            };
            say!(
                lang,
                "falta achar {left} no jogo, e {each}{apart}. Nao sobra nenhuma: {so}.",
                "the game has {left} left to find, and {each}{apart}. None is left over: {so}."
            )
        }
        Reason::Cases { target, mines_left } => cases(lang, step, *target, *mines_left, &so),
    };
    vec![capitalised(&sentence)]
}

fn chain(lang: Lang, clues: &[Number], links: &[Link], so: &str) -> Vec<String> {
    let sentence = |(index, (clue, link)): (usize, (&Number, &Link))| {
        let (needs, group, held) =
            (needs(lang, clue), cells(lang, &link.cells), mines(lang, link.mines));
        let Some(before) = index.checked_sub(1).map(|before| links[before].mines) else {
            return say!(lang, "{needs} entre {group}.", "{needs} among {group}.");
        };
        let touches = say!(
            lang,
            "{needs} e toca todo esse grupo, que tem {before}",
            "{needs} and touches that whole group, which holds {before}"
        );
        if index + 1 == links.len() {
            format!("{touches}: {so}.")
        } else {
            say!(
                lang,
                "{touches}: ha {held} entre {group}.",
                "{touches}: that leaves {held} among {group}."
            )
        }
    };
    clues.iter().zip(links).enumerate().map(|link| capitalised(&sentence(link))).collect()
}

fn cases(lang: Lang, step: &Step, target: Cell, mines_left: Option<usize>, so: &str) -> String {
    let supposed = if step.safe.is_empty() {
        say!(lang, "sem mina em {target}", "without a mine on {target}")
    } else {
        say!(lang, "com uma mina em {target}", "with a mine on {target}")
    };
    let numbers =
        list(lang, &step.clues.iter().map(|clue| name(lang, clue)).collect::<Vec<_>>(), 30);
    match mines_left.map(|left| mines(lang, left)) {
        None => say!(
            lang,
            "{supposed}, nao ha como satisfazer ao mesmo tempo {numbers}: {so}.",
            "{supposed}, there is no way to satisfy {numbers} together: {so}."
        ),
        Some(left) if step.clues.is_empty() => say!(
            lang,
            "falta achar {left} no jogo, uma em cada posicao que resta: {so}.",
            "the game has {left} left to find, one in each remaining cell: {so}."
        ),
        Some(left) => say!(
            lang,
            "falta achar {left} no jogo e, {supposed}, nenhum modo de satisfazer {numbers} da esse total: {so}.",
            "the game has {left} left to find and, {supposed}, no way to satisfy {numbers} gives that total: {so}."
        ),
    }
}

fn conclusion(lang: Lang, step: &Step) -> String {
    let (mined, safe) = (cells(lang, &step.mined), cells(lang, &step.safe));
    let mined = match step.mined.len() {
        0 => None,
        1 => Some(say!(lang, "{mined} e mina", "{mined} is a mine")),
        _ => Some(say!(lang, "{mined} sao minas", "{mined} are mines")),
    };
    let safe = match step.safe.len() {
        0 => None,
        1 => Some(say!(lang, "{safe} e segura", "{safe} is safe")),
        _ => Some(say!(lang, "{safe} sao seguras", "{safe} are safe")),
    };
    mined.into_iter().chain(safe).collect::<Vec<_>>().join("; ")
}

fn name(lang: Lang, number: &Number) -> String {
    let (shown, cell) = (number.shown(), number.cell);
    say!(lang, "o {shown} em {cell}", "the {shown} at {cell}")
}

fn needs(lang: Lang, number: &Number) -> String {
    let (name, need, found) = (name(lang, number), number.need, cells(lang, &number.found));
    if number.found.is_empty() {
        let need = mines(lang, need);
        say!(lang, "{name} precisa de {need}", "{name} needs {need}")
    } else {
        say!(
            lang,
            "{name}, que ja tem {found}, precisa de mais {need}",
            "{name}, which already has {found}, needs {need} more"
        )
    }
}

fn mines(lang: Lang, count: usize) -> String {
    if count == 1 {
        say!(lang, "1 mina", "1 mine")
    } else {
        say!(lang, "{count} minas", "{count} mines")
    }
}

pub fn cells(lang: Lang, cells: &[Cell]) -> String {
    list(lang, cells, MOST_LISTED)
}

/// `a, b and c`, with at most `most` items spelt out.
fn list(lang: Lang, items: &[impl ToString], most: usize) -> String {
    let mut names: Vec<String> = items.iter().take(most).map(ToString::to_string).collect();
    let more = items.len() - names.len();
    names.extend((more > 0).then(|| say!(lang, "mais {more}", "{more} more")));
    match (names.pop(), names.join(", ")) {
        (Some(last), others) if !others.is_empty() => {
            say!(lang, "{others} e {last}", "{others} and {last}")
        }
        (last, _) => last.unwrap_or_default(),
    }
}

/// A chance to a tenth of a percent, never rounded to certainty.
pub fn percent(lang: Lang, chance: Chance) -> String {
    let text = match 100.0 * chance.get() {
        percent if chance.is_certain() => format!("{percent}%"),
        ..0.05 => "<0.1%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    };
    super::decimal(lang, text)
}

fn capitalised(sentence: &str) -> String {
    sentence[..1].to_uppercase() + &sentence[1..]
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

/// The gist of the last step of a proof, for a line that has little room.
pub fn brief(lang: Lang, last: Option<&Step>) -> String {
    let Some(step) = last.filter(|step| step.technique() != Technique::MineCount) else {
        return say!(lang, "pelo total de minas", "by the total of mines");
    };
    let numbers =
        list(lang, &step.clues.iter().map(|clue| name(lang, clue)).collect::<Vec<_>>(), 4);
    match step.reason {
        Reason::AllSafe => say!(lang, "{numbers} estava completo", "{numbers} had its mines"),
        _ => say!(lang, "compare {numbers}", "compare {numbers}"),
    }
}
