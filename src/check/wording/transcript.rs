//! Why a text cannot be judged, in words.

use crate::check::finding::TranscriptError;
use crate::console::text::harmless;
use crate::console::{Lang, say};
use crate::transcript::{MAX_BYTES, MAX_LINES, spelled};

pub fn error(lang: Lang, error: &TranscriptError) -> String {
    use TranscriptError::*;
    match error {
        NoAnswer => say!(
            lang,
            "Esperava a resposta a um chute, mas a saída acaba antes do fim do jogo. O programa \
             quebrou?",
            "Expected the answer to a guess, but the output stops before the game is over. Did \
             the program crash?"
        ),
        NoAnswersFound => say!(
            lang,
            "Esperava as respostas depois das perguntas, mas não encontrei. Indique o que foi \
             digitado com --input.",
            "Expected the answers after the prompts, but found none. Give what was typed with \
             --input."
        ),
        BadSetUp => say!(
            lang,
            "Esperava linhas, colunas e minas válidas no início de --input, mas não encontrei.",
            "Expected valid rows, columns and mines at the start of --input, but found none."
        ),
        NotAGuess => say!(
            lang,
            "Algo que não é um chute mudou o tabuleiro, e o resto do jogo não foi julgado.",
            "Something that is not a guess changed the board, so the rest of the game was not \
             judged."
        ),
        Unproved => say!(
            lang,
            "Não achei contradição, mas o tabuleiro é complexo demais para provar que não há \
             nenhuma.",
            "No contradiction was found, but the board is too complex to prove that there is none."
        ),
        UnknownSymbol(symbol) => {
            let start = say!(
                lang,
                "O resto do jogo não foi julgado, pois ele não mostra o que significa o símbolo",
                "The rest of the game was not judged, since it does not show the meaning of the symbol"
            );
            format!("{start} \"{}\".", harmless(&spelled(*symbol)))
        }
        CutOff => {
            let mib = MAX_BYTES >> 20;
            say!(
                lang,
                "A saída passou do limite ({mib} MiB, {MAX_LINES} linhas ou 16 MiB numa linha) e \
                 foi cortada. O programa para quando a entrada acaba?",
                "The output passed the limit ({mib} MiB, {MAX_LINES} lines or 16 MiB in one \
                 line) and was cut off. Does the program stop when its input ends?"
            )
        }
        NoOutput => say!(
            lang,
            "Esperava um jogo, mas o programa quebrou ou terminou antes de mostrar o tabuleiro. Num \
             pipe, um programa em C que quebra perde tudo o que já tinha escrito.",
            "Expected a game, but the program crashed or stopped before it showed a board. On a \
             pipe, a C program that crashes loses all that it had written."
        ),
        Noted(rule) => {
            let title = rule.title(lang);
            say!(lang, "A correção anotou aqui: {title}.", "The grader noted here: {title}.")
        }
        NoGame => say!(
            lang,
            "Esperava um tabuleiro, com linhas como \"  1 | . .|  1\", mas não encontrei nenhum \
             jogo no texto.",
            "Expected a frame, with rows like \"  1 | . .|  1\", but found no game in the text."
        ),
    }
}
