//! Grades one-token edits of right solutions, and compares each result with an independent model of
//! the assignment. No harmless edit may lose a point, and none that breaks a rule may get 100.
//!
//! Needs `cc`. Argument: how many edits to take, as a seeded sample. The default is all. An edit
//! that does not compile is dropped.

mod edits;
#[path = "../support/grading.rs"]
mod grading;
mod model;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use edits::Edit;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// An edited solution, and the model's finding.
struct Mutant {
    name: String,
    path: PathBuf,
    broken_rule: Option<String>,
}

fn solutions() -> [(&'static str, String); 4] {
    let eight_ways = "for (int k = 0; k < 9; k++) open_cell(r + k / 3 - 1, c + k % 3 - 1);";
    [
        ("ep3", include_str!("../../examples/ep3.c").replace("open_cell(r - 1, c);", eight_ways)),
        ("queue", include_str!("../../samples/right/queue.c").into()),
        ("recursive", include_str!("../../samples/right/recursive.c").into()),
        ("sweep", include_str!("../../samples/right/sweep.c").into()),
    ]
}

/// Writes the `source` to `path`, and has the model play it. `None` if it does not compile.
fn mutant(name: String, source: &str, path: PathBuf) -> Option<Mutant> {
    fs::write(&path, source).unwrap();
    let program = path.with_extension("built");
    let mut cc = Command::new("cc");
    cc.args(["-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-o"]);
    cc.args([&program, &path]).arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mutants/clock.c"));
    if !cc.stderr(Stdio::null()).status().expect("cc must be installed").success() {
        return None;
    }
    Some(Mutant { name, path, broken_rule: model::check(&program).err() })
}

fn mutants(count: usize) -> Vec<Mutant> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutants");
    fs::create_dir_all(&folder).unwrap();
    let mut edits = Vec::new();
    for (name, source) in solutions() {
        let unedited = mutant(name.into(), &source, folder.join("unedited.c")).expect(name);
        assert_eq!(unedited.broken_rule, None, "{name} is not right");
        edits.extend(edits::all(&source).into_iter().map(|edit| (name, edit)));
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    edits.sort_by_cached_key(|_| random.next_u64());
    edits.truncate(count);
    let numbered: Vec<_> = edits.iter().enumerate().collect();
    let build = |&(index, (solution, edit)): &(usize, &(&str, Edit))| {
        mutant(format!("{solution} {}", edit.name), &edit.source, folder.join(format!("{index}.c")))
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = numbered.chunks(numbered.len().div_ceil(threads));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().filter_map(build).collect::<Vec<_>>()))
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

fn main() {
    let count = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(usize::MAX);
    let mutants = mutants(count);
    let paths: Vec<&PathBuf> = mutants.iter().map(|mutant| &mutant.path).collect();
    let results = grading::results(&["--timeout", "2"], &paths);
    let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    let mut misjudged = 0;
    for (Mutant { name, path, broken_rule }, result) in mutants.iter().zip(results) {
        let outcome = match (result["score"].as_u64(), result["suggested"].as_u64()) {
            (Some(100), _) => "100",
            (Some(_), _) => "a lower mark",
            (None, Some(_)) => "a suggestion",
            (None, None) => "no mark",
        };
        let kind = if broken_rule.is_some() { "break a rule" } else { "are harmless" };
        *counts.entry((kind, outcome)).or_default() += 1;
        if broken_rule.is_some() == (outcome == "100") {
            misjudged += 1;
            println!("{name} gets {outcome}, and breaks {broken_rule:?}: {}", path.display());
        }
    }
    println!("Of {} edits:", mutants.len());
    for ((kind, outcome), count) in counts {
        println!("{count:5} {kind}, and get {outcome}");
    }
    assert_eq!(misjudged, 0);
}
