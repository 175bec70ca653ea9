//! What `play` and `records` add to the classic dialogue.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::order::{MOST_CELLS, Slip};
use crate::board::{Board, Cover};
use crate::classic::wording as classic;
use crate::console::lang::decimal;
use crate::console::text::printable;
use crate::console::{Lang, say};
use crate::formats::FileError;
use crate::generate::NoBoard;
use crate::render;
use crate::store::{self, Category};

/// Why a win sets no time. A best time needs one sitting on a fresh board, with no help.
#[derive(Clone, Copy)]
pub enum Untimed {
    /// The board was not a fresh one of a standard level, or its mines had been shown.
    Unranked,
    /// The clock stands still between sittings.
    Resumed,
    Helped,
    /// A named save holds the mines.
    Saved,
    ChordedEverywhere,
}

pub fn how_to(lang: Lang) -> String {
    say!(
        lang,
        "Abrir: linha e coluna (3 5). Marcar uma mina: m 3 5. Mais comandos: ajuda",
        "Open: row and column (3 5). Flag a mine: f 3 5. More commands: help"
    )
}

pub fn status(lang: Lang, board: &Board) -> String {
    let classic = render::status(lang, board.free_left());
    let flags = board.covers().iter().filter(|&&cover| cover == Cover::Flagged).count();
    let unflagged = board.layout().level().mines() as isize - flags as isize;
    say!(lang, "{classic}  Minas por marcar: {unflagged}", "{classic}  Mines to flag: {unflagged}")
}

fn seconds(lang: Lang, time: Duration) -> String {
    decimal(lang, format!("{:.1} s", time.as_secs_f64()))
}

pub fn figures(lang: Lang, time: Duration, moves: usize) -> String {
    let time = seconds(lang, time);
    let s = if moves == 1 { "" } else { "s" };
    say!(lang, "Tempo {time}, {moves} jogada{s}", "Time {time}, {moves} move{s}")
}

/// What follows the figures. The rate needs the `time` of a win: a loss left clicks undone.
pub fn three_bv(lang: Lang, clicks: usize, time: Option<Duration>) -> String {
    let Some(time) = time else {
        return say!(lang, ", 3BV {clicks} (cliques mínimos)", ", 3BV {clicks} (fewest clicks)");
    };
    let rate = match time.as_secs_f64() {
        0.0 => String::new(),
        seconds => decimal(lang, format!(" {:.2} 3BV/s", clicks as f64 / seconds)),
    };
    let comma = if rate.is_empty() { "" } else { "," };
    say!(
        lang,
        ", 3BV {clicks} (cliques mínimos){comma}{rate}",
        ", 3BV {clicks} (fewest clicks){comma}{rate}"
    )
}

pub fn markers(lang: Lang, wrong_flag: bool) -> String {
    match wrong_flag {
        true => say!(lang, "  [> fatal, x errada]", "  [> fatal, x wrong]"),
        false => say!(lang, "  [> mina fatal]", "  [> fatal mine]"),
    }
}

pub fn too_long_to_review(lang: Lang) -> String {
    say!(lang, "Este jogo e longo demais para revisar", "This game is too long to review")
}

pub fn replay(lang: Lang, command: &str) -> String {
    say!(lang, "Repetir: {command}", "Replay: {command}")
}

pub fn offer(lang: Lang, lost: bool) -> String {
    match lost {
        true => say!(
            lang,
            "Outro jogo? Digite novo, revisar, desfazer ou sair: ",
            "Another game? Type new, review, undo or quit: "
        ),
        false => say!(
            lang,
            "Outro jogo? Digite novo, revisar ou sair: ",
            "Another game? Type new, review or quit: "
        ),
    }
}

pub fn not_at_the_end(lang: Lang, typed: &str) -> String {
    say!(
        lang,
        "Entrada inválida: \"{typed}\". O jogo acabou: digite s, n ou ajuda",
        "Invalid input: \"{typed}\". The game is over: type y, n or help"
    )
}

pub fn help_at_the_end(lang: Lang) -> String {
    say!(
        lang,
        "  novo, s         começa outro jogo
  revisar         repassa o jogo, parando em cada erro
  desfazer        volta a jogada que perdeu o jogo
  salvar ARQUIVO  salva o jogo, para campo-minado review ARQUIVO
  tabuleiro       mostra o tabuleiro
  sair, n         encerra",
        "  new, y     start another game
  review     go through the game, stopping at each mistake
  undo       take back the move that lost
  save FILE  save the game, for campo-minado review FILE
  board      show the board
  quit, n    stop"
    )
}

