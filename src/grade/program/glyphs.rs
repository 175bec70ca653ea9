//! Decoding a program's bytes as its student saw them. On Windows' console, many draw with DOS's
//! glyphs.

use crate::console::text::{as_shown, decoded};
use crate::formats::frame::has_word;

/// Code page 437 from 0xB0 on: shades, lines and blocks.
const BOXES: &str = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";

/// Code page 437 from 0 on. A space stands for a code that is a control character there too.
const SYMBOLS: &str = " ☺☻♥♦♣♠    ♂♀ ♫☼►◄↕‼¶§▬↨↑↓→ ∟↔▲▼";

/// Decodes what a program wrote.
pub fn text(bytes: &[u8]) -> String {
    let text: String = bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect();
    text.chars().map(symbol).collect()
}

fn symbol(code: char) -> char {
    if code >= ' ' {
        return code;
    }
    SYMBOLS.chars().nth(code as usize).filter(|&symbol| symbol != ' ').unwrap_or(code)
}

/// Decodes one line. In a line of words, high bytes are accented letters, as in a source that
/// Windows saved. In any other they are DOS's glyphs.
fn line(bytes: &[u8]) -> String {
    let ascii = || String::from_utf8_lossy(bytes).replace(|c: char| !c.is_ascii(), " ");
    if str::from_utf8(bytes).is_ok() || has_word(&as_shown(ascii())) {
        return decoded(bytes);
    }
    let glyph = |&byte: &u8| match byte {
        0xb0..=0xdf => BOXES.chars().skip(usize::from(byte - 0xb0)).take(1).collect(),
        0xf9 | 0xfa => "·".into(),
        0xfe => "■".into(),
        _ => decoded(&[byte]),
    };
    bytes.iter().map(glyph).collect()
}

#[test]
fn a_drawing_has_the_glyphs_of_dos_and_words_keep_their_accents() {
    let written = b"\xc9\xcd\xbb\r\n\xba\x1b[31mX\x0f \xfe\xdb\xba\n\xc9 v\xe1lida\t\x07";
    assert_eq!(text(written), "╔═╗\r\n║\x1b[31mX☼ ■█║\nÉ válida\t\x07");
    assert_eq!(text("│█ 💣│\n".as_bytes()), "│█ 💣│\n");
}
