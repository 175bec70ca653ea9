//! Checking a Python program, and running it with our host.

use std::io;
use std::path::PathBuf;

use super::lack;
use super::launch::{Kind, Launch};
use super::sources::Sources;
use super::tool::{self, Site, no_flag, with};
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::sandbox::Job;

pub struct Python {
    interpreter: Job,
    host: PathBuf,
}

impl Python {
    pub fn find(site: &Site) -> io::Result<Self> {
        Self::try_out(site).map_err(|error| tool::needed("Python", "python3", None, &error))
    }

    fn try_out(site: &Site) -> io::Result<Self> {
        let mut interpreter = tool::find("python3")?;
        site.write("check.py", include_str!("host/check.py"))?;
        site.write("site/sitecustomize.py", include_str!("host/sitecustomize.py"))?;
        site.try_out(&with(&interpreter, ["-I", "check.py", "site/sitecustomize.py"]))?;
        site.add_console_commands(&mut interpreter)?;
        interpreter.readable.push(site.files.clone());
        Ok(Self { interpreter, host: site.files.clone() })
    }

    pub fn build(&self, sources: &Sources, site: &Site) -> Result<Launch, Setback> {
        sources.save(&site.files)?;
        let place = &sources.main.place;
        let check = ["-I".into(), self.host.join("check.py").into(), no_flag(place)];
        site.run(&with(&self.interpreter, check))?;
        // Such a program may compile, and still cannot read its first answer.
        if lack::is_python_2(sources) {
            return Err(Obstacle::NotCompiled(Vec::new(), None).into());
        }
        let mut job = with(&with(&self.interpreter, ["-B"]), [site.game.join(place)]);
        job.variables.push(("PYTHONPATH", self.host.join("site").into()));
        Ok(site.launch(job, place, Kind::Hosted))
    }
}
