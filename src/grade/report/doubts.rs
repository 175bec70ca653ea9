//! Why a program that ran gets no mark, in words. Each sentence says only what was seen.

use super::runtime_errors::{cause_of, limit};
use crate::check::Rule;
use crate::console::text::clipped;
use crate::console::{Lang, say};
use crate::grade::judge::doubt::Reason;
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::spelled;

/// The sentence for a doubt. The program's own words are added outside `say!`, so that they keep
/// their accents.
pub fn reason(lang: Lang, reason: &Reason) -> String {
    match reason {
        Reason::StopsWithNoBoard { answers, runtime_error } => {
            let when = match answers {
                0 => say!(lang, "Sem ler nada", "Having read nothing"),
                1 => say!(lang, "Depois de ler uma resposta", "After reading one answer"),
                _ => say!(
                    lang,
                    "Depois de ler {answers} respostas",
                    "After reading {answers} answers"
                ),
            };
            let start = say!(
                lang,
                "{when}, e sem mostrar um tabuleiro desse tamanho, o programa",
                "{when}, and with no board of that size shown, the program"
            );
            format!("{start} {}", how_it_stopped(lang, runtime_error.as_ref()))
        }
        Reason::AsksOn => say!(
            lang,
            "Digitei linhas, colunas e minas, mas o programa não mostrou um tabuleiro desse tamanho e continuou esperando algo.",
            "The rows, columns and mines were typed, but the program showed no board of that size and still waited for something."
        ),
        Reason::Unreadable => say!(
            lang,
            "Não consegui ler um tabuleiro desse tamanho nesta tela.",
            "No board of that size could be read on this screen."
        ),
        Reason::TakesNoGuess => say!(
            lang,
            "Não vi o chute abrir sua posição, digitando \"2 4\", \"2,4\" ou um número por linha.",
            "A guess was not seen to open its cell, typed as \"2 4\", as \"2,4\" or one number to a line."
        ),
        Reason::Missing(runtime_error) => {
            format!(
                "{} {}",
                say!(lang, "O programa", "The program"),
                how_it_stopped(lang, Some(runtime_error))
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

fn how_it_stopped(lang: Lang, runtime_error: Option<&RuntimeError>) -> String {
    match runtime_error {
        Some(RuntimeError::Crashed(cause, place)) => {
            let place = place.as_ref().map_or(String::new(), |place| format!(", {place}"));
            format!(
                "{}: {}{place}.",
                say!(lang, "parou com um erro", "stopped with an error"),
                cause_of(lang, cause)
            )
        }
        Some(RuntimeError::MissingResource(what)) => {
            format!(
                "{}: {what}",
                say!(
                    lang,
                    "parou depois de não encontrar algo nesta máquina",
                    "stopped after it failed to find something on this machine"
                )
            )
        }
        Some(RuntimeError::Exceeded(passed)) => {
            let limit = limit(lang, *passed);
            say!(lang, "passou do limite de {limit}.", "passed the limit of {limit}.")
        }
        Some(RuntimeError::Flooded) => say!(lang, "escreveu sem parar.", "wrote without end."),
        Some(_) => say!(
            lang,
            "não leu nem terminou dentro do limite de tempo.",
            "neither read nor ended within the time limit."
        ),
        None => say!(lang, "terminou.", "ended."),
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
