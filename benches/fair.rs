//! The automatic player in fair expert games, through the real program: its wins, and how long each
//! move takes from its line to the next prompt.

use std::io::{Read, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use campo_minado::{Cell, Hint, Odds, Position};

const GAMES: u64 = 1000;

fn main() {
    let mut times = Vec::new();
    let wins = (0..GAMES).filter(|&seed| play(seed, &mut times)).count() as u64;
    times.sort();
    let share = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{wins} wins in {GAMES} games, {} moves", times.len());
    println!("median {:.2?}, 99% {:.2?}, slowest {:.2?}", share(50), share(99), share(100));
    assert_eq!(wins, GAMES);
}

fn play(seed: u64, times: &mut Vec<Duration>) -> bool {
    let mut game = Command::new(env!("CARGO_BIN_EXE_campo-minado"))
        .args(["play", "expert", "--fair", "--lang", "en", "--seed", &seed.to_string()])
        .env_remove("CAMPO_MINADO_SPOKEN")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = game.stdin.take().unwrap();
    let mut output = game.stdout.take().unwrap();
    let mut screen = next_screen(&mut output);
    while screen.ends_with(PROMPT) {
        let Cell { row, col } = choose(&screen.parse().unwrap());
        let start = Instant::now();
        input.write_all(format!("{row} {col}\n").as_bytes()).unwrap();
        screen = next_screen(&mut output);
        times.push(start.elapsed());
    }
    assert!(game.wait().unwrap().success());
    screen.contains("Congratulations")
}

const PROMPT: &str = "Next guess: ";

fn next_screen(output: &mut ChildStdout) -> String {
    let mut screen = Vec::new();
    let mut buffer = [0; 4096];
    while !screen.ends_with(PROMPT.as_bytes()) {
        match output.read(&mut buffer).unwrap() {
            0 => break,
            length => screen.extend(&buffer[..length]),
        }
    }
    String::from_utf8(screen).unwrap()
}

/// Any safe cell, or else the automatic player's guess.
fn choose(position: &Position) -> Cell {
    let odds = Odds::of(position).unwrap();
    let mut cells = (1..=16).flat_map(|row| (1..=30).map(move |col| Cell::new(row, col)));
    let safe = cells.find(|&cell| odds.probability(cell) == Some(0.0));
    safe.or_else(|| Hint::of(position).unwrap().cell()).unwrap()
}
