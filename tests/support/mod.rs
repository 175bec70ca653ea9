//! Running the real binaries.

use std::path::Path;
use std::process::Command;

/// The command that a line such as `campo-minado --mines-at "1,1 2,2"` names, run in `folder`.
/// Its data folder is `folder/data`, and its clock moves one second at each reading.
pub fn command(line: &str, folder: &Path) -> Command {
    let mut words = line.trim().split('"').enumerate().flat_map(|(index, part)| {
        if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    let mut command = Command::new(match words.next() {
        Some("campo-minado") => env!("CARGO_BIN_EXE_campo-minado"),
        Some("batalha-naval") => env!("CARGO_BIN_EXE_batalha-naval"),
        other => panic!("{other:?} is not one of our programs"),
    });
    command.args(words).current_dir(folder).env("TERM", "xterm");
    // With `TERM`, these are all that `--color auto` reads.
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI"] {
        command.env_remove(name);
    }
    command
        .env("LC_ALL", "C.UTF-8")
        .env_remove("CAMPO_MINADO_SPOKEN")
        .env_remove("CAMPO_MINADO_LANG");
    // A script that is graded may run our own game.
    command.env("GAME", env!("CARGO_BIN_EXE_campo-minado"));
    command.env("CAMPO_MINADO_DATA", folder.join("data")).env("CAMPO_MINADO_TICK_MS", "1000");
    command
}

/// The option for `grade` on programs of our own, which need no sandbox and so ask for none. Under
/// `FULL_SAMPLES`, as in `.ci/run`, they are confined as students' programs are.
#[allow(dead_code, reason = "not every test binary grades")]
pub fn confinement() -> &'static str {
    if std::env::var_os("FULL_SAMPLES").is_some() { "" } else { "--no-sandbox" }
}
