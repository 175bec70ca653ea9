//! What a program did against the rules, in words that a student can act on.

use crate::board::Cell;
use crate::check::finding::Violation::{self, *};
use crate::check::finding::{Axis, CascadePattern};
use crate::console::lang::list;
use crate::console::text::harmless;
use crate::console::{Lang, say};
use crate::formats::picture;

/// The sentence for a violation.
pub fn violation(lang: Lang, violation: &Violation) -> String {
    let wordings =
        [frame, restam, numbers, opening, cascade, repeat, off_board, boom, ending, mines];
    wordings.iter().find_map(|words| words(lang, violation)).expect("each violation has its words")
}

fn frame(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        Drawn { expected, found } if found.is_empty() && expected.contains('+') => say!(
            lang,
            "No tabuleiro, falta a moldura: uma linha de traços acima dele, e outra abaixo.",
            "The board lacks its border: a line of dashes above it, and another below."
        ),
        Drawn { found, .. } if found.is_empty() => say!(
            lang,
            "No tabuleiro, faltam os números das colunas, acima e abaixo da moldura.",
            "The board lacks its column numbers, above and below the border."
        ),
        Wording { expected, found } if found.is_empty() => say!(
            lang,
            "Esperava \"{expected}\", mas não encontrei.",
            "Expected \"{expected}\", but it is missing."
        ),
        Drawn { expected, found } | Wording { expected, found } => {
            // The program's own words keep their accents, even where ours lose them.
            let start =
                say!(lang, "Esperava \"{expected}\", encontrei", "Expected \"{expected}\", found");
            format!("{start} \"{}\".", harmless(found))
        }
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
        _ => return None,
    })
}

fn restam(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        NoStatus { expected } => say!(
            lang,
            "Esperava \"restam {expected} posições livres\" junto do tabuleiro, mas não encontrei.",
            "Expected \"restam {expected} posicoes livres\" beside the frame, but it is missing."
        ),
        Restam { expected, found } => {
            say!(
                lang,
                "Restam {expected} posições livres (as fechadas menos as minas), mas o programa mostrou {found}.",
                "There are {expected} free cells left (closed cells less mines), but the program showed {found}."
            )
        }
        _ => return None,
    })
}

fn numbers(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        WrongNumber(picture::WrongNumber { cell, mines: expected, shown: found }) => say!(
            lang,
            "Esperava {expected} em {cell}, que é o número de minas ao redor, encontrei {found}.",
            "Expected {expected} at {cell}, the number of mines around it, found {found}."
        ),
        NoLayout(why) if why.clues.is_empty() => say!(
            lang,
            "Esperava números compatíveis com o total de minas pedido, mas eles exigem outro \
             total.",
            "Expected numbers that agree with the mines asked for, but they need another total."
        ),
        NoLayout(why) => {
            let clues = list(lang, &why.clues);
            say!(
                lang,
                "Esperava números que alguma distribuição das minas explicasse, mas nenhuma \
                 explica os que estão em {clues} e ao redor.",
                "Expected numbers that some layout of the mines explains, but none explains those \
                 at and around {clues}."
            )
        }
        MineCount { expected, found } => say!(
            lang,
            "Esperava {expected} minas, encontrei {found}.",
            "Expected {expected} mines, found {found}."
        ),
        _ => return None,
    })
}

