//! Turning UTF-8 or UTF-16, told apart by a byte-order mark, into plain UTF-8.

use std::io::{self, Read};

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xFE\xFF", Encoding::Utf16(u16::from_be_bytes)),
];

pub fn starts_with_mark(bytes: &[u8]) -> bool {
    MARKS.iter().any(|(mark, _)| bytes.starts_with(mark))
}

/// Decodes as bytes arrive, never waiting for more than it must: a person may be typing.
pub struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, undecoded: Vec::new(), ended: false }
    }

    /// The next bytes of text, or none at the end. Broken UTF-16 becomes U+FFFD, while broken
    /// UTF-8 passes through.
    pub fn next_chunk(&mut self) -> io::Result<Vec<u8>> {
        let mut buffer = [0; 16 * 1024];
        while !self.ended {
            let count = match self.source.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.ended = count == 0;
            self.undecoded.extend(&buffer[..count]);
            self.encoding = self.encoding.or_else(|| self.take_mark());
            let text = match self.encoding {
                None => continue,
                Some(Encoding::Utf8) => std::mem::take(&mut self.undecoded),
                Some(Encoding::Utf16(unit)) => self.take_utf16(unit),
            };
            if !text.is_empty() {
                return Ok(text);
            }
        }
        Ok(Vec::new())
    }

    /// The encoding, or `None` while the bytes so far could still become a mark.
    fn take_mark(&mut self) -> Option<Encoding> {
        for (mark, encoding) in MARKS {
            if self.undecoded.starts_with(mark) {
                self.undecoded.drain(..mark.len());
                return Some(encoding);
            }
            if mark.starts_with(&self.undecoded) && !self.ended {
                return None;
            }
        }
        Some(Encoding::Utf8)
    }

    fn take_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().copied().map(unit).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| !self.ended && (0xD800..0xDC00).contains(last));
        self.undecoded.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if self.ended && !self.undecoded.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text.into_bytes()
    }
}
