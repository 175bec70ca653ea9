//! The report of `check`, in words that a student can act on.

mod game;
mod transcript;

pub use game::violation;

use super::finding::{Finding, FindingKind};
use super::report::Report;
use super::rule::{Rule, Scope};
use crate::console::{Lang, say};

/// The sentence for a finding.
pub fn finding(lang: Lang, kind: &FindingKind) -> String {
    match kind {
        FindingKind::Game(violation) => game::violation(lang, violation),
        FindingKind::Transcript(error) => transcript::error(lang, error),
    }
}

pub fn game_heading(lang: Lang, number: usize, games: usize) -> String {
    say!(lang, "Jogo {number} de {games}", "Game {number} of {games}")
}

pub fn report(lang: Lang, report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    for (kind, findings) in [
        (say!(lang, "Erro", "Fault"), &report.faults),
        (say!(lang, "Aviso", "Warning"), &report.warnings),
    ] {
        lines.extend(findings.iter().map(|Finding { line, kind: found }| {
            let rule = found.rule().name();
            let place = say!(lang, "{kind} na linha {line}", "{kind} on line {line}");
            format!("{place} [{rule}]: {}", finding(lang, found))
        }));
    }
    let faults = report.faults.len();
    let warnings = report.warnings.len();
    let verdict = if faults == 0 { "OK".into() } else { say!(lang, "FALHOU", "FAILED") };
    let state = if report.finished {
        say!(lang, "terminado", "finished")
    } else {
        say!(lang, "não terminado", "not finished")
    };
    lines.push(say!(
        lang,
        "{verdict}. Erros: {faults}. Avisos: {warnings}. Jogo {state}.",
        "{verdict}. Faults: {faults}. Warnings: {warnings}. Game {state}."
    ));
    for (tested, title) in [
        (true, say!(lang, "Regras testadas", "Rules exercised")),
        (false, say!(lang, "Regras não testadas", "Rules not exercised")),
    ] {
        let rules: Vec<&str> = Rule::all(Scope::Game)
            .filter(|rule| report.exercised.contains(rule) == tested)
            .map(Rule::name)
            .collect();
        if !rules.is_empty() {
            lines.push(format!("{title}: {}", rules.join(", ")));
        }
    }
    lines
}
