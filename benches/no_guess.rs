//! No-guess boards beside Simon Tatham's Mines. Needs `sgt-mines` and GNU `time` on the PATH.
//!
//! Debian's `sgt-puzzles` has the peer. It takes the median CPU time of three runs, and asserts
//! that the player wins every board.

mod support;

use std::path::Path;
use std::process::Command;

use support::{measure, median};

const GAME: &str = env!("CARGO_BIN_EXE_campo-minado");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let boards = folder.path().join("boards");
    println!("CPU ms a board   campo-minado   sgt-mines   ratio");
    for (rows, cols, mines, count) in [(16, 30, 99, 1000), (16, 30, 170, 100), (100, 100, 2000, 40)]
    {
        // Ten times as many of ours, since `time` counts only hundredths of a second.
        let size = format!("{rows}x{cols}/{mines}");
        let our_count = 10 * count;
        let first = format!("--first {},{}", rows / 2, cols / 2);
        let ours = format!("generate {size} --no-guess --seed 1 --count {our_count} {first}");
        let theirs = format!("--generate {count} {cols}x{rows}n{mines}#1");
        let milliseconds = |program, arguments: &str, output, count: usize| {
            let command: Vec<&str> = [program].into_iter().chain(arguments.split(' ')).collect();
            median(3, || measure(&command, None, output)).cpu_seconds * 1000.0 / count as f64
        };
        let ours = milliseconds(GAME, &ours, &boards, our_count);
        let theirs = milliseconds("sgt-mines", &theirs, Path::new("/dev/null"), count);
        println!("{size:14} {ours:14.2} {theirs:11.1} {:7.1}", theirs / ours);

        let mut simulate = Command::new(GAME);
        simulate.args(["simulate", "--json", "--boards"]).arg(&boards).args(first.split(' '));
        let result: serde_json::Value =
            serde_json::from_slice(&simulate.output().unwrap().stdout).unwrap();
        assert_eq!(result["wins"], our_count, "a board needed a guess");
    }
}
