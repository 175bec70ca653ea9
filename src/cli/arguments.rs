//! Reading the command line, with what clap lacks: `ajuda`, and advice for a few common slips.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use super::ajuda;
use super::options::language_of_the_environment;
use crate::console::lang::Language;
use crate::console::text::harmless;
use crate::console::{Lang, terminal};

/// Reads the command line, or exits. clap quotes a bad argument as it is, so the complaint is made
/// about a harmless copy.
pub fn parse<T: Parser>() -> T {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let Some(place) = words.iter().position(|word| word == "ajuda")
        && T::try_parse_from(&words[..=place])
            .is_err_and(|error| error.kind() == ErrorKind::InvalidSubcommand)
    {
        words.remove(place);
        words.push("--ajuda".into());
    }
    let mut options = words.iter().take_while(|word| *word != "--");
    if let Some(place) = options.position(|word| word == "--ajuda") {
        match portuguese_help::<T>(&words) {
            Some(page) => print_and_exit(&page),
            None => words[place] = "--help".into(),
        }
    }
    T::try_parse_from(&words).unwrap_or_else(|error| {
        if let Some(advice) = advice(&error) {
            clap::Error::raw(error.kind(), advice).exit();
        }
        let words = words.iter().map(|word| harmless(&word.to_string_lossy()));
        T::try_parse_from(words).err().unwrap_or(error).exit()
    })
}

/// The page for the subcommand that the `words` name. `None` if the user chose English.
fn portuguese_help<T: Parser>(words: &[OsString]) -> Option<String> {
    let program = T::command().ignore_errors(true);
    let name = program.get_name().to_owned();
    let matches = program.try_get_matches_from(words).ok()?;
    let chosen = matches.get_one::<Language>("lang").copied();
    if chosen.or(language_of_the_environment().unwrap_or_default()) == Some(Language::En) {
        return None;
    }
    let accents = io::stdout().is_terminal() && terminal::shows_accents();
    let page = ajuda::page(&name, matches.subcommand_name())?;
    Some(Lang { accents, ..Lang::PT }.spell(page))
}

fn print_and_exit(page: &str) -> ! {
    // As with `--help`, a reader that has gone away is no failure.
    _ = io::stdout().write_all(page.as_bytes());
    std::process::exit(0)
}

/// Short advice that replaces clap's page of usage, which is tiresome to listen to, or would
/// suggest the wrong subcommand.
fn advice(error: &clap::Error) -> Option<&'static str> {
    let word = match error.kind() {
        ErrorKind::UnknownArgument => error.get(ContextKind::InvalidArg)?,
        ErrorKind::InvalidSubcommand => error.get(ContextKind::InvalidSubcommand)?,
        _ => return None,
    };
    match word.to_string().as_str() {
        "--falado" => {
            Some("--falado goes after jogar, treinar or revisar:\n  campo-minado jogar --falado\n")
        }
        "--spoken" => {
            Some("--spoken goes after play, drill or review:\n  campo-minado play --spoken\n")
        }
        "corrigir" => {
            Some("para corrigir um programa, use avaliar:\n  campo-minado avaliar ep.c\n")
        }
        _ => None,
    }
}
