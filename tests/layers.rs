//! The modules of `src` are layers, and each uses only those below it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down, as in docs/architecture.md. Modules on one line do not use each other.
const LAYERS: &[&[&str]] = &[
    &["cli", "wasm"],
    &["paint"],
    &["format"],
    &["lesson", "game"],
    &["diagnosis"],
    &["solve"],
    &["divide", "search", "count", "pattern", "puzzle"],
    &["merge"],
    &["request"],
    &["tour"],
    &["board"],
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The words and punctuation of the code, without comment lines.
fn tokens(code: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    for mut line in code.lines().map(str::trim).filter(|line| !line.starts_with("//")) {
        while let Some(first) = line.chars().next() {
            let word = line.find(|c| !is_word(c)).unwrap_or(line.len());
            let (token, rest) = line.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            line = rest.trim_start();
        }
    }
    tokens
}

/// What follows the crate's root in each path that goes through it, whether by `crate` or by as
/// many times `super` as the module is deep.
fn names_at_the_root(code: &str, depth: usize) -> Vec<&str> {
    let tokens = tokens(code);
    let mut names = Vec::new();
    // How far the present path has climbed, and how far it had at each open brace.
    let (mut climbed, mut braces) = (0, Vec::new());
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            "crate" => climbed = depth,
            "super" => climbed += 1,
            "{" => braces.push(climbed),
            "}" => drop(braces.pop()),
            ":" => {}
            _ => climbed = braces.last().copied().unwrap_or(0),
        }
        if matches!(token, "crate" | "super") && climbed >= depth {
            match tokens[at + 1..] {
                [":", ":", name, ..] | [name @ ("as" | "self"), ..] => names.push(name),
                _ => {}
            }
        }
    }
    names
}

/// The names that a file of `src` takes from the crate's root and may not. Re-exports, `*` and `{`
/// are among them, since they hide the layer. Unit tests may use any layer.
fn forbidden<'a>(file: &Path, code: &'a str) -> Vec<&'a str> {
    let file = file.with_extension("");
    let module: Vec<_> =
        file.iter().filter_map(|it| it.to_str()).filter(|&it| it != "mod").collect();
    if module.contains(&"tests") || matches!(module[0], "lib" | "main" | "testing") {
        return Vec::new();
    }
    let own = layer_of(module[0]).unwrap_or_else(|| panic!("{} is in no layer", module[0]));
    let (before, tests) = code.split_once("#[cfg(test)]\nmod tests {").unwrap_or((code, ""));
    let after = tests.split_once("\n}").map_or("", |(_, after)| after);
    let names = [before, after].into_iter().flat_map(|code| names_at_the_root(code, module.len()));
    names.filter(|&name| name != module[0] && layer_of(name).is_none_or(|it| it <= own)).collect()
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    }
}

#[test]
fn every_module_uses_only_the_layers_below_it_by_their_own_paths() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = rust_files(src.clone());
    assert!(files.contains(&src.join("board/mod.rs")));
    let mut faults = Vec::new();
    for file in &files {
        let code = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let file = file.strip_prefix(&src).unwrap();
        let fault = |name| format!("{} uses crate::{name}", file.display());
        faults.extend(forbidden(file, &code).into_iter().map(fault));
    }
    assert!(faults.is_empty(), "these are not modules of a lower layer:\n{}", faults.join("\n"));
}

#[test]
fn an_import_from_above_is_found_however_it_is_written() {
    for (file, code, expected) in [
        ("request/mod.rs", "use crate::merge::Proof;", &["merge"][..]),
        ("divide/wide.rs", "use crate::search::Search;", &["search"]),
        ("merge/grid.rs", "use crate::Board;", &["Board"]),
        ("merge/grid.rs", "use crate::{board::Board, solve::solve};", &["{"]),
        ("merge/grid.rs", "fn f() { crate::divide::tour() }", &["divide"]),
        ("merge/grid.rs", "use super::super::solve::Answer;", &["solve"]),
        ("merge/grid.rs", "use super::{cell::Cell, super::solve::Answer};", &["solve"]),
        ("merge/mod.rs", "use super::*;", &["*"]),
        ("solve.rs", "use crate as root;", &["as"]),
        (
            "solve.rs",
            "#[cfg(test)]\nmod tests {\n  use crate::cli;\n}\nuse crate::wasm;",
            &["wasm"],
        ),
        ("merge/grid.rs", "pub(crate) use super::cell::Cell; use super::Proof;", &[]),
        ("merge/grid.rs", "/// See [`crate::solve`].\nuse crate::board::Board;", &[]),
    ] {
        assert_eq!(forbidden(Path::new(file), code), expected, "{code}");
    }
}
