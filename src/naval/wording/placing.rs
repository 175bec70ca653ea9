//! What is said while a fleet is placed, or of a fleet in a file.

use super::common_help;
use super::ships::{cells, ship, sizes};
use crate::console::{Lang, say};
use crate::naval::fleet::Fault;
use crate::naval::grid::Square;
use crate::naval::ship::{Carrier, LONGEST};

fn badly_built(lang: Lang, why: String) -> String {
    say!(lang, "Barco mal construído: {why}", "Badly built ship: {why}")
}

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match *fault {
        Fault::Surplus(squares) => {
            let name = ship(squares);
            let size = cells(lang, squares.len());
            say!(
                lang,
                "Número de barcos errado: {name} seria um barco de {size} a mais",
                "Wrong number of ships: {name} is one ship of {size} too many"
            )
        }
        Fault::Missing(ref missing) => {
            let missing = sizes(lang, missing);
            say!(
                lang,
                "Número de barcos errado: ainda falta colocar {missing}",
                "Wrong number of ships: missing {missing}"
            )
        }
        Fault::TooLong(cells) => {
            let name = ship(cells);
            badly_built(
                lang,
                say!(
                    lang,
                    "{name} tem mais de {LONGEST} casas",
                    "{name} has more than {LONGEST} cells"
                ),
            )
        }
        Fault::Misshapen(cells, carrier) => {
            let name = ship(cells);
            badly_built(
                lang,
                if carrier == Carrier::T && cells.len() == LONGEST {
                    say!(
                        lang,
                        "{name} não forma um T, como a1-c1 b2 b3",
                        "{name} is not a T, like a1-c1 b2 b3"
                    )
                } else {
                    say!(
                        lang,
                        "{name} não forma uma linha reta e sem buracos",
                        "{name} is not one straight, unbroken line"
                    )
                },
            )
        }
        Fault::Touching(new, old) => match (ship(new), ship(old), new.meets(old)) {
            (new, old, true) => say!(
                lang,
                "Barco mal posicionado: {new} fica em cima de {old}",
                "Badly placed ship: {new} overlaps {old}"
            ),
            (new, old, false) => say!(
                lang,
                "Barco mal posicionado: {new} encosta em {old}",
                "Badly placed ship: {new} touches {old}"
            ),
        },
    }
}

pub fn named_twice(lang: Lang, square: Square) -> String {
    badly_built(lang, say!(lang, "{square} aparece duas vezes", "{square} appears twice"))
}

pub fn diagonal(lang: Lang, from: Square, to: Square) -> String {
    badly_built(
        lang,
        say!(
            lang,
            "{from}-{to} não fica na horizontal nem na vertical",
            "{from}-{to} runs neither across nor down"
        ),
    )
}

pub fn ends_need_a_dash(lang: Lang, from: Square, to: Square) -> String {
    badly_built(
        lang,
        say!(
            lang,
            "{from} {to} tem um buraco. Para dar as pontas: {from}-{to}",
            "{from} {to} has a gap. To give the ends: {from}-{to}"
        ),
    )
}

pub fn nothing_to_remove(lang: Lang, square: Square) -> String {
    say!(
        lang,
        "Posição inválida: não há barco em {square}",
        "Invalid position: there is no ship on {square}"
    )
}

pub fn start_placing(lang: Lang, player: usize, carrier: Carrier) -> String {
    let start = say!(
        lang,
        "Jogador {player}, coloque sua frota. Os barcos não podem se tocar, nem nos \
         cantos.\nDigite um barco (b7, a1-a4) ou aleatório, e depois pronto. Comandos: ajuda",
        "Player {player}, place your fleet. Ships may not touch, even at a corner.\nType a ship \
         (b7, a1-a4) or random, and then done. Commands: help"
    );
    match carrier {
        Carrier::Straight => start,
        Carrier::T => say!(
            lang,
            "{start}\nO barco de 5 casas forma um T, como a1-c1 b2 b3.",
            "{start}\nThe ship of 5 cells is a T, like a1-c1 b2 b3."
        ),
    }
}

pub fn still_to_place(lang: Lang, missing: &[usize]) -> String {
    match sizes(lang, missing).as_str() {
        "" => say!(
            lang,
            "Frota completa. Digite pronto para confirmar.",
            "The fleet is complete. Type done to confirm it."
        ),
        missing => say!(lang, "Falta colocar: {missing}", "Ships to place: {missing}"),
    }
}

pub fn ship_prompt(lang: Lang, player: usize) -> String {
    say!(lang, "Jogador {player}, barco: ", "Player {player}, ship: ")
}

pub fn cannot_complete(lang: Lang) -> String {
    say!(
        lang,
        "Não há como completar a frota: os barcos que faltam não cabem. Use remover.",
        "The fleet cannot be completed: the missing ships do not fit. Use remove."
    )
}

pub fn placing_help(lang: Lang) -> String {
    say!(
        lang,
        "  b7, a1-a4, a1 a2 a3   coloca um barco: uma casa, as pontas, ou casa por casa
  remover b7            tira o barco que está nessa casa
  aleatório             completa a frota por sorteio; repita para sortear de novo
  desfazer              desfaz a última mudança
  limpar                tira todos os barcos
  pronto                confirma a frota",
        "  b7, a1-a4, a1 a2 a3   place a ship: one cell, end to end, or cell by cell
  remove b7             take away the ship on that cell
  random                complete the fleet at random; repeated, it draws again
  undo                  take back the last change
  clear                 take away every ship
  done                  confirm the fleet"
    ) + &common_help(lang)
}

pub fn nothing_to_undo(lang: Lang) -> String {
    say!(lang, "Não há nada para desfazer.", "There is nothing to undo.")
}

pub fn cannot_hide(lang: Lang) -> String {
    say!(
        lang,
        "Atenção: este terminal não consegue esconder a frota, que vai ficar exposta.\n\
         Para manter o segredo, use --fleet1 e --fleet2.",
        "Warning: this terminal cannot hide the fleet, which will stay on view.\n\
         To keep it secret, use --fleet1 and --fleet2."
    )
}

pub fn one_at_a_time(lang: Lang) -> String {
    badly_built(
        lang,
        say!(
            lang,
            "há casas separadas. Digite um barco de cada vez",
            "the cells are apart. Type one ship at a time"
        ),
    )
}
