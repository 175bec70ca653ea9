//! The `batalha-naval` command.

fn main() -> std::process::ExitCode {
    campo_minado::batalha_naval_main()
}
