//! Why a program that ran gets no mark, in words. Each sentence says only what was seen.

use super::runtime_errors::{cause_of, limit};
use crate::check::Rule;
use crate::console::text::clipped;
use crate::console::{Lang, say};
use crate::grade::judge::doubt::{Doubt, Reason};
use crate::grade::observe::Answered;
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::spelled;

/// How many characters are quoted of a question.
const QUOTED_CHARACTERS: usize = 50;

/// The sentences for a doubt. If our typing may be behind it, they say what was asked and typed.
pub fn doubt(lang: Lang, doubt: &Doubt) -> String {
    let reason = reason(lang, &doubt.reason);
    let is_about_the_start = matches!(
        doubt.reason,
        Reason::StopsWithNoBoard(_)
            | Reason::RaisesWithNoBoard(_)
            | Reason::AsksOn
            | Reason::Unreadable
            | Reason::TakesNoGuess
            | Reason::OtherMines
            | Reason::Missing(_)
    );
    match &doubt.scene {
        Some(scene) if is_about_the_start => {
            format!("{reason} {}", what_was_typed(lang, &scene.typed))
        }
        _ => reason,
    }
}

/// Lists each question with our answer. The questions are added outside `say!`, so that they keep
/// their accents.
fn what_was_typed(lang: Lang, typed: &[Answered]) -> String {
    if typed.is_empty() {
        return say!(lang, "Ele não leu nenhuma resposta.", "It read no answer.");
    }
    let mut parts = Vec::new();
    for Answered { question, answer } in typed {
        let answer = if answer.is_empty() { "Enter".into() } else { format!("\"{answer}\"") };
        parts.push(match question.trim() {
            "" => say!(lang, "{answer} sem pergunta", "{answer} with no question"),
            question => format!(
                "{answer} {} \"{}\"",
                say!(lang, "em", "at"),
                clipped(question, QUOTED_CHARACTERS)
            ),
        });
    }
    format!("{} {}.", say!(lang, "Digitei", "We typed"), parts.join(", "))
}

fn reason(lang: Lang, reason: &Reason) -> String {
    match reason {
        Reason::StopsWithNoBoard(None) => say!(
            lang,
            "O programa parou sem mostrar um tabuleiro. Talvez ele esperasse outras respostas.",
            "The program stopped with no board shown. It may have wanted other answers."
        ),
        Reason::StopsWithNoBoard(Some(runtime_error))
        | Reason::RaisesWithNoBoard(runtime_error) => {
            let start = say!(
                lang,
                "Sem mostrar um tabuleiro, o programa",
                "With no board shown, the program"
            );
            format!("{start} {}", how_it_stopped(lang, runtime_error))
        }
        Reason::ShowsEverything => say!(
            lang,
            "O programa pede um chute mostrando todas as minas e todos os números. As posições devem ficar fechadas até serem abertas.",
            "The program asks for a guess while it shows every mine and number. Cells must stay closed until they are opened."
        ),
        Reason::AsksOn => say!(
            lang,
            "O programa ficou esperando algo, sem mostrar um tabuleiro que eu conseguisse ler.",
            "The program kept waiting for something, and showed no board that could be read."
        ),
        Reason::Unreadable => say!(
            lang,
            "O programa desenhou algo que não consegui ler como um tabuleiro do tamanho que eu queria.",
            "The program drew something that could not be read as a board of the size that we meant."
        ),
        Reason::TakesNoGuess => say!(
            lang,
            "Em nenhuma tentativa vi um chute abrir a sua posição e o jogo continuar.",
            "In no try was a guess seen to open its cell, with the game going on."
        ),
        Reason::Missing(runtime_error) => {
            format!(
                "{} {}",
                say!(lang, "O programa", "The program"),
                how_it_stopped(lang, runtime_error)
            )
        }
        Reason::UnknownSymbol(symbol) => {
            let start = say!(
                lang,
                "Os jogos não mostraram o que significa o símbolo",
                "The games did not show the meaning of the symbol"
            );
            format!("{start} \"{}\".", spelled(*symbol))
        }
        Reason::NoZero => say!(
            lang,
            "O chute pareceu continuar fechado, e nenhum tabuleiro mostrou um 0. Talvez os dois tenham o mesmo símbolo.",
            "The guess seemed to stay closed, and no board showed a 0. The two may have the same symbol."
        ),
        Reason::UnknownQuestion(question) => {
            let start = say!(lang, "Não descobri o que responder a", "No answer was found to");
            format!("{start} \"{}\".", clipped(question, 60))
        }
        Reason::OtherMines => say!(
            lang,
            "Em nenhum jogo a quantidade de minas ficou perto do número digitado. Talvez o programa peça outra coisa.",
            "In no game was the number of mines near the one that was typed. The program may ask for something else."
        ),
        Reason::TwoSetsOfMines => say!(
            lang,
            "As posições que terminam este jogo não são as que a tela parece mostrar como minas.",
            "The cells that end this game are not those that the screen seems to show as mines."
        ),
        Reason::NotRepeated(rule) => {
            let title = rule.title(lang);
            say!(
                lang,
                "Este jogo mostrou um erro ({title}) que não se repetiu ao jogar de novo.",
                "This game showed a fault ({title}) that did not come again on a replay."
            )
        }
    }
}

fn how_it_stopped(lang: Lang, runtime_error: &RuntimeError) -> String {
    match runtime_error {
        RuntimeError::Crashed(cause, place) => {
            let place = place.as_ref().map_or(String::new(), |place| format!(", {place}"));
            format!(
                "{}: {}{place}.",
                say!(lang, "parou com um erro", "stopped with an error"),
                cause_of(lang, cause)
            )
        }
        RuntimeError::MissingResource(what) => {
            format!(
                "{}: {what}",
                say!(
                    lang,
                    "parou depois de não encontrar algo nesta máquina",
                    "stopped after it failed to find something on this machine"
                )
            )
        }
        RuntimeError::Exceeded(passed) => {
            let limit = limit(lang, *passed);
            say!(lang, "passou do limite de {limit}.", "passed the limit of {limit}.")
        }
        RuntimeError::Flooded => say!(lang, "escreveu sem parar.", "wrote without end."),
        _ => say!(
            lang,
            "não leu nem terminou dentro do limite de tempo.",
            "neither read nor ended within the time limit."
        ),
    }
}

/// The sentence for a program with no mark because these `rules` could not be tested.
pub fn unproved(lang: Lang, rules: &[Rule]) -> String {
    let rules = titles(lang, rules);
    say!(
        lang,
        "Não consegui testar regras que valem mais do que qualquer erro encontrado: {rules}.",
        "Rules that cost more than any fault that was found could not be tested: {rules}."
    )
}

/// The titles of these `rules`, as a list.
pub fn titles(lang: Lang, rules: &[Rule]) -> String {
    rules.iter().map(|rule| lang.spell(rule.title(lang).into())).collect::<Vec<_>>().join(", ")
}
