//! Saving to a file that the player names, and to the one that holds the last finished game.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::disk::write_atomically;
use super::save;
use crate::game::{Game, Move};

/// Why a game was not saved to a named file.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// The file exists, and is not a whole saved game that this release reads.
    #[error("the file is not a saved game")]
    WouldOverwrite,
    /// The file holds another game. Saving there again, before any move, replaces it.
    #[error("the file holds another game")]
    AnotherGame,
    /// The file holds this game with so many moves that it now lacks. Saving there again, before
    /// any move, replaces it.
    #[error("the file holds other moves of this game")]
    OtherMoves(usize),
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the name has control characters")]
    BadName,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Saves one game to the files that its player names.
#[derive(Default)]
pub struct Saver {
    /// The moves that were taken back, each with its index. A file that holds them may be replaced
    /// without asking.
    given_up: BTreeSet<(usize, Move)>,
    /// The file that was last refused, and the game's moves at that time.
    refused: Option<(PathBuf, Vec<Move>)>,
}

impl Saver {
    /// Records that the last move is about to be taken back.
    pub fn give_up_the_last_move(&mut self, game: &Game) {
        self.given_up.extend(game.moves().iter().enumerate().next_back().map(owned));
    }

    /// Saves the game to the file `name`, and returns its path.
    ///
    /// It never overwrites another kind of file. If the old save has moves that would be lost, it
    /// refuses once, and overwrites when the command is repeated.
    pub fn save_as(&mut self, name: &str, game: &Game) -> Result<PathBuf, SaveError> {
        if name.contains(char::is_control) {
            return Err(SaveError::BadName);
        }
        let in_home =
            name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = in_home.unwrap_or_else(|| name.into());
        let is_confirmed =
            self.refused.take().is_some_and(|(file, moves)| file == path && moves == game.moves());
        if path.symlink_metadata().is_ok() {
            // A pipe or a device is never opened: reading it could block.
            if !path.is_file() {
                return Err(SaveError::WouldOverwrite);
            }
            let old = save::read(File::open(&path)?).map_err(|_| SaveError::WouldOverwrite)?;
            if path.metadata()?.permissions().readonly() {
                return Err(SaveError::ReadOnly);
            }
            if !is_confirmed && let Some(loss) = self.loss(game, &old) {
                self.refused = Some((path, game.moves().to_vec()));
                return Err(loss);
            }
        }
        write_atomically(&path, |out| save::write(out, game))?;
        Ok(path)
    }

    /// What overwriting the `old` save would lose, if anything. The same moves on the same board
    /// are no loss, so a script can be run twice.
    fn loss(&self, game: &Game, old: &Game) -> Option<SaveError> {
        let shared = game.moves().iter().zip(old.moves()).take_while(|(a, b)| a == b).count();
        let others = old.moves().iter().enumerate().skip(shared).map(owned);
        match others.filter(|made| !self.given_up.contains(made)).count() {
            0 if game.id == old.id || game.board().layout() == old.board().layout() => None,
            moves if game.id == old.id => Some(SaveError::OtherMoves(moves)),
            _ => Some(SaveError::AnotherGame),
        }
    }
}

fn owned((index, made): (usize, &Move)) -> (usize, Move) {
    (index, made.clone())
}

/// The file that holds the last finished game.
pub fn last_path(data: &Path) -> PathBuf {
    data.join("last.save")
}

pub fn save_last(data: &Path, game: &Game) -> io::Result<()> {
    fs::create_dir_all(data)?;
    write_atomically(&last_path(data), |out| save::write(out, game))
}
