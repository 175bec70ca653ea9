//! What `play` and `records` add to the classic dialogue.

use std::io;
use std::time::Duration;

use super::order::{MOST_CELLS, Slip};
use crate::board::{Board, Cell, Cover, Refusal};
use crate::classic::wording as classic;
use crate::console::lang::{decimal, shown};
use crate::console::{Lang, Settings, say};
use crate::game::Rules;
use crate::generate::NoBoard;
use crate::store::{self, Category};
use crate::{reading, render};

/// Why a win sets no time. A best time needs one sitting on a fresh board, with no help.
#[derive(Clone, Copy)]
pub enum Untimed {
    /// The board was not a fresh one of a standard level, its mines had been shown, or a script played.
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
        "Para abrir: linha e coluna (3 5). Para marcar: m 3 5. Digite regras ou ajuda.",
        "To open: row and column (3 5). To flag: f 3 5. Type rules or help."
    )
}

pub fn fair_rules(lang: Lang) -> String {
    say!(
        lang,
        "Jogo justo: se dá para provar que alguma posição está livre, todo chute perde.
Se não dá, o chute sempre abre, menos em mina certa. Toda derrota tem prova.",
        "A fair game: while some cell is provably safe, every guess loses.
When none is, a guess opens, unless it is a certain mine. Each loss is proved."
    )
}

pub fn unsettled(lang: Lang) -> String {
    say!(
        lang,
        "Não consegui decidir essa posição, e nada mudou. Tente outra, ou peça uma dica",
        "That cell was too hard to settle, and nothing changed. Try another, or a hint"
    )
}

pub fn too_narrow(lang: Lang, needed: usize) -> String {
    say!(
        lang,
        "Este tabuleiro precisa de uma tela com {needed} colunas. Aumente a janela.",
        "This board needs a screen of {needed} columns. Widen the window."
    )
}

pub fn status(lang: Lang, board: &Board) -> String {
    let classic = match board.free_left() {
        1 => {
            say!(lang, "Situação atual (resta 1 posição livre)", "Current board (1 free cell left)")
        }
        free => render::status(lang, free),
    };
    let flags = board.covers().iter().filter(|&&cover| cover == Cover::Flagged).count();
    format!(
        "{classic}  {}",
        reading::wording::unflagged(lang, board.layout().level().mines(), flags)
    )
}

/// The classic game's refusals, with more help for a chord.
pub fn refusal(lang: Lang, refusal: Refusal, board: &Board) -> String {
    match refusal {
        Refusal::FlagsDiffer(cell) => {
            let number = shown(lang, board.layout().number(cell).unwrap_or_default().into());
            let flags = board.around(cell, Cover::Flagged).len();
            let s = if flags == 1 { "" } else { "s" };
            say!(
                lang,
                "Posição {cell} mostra {number}, mas tem {flags} marca{s} ao redor",
                "Position {cell} shows {number}, but has {flags} flag{s} around it"
            )
        }
        Refusal::NothingToOpen(cell) => say!(
            lang,
            "Posição {cell} não tem mais vizinhas para abrir",
            "Position {cell} has no neighbours left to open"
        ),
        other => classic::refusal(lang, other, board.size()),
    }
}

pub fn boom_at(lang: Lang, cell: Cell) -> String {
    say!(lang, "{cell}: mina! Você perdeu.", "{cell}: a mine! You lost.")
}

fn seconds(lang: Lang, time: Duration) -> String {
    decimal(lang, format!("{:.1} s", time.as_secs_f64()))
}

pub fn figures(lang: Lang, time: Duration, moves: usize) -> String {
    let time = seconds(lang, time);
    let s = if moves == 1 { "" } else { "s" };
    say!(lang, "Tempo {time}, {moves} jogada{s}", "Time {time}, {moves} move{s}")
}

