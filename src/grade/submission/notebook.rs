//! The program in a Jupyter or Colab notebook.

use std::path::Path;

use serde::Deserialize;

use crate::console::text::decoded;

/// The cell magics whose body is Python. The body under any other, such as `%%bash`, is not.
const OVER_PYTHON: [&str; 3] = ["%%time", "%%capture", "%%prun"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// Whether `path` names a notebook.
pub fn is_one(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb"))
}

/// The code cells of a notebook, one after another. Of a cell that is not Python only the magic
/// stays, so that the build knows that something was dropped.
pub fn code(bytes: &[u8]) -> serde_json::Result<String> {
    let notebook: Notebook = serde_json::from_str(&decoded(bytes))?;
    let mut code = String::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            Source::Whole(text) => text,
            Source::Lines(lines) => lines.concat(),
        };
        let start = text.trim_start();
        if !start.starts_with("%%") || OVER_PYTHON.iter().any(|magic| start.starts_with(magic)) {
            code += &text;
        } else {
            code += start.lines().next().unwrap_or_default();
        }
        code += "\n";
    }
    Ok(code)
}

#[test]
fn only_the_cells_of_python_are_code() {
    let notebook = r##"{"cells": [{"cell_type": "markdown", "source": ["# EP3"]},
        {"cell_type": "code", "source": ["a = 1\n", "b = 2"], "outputs": []},
        {"cell_type": "code", "source": "%%bash\nls"}, {"cell_type": "code", "source": "c = 3"}]}"##;
    assert_eq!(code(notebook.as_bytes()).unwrap(), "a = 1\nb = 2\n%%bash\nc = 3\n");
    assert!(code(b"{}").is_err());
}
