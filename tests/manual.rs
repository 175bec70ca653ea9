//! What a newcomer meets first: the README's commands, the help, and the example.
#![cfg(unix)]

mod support;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const README: &str = include_str!("../README.md");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const GAME: &str = env!("CARGO_BIN_EXE_campo-minado");

fn stdout(command: Command, input: &str) -> String {
    let finished = assert_cmd::Command::from_std(command).write_stdin(input).assert().success();
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

fn run(line: &str, input: &str) -> String {
    stdout(support::command(line, &std::env::temp_dir()), input)
}

/// Runs a line in a shell at the project's root, with the games as if installed. `cargo run`
/// stands for the game that is already built.
fn in_a_shell(line: &str, input: &str) -> String {
    let data = tempfile::tempdir().unwrap();
    let line = line.replace("cargo run -q --", GAME).replace("cargo run ", &format!("{GAME} "));
    let built = Path::new(GAME).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("PATH=\"{built}:$PATH\"; {line}")]).current_dir(ROOT);
    shell.env("CAMPO_MINADO_DATA", data.path()).env_remove("CAMPO_MINADO_SPOKEN");
    shell.env_remove("CAMPO_MINADO_LANG");
    stdout(shell, input)
}

fn blocks(kind: &str) -> impl Iterator<Item = &'static str> {
    let blocks = README.split("```").skip(1).step_by(2);
    blocks.filter_map(move |block| block.strip_prefix(kind)?.strip_prefix('\n'))
}

#[test]
fn the_readmes_quick_commands_work_as_typed() {
    const SLOW: [&str; 5] = ["cargo test", "cargo install", "cargo doc", "simulate", " grade "];
    let lines = blocks("sh").flat_map(str::lines);
    let quick: Vec<&str> =
        lines.filter(|line| !SLOW.iter().any(|slow| line.contains(slow))).collect();
    // A part of each command, and something that only its working would print.
    let expected = [
        ("cargo run  ", "restam 3 posicoes livres"),
        ("printf", "BOOOOOOOM"),
        ("play expert", "restam 381 posicoes livres"),
        ("--fair", "Jogo justo"),
        ("drill", "Treino 1 de 10"),
        ("solve", "Guesses after the first move"),
        ("batalha-naval", "Jogador 1, barco:"),
    ];
    assert_eq!(quick.len(), expected.len());
    for (line, (part, said)) in quick.into_iter().zip(expected) {
        let written = in_a_shell(line, "2 2 1\nsair\n");
        assert!(line.contains(part) && written.contains(said), "{line}\n{written}");
    }
}

#[test]
fn the_readmes_piped_run_is_the_reference_game_and_its_short_game_is_real() {
    let piped = blocks("sh").flat_map(str::lines).find(|line| line.starts_with("printf")).unwrap();
    assert_eq!(in_a_shell(piped, ""), include_str!("golden/classic/boom.out"));
    let game = run("campo-minado --mines-at 1,1 --echo", "2\n3\n1\n2 3\n");
    assert!(game.starts_with(blocks("text").next().unwrap().trim_end()), "{game}");
}

#[test]
fn the_readmes_picture_is_the_games_own_output() {
    let game =
        run("campo-minado play intermediate --seed 16 --lang en --color always", "8 8\nauto\n");
    let last_screen = &game[game.rfind("Current board").unwrap()..game.rfind("End of").unwrap()];
    let picture = anstyle_svg::Term::new().min_width_px(600).render_svg(last_screen.trim_end());
    let path = Path::new(ROOT).join("docs/play.svg");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(picture == std::fs::read_to_string(path).unwrap(), "to redraw it, set UPDATE_GOLDEN=1");
    assert!(README.contains("(docs/play.svg)"));
}

#[test]
fn the_readmes_hint_is_real() {
    let game = run("campo-minado play --seed 2918930251 --lang en --echo", "5 5\nhint\n");
    assert!(game.contains(blocks("text").nth(1).unwrap()), "{game}");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_reports_in_the_manual_are_real() {
    let guide = include_str!("../docs/correcao.md");
    let in_portuguese = guide.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    for (excerpt, language) in [(blocks("text").nth(2).unwrap(), "en"), (in_portuguese, "pt")] {
        let line = format!(
            "campo-minado grade examples/ep3.c --lang {language} {}",
            support::confinement()
        );
        let report = support::command(&line, Path::new(ROOT)).output().unwrap().stdout;
        let report = String::from_utf8(report).unwrap();
        assert!(excerpt.split("  ...\n").all(|part| report.contains(part)), "{report}");
    }
}

#[test]
fn every_help_fits_80_columns_and_the_first_fits_one_screen() {
    assert!(run("campo-minado -h", "").lines().count() < 24);
    for program in ["campo-minado", "batalha-naval"] {
        let first = run(&format!("{program} -h"), "");
        let listed = first.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        for name in names.filter(|name| *name != "help").chain([""]) {
            for flag in ["-h", "--help"] {
                let help = run(&format!("{program} {name} {flag}"), "");
                assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
                assert!(help.contains("\nCommon options:\n"), "{help}");
            }
        }
    }
    assert_eq!(run("campo-minado --lang en ajuda", ""), run("campo-minado --help", ""));
}

/// The long options that a page of help names.
fn options(help: &str) -> BTreeSet<&str> {
    let words = help.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| word.starts_with("--")).collect()
}

