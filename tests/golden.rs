//! Golden transcripts: each `tests/golden/GROUP/NAME.cmd` is run and compared byte for byte.
//!
//! `NAME.in` is the input, if any. `NAME.out` is the expected stdout. `NAME.err` holds the exit
//! status and stderr, and is absent when they are 0 and empty. Each command runs in a fresh copy
//! of `tests/golden/files`. To refresh: `UPDATE_GOLDEN=1 cargo test --test golden`.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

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

fn first_difference(expected: &[u8], found: &[u8]) -> String {
    let same = expected.iter().zip(found).take_while(|(a, b)| a == b).count();
    let index = expected[..same].iter().filter(|&&byte| byte == b'\n').count();
    let [expected, found] = [expected, found].map(|text| {
        text.split_inclusive(|&byte| byte == b'\n').nth(index).unwrap_or_default().escape_ascii()
    });
    format!("line {}\n  expected: {expected}\n  found:    {found}", index + 1)
}

#[test]
fn transcripts_match() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let is_case = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "cmd");
    let groups = entries(&root).filter(|path| path.is_dir());
    let cases: Vec<PathBuf> = groups.flat_map(|group| entries(&group)).filter(is_case).collect();
    assert!(!cases.is_empty());
    let mut failures = Vec::new();
    for case in cases {
        for (ending, found) in ["out", "err"].into_iter().zip(run(&case, &root.join("files"))) {
            let path = case.with_extension(ending);
            let expected = fs::read(&path).unwrap_or_default();
            if found == expected {
                continue;
            }
            match std::env::var_os("UPDATE_GOLDEN") {
                Some(_) if found.is_empty() => fs::remove_file(path).unwrap(),
                Some(_) => fs::write(path, found).unwrap(),
                None => failures.push(format!(
                    "{}: {}",
                    path.display(),
                    first_difference(&expected, &found)
                )),
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
