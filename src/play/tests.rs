//! Many losses, each read from the screen as its player would read it.

use std::collections::HashMap;
use std::time::Duration;

use super::{Beginning, play};
use crate::board::{Cell, Cover, Level, Position};
use crate::coach::wording::percent;
use crate::console::{Clock, Console, Lang, Settings};
use crate::formats::{self, cells};
use crate::game::{Deal, Game, Move, Rules};
use crate::generate::Start;
use crate::random::Random;
use crate::solver::{Chance, Odds};
use crate::testing::{level, sample};

fn played(game: &Game, script: &str) -> String {
    let mut keyboard = script.as_bytes();
    let mut screen = Vec::new();
    let settings = Settings { lang: Lang::EN, pictures: true, ..Settings::default() };
    let mut console = Console::new(&mut keyboard, &mut screen, settings);
    play(&mut console, Clock::Ticking(Duration::ZERO), game.clone(), Beginning::New).unwrap();
    String::from_utf8(screen).unwrap()
}

/// Opens safe cells for a while, one or two to a line, and then any, until the game is over.
fn careless_script(mut game: Game, random: &mut Random) -> String {
    let mut script = String::new();
    let mut careful_moves = random.below(12);
    while !game.is_over() {
        let board = game.board();
        let odds = Odds::of(&board.position()).unwrap();
        let mut choices: Vec<Cell> = odds.cells_with(Chance::SAFE).collect();
        if careful_moves == 0 || choices.is_empty() {
            choices =
                board.size().cells().filter(|&cell| board.cover(cell) == Cover::Closed).collect();
        }
        careful_moves = careful_moves.saturating_sub(1);
        let cell = random.pick(&choices).unwrap();
        game.play(Move::Open(cell)).unwrap();
        let end = if random.below(4) == 0 { "; " } else { "\n" };
        script += &format!("{} {}{end}", cell.row, cell.col);
    }
    script + "\n"
}

/// The two characters of each cell, for each frame on a screen.
fn frames(screen: &str, level: Level) -> Vec<Vec<[u8; 2]>> {
    let rows = screen.lines().filter_map(|line| line.split('|').nth(1));
    let cells: Vec<[u8; 2]> = rows.flat_map(|row| row.as_bytes().as_chunks().0).copied().collect();
    cells.chunks(level.size().area()).map(Vec::from).collect()
}

fn position(frame: &[[u8; 2]], level: Level) -> Position {
    let open = level.size().cells().zip(frame).filter_map(|(cell, [_, symbol])| match symbol {
        b' ' => Some((cell, 0)),
        b'0'..=b'8' => Some((cell, symbol - b'0')),
        _ => None,
    });
    Position::new(level, open).unwrap()
}

/// The symbol of each cell in the diagram of a proof, on a board of at most nine columns.
fn pictured(text: &str) -> HashMap<Cell, u8> {
    const MARGIN: usize = 7;
    let is_a_row = |line: &&str| line.as_bytes().get(MARGIN - 1) == Some(&b':');
    let lines: Vec<&str> = text.lines().collect();
    let Some(top) = lines.iter().position(is_a_row) else { return HashMap::new() };
    let mut symbols = HashMap::new();
    for line in lines[top..].iter().copied().take_while(is_a_row) {
        let row = line[..MARGIN - 1].trim().parse().unwrap();
        let columns = lines[top - 1].bytes().zip(line.bytes());
        for (label, symbol) in columns.filter(|(label, _)| label.is_ascii_digit()) {
            symbols.insert(Cell::new(row, usize::from(label - b'0')), symbol);
        }
    }
    symbols
}

/// Each cell that a text names, with the words before it.
fn named(text: &str) -> Vec<(&str, Cell)> {
    let pieces = text.split(')').filter_map(|piece| piece.rsplit_once('('));
    pieces.filter_map(|(words, cell)| Some((words, cells::read_one(cell)?))).collect()
}

