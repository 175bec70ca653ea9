//! `grade` on real processes: our own game, and shell scripts that go wrong.

use std::fs;
use std::path::Path;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support;

/// The command that grades these `scripts`, which are written to `folder`.
fn grading(folder: &Path, options: &str, scripts: &[&str]) -> Command {
    let mut command = support::command(&format!("campo-minado grade {options}"), folder);
    for (index, script) in scripts.iter().enumerate() {
        fs::write(folder.join(index.to_string()), script).unwrap();
        command.arg(index.to_string());
    }
    command.env("FOLDER", folder);
    command
}

fn verdicts(mut command: Command, status: i32) -> Vec<Value> {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// Waits for the end of a pipe that a process of the program holds open.
fn assert_is_released(pipe: fs::File) {
    assert_eq!(std::io::read_to_string(pipe).unwrap(), "");
}

#[test]
fn our_own_game_gets_100_behind_a_script_in_an_empty_folder() {
    let folder = tempfile::tempdir().unwrap();
    let script = "[ -z \"$(ls -A)\" ] && touch mark && \"$GAME\" --color always; exit 1";
    let command = grading(folder.path(), "--json --strict --keep kept --with sh", &[script]);
    assert_eq!(verdicts(command, 0)[0]["score"], 100);
    let mut check = support::command("campo-minado check kept/01-0-01.txt", folder.path());
    assert!(check.output().unwrap().status.success());
}

#[test]
fn each_way_to_show_no_board_is_named_and_scores_0() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("kill -SEGV $$", "crash", "SIGSEGV"),
        ("exit 3", "crash", "status 3"),
        ("echo hello", "no-game", "no game"),
        ("yes", "limit", "1 MiB"),
    ];
    let mut command =
        grading(folder.path(), "--json --lang en --with sh", &cases.map(|case| case.0));
    command.arg("missing");
    let expected = cases.into_iter().chain([("", "run", "no such file")]);
    let given = verdicts(command, 1);
    assert_eq!(given.len(), cases.len() + 1);
    for (verdict, (_, rule, words)) in given.iter().zip(expected) {
        let fault = &verdict["faults"][0];
        assert!(verdict["score"] == 0 && fault["rule"] == rule, "{verdict}");
        assert!(fault["message"].as_str().unwrap().contains(words), "{verdict}");
    }
    let statuses: Vec<_> =
        given.iter().map(|verdict| verdict["status"].as_str().unwrap()).collect();
    assert_eq!(statuses, ["marked", "by-hand", "marked", "marked", "by-hand"]);
    let verdict = &verdicts(grading(folder.path(), "--json --lang en", &["exit"]), 1)[0];
    assert!(verdict["faults"][0]["message"].as_str().unwrap().contains("not executable"));
    let hung = grading(folder.path(), "--json --timeout 0.1 --with sh", &["sleep 600"]);
    assert_eq!(verdicts(hung, 1)[0]["faults"][0]["rule"], "hang");
}

#[test]
fn what_cannot_be_read_or_played_is_left_to_be_marked_by_hand() {
    let folder = tempfile::tempdir().unwrap();
    let set_up = "for q in Linhas Colunas Minas; do printf \"$q: \"; read n; done;";
    let board = "for r in 1 2 3 4 5 6; do echo '. . . . . . . .'; done;";
    let scripts = [
        format!("{set_up} printf 'Posi\\347\\343o: '; read n"),
        format!("{set_up} while {board} printf 'Casa (como B3): '; read n; do :; done"),
    ];
    let command = grading(folder.path(), "--json --with sh", &[&scripts[0], &scripts[1]]);
    let given = verdicts(command, 1);
    assert!(given.iter().all(|verdict| verdict["status"] == "by-hand"), "{given:?}");
    assert_eq!(given[0]["faults"][0]["screen"][3], "Posição:");
    assert!(given[1]["faults"][0]["message"].as_str().unwrap().contains("\"2,4\""));
}

#[test]
fn nothing_that_a_program_started_outlives_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = "trap '' HUP INT TERM; sleep 600 > \"$FOLDER/pipe\" & wait";
    let mut grade = grading(folder.path(), "--timeout 600 --with sh", &[script]).spawn().unwrap();
    let pipe = fs::File::open(pipe).unwrap();
    kill_process(Pid::from_child(&grade), Signal::INT).unwrap();
    assert_eq!(grade.wait().unwrap().code(), Some(130));
    assert_is_released(pipe);
}