#[test]
fn the_portuguese_help_names_every_subcommand_and_option() {
    for program in ["campo-minado", "batalha-naval"] {
        let first = run(&format!("{program} --help"), "");
        let aliases =
            first.lines().filter_map(|line| line.split_once("[alias: ")?.1.strip_suffix(']'));
        let subcommands: Vec<&str> = aliases.filter(|alias| !alias.starts_with("--")).collect();
        assert!(subcommands.len() >= 2);
        for name in subcommands.into_iter().chain([""]) {
            let english = run(&format!("{program} {name} --help"), "");
            let portuguese = run(&format!("{program} {name} --ajuda"), "");
            assert!(portuguese.contains(&format!("Uso: {program} {name}")), "{portuguese}");
            assert_eq!(options(&portuguese), options(&english), "{program} {name}");
            assert_eq!(run(&format!("{program} ajuda {name}"), ""), portuguese);
            assert!(run(&format!("{program} --ajuda"), "").contains(name));
            assert!(portuguese.lines().count() < 24, "{portuguese}");
            assert!(portuguese.lines().all(|line| line.len() <= 80), "{portuguese}");
        }
    }
}

#[test]
fn the_environment_sets_the_language_everywhere_but_in_the_classic_game() {
    let in_language = |value: &str, line: &str| {
        let mut command = support::command(line, &std::env::temp_dir());
        command.env("CAMPO_MINADO_LANG", value);
        command
    };
    for line in ["campo-minado play --seed 1", "campo-minado drill --seed 1", "batalha-naval"] {
        assert_eq!(stdout(in_language("en", line), ""), run(&format!("{line} --lang en"), ""));
        assert_eq!(stdout(in_language("en", &format!("{line} --lang pt")), ""), run(line, ""));
        let refused = in_language("fr", line).output().unwrap();
        assert_eq!(refused.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&refused.stderr).contains("CAMPO_MINADO_LANG is 'fr'"));
    }
    for value in ["en", "fr"] {
        let classic = "campo-minado --seed 1";
        assert_eq!(stdout(in_language(value, classic), "2 2 1\n"), run(classic, "2 2 1\n"));
    }
}

#[test]
fn common_options_work_on_either_side_of_a_subcommand() {
    let options = "--lang en --color always --echo";
    let before = run(&format!("campo-minado {options} play --seed 1"), "5 5\n");
    assert_eq!(before, run(&format!("campo-minado play --seed 1 {options}"), "5 5\n"));
    assert!(before.contains("Next guess: 5 5") && before.contains('\x1b'));
    for line in ["campo-minado --seed 1 play", "batalha-naval --seed 1 fleet"] {
        let output = support::command(line, &std::env::temp_dir()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}");
    }
}

/// A run of only some tests builds no example, so Cargo is asked for it.
fn example() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--example", "assignment", "--message-format", "json"]).current_dir(ROOT);
    let built = Path::new(GAME).parent().unwrap();
    if !built.ends_with("debug") {
        cargo.arg("--profile").arg(built.file_name().unwrap());
    }
    let messages = stdout(cargo, "");
    let mut messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let built = messages.find(|message| message["target"]["name"] == "assignment").unwrap();
    built["executable"].as_str().unwrap().into()
}

#[test]
fn the_example_is_short_and_writes_the_classic_bytes() {
    assert!(include_str!("../examples/assignment.rs").lines().count() <= 90);
    let example = example();
    let mut endings = String::new();
    for (seed, size) in
        ["1x1/0", "4x4/5", "9x9/10", "3x12/4", "12x3/4", "2x101/9"].iter().enumerate()
    {
        let solved = run(&format!("campo-minado solve {size} --seed {seed}"), "");
        let script = solved.replacen("\n1 1\n", "\n0 1\n1 -1\n999\n999\n1 1 1 1\n", 1);
        let mut command = Command::new(&example);
        command.arg(seed.to_string());
        let written = stdout(command, &script);
        assert_eq!(written, run(&format!("campo-minado --seed {seed}"), &script));
        endings += &written;
    }
    assert!(
        ["BOOOOOOOM", "Parabens", "ja esta", "invalida"].iter().all(|word| endings.contains(word))
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn the_example_gets_full_marks() {
    let options = format!("--strict {}", support::confinement());
    let report = run(&format!("campo-minado grade {options} \"{}\"", example().display()), "");
    assert!(report.contains("100/100"), "{report}");
}
