//! Checking a Python program, and running it with our host.

use std::path::PathBuf;
use std::{env, io};

use super::lack;
use super::launch::{Kind, Launch};
use super::search;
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
    pub fn find(site: &Site) -> io::Result<Self> {
        Self::try_out(site).map_err(|error| search::needed("Python", "python3", None, &error))
    }

    fn try_out(site: &Site) -> io::Result<Self> {
        let mut interpreter = search::find("python3")?;
        site.write("check.py", include_str!("host/check.py"))?;
        site.write("site/sitecustomize.py", include_str!("host/sitecustomize.py"))?;
        site.try_out(&with(&interpreter, ["check.py", "site/sitecustomize.py"]))?;
        site.add_console_commands(&mut interpreter)?;
        interpreter.readable.push(site.files.clone());
        Ok(Self { interpreter, host: site.files.clone() })
    }

    pub fn build(&self, sources: &Sources, site: &Site) -> Result<Launch, Setback> {
        sources.save(&site.files)?;
        let place = &sources.main.place;
        let said = site
            .run(&with(&self.interpreter, [self.host.join("check.py").into(), no_flag(place)]))?;
        let magics: Vec<usize> =
            said.lines().filter_map(|it| it.strip_prefix("magic ")?.parse().ok()).collect();
        Sources { main: without_lines(&sources.main, &magics), others: Vec::new() }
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
        Ok(site.launch(job, place, Kind::Hosted))
    }
}

/// The same code with `pass` on the lines of these `numbers`.
fn without_lines(code: &Code, numbers: &[usize]) -> Code {
    let lines = code.text.split_inclusive('\n').zip(1..).map(|(line, number)| {
        let indent = &line[..line.len() - line.trim_start().len()];
        if numbers.contains(&number) { format!("{indent}pass\n") } else { line.into() }
    });
    code.with_text(lines.collect())
}
