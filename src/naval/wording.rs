//! What Batalha Naval says of fleets, shots and results.

use std::cmp::Ordering;

use super::fleet::Fault;
use super::grid::{Square, Squares};
use super::ship::{Carrier, LONGEST};
use super::shots::Impact;
use crate::console::lang::list;
use crate::console::text::start_of;
use crate::console::{Lang, say};

/// A ship as it could be typed: `b7`, `a1-a4`, or its first few squares.
fn ship(ship: Squares) -> String {
    let mut names: Vec<String> = ship.iter().map(|square| square.to_string()).collect();
    let in_line =
        |key: fn(Square) -> usize| ship.iter().map(key).min() == ship.iter().map(key).max();
    if names.len() > 1
        && ship.pieces().count() == 1
        && (in_line(Square::row) || in_line(Square::col))
    {
        return format!("{}-{}", names[0], names[names.len() - 1]);
    }
    if names.len() > 6 {
        names.splice(6.., ["...".to_owned()]);
    }
    names.join(" ")
}

/// Sizes in falling order, as in `um de 5 casas, dois de 3 casas`. No fleet has over four of a size.
fn sizes(lang: Lang, sizes: &[usize]) -> String {
    let group = |same: &[usize]| {
        let count = match same.len() {
            1 => say!(lang, "um", "one"),
            2 => say!(lang, "dois", "two"),
            3 => say!(lang, "três", "three"),
            _ => say!(lang, "quatro", "four"),
        };
        let size = cells(lang, same[0]);
        say!(lang, "{count} de {size}", "{count} of {size}")
    };
    sizes.chunk_by(|a, b| a == b).map(group).collect::<Vec<_>>().join(", ")
}

fn cells(lang: Lang, count: usize) -> String {
    let s = if count == 1 { "" } else { "s" };
    say!(lang, "{count} casa{s}", "{count} cell{s}")
}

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

pub fn not_a_square(lang: Lang, typed: &str) -> String {
    let typed = start_of(typed);
    say!(
        lang,
        "Posição inválida: \"{typed}\". Use uma casa de a1 a j10, ou ajuda",
        "Invalid position: \"{typed}\". Use a cell from a1 to j10, or help"
    )
}

pub fn nothing_to_remove(lang: Lang, square: Square) -> String {
    say!(
        lang,
        "Posição inválida: não há barco em {square}",
        "Invalid position: there is no ship on {square}"
    )
}

pub fn welcome(lang: Lang, has_computer: bool) -> String {
    let goal = say!(
        lang,
        "Batalha Naval: ganha quem afundar a frota inimiga com menos tiros.\nOs tiros não são alternados: cada um atira até afundar a frota inteira.",
        "Battleship: whoever sinks the enemy fleet in fewer shots wins.\nPlayers do not alternate: each fires until the whole fleet is sunk."
    );
    match has_computer {
        true => goal,
        false => say!(
            lang,
            "{goal}\nPara jogar contra o computador: batalha-naval --computador",
            "{goal}\nTo play against the computer: batalha-naval --computer"
        ),
    }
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

pub fn fleet_accepted(lang: Lang, name: &str) -> String {
    say!(lang, "A frota do {name} está pronta.", "{name} has a fleet ready.")
}

pub fn name(lang: Lang, player: usize, as_the_computer: bool) -> String {
    match as_the_computer {
        true => say!(lang, "Computador", "Computer"),
        false => say!(lang, "Jogador {player}", "Player {player}"),
    }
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

/// A line to go under other words, unless no grid is drawn.
fn legend(lang: Lang) -> String {
    match lang.spoken {
        true => String::new(),
        false => say!(
            lang,
            "\n. sem tiro   o água   - só pode ser água   x atingido   X afundado",
            "\n. not fired at   o water   - must be water   x hit   X sunk"
        ),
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
    let names = ships.iter().map(|&squares| ship(squares)).collect::<Vec<_>>().join(", ");
    say!(lang, "Seus barcos: {names}.", "Your ships: {names}.")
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

pub fn report(lang: Lang, square: Square, report: Impact) -> String {
    match report {
        Impact::Water => say!(lang, "{square}: água", "{square}: water"),
        Impact::Hit => say!(lang, "{square}: atingido", "{square}: hit"),
        Impact::Sunk(size) => {
            let size = cells(lang, size);
            say!(lang, "{square}: afundado (barco de {size})", "{square}: sunk (ship of {size})")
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

pub fn computer_fires(lang: Lang) -> String {
    say!(
        lang,
        "Tiros do Computador (x atingido, X afundado):",
        "Shots by the Computer (x hit, X sunk):"
    )
}

fn winner(shots: [usize; 2]) -> Option<usize> {
    match shots[0].cmp(&shots[1]) {
        Ordering::Less => Some(1),
        Ordering::Equal => None,
        Ordering::Greater => Some(2),
    }
}

pub fn result(
    lang: Lang,
    names @ [first, second]: &[String; 2],
    shots @ [one, two]: [usize; 2],
) -> String {
    let verdict = match winner(shots).map(|player| &names[player - 1]) {
        Some(name) => say!(lang, "Vencedor: {name}", "Winner: {name}"),
        None => say!(lang, "Empate", "Draw"),
    };
    say!(
        lang,
        "{verdict}\n{first}: {one} jogadas\n{second}: {two} jogadas",
        "{verdict}\n{first}: {one} shots\n{second}: {two} shots"
    )
}

pub fn fleet_title(lang: Lang, name: &str) -> String {
    say!(lang, "Frota do {name}", "Fleet of {name}")
}

pub fn final_legend(lang: Lang) -> String {
    say!(
        lang,
        "Todos os barcos afundaram. Cada \"o\" marca um tiro na água.",
        "All the ships were sunk. Each \"o\" is a shot in the water."
    )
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
