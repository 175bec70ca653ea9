//! Imports run one way: down the layers, and never in a circle between files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module imports only from those after it.
const LAYERS: [&str; 17] = [
    "cli", "play", "trainer", "check", "classic", "naval", "store", "coach", "autoplay", "game",
    "formats", "generate", "solver", "screen", "render", "board", "console",
];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Each file below `folder`, with its code up to any tests.
fn read_sources(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module =
            if name == "mod" { parent.to_vec() } else { [parent, &[name.into()]].concat() };
        if ["tests", "testing", "bin", "main", "lib"].contains(&name) {
            continue;
        } else if path.is_dir() {
            read_sources(&path, &module, sources);
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| !matches!(*line, "#[cfg(test)]" | "#[test]"));
            sources.insert(
                module,
                code.filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
}

/// The files that the `use` lines of `module` lead to. The crate's root is the empty path.
fn imports(module: &Module, sources: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let mut found = BTreeSet::new();
    for statement in sources[module].split("use ").skip(1).filter_map(|rest| rest.split(';').next())
    {
        let (stem, leaves) = statement.split_once('{').unwrap_or((statement, ""));
        for leaf in leaves
            .trim_end_matches('}')
            .split(',')
            .filter(|leaf| leaves.is_empty() || !leaf.trim().is_empty())
        {
            let path = format!("{stem}{}", leaf.trim());
            let (mut target, rest) = match path.split_once("::") {
                Some(("crate", rest)) => (Vec::new(), rest),
                Some(("super", rest)) => (module[..module.len() - 1].to_vec(), rest),
                _ => (module.clone(), &path[..]),
            };
            target.extend(
                rest.split("::").filter_map(|name| name.split(' ').next()).map(String::from),
            );
            while !target.is_empty() && !sources.contains_key(&target) {
                target.pop();
            }
            found.insert(target);
        }
    }
    found.remove(module);
    found
}

#[test]
fn imports_run_one_way() {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    let mut graph: BTreeMap<_, _> =
        sources.keys().map(|module| (module, imports(module, &sources))).collect();
    assert!(graph.values().map(BTreeSet::len).sum::<usize>() > 200);
    for (module, targets) in &graph {
        for target in targets {
            assert!(!target.is_empty(), "{module:?} imports through lib.rs");
            assert!(layer(module) <= layer(target), "{module:?} imports {target:?} from above");
        }
    }
    // Files that import nothing are taken away until none is left, or only circles are.
    while let Some(&leaf) =
        graph.keys().find(|&&module| graph[module].iter().all(|target| !graph.contains_key(target)))
    {
        graph.remove(leaf);
    }
    assert!(graph.is_empty(), "a circle runs through some of {:?}", graph.keys());
}

fn layer(module: &Module) -> usize {
    LAYERS.iter().position(|layer| *layer == module[0]).unwrap_or(LAYERS.len())
}
