//! What `play` and `records` add to the classic dialogue.

use std::io;
use std::path::Path;
use std::time::Duration;

use crate::board::Cell;
use crate::coach::{proof, wording as hint};
use crate::console::lang::decimal;
use crate::console::text::printable;
use crate::console::{Lang, say};
use crate::formats::FileError;
use crate::generate::NoBoard;
use crate::render;
use crate::solver::{Advice, Chance, Hint};
use crate::store::{self, Category};

pub fn how_to(lang: Lang) -> String {
    say!(
        lang,
        "Abrir: linha e coluna (3 5). Marcar uma mina: m 3 5. Mais comandos: ajuda",
        "Open: row and column (3 5). Flag a mine: f 3 5. More commands: help"
    )
}

pub fn status(lang: Lang, free: usize, unflagged: isize) -> String {
    let classic = render::status(lang, free);
    say!(lang, "{classic}  Minas por marcar: {unflagged}", "{classic}  Mines to flag: {unflagged}")
}

fn seconds(lang: Lang, time: Duration) -> String {
    decimal(lang, format!("{:.1} s", time.as_secs_f64()))
}

pub fn figures(lang: Lang, time: Duration, moves: usize, three_bv: usize) -> String {
    let time = seconds(lang, time);
    let s = if moves == 1 { "" } else { "s" };
    say!(
        lang,
        "Tempo {time}, {moves} jogada{s}, 3BV {three_bv}",
        "Time {time}, {moves} move{s}, 3BV {three_bv}"
    )
}

pub fn markers(lang: Lang, wrong_flag: bool) -> String {
    match wrong_flag {
        true => say!(lang, "  [> mina fatal, x marca errada]", "  [> fatal mine, x wrong flag]"),
        false => say!(lang, "  [> mina fatal]", "  [> fatal mine]"),
    }
}

/// What the fatal move risked, and what `hint` would have said before it.
pub fn post_mortem(lang: Lang, fatal: Cell, risk: Chance, hint: &Hint) -> String {
    let risk = format!("{}{}", if hint.exact { "" } else { "~" }, hint::percent(lang, risk));
    let other = match hint.advice {
        Advice::Safe(cell) => {
            let why = proof::brief(lang, hint.steps.last());
            say!(lang, "{cell} era segura: {why}", "{cell} was safe: {why}")
        }
        _ if hint.exact => {
            say!(lang, "Nenhuma posicao era certamente segura", "No cell was certainly safe")
        }
        _ => say!(lang, "Nao provei nenhuma posicao segura", "No cell was proved safe"),
    };
    say!(lang, "Risco de {fatal}: {risk}. {other}.", "Risk of {fatal}: {risk}. {other}.")
}

pub fn replay(lang: Lang, command: &str) -> String {
    say!(lang, "Repetir: {command}", "Replay: {command}")
}

pub fn offer(lang: Lang, lost: bool) -> String {
    match lost {
        true => say!(
            lang,
            "Digite novo (outro jogo), desfazer (voltar a jogada) ou sair: ",
            "Type new (another game), undo (take the move back) or quit: "
        ),
        false => {
            say!(lang, "Digite novo (outro jogo) ou sair: ", "Type new (another game) or quit: ")
        }
    }
}

pub fn kept(lang: Lang) -> String {
    say!(
        lang,
        "Jogo salvo. Para continuar depois: campo-minado play --resume",
        "Game saved. To continue later: campo-minado play --resume"
    )
}

pub fn not_kept(lang: Lang, error: &io::Error) -> String {
    let cause = store::wording::cause(lang, error);
    say!(
        lang,
        "Nao foi possivel salvar na pasta de dados: {cause}",
        "Could not save in the data folder: {cause}"
    )
}

pub fn best_time(lang: Lang) -> String {
    say!(lang, "Novo recorde de tempo!", "A new best time!")
}

pub fn not_recorded(lang: Lang, file: &Path, error: &FileError) -> String {
    let cause = printable(&format!("{}: {error}", file.display()));
    say!(lang, "Este jogo nao entrou nos recordes: {cause}", "This game was not recorded: {cause}")
}

pub fn records_heading(lang: Lang) -> String {
    say!(
        lang,
        "Nivel                       Jogos  Vitorias  Melhores tempos",
        "Level                      Played       Won  Best times"
    )
}

pub fn records_row(lang: Lang, category: &Category) -> String {
    let (english, portuguese) = category.level.names().unwrap_or_default();
    let mut name = say!(lang, "{portuguese}", "{english}");
    if category.no_guess {
        name += &say!(lang, " sem chutes", " no-guess");
    }
    let times: Vec<String> = category.best.iter().map(|&time| seconds(lang, time)).collect();
    let times = if times.is_empty() { "-".into() } else { times.join("  ") };
    format!("{name:25}{:8}{:10}  {times}", category.played, category.won)
}

pub fn column_wanted(lang: Lang) -> String {
    say!(
        lang,
        "Falta a coluna: digite-a agora, ou linha e coluna juntas",
        "The column is missing: type it now, or a row and a column together"
    )
}

pub fn only_safe_start(lang: Lang) -> String {
    say!(
        lang,
        "As minas nao cabem longe da primeira posicao: so ela e segura (--start safe)",
        "The mines do not fit away from the first cell: only it is safe (--start safe)"
    )
}

pub fn no_board(lang: Lang, unmet: NoBoard) -> String {
    match unmet {
        NoBoard::NoneFound => say!(
            lang,
            "Nao achei tabuleiro sem chutes a partir dai. Tente outra posicao ou menos minas",
            "Found no no-guess board from there. Try another cell or fewer mines"
        ),
        _ => say!(
            lang,
            "Nao ha tabuleiro sem chutes a partir dai. Tente outra posicao ou menos minas",
            "There is no no-guess board from there. Try another cell or fewer mines"
        ),
    }
}
