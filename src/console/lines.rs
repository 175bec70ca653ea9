//! The one line reader, for typed input and for every text file.

use std::io::{self, Read};

use super::decode::Decoder;

/// The longest line that is read, in bytes.
pub const LINE_LIMIT: usize = 16 << 20;

/// A line without its ending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Invalid UTF-8 is NUL here: bad input like any other, and no longer than the original.
    pub text: String,
    /// The line passed [`LINE_LIMIT`], and `text` is only its start.
    pub too_long: bool,
}

/// Splits on LF, CRLF and CR, in bounded memory.
pub struct Lines<R> {
    decoder: Decoder<R>,
    chunk: Vec<u8>,
    offset: usize,
    count: usize,
    /// A CR ends its line at once, so an LF that follows it is dropped later.
    after_cr: bool,
    /// An overlong line is reported at once, so the rest of it is dropped later.
    skipping: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoder = Decoder::new(source);
        Self { decoder, chunk: Vec::new(), offset: 0, count: 0, after_cr: false, skipping: false }
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        loop {
            if self.offset == self.chunk.len() {
                (self.chunk, self.offset) = (self.decoder.next_chunk()?, 0);
                if self.chunk.is_empty() {
                    return Ok((!bytes.is_empty()).then(|| self.finish(bytes, false)));
                }
            }
            if std::mem::take(&mut self.after_cr) && self.chunk[self.offset] == b'\n' {
                self.offset += 1;
                continue;
            }
            let rest = &self.chunk[self.offset..];
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &rest[..end.unwrap_or(rest.len())];
            if bytes.len() + part.len() > LINE_LIMIT {
                self.skipping = true;
                bytes.truncate(80);
                return Ok(Some(self.finish(bytes, true)));
            }
            if !self.skipping {
                bytes.extend(part);
            }
            self.offset += part.len();
            if let Some(end) = end {
                self.after_cr = rest[end] == b'\r';
                self.offset += 1;
                if !std::mem::take(&mut self.skipping) {
                    return Ok(Some(self.finish(bytes, false)));
                }
            }
        }
    }

    fn finish(&mut self, bytes: Vec<u8>, too_long: bool) -> Line {
        self.count += 1;
        let text = String::from_utf8(bytes).unwrap_or_else(|error| {
            let mut text = String::with_capacity(error.as_bytes().len());
            for chunk in error.as_bytes().utf8_chunks() {
                text += chunk.valid();
                text.extend(chunk.invalid().iter().map(|_| '\0'));
            }
            text
        });
        Line { number: self.count, text, too_long }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, so that every boundary is crossed between reads.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn all(source: impl Read) -> Vec<Line> {
        let mut lines = Lines::new(source);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn encodings_and_line_ends_read_the_same() {
        for text in ["1\n\né💣\n", "1\r\n\r\né💣\r\n", "1\r\ré💣\r", "1\n\né💣"] {
            let marked = format!("\u{feff}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                let lines = all(Trickle(bytes));
                assert_eq!(lines, all(bytes));
                assert_eq!(
                    lines.iter().map(|line| &line.text).collect::<Vec<_>>(),
                    ["1", "", "é💣"]
                );
            }
        }
    }

    #[test]
    fn broken_text_stays_visible() {
        assert_eq!(all(&b"1\xFF2"[..])[0].text, "1\u{0}2");
        assert_eq!(all(&b"\xFF\xFE1\x002"[..])[0].text, "1\u{fffd}");
    }

    #[test]
    fn only_a_line_past_the_limit_is_cut() {
        let digits = |count: usize| io::repeat(b'1').take(count as u64).chain(&b"\r\n"[..]);
        let lines = all(digits(LINE_LIMIT).chain(digits(LINE_LIMIT + 1)).chain(&b"2"[..]));
        let shapes: Vec<_> = lines.iter().map(|line| (line.text.len(), line.too_long)).collect();
        assert_eq!(shapes, [(LINE_LIMIT, false), (80, true), (1, false)]);
    }

    #[test]
    fn an_endless_line_is_reported_without_waiting_for_its_end() {
        assert!(Lines::new(io::repeat(0)).read().unwrap().unwrap().too_long);
    }
}
