//! Measuring whole processes. Needs GNU `time` on the PATH.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

#[allow(dead_code, reason = "not every benchmark reports memory")]
pub struct Usage {
    pub cpu_seconds: f64,
    pub peak_mib: f64,
}

/// Runs a command line to its successful end, with its output going to `output`.
pub fn measure(command: &[&str], input: Option<&Path>, output: &Path) -> Usage {
    let stdin = input.map_or(Stdio::null(), |path| File::open(path).unwrap().into());
    let mut time = Command::new("time");
    time.args(["-f", "%U %S %M"]).args(command).stdin(stdin).stdout(File::create(output).unwrap());
    let result = time.output().expect("GNU time must be installed");
    let report = String::from_utf8_lossy(&result.stderr);
    assert!(result.status.success(), "{command:?} failed: {report}");
    let numbers: Vec<f64> = report.split_whitespace().map(|n| n.parse().unwrap()).collect();
    Usage { cpu_seconds: numbers[0] + numbers[1], peak_mib: numbers[2] / 1024.0 }
}

/// The run with the median CPU time among `runs`.
pub fn median(runs: usize, run: impl Fn() -> Usage) -> Usage {
    let mut usages: Vec<Usage> = (0..runs).map(|_| run()).collect();
    usages.sort_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds));
    usages.swap_remove(runs / 2)
}
