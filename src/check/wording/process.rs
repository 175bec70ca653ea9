//! What went wrong with a running program, in words.

use crate::check::problem::{Death, Mishap};
use crate::console::{Lang, say};

pub fn mishap(lang: Lang, mishap: &Mishap) -> String {
    use Mishap::*;
    match mishap {
        Died(death) => {
            let cause = cause_of(lang, *death);
            say!(
                lang,
                "Esperava uma resposta, mas o programa quebrou: {cause}.",
                "Expected an answer, but the program crashed: {cause}."
            )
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
            "Esperava uma resposta, mas o programa escreveu mais de 1 MiB. Há um laço sem fim?",
            "Expected an answer, but the program wrote over 1 MiB. Is there an endless loop?"
        ),
        SetUpRefused => say!(
            lang,
            "Esperava o tabuleiro, pois linhas, colunas e minas são válidas, mas o programa \
             perguntou de novo.",
            "Expected the board, since the rows, columns and mines are valid, but the program \
             asked again."
        ),
        NoSuchFile => say!(lang, "O arquivo não existe.", "There is no such file."),
        SlowSetUp => say!(
            lang,
            "Esperava o tabuleiro, mas o sorteio das minas passou do limite de tempo, e só termina \
             com uma mina. Causa provável: srand dentro do laço do sorteio. Chame-o uma vez, antes do laço.",
            "Expected the board, but laying the mines passed the time limit, and ends only with one \
             mine. The likely cause is srand inside the loop. Call it once, before the loop."
        ),
        Unfinished => say!(
            lang,
            "Esperava um jogo depois do primeiro tabuleiro, mas o programa não passa do primeiro chute.",
            "Expected a game after the first board, but the program does not get past the first guess."
        ),
        Unreadable => say!(
            lang,
            "Não consegui ler um tabuleiro desse tamanho nesta tela.",
            "No board of that size could be read on this screen."
        ),
        TakesNoGuess => say!(
            lang,
            "O programa não aceitou um chute como \"2 4\", nem como \"2,4\", nem com um número por linha.",
            "The program took a guess neither as \"2 4\", nor as \"2,4\", nor one number to a line."
        ),
        NeverEnded => say!(
            lang,
            "Não achei erro, mas não consegui ganhar um jogo e perder outro para conferir o final.",
            "No fault was found, but one game could not be won and another lost to test the ending."
        ),
        NotExecutable => say!(
            lang,
            "O arquivo não é executável. Compile-o, ou use --with.",
            "The file is not executable. Compile it, or use --with."
        ),
        NotStarted(why) => say!(
            lang,
            "Não consegui executar o programa ou seu interpretador: {why}",
            "The program or its interpreter could not be run: {why}"
        ),
    }
}

fn cause_of(lang: Lang, death: Death) -> String {
    let cause = match death {
        Death::Status(status) => say!(lang, "código de saída {status}", "exit status {status}"),
        Death::Signal(signal) => say!(lang, "sinal {signal}", "signal {signal}"),
    };
    // These have the same numbers on every Unix.
    let meaning = match death.signal() {
        Some(4) => say!(lang, "SIGILL, instrução ilegal", "SIGILL, an illegal instruction"),
        Some(6) => say!(lang, "SIGABRT, abortado", "SIGABRT, aborted"),
        Some(8) => say!(lang, "SIGFPE, divisão por zero", "SIGFPE, a division by zero"),
        Some(9) => say!(lang, "SIGKILL, morto", "SIGKILL, killed"),
        Some(11) => {
            say!(lang, "SIGSEGV, acesso inválido a memória", "SIGSEGV, a bad memory access")
        }
        _ => return cause,
    };
    format!("{cause} ({meaning})")
}
