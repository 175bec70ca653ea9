//! The command that plays a game's board again. It works when pasted into any POSIX shell.

use std::path::{Path, PathBuf};

use crate::board::Cell;
use crate::console::{Lang, say};
use crate::formats::cells;
use crate::game::{Deal, Game, Origin, Rules};
use crate::generate::Start;

/// The most mines that a command lists. Nobody would paste a longer one.
const MAX_LISTED: usize = 1000;

/// The command that plays the game's board again, with any path in ASCII. It is always built here,
/// and never copied from a file.
pub fn command(lang: Lang, game: &Game) -> Option<String> {
    match &game.origin {
        Origin::Dealt(deal) => Some(of_deal(lang, game, *deal)),
        Origin::File { path, first } => Some(of_file(lang, path, *first)),
        Origin::Listed if game.level().mines() > MAX_LISTED => None,
        Origin::Listed => {
            let mines: Vec<String> = game.board().layout().mines().map(Cell::compact).collect();
            Some(format!("campo-minado --mines-at \"{}\"", mines.join(" ")))
        }
    }
}

/// The origin that a saved command stands for. Text that we would not have written is dropped.
pub fn origin(command: &str) -> Origin {
    let words = shlex::split(command).unwrap_or_default();
    let Some(path) = words.get(3).map(PathBuf::from) else { return Origin::Listed };
    let first = words.get(5).and_then(|cell| cells::read_one(cell));
    if of_file(Lang::EN, &path, first) == command {
        Origin::File { path, first }
    } else {
        Origin::Listed
    }
}

fn of_deal(lang: Lang, game: &Game, deal: Deal) -> String {
    let mut command = format!("{} {} --seed {}", play(lang), game.level().name(lang), deal.seed);
    if deal.rules == Rules::Fair {
        command += " --fair";
    }
    if deal.rules == Rules::NoGuess {
        command += " --no-guess";
    } else if deal.start != Start::Open {
        command += &format!(" --start {}", deal.start);
    }
    if deal.start != Start::Any {
        command += &first_flag(game.first_cell());
    }
    command
}

fn of_file(lang: Lang, path: &Path, first: Option<Cell>) -> String {
    format!("{} --board {}{}", play(lang), quoted(path), first_flag(first))
}

fn play(lang: Lang) -> String {
    say!(lang, "campo-minado jogar", "campo-minado play")
}

fn first_flag(first: Option<Cell>) -> String {
    first.map_or(String::new(), |cell| format!(" --first {}", cell.compact()))
}

/// A path as one word that cannot be taken for a flag.
pub fn quoted(path: &Path) -> String {
    let mut bytes = path.as_os_str().as_encoded_bytes().to_vec();
    if bytes.starts_with(b"-") {
        bytes.splice(0..0, *b"./");
    }
    if bytes.iter().all(|byte| (b' '..=b'~').contains(byte))
        && let Ok(word) = shlex::try_quote(&String::from_utf8_lossy(&bytes))
    {
        return word.into_owned();
    }
    // `printf` is the only way that every shell has to spell any byte in ASCII.
    let spelt = bytes.iter().map(|&byte| match byte {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'.' | b'/' | b'_' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"$(printf '{}')\"", spelt.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_shell_reads_back_any_name() {
        for name in ["a.txt", "my game", "it's $HOME `x` \\ *", "ação\x1b[2J%s", "-x.txt"] {
            let script = format!("printf %s {}", quoted(Path::new(name)));
            let read = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&read.stdout), name.replace("-x", "./-x"));
            assert!(script.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        }
    }

    #[test]
    fn only_our_own_commands_are_read_back() {
        let ours = Origin::File { path: "my game".into(), first: Some(Cell::new(1, 2)) };
        assert_eq!(origin("campo-minado play --board 'my game' --first 1,2"), ours);
        for text in
            ["rm -rf ~", "campo-minado play --board a; ls", "campo-minado play --board $(ls)"]
        {
            assert_eq!(origin(text), Origin::Listed, "{text}");
        }
    }
}
