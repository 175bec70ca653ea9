//! Running `grade` from a benchmark.

use std::ffi::OsStr;
use std::process::Command;

use serde_json::Value;

/// The JSON result of each of the `programs`, graded in one run with these `options`.
pub fn results(options: &[&str], programs: &[impl AsRef<OsStr>]) -> Vec<Value> {
    let mut grade = Command::new(env!("CARGO_BIN_EXE_campo-minado"));
    let output = grade.args(["grade", "--json"]).args(options).args(programs).output().unwrap();
    let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let results: Vec<Value> = results.map(Result::unwrap).collect();
    assert_eq!(results.len(), programs.len(), "{}", String::from_utf8_lossy(&output.stderr));
    results
}
