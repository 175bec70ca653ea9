//! What Batalha Naval says at every stage of a game.

pub mod ending;
pub mod firing;
pub mod placing;
mod ships;

use super::grid::Squares;
use crate::console::text::start_of;
use crate::console::{Lang, say};

pub fn not_a_square(lang: Lang, typed: &str) -> String {
    let typed = start_of(typed);
    say!(
        lang,
        "Posição inválida: \"{typed}\". Use uma casa de a1 a j10, ou ajuda",
        "Invalid position: \"{typed}\". Use a cell from a1 to j10, or help"
    )
}

pub fn welcome(lang: Lang, has_computer: bool) -> String {
    let goal = say!(
        lang,
        "Batalha Naval: ganha quem afundar a frota inimiga com menos tiros.\nOs tiros não são alternados: cada um atira até afundar a frota inteira.",
        "Battleship: whoever sinks the enemy fleet in fewer shots wins.\nPlayers do not alternate: each fires until the whole fleet is sunk."
    );
    if has_computer {
        goal
    } else {
        say!(
            lang,
            "{goal}\nPara jogar contra o computador: batalha-naval --computador",
            "{goal}\nTo play against the computer: batalha-naval --computer"
        )
    }
}

pub fn fleet_accepted(lang: Lang, name: &str) -> String {
    say!(lang, "A frota do {name} está pronta.", "{name} has a fleet ready.")
}

pub fn name(lang: Lang, player: usize, as_the_computer: bool) -> String {
    if as_the_computer {
        say!(lang, "Computador", "Computer")
    } else {
        say!(lang, "Jogador {player}", "Player {player}")
    }
}

pub fn rules(lang: Lang) -> String {
    say!(
        lang,
        "Cada jogador esconde seus barcos em um mar de a1 a j10. Os barcos não se tocam, nem nos cantos.
Os tiros não são alternados: cada um atira até afundar a frota inteira, e ganha quem usar menos tiros.
Cada tiro dá água, atingido ou afundado. Tiro repetido não conta.
Acertou? Tente as casas ao lado. Em volta de um barco afundado só tem água.",
        "Each player hides their ships in a sea from a1 to j10. Ships never touch, even at a corner.
Players do not alternate: each fires until the whole fleet is sunk, and fewer shots win.
A shot gives water, hit or sunk. A repeated shot does not count.
A hit? Try the cells beside it. There is only water around a sunk ship."
    )
}

fn common_help(lang: Lang) -> String {
    say!(
        lang,
        "
  ler b7                diz o que tem nessa casa e nas vizinhas
  linha 7, coluna b     diz o que tem nessa linha ou coluna
  situação              diz o que falta
  tabuleiro             mostra o tabuleiro de novo (Enter também)
  regras                explica o jogo
  sair                  sai do jogo",
        "
  read b7               say what is on that cell and around it
  row 7, column b       say what is on that row or column
  status                say what is left to do
  board                 show the board again (so does Enter)
  rules                 explain the game
  quit                  leave the game"
    )
}

pub fn own_ships(lang: Lang, ships: &[Squares]) -> String {
    let names = ships::all(ships);
    say!(lang, "Seus barcos: {names}.", "Your ships: {names}.")
}

pub fn incomplete(lang: Lang) -> String {
    say!(
        lang,
        "Posição inválida: diga o que ler, como em ler b7, linha 7 ou coluna b",
        "Invalid position: say what to read, as in read b7, row 7 or column b"
    )
}
