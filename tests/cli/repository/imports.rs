//! Finds what each source file imports, and follows re-exports to the file that defines it.

use crate::sandbox::project;
use std::collections::BTreeMap;
use syn::visit::Visit;

/// The path of a module from the root of the crate.
pub type Module = Vec<String>;

pub struct Import {
    pub by: Module,
    /// The full path as it is written.
    pub named: Vec<String>,
    pub defined_in: Module,
    pub is_test: bool,
}

/// The paths in one file that start inside the crate, each made absolute.
struct Paths {
    module: Module,
    children: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Paths {
    fn add(&mut self, path: Vec<String>) {
        let up = path.iter().take_while(|part| *part == "super").count();
        match path[0].as_str() {
            "crate" => self.found.push(path[1..].into()),
            _ if up > 0 || path.len() > 1 && self.children.contains(&path[0]) => {
                self.found.push([&self.module[..self.module.len() - up], &path[up..]].concat())
            }
            _ => {}
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) if name.ident == "self" => self.add(prefix.into()),
            syn::UseTree::Name(name) => self.add(with(&name.ident)),
            syn::UseTree::Rename(rename) => self.add(with(&rename.ident)),
            syn::UseTree::Glob(_) => self.add(prefix.into()),
            syn::UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(prefix, tree)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    /// Modules written inside a file hold only tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

pub fn imports() -> Vec<Import> {
    let mut files = BTreeMap::<Module, Vec<Vec<String>>>::new();
    for entry in walkdir::WalkDir::new(project("src")).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(project("src")).unwrap();
        if path.extension().is_none_or(|ending| ending != "rs") || path.as_os_str() == "main.rs" {
            continue;
        }
        let mut module: Module = path.with_extension("").iter().map(|part| part.to_str().unwrap().into()).collect();
        module.retain(|part| part != "mod" && part != "lib");
        let file = syn::parse_file(&std::fs::read_to_string(entry.path()).unwrap()).unwrap();
        let child =
            |item: &syn::Item| if let syn::Item::Mod(child) = item { Some(child.ident.to_string()) } else { None };
        let mut paths = Paths { module, children: file.items.iter().filter_map(child).collect(), found: Vec::new() };
        paths.visit_file(&file);
        files.insert(paths.module, paths.found);
    }
    let import = |by: &Module, named: &Vec<String>| Import {
        by: by.clone(),
        named: named.clone(),
        defined_in: defining_file(named, &files),
        is_test: by.iter().any(|part| part.ends_with("tests")),
    };
    files.iter().flat_map(|(by, paths)| paths.iter().map(move |named| import(by, named))).collect()
}

fn defining_file(path: &[String], files: &BTreeMap<Module, Vec<Vec<String>>>) -> Module {
    let length = (0..=path.len()).rfind(|&length| files.contains_key(&path[..length])).unwrap();
    let (module, item) = (&path[..length], path.get(length));
    match files[module].iter().find(|other| other.last() == item && !path.starts_with(other)) {
        Some(re_exported) => defining_file(re_exported, files),
        None => module.into(),
    }
}