#[test]
fn every_sentence_of_a_loss_is_true_of_the_board_above_it() {
    let level = level("8x8/12");
    let mut proofs = 0;
    for seed in 0..u64::from(sample(1200)) {
        let rules = if seed % 2 == 0 { Rules::Plain } else { Rules::Fair };
        let game = Game::dealt(level, Deal { seed, start: Start::Open, rules });
        let screen = played(&game, &careless_script(game.clone(), &mut Random::new(seed)));
        let Some((_, ending)) = screen.split_once("> exploded") else { continue };
        let ending = &ending[ending.find('\n').unwrap()..ending.find("Replay").unwrap()];
        let pictured = pictured(ending);
        let ending = ending.split_whitespace().collect::<Vec<_>>().join(" ");
        let [.., before, lost] = &frames(&screen, level)[..] else { panic!("{screen}") };
        let seen = position(lost, level);
        assert_eq!(seen, position(before, level), "{screen}");
        assert_eq!(formats::read_board(screen.as_bytes()).unwrap().layout.level(), level);

        assert!(lost.iter().all(|[mark, _]| b" >".contains(mark)), "{screen}");

        let odds = Odds::of(&seen).unwrap();
        let glyph = |cell| lost[level.size().index(cell)];
        let closed_around =
            |cell| level.size().neighbours(cell).filter(|&near| seen.number(near).is_none());
        let mut settled = Vec::new();
        for (words, cell) in named(&ending) {
            let says = |claim: &str| ending.contains(&format!("{cell} {claim}"));
            match seen.number(cell) {
                Some(number) => {
                    assert_eq!(pictured.get(&cell), Some(&(b'0' + number)), "{cell} in {screen}");
                    let stated = words.strip_suffix(" at ").and_then(|words| words.bytes().last());
                    assert!(
                        stated.is_none_or(|digit| digit == b'0' + number),
                        "{cell} in {screen}"
                    );
                    let is_full = closed_around(cell).count() == usize::from(number);
                    let has_only =
                        says("has only one closed") || says(&format!("has only {number} closed"));
                    assert!(is_full || !has_only, "{cell} in {screen}");
                }
                None => {
                    let chance = odds.chance(cell).unwrap();
                    let risk = format!("had a {} risk", percent(Lang::EN, chance));
                    assert!(says(&risk) || !says("had a "), "{cell} in {screen}");
                    assert!(chance == Chance::MINE || !says("was a certain mine"), "{screen}");
                    assert!(chance == Chance::SAFE || !says("was safe"), "{screen}");
                    // A whole proof has settled a mine before it counts on it.
                    if words.ends_with("its mine at ") || words.ends_with("its mines at ") {
                        assert!(settled.contains(&cell) && glyph(cell)[1] == b'*', "{screen}");
                    }
                    settled.push(cell);
                }
            }
        }
        let has_a_proof = ending.contains(" So ");
        let claims = ending.contains("was safe") || ending.contains("certain mine");
        assert_eq!(has_a_proof, claims, "{screen}");
        assert!(has_a_proof || rules == Rules::Plain, "{screen}");
        proofs += u32::from(has_a_proof);
    }
    assert!(proofs > sample(600));
}

#[test]
fn a_fair_line_stops_before_it_loses_on_numbers_that_it_has_just_opened() {
    let game =
        Game::dealt(level("5x5/6"), Deal { seed: 3, start: Start::Safe, rules: Rules::Fair });
    let screen = played(&game, "1 1\n5 1-5; 3 3\n");
    let (_, stopped) = screen.split_once("Stopped before").unwrap();
    assert!(stopped.ends_with("End of input. Game over.\n"), "{screen}");

    let (_, cell) = named(stopped)[0];
    let again = played(&game, &format!("1 1\n5 1-5; 3 3\n{} {}\n", cell.row, cell.col));
    assert!(again.contains("> exploded") && again.contains(" So "), "{again}");
}
