//! The classic game on the largest boards, beside `plain.c`. Needs `cc` and GNU `time`.
//!
//! It takes the median CPU time of five whole processes, and first asserts that both write the same
//! bytes. Our flood is the textbook queue, kept plain at some cost in speed.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use support::{measure, median};

const GAME: &str = env!("CARGO_BIN_EXE_campo-minado");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let [plain, script, ours, theirs] =
        ["plain", "in", "ours", "theirs"].map(|name| folder.path().join(name));
    let compiled = Command::new("cc").args(["-O2", "benches/plain.c", "-o"]).arg(&plain).status();
    assert!(compiled.expect("cc must be installed").success());
    let plain = [plain.to_str().unwrap()];
    let flood = [GAME, "--mines-at", "1,1"];
    let time =
        |command: &[&str]| median(5, || measure(command, Some(&script), Path::new("/dev/null")));

    fs::write(&script, "5000 5000 1\n2500 2500\n").unwrap();
    measure(&flood, Some(&script), &ours);
    measure(&plain, Some(&script), &theirs);
    assert!(fs::read(&ours).unwrap() == fs::read(&theirs).unwrap(), "the outputs differ");
    let rust = time(&flood);
    let c = time(&plain);
    println!("5000x5000, one mine, one guess that floods everything");
    println!("  campo-minado {:.2} s {:4.0} MiB", rust.cpu_seconds, rust.peak_mib);
    println!("  plain C      {:.2} s {:4.0} MiB", c.cpu_seconds, c.peak_mib);
    println!("  ratio        {:.1}", c.cpu_seconds / rust.cpu_seconds);

    // `time` counts hundredths of a second, so the small board is played ten times in one run.
    let ten_games = r#"for i in 0 1 2 3 4 5 6 7 8 9; do "$0" --seed 1 < "$1"; done"#;
    println!("mines   10 games of 1581x1581   1 game of 5000x5000");
    for percent in [0, 1, 5, 20, 50, 100] {
        let write_script = |side: usize| {
            let mines = (side * side * percent / 100).min(side * side - 1);
            fs::write(&script, format!("{side} {side} {mines}\n700 700\n")).unwrap();
        };
        write_script(1581);
        let small = time(&["sh", "-c", ten_games, GAME, script.to_str().unwrap()]);
        write_script(5000);
        let large = time(&[GAME, "--seed", "1"]);
        println!(
            "{percent:4}% {:16.2} s {:14.2} s {:3.0} MiB",
            small.cpu_seconds, large.cpu_seconds, large.peak_mib
        );
    }
}
