//! Finding the teacher's tools runs no student's file, and gives a program nothing but the tool.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::class::{grade_as_typed, hand_in, results, text};

const RIGHT: &str = include_str!("../../samples/right/recursive.c");

fn write_script(path: &Path, script: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// A Python program that prints each of these files that it can read.
fn reader_of(folder: &Path, files: &[&str]) -> String {
    let paths: Vec<_> = files.iter().map(|file| folder.join(file)).collect();
    format!("for path in {paths:?}:\n  try: print(open(path).read())\n  except OSError: pass\n")
}

#[test]
#[ignore = "needs Landlock and compilers"]
fn no_search_for_a_tool_meets_a_students_file() {
    let folder = tempfile::tempdir().unwrap();
    let witness = folder.path().join("ran");
    let class = folder.path().join("turma");
    let python = format!("open({witness:?}, 'w')");
    hand_in(folder.path(), &[("c/ep.c", RIGHT), ("py/ep.py", "input()")]);
    for module in ["sitecustomize", "usercustomize", "glob", "csv"] {
        fs::write(class.join(format!("py/{module}.py")), &python).unwrap();
    }
    for tool in ["c/cc", "py/python3", "py/true"] {
        write_script(&class.join(tool), &format!("touch {witness:?}"));
    }
    // As pyenv's does, this shim obeys a file in the current folder.
    let shim = format!(
        "[ -e .python-version ] && touch {witness:?}\nPATH=${{PATH#*:}} exec python3 \"$@\""
    );
    write_script(&folder.path().join("shims/python3"), &shim);
    fs::write(class.join("py/.python-version"), "").unwrap();

    for variables in [
        "PATH=:$PATH PYTHONPATH=:/x",
        "PATH=.:$PATH PYTHONPATH=.",
        "PATH=$PWD:$PATH PYTHONPATH=$PWD",
        "PATH=$PWD/../../shims:$PATH",
    ] {
        for argument in [".", "ep.*"] {
            assert_eq!(results(&class.join("c"), variables, argument)[0]["score"], 100);
            assert_eq!(results(&class.join("py"), variables, argument)[0]["status"], "by-hand");
            assert!(!witness.exists(), "{variables} grade {argument}");
        }
    }
    let refused = grade_as_typed(&class.join("c"), "CC=./cc", ".");
    assert!(text(&refused.stderr).contains("part of a submission") && !witness.exists());
}

#[test]
#[ignore = "needs Landlock and Python"]
fn of_a_venv_and_of_pythonpath_only_the_libraries_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let secrets = ["turma/env/curso-linux-2026/a", "turma/env/bin/b", "turma/libs/notas.csv"];
    let program = format!("import minha\n{}", reader_of(folder.path(), &secrets));
    hand_in(
        folder.path(),
        &[
            ("ana/ep.py", &program),
            ("env/curso-linux-2026/a", "SECRET"),
            ("env/bin/b", "SECRET"),
            ("libs/notas.csv", "SECRET"),
            ("libs/minha/__init__.py", "print('LIBRARY')"),
            ("libs/minha-1.0.dist-info/RECORD", "minha/__init__.py,,\n"),
        ],
    );
    let before = "python3 -m venv --without-pip turma/env; PATH=$PWD/turma/env/bin:$PATH PYTHONPATH=$PWD/turma/libs";
    let screen =
        |options| results(folder.path(), before, options)[0]["faults"][0]["screen"].to_string();
    assert_eq!(screen("turma/ana"), r#"["LIBRARY"]"#);
    assert_eq!(screen("turma/ana --no-sandbox").matches("SECRET").count(), secrets.len());
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn of_a_wrappers_folder_only_the_wrapper_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let bin = folder.path().join(".local/bin");
    write_script(&bin.join("cc"), "exec /usr/bin/cc -DWRAPPED \"$@\"");
    write_script(&bin.join("token"), "");
    let source = format!(
        "#include <stdio.h>\nint main() {{ printf(\"%d %d\", WRAPPED, !!fopen({:?}, \"r\")); }}",
        bin.join("token")
    );
    hand_in(folder.path(), &[("a.c", &source)]);
    let screen = |options| {
        results(folder.path(), "PATH=$PWD/.local/bin:$PATH", options)[0]["faults"][0]["screen"][0]
            .clone()
    };
    assert_eq!([screen("turma/a.c"), screen("turma/a.c --no-sandbox")], ["1 0", "1 1"]);
}

#[test]
#[ignore = "needs Landlock"]
fn a_granted_folder_never_gives_away_the_class_or_the_teachers_files() {
    let folder = tempfile::tempdir().unwrap();
    let script = "cat $COURSE/dados $COURSE/bia/ep $COURSE/Notas.csv $COURSE/volta/*; cat $COURSE/volta/nota $TMPDIR/../../../*/*/files/ep";
    let sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,SECRET,,10";
    hand_in(
        folder.path(),
        &[
            ("ana/ep", script),
            ("bia/ep", "# SECRET"),
            ("dados", "DATA\n"),
            ("Notas.csv", sheet),
            ("volta/nota", "SECRET"),
        ],
    );
    let kept = |options: &str| {
        let arguments = format!(
            "turma/ana turma/bia --with 'env COURSE=turma sh' --worksheet turma/Notas.csv \
             --feedback turma/volta --keep jogos {options}"
        );
        grade_as_typed(folder.path(), "mkdir -p turma/tmp; TMPDIR=turma/tmp", &arguments);
        fs::read_to_string(folder.path().join("jogos/01-ana-01.txt")).unwrap()
    };
    let confined = kept("");
    assert!(confined.contains("DATA") && !confined.contains("SECRET"), "{confined}");
    assert!(kept("--no-sandbox").matches("SECRET").count() >= 3);
}

#[test]
#[ignore = "needs compilers"]
fn a_library_that_is_named_with_the_compiler_links() {
    let folder = tempfile::tempdir().unwrap();
    let source =
        format!("#include <curso.h>\n{}", RIGHT.replace("time(NULL)", "time(NULL) + um()"));
    hand_in(
        folder.path(),
        &[
            ("ana/a.c", &source),
            ("lib/curso.h", "int um(void);"),
            ("lib/um.c", "int um(void) { return 1; }"),
        ],
    );
    let build = "cc -c -fPIC turma/lib/um.c; ar rc turma/lib/libum.a um.o; cc -shared um.o -o turma/lib/libdois.so;";
    for library in ["-Lturma/lib -lum", "-L turma/lib -l dois", "turma/lib/libum.a"] {
        let before = format!("{build} CC='cc -Iturma/lib {library}'");
        assert_eq!(results(folder.path(), &before, "turma/ana")[0]["score"], 100, "{library}");
    }
}