pub fn markers(lang: Lang, wrong_flag: bool) -> String {
    match wrong_flag {
        true => say!(lang, "  (> mina aberta, x marca errada)", "  (> mine opened, x wrong flag)"),
        false => say!(lang, "  (> mina aberta)", "  (> mine opened)"),
    }
}

pub fn too_long_to_review(lang: Lang) -> String {
    say!(lang, "Este jogo ficou longo demais para revisar", "This game is too long to review")
}

pub fn replay(lang: Lang, command: &str) -> String {
    say!(lang, "Repetir: {command}", "Replay: {command}")
}

/// The answers that the last prompt offers.
fn answers(lang: Lang, lost: bool) -> String {
    match lost {
        true => {
            say!(lang, "Digite novo, revisar, desfazer ou sair", "Type new, review, undo or quit")
        }
        false => say!(lang, "Digite novo, revisar ou sair", "Type new, review or quit"),
    }
}

pub fn offer(lang: Lang, lost: bool) -> String {
    answers(lang, lost) + ": "
}

pub fn not_at_the_end(lang: Lang, typed: &str, lost: bool) -> String {
    let answers = answers(lang, lost);
    say!(lang, "Entrada inválida: \"{typed}\". {answers}", "Invalid input: \"{typed}\". {answers}")
}

pub fn help_at_the_end(lang: Lang) -> String {
    say!(
        lang,
        "  novo            começa outro jogo
  revisar         repassa o jogo, parando em cada erro
  desfazer        volta a jogada que perdeu o jogo
  salvar ARQUIVO  salva o jogo, para campo-minado revisar ARQUIVO
  tabuleiro       mostra o tabuleiro
  sair            encerra",
        "  new        start another game
  review     go through the game, stopping at each mistake
  undo       take back the move that lost
  save FILE  save the game, for campo-minado review FILE
  board      show the board
  quit       stop"
    )
}

pub fn help(lang: Lang) -> String {
    let reading = reading::wording::help(lang);
    say!(
        lang,
        "  regras          explica o jogo
  3 5             abre a linha 3, coluna 5 (3 5-8 abre as colunas de 5 a 8)
  m 3 5           põe ou tira a marca de mina (m 3 5-8 só põe)
  v 3 5           abre as vizinhas de um número que já tem suas marcas
  v               faz isso no tabuleiro todo, mas aí não vale recorde
  pista           diz quais números olhar
  dica            aponta uma jogada e explica (dica tudo: a prova inteira)
  dica 3 5        explica essa posição
  prob            mostra o risco de cada posição fechada
  desfazer        volta a última jogada
  tabuleiro       mostra o tabuleiro de novo (Enter também)
  salvar ARQUIVO  guarda uma cópia do jogo
  novo            guarda este jogo e começa outro
  sair            encerra
Use ; para juntar comandos na mesma linha, como em m 3 5; v
{reading}",
        "  rules      explain the game
  3 5        open row 3, column 5 (3 5-8 opens columns 5 to 8)
  f 3 5      put or remove a flag (f 3 5-8 only puts them)
  c 3 5      open around a number that has all its flags
  c          do that all over the board, which gives up the best time
  nudge      say which numbers to look at
  hint       name a move and explain it (hint all: the whole proof)
  hint 3 5   explain that cell
  prob       show the risk of each closed cell
  undo       take back the last move
  board      show the board again (so does Enter)
  save FILE  keep a copy of the game
  new        keep this game and start another
  quit       stop
Use ; to join commands on one line, as in f 3 5; c
{reading}"
    )
}

pub fn bare_chord_costs_the_time(lang: Lang) -> String {
    say!(
        lang,
        "Você usou v sem posição, então este jogo não vale recorde de tempo.",
        "You used c without a cell, so this game can set no best time."
    )
}

/// The command that continues a game.
pub fn resume(lang: Lang) -> String {
    say!(lang, "campo-minado jogar --continuar", "campo-minado play --resume")
}

