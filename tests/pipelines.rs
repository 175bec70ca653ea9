//! Subcommands that feed each other, and `simulate`, whose output holds a time.

mod support;

use serde_json::Value;

fn stdout(line: &str, input: &[u8]) -> Vec<u8> {
    let mut command = assert_cmd::Command::from_std(support::command(line, &std::env::temp_dir()));
    command.write_stdin(input).assert().success().stderr("").get_output().stdout.clone()
}

/// The JSON result without its time.
fn result(line: &str, input: &[u8]) -> Value {
    let mut result: Value =
        serde_json::from_slice(&stdout(&format!("{line} --json"), input)).unwrap();
    assert!(result["seconds"].take().is_f64());
    result
}

#[test]
#[ignore = "a large sample, which .ci/run takes in an optimised build"]
fn naval_results_depend_on_neither_the_threads_nor_where_the_fleets_come_from() {
    let one = result("batalha-naval simulate --games 20 --seed 3 --threads 1", b"");
    let fleets = stdout("batalha-naval fleet --count 20 --seed 3", b"");
    assert_eq!(one, result("batalha-naval simulate --fleets - --seed 3 --threads 3", &fleets));
    assert_eq!(one["games"], 20);
    assert!((45.0..60.0).contains(&one["mean_shots"].as_f64().unwrap()));
    assert!((0.5..2.0).contains(&one["standard_error"].as_f64().unwrap()));
}

#[test]
#[ignore = "a large sample, which .ci/run takes in an optimised build"]
fn wins_depend_on_neither_the_threads_nor_where_the_boards_come_from() {
    let one = result("campo-minado simulate intermediate --games 300 --seed 3 --threads 1", b"");
    assert_eq!(
        one,
        result("campo-minado simulate intermediate --games 300 --seed 3 --threads 3", b"")
    );
    let boards = stdout(
        "campo-minado generate intermediate --count 300 --seed 3 --start safe --first 1,1",
        b"",
    );
    assert_eq!(one["wins"], result("campo-minado simulate --boards -", &boards)["wins"]);
    assert!((210..260).contains(&one["wins"].as_u64().unwrap()));
}

#[test]
fn a_bare_simulate_plays_expert_games() {
    let options = "--games 10 --seed 3";
    let bare = result(&format!("campo-minado simulate {options}"), b"");
    assert_eq!(bare, result(&format!("campo-minado simulate expert {options}"), b""));
    assert_ne!(bare, result(&format!("campo-minado simulate beginner {options}"), b""));
}

#[test]
fn no_guess_boards_are_always_won() {
    let boards =
        stdout("campo-minado generate expert --count 50 --seed 1 --no-guess --first 4,4", b"");
    assert_eq!(result("campo-minado simulate --boards - --first 4,4", &boards)["wins"], 50);
}

#[test]
fn a_solved_game_replays_as_simulated_and_passes_the_check() {
    let mut wins = 0;
    for seed in 0..12 {
        let board = stdout(&format!("campo-minado generate intermediate --seed {seed}"), b"");
        let [plain, explained] = ["", "--explain"].map(|flag| {
            stdout(&format!("campo-minado solve intermediate --seed {seed} {flag}"), b"")
        });
        let replay = |script, flag| stdout(&format!("campo-minado --seed {seed} {flag}"), script);
        let game = String::from_utf8(replay(&plain, "")).unwrap();
        assert_eq!(game.as_bytes(), replay(&explained, ""));
        assert!(
            game.contains("Parabens") != game.contains("BOOOOOOOM") && !game.contains("ja esta")
        );
        let won = u64::from(game.contains("Parabens"));
        assert_eq!(result("campo-minado simulate --boards -", &board)["wins"], won);
        assert!(
            stdout("campo-minado check - --strict", &replay(&explained, "--echo"))
                .starts_with(b"OK")
        );
        wins += won;
    }
    assert!((1..12).contains(&wins));
}
