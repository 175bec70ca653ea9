//! MBF boards: width, height, a 16-bit big-endian mine count, then each mine's column and row
//! from 0. Several boards simply follow one another.

use std::io::Read;

use super::source::FileError;
use crate::board::{Cell, Layout, Size};

/// The length in bytes of the largest board, plus the header of the next.
pub const LONGEST: usize = 4 + 2 * 255 * 255 + 4;

/// Whether a file that starts with `head` is MBF rather than text.
///
/// A side of 254 or 255 can look like a UTF-16 mark, and a large count like letters, so a whole
/// valid board decides first. Failing that, a control byte means MBF that is damaged.
pub fn is_binary(head: &[u8]) -> bool {
    let mut rest = head;
    let whole =
        matches!(read(&mut rest), Ok(Some(_))) && (rest.is_empty() || rest.starts_with(&head[..4]));
    whole
        || (encoding_rs::Encoding::for_bom(head).is_none()
            && head.iter().take(4).any(|&byte| byte < b'\t'))
}

/// The board's bytes. Neither side may pass 255.
pub fn bytes(layout: &Layout) -> Vec<u8> {
    let [high, low] = (layout.level().mines() as u16).to_be_bytes();
    let mines = layout.mines().flat_map(|cell| [(cell.col - 1) as u8, (cell.row - 1) as u8]);
    [layout.size().cols() as u8, layout.size().rows() as u8, high, low]
        .into_iter()
        .chain(mines)
        .collect()
}

/// Reads one board, or `None` at the end.
pub fn read(reader: &mut impl Read) -> Result<Option<Layout>, FileError> {
    let (cols, rows, count) = match take(reader, 4)?[..] {
        [] => return Ok(None),
        [cols, rows, high, low] => (cols, rows, usize::from(u16::from_be_bytes([high, low]))),
        ref stray => {
            return Err(bad(format!("{} stray bytes, too few for a header", stray.len())));
        }
    };
    let size = Size::new(rows.into(), cols.into()).map_err(|_| bad("a side is 0"))?;
    let mines = take(reader, 2 * count)?;
    if mines.len() < 2 * count {
        return Err(bad(format!("it ends after {} of its {count} mines", mines.len() / 2)));
    }
    let cells = mines
        .as_chunks()
        .0
        .iter()
        .map(|&[col, row]| Cell::new(usize::from(row) + 1, usize::from(col) + 1));
    Layout::new(size, cells).map(Some).map_err(bad)
}

/// The next `count` bytes, or as many as are left.
fn take(reader: &mut impl Read, count: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(count as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn bad(cause: impl std::fmt::Display) -> FileError {
    FileError::whole(format!("bad MBF board: {cause}"))
}
