//! The code that is graded is the code that was meant, and the report says what was left out.

use serde_json::{Value, json};

use crate::class::{grade, hand_in, planted, results, text, with_fault};

const RIGHT: &str = include_str!("../../samples/right/recursive.c");

#[test]
#[ignore = "needs Landlock and Java"]
fn a_java_file_is_graded_whatever_class_it_declares() {
    let folder = tempfile::tempdir().unwrap();
    let right = planted(include_str!("../../samples/class/Carla.java"));
    let silent = "public class Carla { public static void main(String[] a) { new Tab(); } }";
    hand_in(
        folder.path(),
        &[
            ("Carla.java", &right),
            ("outro-1.java", silent),
            ("Tab.java", "class Tab { Carla dona; }"),
            ("dois/Carla.java", silent),
            ("dois/Tab.java", "public class Tab {}"),
            ("dois/Tab (1).java", "public class Tab { int novo; }"),
        ],
    );
    let results = results(folder.path(), "", "turma/outro-1.java turma/dois");
    assert_eq!(results[0]["faults"][0]["rule"], "no-game", "{}", results[0]);
    assert!(results[1]["faults"][0]["message"].as_str().unwrap().contains("several programs"));
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn code_that_is_set_aside_is_named_in_every_report() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(
        folder.path(),
        &[("ana/a.c", RIGHT), ("ana/b.c", RIGHT), ("ana/rascunho.c", "not C"), ("ana/x.py", "")],
    );
    for form in ["text", "json", "vpl", "gradescope", "text turma/ana/a.c"] {
        let report =
            text(&grade(folder.path(), "", &format!("turma/ana --lang en --report {form}")).stdout);
        assert!(
            report.contains("File graded: a.c. Set aside: b.c, rascunho.c and x.py."),
            "{report}"
        );
    }
    let table = text(&grade(folder.path(), "", "turma/ana --report csv-br").stdout);
    assert!(
        table.contains(";100;corrigido;Arquivo avaliado: a.c. Ficaram de fora: b.c"),
        "{table}"
    );
}

#[test]
fn a_class_from_another_platform_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(
        folder.path(),
        &[
            ("VPL/Ana 1 ana/2026-12-30-05-02-11/ep3.c", RIGHT),
            ("VPL/Bia 2 bia/2026-12-30-06-00-00/ep3.c", RIGHT),
            ("Canvas/ana_101_5001_ep3.c", RIGHT),
            ("Canvas/bia_LATE_102_5002_ep3.c", RIGHT),
        ],
    );
    for platform in ["VPL", "Canvas"] {
        let output = grade(folder.path(), "", &format!("turma/{platform}"));
        let cause = format!("a whole class from {platform}, and only Moodle's");
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains(&cause),
            "{output:?}"
        );
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_notebook_that_fails_after_we_changed_it_has_no_mark_at_any_cost() {
    let folder = tempfile::tempdir().unwrap();
    let source = include_str!("../../samples/windows/otavio.py");
    let game = planted(source);
    let in_a_string = format!("def main():\n    exec({game:?}, {{'__name__': '__main__'}})");
    let notebooks: [(&[&str], Value); 8] = [
        (&[&in_a_string, "%time main()"], json!(100)),
        (
            &["x = !ls\npip install nada\nfrom IPython.display import *\nclear_output()", &game],
            json!(100),
        ),
        (&["!pip install nada", &with_fault(source, "fixed-seed")], json!(60)),
        (&[&format!("%%writefile jogo.py\n{game}"), "import jogo"], Value::Null),
        (&[&format!("%%writefile jogo.py\n{game}"), "!python jogo.py"], Value::Null),
        (&["x = !ls\nprint(x[0])", &game], Value::Null),
        (&["pip install nada\nimport nada", &game], Value::Null),
        (&[&in_a_string, "get_ipython().run_line_magic('time', 'main()')"], Value::Null),
    ];
    for (index, (cells, _)) in notebooks.iter().enumerate() {
        let cells: Vec<Value> =
            cells.iter().map(|cell| json!({"cell_type": "code", "source": cell})).collect();
        hand_in(
            folder.path(),
            &[(&format!("{index}.ipynb"), &json!({"cells": cells}).to_string())],
        );
    }
    let results = results(folder.path(), "", "turma/* --cost build=100 --cost no-game=100");
    assert_eq!(results.len(), notebooks.len());
    for (result, (_, score)) in results.iter().zip(notebooks) {
        assert_eq!(result["score"], score, "{result}");
        assert_eq!(score.is_null(), result.to_string().contains("as a notebook does"), "{result}");
    }
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn gradescope_passes_no_rule_that_could_not_be_tested() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(folder.path(), &[("a.c", RIGHT)]);
    let has_index = |program: &str| {
        let output = grade(
            folder.path(),
            "cc -w turma/a.c -o ready;",
            &format!("{program} --report gradescope"),
        );
        assert!(output.status.success(), "{output:?}");
        text(&output.stdout).contains("\"index\"")
    };
    assert!(has_index("turma/a.c") && !has_index("ready"));
}
