//! Whose each answer file is, where no course site has said: its own name tells, or its folder's.

use crate::import::answer_file::SubmittedFile;
use crate::import::naming::Naming;
use crate::import::words;
use rustc_hash::{FxHashMap, FxHashSet};

/// File names that say nothing about the student.
const GENERIC: &str = "answer answers reponse reponses submission homework devoir";
/// Endings that are no part of a name, even where two files differ only in them.
const ENDINGS: &str = "txt text md htm html rtf doc docx odt pdf csv tex hb png jpg jpeg heic zip";

pub struct Label<'a> {
    pub text: &'a str,
    pub is_folder: bool,
}

struct Named<'a> {
    file: &'a SubmittedFile,
    folder: &'a str,
    stem: &'a str,
}

pub fn labels<'a>(files: &'a [SubmittedFile], naming: &Naming) -> Vec<Label<'a>> {
    let named = named(files);
    let mut folders = FxHashMap::<&str, Vec<&Named>>::default();
    let mut folders_with = FxHashMap::<String, FxHashSet<&str>>::default();
    for one in &named {
        folders.entry(one.folder).or_default().push(one);
        folders_with.entry(words::fold(one.stem)).or_default().insert(one.folder);
    }
    let is_generic = |stem: &str| words::among(&words::squash(stem), GENERIC) || naming.exactly(stem).is_some();
    let top = common_folder(folders.keys().copied());
    let holds_answers = |files: &[&Named]| files.iter().any(|one| one.file.content.is_ok());
    let is_folder_each = folders
        .iter()
        .all(|(&folder, files)| if folder == top { !holds_answers(files) } else { may_be_one_students(files) });
    let is_own = |folder: &str, files: &[&Named]| {
        folder != top && (is_folder_each || may_be_one_students(files) && files.iter().any(|one| is_generic(one.stem)))
    };
    let own: Vec<&str> =
        folders.iter().filter(|(folder, files)| is_own(folder, files)).map(|(&folder, _)| folder).collect();
    let students = telling_parts(&own, top);
    let label = |one: &Named<'a>| {
        let signature = one.file.content.as_ref().map_or("", |content| &content.signature);
        let text = match students.get(one.folder) {
            Some(text) => return Label { text, is_folder: true },
            None if folders_with[&words::fold(one.stem)].len() > 1 => &one.file.path,
            None if is_generic(one.stem) && !signature.is_empty() => signature,
            None => one.stem,
        };
        Label { text, is_folder: false }
    };
    named.iter().map(label).collect()
}

/// `jo.li` and `jo.xu` are two students, and `ada.txt~` does not outrank `ada.txt`.
fn named(files: &[SubmittedFile]) -> Vec<Named<'_>> {
    fn split(path: &str) -> (&str, &str, &str) {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let stem = name.rsplit_once('.').filter(|(_, ending)| ending.len() <= 4).map_or(name, |(stem, _)| stem);
        (folder, name, stem)
    }
    let mut sharing = FxHashMap::<(&str, &str), usize>::default();
    for (folder, _, stem) in files.iter().map(|file| split(&file.path)) {
        *sharing.entry((folder, stem)).or_default() += 1;
    }
    let name = |file| {
        let file: &SubmittedFile = file;
        let (folder, name, stem) = split(&file.path);
        let is_ending = words::among(&name[stem.len()..].trim_start_matches('.').to_lowercase(), ENDINGS);
        Named { file, folder, stem: if is_ending || sharing[&(folder, stem)] == 1 { stem } else { name } }
    };
    files.iter().map(name).collect()
}

/// No two of the files answer the same question, or bear different signatures.
fn may_be_one_students(files: &[&Named]) -> bool {
    let (mut answered_in, mut signatures) = (FxHashMap::default(), FxHashSet::default());
    let mut contents = files.iter().filter_map(|one| one.file.content.as_ref().ok()).enumerate();
    contents.all(|(place, content)| {
        signatures.extend(Some(words::fold(&content.signature)).filter(|signature| !signature.is_empty()));
        let is_first = |&(question, _): &(usize, String)| *answered_in.entry(question).or_insert(place) == place;
        signatures.len() <= 1 && content.answers.iter().all(is_first)
    })
}

/// The deepest folder that holds them all.
fn common_folder<'a>(folders: impl Iterator<Item = &'a str>) -> &'a str {
    let common = |mut top: &'a str, folder: &str| {
        while !top.is_empty() && !folder.strip_prefix(top).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        {
            top = top.rsplit_once('/').map_or("", |(parent, _)| parent);
        }
        top
    };
    folders.reduce(common).unwrap_or_default()
}

/// For each folder, the first part of its path below `top` by which they all differ; or else that whole path.
fn telling_parts<'a>(folders: &[&'a str], top: &str) -> FxHashMap<&'a str, &'a str> {
    let below = |folder: &'a str| folder[top.len()..].trim_start_matches('/');
    let part = |folder: &'a str, depth: usize| below(folder).split('/').take(depth + 1).last().unwrap_or_default();
    let tells = |&depth: &usize| {
        folders.iter().map(|folder| words::fold(part(folder, depth))).collect::<FxHashSet<_>>().len() == folders.len()
    };
    let depth = (0..4).find(tells);
    folders.iter().map(|&folder| (folder, depth.map_or(below(folder), |depth| part(folder, depth)))).collect()
}
