//! Naming what kept a program from being built. It only explains, and changes no mark.

use super::sources::Sources;
use crate::grade::code::Language;
use crate::grade::obstacle::Lack;

/// How the names of window toolkits' headers, modules and packages start.
const TOOLKITS: [&str; 10] = [
    "tkinter",
    "pygame",
    "turtle",
    "PyQt",
    "javafx",
    "graphics.h",
    "SDL",
    "allegro",
    "raylib",
    "gtk",
];

/// What gcc, clang, javac and Python put around the name of what they miss.
const AROUND: [(&str, &str); 4] = [
    ("fatal error: ", ": No such file"),
    ("fatal error: '", "' file not found"),
    ("error: package ", " does not exist"),
    ("No module named '", "'"),
];

pub fn is_python_2(sources: &Sources) -> bool {
    let calls = |word| sources.say(&[word, "("]) && !sources.say(&[word, "="]);
    sources.language() == Language::Python && (calls("raw_input") || calls("xrange"))
}

pub fn of(sources: &Sources, message: &[String]) -> Option<Lack> {
    if is_python_2(sources)
        || message.iter().any(|it| it.contains("Missing parentheses in call to"))
    {
        return Some(Lack::Python2);
    }
    if let Some(name) = message.iter().find_map(|line| undefined_symbol(line)) {
        return Some(Lack::Function(name.into()));
    }
    let mut pairs = message.iter().flat_map(|line| AROUND.map(|around| (line, around)));
    let name = pairs.find_map(|(line, (before, after))| {
        Some(line.split_once(before)?.1.split_once(after)?.0)
    })?;
    let is_a_toolkit = TOOLKITS.iter().any(|start| name.starts_with(start));
    Some(if is_a_toolkit { Lack::Toolkit(name.into()) } else { Lack::Library(name.into()) })
}

/// The name in a linker's complaint that something is used and never defined.
fn undefined_symbol(line: &str) -> Option<&str> {
    let (_, name) =
        line.split_once("undefined reference to ").or(line.split_once("undefined symbol: "))?;
    Some(name.trim_matches(['`', '\'', '‘', '’']))
}
