//! Imports point one way: down the layers of the server, and never in a cycle there or in the engine.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod code_map;
mod imports;

use std::collections::BTreeSet;
use std::path::Path;

use imports::Graph;

/// Every folder of `server/src`, from the top down. A file imports only from its own row and the rows below.
/// A file that is named here leaves the row of its folder.
const SERVER_LAYERS: &[&[&str]] = &[
    &["main.rs"],
    &["cli", "cli/check"],
    &["http", "http/routes"],
    &["socket"],
    &["app"],
    &["operator", "operator/timeline"],
    &["backups"],
    &["accounts", "accounts/sign_in"],
    &["cluster"],
    &["games", "games/links"],
    &["games/room"],
    &["games/play"],
    &["games/actor"],
    &["games/context.rs", "games/caller.rs", "games/refusals.rs"],
    &["games/boards"],
    &["games/runs.rs"],
    &["admission", "admission/rate_limits"],
    &["ownership"],
    &["outbox"],
    &["mail"],
    &["store"],
    &["store/sign_in"],
    &["store/maintenance"],
    &["store/moderation"],
    &["store/links"],
    &["store/games"],
    &["store/rankings"],
    &["store/accounts"],
    &["store/node"],
    &["store/db", "store/db/writer", "store/db/scrub", "store/db/backup", "store/db/copy"],
    &["runtime", "runtime/clock"],
];

fn row_of(layers: &[&[&str]], file: &str) -> Option<usize> {
    let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
    [file, folder].iter().find_map(|name| layers.iter().position(|row| row.contains(name)))
}

fn layer_violations(layers: &[&[&str]], graph: &Graph) -> Vec<String> {
    let mut found = Vec::new();
    for (file, imported) in graph {
        let Some(row) = row_of(layers, file) else {
            found.push(format!("{file} is in no layer"));
            continue;
        };
        let upward = imported.iter().filter(|other| row_of(layers, other).is_some_and(|other| other < row));
        found.extend(upward.map(|other| format!("{file} imports {other}, which is above it")));
    }
    found
}

/// A chain of imports that comes back to where it began, if there is one.
fn cycle(graph: &Graph) -> Option<Vec<&str>> {
    // What imports nothing that is left cannot be in a cycle.
    let mut left: BTreeSet<&str> = graph.keys().map(String::as_str).collect();
    let next = |left: &BTreeSet<&str>, file| graph[file].iter().find(|other| left.contains(other.as_str()));
    while let Some(&leaf) = left.iter().find(|&&file| next(&left, file).is_none()) {
        left.remove(leaf);
    }
    let mut chain = vec![*left.first()?];
    loop {
        let imported = next(&left, chain[chain.len() - 1])?;
        if let Some(start) = chain.iter().position(|file| file == imported) {
            return Some(chain.split_off(start));
        }
        chain.push(imported);
    }
}

fn graph_of(folder: &str, root: &str) -> Graph {
    imports::graph(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), root)
}

#[test]
fn the_server_imports_only_downwards() {
    let graph = graph_of("src", "main.rs");
    assert_eq!(layer_violations(SERVER_LAYERS, &graph), [""; 0], "see SERVER_LAYERS in this file");
    let is_used = |name: &str| graph.keys().any(|file| file == name || file.starts_with(&format!("{name}/")));
    assert_eq!(SERVER_LAYERS.concat().into_iter().find(|name| !is_used(name)), None, "no such folder");
}

#[test]
fn no_files_of_the_server_import_each_other() {
    assert_eq!(cycle(&graph_of("src", "main.rs")), None);
}

#[test]
fn no_files_of_the_engine_import_each_other() {
    assert_eq!(cycle(&graph_of("../engine/src", "lib.rs")), None);
}

fn graph_of_sources(files: &[(&str, &str)]) -> Graph {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, source).unwrap();
    }
    imports::graph(folder.path(), "lib.rs")
}

#[test]
fn an_upward_import_is_found_however_it_is_written_unless_it_is_in_a_test() {
    let check = |source| {
        let graph = graph_of_sources(&[
            ("lib.rs", "mod high; mod low; pub use high::Thing;"),
            ("high/mod.rs", "mod thing; pub use thing::Thing;"),
            ("high/thing.rs", "use crate::low; pub struct Thing;"),
            ("low/mod.rs", source),
        ]);
        (layer_violations(&[&["lib.rs"], &["high"], &["low"]], &graph), cycle(&graph).is_some())
    };
    for source in [
        "use crate::high::Thing;",
        "use crate::{high::{Thing as Other}};",
        "use super::Thing;",
        "fn f(_: crate::high::Thing) {}",
        "fn f() { use crate::Thing; }",
        "fn f() { vec![crate::Thing]; }",
        "mod inner { use super::super::Thing; }",
    ] {
        let upward = "low/mod.rs imports high/thing.rs, which is above it".to_owned();
        assert_eq!(check(source), (vec![upward], true), "{source}");
    }
    assert_eq!(check("/// [`crate::Thing`]\n#[cfg(test)] mod tests { use crate::Thing; }"), (vec![], false));
}

#[test]
fn a_folder_or_a_loose_file_that_is_not_listed_is_refused() {
    let graph = graph_of_sources(&[
        ("lib.rs", "mod known; mod loose;"),
        ("loose.rs", ""),
        ("known/mod.rs", "mod new;"),
        ("known/new/mod.rs", ""),
    ]);
    assert_eq!(
        layer_violations(&[&["lib.rs"], &["known"]], &graph),
        ["known/new/mod.rs is in no layer", "loose.rs is in no layer"]
    );
}
