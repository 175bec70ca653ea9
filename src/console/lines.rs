//! The one line reader, for typed input and for every text file.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, UTF_8};

use super::text;

/// The longest line that is read, in bytes.
pub const LINE_LIMIT: usize = 16 << 20;

/// A line without its ending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// The line's number, counted from 1.
    pub number: usize,
    /// The text. Bytes that could not be decoded become NUL, which every reader refuses and which
    /// never lengthens the line.
    pub text: String,
    /// Whether the line passed [`LINE_LIMIT`]. If so, `text` is only its start.
    pub too_long: bool,
}

impl Line {
    /// The text before any comment.
    pub fn content(&self) -> &str {
        text::uncommented(&self.text)
    }

    pub fn is_blank(&self) -> bool {
        !self.too_long && self.content().chars().all(text::is_separator)
    }
}

/// Reads lines that end in LF, CRLF or CR, in bounded memory. It never waits for more bytes than a
/// line needs, since a person may be typing.
pub struct Lines<R> {
    source: BufReader<R>,
    /// Decodes UTF-8, or UTF-16 after a byte-order mark. `None` once the source has ended.
    decoder: Option<Decoder>,
    chunk: String,
    /// How much of `chunk` is used up.
    offset: usize,
    count: usize,
    /// Whether the last line ended in a CR. An LF that follows it is then dropped.
    after_cr: bool,
    /// Whether the rest of an overlong line, which was already reported, is being dropped.
    skipping: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::new(source),
            decoder: Some(UTF_8.new_decoder()),
            chunk: String::new(),
            offset: 0,
            count: 0,
            after_cr: false,
            skipping: false,
        }
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut text = String::new();
        while self.refill()? {
            let rest = &self.chunk[self.offset..];
            if std::mem::take(&mut self.after_cr) && rest.starts_with(['\n', '\r']) {
                let is_second_cr = rest.starts_with('\r');
                self.offset += 1;
                // CR CR LF is one line end, which was converted for Windows twice.
                if is_second_cr {
                    self.after_cr = true;
                    if !(self.refill()? && self.chunk[self.offset..].starts_with('\n')) {
                        return Ok(Some(self.finish(text, false)));
                    }
                }
                continue;
            }
            let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &rest[..end.unwrap_or(rest.len())];
            if text.len() + part.len() > LINE_LIMIT {
                self.skipping = true;
                return Ok(Some(self.finish(text.chars().take(80).collect(), true)));
            }
            if !self.skipping {
                text += part;
            }
            self.offset += part.len();
            if let Some(end) = end {
                self.after_cr = rest[end..].starts_with('\r');
                self.offset += 1;
                if !std::mem::take(&mut self.skipping) {
                    return Ok(Some(self.finish(text, false)));
                }
            }
        }
        Ok((!text.is_empty()).then(|| self.finish(text, false)))
    }

    /// Reads more text into `chunk` if it is used up. Returns false at the end of the source.
    fn refill(&mut self) -> io::Result<bool> {
        while self.offset == self.chunk.len() {
            let Some(decoder) = &mut self.decoder else { return Ok(false) };
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            let ended = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a buffer is small");
            let mut text = String::with_capacity(room);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, ended);
            self.source.consume(used);
            self.chunk = text.replace(char::REPLACEMENT_CHARACTER, "\0");
            self.offset = 0;
            if ended {
                self.decoder = None;
            }
        }
        Ok(true)
    }

    fn finish(&mut self, text: String, too_long: bool) -> Line {
        self.count += 1;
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
        for text in
            ["1\n\né💣\n", "1\r\n\r\né💣\r\n", "1\r\ré💣\r", "1\r\r\n\r\r\né💣\r\r\n", "1\n\né💣"]
        {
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
        assert_eq!(all(&b"\xFF\xFE1\x002"[..])[0].text, "1\u{0}");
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
