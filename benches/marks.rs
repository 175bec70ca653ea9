//! How near `grade` comes to the labelled marks of the class in `benches/class`, and how steady it
//! is. Needs `cc`, `c++`, `python3` and `javac`. Arguments: the number of runs, then any file names.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/class");

struct Case {
    file: String,
    faults: String,
    label: f64,
}

fn cases(files: &[String]) -> Vec<Case> {
    let table = fs::read_to_string(Path::new(CLASS).join("marks.tsv")).unwrap();
    let cases = table.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [file, faults, label] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        Case { file: file.into(), faults: faults.into(), label: label.parse().unwrap() }
    });
    cases.filter(|case| files.is_empty() || files.contains(&case.file)).collect()
}

/// Writes the student's folder, with the faults planted.
fn hand_in(case: &Case) -> PathBuf {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("class/{} {}", case.file, case.faults));
    let source = fs::read_to_string(Path::new(CLASS).join(&case.file)).unwrap();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(&case.file), source.replace("@FAULTS@", &case.faults)).unwrap();
    folder
}

/// Each student's score. One that is left to be marked by hand has 0, and so counts as a miss.
fn grade(folders: &[PathBuf]) -> Vec<f64> {
    let mut grade = Command::new(env!("CARGO_BIN_EXE_campo-minado"));
    let output = grade.args(["grade", "--json"]).args(folders).output().unwrap();
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let scores: Vec<f64> =
        results.map(|result| result.unwrap()["score"].as_f64().unwrap()).collect();
    assert_eq!(scores.len(), folders.len(), "{}", String::from_utf8_lossy(&output.stderr));
    scores
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let runs: usize = arguments.first().map_or(20, |runs| runs.parse().unwrap());
    let cases = cases(arguments.get(1..).unwrap_or_default());
    let folders: Vec<PathBuf> = cases.iter().map(hand_in).collect();
    let results: Vec<Vec<f64>> = (0..runs).map(|_| grade(&folders)).collect();

    let mut missed = 0.0;
    let mut least_steady = runs;
    for (index, Case { file, faults, label }) in cases.iter().enumerate() {
        let mut scores: Vec<f64> = results.iter().map(|run| run[index]).collect();
        scores.sort_by(f64::total_cmp);
        let median = scores[runs / 2];
        let steady = scores.iter().filter(|score| (*score - median).abs() <= 2.0).count();
        println!("{file:11}{faults:30}label {label:3}, got {median:3} in {steady} of {runs} runs");
        missed += scores.iter().map(|score| (score - label).abs()).sum::<f64>();
        least_steady = least_steady.min(steady);
    }
    let mean_miss = missed / (runs * cases.len()) as f64;
    println!("mean miss {mean_miss:.1}; the least steady mark came {least_steady} times in {runs}");
    assert!(mean_miss <= 7.0 && 20 * least_steady >= 19 * runs);
}