pub fn slip(lang: Lang, slip: Slip, typed: &str) -> String {
    match slip {
        Slip::Unknown => classic::invalid_entry(lang, typed),
        Slip::FlagWithoutCell => say!(
            lang,
            "Entrada inválida: para marcar uma mina, diga a linha e a coluna, como em m 3 5",
            "Invalid input: to flag a mine, give its row and column, as in f 3 5"
        ),
        Slip::NotOver => say!(
            lang,
            "Entrada inválida: use revisar quando o jogo acabar",
            "Invalid input: use review when the game is over"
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

pub fn nothing_to_unflag(lang: Lang) -> String {
    say!(lang, "Não há marca para tirar aí", "There is no flag to remove there")
}

pub fn nothing_to_chord(lang: Lang) -> String {
    say!(
        lang,
        "Nenhum número com todas as suas marcas tem vizinhas para abrir",
        "No number with all its flags has neighbours left to open"
    )
}

pub fn unfinished(lang: Lang) -> String {
    let resume = resume(lang);
    say!(
        lang,
        "Há um jogo pela metade. Para continuar: {resume}",
        "There is an unfinished game. To continue it: {resume}"
    )
}

pub fn untimed(lang: Lang, cause: Untimed) -> String {
    let cause = match cause {
        Untimed::Unranked => say!(
            lang,
            "só vale tabuleiro novo, de nível padrão, no terminal",
            "only a new board of a standard level counts, on a terminal"
        ),
        Untimed::Resumed => {
            say!(lang, "você saiu e continuou o jogo depois", "the game was left and resumed")
        }
        Untimed::Helped => say!(
            lang,
            "você usou ajuda (dica, pista, prob ou desfazer)",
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
        "Seu melhor tempo continua valendo. Para ver: campo-minado recordes",
        "Your best time still stands. To see it: campo-minado records"
    )
}

pub fn kept(lang: Lang) -> String {
    let resume = resume(lang);
    say!(
        lang,
        "Jogo salvo. Para continuar depois: {resume}",
        "Game saved. To continue later: {resume}"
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

pub fn not_recorded(lang: Lang, error: &io::Error) -> String {
    let cause = store::wording::cause(lang, error);
    say!(lang, "Este jogo não entrou nos recordes: {cause}", "This game was not recorded: {cause}")
}

/// A table or, where that would not fit, a few lines for each level.
pub fn records(settings: Settings, categories: &[Category]) -> Vec<String> {
    let lang = settings.lang;
    let mut table = vec![say!(
        lang,
        "Nível                       Jogos  Vitórias  Melhores tempos",
        "Level                      Played       Won  Best times"
    )];
    let mut stacked = Vec::new();
    for Category { level, rules, played, won, best } in categories {
        let kind = match rules {
            Rules::Plain => String::new(),
            Rules::NoGuess => say!(lang, " sem chutes", " no-guess"),
            Rules::Fair => say!(lang, " justo", " fair"),
        };
        let name = level.name(lang) + &kind;
        let times: Vec<String> = best.iter().map(|&time| seconds(lang, time)).collect();
        let times = if times.is_empty() { "-".into() } else { times.join("  ") };
        table.push(format!("{name:25}{played:8}{won:10}  {times}"));
        stacked.push(name);
        stacked.push(say!(
            lang,
            "  Jogos: {played}  Vitórias: {won}",
            "  Played: {played}  Won: {won}"
        ));
        stacked.push(say!(lang, "  Tempos: {times}", "  Times: {times}"));
    }
    let fits = table.iter().all(|line| line.chars().count() <= settings.width());
    if fits || !settings.terminal { table } else { stacked }
}

pub fn column_wanted(lang: Lang) -> String {
    say!(
        lang,
        "Falta a coluna: digite agora, ou digite linha e coluna juntas",
        "The column is missing: type it now, or a row and a column together"
    )
}

pub fn only_safe_start(lang: Lang) -> String {
    say!(
        lang,
        "As minas não cabem longe da primeira posição: só ela fica garantida (--start safe)",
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
