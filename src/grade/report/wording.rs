//! The sentences of `grade`'s reports.

use super::doubts::titles;
use super::reasons;
use super::student_report::{Status, StudentReport};
use crate::check::{Rule, Scope};
use crate::console::lang::decimal;
use crate::console::{Lang, say};
use crate::grade::rubric::Mark;

/// The word that starts an entry. `is_a_reason` if the entry says why there is no mark.
pub fn heading(lang: Lang, is_a_reason: bool) -> String {
    if is_a_reason { say!(lang, "Sem nota", "No mark") } else { say!(lang, "Erro", "Fault") }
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

pub fn costs(lang: Lang, cost: Mark, rule: &str) -> String {
    let cost = mark(lang, cost);
    say!(lang, "  Desconto por {rule}: {cost}", "  Taken off for {rule}: {cost}")
}

pub fn same_cause(lang: Lang) -> String {
    say!(
        lang,
        "  Sem novo desconto: a causa parece ser a mesma do erro acima",
        "  Nothing more is taken off: it seems to have the same cause as the fault above"
    )
}

pub fn charged_under(lang: Lang, rule: Rule) -> String {
    let rule = rule.name();
    say!(
        lang,
        "A causa parece ser a mesma de [{rule}], onde já foi descontada.",
        "It seems to have the same cause as [{rule}], where it is charged."
    )
}

pub fn starts_from(lang: Lang, out_of: Mark) -> String {
    let out_of = mark(lang, out_of);
    say!(lang, "A nota parte de {out_of}.", "The mark starts from {out_of}.")
}

/// The sentence on the rules that a mark leaves untested, if there are any.
pub fn untested(lang: Lang, report: &StudentReport) -> Option<String> {
    let has_a_verdict = report.faults.iter().all(|note| !note.is_a_reason);
    if !has_a_verdict || report.untested.is_empty() {
        return None;
    }
    Some(format!("{} {}.", untested_label(lang), titles(lang, &report.untested)))
}

fn untested_label(lang: Lang) -> String {
    say!(lang, "Ficaram sem teste, e sem desconto:", "Not tested, and not charged:")
}

/// The untested rules in brackets, to follow a list of faults. Empty if there are none.
pub fn untested_in_short(lang: Lang, report: &StudentReport) -> String {
    match names(&report.untested) {
        rules if rules.is_empty() => rules,
        rules => say!(lang, " (sem teste: {rules})", " (not tested: {rules})"),
    }
}

pub fn not_tested(lang: Lang) -> String {
    say!(
        lang,
        "Esta regra não foi testada, e não desconta.",
        "This rule was not tested, and takes nothing off."
    )
}

/// The sentence that says why a mark is only suggested, or is provisional.
pub fn why_suggested(lang: Lang, report: &StudentReport) -> Option<String> {
    report.suggested?;
    let cause = if report.faults[0].is_a_reason {
        say!(
            lang,
            "Não consegui jogar uma partida com este programa.",
            "No game could be played with this program."
        )
    } else {
        say!(
            lang,
            "Há vários erros graves, que podem vir de um único engano, ou de uma leitura errada da correção automática.",
            "There are several grave faults, which may come from a single slip, or from a misreading by the automatic grader."
        )
    };
    if report.mark.is_some() { Some(format!("{} {cause}", provisional(lang))) } else { Some(cause) }
}

fn provisional(lang: Lang) -> String {
    say!(
        lang,
        "Esta nota é provisória, e o professor pode revê-la.",
        "This mark is provisional, and the teacher may review it."
    )
}

/// The last line of a student's report, with the mark.
pub fn summary(lang: Lang, report: &StudentReport) -> String {
    let out_of = |score| format!("{}/{}", mark(lang, score), mark(lang, report.out_of));
    if report.mark.is_none()
        && let Some(suggested) = report.suggested.map(out_of)
    {
        return say!(
            lang,
            "CORRIGIR MANUALMENTE. Nota sugerida: {suggested}.",
            "MARK BY HAND. Suggested mark: {suggested}."
        );
    }
    let score = report.mark.map(out_of);
    let result = if report.is_ok { "OK. " } else { "" };
    let faults = report.faults.len();
    let warnings = report.warnings.len();
    let games = report.games;
    match (report.status, score) {
        (Status::NotCompiled, None) => say!(
            lang,
            "NÃO COMPILA. A correção automática não deu nota.",
            "DOES NOT COMPILE. The automatic grader gave no mark."
        ),
        (_, None) => say!(
            lang,
            "CORRIGIR MANUALMENTE. A correção automática não deu nota.",
            "MARK BY HAND. The automatic grader gave no mark."
        ),
        (Status::NotCompiled, Some(score)) => {
            say!(lang, "NÃO COMPILA. Nota: {score}.", "DOES NOT COMPILE. Score: {score}.")
        }
        (_, Some(score)) => say!(
            lang,
            "{result}Nota: {score}. Erros: {faults}. Avisos: {warnings}. Jogos: {games}.",
            "{result}Score: {score}. Faults: {faults}. Warnings: {warnings}. Games: {games}."
        ),
    }
}

/// The totals of a class of `all` students. The mean is of the `marked` alone.
pub fn class_totals(lang: Lang, marked: &[&StudentReport], all: usize) -> String {
    let right = marked.iter().filter(|report| report.is_ok).count();
    let mut text = say!(lang, "Corretos: {right} de {all}.", "Right: {right} of {all}.");
    if let Some(first) = marked.first() {
        let mean = marked.iter().filter_map(|report| report.mark).map(|mark| mark.0).sum::<f64>()
            / marked.len() as f64;
        let places = if first.out_of.0 < 100.0 { 1 } else { 0 };
        let mean = decimal(lang, format!("{mean:.places$}"));
        text += &say!(lang, " Nota média: {mean}.", " Mean score: {mean}.");
    }
    match all - marked.len() {
        0 => text,
        unmarked => say!(
            lang,
            "{text} Sem nota, fora da média: {unmarked}.",
            "{text} With no mark, and not in the mean: {unmarked}."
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

/// The names of these `rules`, as `--cost` takes them.
pub fn names(rules: &[Rule]) -> String {
    rules.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ")
}

/// What went wrong, in one line for a teacher: each charge, or why there is no mark. A suggested
/// mark comes first.
pub fn causes(lang: Lang, report: &StudentReport) -> String {
    let reason = report.faults.iter().find(|note| note.is_a_reason);
    let causes = match (reason, &report.advice) {
        (Some(reason), Some(advice)) => format!("{} {advice}", reason.brief),
        (Some(reason), None) => reason.brief.clone(),
        (None, _) => {
            let rules: Vec<Rule> = report.costs.iter().map(|&(rule, _)| rule).collect();
            titles(lang, &rules) + &untested_in_short(lang, report)
        }
    };
    match report.suggested.map(|suggested| mark(lang, suggested)) {
        Some(suggested) => {
            say!(lang, "nota sugerida {suggested}: ", "suggested mark {suggested}: ") + &causes
        }
        None => causes,
    }
}

/// What went wrong, for a student's comment on Moodle: a line for each charge, with its cost and
/// its first fault.
pub fn in_short(lang: Lang, report: &StudentReport) -> Vec<String> {
    let mut lines = Vec::new();
    if report.is_ok {
        lines.push(no_fault(lang));
    }
    if report.suggested.is_some() {
        lines.push(provisional(lang));
    }
    for &(rule, cost) in &report.costs {
        let first = report.faults.iter().find(|note| note.rule == rule);
        let fault = first.map_or("", |note| &note.brief);
        lines.push(format!("{} {fault}", deduction(lang, rule, cost)));
    }
    lines.extend(untested(lang, report));
    lines.extend(report.set_aside.clone());
    lines
}

/// How each line of [`in_short`] can start, in either language. A comment from an earlier run is
/// recognised by these.
pub fn comment_openings() -> Vec<String> {
    let mut openings = Vec::new();
    for lang in [Lang::PT.accented(), Lang::EN] {
        openings.extend([
            no_fault(lang),
            provisional(lang),
            untested_label(lang),
            reasons::file_graded(lang),
        ]);
        openings.extend(Rule::all(Scope::Named).map(|rule| deduction(lang, rule, Mark(0.0))));
    }
    openings
}

fn no_fault(lang: Lang) -> String {
    say!(lang, "Nenhum erro encontrado.", "No fault was found.")
}

fn deduction(lang: Lang, rule: Rule, cost: Mark) -> String {
    let title = rule.title(lang);
    let cost = mark(lang, cost);
    say!(lang, "Desconto de {cost}, {title}:", "{cost} off for {title}:")
}

/// What a student is told in place of the teacher's `summary`.
pub fn for_the_student(lang: Lang, report: &StudentReport) -> String {
    match report.mark {
        Some(_) => summary(lang, report),
        None => say!(
            lang,
            "A correção automática não deu nota ao seu programa.",
            "The automatic grader gave your program no mark."
        ),
    }
}

/// Tells a teacher on Gradescope what the score of a program with no mark means.
pub fn zero_is_no_mark(lang: Lang) -> String {
    say!(
        lang,
        "O 0 não é uma nota: o Gradescope exige um número. Corrija manualmente antes de publicar.",
        "The 0 is no mark: Gradescope requires a number. Mark this by hand before you publish."
    )
}
