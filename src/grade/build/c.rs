//! Building C and C++, with flags that keep the mark from depending on the compiler's version.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf, absolute};
use std::{env, fs, io};

use super::build_dir::{BuildDir, path_argument, with};
use super::launch::{AutoInit, Kind, Launch, Platform, Variant};
use super::search::{self, ToolFinder};
use super::sources::Sources;
use super::windows;
use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::sandbox::Job;
use crate::grade::submission::source_file::{self, Language, SourceFile};

/// The headers and the runtime that we add to every program: each one's path, and its text.
const HOST: [(&str, &str); 13] = [
    ("runtime.c", include_str!("host/runtime.c")),
    ("include/prelude.h", include_str!("host/include/prelude.h")),
    ("include/conio.h", include_str!("host/include/conio.h")),
    ("include/windows.h", include_str!("host/include/windows.h")),
    ("include/direct.h", include_str!("host/include/direct.h")),
    ("include/conio.c", "#include <conio.h>\n"),
    ("include/conio2.h", "#include <conio.h>\n"),
    ("include/dos.h", "#include <windows.h>\n"),
    ("include/process.h", "#include <stdlib.h>\n"),
    ("include/io.h", ""),
    ("include/tchar.h", "#define _tmain main\ntypedef char _TCHAR;\n"),
    ("include/stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("include/pch.h", ""),
];

/// The flags for every source. With them, a bad index is reported to our runtime, and a crash can
/// be traced to its line.
const ALWAYS: &str = "-c -pipe -w -g1 -fsanitize=bounds -fno-stack-protector -fpermissive -fcommon \
    -fsigned-char";

/// The flags for C. New compilers refuse what old ones only warn of, and courses use the old ones.
const OLD_C: &str = "-x c -std=gnu17 -fgnu89-inline -Wno-implicit-function-declaration \
    -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-incompatible-function-pointer-types";
const OLD_CPP: &str = "-x c++ -Wno-narrowing -Wno-register -Wno-return-type -Wno-return-mismatch";

/// Flags that keep a compiler from adding traps of its own. Each is given only to a compiler that
/// knows it.
const IF_KNOWN: [&str; 3] =
    ["-fno-unreachable-traps", "-fno-strict-return", "-fno-sanitize=local-bounds"];

fn flag_for(auto_init: AutoInit) -> &'static str {
    match auto_init {
        AutoInit::Pattern => "-ftrivial-auto-var-init=pattern",
        AutoInit::Zeros => "-ftrivial-auto-var-init=zero",
    }
}

/// Names that a student's own system may leave free, but that glibc or our headers define.
const TAKEN: &str = "random index rindex y0 y1 yn j0 j1 jn gamma getline pause sleep link read \
    write itoa gets strupr strlwr getch getche kbhit gotoxy clrscr textcolor textbackground boolean \
    Sleep";

/// The functions that only Borland's `conio.h` has. Many students write their own instead.
const BORLAND: [&str; 4] = ["clrscr", "gotoxy", "textcolor", "textbackground"];

/// One set of language flags with which to try a build.
struct Dialect {
    /// The extra flags for a `.c` file. With `None` it is read as C++, as a new Dev-C++ file is.
    c: Option<&'static str>,
    /// The flags for C++, or `None` to build a program that is all C with the C compiler.
    cpp: Option<&'static str>,
}

/// The flags for C++11, with the headers that Visual Studio and old compilers bring in with
/// `<iostream>`.
const CPP_11: &str = "-std=gnu++11 -include cstring -include cmath -include ctime -include limits";

/// The dialects for a C program, in the order in which they are tried. C23 has `bool` with no
/// header, and C++17 takes names, such as `size` and `byte`, that were free before.
const FOR_C: [Dialect; 4] = [
    Dialect { c: Some(""), cpp: None },
    Dialect { c: Some("-include stdbool.h"), cpp: None },
    Dialect { c: None, cpp: Some("-std=gnu++17") },
    Dialect { c: None, cpp: Some(CPP_11) },
];
const FOR_CPP: [Dialect; 3] = [
    Dialect { c: Some(""), cpp: Some("-std=gnu++17") },
    Dialect { c: None, cpp: Some("-std=gnu++2a") },
    Dialect { c: None, cpp: Some(CPP_11) },
];

/// A C or C++ compiler that was found to work, with our runtime already compiled by it.
pub struct Compiler {
    /// The command that runs the compiler.
    driver: Job,
    flags: Vec<OsString>,
    /// The libraries that the teacher named with the compiler. They must follow the objects.
    libraries: Vec<OsString>,
    /// Whether it can give unset variables a known value. gcc can from version 12, and clang from
    /// 16.
    can_fill: bool,
    runtime: PathBuf,
    addr2line: Job,
}

