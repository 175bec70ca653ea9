//! The input and the output of a build: a [`Variant`] and a [`Launch`].

use std::path::PathBuf;

use crate::check::Rule;
use crate::grade::sandbox::Job;

/// One way to build a program.
#[derive(Clone, Copy)]
pub struct Variant {
    pub platform: Platform,
    pub auto_init: AutoInit,
}

/// The system whose behaviour a build imitates.
#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    /// What most students use. It takes all our stand-ins.
    Windows,
    /// This machine, with as few stand-ins as let the program run.
    Native,
}

/// What a variable holds until it is set. Left to luck, that would differ from machine to machine.
#[derive(Clone, Copy, PartialEq)]
pub enum AutoInit {
    Pattern,
    Zeros,
}

/// How to start one program.
#[derive(Clone)]
pub struct Launch {
    /// The command. Each game gets a fresh copy of the `files` in its writable folder.
    pub job: Job,
    pub files: PathBuf,
    pub kind: Kind,
    /// Whether the source was changed to behave as it does on Windows.
    pub is_translated: bool,
    /// The compiler gave each variable a known value to hold until it is set.
    pub fills_variables: bool,
    /// The files of the submission that the program is made of. It starts in the first.
    pub sources: Vec<PathBuf>,
    /// The other code in the submission, which is not graded.
    pub set_aside: Vec<PathBuf>,
    /// The first line of a notebook that we had to drop or replace.
    pub changed_line: Option<String>,
}

/// How a program was built, which decides what we can control and learn while it runs.
#[derive(Clone)]
pub enum Kind {
    /// The program was built elsewhere, and so has the real clock.
    Ready,
    /// Python or Java, started by our host, which gives it our clock.
    Hosted,
    /// C or C++, linked with our runtime. The job is `addr2line`, which turns addresses into lines.
    Compiled(Job),
}

impl Launch {
    /// Whether we built the program from its source.
    pub fn is_built(&self) -> bool {
        !matches!(self.kind, Kind::Ready)
    }

    /// Whether we built the program from C or C++.
    pub fn is_compiled(&self) -> bool {
        matches!(self.kind, Kind::Compiled(_))
    }

    /// The rules that no game of this kind of program can put to the test.
    pub fn untestable_rules(&self) -> Vec<Rule> {
        match self.kind {
            Kind::Ready => vec![Rule::Index, Rule::Unset, Rule::Build],
            Kind::Hosted => vec![Rule::Index, Rule::Unset],
            Kind::Compiled(_) if self.fills_variables => Vec::new(),
            Kind::Compiled(_) => vec![Rule::Unset],
        }
    }

    /// The same program, with its host told to behave as this machine does. `None` if that takes a
    /// new build.
    pub fn as_native(&self) -> Option<Self> {
        let mut native = self.clone();
        native.job.variables.push(("CAMPO_MINADO_NATIVE", "1".into()));
        (!self.is_translated).then_some(native)
    }
}
