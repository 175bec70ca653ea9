//! What went wrong with a running program, in words.

use crate::console::text::clipped;
use crate::console::{Lang, say};
use crate::grade::program::runtime_error::{CrashCause, RuntimeError};
use crate::grade::sandbox::{Limit, MAX_DISK, MAX_MEMORY, MAX_TASKS};

/// The sentence that tells a student about a runtime error.
pub fn runtime_error(lang: Lang, runtime_error: &RuntimeError) -> String {
    use RuntimeError::*;
    let words = match runtime_error {
        Crashed(cause, _) => {
            let start = say!(
                lang,
                "Esperava uma resposta, mas o programa quebrou",
                "Expected an answer, but the program crashed"
            );
            format!("{start}: {}.", cause_of(lang, cause))
        }
        Exceeded(passed) => {
            let limit = limit(lang, *passed);
            say!(
                lang,
                "Esperava uma resposta, mas o programa passou do limite de {limit}.",
                "Expected an answer, but the program passed the limit of {limit}."
            )
        }
        BadIndex(_) => say!(
            lang,
            "O programa usou um índice fora dos limites de um vetor. Em outra máquina, isso pode mudar o jogo.",
            "The program used an index outside an array's bounds. On another machine, that may change the game."
        ),
        NeverSet(_) => say!(
            lang,
            "O programa usa uma variável ou matriz que nunca recebeu valor, e só funciona se ela começar com 0 por sorte. Dê um valor inicial a todas.",
            "The program uses a variable or a matrix that was never set, and works only if that starts at 0 by luck. Give each a first value."
        ),
        MissingResource(what) => {
            let start = say!(
                lang,
                "O programa parou por falta de algo que pode existir na máquina do aluno",
                "The program stopped for want of something that the student's machine may have"
            );
            format!("{start}: {what}")
        }
        Hung => say!(
            lang,
            "Esperava uma resposta, mas o programa não leu nem terminou dentro do limite de tempo. \
             Há um laço sem fim?",
            "Expected an answer, but the program neither read nor ended within the time limit. Is \
             there an endless loop?"
        ),
        Flooded => say!(
            lang,
            "Esperava uma resposta, mas o programa escreveu sem parar. Há um laço sem fim?",
            "Expected an answer, but the program wrote without end. Is there an endless loop?"
        ),
        SetUpRefused => say!(
            lang,
            "Esperava o tabuleiro, pois linhas, colunas e minas são válidas, mas o programa \
             não o mostrou.",
            "Expected the board, since the rows, columns and mines are valid, but the program \
             did not show it."
        ),
        SlowSetUp(_) => say!(
            lang,
            "Esperava o tabuleiro, mas o sorteio leva um segundo para cada mina. Causa \
             provável: srand dentro do laço do sorteio. Chame-o uma vez, antes do laço.",
            "Expected the board, but the draw takes a second for each mine. The \
             likely cause is srand inside the loop. Call it once, before the loop."
        ),
        Unfinished => say!(
            lang,
            "Esperava um jogo depois do primeiro tabuleiro, mas o programa não passa do primeiro chute.",
            "Expected a game after the first board, but the program does not get past the first guess."
        ),
    };
    match runtime_error.place() {
        Some(place) => format!("{words} {} {place}.", say!(lang, "Veja", "See")),
        None => words,
    }
}

/// A limit as a phrase, such as "1 GiB of memory".
pub fn limit(lang: Lang, limit: Limit) -> String {
    let memory = MAX_MEMORY >> 30;
    let disk = MAX_DISK >> 20;
    match limit {
        Limit::Memory => say!(lang, "{memory} GiB de memória", "{memory} GiB of memory"),
        Limit::Disk => say!(lang, "{disk} MiB em disco", "{disk} MiB of disk"),
        Limit::Processes => say!(lang, "{MAX_TASKS} processos", "{MAX_TASKS} processes"),
    }
}

/// The cause of a crash as a phrase.
pub fn cause_of(lang: Lang, cause: &CrashCause) -> String {
    // These signals have the same numbers on every Unix.
    match cause {
        CrashCause::Thrown { name, message } if message.is_empty() => name.clone(),
        CrashCause::Thrown { name, message } => format!("{name} ({})", clipped(message, 200)),
        CrashCause::Status(status) => {
            say!(lang, "código de saída {status}", "exit status {status}")
        }
        CrashCause::Signal(4) => {
            say!(lang, "SIGILL, instrução ilegal", "SIGILL, an illegal instruction")
        }
        CrashCause::Signal(6) => say!(lang, "SIGABRT, abortado", "SIGABRT, aborted"),
        CrashCause::Signal(8) => {
            say!(lang, "SIGFPE, divisão por zero", "SIGFPE, a division by zero")
        }
        CrashCause::Signal(9) => say!(lang, "SIGKILL, morto", "SIGKILL, killed"),
        CrashCause::Signal(11) => {
            say!(lang, "SIGSEGV, acesso inválido à memória", "SIGSEGV, a bad memory access")
        }
        CrashCause::Signal(signal) => say!(lang, "sinal {signal}", "signal {signal}"),
    }
}
