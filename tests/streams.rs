//! What graders rely on besides the bytes: closed pipes, full disks and a hostile environment.

mod support;

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

fn start(command: &mut Command, input: &str) -> Child {
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    // Each writes more than a pipe holds.
    let helps = "ajuda\n".repeat(1000);
    let mut cases = vec![("campo-minado", "400 400 1\n"), ("batalha-naval", &helps)];
    if std::env::var_os("FULL_SAMPLES").is_some() {
        cases.push(("batalha-naval fleet --count 999999", ""));
    }
    for (line, input) in cases {
        let mut command = support::command(line, &std::env::temp_dir());
        let mut child = start(command.stdout(Stdio::piped()), input);
        child.stdout.take().unwrap().read_exact(&mut [0; 200]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_failed_check_into_a_pass() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = support::command("campo-minado check -", &std::env::temp_dir());
    let output = start(command.stdout(writer), "no game").wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure_with_its_cause() {
    let mut command = support::command("campo-minado", &std::env::temp_dir());
    let output = command.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("os error 28"));
}

#[test]
fn the_classic_game_ignores_the_environment_and_writes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        support::command("campo-minado --mines-at \"1,1 1,2 1,3 2,1 4,2\"", folder.path());
    command.envs([("FORCE_COLOR", "1"), ("CLICOLOR_FORCE", "1"), ("LANG", "en_US.UTF-8")]);
    command.env("HOME", folder.path()).stdout(Stdio::piped());
    let output =
        start(&mut command, include_str!("golden/classic/boom.in")).wait_with_output().unwrap();
    assert_eq!(output.stdout, include_bytes!("golden/classic/boom.out"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
