//! Naming what a program needs and does not find here. It only explains, and changes no mark.

use super::sources::Sources;
use crate::grade::code::Language;
use crate::grade::obstacle::Lack;

/// The start of an import or of a header's name, and the toolkit that it belongs to.
const TOOLKITS: [(&str, &str); 13] = [
    ("import tkinter", "Tkinter"),
    ("from tkinter", "Tkinter"),
    ("import pygame", "Pygame"),
    ("import turtle", "turtle"),
    ("from PyQt5", "Qt"),
    ("import javax . swing", "Swing"),
    ("import javafx", "JavaFX"),
    ("include < graphics . h", "graphics.h"),
    ("include < SDL", "SDL"),
    ("include < SDL2", "SDL"),
    ("include < allegro5", "Allegro"),
    ("include < raylib", "raylib"),
    ("include < gtk", "GTK"),
];

pub fn in_sources(sources: &Sources) -> Option<Lack> {
    let has_word = |word| sources.say(&[word, "("]) && !sources.say(&[word, "="]);
    if sources.language() == Language::Python && (has_word("raw_input") || has_word("xrange")) {
        return Some(Lack::Python2);
    }
    let is_used = |start: &str| sources.say(&start.split(' ').collect::<Vec<_>>());
    TOOLKITS.iter().find(|(start, _)| is_used(start)).map(|(_, name)| Lack::Toolkit((*name).into()))
}

/// From the words of gcc, clang, javac or Python.
pub fn in_message(message: &[String]) -> Option<Lack> {
    const AROUND: [(&str, &str); 4] = [
        ("fatal error: ", ": No such file"),
        ("fatal error: '", "' file not found"),
        ("error: package ", " does not exist"),
        ("No module named '", "'"),
    ];
    if message.iter().any(|line| line.contains("Missing parentheses in call to")) {
        return Some(Lack::Python2);
    }
    let mut pairs = message.iter().flat_map(|line| AROUND.map(|around| (line, around)));
    let name = pairs.find_map(|(line, (before, after))| {
        Some(line.split_once(before)?.1.split_once(after)?.0)
    })?;
    Some(Lack::Library(name.into()))
}
