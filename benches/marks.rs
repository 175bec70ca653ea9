//! How near `grade` comes to the labelled marks of the classes in `samples/class`,
//! `samples/windows` and `samples/unseen`, and whether it repeats itself. Needs `cc`, `c++`,
//! `python3` and `javac`. Arguments: any file names, to grade only those, and `--once` to skip
//! the second run.

#[path = "support/classes.rs"]
mod classes;
#[path = "support/grading.rs"]
mod grading;

use std::path::PathBuf;

use classes::{CLASSES, Case};
use serde_json::Value;

/// The mark of a result, or the one that it suggests.
fn mark_or_suggestion(result: &Value) -> Option<f64> {
    result["score"].as_f64().or(result["suggested"].as_f64())
}

/// Says whether the class meets its aims. A suggestion is measured as a mark is, and also counted.
fn measure(class: &str, cases: &[Case]) -> bool {
    let folders: Vec<PathBuf> = cases.iter().map(Case::hand_in).collect();
    let results = grading::results(&["--threads", "8"], &folders);
    let mut misses = Vec::new();
    let mut faultless = Vec::new();
    for (Case { file, faults, label, .. }, result) in cases.iter().zip(&results) {
        let broken = result["faults"].as_array().unwrap().iter();
        let broken: Vec<&str> = broken.map(|fault| fault["rule"].as_str().unwrap()).collect();
        println!(
            "{file:12}{faults:30}label {label:3}, got {:>4}, suggested {:>4} {broken:?}",
            result["score"].to_string(),
            result["suggested"].to_string()
        );
        misses.extend(mark_or_suggestion(result).map(|mark| (mark - label).abs()));
        // With no fault planted, a mark below its label by more than one look has charged right
        // logic.
        assert!(
            faults != "-" || result["score"].as_f64().is_some_and(|score| score >= label - 3.0),
            "{result}"
        );
        if faults == "-" {
            faultless.push(result["score"].to_string());
        }
    }
    let mean_miss = misses.iter().sum::<f64>() / misses.len() as f64;
    let worst_miss = misses.iter().copied().fold(0.0, f64::max);
    let by_hand = cases.len() - misses.len();
    let suggested = results.iter().filter(|result| result["suggested"].is_number()).count();
    println!(
        "{class}: {} programs, mean miss {mean_miss:.1}, worst {worst_miss}, {suggested} only \
         suggested, {by_hand} with neither. With no planted fault: {}",
        cases.len(),
        faultless.join(", ")
    );
    let is_accurate = mean_miss <= 5.0 && 20 * by_hand <= cases.len();
    is_accurate && (std::env::args().any(|word| word == "--once") || repeats(&folders, &results))
}

/// Says whether a second run, with fewer threads, gives the same `results`.
fn repeats(folders: &[PathBuf], results: &[Value]) -> bool {
    let mut changed = 0;
    for (first, second) in results.iter().zip(grading::results(&["--threads", "3"], folders)) {
        if *first != second {
            println!("changed: {}", first["program"]);
            changed += 1;
        }
    }
    println!("{changed} reports changed in a second run");
    changed == 0
}

fn main() {
    let files: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let met = CLASSES.map(|class| {
        let mut cases = classes::cases(class);
        cases.retain(|case| files.is_empty() || files.contains(&case.file));
        cases.is_empty() || measure(class, &cases)
    });
    assert_eq!(met, [true; 3]);
}
