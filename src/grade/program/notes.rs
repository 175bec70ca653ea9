//! The notes that our host sends from inside a program, such as where it crashed. See
//! `build/host/`.
//!
//! A note travels on the program's terminal, in an escape sequence that no terminal shows. Its
//! fields are separated by tabs. A program could forge one, but would only accuse itself.

use std::collections::BTreeMap;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;

use super::runtime_error::{CrashCause, RuntimeError, SourceLine};
use crate::grade::build::{Kind, Launch, TIME_LIMIT};
use crate::grade::error::GradeError;
use crate::grade::sandbox::{Limit, Sandbox};

const START: &str = "\x1b_campo-minado\t";
const END: &str = "\x1b\\";

/// The most addresses that the runtime sends. A stack this deep has overflowed.
const FULL_STACK: usize = 62;

/// Parts of an exception's name or message which show that this machine lacks something, and not
/// that the program has a bug.
const NOT_HERE: [&str; 19] = [
    "ImportError",
    "ModuleNotFound",
    "NoClassDefFound",
    "UnsatisfiedLink",
    "TclError",
    "Headless",
    "module 'ctypes'",
    "module 'msvcrt'",
    "module 'os'",
    "module 'signal'",
    "module 'subprocess'",
    "module 'sys'",
    "Cannot run program",
    "OSError",
    "FileNotFound",
    "NoSuchFile",
    "AccessDenied",
    "Permission denied",
    "Function not implemented",
];

/// The notes in one answer.
#[derive(Default)]
pub struct Notes {
    /// The runtime errors that did not stop the program.
    pub diagnostics: Vec<RuntimeError>,
    /// An exception that nothing caught.
    pub thrown: Option<RuntimeError>,
    /// The line at which a signal struck.
    pub place: Option<SourceLine>,
    /// The last file that could not be opened.
    pub wanted: Option<String>,
    /// How a game that was forked ended.
    pub ended: Option<ExitStatus>,
}

/// Reads the notes of one program.
pub struct NoteReader<'a> {
    launch: &'a Launch,
    sandbox: Sandbox,
    /// The line for each list of addresses so far. A bug strikes at the same addresses in game
    /// after game.
    places: BTreeMap<Vec<String>, Option<SourceLine>>,
}

impl<'a> NoteReader<'a> {
    pub fn new(launch: &'a Launch, sandbox: Sandbox) -> Self {
        Self { launch, sandbox, places: BTreeMap::new() }
    }

    /// Splits what a program wrote into its own text and the notes.
    pub fn read(&mut self, written: &str) -> Result<(String, Notes), GradeError> {
        let mut parts = written.split(START);
        let mut text = parts.next().unwrap_or_default().to_owned();
        let mut latest = BTreeMap::new();
        for (note, rest) in parts.filter_map(|part| part.split_once(END)) {
            text += rest;
            latest.extend(note.split_once('\t'));
        }
        let mut notes = Notes::default();
        for (kind, fields) in latest {
            match (kind, &fields.split('\t').collect::<Vec<_>>()[..]) {
                ("index", [file, line]) => {
                    notes.diagnostics.extend(self.place(file, line).map(RuntimeError::BadIndex))
                }
                ("reseeds", addresses) => {
                    notes.diagnostics.push(RuntimeError::SlowSetUp(self.locate(addresses)?))
                }
                ("stack", addresses) => notes.place = self.locate(addresses)?,
                ("ended", [status]) => notes.ended = status.parse().ok().map(ExitStatus::from_raw),
                ("wanted", [file]) => notes.wanted = Some((*file).into()),
                ("thrown", [file, line, name, message]) => {
                    notes.thrown = Some(thrown(name, message, self.place(file, line)));
                }
                _ => {}
            }
        }
        Ok((text, notes))
    }

    /// The line of the student's code that a note names. `None` for a file outside the submission.
    fn place(&self, file: &str, line: &str) -> Option<SourceLine> {
        let file = Path::new(file).strip_prefix(&self.launch.files).unwrap_or(Path::new(file));
        let file = file.strip_prefix(".").unwrap_or(file);
        let line = line.parse().ok().filter(|&line| line > 0 && file.is_relative())?;
        Some(SourceLine { file: file.to_string_lossy().into_owned(), line })
    }

    /// The line of the first of these `addresses` that is in the student's own code.
    fn locate(&mut self, addresses: &[&str]) -> Result<Option<SourceLine>, GradeError> {
        let Kind::Compiled(addr2line) = &self.launch.kind else { return Ok(None) };
        let is_an_address =
            |word: &&&str| u64::from_str_radix(word, 16).is_ok() && word.len() <= 16;
        let mut addresses: Vec<String> = addresses
            .iter()
            .filter(is_an_address)
            .take(FULL_STACK)
            .map(|address| format!("0x{address:0>16}"))
            .collect();
        // Where a stack overflows is a matter of luck, and the calls that repeat are not.
        if addresses.len() == FULL_STACK {
            addresses.drain(..FULL_STACK / 2);
            addresses.sort();
        }
        // The libraries are at high addresses, which differ from run to run.
        addresses.retain(|address| address.starts_with("0x00000000"));
        addresses.dedup();
        if !self.places.contains_key(&addresses) {
            let mut job = addr2line.clone();
            job.words.extend(addresses.iter().map(Into::into));
            let said = self.sandbox.run(&job, TIME_LIMIT)?.said;
            let lines =
                said.lines().filter_map(|line| line.split(" (discr").next()?.rsplit_once(':'));
            let mut known = lines.filter(|&(file, _)| file != "??");
            let place = known.find_map(|(file, line)| self.place(file, line));
            self.places.insert(addresses.clone(), place);
        }
        Ok(self.places[&addresses].clone())
    }
}

/// The runtime error that an uncaught exception stands for.
fn thrown(name: &str, message: &str, place: Option<SourceLine>) -> RuntimeError {
    if name.ends_with("MemoryError") {
        return RuntimeError::Exceeded(Limit::Memory);
    }
    let whole = format!("{name}: {message}");
    if NOT_HERE.iter().any(|part| whole.contains(part)) {
        return RuntimeError::MissingResource(whole);
    }
    // What Python says of an overflow depends on where it struck.
    let message = if name == "RecursionError" { "" } else { message };
    RuntimeError::Crashed(CrashCause::Thrown { name: name.into(), message: message.into() }, place)
}
