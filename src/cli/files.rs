//! The files that a command line names.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::kinds::FileKind;
use crate::console::text::harmless;
use crate::formats::{self, FileError, Given};
use crate::game::Game;
use crate::store;

/// How much of a file is kept, to tell its kind.
const START: usize = 1 << 20;

/// An open file that remembers how it starts.
pub struct Input {
    reader: Box<dyn Read>,
    start: Vec<u8>,
    /// How much of `start` has been handed over.
    given: usize,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given < self.start.len() {
            let count = (&self.start[self.given..]).read(buffer)?;
            self.given += count;
            return Ok(count);
        }
        let count = self.reader.read(buffer)?;
        self.start.extend(buffer[..count].iter().take(START - self.start.len()));
        self.given = self.start.len();
        Ok(count)
    }
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let reader: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(BufReader::new(File::open(path).with_context(|| name(path))?))
        };
        Ok(Self { reader, start: Vec::new(), given: 0 })
    }

    /// The game, if the file is one of our saves. Otherwise the file is still all to be read.
    pub fn saved_game(&mut self) -> Result<Option<Game>, FileError> {
        let is_save = FileKind::stored(self.take(4096)) == Some(FileKind::Save);
        self.given = 0;
        is_save.then(|| store::read_save(self)).transpose()
    }

    /// What the file is, going by its name, or by as much as was read and, of a plain file, a little more.
    pub fn kind(&mut self, path: &Path) -> Option<FileKind> {
        if let Some(kind) = FileKind::by_name(path) {
            return Some(kind);
        }
        if path.is_file() {
            _ = io::copy(&mut self.take(START as u64), &mut io::sink());
        }
        let lines = self.start.iter().rposition(|&byte| byte == b'\n');
        FileKind::of(
            &self.start[..lines.filter(|_| self.start.len() == START).unwrap_or(self.start.len())],
        )
    }
}

/// Hands a file to `work`. If that refuses it and it is of another kind than `wanted`, the error
/// says so, and gives the command that takes it.
pub fn read<T>(
    path: &Path,
    wanted: FileKind,
    work: impl FnOnce(&mut Input) -> Result<T>,
) -> Result<T> {
    let mut input = Input::open(path)?;
    work(&mut input).map_err(|error| {
        let Some(refusal) = error.downcast_ref::<FileError>() else { return error };
        let advice = input.kind(path).and_then(|kind| kind.instead_of(wanted, refusal));
        anyhow!(advice.unwrap_or_else(|| refusal.to_string())).context(name(path))
    })
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { harmless(&path.to_string_lossy()) }
}

/// Refuses `-` in a game, whose stdin is taken by the player.
pub fn for_game(path: &Path) -> Result<&Path> {
    if path == Path::new("-") {
        bail!("a game reads its moves from standard input, so '-' cannot name a file here");
    }
    Ok(path)
}

/// The one board of a board file or of a saved game.
pub fn board(path: &Path) -> Result<Given> {
    read(path, FileKind::Board, |input| match input.saved_game()? {
        Some(game) => Ok(board_of(&game)?),
        None => Ok(formats::read_board(input)?),
    })
}

pub fn board_of(game: &Game) -> Result<Given, FileError> {
    if game.pending().is_some() {
        return Err(FileError::whole("this saved game has no mines yet: no cell was opened"));
    }
    Ok(Given { layout: game.board().layout().clone(), first: game.first_cell() })
}

/// Writes a whole file, or leaves the old one as it was. A device or a pipe is simply written to.
/// A saved game and the records are never replaced.
pub fn write(path: &Path, work: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let written = match path.metadata() {
        Ok(old) if !old.is_file() => File::create(path).and_then(|mut file| work(&mut file)),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        _ => match File::open(path).ok().and_then(|old| FileKind::stored(old.take(4096))) {
            Some(kind) => Err(io::Error::other(format!(
                "this is {}, which would be lost: choose another name, or delete it first",
                kind.name()
            ))),
            None => store::write_atomically(path, work),
        },
    };
    written.with_context(|| name(path))
}
