//! The `campo-minado` command. The game itself is three pieces:
//!
//! - `board/mod.rs`: the `Board`, which owns the matrix and floods from a 0.
//! - `render.rs`: the frame around it.
//! - `classic.rs`: the loop, which reads m, n and z, and then the guesses.
//!
//! `campo_minado_main`, in `cli/mod.rs`, reads the flags and calls `classic::run`.

fn main() -> std::process::ExitCode {
    campo_minado::campo_minado_main()
}
