//! The flags of `grade`.

use std::path::PathBuf;
use std::time::Duration;

use crate::check::{Rule, Scope};
use crate::grade::report::{Format, wording};

#[derive(clap::Args)]
pub struct Args {
    /// One for each student: a C, C++, Python or Java source, a folder or zip that holds one, or a
    /// program. Or Moodle's zip of the whole class
    #[arg(required = true, value_name = "PROGRAM")]
    pub programs: Vec<PathBuf>,
    /// What breaking a rule costs, in points of 100. It may be repeated
    #[arg(long, value_name = "RULE=POINTS", value_parser = parse_cost, help_heading = "The mark")]
    pub cost: Vec<(Rule, u32)>,
    /// The mark of a right program [default: 100, or VPL's own maximum]
    #[arg(long, value_name = "N", value_parser = parse_scale, help_heading = "The mark")]
    pub out_of: Option<f64>,
    /// Count other wording of the fixed lines as a fault, not a warning
    #[arg(long, help_heading = "The mark")]
    pub strict: bool,
    /// Give a suggested mark as the mark, and tell the student that it is provisional
    #[arg(long, help_heading = "The mark")]
    pub take_suggested: bool,
    /// The form of the report
    #[arg(long, value_name = "FORM", default_value = "text", help_heading = "Output")]
    pub report: Format,
    /// The same as --report json
    #[arg(long, conflicts_with = "report", help_heading = "Output")]
    pub json: bool,
    /// Print Moodle's grading worksheet with the marks filled in
    #[arg(long, value_name = "CSV", conflicts_with_all = ["report", "json", "out_of"])]
    #[arg(help_heading = "Output")]
    pub worksheet: Option<PathBuf>,
    /// Write each student's mark and faults to a text file in this folder, or in this .zip
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub feedback: Option<PathBuf>,
    /// Save the transcript of every game in this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub keep: Option<PathBuf>,
    /// Run each program with this command, such as node or "java -Xss8m"
    #[arg(long, value_name = "COMMAND", help_heading = "The run")]
    pub with: Option<String>,
    /// The time limit for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    #[arg(help_heading = "The run")]
    pub timeout: Duration,
    /// How many programs are played at once [default: 4 a core, since they mostly wait]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    #[arg(help_heading = "The run")]
    pub threads: Option<u16>,
    /// Run students' code with your own rights. Only for a place that is a jail already
    #[arg(long, help_heading = "The run")]
    pub no_sandbox: bool,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok().filter(|s| (0.01..=3600.0).contains(s));
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds from 0.01 to 3600")
}

/// Reads the mark of a right program, with either decimal mark.
pub fn parse_scale(text: &str) -> Result<f64, &'static str> {
    let scale =
        text.replace(',', ".").parse().ok().filter(|scale| (1.0..=10_000.0).contains(scale));
    scale.ok_or("use a number from 1 to 10000")
}

fn parse_cost(text: &str) -> Result<(Rule, u32), String> {
    let (name, points) = text.split_once('=').ok_or("write RULE=POINTS, as in repeat=25")?;
    let rules = Vec::from_iter(Rule::all(Scope::Costed));
    let rule = Rule::named(name.trim()).filter(|rule| rules.contains(rule));
    let rule = rule.ok_or_else(|| format!("the rules are {}", wording::names(&rules)))?;
    let points = points.trim().parse().ok().filter(|points| *points <= 100);
    Ok((rule, points.ok_or("the points are a whole number from 0 to 100, whatever --out-of says")?))
}
