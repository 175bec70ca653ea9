//! The help in Portuguese, which `--ajuda` prints. clap writes the English one.
//!
//! Each program has a text file. A line `== NAME` starts the page of that subcommand, and the page
//! of the program itself comes first. `tests/manual.rs` checks that they name every option.

const COMMON_OPTIONS: &str = include_str!("common.txt");

/// The page of a `program`, or of its `subcommand` by its English name.
pub fn page(program: &str, subcommand: Option<&str>) -> Option<String> {
    let text = match program {
        "batalha-naval" => include_str!("batalha-naval.txt"),
        _ => include_str!("campo-minado.txt"),
    };
    let mut pages = text.split("== ");
    let page = match subcommand {
        None => pages.next()?,
        Some(name) => pages.find_map(|page| page.strip_prefix(name)?.strip_prefix('\n'))?,
    };
    Some(format!("{}\n{COMMON_OPTIONS}", page.trim_end()))
}
