//! The report of `check`, in words that a student can act on.

use super::problem::{Axis, Death, Finding, Problem, Rule};
use super::report::Report;
use super::transcript::{MOST_BYTES, MOST_LINES};
use crate::console::lang::list;
use crate::console::{Lang, say};
use crate::formats::picture;

pub fn problem(lang: Lang, problem: &Problem) -> String {
    use Problem::*;
    match problem {
        Drawn { expected, found } | Wording { expected, found } if found.is_empty() => say!(
            lang,
            "Esperava \"{expected}\", mas nao encontrei.",
            "Expected \"{expected}\", but it is missing."
        ),
        Drawn { expected, found } | Wording { expected, found } => say!(
            lang,
            "Esperava \"{expected}\", encontrei \"{found}\".",
            "Expected \"{expected}\", found \"{found}\"."
        ),
        Rows { expected, found } => say!(
            lang,
            "Esperava {expected} linhas no tabuleiro, encontrei {found}.",
            "Expected {expected} rows in the frame, found {found}."
        ),
        Columns { expected, found } => say!(
            lang,
            "Esperava {expected} colunas nesta linha, encontrei {found}.",
            "Expected {expected} columns in this row, found {found}."
        ),
        NoStatus { expected } => say!(
            lang,
            "Esperava \"restam {expected} posicoes livres\" antes do tabuleiro, mas nao encontrei.",
            "Expected \"restam {expected} posicoes livres\" above the frame, but it is missing."
        ),
        Restam { expected, found } => {
            say!(
                lang,
                "Esperava restam {expected} (posicoes fechadas menos minas), encontrei {found}.",
                "Expected restam {expected} (closed cells less mines), found {found}."
            )
        }
        WrongNumber(picture::WrongNumber { cell, mines: expected, shown: found }) => say!(
            lang,
            "Esperava {expected} em {cell}, que e o numero de minas ao redor, encontrei {found}. \
             Conte as 8 vizinhas, sem passar da borda.",
            "Expected {expected} at {cell}, the number of mines around it, found {found}. Count \
             all 8 neighbours, and none past the edge."
        ),
        NoLayout(why) if why.clues.is_empty() => say!(
            lang,
            "Esperava numeros compativeis com o total de minas pedido, mas eles exigem outro \
             total.",
            "Expected numbers that agree with the mines asked for, but they need another total."
        ),
        NoLayout(why) => {
            let clues = list(lang, &why.clues);
            say!(
                lang,
                "Esperava numeros que alguma distribuicao das minas explicasse, mas nenhuma \
                 explica os que estao em {clues} e ao redor.",
                "Expected numbers that some layout of the mines explains, but none explains those \
                 at and around {clues}."
            )
        }
        MineCount { expected, found } => say!(
            lang,
            "Esperava {expected} minas, encontrei {found}. Cada mina precisa de uma posicao so \
             sua.",
            "Expected {expected} mines, found {found}. Each mine needs a cell of its own."
        ),
        OpenAtStart(cell) => say!(
            lang,
            "Esperava tudo fechado antes do primeiro chute, encontrei {cell} aberta.",
            "Expected every cell closed before the first guess, found {cell} open."
        ),
        NotDrawn(guess) => say!(
            lang,
            "Esperava o tabuleiro com {guess} aberta, pois ela estava fechada, mas ele nao foi \
             desenhado.",
            "Expected the frame with {guess} open, since it was closed, but none was drawn."
        ),
        NotOpened { guess, swapped } => {
            say!(
                lang,
                "Esperava {guess} aberta depois do chute, encontrei-a fechada.",
                "Expected {guess} open after the guess, found it closed."
            ) + &swap(lang, *swapped)
        }
        AlsoOpened { guess, cell } => say!(
            lang,
            "Esperava {cell} fechada, pois nenhum 0 a liga ao chute {guess}, encontrei-a aberta.",
            "Expected {cell} closed, since no 0 links it to the guess {guess}, found it open."
        ),
        ShortCascade { zero, closed } => say!(
            lang,
            "Esperava {closed} aberta, pois e vizinha do 0 em {zero}, encontrei-a fechada. Todo 0 \
             abre as 8 vizinhas, inclusive as diagonais.",
            "Expected {closed} open, as a neighbour of the 0 at {zero}, found it closed. Every 0 \
             opens all 8 neighbours, diagonals included."
        ),
        Changed { cell, expected, found } => say!(
            lang,
            "Esperava que {cell} continuasse a mostrar {expected}, encontrei \"{found}\".",
            "Expected {cell} to go on showing {expected}, found \"{found}\"."
        ),
        SilentRepeat(cell) => say!(
            lang,
            "Esperava um aviso de que {cell} ja estava aberta, mas nao houve nenhum.",
            "Expected a message that {cell} was already open, but there was none."
        ),
        RepeatChanged(cell) => say!(
            lang,
            "Esperava que nada mudasse, pois {cell} ja estava aberta, mas o jogo mudou.",
            "Expected no change, since {cell} was already open, but the game changed."
        ),
        OffBoardChanged => say!(
            lang,
            "Esperava que nada mudasse, pois o chute esta fora do tabuleiro, mas o jogo mudou.",
            "Expected no change, since the guess is off the board, but the game changed."
        ),
        RepeatCounted => say!(
            lang,
            "Esperava que um chute repetido nao mudasse restam, mas ele foi descontado.",
            "Expected a repeated guess to leave restam alone, but it was counted."
        ),
        OffBoardCounted => say!(
            lang,
            "Esperava que um chute fora do tabuleiro nao mudasse restam, mas ele foi descontado.",
            "Expected a guess off the board to leave restam alone, but it was counted."
        ),
        OffBoardAccepted => say!(
            lang,
            "Esperava que este chute fora do tabuleiro fosse recusado como os outros, mas ele foi \
             aceito. Confira os limites: linha de 1 a m, coluna de 1 a n.",
            "Expected this guess off the board to be refused like the others, but it was accepted. \
             Check the bounds: row 1 to m, column 1 to n."
        ),
        RefusedOnBoard(guess) => say!(
            lang,
            "Esperava que {guess} valesse, pois esta no tabuleiro, mas foi recusada. Confira os \
             limites: linha de 1 a m, coluna de 1 a n.",
            "Expected {guess} to be valid, since it is on the board, but it was refused. Check the \
             bounds: row 1 to m, column 1 to n."
        ),
        FalseBoom { guess, swapped } => {
            say!(
                lang,
                "Esperava que o jogo seguisse, pois {guess} nao e mina, encontrei BOOM.",
                "Expected the game to go on, since {guess} is no mine, found BOOM."
            ) + &swap(lang, *swapped)
        }
        NoBoom(guess) => say!(
            lang,
            "Esperava BOOM, pois {guess} e mina, mas nao encontrei.",
            "Expected BOOM, since {guess} is a mine, but it is missing."
        ),
        BoomWithoutBoard => say!(
            lang,
            "Esperava o tabuleiro todo aberto depois do BOOM, mas nao encontrei.",
            "Expected the whole board opened after the BOOM, but it is missing."
        ),
        EndedEarly { free } => say!(
            lang,
            "Esperava que o jogo seguisse (posicoes livres ainda fechadas: {free}), mas ele \
             terminou.",
            "Expected the game to go on (free cells still closed: {free}), but it ended."
        ),
        WentOn => say!(
            lang,
            "Esperava o fim do programa, pois o jogo terminou, mas ele pediu outro chute.",
            "Expected the program to stop, since the game was over, but it asked for another guess."
        ),
        NoAnswer => say!(
            lang,
            "Esperava a resposta a um chute, mas a saida acaba antes do fim do jogo. O programa \
             quebrou?",
            "Expected the answer to a guess, but the output stops before the game is over. Did \
             the program crash?"
        ),
        NoAnswersFound => say!(
            lang,
            "Esperava as respostas depois das perguntas, mas nao encontrei. Indique o que foi \
             digitado com --input.",
            "Expected the answers after the prompts, but found none. Give what was typed with \
             --input."
        ),
        BadSetUp => say!(
            lang,
            "Esperava linhas, colunas e minas validas no inicio de --input, mas nao encontrei.",
            "Expected valid rows, columns and mines at the start of --input, but found none."
        ),
        NotAGuess => say!(
            lang,
            "Algo que nao e um chute mudou o tabuleiro, e o resto do jogo nao foi julgado.",
            "Something that is not a guess changed the board, so the rest of the game was not \
             judged."
        ),
        Unproved => say!(
            lang,
            "Nao achei contradicao, mas o tabuleiro e complexo demais para provar que nao ha \
             nenhuma.",
            "No contradiction was found, but the board is too complex to prove that there is none."
        ),
        CutOff => {
            let mib = MOST_BYTES >> 20;
            say!(
                lang,
                "A saida passou do limite ({mib} MiB, {MOST_LINES} linhas ou 16 MiB numa linha) e \
                 foi cortada. O programa para quando a entrada acaba?",
                "The output passed the limit ({mib} MiB, {MOST_LINES} lines or 16 MiB in one \
                 line) and was cut off. Does the program stop when its input ends?"
            )
        }
        NoOutput => say!(
            lang,
            "Esperava um jogo, mas o programa quebrou ou terminou antes de mostrar o tabuleiro. Num \
             pipe, um programa em C que quebra perde tudo o que ja tinha escrito.",
            "Expected a game, but the program crashed or stopped before it showed a board. On a \
             pipe, a C program that crashes loses all that it had written."
        ),
        NoGame => say!(
            lang,
            "Esperava um tabuleiro, com linhas como \"  1 | . .|  1\", mas nao encontrei nenhum \
             jogo no texto.",
            "Expected a frame, with rows like \"  1 | . .|  1\", but found no game in the text."
        ),
        StoppedByIdleGuess { repeat: true } => say!(
            lang,
            "Esperava que o jogo seguisse depois de um chute repetido, mas ele parou.",
            "Expected the game to go on after a repeated guess, but it stopped."
        ),
        StoppedByIdleGuess { repeat: false } => say!(
            lang,
            "Esperava que o jogo seguisse depois de um chute fora do tabuleiro, mas ele parou. \
             Confira os limites: linha de 1 a m, coluna de 1 a n.",
            "Expected the game to go on after a guess off the board, but it stopped. Check the \
             bounds: row 1 to m, column 1 to n."
        ),
        SameBoard { runs } => say!(
            lang,
            "Esperava minas diferentes a cada jogo, encontrei as mesmas em {runs} jogos, cada um num \
             segundo diferente. Em C, chame srand(time(NULL)) uma vez, no inicio.",
            "Expected other mines in each game, found the same in {runs} games, each in a \
             different second. In C, call srand(time(NULL)) once, at the start."
        ),
        NeverMined { axis, index, boards } => {
            let line = match axis {
                Axis::Row => say!(lang, "linha {index}", "row {index}"),
                Axis::Column => say!(lang, "coluna {index}", "column {index}"),
            };
            say!(
                lang,
                "Esperava minas em qualquer posicao, mas a {line} ficou sem nenhuma em {boards} \
                 tabuleiros. Confira o intervalo do sorteio.",
                "Expected mines anywhere, but {line} had none in {boards} boards. Check the range \
                 of the draw."
            )
        }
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
            "Esperava uma resposta, mas o programa nao leu nem terminou dentro do limite de tempo. \
             Ha um laco sem fim?",
            "Expected an answer, but the program neither read nor ended within the time limit. Is \
             there an endless loop?"
        ),
        Flooded => say!(
            lang,
            "Esperava uma resposta, mas o programa escreveu mais de 1 MiB. Ha um laco sem fim?",
            "Expected an answer, but the program wrote over 1 MiB. Is there an endless loop?"
        ),
        SetUpRefused => say!(
            lang,
            "Esperava o tabuleiro, pois linhas, colunas e minas sao validas, mas o programa \
             perguntou de novo.",
            "Expected the board, since the rows, columns and mines are valid, but the program \
             asked again."
        ),
        NoSuchFile => say!(lang, "O arquivo nao existe.", "There is no such file."),
        IsAFolder => {
            say!(lang, "E uma pasta, nao um programa.", "This is a folder, not a program.")
        }
        NotExecutable => say!(
            lang,
            "O arquivo nao e executavel. Compile-o, ou use --with.",
            "The file is not executable. Compile it, or use --with."
        ),
        NotStarted(why) => say!(
            lang,
            "Nao consegui executar o programa ou seu interpretador: {why}",
            "The program or its interpreter could not be run: {why}"
        ),
    }
}