fn opening(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        OpenAtStart(cell) => say!(
            lang,
            "Esperava tudo fechado antes do primeiro chute, encontrei {cell} aberta.",
            "Expected every cell closed before the first guess, found {cell} open."
        ),
        NotDrawn(guess) => say!(
            lang,
            "Esperava o tabuleiro com {guess} aberta, pois ela estava fechada, mas ele não foi \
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
        OpenedAnother { guess, cell } => {
            let mut words = say!(
                lang,
                "Esperava {guess} aberta depois do chute, mas foi {cell} que abriu.",
                "Expected {guess} open after the guess, but it was {cell} that opened."
            );
            if *cell == Cell::new(guess.row + 1, guess.col + 1) {
                words += &say!(
                    lang,
                    " Linhas e colunas contam a partir de 1.",
                    " Rows and columns count from 1."
                );
            }
            words
        }
        Renumbered { typed: [first, second], opened } => say!(
            lang,
            "O chute \"{first} {second}\" abre {opened}. No enunciado, a linha vem antes da coluna, \
             e as duas contam a partir de 1.",
            "The guess \"{first} {second}\" opens {opened}. In the assignment, the row comes before \
             the column, and both count from 1."
        ),
        AlsoOpened { guess, cell } => say!(
            lang,
            "Esperava {cell} fechada, pois nenhum 0 a liga ao chute {guess}, encontrei-a aberta.",
            "Expected {cell} closed, since no 0 links it to the guess {guess}, found it open."
        ),
        _ => return None,
    })
}

fn cascade(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        ShortCascade { zero, closed, pattern } => {
            say!(
                lang,
                "Esperava {closed} aberta, pois é vizinha do 0 em {zero}, encontrei-a fechada.",
                "Expected {closed} open, as a neighbour of the 0 at {zero}, found it closed."
            ) + &cascade_advice(lang, *pattern)
        }
        Changed { cell, expected, found } => say!(
            lang,
            "Esperava que {cell} continuasse a mostrar {expected}, encontrei \"{found}\".",
            "Expected {cell} to go on showing {expected}, found \"{found}\"."
        ),
        _ => return None,
    })
}

fn cascade_advice(lang: Lang, pattern: Option<CascadePattern>) -> String {
    match pattern {
        None => String::new(),
        Some(CascadePattern::OneRing) => say!(
            lang,
            " Só as vizinhas do chute abriram. Cada 0 que abre deve abrir as dele também.",
            " Only the guess's neighbours opened. Each 0 that opens must open its own too."
        ),
        Some(CascadePattern::Diagonals) => say!(
            lang,
            " Só faltaram diagonais. Todo 0 abre as 8 vizinhas.",
            " Only diagonals were missed. Every 0 opens all 8 neighbours."
        ),
    }
}

fn repeat(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        SilentRepeat(cell) => say!(
            lang,
            "Esperava um aviso de que {cell} já estava aberta, mas não houve nenhum.",
            "Expected a message that {cell} was already open, but there was none."
        ),
        RepeatChanged(cell) => say!(
            lang,
            "Esperava que nada mudasse, pois {cell} já estava aberta, mas o jogo mudou.",
            "Expected no change, since {cell} was already open, but the game changed."
        ),
        RepeatCounted => say!(
            lang,
            "Um chute repetido não abre nada, mas o total de posições livres diminuiu.",
            "A repeated guess opens nothing, but the count of free cells fell."
        ),
        StoppedByIdleGuess { repeat: true } => say!(
            lang,
            "Esperava que o jogo seguisse depois de um chute repetido, mas ele parou.",
            "Expected the game to go on after a repeated guess, but it stopped."
        ),
        _ => return None,
    })
}

fn off_board(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        OffBoardChanged => say!(
            lang,
            "Esperava que nada mudasse, pois o chute está fora do tabuleiro, mas o jogo mudou.",
            "Expected no change, since the guess is off the board, but the game changed."
        ),
        OffBoardCounted => say!(
            lang,
            "Um chute fora do tabuleiro não abre nada, mas o total de posições livres diminuiu.",
            "A guess off the board opens nothing, but the count of free cells fell."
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
            "Esperava que {guess} valesse, pois está no tabuleiro, mas foi recusada. Confira os \
             limites: linha de 1 a m, coluna de 1 a n.",
            "Expected {guess} to be valid, since it is on the board, but it was refused. Check the \
             bounds: row 1 to m, column 1 to n."
        ),
        StoppedByIdleGuess { repeat: false } => say!(
            lang,
            "Esperava que o jogo seguisse depois de um chute fora do tabuleiro, mas ele parou. \
             Confira os limites: linha de 1 a m, coluna de 1 a n.",
            "Expected the game to go on after a guess off the board, but it stopped. Check the \
             bounds: row 1 to m, column 1 to n."
        ),
        _ => return None,
    })
}

