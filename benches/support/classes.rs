//! The labelled classes: each row of a `marks.tsv` is a file, the faults to plant in it, and a
//! mark.

use std::fs;
use std::path::{Path, PathBuf};

pub const CLASSES: [&str; 3] = ["class", "windows", "unseen"];

pub struct Case {
    source: PathBuf,
    pub file: String,
    pub faults: String,
    pub label: f64,
}

pub fn cases(class: &str) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(class);
    let table = fs::read_to_string(folder.join("marks.tsv")).unwrap();
    let cases = table.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [file, faults, label] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let label = label.parse().unwrap();
        Case { source: folder.join(file), file: file.into(), faults: faults.into(), label }
    });
    cases.collect()
}

impl Case {
    /// Writes the student's file, with the faults planted, in a folder of its own.
    pub fn hand_in(&self) -> PathBuf {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("class/{} {}", self.file, self.faults));
        let source = fs::read_to_string(&self.source).unwrap();
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(&self.file), source.replace("@FAULTS@", &self.faults)).unwrap();
        folder.join(&self.file)
    }
}
