//! The whole assignment: ask for the size and the mines, then take guesses until the game ends.
//!
//! Play it with `cargo run --example assignment`. Add a number, the seed, to get the same mines
//! every time: `cargo run --example assignment 7`.

use std::error::Error;
use std::io::{self, Write};
use std::time::UNIX_EPOCH;

use campo_minado::{Board, Cell, Layout, Level, Outcome, Refusal, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse()?,
        None => UNIX_EPOCH.elapsed()?.as_nanos() as u64,
    };

    // The numbers that were typed and not used yet. One line may hold several.
    let mut typed = Vec::new();
    let rows = ask("De o numero de linhas da matriz do jogo: ", &mut typed)?;
    let cols = ask("De o numero de colunas da matriz do jogo: ", &mut typed)?;
    let mines = ask("De o numero de minas: ", &mut typed)?;

    // The layout is the hidden matrix. The board remembers which of its cells are open.
    let level = Level::new(Size::new(rows, cols)?, mines)?;
    let mut board = Board::new(Layout::from_seed(level, seed));
    println!();
    println!("Bem vindo ao caca minas!");
    show(&board);

    while board.outcome() == Outcome::Playing {
        let row = ask("Proximo chute: ", &mut typed)?;
        let col = ask("", &mut typed)?;
        let cell = Cell::new(row, col);
        match board.open(cell) {
            Ok(Outcome::Playing) => show(&board),
            Ok(Outcome::Won) => println!("Parabens! Voce abriu todas as posicoes livres"),
            Ok(Outcome::Lost(_)) => println!("BOOOOOOOM!!! Voce acaba de pisar em uma mina"),
            Err(Refusal::AlreadyOpen(_)) => println!("Posicao {cell} ja esta aberta"),
            Err(_) => println!("Posicao invalida: use linha de 1 a {rows} e coluna de 1 a {cols}"),
        }
    }

    // Printing the layout shows every cell, with -1 for a mine.
    print!("{}", board.layout());
    Ok(())
}

/// Prints how many free cells are left, and the board as the player sees it.
fn show(board: &Board) {
    println!("Situacao atual (restam {} posicoes livres)", board.free_left());
    print!("{board}");
}

/// Prints the question, and gives the next number that the player typed.
fn ask(question: &str, typed: &mut Vec<usize>) -> Result<usize, Box<dyn Error>> {
    print!("{question}");
    // A line with no end would stay in the buffer, and the player would not see the question.
    io::stdout().flush()?;

    while typed.is_empty() {
        let mut line = String::new();
        if io::stdin().read_line(&mut line)? == 0 {
            return Err("the input ended before the game did".into());
        }
        for word in line.split_whitespace() {
            let number: i64 = word.parse().map_err(|_| format!("{word} is not a whole number"))?;
            // A negative number is off the board, just as 0 is.
            typed.push(number.max(0) as usize);
        }
    }
    Ok(typed.remove(0))
}
