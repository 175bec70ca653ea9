//! What `play` adds to the classic dialogue.

pub mod ending;
pub mod records;

use std::io;
use std::time::Duration;

use super::action::{LineError, MAX_CELLS};
use super::flags::FlagError;
use crate::board::{Board, Cell, Cover, Refusal, Size};
use crate::console::lang::{plural, shown};
use crate::console::{Lang, say};
use crate::entry::wording as entry;
use crate::game::{MoveError, fair};
use crate::{render, spoken, store};

pub fn how_to(lang: Lang) -> String {
    say!(
        lang,
        "Para abrir: linha e coluna (3 5). Para marcar: m 3 5. Digite regras ou ajuda.",
        "To open: row and column (3 5). To flag: f 3 5. Type rules or help."
    )
}

pub fn fair_in_short(lang: Lang) -> String {
    say!(
        lang,
        "Jogo justo: chute sem necessidade sempre perde, e chute forçado nunca perde.",
        "A fair game: a needless guess always loses, and a forced one never does."
    )
}

pub fn line_stopped(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "Parei antes de {cell}: veja os números novos antes de continuar.",
        "Stopped before {cell}: look at the new numbers before you go on."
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
        spoken::wording::unflagged(lang, board.layout().level().mines(), flags)
    )
}

/// The clock of a game in progress, in whole seconds.
pub fn time(lang: Lang, clock: Duration) -> String {
    let seconds = clock.as_secs();
    say!(lang, "Tempo {seconds} s", "Time {seconds} s")
}

/// The classic game's refusals, with more help for a chord.
pub fn move_error(lang: Lang, move_error: MoveError, board: &Board) -> String {
    match move_error {
        MoveError::Refused(Refusal::FlagsDiffer(cell)) => {
            let number = shown(lang, board.layout().number(cell).unwrap_or_default().into());
            let flags = board.around(cell, Cover::Flagged).len();
            let s = plural(flags);
            say!(
                lang,
                "Posição {cell} mostra {number}, mas tem {flags} marca{s} ao redor",
                "Position {cell} shows {number}, but has {flags} flag{s} around it"
            )
        }
        MoveError::Refused(Refusal::NothingToOpen(cell)) => say!(
            lang,
            "Posição {cell} não tem mais vizinhas para abrir",
            "Position {cell} has no neighbours left to open"
        ),
        other => entry::move_error(lang, other, board.size()),
    }
}

pub fn help(lang: Lang) -> String {
    let mut reading = spoken::wording::help(lang);
    let mut board = String::new();
    if lang.spoken {
        reading += &format!("\n{}", spoken::wording::enter_is_next(lang));
    } else {
        board = say!(lang, " (Enter também)", " (so does Enter)");
    }
    say!(
        lang,
        "  3 5, abrir 3 5  abre a linha 3, coluna 5 (3 5-8 abre as colunas de 5 a 8)
  m 3 5           põe ou tira a marca de mina (m 3 5-8 só põe, desmarcar tira)
                  em um número, marca as vizinhas, se todas têm que ser minas
  v 3 5           abre as vizinhas de um número que já tem suas marcas
  v               faz isso no tabuleiro todo
  auto            abre e marca tudo o que um número sozinho decide
  pista           diz quais números olhar
  dica, dica 3 5  explica uma jogada, ou essa posição (dica tudo: toda a prova)
  prob            mostra o risco de cada posição fechada
  desfazer        volta a última jogada
  tabuleiro       mostra o tabuleiro de novo{board}
  salvar          guarda o jogo agora (salvar ARQUIVO: guarda uma cópia)
  novo, repetir   começa outro jogo (novo difícil), ou este mesmo de novo
  desistir        mostra as minas, e conta como derrota
  regras          explica o jogo
  sair            encerra
Use ; para juntar comandos na mesma linha, como em m 3 5; v
{reading}",
        "  3 5, open 3 5   open row 3, column 5 (3 5-8 opens columns 5 to 8)
  f 3 5           put or remove a flag (f 3 5-8 only puts; unflag only removes)
                  on a number, flag its neighbours if they must all be mines
  c 3 5           open around a number that has all its flags
  c               do that all over the board
  auto            open and flag all that single numbers settle
  nudge           say which numbers to look at
  hint, hint 3 5  explain a move, or that cell (hint all: the whole proof)
  prob            show the risk of each closed cell
  undo            take back the last move
  board           show the board again{board}
  save            keep the game now (save FILE: keep a copy)
  new, retry      start another game (new expert), or this one again
  resign          show the mines, and count a loss
  rules           explain the game
  quit            stop
Use ; to join commands on one line, as in f 3 5; c
{reading}"
    )
}

