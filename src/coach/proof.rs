//! The steps of a proof, in words that a beginner can check against the board.

use crate::board::Cell;
use crate::console::lang::{list, list_up_to};
use crate::console::{Lang, say};
use crate::solver::{Link, Number, Reason, Step, Technique};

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
            let name = name(lang, &step.clues[0]);
            let found = list(lang, &step.clues[0].found);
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
            let shared = list(lang, shared);
            let most = step.clues[1].need;
            say!(
                lang,
                "{x}, e {y}. Nas vizinhas comuns, {shared}, ha no maximo {most}, e o primeiro \
                 precisa desse tanto e de todas as suas outras vizinhas: {so}.",
                "{x}, and {y}. Their common neighbours, {shared}, hold at most {most}, and the \
                 first needs that many and all its other neighbours: {so}."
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
            let left = mines(lang, *mines_left);
            let each = each.join("; ");
            let apart = if step.clues.len() > 1 {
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
        let needs = needs(lang, clue);
        let group = list(lang, &link.cells);
        let held = mines(lang, link.mines);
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
        list_up_to(lang, &step.clues.iter().map(|clue| name(lang, clue)).collect::<Vec<_>>(), 30);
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
            "falta achar {left} no jogo e, {supposed}, nenhum modo de satisfazer {numbers} da \
             esse total: {so}.",
            "the game has {left} left to find and, {supposed}, no way to satisfy {numbers} gives \
             that total: {so}."
        ),
    }
}

fn conclusion(lang: Lang, step: &Step) -> String {
    let mined = list(lang, &step.mined);
    let safe = list(lang, &step.safe);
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
    let shown = number.shown();
    let cell = number.cell;
    say!(lang, "o {shown} em {cell}", "the {shown} at {cell}")
}

fn needs(lang: Lang, number: &Number) -> String {
    let name = name(lang, number);
    let need = number.need;
    let found = list(lang, &number.found);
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

fn capitalised(sentence: &str) -> String {
    sentence[..1].to_uppercase() + &sentence[1..]
}

/// The gist of the last step of a proof, for a line that has little room.
pub fn brief(lang: Lang, last: Option<&Step>) -> String {
    let Some(step) = last.filter(|step| step.technique() != Technique::MineCount) else {
        return say!(lang, "pelo total de minas", "by the total of mines");
    };
    let numbers =
        list_up_to(lang, &step.clues.iter().map(|clue| name(lang, clue)).collect::<Vec<_>>(), 4);
    match step.reason {
        Reason::AllSafe => say!(lang, "{numbers} estava completo", "{numbers} had its mines"),
        _ => say!(lang, "compare {numbers}", "compare {numbers}"),
    }
}
