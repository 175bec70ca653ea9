//! How near `grade` comes to the labelled marks of the classes in `benches/class` and
//! `benches/windows`, and whether it repeats itself. Needs `cc`, `c++`, `python3` and `javac`.
//! Arguments: any file names, to grade only those.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

struct Case {
    source: PathBuf,
    file: String,
    faults: String,
    label: f64,
}

fn cases(class: &str, files: &[String]) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches").join(class);
    let table = fs::read_to_string(folder.join("marks.tsv")).unwrap();
    let cases = table.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [file, faults, label] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let label = label.parse().unwrap();
        Case { source: folder.join(file), file: file.into(), faults: faults.into(), label }
    });
    cases.filter(|case| files.is_empty() || files.contains(&case.file)).collect()
}

/// Writes the student's folder, with the faults planted.
fn hand_in(case: &Case) -> PathBuf {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("class/{} {}", case.file, case.faults));
    let source = fs::read_to_string(&case.source).unwrap();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(&case.file), source.replace("@FAULTS@", &case.faults)).unwrap();
    folder
}

fn grade(folders: &[PathBuf], threads: &str) -> Vec<Value> {
    let mut grade = Command::new(env!("CARGO_BIN_EXE_campo-minado"));
    let output =
        grade.args(["grade", "--json", "--threads", threads]).args(folders).output().unwrap();
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let results: Vec<Value> = results.map(Result::unwrap).collect();
    assert_eq!(results.len(), folders.len(), "{}", String::from_utf8_lossy(&output.stderr));
    results
}

/// Says whether the class meets its aims.
fn measure(class: &str, cases: &[Case]) -> bool {
    let folders: Vec<PathBuf> = cases.iter().map(hand_in).collect();
    let results = grade(&folders, "8");
    let mut misses = Vec::new();
    let mut wronged = 0;
    for (Case { file, faults, label, .. }, result) in cases.iter().zip(&results) {
        let broken = result["faults"].as_array().unwrap().iter();
        let broken: Vec<&str> = broken.map(|fault| fault["rule"].as_str().unwrap()).collect();
        println!(
            "{file:12}{faults:30}label {label:3}, got {:>4} {broken:?}",
            result["score"].to_string()
        );
        misses.extend(result["score"].as_f64().map(|score| (score - label).abs()));
        // Its own frame and a missing status line cost 3 points each, and a right program no more.
        let least = if *label == 100.0 { 100.0 } else { 94.0 };
        // A label below 90 says that the solution has a fault of its own, with none planted.
        let is_right = faults == "-" && *label >= 90.0;
        wronged += usize::from(is_right && result["score"].as_f64().is_some_and(|it| it < least));
    }
    let mean_miss = misses.iter().sum::<f64>() / misses.len() as f64;
    let by_hand = cases.len() - misses.len();
    let changed = results.iter().zip(grade(&folders, "3")).filter(|(a, b)| *a != b);
    let changed = changed.inspect(|(first, _)| println!("changed: {}", first["program"])).count();
    println!(
        "{class}: {} programs, mean miss {mean_miss:.1}, {by_hand} with no mark, \
         {wronged} right ones charged, {changed} reports changed in a second run",
        cases.len()
    );
    mean_miss <= 5.0 && 20 * by_hand <= cases.len() && wronged == 0 && changed == 0
}

fn main() {
    let files: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let classes = ["class", "windows"].map(|class| (class, cases(class, &files)));
    let met = classes
        .iter()
        .filter(|(_, cases)| !cases.is_empty())
        .map(|(class, cases)| measure(class, cases));
    assert!(met.collect::<Vec<_>>().into_iter().all(|is_met| is_met));
}
