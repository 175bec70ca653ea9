//! The names that Moodle gives to what it downloads.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Whose work a file or folder named `NAME_ID_assignsubmission_file_REST` is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Author {
    pub name: String,
    /// A participant's number or a group's: the name does not tell which. The default group has
    /// none.
    pub id: Option<String>,
}

/// Splits one of Moodle's file names into its author and the rest of the name.
fn parts(file_name: &OsStr) -> Option<(Author, String)> {
    // macOS keeps an accent apart from its letter.
    let text: String = file_name.to_string_lossy().nfc().collect();
    let (author, after) = text.split_once("_assignsubmission_")?;
    let is_number = |id: &str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
    let author = match author.rsplit_once('_') {
        Some((name, id)) if is_number(id) => Author { name: name.into(), id: Some(id.into()) },
        _ => Author { name: author.into(), id: None },
    };
    Some((author, after.split_once('_').map_or("", |(_plugin, rest)| rest).into()))
}

/// Whose work a file is, if it has one of Moodle's names.
pub fn author(file_name: &OsStr) -> Option<Author> {
    parts(file_name).map(|(author, _)| author)
}

/// The name that the student gave a file.
pub fn without_prefix(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default();
    let rest = parts(name).map(|(_, rest)| rest).filter(|rest| !["", ".", ".."].contains(&&**rest));
    rest.map_or(name.into(), PathBuf::from)
}
