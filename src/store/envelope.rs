//! What every stored file has around its lines: a name and version above, a checksum below.
//!
//! The first line is like `campo-minado records 2`. The last is `end` and a 64-bit FNV-1a in hex,
//! over every earlier line that is not blank, trimmed and followed by LF.

use std::io::{self, Read, Write};

use crate::console::Line;
use crate::console::text::excerpt;
use crate::formats::{FileError, Source};

/// The first and last lines of one kind of stored file.
pub struct Envelope {
    /// The second word of the first line.
    pub kind: &'static str,
    pub version: u32,
}

/// The largest file that is read or written. The largest board takes 24 MiB.
const MAX_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 1_000_000;

/// How much of the limits a file has used.
#[derive(Default)]
struct FileSize {
    bytes: usize,
    lines: usize,
}

impl FileSize {
    fn add(&mut self, line: &str) -> io::Result<()> {
        self.bytes += line.len();
        self.lines += 1;
        if self.bytes > MAX_BYTES || self.lines > MAX_LINES {
            let mebibytes = MAX_BYTES >> 20;
            let cause =
                format!("the file passes the limit of {mebibytes} MiB or {MAX_LINES} lines");
            return Err(io::Error::other(cause));
        }
        Ok(())
    }
}

impl Envelope {
    pub fn write(
        &self,
        out: &mut dyn Write,
        lines: impl Iterator<Item = String>,
    ) -> io::Result<()> {
        let mut sum = Checksum::new();
        let mut extent = FileSize::default();
        let heading = format!("campo-minado {} {}", self.kind, self.version);
        sum.add(&heading);
        writeln!(out, "{heading}")?;
        for line in lines {
            extent.add(&line)?;
            sum.add(line.trim());
            writeln!(out, "{line}")?;
        }
        writeln!(out, "end {:016x}", sum.0)
    }

    /// Returns the trimmed lines inside the envelope. The file must be whole, and of this version
    /// or an older one.
    pub fn read(&self, reader: impl Read) -> Result<Vec<Line>, FileError> {
        let mut source = Source::new(reader);
        let mut sum = Checksum::new();
        let mut extent = FileSize::default();
        let heading = next_line(&mut source)?.unwrap_or(Line { number: 1, ..Line::default() });
        self.check_heading(&heading)?;
        sum.add(&heading.text);
        let mut lines = Vec::new();
        while let Some(line) = next_line(&mut source)? {
            if let Some(stated) = line.text.strip_prefix("end ") {
                if stated != format!("{:016x}", sum.0) {
                    let cause = "the file is damaged: its checksum does not match";
                    return Err(FileError::at(line.number, cause));
                }
                let Some(extra) = next_line(&mut source)? else { return Ok(lines) };
                let cause = "the file is damaged: text follows its end line";
                return Err(FileError::at(extra.number, cause));
            }
            extent.add(&line.text)?;
            source.note_progress();
            sum.add(&line.text);
            lines.push(line);
        }
        Err(FileError::whole("the file is cut short: its end line is missing"))
    }

    fn check_heading(&self, heading: &Line) -> Result<(), FileError> {
        let Self { kind, version: newest } = *self;
        let version = heading.text.strip_prefix(&format!("campo-minado {kind} "));
        let cause = match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(version) if (1..=newest).contains(&version) => return Ok(()),
            Some(version) if version > newest => format!(
                "this is version {version} of the {kind} format, from a newer release; this one \
                 reads up to version {newest}"
            ),
            _ => {
                format!("not a campo-minado {kind} file: it starts \"{}\"", excerpt(&heading.text))
            }
        };
        Err(FileError::at(heading.number, cause))
    }
}

/// The kind that a stored file's first line names, such as `save`. `None` for any other file.
pub fn kind_of(reader: impl Read) -> Option<String> {
    let heading = next_line(&mut Source::new(reader)).ok()??;
    let (kind, version) = heading.text.strip_prefix("campo-minado ")?.split_once(' ')?;
    version.parse::<u32>().is_ok().then(|| kind.to_owned())
}

fn next_line(source: &mut Source<impl Read>) -> Result<Option<Line>, FileError> {
    let line = source.skip_to(|line| !line.text.trim().is_empty())?;
    Ok(line.map(|line| Line { text: line.text.trim().to_owned(), ..line }))
}

/// The error for a line that is whole but makes no sense.
pub fn damaged(line: &Line) -> FileError {
    FileError::at(
        line.number,
        format!("the file is damaged: \"{}\" is not valid here", excerpt(&line.text)),
    )
}

/// A hash of these lines that is the same in every release.
pub fn fingerprint(lines: &[Line]) -> u64 {
    let mut sum = Checksum::new();
    lines.iter().for_each(|line| sum.add(&line.text));
    sum.0
}

/// 64-bit FNV-1a over each line and an LF, so that other line ends and encodings change nothing.
struct Checksum(u64);

impl Checksum {
    fn new() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }

    fn add(&mut self, line: &str) {
        self.0 = line
            .bytes()
            .chain([b'\n'])
            .fold(self.0, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
    }
}
