//! Reads which files of a crate import which, through any re-exports. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, Macro, UseTree};

/// Each file, and the other files that it imports.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each name that it imports stands for.
    uses: BTreeMap<String, Segments>,
    /// Every path in it, as written.
    paths: Vec<Segments>,
}

struct Crate<'a> {
    folder: &'a Path,
    modules: BTreeMap<Segments, Module>,
    /// The module that is being read.
    current: Segments,
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    let says_test =
        |attribute: &Attribute| attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test");
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg") && says_test(attribute))
}

fn joined(path: &[String], name: impl ToString) -> Segments {
    [path, &[name.to_string()]].concat()
}

impl Crate<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn read(&mut self, file: String) {
        let source = std::fs::read_to_string(self.folder.join(&file)).unwrap();
        self.module().file = file;
        self.visit_file(&syn::parse_file(&source).unwrap());
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let (original, name) = match tree {
            UseTree::Path(path) => return self.add_use(&joined(prefix, &path.ident), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Glob(_) => return self.module().paths.push(prefix.into()),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        self.module().uses.insert(name.to_string(), joined(prefix, original));
        self.module().paths.push(joined(prefix, original));
    }

    /// A macro's arguments are not parsed, so any names with `::` between count as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => self.add_path(std::mem::replace(&mut path, vec![name.to_string()])),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
            colons = 0;
        }
        self.add_path(path);
    }

    /// A lone name is a local, or has been imported already.
    fn add_path(&mut self, path: Segments) {
        if path.len() > 1 {
            self.module().paths.push(path);
        }
    }

    /// The module that defines what `path` names in `from`. For another crate's item, that is `from` itself.
    fn resolve(&self, from: &[String], path: &[String]) -> Segments {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let child = joined(from, first);
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(from, rest),
            "super" => self.resolve(&from[..from.len() - 1], rest),
            _ if self.modules.contains_key(&child) => self.resolve(&child, rest),
            _ => match self.modules[from].uses.get(first) {
                Some(used) if used[0] != *first => self.resolve(from, &[used, rest].concat()),
                _ => from.into(),
            },
        }
    }
}

impl Visit<'_> for Crate<'_> {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if is_test_only(&item.attrs) {
            return;
        }
        let outer_file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        let path = self.current.join("/");
        if item.content.is_some() {
            self.module().file = outer_file;
            visit::visit_item_mod(self, item);
        } else if self.folder.join(format!("{path}.rs")).is_file() {
            self.read(format!("{path}.rs"));
        } else {
            self.read(format!("{path}/mod.rs"));
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_test_only(&item.attrs) {
            self.add_use(&[], &item.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, invocation: &Macro) {
        self.add_tokens(invocation.tokens.clone());
        visit::visit_macro(self, invocation);
    }

    /// `pub(in crate::store)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The graph of the crate whose first file is `root`, in `folder`.
pub fn graph(folder: &Path, root: &str) -> Graph {
    let mut read = Crate { folder, modules: BTreeMap::new(), current: Segments::new() };
    read.read(root.into());
    let mut graph = Graph::new();
    for (name, module) in &read.modules {
        let imported = module.paths.iter().map(|path| &read.modules[&read.resolve(name, path)].file);
        let others = imported.filter(|&file| *file != module.file).cloned();
        graph.entry(module.file.clone()).or_default().extend(others);
    }
    graph
}