impl Compiler {
    /// Finds the compiler that `CC` or `CXX` names, or else the system's.
    pub fn find(language: Language, finder: &ToolFinder, dir: &BuildDir) -> io::Result<Self> {
        let (name, variable, usual) =
            if language == Language::C { ("C", "CC", "cc") } else { ("C++", "CXX", "c++") };
        let given = env::var(variable).ok().filter(|line| !line.trim().is_empty());
        let line = given.as_deref().unwrap_or(usual);
        let found = finder.compilers(line).and_then(|drivers| {
            let mut found = Err(io::ErrorKind::NotFound.into());
            for driver in drivers {
                found = found.or_else(|_| Self::try_out(driver, dir));
            }
            found
        });
        found.map_err(|error| search::needed(name, line, Some(variable), &error))
    }

    /// Builds our runtime and an empty program, and finds which optional flags the compiler knows.
    fn try_out(mut driver: Job, dir: &BuildDir) -> io::Result<Self> {
        let libraries = take_libraries(&mut driver)?;
        for (place, text) in HOST {
            dir.write(place, text)?;
        }
        dir.write("empty.c", "int main(void) { return 0; }\n")?;
        let runtime = dir.built.join("runtime.o");
        dir.try_out(&with(&with(&driver, "-w -x c -c runtime.c -o".split(' ')), [&runtime]))?;
        let trial = with(&driver, "-x c empty.c -x none -lm -ldl -o".split(' '));
        let trial = with(&trial, [dir.built.join("empty"), runtime.clone()]);
        dir.try_out(&with(&trial, &libraries))?;

        let include = dir.files.join("include");
        let mut flags: Vec<OsString> = ALWAYS.split(' ').map(OsString::from).collect();
        flags.extend(["-idirafter".into(), include.clone().into()]);
        flags.extend(["-include".into(), include.join("prelude.h").into()]);
        let knows =
            |flag: &&str| dir.try_out(&with(&driver, [flag, "-fsyntax-only", "empty.c"])).is_ok();
        flags.extend(IF_KNOWN.into_iter().filter(knows).map(OsString::from));
        let can_fill = knows(&flag_for(AutoInit::Zeros));
        let name = dir.try_out(&with(&driver, ["-print-prog-name=addr2line"]))?;
        let addr2line = Job { words: vec![name.trim().into()], ..driver.clone() };
        driver.readable.extend([include, runtime.clone()]);
        Ok(Self { driver, flags, libraries, can_fill, runtime, addr2line })
    }
}

/// Takes the words that name libraries out of the compiler's command, and returns them. The folders
/// and files that the command names become absolute and readable.
fn take_libraries(driver: &mut Job) -> io::Result<Vec<OsString>> {
    let mut libraries = Vec::new();
    let mut words = driver.words.split_off(1).into_iter();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        match text.split_at_checked(2) {
            Some((flag @ ("-l" | "-L" | "-I"), rest)) => {
                let value =
                    if rest.is_empty() { words.next().unwrap_or_default() } else { rest.into() };
                if flag == "-l" {
                    libraries.extend([flag.into(), value]);
                    continue;
                }
                let folder = OsString::from(absolute(value)?);
                if flag == "-L" {
                    libraries.push(OsString::from_iter(["-Wl,-rpath,".as_ref(), &*folder]));
                }
                driver.readable.push(folder.clone().into());
                driver.words.extend([flag.into(), folder]);
            }
            _ if !text.starts_with('-') && (text.ends_with(".a") || text.ends_with(".so")) => {
                driver.readable.push(absolute(&word)?);
                libraries.push(absolute(&word)?.into());
            }
            _ => driver.words.push(word),
        }
    }
    Ok(libraries)
}

/// Builds a program in the first dialect that works. If none does, the error has the first one's
/// message.
pub fn build<'a>(
    sources: &Sources,
    Variant { platform, auto_init }: Variant,
    compiler: impl Fn(Language) -> io::Result<&'a Compiler>,
    dir: &BuildDir,
) -> Result<Launch, GradeError> {
    let plain = windows::with_syntax_mended(sources);
    let sources = plain.changed(|code| {
        if platform == Platform::Windows { windows::with_windows_sizes(code) } else { code.clone() }
    });
    let is_translated = sources.all().zip(plain.all()).any(|(a, b)| a.text != b.text);
    let dialects: &[Dialect] = match sources.language() {
        Language::Cpp => &FOR_CPP,
        _ if sources.say(&["<", "iostream", ">"]) => &FOR_CPP[1..],
        _ => &FOR_C,
    };
    let mut first_message = None;
    for dialect in dialects {
        let language = if dialect.cpp.is_none() { Language::C } else { Language::Cpp };
        let compiler = match compiler(language) {
            Ok(compiler) => compiler,
            // A class of C programs needs no C++ compiler.
            Err(error) if first_message.is_some() && error.kind() != io::ErrorKind::Interrupted => {
                break;
            }
            Err(error) => return Err(error.into()),
        };
        match (Attempt { compiler, dialect, auto_init, dir }).build_renaming(&sources) {
            Err(GradeError::Submission(SubmissionError::NotCompiled(message, _))) => {
                _ = first_message.get_or_insert(message)
            }
            other => return other.map(|launch| Launch { is_translated, ..launch }),
        }
    }
    Err(SubmissionError::NotCompiled(first_message.unwrap_or_default(), None).into())
}

