//! What every stored file has around its lines: a name and version above, a checksum below.

use std::io::{self, Read, Write};

use crate::console::Line;
use crate::console::text::excerpt;
use crate::formats::{FileError, Source};

pub struct Envelope {
    /// The second word of the first line.
    pub kind: &'static str,
    pub version: u32,
}

/// More than the largest board with a move for every cell would need is not read.
const MOST_BYTES: usize = 1 << 29;

impl Envelope {
    pub fn write(
        &self,
        out: &mut dyn Write,
        lines: impl Iterator<Item = String>,
    ) -> io::Result<()> {
        let mut sum = Checksum::new();
        for line in
            [format!("campo-minado {} {}", self.kind, self.version)].into_iter().chain(lines)
        {
            sum.add(line.trim());
            writeln!(out, "{line}")?;
        }
        writeln!(out, "end {:016x}", sum.0)
    }

    /// The trimmed lines inside, once the file is known to be whole and of a known version.
    pub fn read(&self, reader: impl Read) -> Result<Vec<Line>, FileError> {
        let mut source = Source::new(reader);
        let mut sum = Checksum::new();
        let kind = self.kind;
        let mut next = || {
            let line = source.skip_to(|line| !line.text.trim().is_empty())?;
            Ok::<_, FileError>(line.map(|line| Line { text: line.text.trim().to_owned(), ..line }))
        };
        let first = next()?.unwrap_or(Line { number: 1, ..Line::default() });
        match first
            .text
            .strip_prefix(&format!("campo-minado {kind} "))
            .and_then(|version| version.parse::<u32>().ok())
        {
            Some(version) if version == self.version => sum.add(&first.text),
            Some(version) if version > self.version => {
                let cause = format!(
                    "this is version {version} of the {kind} format, from a newer release; this \
                     one reads version {}",
                    self.version
                );
                return Err(FileError::at(first.number, cause));
            }
            _ => {
                return Err(FileError::at(
                    first.number,
                    format!(
                        "not a campo-minado {kind} file: it starts \"{}\"",
                        excerpt(&first.text)
                    ),
                ));
            }
        }
        let mut lines = Vec::new();
        let mut bytes = 0;
        while let Some(line) = next()?.filter(|_| bytes < MOST_BYTES) {
            if let Some(stated) = line.text.strip_prefix("end ") {
                return match next()? {
                    _ if stated != format!("{:016x}", sum.0) => Err(FileError::at(
                        line.number,
                        "the file is damaged: its checksum does not match",
                    )),
                    Some(extra) => Err(FileError::at(
                        extra.number,
                        "the file is damaged: text follows its end line",
                    )),
                    None => Ok(lines),
                };
            }
            sum.add(&line.text);
            bytes += line.text.len() + size_of::<Line>();
            lines.push(line);
        }
        Err(FileError::whole("the file is cut short: its end line is missing"))
    }
}

/// The error for a line that is whole but makes no sense.
pub fn damaged(line: &Line) -> FileError {
    FileError::at(
        line.number,
        format!("the file is damaged: \"{}\" is not valid here", excerpt(&line.text)),
    )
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
