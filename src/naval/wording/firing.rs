//! What is said while a person fires.

use std::cmp::Ordering;

use super::common_help;
use super::ships::{cells, sizes};
use crate::console::lang::list;
use crate::console::{Lang, say};
use crate::naval::grid::{Square, Squares};
use crate::naval::shots::Impact;

/// The legend of the grid, with a line break before it. Empty for a screen reader.
fn legend(lang: Lang) -> String {
    if lang.spoken {
        String::new()
    } else {
        say!(
            lang,
            "\n. sem tiro   o água   - só pode ser água   x atingido   X afundado",
            "\n. not fired at   o water   - must be water   x hit   X sunk"
        )
    }
}

pub fn start_firing(lang: Lang, player: usize) -> String {
    say!(
        lang,
        "Jogador {player}, atire (por exemplo b7) até afundar toda a frota. Comandos: ajuda",
        "Player {player}, fire (for example b7) until the whole fleet is sunk. Commands: help"
    ) + &legend(lang)
}

pub fn firing_help(lang: Lang) -> String {
    let shots = say!(
        lang,
        "  b7                    atira nessa casa (cabem várias na mesma linha)
  dica                  sugere um tiro",
        "  b7                    fire at that cell (a line may hold several)
  hint                  suggest a shot"
    );
    shots + &common_help(lang) + &legend(lang)
}

pub fn own_sea_is_secret(lang: Lang) -> String {
    say!(
        lang,
        "Seu mar fica em segredo, e ainda não levou tiros.",
        "Your sea is secret, and has had no shots yet."
    )
}

pub fn shots_so_far(lang: Lang, count: usize, wounds: Squares) -> String {
    let shots = say!(lang, "Tiros dados: {count}.", "Shots fired: {count}.");
    match list(lang, &wounds.iter().collect::<Vec<_>>()).as_str() {
        "" => shots,
        hits => say!(
            lang,
            "{shots} Atingido, sem afundar: {hits}.",
            "{shots} Hit, and not yet sunk: {hits}."
        ),
    }
}

pub fn shot_prompt(lang: Lang, player: usize, shot: usize) -> String {
    say!(lang, "Jogador {player}, tiro {shot}: ", "Player {player}, shot {shot}: ")
}

pub fn report(lang: Lang, square: Square, result: Impact) -> String {
    format!("{square}: {}", impact(lang, result))
}

pub fn impact(lang: Lang, impact: Impact) -> String {
    match impact {
        Impact::Water => say!(lang, "água", "water"),
        Impact::Hit => say!(lang, "atingido", "hit"),
        Impact::Sunk(size) => {
            let size = cells(lang, size);
            say!(lang, "afundado (barco de {size})", "sunk (ship of {size})")
        }
    }
}

pub fn repeated(lang: Lang, square: Square) -> String {
    say!(
        lang,
        "Tiro repetido: você já atirou em {square}",
        "Repeated shot: you already fired at {square}"
    )
}

pub fn afloat(lang: Lang, afloat: &[usize]) -> String {
    match sizes(lang, afloat).as_str() {
        "" => say!(lang, "Frota afundada!", "The fleet is sunk!"),
        afloat => say!(lang, "Falta afundar: {afloat}", "Ships afloat: {afloat}"),
    }
}

pub fn hint(lang: Lang, square: Square) -> String {
    say!(lang, "Dica: atire em {square}", "Hint: fire at {square}")
}

/// Where the second player stands, with so many shots `fired` and ships still afloat.
pub fn to_beat(lang: Lang, count: usize, fired: usize) -> String {
    match fired.cmp(&count) {
        Ordering::Less => {
            say!(lang, "Para ganhar, use menos de {count} tiros", "Count to beat: {count} shots")
        }
        Ordering::Equal => say!(
            lang,
            "O próximo tiro passa de {count}: o Jogador 1 já ganhou. Afunde o resto.",
            "The next shot passes the count of {count}: Player 1 has won. Sink the rest."
        ),
        Ordering::Greater => say!(
            lang,
            "Você passou de {count} tiros: o Jogador 1 já ganhou. Afunde o resto.",
            "The count of {count} shots has been passed: Player 1 has won. Sink the rest."
        ),
    }
}
