//! Imports run one way: down the layers, and never in a circle between files.

#[path = "imports/paths.rs"]
mod paths;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use paths::Module;

/// A module imports only from those after it.
const LAYERS: [&str; 21] = [
    "cli",
    "play",
    "trainer",
    "spoken",
    "grade",
    "check",
    "transcript",
    "classic",
    "entry",
    "naval",
    "store",
    "coach",
    "game",
    "formats",
    "generate",
    "solver",
    "screen",
    "render",
    "console",
    "board",
    "random",
];

type Sources = BTreeMap<Module, String>;

/// Each file of the library, but for its tests.
fn sources() -> Sources {
    let mut sources = Sources::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    sources
}

fn read_folder(folder: &Path, parent: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module =
            if name == "mod" { parent.to_vec() } else { [parent, &[name.into()]].concat() };
        if ["tests", "testing", "bin", "main", "lib"].contains(&name) {
            continue;
        } else if path.is_dir() {
            read_folder(&path, &module, sources);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            sources.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
}

/// The files that `code` in `module` leads to. The crate's root is the empty path.
fn imports(module: &Module, code: &str, sources: &Sources) -> BTreeSet<Module> {
    let mut found = BTreeSet::new();
    for mut path in paths::in_code(code, module) {
        while !path.is_empty() && !sources.contains_key(&path) {
            path.pop();
        }
        found.insert(path);
    }
    found.remove(module);
    found
}

fn layer(module: &Module) -> usize {
    LAYERS.iter().position(|layer| *layer == module[0]).expect("every module has a layer")
}

fn is_allowed(module: &Module, target: &Module) -> bool {
    !target.is_empty() && layer(module) <= layer(target)
}

/// The files that are left when those that import nothing are taken away, again and again.
fn in_circles(sources: &Sources) -> Vec<&Module> {
    let mut graph: BTreeMap<_, _> =
        sources.iter().map(|(module, code)| (module, imports(module, code, sources))).collect();
    loop {
        let left: BTreeSet<&Module> = graph.keys().copied().collect();
        let imported: BTreeSet<Module> = graph.values().flatten().cloned().collect();
        graph.retain(|module, targets| {
            imported.contains(*module) && targets.iter().any(|target| left.contains(target))
        });
        if graph.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

fn module(path: &str) -> Module {
    path.split("::").map(String::from).collect()
}

#[test]
fn imports_run_one_way() {
    let sources = sources();
    for (module, code) in &sources {
        for target in imports(module, code, &sources) {
            assert!(is_allowed(module, &target), "{module:?} imports {target:?}");
        }
    }
    let circles = in_circles(&sources);
    assert!(circles.is_empty(), "a circle runs through some of {circles:?}");
}

#[test]
fn every_way_to_write_an_import_is_seen() {
    let sources = sources();
    let victim = module("board::size");
    let is_caught =
        |code| imports(&victim, code, &sources).iter().any(|target| !is_allowed(&victim, target));
    for planted in [
        "use crate::render;",
        "use crate::console::text::folded;",
        "pub use crate::render::Glyph;",
        "pub(crate) use crate::render::Glyph as Mark;",
        "use crate::render::*;",
        "use crate::{random, render};",
        "use crate::{random::{Random, fresh_seed}, render::{self, Glyph}};",
        "use {std::io, crate::render};",
        "use\n    crate\n    :: render;",
        "use crate::r#render;",
        "use super::super::render;",
        "use super::{super::render, Board};",
        "use self::super::super::render;",
        "use crate::Hint;",
        "use crate::*;",
        "use crate as root;",
        "extern crate self as root;",
        "fn f() { use crate::render; }",
        "fn f() { crate::render::ink(1); }",
        "fn f() { let _ = 0..crate::render::N; }",
        "fn f(glyph: crate::render::Glyph) {}",
        "fn f(_: Vec<super::super::render::Glyph>) {}",
        "fn f() { println!(\"{}\", crate::render::ink(1)); }",
        "macro_rules! m { () => { $crate::render::ink(1) }; }",
        "mod inner { use super::super::super::render; }",
        "#[cfg(test)] mod tests { } use crate::render;",
        "#[cfg(test)] use std::io; use crate::render;",
        "#[serde(with = \"crate::render\")] struct S;",
        "#[path = \"../render.rs\"] mod copy;",
        "include!(\"../render.rs\");",
    ] {
        assert!(is_caught(planted), "{planted}");
    }
    for harmless in [
        "use crate::random::Random; pub(crate) fn f() { super::Board::new(); }",
        "/// See [`crate::render`].\nfn f() { let _ = \"use crate::render;\"; } // crate::render",
        "#[cfg(test)] mod tests { use crate::render; }",
        "mod inner { use super::super::Board; }",
    ] {
        assert!(!is_caught(harmless), "{harmless}");
    }
}

#[test]
fn a_circle_between_files_is_seen() {
    let sources = [("a", "mod b; fn f() { b::g() }"), ("a::b", "fn g() { super::f() }"), ("c", "")];
    let sources: Sources = sources.map(|(path, code)| (module(path), code.into())).into();
    assert_eq!(in_circles(&sources), [&module("a"), &module("a::b")]);
}
