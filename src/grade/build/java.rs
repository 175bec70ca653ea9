//! Building a Java program, and running it with our host.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, io};

use super::launch::{Habits, Kind, Launch};
use super::search::{self, ToolFinder};
use super::sources::Sources;
use super::tool::{Site, no_flag, with};
use crate::grade::code::Code;
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::sandbox::Job;

/// A game is over too soon to gain from more optimising. Left alone, Java would size its heap by
/// the machine's memory, and keep a file in `/tmp`.
const SMALL: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx768m", "-XX:-UsePerfData"];

/// The usual calls for chance and for the time, and those of our host that replace them.
const HOSTED: [(&str, &str); 7] = [
    ("new Random ( )", "new Random(campominado.Host.seed())"),
    ("new java . util . Random ( )", "new java.util.Random(campominado.Host.seed())"),
    ("Math . random", "campominado.Host.random"),
    ("Collections . shuffle", "campominado.Host.shuffle"),
    ("System . currentTimeMillis", "campominado.Host.currentTimeMillis"),
    ("System . nanoTime", "campominado.Host.nanoTime"),
    ("Thread . sleep", "campominado.Host.sleep"),
];

pub struct Java {
    javac: Job,
    java: Job,
    /// The folder of our host's class.
    host: PathBuf,
}

impl Java {
    pub fn find(finder: &ToolFinder, site: &Site) -> io::Result<Self> {
        Self::try_out(finder, site).map_err(|error| search::needed("Java", "javac", None, &error))
    }

    fn try_out(finder: &ToolFinder, site: &Site) -> io::Result<Self> {
        let javac = with(&finder.find("javac")?, SMALL.map(|option| format!("-J{option}")));
        let mut javac = with(&javac, ["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
        let mut java = with(&finder.find("java")?, SMALL);
        site.write("Host.java", include_str!("host/Host.java"))?;
        site.try_out(&with(&with(&javac, ["Host.java", "-d"]), [&site.built]))?;
        site.add_console_commands(finder, &mut java)?;
        javac.readable.push(site.built.clone());
        Ok(Self { javac, java, host: site.built.clone() })
    }

    pub fn build(&self, sources: &Sources, habits: Habits, site: &Site) -> Result<Launch, Setback> {
        let codes = sources.in_use();
        ensure_no_class_twice(&codes)?;
        let hosted: Vec<Code> = codes
            .iter()
            .map(|&code| if habits == Habits::Plain { code.clone() } else { hosted(code) })
            .collect();
        // A student's own `Random` may not take our seed, and a message should quote their code.
        match self.compile(hosted.iter(), site) {
            Err(Setback::Theirs(Obstacle::NotCompiled(..))) => {
                self.compile(codes.iter().copied(), site)?
            }
            other => other?,
        }
        let class_path = env::join_paths([&self.host, &site.built]).map_err(io::Error::other)?;
        let mut job = with(&self.java, ["-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"]);
        for property in ["-Duser.home=", "-Djava.io.tmpdir="] {
            job.words.push(OsString::from_iter([property.as_ref(), site.game.as_os_str()]));
        }
        job.words.extend(["-cp".into(), class_path, "campominado.Host".into()]);
        job.words.push(sources.main.main_class().into());
        Ok(Launch {
            is_translated: habits != Habits::Plain,
            sources: codes.iter().map(|code| code.place.clone()).collect(),
            ..site.launch(job, &sources.main.place, Kind::Hosted)
        })
    }

    fn compile<'a>(
        &self,
        codes: impl Iterator<Item = &'a Code>,
        site: &Site,
    ) -> Result<(), Setback> {
        let mut job = with(&with(&self.javac, ["-cp"]), [&self.host]);
        job.words.extend(["-d".into(), site.built.clone().into()]);
        for code in codes {
            // `javac` wants each file named for its public class, and in one encoding.
            let name = format!("{}.java", code.public_class().map_or(code.stem(), String::from));
            let place = code.place.with_file_name(name);
            site.write(&place, &code.text)
                .map_err(|it| Setback::in_copying(it, Obstacle::Unreadable))?;
            job.words.push(no_flag(&place));
        }
        site.run(&job).map(drop)
    }
}

/// Two versions of one class are two programs, and we cannot tell which is the later.
fn ensure_no_class_twice(codes: &[&Code]) -> Result<(), Obstacle> {
    for (index, code) in codes.iter().enumerate() {
        if let Some(twin) = codes[..index].iter().find(|other| other.shares_a_class_with(code)) {
            return Err(Obstacle::SeveralPrograms(vec![twin.place.clone(), code.place.clone()]));
        }
    }
    Ok(())
}

fn hosted(code: &Code) -> Code {
    HOSTED.iter().fold(code.clone(), |code, (old, new)| {
        code.replacing(&old.split(' ').collect::<Vec<_>>(), new)
    })
}
