//! Game IDs from Simon Tatham's Mines: `WIDTHxHEIGHT:X,Y,mHEX`, with a bit a cell.

use sha1_smol::Sha1;

use super::hex;
use super::source::FileError;
use crate::board::{BoardError, Cell, Layout, Size};
use crate::console::Line;
use crate::console::text::count;

/// Finds a game ID in a line. Returns its width and height, and its text from the `:` or `#` on.
/// The ID may end a sentence, or a link to the game's page.
fn parts(line: &Line) -> Option<([usize; 2], String)> {
    if line.content().trim().is_empty() {
        return None;
    }
    let text = line.text.to_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
    let text = text.replace(", ", ",");
    text.split_whitespace().find_map(|word| {
        let id = word.rsplit(".html#").next()?;
        let (parameters, rest) = id.split_at(id.find([':', '#'])?);
        let (width, others) = parameters.split_once('x')?;
        let height = others.split(|c: char| !c.is_ascii_digit()).next()?;
        (rest.len() > 1).then_some(([count(width)?, count(height)?], rest.to_owned()))
    })
}

pub fn starts(line: &Line) -> bool {
    parts(line).is_some()
}

/// The board, and the cell that its game opens first.
pub fn read(line: &Line) -> Result<(Layout, Option<Cell>), FileError> {
    let ([cols, rows], rest) = parts(line).expect("the line starts an ID");
    let size = Size::new(rows, cols).map_err(|error| FileError::at(line.number, error))?;
    game(size, &rest).map_err(|cause| FileError::at(line.number, cause))
}

fn game(size: Size, rest: &str) -> Result<(Layout, Option<Cell>), String> {
    const SHAPE: &str = "a game ID goes WIDTHxHEIGHT:X,Y,mHEX";
    let Some(description) = rest.strip_prefix(':').filter(|text| !text.starts_with('r')) else {
        return Err(
            "this game ID holds a seed and no layout: open a cell in Mines, then copy the \
                    ID under Game, Specific"
                .into(),
        );
    };
    let (first, cells) = match description.split(',').collect::<Vec<_>>()[..] {
        [cells] => (None, cells),
        [x, y, cells] => {
            let (x, y) = count(x).zip(count(y)).ok_or(SHAPE)?;
            (Some(Cell::new(y + 1, x + 1)), cells)
        }
        _ => return Err(SHAPE.into()),
    };
    let mut bytes = bitmap(size, cells.strip_prefix(['m', 'u']).ok_or(SHAPE)?)?;
    if cells.starts_with('m') {
        unmask(&mut bytes, size.area());
    }
    let mined: Vec<bool> =
        (0..size.area()).map(|bit| bytes[bit / 8] << (bit % 8) >= 0x80).collect();
    let layout = Layout::from_mask(size, &mined).map_err(|error| error.to_string())?;
    match first {
        Some(cell) if !size.contains(cell) => {
            Err(format!("the first cell {}", BoardError::OffBoard(cell, size)))
        }
        Some(cell) if layout.is_mine(cell) => {
            Err(format!("the game ID is damaged: its first cell, {cell}, is a mine"))
        }
        _ => Ok((layout, first)),
    }
}

/// Decodes the hex digits of a game ID. The game writes no more digits than the cells need, so the
/// last byte may have only one.
fn bitmap(size: Size, digits: &str) -> Result<Vec<u8>, String> {
    let needed = size.area().div_ceil(4);
    let whole = needed.next_multiple_of(2);
    if !(needed..=whole).contains(&digits.len()) {
        let found = digits.chars().count();
        return Err(format!("the game ID has {found} hex digits, but its size needs {needed}"));
    }
    let padded = digits.to_owned() + &"0".repeat(whole - digits.len());
    hex::bytes(&padded).ok_or("the game ID's last part is not all hex digits".into())
}

/// Undoes the scrambling with which the game hides the mines in an ID that starts with `m`.
fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = 8 * bytes.len() - bits;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    mix(back, front);
    back[back.len() - 1] &= 0xFF << padding;
    mix(front, back);
}

/// XORs `target` with SHA-1 of `key` and "0", then of `key` and "1", and so on.
fn mix(target: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (index, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(index.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
