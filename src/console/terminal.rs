//! What the terminal that a person is at can show.

use std::env;

use terminal_size::{Height, Width, terminal_size};

/// The terminal's current columns and lines, or 80 by 24 if they are unknown.
pub fn size() -> (usize, usize) {
    let (Width(columns), Height(lines)) = terminal_size().unwrap_or((Width(80), Height(24)));
    (columns.into(), lines.into())
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|kind| kind == "dumb")
}

/// Whether the terminal can show accents. It is taken to use UTF-8, unless the locale names another
/// encoding.
pub fn shows_accents() -> bool {
    let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| env::var(name).unwrap_or_default());
    let locale = locales.iter().find(|locale| !locale.is_empty());
    let encoding = locale
        .and_then(|locale| locale.split_once('.'))
        .map(|(_, encoding)| encoding.to_lowercase());
    !is_dumb() && encoding.is_none_or(|encoding| encoding.starts_with("utf"))
}

/// Whether the terminal has an alternate screen, on which a fleet can be hidden.
pub fn has_alternate_screen() -> bool {
    !is_dumb() && takes_escapes()
}

/// Whether escape sequences may be sent at all. The Windows console takes them from Windows 10 on,
/// once it is asked to.
#[cfg(windows)]
pub fn takes_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors() == Some(true)
}

#[cfg(not(windows))]
pub fn takes_escapes() -> bool {
    true
}
