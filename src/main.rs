//! The `campo-minado` command.

fn main() -> std::process::ExitCode {
    campo_minado::campo_minado_main()
}
