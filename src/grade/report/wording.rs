//! The sentences of `grade`'s reports.

use super::sheet::{Sheet, Status};
use crate::check::Rule;
use crate::console::lang::decimal;
use crate::console::{Lang, say};
use crate::grade::rubric::Mark;

pub fn heading(lang: Lang, status: Status) -> String {
    match status {
        Status::ByHand => say!(lang, "Sem nota", "No mark"),
        Status::Marked | Status::NotCompiled => say!(lang, "Erro", "Fault"),
    }
}

pub fn warning(lang: Lang) -> String {
    say!(lang, "Aviso", "Warning")
}

pub fn status(lang: Lang, status: Status) -> String {
    match status {
        Status::Marked => say!(lang, "corrigido", "marked"),
        Status::ByHand => say!(lang, "corrigir manualmente", "mark by hand"),
        Status::NotCompiled => say!(lang, "não compila", "does not compile"),
    }
}

pub fn mark(lang: Lang, mark: Mark) -> String {
    decimal(lang, mark.to_string())
}

pub fn costs(lang: Lang, cost: Mark, cause: Rule) -> String {
    let cost = mark(lang, cost);
    let cause = cause.name();
    say!(lang, "  Desconto por [{cause}]: {cost}", "  Taken off for [{cause}]: {cost}")
}

pub fn same_cause(lang: Lang, first: Rule) -> String {
    let first = first.name();
    say!(
        lang,
        "  Sem novo desconto: tem a mesma causa que [{first}]",
        "  Nothing more is taken off: it has the same cause as [{first}]"
    )
}

pub fn starts_from(lang: Lang, out_of: Mark) -> String {
    let out_of = mark(lang, out_of);
    say!(
        lang,
        "A nota parte de {out_of}, e cada causa de erro desconta uma vez.",
        "The mark starts from {out_of}, and each cause of faults takes something off once."
    )
}

pub fn untested(lang: Lang, rules: &[Rule]) -> String {
    let rules = names(rules);
    say!(
        lang,
        "Sem teste e sem desconto, por causa de outro erro: {rules}",
        "Not tested, and not charged, because of another fault: {rules}"
    )
}

pub fn not_tested(lang: Lang) -> String {
    say!(lang, "Um erro impediu o teste desta regra.", "A fault kept this rule from being tested.")
}

pub fn summary(lang: Lang, sheet: &Sheet) -> String {
    let score = format!("{}/{}", mark(lang, sheet.mark), mark(lang, sheet.out_of));
    let result = if sheet.is_ok { "OK".into() } else { say!(lang, "FALHOU", "FAILED") };
    let faults = sheet.faults.len();
    let warnings = sheet.warnings.len();
    let games = sheet.games;
    match sheet.status {
        Status::ByHand => say!(
            lang,
            "CORRIGIR MANUALMENTE. A correção automática não deu nota.",
            "MARK BY HAND. The automatic grader gave no mark."
        ),
        Status::NotCompiled => {
            say!(lang, "NÃO COMPILA. Nota: {score}.", "DOES NOT COMPILE. Score: {score}.")
        }
        Status::Marked => say!(
            lang,
            "{result}. Nota: {score}. Erros: {faults}. Avisos: {warnings}. Jogos: {games}.",
            "{result}. Score: {score}. Faults: {faults}. Warnings: {warnings}. Games: {games}."
        ),
    }
}

/// The mean is of the `marked`, among `all` the students.
pub fn class_totals(lang: Lang, marked: &[&Sheet], all: usize) -> String {
    let right = marked.iter().filter(|sheet| sheet.is_ok).count();
    let mut text = say!(lang, "Corretos: {right} de {all}.", "Right: {right} of {all}.");
    if let Some(first) = marked.first() {
        let mean = marked.iter().map(|sheet| sheet.mark.0).sum::<f64>() / marked.len() as f64;
        let places = if first.out_of.0 < 100.0 { 1 } else { 0 };
        let mean = decimal(lang, format!("{mean:.places$}"));
        text += &say!(lang, " Nota média: {mean}.", " Mean score: {mean}.");
    }
    match all - marked.len() {
        0 => text,
        left => say!(
            lang,
            "{text} Sem nota, fora da média: {left}.",
            "{text} With no mark, and not in the mean: {left}."
        ),
    }
}

pub fn commonest(lang: Lang, counts: &[(Rule, usize)]) -> String {
    let counts: Vec<String> =
        counts.iter().map(|(rule, count)| format!("{} ({count})", rule.name())).collect();
    let counts = counts.join(", ");
    say!(lang, "Erros mais comuns: {counts}", "Commonest faults: {counts}")
}

pub fn for_details(lang: Lang) -> String {
    say!(
        lang,
        "Para ver os erros de um programa, avalie-o sozinho ou use --feedback PASTA.",
        "To see a program's faults, grade it alone or use --feedback DIR."
    )
}

pub fn names(rules: &[Rule]) -> String {
    rules.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ")
}

/// What a teacher's spreadsheet says went wrong: each cause once, or why there is no mark.
pub fn faults_in_portuguese(sheet: &Sheet) -> String {
    match (sheet.status, sheet.faults.first()) {
        (Status::ByHand, Some(reason)) => reason.message.clone(),
        (Status::NotCompiled, Some(note)) => {
            let mut errors = note.screen.iter().filter(|line| line.to_lowercase().contains("erro"));
            errors
                .next()
                .or(note.screen.first())
                .map_or(String::new(), |line| line.trim().to_owned())
        }
        _ => {
            sheet.costs.iter().map(|&(rule, _)| in_portuguese(rule)).collect::<Vec<_>>().join(", ")
        }
    }
}

fn in_portuguese(rule: Rule) -> &'static str {
    match rule {
        Rule::Frame => "desenho do tabuleiro",
        Rule::Wording => "texto das mensagens",
        Rule::Restam => "contagem de posições livres",
        Rule::Numbers => "números errados",
        Rule::MineCount => "quantidade de minas",
        Rule::Opening => "abertura da posição",
        Rule::Cascade => "abertura em cascata",
        Rule::OpenCells => "posição aberta que muda",
        Rule::Repeat => "chute repetido",
        Rule::OffBoard => "limites do tabuleiro",
        Rule::Boom => "explosão da mina",
        Rule::Ending => "fim do jogo",
        Rule::Random => "sorteio das minas",
        Rule::MinesShown => "minas à mostra",
        Rule::Crash => "programa quebra",
        Rule::Hang | Rule::Limit => "programa trava",
        Rule::Input => "recusa dados válidos",
        Rule::Answer | Rule::NoGame | Rule::Run | Rule::Build => "jogo incompleto",
    }
}
