//! Which marks are published, what a 100 rests on, and whether the feedback is true.

use std::fs;

use serde_json::{Value, json};

use crate::class::{grade, hand_in, text};
use crate::habits::{READ, SEED, WIN, before, graded, variant};

const STATUS: &str = "printf(\"Situacao atual (restam %d posicoes livres)\\n\", falta);";
const BOOM: &str = "puts(\"BOOOOOOOM!!! Voce acaba de pisar em uma mina\");";

/// A program with two grave faults: it never seeds, and never wins.
fn twice_broken() -> String {
    variant("", &[(SEED, ""), ("while (falta)", "while (1)")])
}

fn rules(result: &Value) -> Vec<&str> {
    let faults = result["faults"].as_array().unwrap();
    faults.iter().map(|fault| fault["rule"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs compilers"]
fn two_grave_faults_make_a_suggestion_that_only_the_teacher_can_publish() {
    let files = [("ep.c", twice_broken())];
    let held = graded(&files, "")("ep.c");
    assert_eq!(
        [&held["status"], &held["score"], &held["suggested"]],
        [&json!("by-hand"), &Value::Null, &json!(30)]
    );
    assert_eq!(graded(&files, "--take-suggested")("ep.c")["score"], 30);

    let folder = tempfile::tempdir().unwrap();
    hand_in(folder.path(), &[("Ana_1_assignsubmission_file/ep.c", &twice_broken())]);
    let sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,\
                 Last modified (submission),Last modified (grade),Feedback comments\n\
                 Participant 1,Ana,Submitted,,100.00,Yes,-,-,\n";
    fs::write(folder.path().join("sheet.csv"), sheet).unwrap();
    let filled = |options: &str| {
        let output =
            grade(folder.path(), "", &format!("turma/* --worksheet sheet.csv --lang en {options}"));
        (text(&output.stdout), text(&output.stderr))
    };
    let (worksheet, left_for_the_teacher) = filled("");
    assert!(worksheet.contains("Submitted,,100.00") && !worksheet.contains("30"), "{worksheet}");
    assert!(left_for_the_teacher.contains("--take-suggested"), "{left_for_the_teacher}");
    let (worksheet, _) = filled("--take-suggested");
    assert!(worksheet.contains("Submitted,30") && worksheet.contains("provisional"), "{worksheet}");
}

#[test]
#[ignore = "needs compilers"]
fn each_plain_bug_costs_what_the_rubric_says_and_a_refusal_costs_nothing() {
    let refusal = "if (m > 10 || n > 10 || m < 2 || !z) return puts(\"Nao aceito\");";
    let no_repeat = ("puts(\"Essa ja foi aberta\")", "");
    let echo = format!("printf(\"Chute %d %d\\n\", i, j); {READ}");
    let below = format!("mostra(0); {STATUS}");
    let cases = [
        (variant("", &[("T 102", "T 12")]), 85, Some("sizes")),
        (variant("", &[("z, falta;", "z; signed char falta;")]), 85, Some("sizes")),
        (
            variant("", &[("if (!dentro(i, j)) puts", "if (!dentro(i, j) || j > 9) puts")]),
            85,
            Some("sizes"),
        ),
        (before(SEED, "if (m == 1) m = 1 / (m - 1);"), 85, Some("sizes")),
        (before(SEED, refusal), 100, None),
        (variant("", &[(WIN, BOOM)]), 90, Some("boom")),
        (variant("", &[("livres)\\n\", falta", "livres)\\n\", falta + z")]), 85, Some("restam")),
        (variant("", &[(&format!("{STATUS} mostra(0);"), &below)]), 100, None),
        (variant("", &[no_repeat, (READ, &echo)]), 90, Some("repeat")),
        (before(READ, "puts(\"Versao 1.0, a partir do zero\"); i++, j++;"), 85, Some("opening")),
    ];
    let names: Vec<String> = (0..cases.len()).map(|index| format!("{index}.c")).collect();
    let files: Vec<_> =
        names.iter().zip(&cases).map(|(name, case)| (&**name, case.0.clone())).collect();
    let result = graded(&files, "");
    for (name, (_, score, rule)) in names.iter().zip(cases) {
        let result = result(name);
        assert_eq!(
            (&result["score"], rules(&result)),
            (&json!(score), Vec::from_iter(rule)),
            "{result}"
        );
    }
}

#[test]
#[ignore = "needs compilers"]
fn the_feedback_shows_the_move_that_went_wrong_and_no_false_advice() {
    let one_ring = "if (dentro(i+p, j+q) && !ab[i+p][j+q]) ab[i+p][j+q] = 1, falta--;";
    let files = [
        ("never-wins.c", variant("", &[("while (falta)", "while (1)")])),
        ("one-ring.c", variant("", &[("abre(i+p, j+q);", one_ring)])),
        ("four-ways.c", variant("", &[("abre(i+p, j+q);", "if (!p || !q) abre(i+p, j+q);")])),
        ("shows-all.c", variant("", &[("mostra(0);", "mostra(1);")])),
    ];
    let result = graded(&files, "");
    let message = |name| result(name)["faults"][0]["message"].as_str().unwrap().to_owned();
    let screen = result("never-wins.c")["faults"][0]["screen"].to_string();
    assert!(screen.contains("restam 0") && !screen.contains("BOOO"), "{screen}");
    assert!(message("never-wins.c").contains("won the game"), "{}", message("never-wins.c"));
    assert!(!message("one-ring.c").contains("diagonal"), "{}", message("one-ring.c"));
    assert!(message("four-ways.c").contains("diagonal"), "{}", message("four-ways.c"));
    assert_eq!(
        (rules(&result("shows-all.c")), &result("shows-all.c")["suggested"]),
        (vec!["mines-shown"], &json!(20))
    );
}

#[test]
#[ignore = "needs compilers"]
fn an_example_has_no_guess_that_its_fault_does_not_need() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(folder.path(), &[("ep3.c", include_str!("../../examples/ep3.c"))]);
    let report = text(&grade(folder.path(), "", "turma/ep3.c --lang en").stdout);
    let guesses = report.lines().find_map(|line| line.trim().strip_prefix("Guesses: "));
    assert!(guesses.is_some_and(|guesses| guesses.matches('(').count() == 1), "{report}");
}
