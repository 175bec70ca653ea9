//! The reports of `grade`, in words. Whatever comes from a program or a file name is made harmless.

use std::collections::BTreeMap;

use super::record::Fault;
use super::verdict::Verdict;
use crate::check::problem::Rule;
use crate::check::wording::problem;
use crate::console::text::{harmless, wrapped};
use crate::console::{Lang, say};

/// What went wrong, after the size and the guess that showed it.
pub fn message(lang: Lang, fault: &Fault) -> String {
    let problem = harmless(&problem(lang, &fault.problem));
    let Some(level) = fault.level else { return problem };
    let size = level.size();
    let board = match level.mines() {
        1 => say!(lang, "Tabuleiro {size} com 1 mina", "Board {size} with 1 mine"),
        mines => {
            say!(lang, "Tabuleiro {size} com {mines} minas", "Board {size} with {mines} mines")
        }
    };
    match fault.guess {
        Some(guess) => {
            say!(lang, "{board}, chute {guess}. {problem}", "{board}, guess {guess}. {problem}")
        }
        None => format!("{board}. {problem}"),
    }
}

/// What the program drew. A long line is cut, never wrapped.
pub fn screen(fault: &Fault) -> Vec<String> {
    let lines = fault.screen.iter().map(|line| harmless(line.replace('\t', " ").trim_end()));
    lines.map(|line| line.chars().take(74).collect()).collect()
}

/// A fault with its screen.
pub fn fault(lang: Lang, fault: &Fault) -> Vec<String> {
    let mut lines = finding(&say!(lang, "Erro", "Fault"), lang, fault);
    lines.extend(screen(fault).iter().map(|line| format!("  > {line}")));
    lines
}

fn finding(kind: &str, lang: Lang, fault: &Fault) -> Vec<String> {
    let rule = fault.problem.rule().name();
    let text = wrapped(&format!("{kind} [{rule}]: {}", message(lang, fault)));
    text.lines().map(String::from).collect()
}

/// The whole report on one program.
pub fn student(lang: Lang, name: &str, verdict: &Verdict) -> Vec<String> {
    let mut lines = Vec::new();
    for found in &verdict.faults {
        lines.extend(fault(lang, found));
        lines.push(String::new());
    }
    for warning in &verdict.warnings {
        lines.extend(finding(&say!(lang, "Aviso", "Warning"), lang, warning));
    }
    let untested = names(verdict.untested());
    if !untested.is_empty() && !verdict.exercised.is_empty() {
        let text = say!(
            lang,
            "Sem pontos, pois um erro impediu o teste: {untested}",
            "No points, since a fault kept them from being tested: {untested}"
        );
        lines.extend(wrapped(&text).lines().map(String::from));
    }
    lines.push(format!("{}: {}", harmless(name), summary(lang, verdict)));
    lines
}

pub fn summary(lang: Lang, verdict: &Verdict) -> String {
    let result = if verdict.is_ok() { "OK".into() } else { say!(lang, "FALHOU", "FAILED") };
    let score = verdict.score();
    let faults = verdict.faults.len();
    let warnings = verdict.warnings.len();
    let games = verdict.games.len();
    say!(
        lang,
        "{result}. Nota: {score}/100. Erros: {faults}. Avisos: {warnings}. Jogos: {games}.",
        "{result}. Score: {score}/100. Faults: {faults}. Warnings: {warnings}. Games: {games}."
    )
}

pub fn untested(lang: Lang) -> String {
    say!(lang, "Um erro impediu o teste desta regra.", "A fault kept this rule from being tested.")
}

/// A line for each program, and then the faults from the commonest down.
pub fn class(lang: Lang, graded: &[(String, Verdict)]) -> Vec<String> {
    let width = graded.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0).min(40);
    let mut counts: BTreeMap<Rule, usize> = BTreeMap::new();
    let mut lines = Vec::new();
    for (name, verdict) in graded {
        let broken = broken(verdict);
        broken.iter().for_each(|&rule| *counts.entry(rule).or_default() += 1);
        let detail = match verdict.faults.first() {
            _ if verdict.is_ok() => "OK".into(),
            Some(fault) if broken == [Rule::Run] => format!("run: {}", message(lang, fault)),
            _ => names(broken.into_iter()),
        };
        lines.push(format!("{:width$}  {:3}  {detail}", harmless(name), verdict.score()));
    }
    let all = graded.len();
    let right = graded.iter().filter(|(_, verdict)| verdict.is_ok()).count();
    let mean =
        graded.iter().map(|(_, verdict)| f64::from(verdict.score())).sum::<f64>() / all as f64;
    lines.push(say!(
        lang,
        "\nCorretos: {right} de {all}. Nota media: {mean:.0}.",
        "\nRight: {right} of {all}. Mean score: {mean:.0}."
    ));
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let counts: Vec<String> =
        counts.iter().map(|(rule, count)| format!("{} ({count})", rule.name())).collect();
    let counts = counts.join(", ");
    if !counts.is_empty() {
        lines.push(wrapped(&say!(
            lang,
            "Erros mais comuns: {counts}",
            "Commonest faults: {counts}"
        )));
        lines.push(say!(
            lang,
            "Para ver os erros de um programa, avalie-o sozinho.",
            "To see a program's faults, grade it alone."
        ));
    }
    lines
}

/// The rules that were broken, each once.
pub fn broken(verdict: &Verdict) -> Vec<Rule> {
    let mut rules: Vec<Rule> = verdict.faults.iter().map(|fault| fault.problem.rule()).collect();
    rules.dedup();
    rules
}

pub fn names(rules: impl Iterator<Item = Rule>) -> String {
    rules.map(Rule::name).collect::<Vec<_>>().join(", ")
}
