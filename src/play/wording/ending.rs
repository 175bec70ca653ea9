//! What is said once a game is over.

use std::io;
use std::time::Duration;

use super::records::seconds;
use crate::board::Cell;
use crate::console::lang::{list, plural};
use crate::console::{Lang, say};
use crate::trainer::Topic;
use crate::{spoken, store};

/// Why a win sets no time. A best time needs one session on a fresh board, with no help.
#[derive(Clone, Copy)]
pub enum Untimed {
    Scripted,
    OtherLevel,
    /// The game had ended before, and only its first ending counts.
    Counted,
    KnownBoard,
    /// The game was left and resumed. The clock stands still meanwhile.
    Resumed,
    Helped,
    /// The game was saved to a named file, which shows the mines.
    Saved,
}

pub fn untimed(lang: Lang, cause: Untimed) -> String {
    let cause = match cause {
        Untimed::Scripted => {
            say!(lang, "só vale jogo digitado no terminal", "only a game on a terminal counts")
        }
        Untimed::OtherLevel => say!(
            lang,
            "só valem os níveis fácil, médio e difícil",
            "only beginner, intermediate and expert count"
        ),
        Untimed::Counted => say!(
            lang,
            "este jogo já tinha terminado, e só vale o primeiro final",
            "this game had ended before, and only its first ending counts"
        ),
        Untimed::KnownBoard => say!(
            lang,
            "o jogo veio de repetir, --seed, um arquivo ou um script",
            "the game came from retry, --seed, a file or a script"
        ),
        Untimed::Resumed => {
            say!(lang, "você saiu e continuou o jogo depois", "the game was left and resumed")
        }
        Untimed::Helped => say!(
            lang,
            "você usou ajuda (auto, dica, pista, prob ou desfazer)",
            "you had help (auto, hint, nudge, prob or undo)"
        ),
        Untimed::Saved => say!(
            lang,
            "o jogo foi salvo em um arquivo, que mostra as minas",
            "the game was saved to a file, which shows the mines"
        ),
    };
    say!(lang, "Sem recorde de tempo: {cause}.", "No best time: {cause}.")
}

/// The marks of a board that was lost or resigned.
pub fn legend(lang: Lang, has_exploded: bool, has_wrong_flag: bool) -> String {
    let mut marks = vec![say!(lang, "* mina", "* mine")];
    if has_exploded {
        marks.push(say!(lang, "> explodiu", "> exploded"));
    }
    if has_wrong_flag {
        marks.push(say!(lang, "x marca errada", "x wrong flag"));
    }
    marks.join(", ")
}

pub fn ask_for_the_proof(lang: Lang, headline: &str) -> String {
    say!(lang, "{headline} Para ver a prova: dica", "{headline} To see the proof: hint")
}

pub fn help(lang: Lang, lost: bool) -> String {
    let reading = spoken::wording::help(lang);
    let after_a_loss = if lost {
        say!(
            lang,
            "
  dica            explica a derrota (dica tudo: a prova inteira)
  desfazer        volta a jogada que perdeu o jogo",
            "
  hint       explain the loss (hint all: the whole proof)
  undo       take back the move that lost"
        )
    } else {
        String::new()
    };
    say!(
        lang,
        "  novo            começa outro jogo (novo difícil: de outro tamanho)
  repetir         joga este tabuleiro de novo, sem valer recorde
  treinar         treina as técnicas (treinar 1-2: só essa)
  recordes        mostra os recordes e os jogos pela metade
  revisar         repassa o jogo, parando em cada erro{after_a_loss}
  salvar ARQUIVO  salva o jogo, para campo-minado revisar ARQUIVO
  tabuleiro       mostra o tabuleiro (Enter também)
  regras          explica o jogo
  sair            encerra
{reading}",
        "  new        start another game (new expert: of another size)
  retry      play this board again, for no record
  drill      practise the techniques (drill 1-2: only that one)
  records    show the records and the unfinished games
  review     go through the game, stopping at each mistake{after_a_loss}
  save FILE  save the game, for campo-minado review FILE
  board      show the board (so does Enter)
  rules      explain the game
  quit       stop
{reading}"
    )
}

pub fn resigned(lang: Lang) -> String {
    say!(lang, "Você desistiu deste jogo.", "You resigned this game.")
}

pub fn no_such_topic(lang: Lang) -> String {
    let names: Vec<String> = Topic::all().iter().map(|topic| topic.name(lang)).collect();
    let names = list(lang, &names);
    say!(lang, "Entrada inválida: as técnicas são {names}", "Invalid input: the topics are {names}")
}

pub fn records_unread(lang: Lang, error: &io::Error) -> String {
    let cause = store::wording::cause(lang, error);
    say!(lang, "Não foi possível ler os recordes: {cause}", "Could not read the records: {cause}")
}

pub fn records_left_out(lang: Lang) -> String {
    say!(
        lang,
        "Um arquivo de recordes ficou de fora. Para saber qual: campo-minado recordes",
        "A file of records was left out. To see which: campo-minado records"
    )
}

pub fn boom_at(lang: Lang, cell: Cell) -> String {
    say!(lang, "{cell}: mina! Você perdeu.", "{cell}: a mine! You lost.")
}

pub fn figures(lang: Lang, time: Duration, moves: usize) -> String {
    let time = seconds(lang, time);
    let s = plural(moves);
    say!(lang, "Tempo {time}, {moves} jogada{s}", "Time {time}, {moves} move{s}")
}

pub fn too_long_to_review(lang: Lang) -> String {
    say!(lang, "Este jogo ficou longo demais para revisar", "This game is too long to review")
}

pub fn replay(lang: Lang, command: &str) -> String {
    say!(lang, "Repetir: {command}", "Replay: {command}")
}

/// The answers that the last prompt offers.
fn answers(lang: Lang, lost: bool) -> String {
    if lost {
        say!(
            lang,
            "Digite novo, repetir, revisar, desfazer ou sair",
            "Type new, retry, review, undo or quit"
        )
    } else {
        say!(lang, "Digite novo, repetir, revisar ou sair", "Type new, retry, review or quit")
    }
}

pub fn offer(lang: Lang, lost: bool) -> String {
    answers(lang, lost) + ": "
}

pub fn not_at_the_end(lang: Lang, typed: &str, lost: bool) -> String {
    let answers = answers(lang, lost);
    say!(lang, "Entrada inválida: \"{typed}\". {answers}", "Invalid input: \"{typed}\". {answers}")
}

pub fn not_the_best(lang: Lang) -> String {
    say!(
        lang,
        "Seu melhor tempo continua valendo. Para ver: campo-minado recordes",
        "Your best time still stands. To see it: campo-minado records"
    )
}

pub fn best_time(lang: Lang) -> String {
    say!(lang, "Novo recorde de tempo!", "A new best time!")
}

pub fn not_recorded(lang: Lang, error: &io::Error) -> String {
    let cause = store::wording::cause(lang, error);
    say!(lang, "Este jogo não entrou nos recordes: {cause}", "This game was not recorded: {cause}")
}