pub fn more_help(lang: Lang) -> String {
    say!(
        lang,
        "  v               abre em volta de todo número que já tem suas marcas
  tabuleiro       mostra o tabuleiro (Enter também)
  novo            guarda este jogo e começa outro
Atalhos: 2 8-10 (um trecho), m3 5, abrir 9 9, v 2 3 4 5, m 15 10; v",
        "  c          open around every number that has all its flags
  board      show the board (so does Enter)
  new        keep this game and start another
Shortcuts: 2 8-10 (a range), f3 5, open 9 9, c 2 3 4 5, f 15 10; c"
    )
}

pub fn slip(lang: Lang, slip: Slip, typed: &str) -> String {
    match slip {
        Slip::Unknown => classic::invalid_entry(lang, typed),
        Slip::FlagWithoutCell => say!(
            lang,
            "Entrada inválida: para marcar uma mina, diga a linha e a coluna, como em m 3 5",
            "Invalid input: to flag a mine, give its row and column, as in f 3 5"
        ),
        Slip::TooManyCells => say!(
            lang,
            "Entrada inválida: os trechos de uma linha cobrem no máximo {MOST_CELLS} posições",
            "Invalid input: the ranges of one line may cover at most {MOST_CELLS} cells"
        ),
    }
}

pub fn nothing_to_flag(lang: Lang) -> String {
    say!(
        lang,
        "Nada a marcar nesse trecho. Para tirar uma marca, diga só a posição dela",
        "Nothing to flag in that range. To remove a flag, name its cell alone"
    )
}

pub fn nothing_to_chord(lang: Lang) -> String {
    say!(
        lang,
        "Nenhum número com todas as suas marcas tem vizinhos por abrir",
        "No number with all its flags has neighbours left to open"
    )
}

pub fn unfinished(lang: Lang) -> String {
    say!(
        lang,
        "Há um jogo por terminar. Para continua-lo: campo-minado play --resume",
        "There is an unfinished game. To continue it: campo-minado play --resume"
    )
}

pub fn left_alone(lang: Lang, file: &Path, error: &FileError) -> String {
    let cause = printable(&format!("{}: {error}", file.display()));
    say!(lang, "Arquivo deixado como esta: {cause}", "File left as it is: {cause}")
}

pub fn untimed(lang: Lang, cause: Untimed) -> String {
    let cause = match cause {
        Untimed::Unranked => say!(
            lang,
            "só conta um tabuleiro inédito de nível padrão",
            "only an unseen board of a standard level counts"
        ),
        Untimed::Resumed => {
            say!(lang, "o jogo foi interrompido e retomado", "the game was left and resumed")
        }
        Untimed::Helped => say!(
            lang,
            "houve ajuda (dica, pista, prob ou desfazer)",
            "you had help (hint, nudge, prob or undo)"
        ),
        Untimed::Saved => say!(
            lang,
            "o jogo foi salvo em um arquivo, que mostra as minas",
            "the game was saved to a file, which shows the mines"
        ),
        Untimed::ChordedEverywhere => {
            say!(lang, "você usou v sem posição", "you used c without a cell")
        }
    };
    say!(lang, "Sem recorde de tempo: {cause}.", "No best time: {cause}.")
}

pub fn not_the_best(lang: Lang) -> String {
    say!(
        lang,
        "O seu melhor tempo segue de pé. Para ve-lo: campo-minado recordes",
        "Your best time still stands. To see it: campo-minado records"
    )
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
        "Não foi possível salvar na pasta de dados: {cause}",
        "Could not save in the data folder: {cause}"
    )
}

pub fn best_time(lang: Lang) -> String {
    say!(lang, "Novo recorde de tempo!", "A new best time!")
}

pub fn not_recorded(lang: Lang, file: &Path, error: &FileError) -> String {
    let cause = printable(&format!("{}: {error}", file.display()));
    say!(lang, "Este jogo não entrou nos recordes: {cause}", "This game was not recorded: {cause}")
}

pub fn records_heading(lang: Lang) -> String {
    say!(
        lang,
        "Nível                       Jogos  Vitórias  Melhores tempos",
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
        "As minas não cabem longe da primeira posição: só ela e segura (--start safe)",
        "The mines do not fit away from the first cell: only it is safe (--start safe)"
    )
}

pub fn no_board(lang: Lang, unmet: NoBoard) -> String {
    match unmet {
        NoBoard::NoneFound => say!(
            lang,
            "Não achei tabuleiro sem chutes a partir daí. Tente outra posição ou menos minas",
            "Found no no-guess board from there. Try another cell or fewer mines"
        ),
        _ => say!(
            lang,
            "Não há tabuleiro sem chutes a partir daí. Tente outra posição ou menos minas",
            "There is no no-guess board from there. Try another cell or fewer mines"
        ),
    }
}
