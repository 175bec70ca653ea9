//! Golden transcripts: each `tests/golden/GROUP/NAME.cmd` is a test named `GROUP::NAME`, whose
//! output is compared byte for byte.
//!
//! `NAME.in` is the input, if any. `NAME.out` is the expected stdout. `NAME.err` holds the exit
//! status and stderr, and is absent when they are 0 and empty. Each command runs in a fresh copy
//! of `tests/golden/files`. To refresh: `UPDATE_GOLDEN=1 cargo test --test golden`,
//! with `-- --include-ignored` for those of `grade`. `cargo test NAME` runs one alone, and
//! `CAMPO_MINADO_TICK_MS` fixes how long each entry takes on the game's clock.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use libtest_mimic::{Arguments, Failed, Trial};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Runs one case, and gives its stdout and what belongs in its `.err` file.
fn run(case: &Path, files: &Path) -> [Vec<u8>; 2] {
    let folder = tempfile::tempdir().unwrap();
    for file in entries(files) {
        fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    let command = support::command(&fs::read_to_string(case).unwrap(), folder.path());
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(fs::read(case.with_extension("in")).unwrap_or_default())
        .timeout(Duration::from_secs(60))
        .output()
        .unwrap();
    let status = format!("status {}\n", output.status.code().expect("the program was killed"));
    let quiet = output.status.success() && output.stderr.is_empty();
    [output.stdout, if quiet { Vec::new() } else { [status.into_bytes(), output.stderr].concat() }]
}

/// The lines that differ, with `-` for those expected and `+` for those found. Bytes that would
/// not show, line ends included, are spelt out.
fn difference(expected: &[u8], found: &[u8]) -> String {
    let [expected, found] = [expected, found]
        .map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let mut text = String::new();
    let mut number = 1;
    for change in diff::slice(&expected, &found) {
        match change {
            diff::Result::Both(..) => number += 1,
            diff::Result::Left(line) => {
                text += &format!("{number:4} - {}\n", line.escape_ascii());
                number += 1;
            }
            diff::Result::Right(line) => text += &format!("     + {}\n", line.escape_ascii()),
        }
    }
    text
}

fn compare(case: &Path, files: &Path) -> Result<(), Failed> {
    let mut failures = String::new();
    for (ending, found) in ["out", "err"].into_iter().zip(run(case, files)) {
        let path = case.with_extension(ending);
        let expected = fs::read(&path).unwrap_or_default();
        if found == expected {
            continue;
        }
        match std::env::var_os("UPDATE_GOLDEN") {
            Some(_) if found.is_empty() => fs::remove_file(path)?,
            Some(_) => fs::write(path, found)?,
            None => failures += &format!("{}\n{}", path.display(), difference(&expected, &found)),
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.into()) }
}

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let is_case = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "cmd");
    let groups = entries(&root).filter(|path| path.is_dir());
    let mut cases: Vec<PathBuf> =
        groups.flat_map(|group| entries(&group)).filter(is_case).collect();
    cases.sort();
    assert!(!cases.is_empty());
    let mut trials = Vec::new();
    for case in cases {
        let group = case.parent().unwrap().file_name().unwrap().display();
        let name = format!("{group}::{}", case.file_stem().unwrap().display());
        // Each of these plays a hundred games, on Linux, so `.ci/run` takes them.
        let is_ignored = name.starts_with("grade::");
        let files = root.join("files");
        trials
            .push(Trial::test(name, move || compare(&case, &files)).with_ignored_flag(is_ignored));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
