//! What our host inside a program tells us: see `build/host/`.
//!
//! A note travels on the program's terminal, in a sequence that no terminal shows. Its fields are
//! parted by tabs. A program could forge one, and would only accuse itself.

use std::collections::BTreeMap;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;

use crate::grade::build::{Kind, Launch, TIME_LIMIT};
use crate::grade::mishap::{Death, Mishap, Place};
use crate::grade::obstacle::Setback;
use crate::grade::sandbox::{Bound, Sandbox};

const START: &str = "\x1b_campo-minado\t";
const END: &str = "\x1b\\";

/// The most addresses that the runtime gives. So deep a stack has overflowed.
const FULL_STACK: usize = 62;

/// Parts of the name or the message of an exception that speak of this machine, and not of a bug.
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

#[derive(Default)]
pub struct Notes {
    pub slips: Vec<Mishap>,
    /// An exception that nothing caught.
    pub thrown: Option<Mishap>,
    /// Where a signal struck.
    pub place: Option<Place>,
    /// The last file that could not be opened.
    pub wanted: Option<String>,
    /// How a game that was forked ended.
    pub ended: Option<ExitStatus>,
}

/// Reads the notes of one program.
pub struct NoteReader<'a> {
    launch: &'a Launch,
    sandbox: Sandbox,
    /// A bug strikes at the same addresses in game after game.
    places: BTreeMap<Vec<String>, Option<Place>>,
}

impl<'a> NoteReader<'a> {
    pub fn new(launch: &'a Launch, sandbox: Sandbox) -> Self {
        Self { launch, sandbox, places: BTreeMap::new() }
    }

    /// Parts what a program wrote into its own text and the notes.
    pub fn read(&mut self, written: &str) -> Result<(String, Notes), Setback> {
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
                    notes.slips.extend(self.place(file, line).map(Mishap::BadIndex))
                }
                ("reseeds", addresses) => {
                    notes.slips.push(Mishap::SlowSetUp(self.locate(addresses)?))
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

    fn place(&self, file: &str, line: &str) -> Option<Place> {
        let file = Path::new(file).strip_prefix(&self.launch.files).unwrap_or(Path::new(file));
        let file = file.strip_prefix(".").unwrap_or(file);
        let line = line.parse().ok().filter(|&line| line > 0 && file.is_relative())?;
        Some(Place { file: file.to_string_lossy().into_owned(), line })
    }

    /// The first of the addresses that is in the student's own code.
    fn locate(&mut self, addresses: &[&str]) -> Result<Option<Place>, Setback> {
        let Kind::Compiled(addr2line) = &self.launch.kind else { return Ok(None) };
        let is_an_address =
            |word: &&&str| u64::from_str_radix(word, 16).is_ok() && word.len() <= 16;
        let mut addresses: Vec<String> = addresses
            .iter()
            .filter(is_an_address)
            .take(FULL_STACK)
            .map(|it| format!("0x{it:0>16}"))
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
            let mut lines =
                said.lines().filter_map(|line| line.split(" (discr").next()?.rsplit_once(':'));
            let place =
                lines.find_map(|(file, line)| self.place(file, line).filter(|_| file != "??"));
            self.places.insert(addresses.clone(), place);
        }
        Ok(self.places[&addresses].clone())
    }
}

fn thrown(name: &str, message: &str, place: Option<Place>) -> Mishap {
    if name.ends_with("MemoryError") {
        return Mishap::Passed(Bound::Memory);
    }
    let whole = format!("{name}: {message}");
    if NOT_HERE.iter().any(|part| whole.contains(part)) {
        return Mishap::Wanted(whole);
    }
    // What Python says of an overflow depends on where it struck.
    let message = if name == "RecursionError" { "" } else { message };
    Mishap::Crashed(Death::Thrown { name: name.into(), message: message.into() }, place)
}