/// One try at building a program.
struct Attempt<'a> {
    compiler: &'a Compiler,
    dialect: &'a Dialect,
    auto_init: AutoInit,
    dir: &'a BuildDir,
}

impl Attempt<'_> {
    /// Builds the sources. If the errors mention a name in [`TAKEN`], renames the student's and
    /// tries again.
    fn build_renaming(&self, sources: &Sources) -> Result<Launch, GradeError> {
        let mut taken = BTreeSet::new();
        loop {
            let rename =
                |code: SourceFile, name: &&str| code.replacing(&[name], &format!("{name}_"));
            let renamed = sources.changed(|code| taken.iter().fold(code.clone(), rename));
            renamed.save(&self.dir.files)?;
            let built = self.build(&renamed);
            let Err(GradeError::Submission(SubmissionError::NotCompiled(message, _))) = &built
            else {
                return built;
            };
            let errors = message.iter().filter_map(|line| Some(line.split_once("error: ")?.1));
            let words =
                errors.flat_map(|error| error.split(|c: char| !c.is_alphanumeric() && c != '_'));
            let before = taken.len();
            taken.extend(words.filter_map(|word| TAKEN.split(' ').find(|name| *name == word)));
            if taken.len() == before {
                return built;
            }
        }
    }

    /// Compiles and links the sources.
    fn build(&self, sources: &Sources) -> Result<Launch, GradeError> {
        let is_apart = |code: &&SourceFile| {
            !source_file::is_header(&code.place) && !sources.all().any(|other| other.includes(code))
        };
        let mut objects = vec![self.compile(&sources.main, 0, sources)?];
        let mut linked = vec![&sources.main];
        // An old draft or a test may have been handed in too, so a failure counts only if it must.
        let mut failure = None;
        for (index, helper) in (1..).zip(sources.others.iter().filter(is_apart)) {
            match self.compile(helper, index, sources) {
                Ok(object) => {
                    objects.push(object);
                    linked.push(helper);
                }
                Err(error @ GradeError::Submission(SubmissionError::NotCompiled(..))) => {
                    _ = failure.get_or_insert(error)
                }
                Err(other) => return Err(other),
            }
        }
        let program = self.dir.built.join("program");
        let link = |objects: &[PathBuf]| {
            let job = with(&with(&self.compiler.driver, objects), [&self.compiler.runtime]);
            let job = with(&job, &self.compiler.libraries);
            self.dir.run(&with(&with(&job, "-no-pie -lm -ldl -pthread -o".split(' ')), [&program]))
        };
        if let Err(error) = link(&objects) {
            if objects.len() == 1 || link(&objects[..1]).is_err() {
                return Err(failure.unwrap_or(error));
            }
            linked.truncate(1);
        }
        linked.extend(sources.others.iter().filter(|code| !is_apart(code)));
        fs::set_permissions(&program, fs::Permissions::from_mode(0o700))?;
        let addr2line = self.dir.job(&with(&with(&self.compiler.addr2line, ["-e"]), [&program]));
        let mut job = Job { words: vec![program.into()], ..self.compiler.driver.clone() };
        if self.auto_init == AutoInit::Zeros {
            job.variables.push(("CAMPO_MINADO_ZEROS", "1".into()));
        }
        Ok(Launch {
            fills_variables: self.compiler.can_fill,
            sources: linked.iter().map(|code| code.place.clone()).collect(),
            ..self.dir.launch(job, &sources.main.place, Kind::Compiled(addr2line))
        })
    }

    fn compile(
        &self,
        code: &SourceFile,
        index: usize,
        sources: &Sources,
    ) -> Result<PathBuf, GradeError> {
        let flags = match self.dialect.c {
            Some(added) if code.language == Language::C => [OLD_C, added],
            _ => [OLD_CPP, self.dialect.cpp.unwrap_or_default()],
        };
        let mut job = with(&self.compiler.driver, &self.compiler.flags);
        job.words.extend(flags.iter().flat_map(|line| line.split_whitespace()).map(OsString::from));
        if self.compiler.can_fill {
            job.words.push(flag_for(self.auto_init).into());
        }
        if BORLAND.iter().any(|name| sources.say(&[name, "("]) && !sources.say(&["void", name])) {
            job.words.push("-DCAMPO_MINADO_BORLAND".into());
        }
        let folders: BTreeSet<&Path> =
            sources.all().filter_map(|code| code.place.parent()).collect();
        for folder in folders {
            // A header in <> is the student's only if the system has none of that name.
            let folder = OsString::from(Path::new(".").join(folder));
            job.words.extend(["-iquote".into(), folder.clone(), "-idirafter".into(), folder]);
        }
        let object = self.dir.built.join(format!("{index}.o"));
        self.dir
            .run(&with(&job, [path_argument(&code.place), "-o".into(), object.clone().into()]))?;
        Ok(object)
    }
}
