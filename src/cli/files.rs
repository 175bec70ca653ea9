//! The files that a command line names.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::file_kind::FileKind;
use crate::console::text::harmless;
use crate::formats::{self, BoardFile, FileError};
use crate::game::Game;
use crate::store;

/// How many bytes of a file's start are kept, to tell what kind of file it is.
const START: usize = 1 << 20;

/// How many bytes are read to find the first line of a saved game or of the records.
const HEADER_BYTES: u64 = 4096;

/// An open file that remembers how it starts.
pub struct Input {
    reader: Box<dyn Read>,
    start: Vec<u8>,
    /// How many bytes of `start` have been read by the caller.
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

    /// Reads the file as a saved game, if it is one. Otherwise returns `None`, and the file can
    /// still be read from its start.
    pub fn saved_game(&mut self) -> Result<Option<Game>, FileError> {
        let is_save = FileKind::stored(self.take(HEADER_BYTES)) == Some(FileKind::Save);
        self.given = 0;
        is_save.then(|| store::read_save(self)).transpose()
    }

    /// What kind of file this is, going by its name or by its start. Only a plain file is read any
    /// further, since a pipe could block.
    pub fn kind(&mut self, path: &Path) -> Option<FileKind> {
        if let Some(kind) = FileKind::by_name(path) {
            return Some(kind);
        }
        if path.is_file() {
            _ = io::copy(&mut self.take(START as u64), &mut io::sink());
        }
        let mut start = &self.start[..];
        // The last line of a start that was cut may be incomplete.
        if start.len() == START
            && let Some(end) = start.iter().rposition(|&byte| byte == b'\n')
        {
            start = &start[..end];
        }
        FileKind::of(start)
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

/// Refuses the path `-` in a game, because the player types on standard input.
pub fn for_game(path: &Path) -> Result<&Path> {
    if path == Path::new("-") {
        bail!("a game reads its moves from standard input, so '-' cannot name a file here");
    }
    Ok(path)
}

/// The one board of a board file or of a saved game.
pub fn board(path: &Path) -> Result<BoardFile> {
    read(path, FileKind::Board, |input| match input.saved_game()? {
        Some(game) => Ok(board_of(&game)?),
        None => Ok(formats::read_board(input)?),
    })
}

/// The board of a saved game, which must already have its mines.
pub fn board_of(game: &Game) -> Result<BoardFile, FileError> {
    if game.pending().is_some() {
        return Err(FileError::whole("this saved game has no mines yet: no cell was opened"));
    }
    Ok(BoardFile { layout: game.board().layout().clone(), first: game.first_cell() })
}

/// Writes a whole file, or leaves the old one as it was. A device or a pipe is simply written to.
/// A saved game and the records are never replaced.
pub fn write(path: &Path, work: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let written = match path.metadata() {
        Ok(old) if !old.is_file() => File::create(path).and_then(|mut file| work(&mut file)),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        _ => match File::open(path).ok().and_then(|old| FileKind::stored(old.take(HEADER_BYTES))) {
            Some(kind) => Err(io::Error::other(format!(
                "this is {}, which would be lost: choose another name, or delete it first",
                kind.name()
            ))),
            None => store::write_atomically(path, work),
        },
    };
    written.with_context(|| name(path))
}
