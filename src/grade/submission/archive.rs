//! Reading zip files, whichever system made them.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipResult;

const ENDINGS: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

/// The kinds of archive that we do not open: each one's name, and the bytes that it has at some
/// offset.
const OTHER_KINDS: [(&str, usize, &[u8]); 6] = [
    ("RAR", 0, b"Rar!"),
    ("7z", 0, b"7z\xbc\xaf"),
    ("gzip", 0, b"\x1f\x8b"),
    ("bzip2", 0, b"BZh"),
    ("xz", 0, b"\xfd7zXZ"),
    ("tar", 257, b"ustar"),
];

/// Windows in Brazil names a zip's files in code page 850, and the format says 437. These are the
/// letters of Portuguese on which the two differ: as 437 reads them, and as they were meant.
const AS_READ: &str = "╞╟Σσ╡╢╖╥╓αΓΘ";
/// The letter that was meant by each character of [`AS_READ`].
const AS_MEANT: &str = "ãÃõÕÁÂÀÊÍÓÔÚ";

/// A kind of archive.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A zip, though it may yet prove to be damaged.
    Zip,
    Other(&'static str),
}

/// The kind of archive at `path`, if it is one. The name decides whether a file is an archive,
/// since a `.docx` or a `.jar` is a zip too. The content decides of which kind, since students
/// rename archives to get past a form.
pub fn kind(path: &Path) -> Option<Kind> {
    let ending = path.extension()?;
    if !ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) || !path.is_file() {
        return None;
    }
    let mut start = Vec::new();
    File::open(path).ok()?.take(512).read_to_end(&mut start).ok()?;
    let is_there = |&&(_, offset, bytes): &&(_, usize, &[u8])| {
        start.get(offset..).is_some_and(|rest| rest.starts_with(bytes))
    };
    Some(OTHER_KINDS.iter().find(is_there).map_or(Kind::Zip, |&(name, ..)| Kind::Other(name)))
}

pub fn is_zip(path: &Path) -> bool {
    kind(path) == Some(Kind::Zip)
}

/// An open zip file.
pub struct Archive(ZipArchive<BufReader<File>>);

/// A plain file in a zip.
#[derive(Clone)]
pub struct Entry {
    pub index: usize,
    /// The file's path in the zip. It is never absolute, and has no `..`.
    pub place: PathBuf,
    /// The size that the zip claims for the unpacked file.
    pub size: u64,
}

impl Archive {
    pub fn open(path: &Path) -> ZipResult<Self> {
        ZipArchive::new(BufReader::new(File::open(path)?)).map(Self)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The plain files in the zip. Links are left out, so none is ever followed.
    pub fn entries(&mut self) -> ZipResult<Vec<Entry>> {
        let mut entries = Vec::new();
        for index in 0..self.0.len() {
            let file = self.0.by_index_raw(index)?;
            // Many programs write UTF-8 names without the flag that says so.
            let name = str::from_utf8(file.name_raw()).map_or(as_meant(file.name()), String::from);
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            let place: PathBuf = parts.collect();
            if file.is_file() && place.file_name().is_some() {
                entries.push(Entry { index, place, size: file.size() });
            }
        }
        Ok(entries)
    }

    pub fn read(&mut self, entry: &Entry) -> ZipResult<impl Read> {
        self.0.by_index(entry.index)
    }
}

/// A file's `name` with its Portuguese letters as Brazil's Windows meant them.
fn as_meant(name: &str) -> String {
    let meant = |c| AS_READ.chars().zip(AS_MEANT.chars()).find(|&(read, _)| read == c);
    name.chars().map(|c| meant(c).map_or(c, |(_, letter)| letter)).collect()
}
