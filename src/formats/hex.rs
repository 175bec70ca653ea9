//! The bytes of an MBF board in hex, with or without spaces, over as many lines as they take.

use std::io::Read;

use super::mbf;
use super::source::{FileError, Source};
use crate::board::Layout;
use crate::console::Line;
use crate::console::text::excerpt;

/// The board's MBF bytes, as hex pairs with spaces between them.
pub fn pairs(layout: &Layout) -> String {
    let pairs: Vec<String> = mbf::bytes(layout).iter().map(|byte| format!("{byte:02x}")).collect();
    pairs.join(" ")
}

/// The bytes that an even number of hex digits spell.
pub fn bytes(digits: &str) -> Option<Vec<u8>> {
    let (pairs, []) = digits.as_bytes().as_chunks::<2>() else { return None };
    let byte = |pair: &[u8; 2]| {
        let [high, low] = pair.map(|digit| char::from(digit).to_digit(16));
        Some((high? * 16 + low?) as u8)
    };
    pairs.iter().map(byte).collect()
}

/// Whether a line starts with a header's worth of hex pairs.
pub fn starts_pairs(line: &Line) -> bool {
    let words = line.content().split_whitespace().take(4);
    words.filter(|word| word.len() == 2 && bytes(word).is_some()).count() == 4
}

/// Whether a line is all hex digits, and starts with a header that a board could have.
pub fn starts_run(line: &Line) -> bool {
    let digits: String = line.content().split_whitespace().collect();
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_grouped = line.content().split_whitespace().next().is_some_and(|word| word.len() > 2);
    match digits.get(..8).and_then(bytes).as_deref() {
        Some(&[cols, rows, high, low]) if is_hex && is_grouped => {
            u16::from_be_bytes([high, low]) < u16::from(cols) * u16::from(rows)
        }
        _ => false,
    }
}

pub fn read(source: &mut Source<impl Read>, first: Line) -> Result<Layout, FileError> {
    let mut all = Vec::new();
    let mut line = first;
    loop {
        for word in line.content().split_whitespace() {
            let cause = || format!("\"{}\" is not whole pairs of hex digits", excerpt(word));
            all.extend(bytes(word).ok_or_else(|| FileError::at(line.number, cause()))?);
        }
        let length = 4 + 2 * usize::from(u16::from_be_bytes([all[2], all[3]]));
        if all.len() > length {
            return Err(FileError::at(line.number, "more hex pairs than the mine count calls for"));
        }
        match if all.len() < length { source.read_in_block(|_| Ok(()))? } else { None } {
            Some(next) => line = next,
            None => break,
        }
    }
    let layout = mbf::read(&mut &all[..]).map_err(|why| FileError::at(line.number, why.cause))?;
    Ok(layout.expect("a header was read"))
}