fn boom(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        FalseBoom { guess, swapped, .. } => {
            say!(
                lang,
                "Esperava que o jogo seguisse, pois {guess} não é mina, encontrei BOOM.",
                "Expected the game to go on, since {guess} is no mine, found BOOM."
            ) + &swap(lang, *swapped)
        }
        NoBoom(guess) | SilentBoom(guess) => say!(
            lang,
            "Esperava BOOM, pois {guess} é mina, mas não encontrei.",
            "Expected BOOM, since {guess} is a mine, but it is missing."
        ),
        SameEnding => say!(
            lang,
            "Este chute ganha o jogo, mas o programa diz o mesmo que numa derrota.",
            "This guess wins the game, but the program says the same as after a loss."
        ),
        BoomWithoutBoard => say!(
            lang,
            "Esperava o tabuleiro todo aberto depois do BOOM, mas não encontrei.",
            "Expected the whole board opened after the BOOM, but it is missing."
        ),
        EndedUnseen(guess) => say!(
            lang,
            "Esperava o tabuleiro todo aberto, pois o jogo terminou em {guess} sem vitória, mas não encontrei.",
            "Expected the whole board opened, since the game ended at {guess} with no win, but it is missing."
        ),
        _ => return None,
    })
}

fn ending(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        EndedEarly { free } => say!(
            lang,
            "Esperava que o jogo seguisse (posições livres ainda fechadas: {free}), mas ele \
             terminou.",
            "Expected the game to go on (free cells still closed: {free}), but it ended."
        ),
        WentOn { won: true, .. } => say!(
            lang,
            "Este chute abriu a última posição livre e ganhou o jogo, mas o programa pediu outro.",
            "This guess opened the last free cell and won the game, but the program asked for another."
        ),
        WentOn { won: false, .. } => say!(
            lang,
            "Este chute acertou uma mina e perdeu o jogo, mas o programa pediu outro.",
            "This guess hit a mine and lost the game, but the program asked for another."
        ),
        _ => return None,
    })
}

fn mines(lang: Lang, violation: &Violation) -> Option<String> {
    Some(match violation {
        SameBoard { runs } => say!(
            lang,
            "Esperava minas diferentes a cada jogo, encontrei as mesmas em {runs} jogos, cada um num \
             segundo diferente. Em C, chame srand(time(NULL)) uma vez, no início.",
            "Expected other mines in each game, found the same in {runs} games, each in a \
             different second. In C, call srand(time(NULL)) once, at the start."
        ),
        NeverMined { axis, index, boards, .. } => {
            let line = match axis {
                Axis::Row => say!(lang, "linha {index}", "row {index}"),
                Axis::Column => say!(lang, "coluna {index}", "column {index}"),
            };
            say!(
                lang,
                "Esperava minas em qualquer posição, mas a {line} ficou sem nenhuma em {boards} \
                 tabuleiros. Confira o intervalo do sorteio.",
                "Expected mines anywhere, but {line} had none in {boards} boards. Check the range \
                 of the draw."
            )
        }
        MinesShown => say!(
            lang,
            "Esperava as minas em segredo, mas o programa mostra todas antes do primeiro chute. Sobrou alguma linha de teste?",
            "Expected the mines to be secret, but the program shows them before the first guess. Was a debugging line left in?"
        ),
        _ => return None,
    })
}

fn swap(lang: Lang, swapped: bool) -> String {
    if !swapped {
        return String::new();
    }
    say!(lang, " Parece que linha e coluna estão trocadas.", " Row and column seem to be swapped.")
}