fn cause_of(lang: Lang, death: Death) -> String {
    let cause = match death {
        Death::Status(status) => say!(lang, "codigo de saida {status}", "exit status {status}"),
        Death::Signal(signal) => say!(lang, "sinal {signal}", "signal {signal}"),
    };
    // These have the same numbers on every Unix.
    let meaning = match death.signal() {
        Some(4) => say!(lang, "SIGILL, instrucao ilegal", "SIGILL, an illegal instruction"),
        Some(6) => say!(lang, "SIGABRT, abortado", "SIGABRT, aborted"),
        Some(8) => say!(lang, "SIGFPE, divisao por zero", "SIGFPE, a division by zero"),
        Some(9) => say!(lang, "SIGKILL, morto", "SIGKILL, killed"),
        Some(11) => {
            say!(lang, "SIGSEGV, acesso invalido a memoria", "SIGSEGV, a bad memory access")
        }
        _ => return cause,
    };
    format!("{cause} ({meaning})")
}

fn swap(lang: Lang, swapped: bool) -> String {
    if !swapped {
        return String::new();
    }
    say!(lang, " Parece que linha e coluna estao trocadas.", " Row and column seem to be swapped.")
}

pub fn report(lang: Lang, report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    for (kind, findings) in [
        (say!(lang, "Erro", "Fault"), &report.faults),
        (say!(lang, "Aviso", "Warning"), &report.warnings),
    ] {
        lines.extend(findings.iter().map(|Finding { line, problem: found }| {
            let rule = found.rule().name();
            let message = problem(lang, found);
            say!(
                lang,
                "{kind} na linha {line} [{rule}]: {message}",
                "{kind} on line {line} [{rule}]: {message}"
            )
        }));
    }
    let faults = report.faults.len();
    let warnings = report.warnings.len();
    let verdict = if faults == 0 { "OK".into() } else { say!(lang, "FALHOU", "FAILED") };
    let state = if report.finished {
        say!(lang, "terminado", "finished")
    } else {
        say!(lang, "nao terminado", "not finished")
    };
    lines.push(say!(
        lang,
        "{verdict}. Erros: {faults}. Avisos: {warnings}. Jogo {state}.",
        "{verdict}. Faults: {faults}. Warnings: {warnings}. Game {state}."
    ));
    for (tested, title) in [
        (true, say!(lang, "Regras testadas", "Rules exercised")),
        (false, say!(lang, "Regras nao testadas", "Rules not exercised")),
    ] {
        let rules: Vec<&str> = Rule::OF_THE_GAME
            .into_iter()
            .filter(|rule| report.exercised.contains(rule) == tested)
            .map(Rule::name)
            .collect();
        lines.extend((!rules.is_empty()).then(|| format!("{title}: {}", rules.join(", "))));
    }
    lines
}
