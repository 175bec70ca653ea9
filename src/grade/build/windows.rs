//! The changes that make a C or C++ source mean here what it means on Windows.

use std::path::Path;

use super::sources::Sources;
use crate::grade::submission::source_file::{self, SourceFile};

/// The sources with what only Windows' compilers accept mended: `void main`, and the names of
/// headers.
pub fn with_syntax_mended(sources: &Sources) -> Sources {
    sources.changed(|code| with_our_headers(code, sources).replacing(&["void", "main"], "int main"))
}

/// The `code` with Windows' sizes: `RAND_MAX` is 32767, and a `long` is as wide as an `int`.
pub fn with_windows_sizes(code: &SourceFile) -> SourceFile {
    const STEPS: [(&[&str], &str); 8] = [
        (&["RAND_MAX"], "32767"),
        (&["long", "long"], "CAMPO_MINADO_WIDEST"),
        (&["long", "double"], "CAMPO_MINADO_FINEST"),
        (&["long", "unsigned", "int"], "unsigned"),
        (&["long", "int"], "int"),
        (&["long"], "int"),
        (&["CAMPO_MINADO_FINEST"], "long double"),
        (&["CAMPO_MINADO_WIDEST"], "long long"),
    ];
    let code = STEPS.iter().fold(code.clone(), |code, (old, new)| code.replacing(old, new));
    code.with_text(code.text.split_inclusive('\n').map(with_narrow_formats).collect())
}

/// The `line` with its formats for a `long` narrowed: `%ld` and `%3lu` become `%d` and `%3u`.
fn with_narrow_formats(line: &str) -> String {
    if !line.contains("scanf") && !line.contains("printf") {
        return line.into();
    }
    let narrowed = |part: &str| {
        let (width, rest) = part.split_at(
            part.len() - part.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-').len(),
        );
        match rest.strip_prefix('l') {
            Some(kind)
                if kind.starts_with(['d', 'i', 'u'])
                    && !kind[1..]
                        .starts_with(|c: char| c.is_alphanumeric() || c == ')' || c == ',') =>
            {
                format!("{width}{kind}")
            }
            _ => part.to_owned(),
        }
    };
    let mut parts = line.split('%');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| text + "%" + &narrowed(part))
}

/// The `code` with each `#include` spelt as Linux needs it. Windows ignores the letter case of a
/// name.
fn with_our_headers(code: &SourceFile, sources: &Sources) -> SourceFile {
    let mut text = String::new();
    for line in code.text.split_inclusive('\n') {
        match source_file::include_in(line) {
            Some((opener, name)) => text += &line.replacen(name, &header(opener, name, sources), 1),
            None => text += line,
        }
    }
    code.with_text(text)
}

/// The name under which a header is found here. `opener` is the `<` or `"` before it.
fn header(opener: char, name: &str, sources: &Sources) -> String {
    let name = name.replace('\\', "/");
    let file = Path::new(&name).file_name().unwrap_or_default();
    if sources.all().any(|code| code.place.ends_with(&name)) {
        return name;
    }
    let mut own = sources.all().filter_map(|code| code.place.file_name());
    match own.find(|own| own.eq_ignore_ascii_case(file)) {
        // Each of the student's folders is searched.
        Some(own) if opener == '"' => own.to_string_lossy().into_owned(),
        _ if name.contains('/') => name,
        _ => name.to_lowercase(),
    }
}

#[test]
fn a_long_is_narrowed_with_its_formats() {
    let source = "long a; unsigned long int b; long long c; long double d;\n\
        scanf(\"%ld %3lu %lld\", &a, &b, &c); printf(\"%d\", a %linhas + a%li);";
    let narrowed = "int a; unsigned int b; long long c; long double d;\n\
        scanf(\"%d %3u %lld\", &a, &b, &c); printf(\"%d\", a %linhas + a%li);";
    assert_eq!(
        with_windows_sizes(&SourceFile::new(Path::new("a.c"), source.as_bytes()).unwrap()).text,
        narrowed
    );
}
