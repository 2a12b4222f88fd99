//! The manual's code map and recipes name only files that exist.

use std::path::Path;

/// Every file and folder under `folder`, with a slash after each folder.
fn paths_under(folder: &Path) -> Vec<String> {
    let mut paths = vec![format!("{}/", folder.display())];
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.path().is_file() {
            paths.push(entry.path().display().to_string());
        } else if !["node_modules", "target"].iter().any(|skipped| entry.file_name() == *skipped) {
            paths.extend(paths_under(&entry.path()));
        }
    }
    paths
}

#[test]
fn every_source_file_and_folder_that_the_manual_names_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let parts = ["engine", "schema", "server", "client-web", "loadtest"];
    let paths: Vec<_> = parts.iter().flat_map(|part| paths_under(&root.join(part))).collect();
    let pages = ["architecture.md", "contributing.md"]
        .map(|page| std::fs::read_to_string(root.join("docs").join(page)));
    let text = pages.map(Result::unwrap).concat();
    let prose = text.split("```").step_by(2);
    let named: Vec<_> = prose
        .flat_map(|prose| prose.split('`').skip(1).step_by(2))
        .filter(|code| [".rs", ".ts", ".tsx", ".js", "/"].iter().any(|ending| code.ends_with(ending)))
        // These are made by a command.
        .filter(|code| !["target/dist/", "client-web/screenshots/"].contains(code))
        .collect();
    assert!(named.len() > 100, "{}", named.len());
    let is_missing = |name: &&str| !paths.iter().any(|path| path.ends_with(&format!("/{name}")));
    assert_eq!(named.into_iter().filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}
