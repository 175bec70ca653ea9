//! One right program, with a habit or a bug at a time. `.ci/run` runs these with two compilers.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::class::{grade, hand_in, planted, text, with_fault};
use crate::support;

const RIGHT: &str = include_str!("../../samples/right/recursive.c");

pub const SEED: &str = "srand(time(NULL));";
const TURN: &str = "printf(\"Proximo chute: \");";
const DRAW: &str = "1 + rand() % m";
pub const READ: &str = "if (!dentro(i, j)) puts";
pub const WIN: &str = "puts(\"Parabens, venceu!\");";

/// A program that seeds with 0, which is a fault, unless each of Windows' functions works.
const MORE_OF_WINDOWS: &str = "char s[9], *rest; struct tm date; time_t now = time(0); \
    localtime_s(&date, &now); strncpy_s(s, 9, \"ab cd ef\", 4); strtok_s(s, \" \", &rest); \
    srand(_getpid() * (!strcmp(rest, \"c\") && date.tm_year > 99 && CLK_TCK && !_chdir(\".\")));";

/// The right program with `head` before it, and with each second text in place of the first.
pub fn variant(head: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(format!("{head}{RIGHT}"), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

pub fn before(anchor: &str, code: &str) -> String {
    variant("", &[(anchor, &format!("{code} {anchor}"))])
}

fn results(folder: &Path, options: &str) -> Vec<Value> {
    let output = grade(folder, "", &format!("turma/* --json --lang en {options}"));
    assert!(text(&output.stderr).lines().all(|line| line.starts_with("Done: ")), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

pub fn graded(files: &[(&str, String)], options: &str) -> impl Fn(&str) -> Value + use<> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, source)| hand_in(folder.path(), &[(name, source)]));
    let results = results(folder.path(), options);
    move |name| results.iter().find(|result| result["student"] == name).unwrap().clone()
}

#[test]
#[ignore = "needs compilers"]
fn a_right_program_gets_100_whatever_its_habits() {
    let windows = "system(\"color 0A\"); system(\"CLS\"); Sleep(9000); DWORD mode; \
        GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode); SetConsoleMode(0, mode);";
    let files = [
        (
            "conio.c",
            variant("#include <conio.h>\n", &[(SEED, "srand(time(0)); getch(); clrscr();")]),
        ),
        ("windows.c", variant("#include <Windows.h>\n", &[(TURN, &format!("{windows} {TURN}"))])),
        ("pause.c", before(WIN, "system(\"pause > nul\");")),
        (
            "safe.c",
            variant(
                "",
                &[
                    ("scanf(", "scanf_s("),
                    (SEED, "char t[9]; srand(time(0) + atoi(itoa(7, t, 10)));"),
                ],
            ),
        ),
        (
            "gets.cpp",
            before("printf(\"De o numero de linhas", "char t[99]; puts(\"Quem?\"); gets(t);"),
        ),
        (
            "names.c",
            variant(
                "#include <math.h>\n#include <string.h>\n",
                &[("falta", "index"), ("dentro", "random"), ("borda", "y1")],
            ),
        ),
        (
            "names.cpp",
            variant(
                "#include <cmath>\n#include <iostream>\nusing namespace std;\n",
                &[("falta", "size"), ("dentro", "random"), ("ab[", "y1[")],
            ),
        ),
        ("const.c", variant("", &[("#define T 102", "const int T = 102;")])),
        (
            "old.c",
            variant(
                "typedef enum { false, true } bool;\n",
                &[("#include <time.h>", ""), ("int main(void)", "main()")],
            ),
        ),
        ("new.c", variant("", &[("int dentro", "bool dentro")])),
        (
            "void.cpp",
            variant(
                "",
                &[
                    ("int main(void)", "void main()"),
                    ("return 0;", "return;"),
                    ("void borda", "int borda"),
                ],
            ),
        ),
        (
            "all.cpp",
            variant("#include <bits/stdc++.h>\n", &[(SEED, "srand(std::random_device()());")]),
        ),
        ("notepad.c.txt", variant("", &[])),
        (
            "own-file.c",
            before(SEED, "if (fopen(\"a\", \"r\")) return 0; fclose(fopen(\"a\", \"w\"));"),
        ),
        ("ranking.c", before("return 0;\n}", "fputs(\"1\", fopen(\"/ranking\", \"a\"));")),
        (
            "menu.c",
            before(
                TURN,
                "do printf(\"1 - Vai\\n5 - Para\\n? \"), scanf(\"%d\", &i); while (i != 1 && i != 5); if (i == 5) return mostra(1), 0;",
            ),
        ),
        ("limit.c", before(SEED, "while (z > m * n / 5) scanf(\"%d\", &z);")),
        ("overflow.c", variant("", &[(DRAW, "1 + rand() * m / (RAND_MAX + 1)")])),
        ("short-rand.c", variant("", &[(DRAW, "1 + (int)(rand() / 32768.0 * m)")])),
        ("long-rand.c", variant("", &[(DRAW, "1 + (int)(rand() / 2147483648.0 * m)")])),
        (
            "random.c",
            variant(
                "",
                &[
                    (DRAW, "1 + (int)((random() + time(0)) % RAND_MAX / (RAND_MAX + 1.0) * m)"),
                    (SEED, "srandom(time(0));"),
                ],
            ),
        ),
        ("long.c", variant("", &[("scanf(\"%d\"", "scanf(\"%ld\"")])),
        (
            "pointers.c",
            variant(
                "",
                &[
                    ("b[T][T], ab", "**b, ab"),
                    (
                        SEED,
                        "srand(time(0)); b = malloc((m + 2) * sizeof(int)); for (i = 0; i < m + 2; i++) b[i] = calloc(n + 2, 4);",
                    ),
                ],
            ),
        ),
        (
            "late-board.c",
            variant(
                "",
                &[
                    (SEED, "srand(time(0)); if (z > m * n / 2) z = m * n / 2;"),
                    (
                        "mina\"); mostra(1);",
                        "mina\"); puts(\"Enter?\"); getchar(); getchar(); mostra(1);",
                    ),
                ],
            ),
        ),
        ("zero-leaves.c", before(READ, "if (i == 0) return 0;")),
        (
            "studio.cpp",
            variant(
                "#include \"stdafx.h\"\n#include <iostream>\n",
                &[
                    ("main(void)", "_tmain(int, _TCHAR **)"),
                    (
                        SEED,
                        "char t[9]; strcpy_s(t, \"1\"); strcat_s(t, 9, \"2\"); srand(time(0) * (strcmp(t, \"12\") == 0));",
                    ),
                ],
            ),
        ),
        ("hex-rand.c", variant("", &[(DRAW, "1 + (rand() * m >> 15)")])),
        ("longs.c", variant("long unused;\n", &[("scanf(\"%d\"", "scanf(\"%ld\"")])),
        (
            "rewind.c",
            before(
                TURN,
                "rewind(stdin); puts(\"Enter?\"); if (getchar() != 10) return 1; _flushall();",
            ),
        ),
        (
            "enter.c",
            variant(
                "#include <conio.h>\n",
                &[("scanf(\"%d\", &z);", "while ((i = getch()) != 13) z = 10 * z + i - 48;")],
            ),
        ),
        ("char.c", variant("", &[("b[i][j] ? -1 :", "b[i][j] ? (char)-1 :")])),
        ("least.c", before(SEED, "while (z < 3) puts(\"Minimo 3:\"), scanf(\"%d\", &z);")),
        ("most.c", before(SEED, "if (z > m * n / 4) z = m * n / 4;")),
        (
            "clocks.cpp",
            variant(
                "#include <windows.h>\n#include <algorithm>\nusing namespace std;\n",
                &[(
                    SEED,
                    "SYSTEMTIME t; GetLocalTime(&t); char s[9]; sprintf_s(s, \"%d\", 7); sprintf_s(s, 9, \"8\"); sscanf_s(s, \"%d\", &i); _sleep(9000); \
                    srand((i == 8) * (t.wMilliseconds + GetTickCount64() + GetCurrentProcessId() + min(1, 2u) + max(1, 2)));",
                )],
            ),
        ),
        (
            "more.c",
            variant("#include <direct.h>\n#include <string.h>\n", &[(SEED, MORE_OF_WINDOWS)]),
        ),
        (
            "more.cpp",
            variant(
                "#include <direct.h>\n#include <string.h>\n",
                &[(SEED, &MORE_OF_WINDOWS.replace("s, 9,", "s,"))],
            ),
        ),
        ("busy.c", before(TURN, "for (clock_t t = clock(); clock() < t + CLOCKS_PER_SEC;);")),
    ];
    let result = graded(&files, "");
    let charged =
        files.iter().map(|(name, _)| result(name)).filter(|marked| marked["score"] != 100);
    assert_eq!(charged.map(|marked| marked.to_string()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs compilers"]
fn any_way_of_asking_again_is_right_and_a_bound_that_it_lacks_is_not() {
    let macros = "#define R scanf(\"%d\", &i)\n#define C scanf(\"%d\", &j)\n#define P printf
#define BAD_R (i < 1 || i > m)\n#define BAD_C (j < 1 || j > n)\n";
    let ways = [
        r#"do P("Linha: "), R; while BAD_R; do P("Coluna: "), C; while BAD_C;"#,
        r#"do P("> "), R; while BAD_R; do P("> "), C; while BAD_C;"#,
        r#"P("Linha: "); do R; while BAD_R; P("Coluna: "); do C; while BAD_C;"#,
        r#"P("Casa: "), R, C; while BAD_R P("Linha? "), R; while BAD_C P("Coluna? "), C;"#,
        r#"P("L: "), R, P("C: "), C; while (BAD_R || BAD_C) P("Outra: "), R, C;"#,
        r#"P("L: "), R, P("C: "), C; while (BAD_R || BAD_C) P("Nova linha: "), R, P("E a coluna: "), C;"#,
        r#"P("Linha (0 desiste): "), R; if (!i) return mostra(1), 0; do P("Coluna: "), C; while BAD_C;"#,
    ];
    let mut files = Vec::new();
    for (index, way) in ways.into_iter().enumerate() {
        let read = "if (scanf(\"%d %d\", &i, &j) != 2) return 0;";
        let right = variant(macros, &[(TURN, ""), (read, way)]);
        let lacking = right
            .replace("j < 1 || j > n", "j < 1")
            .replace(READ, "if (j > n) falta--; else if (BAD_R || BAD_C) puts");
        files.extend([(format!("right{index}.c"), right), (format!("lacking{index}.c"), lacking)]);
    }
    let files: Vec<_> = files.iter().map(|(name, source)| (&**name, source.clone())).collect();
    let result = graded(&files, "");
    for (name, _) in files {
        let score = if name.starts_with("right") { 100 } else { 85 };
        assert_eq!(result(name)["score"], score, "{}", result(name));
    }
}

#[test]
#[ignore = "needs compilers"]
fn other_drawings_and_pythons_calls_on_windows_cost_nothing() {
    let python = |head: &str| {
        format!("{head}\n{}", planted(include_str!("../../samples/windows/otavio.py")))
    };
    let windows = "import locale, os, subprocess, winsound
locale.setlocale(locale.LC_ALL, 'Portuguese_Brazil.1252')
subprocess.run(['cmd', '/c', 'cls'])
winsound.PlaySound('a.wav', winsound.SND_FILENAME | winsound.SND_ASYNC)
os.startfile('a.mp3')";
    let mine = (
        "printf(\"%2d\", b[i][j] ? -1 : viz(i, j))",
        "printf(\" %c\", b[i][j] ? 15 : '0' + viz(i, j))",
    );
    let files = [
        (
            "boxes.c",
            variant("", &[("\" .\"", "\" \\xdb\""), ("|%", "\\xba%"), ("d |", "d \\xba"), mine]),
        ),
        ("graph.c", variant("", &[("int i = 1; i <= m; i++", "int i = m; i >= 1; i--")])),
        (
            "bare.c",
            variant(
                "",
                &[
                    ("printf(\"De o numero de colunas da matriz do jogo: \");", ""),
                    ("printf(\"De o numero de minas: \");", ""),
                    ("puts(\"\\nBem vindo ao caca minas!\");", ""),
                    ("printf(\"Situacao atual (restam %d posicoes livres)\\n\", falta);", ""),
                    ("nums(); borda();", "borda();"),
                    ("\"%3d |\"", "\"%d |\""),
                    ("\"|%3d\\n\", i", "\"|\\n\""),
                ],
            ),
        ),
        ("suits.c", variant("", &[("\" .\"", "\" \\4\""), mine])),
        ("windows.py", python(windows)),
        ("dll.py", python("import ctypes; ctypes.WinDLL('kernel32')")),
    ];
    let result = graded(&files, "");
    let scores = files.map(|(name, _)| result(name)["score"].as_u64());
    assert_eq!(scores, [Some(97), Some(97), Some(94), Some(97), Some(100), None]);
}

#[test]
#[ignore = "needs compilers"]
fn a_notebook_its_export_and_the_teachers_libraries_run() {
    let folder = tempfile::tempdir().unwrap();
    let game = planted(include_str!("../../samples/windows/otavio.py"));
    let start = "!pip install nada\n%reset -f\nfrom IPython.display import clear_output\nclear_output(wait=True)\n";
    let cells =
        [("markdown", "# EP3"), ("code", start), ("code", "%%bash\nls -l"), ("code", &game)];
    let cells =
        cells.map(|(kind, source)| serde_json::json!({"cell_type": kind, "source": [source]}));
    hand_in(
        folder.path(),
        &[
            ("a.ipynb", &serde_json::json!({ "cells": cells }).to_string()),
            ("b.py", &format!("get_ipython().system('ls')\n{start}{game}")),
            // numpy needs the first, and the second is in the user's own folder.
            ("c.py", &format!("import _datetime, datetime, minha\n{game}")),
        ],
    );
    let install = "export PYTHONUSERBASE=$PWD/own; site=$(python3 -m site --user-site); mkdir -p $site; touch $site/minha.py;";
    let table = text(&grade(folder.path(), install, "turma/* --report csv").stdout);
    assert_eq!(table.matches(",100,true,").count(), 3, "{table}");
}

#[test]
#[ignore = "needs compilers"]
fn a_crash_at_the_win_costs_the_same_under_a_teachers_command() {
    let game = planted(include_str!("../../samples/windows/otavio.py"));
    let dies = "import builtins\nsay = print\nbuiltins.print = lambda *a, **k: 1 / 0 if 'campe' in str(a) else say(*a, **k)\n";
    let files = [("dies.py", format!("{dies}{game}"))];
    for options in ["", "--with python3"] {
        let result = graded(&files, options)("dies.py");
        assert!(result["score"] == 60 && result["faults"][0]["rule"] == "crash", "{result}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_compiler_behind_a_shim_is_run() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(folder.path(), &[("a.c", RIGHT)]);
    // As asdf's does, it needs a file that the sandbox hides.
    let shim = "command -v cc > chosen; printf '#!/bin/sh\\nexec $(cat %s/chosen) \"$@\"\\n' \"$PWD\" > shim; chmod +x shim; CC=./shim";
    let output = grade(folder.path(), shim, "turma/a.c");
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs compilers"]
fn utf_16_builds_and_java_leaves_its_tests_out() {
    let folder = tempfile::tempdir().unwrap();
    let java = planted(include_str!("../../samples/class/Carla.java"));
    let test = "import org.junit.Test; class CarlaTest { @Test void joga() { new Carla(); } }";
    hand_in(folder.path(), &[("java/src/Carla.java", &java), ("java/test/CarlaTest.java", test)]);
    let wide: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("turma/wide.c"), wide).unwrap();
    let scores: Vec<Value> =
        results(folder.path(), "").iter().map(|result| result["score"].clone()).collect();
    assert_eq!(scores, [97, 100]);
}

#[test]
#[ignore = "needs compilers"]
fn a_rare_bug_is_charged_once_and_has_its_line() {
    let flood = "if (!viz(i, j))";
    let mut cases = vec![
        (variant("", &[("&z)", "z)")]), 0, "crash", ":29."),
        (variant("", &[(" || ab[i][j]) return", ") return")]), 60, "crash", ":12."),
        (
            before("ab[i][j] = 1;", "static int fim[9], mais[9]; mais[0] = fim[j];"),
            85,
            "index",
            ":11.",
        ),
        (before(flood, "if (i < m || j < n)"), 70, "cascade", "Game "),
        (before(flood, "if (i > 1 || j > 1)"), 70, "cascade", "Game "),
        (variant("", &[("return s;", "return s > 6 ? 6 : s;")]), 60, "numbers", "Game "),
        (variant("", &[("return s;", "return s % 8;")]), 60, "numbers", "Expected 8"),
        (variant("", &[(SEED, "")]), 60, "random", "srand"),
        (before("i = 1 + rand()", SEED), 70, "hang", ":31."),
        (
            variant(
                "",
                &[
                    ("int i, j;", "int i, j, fim[9][9];"),
                    ("while (falta)", "while (falta && !fim[2][2])"),
                ],
            ),
            60,
            "unset",
            "never set",
        ),
        (variant("", &[("&i, &j", "&j, &i")]), 85, "opening", "row comes before"),
        (
            variant("", &[("&i, &j", "&j, &i"), ("chute: ", "(x y): ")]),
            85,
            "opening",
            "row comes before",
        ),
        (
            variant(
                "",
                &[
                    (TURN, "do printf(\"Coluna: \"), scanf(\"%d\", &j); while (j < 1 || j > n);"),
                    (
                        "if (scanf(\"%d %d\", &i, &j) != 2) return 0;",
                        "do printf(\"Linha: \"), scanf(\"%d\", &i); while (i < 1 || i > m);",
                    ),
                ],
            ),
            85,
            "opening",
            "row comes before",
        ),
        (
            variant(
                "",
                &[("chute: ", "chute (de 0 em diante): "), (READ, &format!("i++, j++; {READ}"))],
            ),
            85,
            "opening",
            "count from 1",
        ),
        (before(READ, "i++, j++;"), 85, "opening", "count from 1"),
        (
            variant(
                "",
                &[("s += b", "if (i + p > 1) s += b"), ("abre(i+p", "if (i + p > 1) abre(i+p")],
            ),
            60,
            "numbers",
            "Game ",
        ),
        (
            variant("", &[("% m; j = 1 + rand() % n", "% n; j = 1 + rand() % m")]),
            70,
            "random",
            "had none",
        ),
        (
            variant("", &[("livres)\\n\", falta", "livres)\\n\", falta + 1")]),
            85,
            "restam",
            "free cells",
        ),
        (before(TURN, "static int turns; if (++turns > 2) abort();"), 60, "crash", "SIGABRT"),
        (before(READ, "while (1) puts(\"Posicao invalida\");"), 20, "hang", "without end"),
        (before(READ, "if (i < 1 || i > m) return 0;"), 85, "off-board", "stopped"),
        (before("abre(i, j);\n", "if (falta == 1) abort(); else"), 60, "crash", "SIGABRT"),
    ];
    for rest in 0..12 {
        let crash = format!("if (rand() % 12 == {rest}) *(volatile int *)0 = 1;");
        cases.push((before("falta = m", &crash), 60, "crash", ":32."));
    }
    let names: Vec<String> = (0..cases.len()).map(|index| format!("{index}.c")).collect();
    let files: Vec<_> =
        names.iter().zip(&cases).map(|(name, case)| (&**name, case.0.clone())).collect();
    let result = graded(&files, "");
    for (name, (_, score, rule, words)) in names.iter().zip(cases) {
        let fault = &result(name)["faults"][0];
        let has_words = fault["message"].as_str().is_some_and(|message| message.contains(words));
        assert!(
            result(name)["score"] == score && fault["rule"] == rule && has_words,
            "{}",
            result(name)
        );
    }
}

#[test]
#[ignore = "needs compilers"]
fn what_does_not_build_has_no_mark_and_its_cause() {
    let cases = [
        ("semicolon.c", variant("", &[("m * n - z;", "m * n - z")]), "does not compile here"),
        ("library.c", variant("#include <semtal.h>\n", &[]), "missing here: semtal.h"),
        ("link.c", variant("", &[(SEED, "semeia();")]), "missing here: semeia."),
        ("window.cpp", variant("#include <graphics.h>\n", &[]), "window toolkit"),
        ("print.py", "print 'linhas'\ninput()".into(), "Python 2"),
        ("raw.py", "m = raw_input('linhas')".into(), "Python 2"),
        ("module.py", "import semtal\ninput()".into(), "missing here: semtal"),
    ];
    let files = cases.clone().map(|(name, source, _)| (name, source));
    let [result, charged] = ["", "--cost build=70"].map(|options| graded(&files, options));
    for (name, _, cause) in cases {
        assert!(
            result(name)["faults"][0]["message"].as_str().unwrap().contains(cause),
            "{}",
            result(name)
        );
        assert_eq!((&result(name)["score"], &charged(name)["score"]), (&Value::Null, &30.into()));
    }
}

#[test]
#[ignore = "needs compilers"]
fn two_runs_give_the_same_bytes_and_check_sees_the_crash() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let python = with_fault(include_str!("../../samples/windows/nina.py"), "crash-at-win");
    let cpp = with_fault(include_str!("../../samples/windows/julia.cpp"), "no-check");
    let c = variant("", &[(" || ab[i][j]) return", ") return")]);
    hand_in(folder, &[("a.c", &c), ("b.cpp", &cpp), ("c.py", &python)]);
    let first = results(folder, "--threads 1 --keep first");
    assert_eq!(first, results(folder, "--threads 3 --keep second"));
    for entry in fs::read_dir(folder.join("first")).unwrap() {
        let name = entry.unwrap().file_name();
        let [first, second] =
            ["first", "second"].map(|run| fs::read(folder.join(run).join(&name)).unwrap());
        assert_eq!(first, second, "{name:?}");
    }
    assert!(first[2]["faults"][0]["message"].as_str().unwrap().contains("ZeroDivisionError"));
    assert!(first[2]["faults"][0]["message"].as_str().unwrap().contains("See c.py:"));
    let game = first[0]["faults"][0]["game"].as_u64().unwrap();
    let line = format!("campo-minado check first/01-a_c-{game:02}.txt");
    let output = support::command(&line, folder).output().unwrap();
    assert!(!output.status.success() && text(&output.stdout).contains("[crash]"), "{output:?}");
}

#[test]
#[ignore = "needs compilers"]
fn one_complaint_may_ask_again_for_a_row_and_for_a_column() {
    let source = include_str!("../../samples/class/ana.c");
    // With no seed, the first move after those complaints is on a mine.
    let with = |fault| with_fault(source, fault);
    let files =
        [("ana.c", with("")), ("fixed.c", with("no-seed")), ("dies.c", with("endless-flood"))];
    let result = graded(&files, "--cost frame=0 --cost restam=0");
    assert_eq!(files.map(|(name, _)| result(name)["score"].clone()), [100, 60, 60]);
}

#[test]
#[ignore = "needs compilers"]
fn a_students_own_header_is_found_in_angle_brackets() {
    let folder = tempfile::tempdir().unwrap();
    let source = variant("", &[("#define T 102", "#include <Limite.h>")]);
    hand_in(folder.path(), &[("a/src/ep.c", &source), ("a/inc/Limite.h", "#define T 102")]);
    hand_in(folder.path(), &[("b/ep.c", &source), ("b/Limite.h", "#define T 102")]);
    let output = grade(folder.path(), "", "turma/a turma/b/ep.c");
    assert!(output.status.success(), "{output:?}");
}
