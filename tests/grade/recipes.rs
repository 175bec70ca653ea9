//! The recipes of `docs/grading.md`, run as they are written, with no variable but PATH.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use crate::class::text;

/// A program that gets 70.
const ONE_FAULT: &str = include_str!("../../examples/ep3.c");

/// The shell block of the manual that holds `words`.
fn recipe(words: &str) -> &'static str {
    let blocks = include_str!("../../docs/grading.md").split("```").skip(1).step_by(2);
    blocks
        .filter_map(|block| block.strip_prefix("sh\n"))
        .find(|block| block.contains(words))
        .unwrap()
}

fn write_program(path: &Path, text: &str) {
    fs::write(path, text).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// A folder whose `bin` has the game, as if it were installed.
fn platform() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("bin")).unwrap();
    symlink(env!("CARGO_BIN_EXE_campo-minado"), folder.path().join("bin/campo-minado")).unwrap();
    folder
}

fn run(platform: &Path, line: &str) -> Output {
    let path = format!("{}/bin:/usr/bin:/bin", platform.display());
    Command::new("sh")
        .args(["-c", line])
        .current_dir(platform)
        .env_clear()
        .env("PATH", path)
        .output()
        .unwrap()
}

#[test]
#[ignore = "needs a C compiler"]
fn the_vpl_recipe_marks_on_the_activitys_scale() {
    let platform = platform();
    let folder = platform.path();
    fs::write(folder.join("vpl_environment.sh"), "#!/bin/bash\nexport VPL_GRADEMAX='10.00000'\n")
        .unwrap();
    let evaluate = |recipe: &str, source: &str| {
        write_program(&folder.join("vpl_evaluate.sh"), recipe);
        fs::write(folder.join("ep3.c"), source).unwrap();
        run(folder, "./vpl_evaluate.sh && ./vpl_execution")
    };
    let recipe = recipe("vpl_execution");
    assert!(text(&evaluate(recipe, ONE_FAULT).stdout).ends_with("\nGrade :=>> 7\n"));
    assert!(text(&evaluate(recipe, "not C").stdout).ends_with("\nGrade :=>> 0\n"));
    let unloaded = evaluate(&recipe.replace(". ./vpl_environment.sh", ""), ONE_FAULT);
    assert!(
        unloaded.stdout.is_empty() && text(&unloaded.stderr).contains("VPL_GRADEMAX is not set")
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn the_gradescope_recipe_always_gives_a_score_and_hides_one_that_is_no_mark() {
    let platform = platform();
    let folder = platform.path();
    // A test can neither change its user nor write to /autograder.
    write_program(&folder.join("bin/runuser"), "#!/bin/sh\nshift 3; exec \"$@\"\n");
    let recipe = recipe("results.json").replace("/autograder", folder.to_str().unwrap());
    write_program(&folder.join("run_autograder"), &recipe);
    let outcome = |before: &str| {
        run(folder, &format!("mkdir -p results; {before}; ./run_autograder"));
        let results: Value =
            serde_json::from_slice(&fs::read(folder.join("results/results.json")).unwrap())
                .unwrap();
        let is_hidden =
            results["tests"].as_array().unwrap().iter().any(|test| test["visibility"] == "hidden");
        (results["score"].as_u64(), is_hidden)
    };
    fs::write(folder.join("ep3.c"), ONE_FAULT).unwrap();
    assert_eq!(outcome("true"), (Some(0), true), "the grader's own trouble");
    assert_eq!(outcome("mkdir submission"), (Some(0), true), "no mark");
    assert_eq!(outcome("cp ep3.c submission"), (Some(70), false));
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn the_recipe_for_any_ci_fails_only_a_wrong_program() {
    let platform = platform();
    let repository = platform.path().join("repository");
    fs::create_dir(&repository).unwrap();
    for (source, status) in [(include_str!("../../samples/right/recursive.c"), 0), (ONE_FAULT, 1)] {
        fs::write(repository.join("ep3.c"), source).unwrap();
        let output = run(platform.path(), &format!("cd repository; {}", recipe("grade .\n")));
        assert_eq!(output.status.code(), Some(status), "{output:?}");
    }
}
