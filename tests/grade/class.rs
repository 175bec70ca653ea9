//! `grade` on what a class hands in. The tests that need a compiler are left to `.ci/run`.

use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::Value;

use crate::support;

const FOUR_WAY: &str = include_str!("../../examples/ep3.c");

/// The example, with its cascade mended.
fn right() -> String {
    let all = "for (int k = 0; k < 9; k++) open_cell(r + k / 3 - 1, c + k % 3 - 1);";
    FOUR_WAY.replace("open_cell(r - 1, c);", all)
}

pub fn planted(source: &str) -> String {
    with_fault(source, "")
}

pub fn with_fault(source: &str, fault: &str) -> String {
    source.replace("@FAULTS@", fault)
}

pub fn hand_in(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join("turma").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

pub fn grade(folder: &Path, before: &str, arguments: &str) -> Output {
    grade_as_typed(folder, before, &format!("{} {arguments}", support::confinement()))
}

/// Runs `campo-minado grade` in a shell, which expands `turma/*`.
pub fn grade_as_typed(folder: &Path, before: &str, arguments: &str) -> Output {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{before} \"$GAME\" grade {arguments}")]).current_dir(folder);
    shell.env("GAME", support::command("campo-minado", folder).get_program()).output().unwrap()
}

/// The JSON results of a run of `grade`, in English.
pub fn results(folder: &Path, before: &str, arguments: &str) -> Vec<Value> {
    let output = grade_as_typed(folder, before, &format!("--json --lang en {arguments}"));
    assert_ne!(output.status.code(), Some(2), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

fn every_file(folder: &Path) -> Vec<String> {
    let listing = std::process::Command::new("find").arg(folder).output().unwrap().stdout;
    text(&listing).lines().map(String::from).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn every_student_gets_a_row_even_with_nothing_to_build() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    hand_in(
        folder,
        &[
            ("=Ana Júlia_1_assignsubmission_file_/relatório.pdf", ""),
            ("Bia_2_assignsubmission_file_ep3.zip", "Rar!"),
            ("Caio_3_assignsubmission_file/a.c", "int main() {}"),
            ("Caio_3_assignsubmission_file/b/b.py", "input()"),
            ("Caio_3_assignsubmission_file/._c.c", "int main() { }"),
            ("__MACOSX/._x.c", ""),
        ],
    );
    let output = grade(folder, "LC_ALL=C", "turma/* --report csv-br --feedback turma/notas");
    let table = text(&output.stdout);
    let rows: Vec<&str> = table.split_terminator("\r\n").collect();
    assert_eq!((rows[0], rows.len()), ("\u{feff}aluno;id;nota;situacao;erros", 4), "{table}");
    for start in [
        "'=Ana Júlia;1;;corrigir manualmente;Não há código",
        "Bia;2;;corrigir manualmente;Só há um arquivo compactado",
        "Caio;3;;corrigir manualmente;Há vários programas: a.c, b/b.py.",
    ] {
        assert!(rows.iter().any(|row| row.starts_with(start)), "{table}");
    }
    assert!(folder.join("turma/notas/Ana Júlia_1_assignsubmission_file_devolutiva.txt").is_file());
    assert!(table.contains("do tipo RAR") && table.contains("use turma/*"), "{table}");
    let caio =
        fs::read_to_string(folder.join("turma/notas/Caio_3_assignsubmission_file_devolutiva.txt"))
            .unwrap();
    assert!(
        caio.contains("vários programas") && !caio.contains("turma/*") && !caio.contains("MANUAL"),
        "{caio}"
    );
    let again = grade(folder, "LC_ALL=C", "turma/* --report csv-br --feedback turma/notas");
    assert_eq!(again.stdout, output.stdout);

    let vpl = text(&grade(folder, "", "turma/Bia* --report vpl").stdout);
    assert!(vpl.contains("CORRIGIR MANUALMENTE") && !vpl.contains("Grade :=>>"), "{vpl}");
    let results = grade(folder, "", "turma/Bia* --report gradescope").stdout;
    let results: Value = serde_json::from_slice(&results).unwrap();
    assert!(results["output"].as_str().unwrap().starts_with("CORRIGIR MANUALMENTE"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn the_teachers_slips_and_the_graders_troubles_give_no_marks() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let feedback = "A_1_assignsubmission_file_devolutiva.txt";
    hand_in(
        folder,
        &[("A_1_assignsubmission_file_/ep.c", ""), ("B_2_assignsubmission_file_ep.c", "")],
    );
    hand_in(folder, &[(feedback, "my own notes")]);
    for (before, arguments, status, cause) in [
        ("", "turma/", 2, "grade turma/* instead"),
        ("CC=nocc", "turma/*_ turma/*.c", 2, "there is no nocc on the PATH"),
        ("CC=false", "turma/*_ turma/*.c", 2, "it fails even on an empty program"),
        ("", "turma/* --with pyton3", 2, "there is no pyton3"),
        ("", "turma/* --cost flood=5", 2, "the rules are frame, wording"),
        ("", "turma/* --feedback turma", 2, "is not from an earlier run"),
        ("", "turma/* --feedback turma/A_1_assignsubmission_file_/x", 2, "inside the submission"),
        ("", "turma/* turma/ninguem.c --feedback notas", 2, "turma/ninguem.c: No such file"),
        ("", "turma/* --feedback a.zip --keep ./a.zip", 2, "the same zip"),
        ("", "turma/* --cost boom=5 --cost boom=6", 2, "two costs"),
        ("TMPDIR=/missing", "turma/*", 2, "TMPDIR"),
    ] {
        let output = grade(folder, before, arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{arguments}");
        assert!(text(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(fs::read_to_string(folder.join("turma").join(feedback)).unwrap(), "my own notes");
}

#[test]
#[ignore = "needs compilers"]
fn a_moodle_download_is_built_and_marked_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let right = right();
    let with_a_helper = right
        .replace("#define MAX 100", "#include \"limite.h\"")
        .replace("srand(time(NULL));", "semeia(); if (!fopen(\"dados.txt\", \"r\")) return 1;");
    let header = "#define MAX 100\nvoid semeia(void);";
    let helper = "#include <stdlib.h>\n#include <time.h>\nvoid semeia(void) { srand(time(0)); }";
    let java =
        format!("package br.usp;\n{}", planted(include_str!("../../samples/class/Carla.java")));
    hand_in(
        folder,
        &[
            ("Ana Júlia_1_assignsubmission_file_/EP 3/src/ep3.c", &with_a_helper),
            ("Ana Júlia_1_assignsubmission_file_/EP 3/src/dados.txt", ""),
            ("Ana Júlia_1_assignsubmission_file_/EP 3/inc/limite.h", header),
            ("Ana Júlia_1_assignsubmission_file_/EP 3/limite.c", helper),
            ("Bia_2_assignsubmission_file_-ep3.c", &right.replace("Posicao ja aberta\\n", "")),
            ("Caio_3_assignsubmission_file/ep3.c", &right.replace("left--;", "left--")),
            ("Dora_4_assignsubmission_file_ep3 (1).java", &java),
            (
                "Eva_5_assignsubmission_file_/jogo.py",
                &planted(include_str!("../../samples/class/bruno.py")),
            ),
            ("Eva_5_assignsubmission_file_/main.py", "import jogo"),
            (
                "Gil_6_assignsubmission_file_/ep.cpp",
                &planted(include_str!("../../samples/class/davi.cpp")),
            ),
            ("Ivo_7_assignsubmission_file_/ep.py", "print(input(\"\""),
        ],
    );
    let before = every_file(&folder.join("turma"));
    let options = "--report csv-br --out-of 10 --cost repeat=25 --cost frame=0 --cost build=100 --feedback notas";
    let table = text(&grade(folder, "", &format!("turma/* {options}")).stdout);
    let marks: Vec<_> = table
        .lines()
        .skip(1)
        .map(|row| row.split(';').take(4).collect::<Vec<_>>().join(";"))
        .collect();
    let expected = [
        "Ana Júlia;1;10;corrigido",
        "Bia;2;7,5;corrigido",
        "Caio;3;0;não compila",
        "Dora;4;10;corrigido",
        "Eva;5;9,7;corrigido",
        "Gil;6;10;corrigido",
        "Ivo;7;0;não compila",
    ];
    assert_eq!(marks, expected, "{table}");
    assert_eq!(every_file(&folder.join("turma")), before);
    let feedback = |name| {
        fs::read_to_string(
            folder.join(format!("notas/{name}_assignsubmission_file_devolutiva.txt")),
        )
        .unwrap()
    };
    assert!(feedback("Bia_2").contains("Nota: 7,5/10") && feedback("Bia_2").contains("já estava"));
    assert!(feedback("Caio_3").contains("ep3.c:"));
    let vpl = text(&grade(folder, "", "turma/Caio* --report vpl --cost build=100").stdout);
    assert!(vpl.contains("ep3.c:") && vpl.ends_with("Grade :=>> 0\n"), "{vpl}");

    hand_in(
        folder,
        &[("só/ep3.c", &with_a_helper), ("só/limite.h", header), ("só/limite.c", helper)],
    );
    hand_in(folder, &[("só/dados.txt", ""), ("só/outro.c", "not C")]);
    // A lone source brings its header and what goes with that, and no data.
    let alone = text(&grade(folder, "", "turma/só/ep3.c").stdout);
    assert!(alone.contains("dados.txt") && alone.contains("CORRIGIR MANUALMENTE"), "{alone}");
    assert!(grade(folder, "", "turma/só").status.success());
}

#[test]
#[ignore = "needs compilers"]
fn a_relative_class_path_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(
        folder.path(),
        &[("Carla.java", &planted(include_str!("../../samples/class/Carla.java")))],
    );
    let compile = "javac -encoding UTF-8 -d classes turma/Carla.java;";
    let output =
        grade(folder.path(), compile, "--with 'java -cp classes' classes/Carla.class --json");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["score"], 97);
}

#[test]
#[ignore = "needs compilers"]
fn the_example_has_one_fault() {
    let output = grade(Path::new(env!("CARGO_MANIFEST_DIR")), "", "examples/ep3.c --json");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["score"], &result["student"]), (&70.into(), &"ep3.c".into()));
    assert_eq!(
        (&result["faults"][0]["rule"], &result["faults"][1]),
        (&"cascade".into(), &Value::Null)
    );
}

#[test]
#[ignore = "needs compilers"]
fn other_ways_to_wait_and_other_faults_are_understood() {
    let folder = tempfile::tempdir().unwrap();
    let waiting = |how: &str| {
        let headers = "#include <poll.h>\n#include <sys/epoll.h>\n#include <sys/select.h>\n#include <unistd.h>\n";
        let ask = format!("if (*question) {{ printf(\"%s\\n\", question); {how} }}");
        headers.to_owned()
            + &right().replace("printf(\"%s\", question);", &ask).replace("time(NULL)", "getpid()")
    };
    let changed = |old: &str, new: &str| right().replace(old, new);
    let cases = [
        (waiting("poll(&(struct pollfd){0, POLLIN, 0}, 1, -1);"), 100),
        (waiting("poll(0, 0, 2); poll(&(struct pollfd){0, POLLIN, 0}, 1, 99999);"), 100),
        (waiting("fd_set s; FD_ZERO(&s); FD_SET(0, &s); select(1, &s, 0, 0, 0);"), 100),
        (
            waiting(
                "struct epoll_event e = {EPOLLIN}; int f = epoll_create1(0); \
                 epoll_ctl(f, EPOLL_CTL_ADD, 0, &e); epoll_wait(f, &e, 1, -1); close(f);",
            ),
            100,
        ),
        // A file beyond the standard three could only be another program's terminal.
        (waiting("for (int f = 3; f < 256; f++) if (isatty(f)) abort();"), 100),
        (changed("if (!on_board(r, c)) printf", "if (r < 99 && !on_board(r, c)) printf"), 85),
        (changed("    value[r][c] = MINE;", "value[r][c] = MINE; printf(\"%d %d\\n\", r, c);"), 60),
        (changed("r = 1 + rand()", "srand(time(NULL)); r = 1 + rand()"), 70),
        (changed("draw(0);", "draw(0); return 0;"), 20),
    ];
    for (index, (source, _)) in cases.iter().enumerate() {
        hand_in(folder.path(), &[(&format!("{index}.c"), source)]);
    }
    let output = grade(folder.path(), "ulimit -n 100;", "turma/* --json --threads 64 --timeout 5");
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let scores: Vec<Value> = results.map(|result| result.unwrap()["score"].clone()).collect();
    assert_eq!(scores, cases.map(|(_, score)| Value::from(score)), "{}", text(&output.stdout));
}