/// The command that continues a game.
pub fn resume(lang: Lang) -> String {
    say!(lang, "campo-minado jogar --continuar", "campo-minado play --resume")
}

pub fn line_error(lang: Lang, line_error: &LineError, typed: &str) -> String {
    const MAX_SIDE: usize = Size::MAX_SIDE;
    match line_error {
        LineError::Unknown => entry::invalid_entry(lang, typed),
        LineError::Incomplete(verb) => spoken::wording::incomplete(lang, *verb),
        LineError::FlagOrOpen { flagged, bare } => say!(
            lang,
            "Entrada inválida: marcar ou abrir {bare}? Nada mudou.
  Para marcar: m {flagged} {bare}
  Para abrir: m {flagged}; abrir {bare}",
            "Invalid input: is {bare} to be flagged or opened? Nothing changed.
  To flag it: f {flagged} {bare}
  To open it: f {flagged}; open {bare}"
        ),
        LineError::BadSize => say!(
            lang,
            "Entrada inválida: use novo fácil, médio ou difícil, ou um tamanho como 10x12/15.
Os lados vão de 1 a {MAX_SIDE}, e tem que sobrar alguma posição sem mina.",
            "Invalid input: use new beginner, intermediate or expert, or a size as 10x12/15.
A side is from 1 to {MAX_SIDE}, and some cell must be left with no mine."
        ),
        LineError::FlagWithoutCell => say!(
            lang,
            "Entrada inválida: para marcar uma mina, diga a linha e a coluna, como em m 3 5",
            "Invalid input: to flag a mine, give its row and column, as in f 3 5"
        ),
        LineError::NotOver => say!(
            lang,
            "Entrada inválida: use revisar, treinar e recordes quando o jogo acabar",
            "Invalid input: use review, drill and records when the game is over"
        ),
        LineError::TooManyCells => say!(
            lang,
            "Entrada inválida: os trechos de uma linha cobrem no máximo {MAX_CELLS} posições",
            "Invalid input: the ranges of one line may cover at most {MAX_CELLS} cells"
        ),
    }
}

pub fn flag_error(lang: Lang, error: FlagError, board: &Board) -> String {
    match error {
        FlagError::Undecided(cell) => {
            let number = shown(lang, board.shown_number(cell).unwrap_or_default().into());
            let covered = [Cover::Closed, Cover::Flagged].map(|cover| board.around(cell, cover));
            let covered = covered.concat().len();
            let s = plural(covered);
            say!(
                lang,
                "Posição {cell} mostra {number} e tem {covered} vizinha{s} sem abrir: nem todas são minas",
                "Position {cell} shows {number} and has {covered} unopened neighbour{s}: not all are mines"
            )
        }
        FlagError::NothingAround(cell) => say!(
            lang,
            "Posição {cell} não tem mais vizinhas para marcar",
            "Position {cell} has no neighbours left to flag"
        ),
        FlagError::NothingInRange => say!(
            lang,
            "Nada a marcar nesse trecho. Para tirar uma marca, diga só a posição dela",
            "Nothing to flag in that range. To remove a flag, name its cell alone"
        ),
    }
}

pub fn nothing_settled(lang: Lang) -> String {
    say!(
        lang,
        "Nenhum número sozinho decide mais nada. Abra uma posição, ou peça uma pista",
        "No single number settles anything more. Open a cell, or ask for a nudge"
    )
}

pub fn too_large_to_be_fair(lang: Lang) -> String {
    let most = fair::MAX_CELLS;
    say!(
        lang,
        "Entrada inválida: um jogo justo tem no máximo {most} posições",
        "Invalid input: a fair game has at most {most} cells"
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

/// The notice of so many unfinished games, as a game starts or is resumed.
pub fn unfinished(lang: Lang, count: usize, is_new: bool) -> Option<String> {
    let resume = resume(lang);
    let list = say!(lang, "Para ver: campo-minado recordes", "To see: campo-minado records");
    Some(match (count, is_new) {
        (0, _) => return None,
        (1, true) => say!(
            lang,
            "Há um jogo pela metade. Para continuar: {resume}",
            "There is an unfinished game. To continue it: {resume}"
        ),
        (1, false) => {
            say!(lang, "Há outro jogo pela metade. {list}", "Another game is unfinished. {list}")
        }
        _ => say!(
            lang,
            "Há outros {count} jogos pela metade. {list}",
            "{count} other games are unfinished. {list}"
        ),
    })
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
