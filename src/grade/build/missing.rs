//! Finding in a compiler's message what a program is missing. This only explains, and changes no
//! mark.

use super::sources::Sources;
use crate::grade::error::MissingDependency;
use crate::grade::submission::source_file::Language;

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

/// The text that gcc, clang, javac and Python put before and after the name of a missing file or
/// module.
const AROUND: [(&str, &str); 4] = [
    ("fatal error: ", ": No such file"),
    ("fatal error: '", "' file not found"),
    ("error: package ", " does not exist"),
    ("No module named '", "'"),
];

/// Whether the program calls a function that only Python 2 has.
pub fn is_python_2(sources: &Sources) -> bool {
    let calls = |word| sources.say(&[word, "("]) && !sources.say(&[word, "="]);
    sources.language() == Language::Python && (calls("raw_input") || calls("xrange"))
}

/// What the program is missing, going by its `sources` and the compiler's `message`.
pub fn of(sources: &Sources, message: &[String]) -> Option<MissingDependency> {
    if is_python_2(sources)
        || message.iter().any(|line| line.contains("Missing parentheses in call to"))
    {
        return Some(MissingDependency::Python2);
    }
    if let Some(name) = message.iter().find_map(|line| undefined_symbol(line)) {
        return Some(MissingDependency::Function(name.into()));
    }
    let mut pairs = message.iter().flat_map(|line| AROUND.map(|around| (line, around)));
    let name = pairs.find_map(|(line, (before, after))| {
        Some(line.split_once(before)?.1.split_once(after)?.0)
    })?;
    let is_a_toolkit = TOOLKITS.iter().any(|start| name.starts_with(start));
    Some(if is_a_toolkit {
        MissingDependency::Toolkit(name.into())
    } else {
        MissingDependency::Library(name.into())
    })
}

/// The name in a linker's complaint that something is used and never defined.
fn undefined_symbol(line: &str) -> Option<&str> {
    let (_, name) =
        line.split_once("undefined reference to ").or(line.split_once("undefined symbol: "))?;
    Some(name.trim_matches(['`', '\'', '‘', '’']))
}
