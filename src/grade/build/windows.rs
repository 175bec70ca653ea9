//! The changes that make a C or C++ source mean here what it means on Windows.

use std::path::Path;

use super::sources::Sources;
use crate::grade::code::{self, Code};

/// What `RAND_MAX` is there.
const SHORT_RAND: &str = "32767";

pub fn translated(sources: &Sources) -> Sources {
    let mut sources = sources.changed(|code| with_our_headers(code, sources));
    // Visual Studio takes this.
    sources = sources.changed(|code| code.replacing(&["void", "main"], "int main"));
    if needs_a_short_rand(&sources) {
        sources = sources.changed(|code| code.replacing(&["RAND_MAX"], SHORT_RAND));
    }
    if !sources.say(&["long"]) {
        sources = sources.changed(reading_ints);
    }
    sources
}

/// Whether it scales `rand()` by its range. Here `RAND_MAX + 1` and `rand() * n` would overflow.
pub fn needs_a_short_rand(sources: &Sources) -> bool {
    let names_the_range = ["RAND_MAX", SHORT_RAND, "32768"].iter().any(|it| sources.say(&[it]));
    names_the_range && !sources.say(&["random", "(", ")"])
}

/// A `long` is as wide as an `int` there, so `%ld` reads either.
fn reading_ints(code: &Code) -> Code {
    let narrowed = |line: &str| match line.contains("scanf") {
        true => line.replace("%ld", "%d"),
        false => line.to_owned(),
    };
    code.with_text(code.text.split_inclusive('\n').map(narrowed).collect())
}

/// Windows ignores the letter case of a header's name.
fn with_our_headers(code: &Code, sources: &Sources) -> Code {
    let mut text = String::new();
    for line in code.text.split_inclusive('\n') {
        match code::include_in(line) {
            Some((opener, name)) => text += &line.replacen(name, &header(opener, name, sources), 1),
            None => text += line,
        }
    }
    code.with_text(text)
}

fn header(opener: char, name: &str, sources: &Sources) -> String {
    let name = name.replace('\\', "/");
    let file = Path::new(&name).file_name().unwrap_or_default();
    let mut own = sources.all().filter_map(|code| code.place.file_name());
    match own.find(|own| own.eq_ignore_ascii_case(file)).filter(|_| opener == '"') {
        // Each of the student's folders is searched.
        Some(own) if !sources.all().any(|code| code.place.ends_with(&name)) => {
            own.to_string_lossy().into_owned()
        }
        None if !name.contains('/') => name.to_lowercase(),
        _ => name,
    }
}
