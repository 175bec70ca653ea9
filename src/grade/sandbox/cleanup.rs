//! Walking and removing a folder in which a program has written.
//!
//! The usual ways keep a file open for each level, and a program can nest more folders than we may
//! open. That would stop its classmates' games too.

use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

/// Walks a `folder` with only one file open at a time.
pub fn walk(folder: &Path) -> WalkDir {
    WalkDir::new(folder).max_open(1)
}

/// Removes a `folder` of any depth, and follows no link.
pub fn remove_folder(folder: &Path) -> io::Result<()> {
    empty_folder(folder)?;
    fs::remove_dir(folder)
}

/// Removes all that is in `root`. Each inner folder is moved aside, and emptied in its turn.
pub fn empty_folder(root: &Path) -> io::Result<()> {
    let holding = tempfile::tempdir_in(root.parent().unwrap_or(root))?;
    let mut waiting = vec![root.to_owned()];
    let mut moved = 0;
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                moved += 1;
                let place = holding.path().join(moved.to_string());
                fs::rename(entry.path(), &place)?;
                waiting.push(place);
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        if folder != root {
            fs::remove_dir(folder)?;
        }
    }
    Ok(())
}
