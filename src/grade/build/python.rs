//! Checking a Python program, and running it with our host.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, io};

use super::lack;
use super::launch::{Kind, Launch};
use super::search::{self, ToolFinder};
use super::sources::Sources;
use super::tool::{Site, no_flag, with};
use crate::grade::code::Code;
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::sandbox::Job;

pub struct Python {
    interpreter: Job,
    host: PathBuf,
}

impl Python {
    pub fn find(finder: &ToolFinder, site: &Site) -> io::Result<Self> {
        Self::try_out(finder, site)
            .map_err(|error| search::needed("Python", "python3", None, &error))
    }

    fn try_out(finder: &ToolFinder, site: &Site) -> io::Result<Self> {
        let mut interpreter = finder.find("python3")?;
        site.write("check.py", include_str!("host/check.py"))?;
        site.write("site/sitecustomize.py", include_str!("host/sitecustomize.py"))?;
        site.try_out(&with(&interpreter, ["check.py", "site/sitecustomize.py"]))?;
        site.add_console_commands(finder, &mut interpreter)?;
        interpreter.readable.push(site.files.clone());
        Ok(Self { interpreter, host: site.files.clone() })
    }

    pub fn build(&self, sources: &Sources, site: &Site) -> Result<Launch, Setback> {
        sources.save(&site.files)?;
        let place = &sources.main.place;
        let check = with(&self.interpreter, [self.host.join("check.py").into(), no_flag(place)]);
        let said = match site.run(&check) {
            Err(Setback::Theirs(Obstacle::NotCompiled(message, lack))) => {
                let magics = magics(&message.join("\n"));
                return Err(match changed_line(&sources.main, &magics) {
                    Some(line) => Obstacle::NotebookChanged(line).into(),
                    None => Obstacle::NotCompiled(message, lack).into(),
                });
            }
            other => other?,
        };
        let magics = magics(&said);
        Sources { main: with_lines(&sources.main, &magics), others: Vec::new() }
            .save(&site.files)?;
        // Such a program may compile, and still cannot read its first answer.
        if lack::is_python_2(sources) {
            return Err(Obstacle::NotCompiled(Vec::new(), None).into());
        }
        let mut job = with(&with(&self.interpreter, ["-B"]), [site.game.join(place)]);
        let theirs = job.variables.iter().filter(|(name, _)| *name == "PYTHONPATH");
        let folders = [self.host.join("site")]
            .into_iter()
            .chain(theirs.flat_map(|(_, it)| env::split_paths(it)));
        let path = env::join_paths(folders).map_err(io::Error::other)?;
        // numpy would start a thread for each core.
        job.variables.extend([("PYTHONPATH", path), ("OPENBLAS_NUM_THREADS", "1".into())]);
        Ok(Launch {
            changed_line: changed_line(&sources.main, &magics),
            sources: sources.in_use().iter().map(|code| code.place.clone()).collect(),
            ..site.launch(job, place, Kind::Hosted)
        })
    }
}

/// The Python to put in place of each of a notebook's magics, by line number, as `check.py` `said`.
fn magics(said: &str) -> BTreeMap<usize, String> {
    let mut magics = BTreeMap::new();
    for rest in said.lines().filter_map(|line| line.strip_prefix("magic ")) {
        if let Some((number, code)) = rest.split_once(' ')
            && let Ok(number) = number.parse()
        {
            magics.insert(number, code.into());
        }
    }
    magics
}

/// The first line of `code` that does not run here as it does in a notebook. An exported notebook
/// calls its magics through `get_ipython`.
fn changed_line(code: &Code, magics: &BTreeMap<usize, String>) -> Option<String> {
    let mut lines = (1..).zip(code.text.lines());
    let (_, line) = lines
        .find(|(number, line)| magics.contains_key(number) || line.contains("get_ipython()"))?;
    Some(line.trim().into())
}

/// The same `code` with the `replacements` on their lines, indented as those were.
fn with_lines(code: &Code, replacements: &BTreeMap<usize, String>) -> Code {
    let mut text = String::new();
    for (number, line) in (1..).zip(code.text.split_inclusive('\n')) {
        let indent = &line[..line.len() - line.trim_start().len()];
        match replacements.get(&number) {
            Some(replacement) => text += &format!("{indent}{replacement}\n"),
            None => text += line,
        }
    }
    code.with_text(text)
}
