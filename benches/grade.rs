//! How surely `grade` marks the variants of `student.c`, how fast it marks a class, and how long it
//! reads a program that prints noise. Needs `cc` on the PATH. Argument: `speed`, for the last two
//! alone.

#[path = "support/classes.rs"]
#[allow(dead_code, reason = "the labels are for `marks`")]
mod classes;
#[path = "support/grading.rs"]
mod grading;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const RUNS: usize = 5;

/// The rule that must be named, or "" for a correct program, and the variants.
const VARIANTS: [(&str, &str); 11] = [
    (
        "",
        "PLAIN SLOW_START ASKS_APART ECHOES CLEARS_AND_COLOURS CHATTY PICKY SAFE_FIRST \
         OFFERS_ANOTHER WAITS_FOR_ENTER RETURNS_ONE ASKS_AGAIN ASKS_FOR_SEED",
    ),
    ("frame", "STAR_MINES NO_RIGHT_LABEL"),
    (
        "off-board",
        "TAKES_ROW_ZERO TAKES_ROW_PAST TAKES_COLUMN_ZERO TAKES_COLUMN_PAST REFUSES_FIRST_ROW \
         REFUSES_LAST_ROW REFUSES_FIRST_COLUMN REFUSES_LAST_COLUMN ROW_AGAINST_N COLUMN_AGAINST_M",
    ),
    ("ending", "NEVER_WINS WINS_EARLY PLAYS_AFTER_BOOM"),
    ("crash", "WIN_CRASHES"),
    ("hang", "WIN_HANGS"),
    ("repeat", "REPEAT_COUNTS"),
    ("numbers", "CORNER_MISCOUNTS"),
    ("mine-count", "MINE_TWICE"),
    ("cascade", "FOUR_WAY SHORT_CASCADE"),
    ("random", "NO_LAST_ROW NO_FIRST_COLUMN SAME_BOARD"),
];

fn compile(variant: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(variant);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/student.c");
    let mut cc = Command::new("cc");
    cc.args([source, &format!("-DVARIANT={variant}"), "-o"]).arg(&program);
    assert!(cc.status().expect("cc must be installed").success());
    program
}

/// The verdicts, and the seconds that they took.
fn grade(programs: &[PathBuf]) -> (Vec<Value>, f64) {
    let started = Instant::now();
    let verdicts = grading::results(&["--take-suggested", "--timeout", "2"], programs);
    (verdicts, started.elapsed().as_secs_f64())
}

fn is_as_expected(verdict: &Value, rule: &str) -> bool {
    let faults = verdict["faults"].as_array().unwrap();
    if rule.is_empty() { verdict["ok"] == true } else { faults.iter().any(|f| f["rule"] == rule) }
}

/// Different C sources from the labelled classes and from `student.c`: all the faultless ones, and
/// then sixty, of which two in three have a fault.
fn time_two_classes() {
    let cases = classes::CLASSES
        .into_iter()
        .flat_map(classes::cases)
        .filter(|case| case.file.ends_with(".c"));
    let (right, wrong): (Vec<_>, Vec<_>) = cases.partition(|case| case.faults == "-");
    let mut sources: Vec<PathBuf> = right.iter().map(classes::Case::hand_in).collect();
    for variant in VARIANTS[0].1.split(' ') {
        let text = format!("#define VARIANT {variant}\n{}", include_str!("../samples/student.c"));
        sources.push(written(&format!("{variant}.c"), &text));
    }
    time_against_cc(&sources);
    sources.extend(wrong.iter().map(classes::Case::hand_in));
    time_against_cc(&sources[..60]);
}

fn time_against_cc(sources: &[PathBuf]) {
    let (verdicts, grading) = grade(sources);
    assert_eq!(verdicts.len(), sources.len());
    let host = concat!(env!("CARGO_MANIFEST_DIR"), "/src/grade/build/host");
    let runtime = Path::new(env!("CARGO_TARGET_TMPDIR")).join("runtime.o");
    let cc = |arguments: &[&Path]| {
        assert!(Command::new("cc").arg("-w").args(arguments).status().unwrap().success())
    };
    cc(&["-c".as_ref(), format!("{host}/runtime.c").as_ref(), "-o".as_ref(), &runtime]);
    let started = Instant::now();
    for source in sources {
        // Some need Windows' headers and functions to build at all.
        let windows = format!("-idirafter{host}/include");
        cc(&[windows.as_ref(), source, &runtime, "-o".as_ref(), &runtime.with_file_name("built")]);
    }
    let ratio = grading / started.elapsed().as_secs_f64();
    println!("{} sources: {grading:.1} s, {ratio:.1} times as long as cc alone", sources.len());
}

fn written(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

/// Right programs that also print random lines, like rows of a board, with every board. The time is
/// an upper bound on the grader's own.
fn time_the_reading_of_noise() {
    let right = include_str!("../samples/right/recursive.c");
    let mut slowest: f64 = 0.0;
    for signs in [". ", "1 ", "| .-1", "+-", "[ ]", "0123456789 .|"] {
        for (lines, width) in [(2000, 2), (500, 24), (100, 390), (1, 200_000), (i32::MAX, 24)] {
            let noise = format!(
                "for (int l = 0; l < {lines}; l++, puts(\"\")) for (int k = 0; k < {width}; k++) putchar(\"{signs}\"[rand() % {}]);",
                signs.len()
            );
            let source = written(
                "noise.c",
                &right.replace("  nums(); borda();", &format!("{noise} nums(); borda();")),
            );
            slowest = slowest.max(grade(&[source]).1);
        }
    }
    println!("30 programs that print noise, the slowest: {slowest:.1} s");
}

fn main() {
    time_two_classes();
    time_the_reading_of_noise();
    if std::env::args().any(|word| word == "speed") {
        return;
    }
    let mut cases = Vec::new();
    for (rule, variants) in VARIANTS {
        cases.extend(variants.split(' ').map(|variant| (rule, variant)));
    }
    let programs: Vec<PathBuf> = cases.iter().map(|(_, variant)| compile(variant)).collect();
    let slowest = (0..RUNS).map(|_| grade(&programs[..1]).1).fold(0.0, f64::max);
    println!("one correct program, the slowest of {RUNS} runs: {slowest:.1} s");

    // One run follows another, so that each has other seconds for its seeds.
    let runs: Vec<Vec<Value>> = (0..RUNS).map(|_| grade(&programs).0).collect();
    for (index, (rule, variant)) in cases.into_iter().enumerate() {
        let right = runs.iter().filter(|run| is_as_expected(&run[index], rule)).count();
        let mut scores: Vec<Option<u64>> =
            runs.iter().map(|run| run[index]["score"].as_u64()).collect();
        scores.sort_unstable();
        println!(
            "{variant:22}{rule:12}{right:3} of {RUNS}, scores {:?} to {:?}",
            scores[0],
            scores[RUNS - 1]
        );
        assert!(
            right == RUNS && scores[0].is_some() && scores[0] == scores[RUNS - 1],
            "{variant}: {scores:?}"
        );
    }
}
