//! `grade` on real processes: our own game, and shell scripts that go wrong.

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support;

/// The command that grades these `scripts`, which are written to `folder`.
fn grading(folder: &Path, options: &str, scripts: &[&str]) -> Command {
    let line = format!("campo-minado grade {} {options}", support::confinement());
    let mut command = support::command(&line, folder);
    for (index, script) in scripts.iter().enumerate() {
        fs::write(folder.join(index.to_string()), script).unwrap();
        command.arg(index.to_string());
    }
    command
}

fn verdicts(mut command: Command, status: i32) -> Vec<Value> {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// A command for `--with`, under which a script may run our own game as `$GAME`.
fn with_our_game() -> String {
    format!("env 'GAME={}' sh", env!("CARGO_BIN_EXE_campo-minado"))
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn our_own_game_gets_100_behind_a_script_in_a_fresh_copy() {
    let folder = tempfile::tempdir().unwrap();
    let script = "[ \"$(ls -A)\" = 0 ] && touch mark && \"$GAME\" --color always; exit 1";
    let options = format!("--json --strict --keep kept --with \"{}\"", with_our_game());
    let command = grading(folder.path(), &options, &[script]);
    assert_eq!(verdicts(command, 0)[0]["score"], 100);
    let mut check = support::command("campo-minado check kept/01-0-01.txt", folder.path());
    assert!(check.output().unwrap().status.success());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_program_that_shows_no_board_has_no_mark_unless_it_broke_down_on_plain_answers() {
    let folder = tempfile::tempdir().unwrap();
    let asks = "for q in Linhas Colunas Minas; do printf \"$q: \"; read n; done;";
    let cases = [
        ("kill -SEGV $$".into(), "no-game", "SIGSEGV", None),
        ("exit 3".into(), "no-game", "It read no answer", None),
        ("echo usage: ep M N Z".into(), "no-game", "stopped with no board", None),
        (format!("{asks} exit"), "no-game", r#""14" at "Minas:""#, None),
        (format!("{asks} kill -SEGV $$"), "crash", "SIGSEGV", Some(0)),
    ];
    let scripts = cases.each_ref().map(|case: &(String, _, _, _)| &*case.0);
    let options = "--json --lang en --with sh";
    let given = verdicts(grading(folder.path(), options, &scripts), 1);
    let costed = verdicts(
        grading(folder.path(), &format!("{options} --cost no-game=100"), &scripts[..4]),
        1,
    );
    assert_eq!(given.len(), cases.len());
    for (verdict, (_, rule, words, score)) in given.iter().zip(&cases) {
        let fault = &verdict["faults"][0];
        assert!(
            fault["rule"] == *rule && fault["message"].as_str().unwrap().contains(words),
            "{verdict}"
        );
        assert_eq!(verdict["score"].as_u64(), *score, "{verdict}");
        assert_eq!(verdict["status"], if score.is_some() { "marked" } else { "by-hand" });
    }
    assert!(costed.iter().all(|verdict| verdict["score"] == 0), "{costed:?}");
    let verdict = &verdicts(grading(folder.path(), "--json --lang en", &["exit"]), 1)[0];
    assert!(verdict["faults"][0]["message"].as_str().unwrap().contains("not executable"));
}

#[test]
#[ignore = "waits for time limits, so .ci/run takes it"]
fn a_program_that_never_stops_is_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let asks = "for q in Linhas Colunas Minas; do printf \"$q: \"; read n; done;";
    for (script, options, rule, words, score) in [
        ("yes".into(), "", "no-game", "without end", None),
        ("yes".into(), "--cost no-game=100", "no-game", "without end", Some(0)),
        (format!("{asks} sleep 600"), "--timeout 1", "hang", "time limit", Some(0)),
    ] {
        let options = format!("--json --lang en --with sh {options}");
        let verdict = &verdicts(grading(folder.path(), &options, &[&script]), 1)[0];
        let fault = &verdict["faults"][0];
        assert!(fault["message"].as_str().unwrap().contains(words), "{verdict}");
        assert_eq!((fault["rule"].as_str(), verdict["score"].as_u64()), (Some(rule), score));
        assert_eq!(verdict["status"], if score.is_some() { "marked" } else { "by-hand" });
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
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
    assert!(
        given[1]["faults"][0]["message"]
            .as_str()
            .unwrap()
            .contains(r#""2 4" em "Casa (como B3):""#)
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn ctrl_c_ends_the_programs_and_reports_those_who_were_finished() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("trap '' HUP INT TERM; sleep 600 < '{}' & wait", pipe.display());
    // The command names the pipe, and so a program may read it.
    let options = "--report csv --threads 1 --timeout 600 --with \"env PIPE=pipe sh\"";
    let mut command = grading(folder.path(), options, &["echo hello", &script, "echo late"]);
    let grade = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = fs::File::options().write(true).open(pipe).unwrap();
    kill_process(Pid::from_child(&grade), Signal::INT).unwrap();
    let output = grade.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.lines().count() == 2 && report.contains("\n0,,false,"), "{report}");
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "Não foram corrigidos (2):\n  1\n  2\n");
    // Writing fails once the last reader is gone, and would otherwise fill the pipe and wait.
    while pipe.write_all(&[0; 4096]).is_ok() {}
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn no_mark_is_never_0() {
    let folder = tempfile::tempdir().unwrap();
    let report = |form: &str| {
        let output =
            grading(folder.path(), &format!("--report {form} --with sh"), &["exit 3"]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(report("json").contains("\"score\":null"));
    assert!(report("csv").contains("\n0,,false,"));
    assert!(report("csv-br").contains("\n0;;;corrigir manualmente;"));
    assert!(!report("vpl").contains("Grade :=>>"));
    // Gradescope requires a score, and shows the student none while a test is hidden.
    let results: Value = serde_json::from_str(&report("gradescope")).unwrap();
    let [visible, hidden] = &results["tests"].as_array().unwrap()[..] else { panic!("{results}") };
    assert_eq!((&results["score"], &hidden["visibility"]), (&0.into(), &"hidden".into()));
    assert!(visible.get("score").is_none());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn vpl_gives_its_own_scale() {
    let folder = tempfile::tempdir().unwrap();
    let said = |maximum: &str, options: &str| {
        let mut command = grading(
            folder.path(),
            &format!("--report vpl {options} --cost no-game=100 --with sh"),
            &["echo"],
        );
        let output = command.env("VPL_GRADEMAX", maximum).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(said("10.00000", "").contains("/10."));
    assert!(said("10.00000", "--out-of 20").contains("/20."));
    assert!(said("-3", "").contains("VPL_GRADEMAX is -3"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn only_our_own_unchanged_files_of_the_students_graded_are_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let run = |scripts: &[&str]| {
        let output =
            grading(folder, "--feedback notas --keep jogos --with sh", scripts).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let names = |place: &str| {
        let entries = fs::read_dir(folder.join(place)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    };
    assert_eq!(run(&["echo a", "echo b"]).0, 1);
    fs::write(folder.join("notas/lembrete.txt"), "mine").unwrap();
    assert_eq!(run(&["echo a"]).0, 1);
    let mut alone = grading(folder, "1 --feedback notas --keep jogos --with sh", &[]);
    fs::write(folder.join("1"), "echo again").unwrap();
    assert_eq!(alone.output().unwrap().status.code(), Some(1));
    assert_eq!(names("notas"), ["0-devolutiva.txt", "1-devolutiva.txt", "lembrete.txt"]);
    assert_eq!(names("jogos"), ["01-0-01.txt", "01-1-01.txt"]);
    assert!(fs::read_to_string(folder.join("notas/1-devolutiva.txt")).unwrap().contains("again"));
    let mistyped = alone.arg("missing").output().unwrap();
    assert!(mistyped.status.code() == Some(2) && mistyped.stdout.is_empty(), "{mistyped:?}");
    assert_eq!(names("jogos").len(), 2);

    fs::write(folder.join("decoy"), "decoy").unwrap();
    for name in ["notas/0-devolutiva.txt", "jogos/01-0-01.txt"] {
        let path = folder.join(name);
        let edited = fs::read_to_string(&path).unwrap().replacen('\n', "\nMuito bem!\n", 1);
        fs::write(&path, &edited).unwrap();
        let (status, complaint) = run(&["echo a"]);
        assert!(status == 2 && complaint.contains("was changed"), "{complaint}");
        assert_eq!(fs::read_to_string(&path).unwrap(), edited);
        fs::remove_file(&path).unwrap();
        symlink(folder.join("decoy"), &path).unwrap();
        assert_eq!(run(&["echo a"]).0, 2);
        fs::remove_file(&path).unwrap();
    }
    assert_eq!(fs::read_to_string(folder.join("decoy")).unwrap(), "decoy");
    fs::rename(folder.join("jogos"), folder.join("elsewhere")).unwrap();
    symlink("elsewhere", folder.join("jogos")).unwrap();
    assert!(run(&["echo a"]).1.contains("it is a link"));
}
