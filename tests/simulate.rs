//! The `simulate` subcommands, whose output holds a time and so cannot be a golden transcript.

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
fn naval_results_depend_on_neither_the_threads_nor_where_the_fleets_come_from() {
    let one = result("batalha-naval simulate --games 20 --seed 3 --threads 1", b"");
    let fleets = stdout("batalha-naval fleet --count 20 --seed 3", b"");
    assert_eq!(one, result("batalha-naval simulate --fleets - --seed 3 --threads 3", &fleets));
    assert_eq!(one["games"], 20);
    assert!((45.0..60.0).contains(&one["mean_shots"].as_f64().unwrap()));
    assert!((0.5..2.0).contains(&one["standard_error"].as_f64().unwrap()));
}
