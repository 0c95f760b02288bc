//! Works out whose each answer file is from its file or folder name, for files that no course site has named.

use super::submitted::SubmittedFile;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::words;
use rustc_hash::{FxHashMap, FxHashSet};

/// File names that say nothing about the student.
const GENERIC_STEMS: &str = "answer answers reponse reponses submission homework devoir";
/// Extensions that are never part of a student's name, even when two files differ only in their extension.
const KNOWN_EXTENSIONS: &str = "txt text md htm html rtf doc docx odt pdf csv tex hb png jpg jpeg heic zip";

/// The text that identifies the student who owns a file.
pub struct OwnerName<'a> {
    pub text: &'a str,
    /// Whether the text comes from the name of a folder.
    pub is_folder: bool,
}

/// A submitted file with its path split up.
struct SplitPath<'a> {
    file: &'a SubmittedFile,
    folder: &'a str,
    /// The file name, usually without its extension.
    stem: &'a str,
}

/// Names the owner of each file, in the order of `files`.
///
/// A file in a student's own folder is named after that folder. Any other file is named by its stem, with two
/// exceptions: a stem that occurs in several folders gives way to the whole path, and a generic stem such as `answers`
/// gives way to the name written in the file.
pub fn owner_names<'a>(files: &'a [SubmittedFile], matcher: &QuestionMatcher) -> Vec<OwnerName<'a>> {
    let paths = split_paths(files);
    let mut folders = FxHashMap::<&str, Vec<&SplitPath>>::default();
    let mut folders_by_stem = FxHashMap::<String, FxHashSet<&str>>::default();
    for split_path in &paths {
        folders.entry(split_path.folder).or_default().push(split_path);
        folders_by_stem.entry(words::fold(split_path.stem)).or_default().insert(split_path.folder);
    }
    let is_generic =
        |stem: &str| words::is_listed(&words::alphanumeric_key(stem), GENERIC_STEMS) || matcher.by_name(stem).is_some();
    let top = common_folder(folders.keys().copied());
    let holds_answers = |files: &[&SplitPath]| files.iter().any(|split_path| split_path.file.content.is_ok());
    let has_folder_per_student = folders
        .iter()
        .all(|(&folder, files)| if folder == top { !holds_answers(files) } else { may_share_owner(files) });
    let is_student_folder = |folder: &str, files: &[&SplitPath]| {
        folder != top
            && (has_folder_per_student
                || may_share_owner(files) && files.iter().any(|split_path| is_generic(split_path.stem)))
    };
    let student_folders: Vec<&str> =
        folders.iter().filter(|(folder, files)| is_student_folder(folder, files)).map(|(&folder, _)| folder).collect();
    let students = distinguishing_components(&student_folders, top);
    let owner_name = |split_path: &SplitPath<'a>| {
        let signature = split_path.file.content.as_ref().map_or("", |content| &content.signature);
        let text = match students.get(split_path.folder) {
            Some(text) => return OwnerName { text, is_folder: true },
            None if folders_by_stem[&words::fold(split_path.stem)].len() > 1 => &split_path.file.path,
            None if is_generic(split_path.stem) && !signature.is_empty() => signature,
            None => split_path.stem,
        };
        OwnerName { text, is_folder: false }
    };
    paths.iter().map(owner_name).collect()
}

/// Splits each path into folder and stem.
///
/// An unknown extension is kept if files would otherwise share a stem, so `jo.li` and `jo.xu` are two students, and the
/// backup `ada.txt~` is not merged with `ada.txt`.
fn split_paths(files: &[SubmittedFile]) -> Vec<SplitPath<'_>> {
    fn split(path: &str) -> (&str, &str, &str) {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let stem = name.rsplit_once('.').filter(|(_, extension)| extension.len() <= 4).map_or(name, |(stem, _)| stem);
        (folder, name, stem)
    }
    let mut stem_counts = FxHashMap::<(&str, &str), usize>::default();
    for (folder, _, stem) in files.iter().map(|file| split(&file.path)) {
        *stem_counts.entry((folder, stem)).or_default() += 1;
    }
    let name = |file| {
        let file: &SubmittedFile = file;
        let (folder, name, stem) = split(&file.path);
        let is_known_extension =
            words::is_listed(&name[stem.len()..].trim_start_matches('.').to_lowercase(), KNOWN_EXTENSIONS);
        SplitPath {
            file,
            folder,
            stem: if is_known_extension || stem_counts[&(folder, stem)] == 1 { stem } else { name },
        }
    };
    files.iter().map(name).collect()
}

/// Whether the files could all be one student's: no two answer the same question or are signed with different names.
fn may_share_owner(files: &[&SplitPath]) -> bool {
    let (mut answered_in, mut signatures) = (FxHashMap::default(), FxHashSet::default());
    let mut contents = files.iter().filter_map(|split_path| split_path.file.content.as_ref().ok()).enumerate();
    contents.all(|(file_index, content)| {
        signatures.extend(Some(words::fold(&content.signature)).filter(|signature| !signature.is_empty()));
        let is_first =
            |&(question, _): &(usize, String)| *answered_in.entry(question).or_insert(file_index) == file_index;
        signatures.len() <= 1 && content.answers.iter().all(is_first)
    })
}

/// The deepest folder that contains all the given folders.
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

/// Maps each student's folder to the part of its path that names the student.
///
/// That part is the first component below `top` in which all the folders differ, or else the whole path below `top`.
fn distinguishing_components<'a>(folders: &[&'a str], top: &str) -> FxHashMap<&'a str, &'a str> {
    let below = |folder: &'a str| folder[top.len()..].trim_start_matches('/');
    let part = |folder: &'a str, depth: usize| below(folder).split('/').take(depth + 1).last().unwrap_or_default();
    let distinguishes = |&depth: &usize| {
        folders.iter().map(|folder| words::fold(part(folder, depth))).collect::<FxHashSet<_>>().len() == folders.len()
    };
    let depth = (0..4).find(distinguishes);
    folders.iter().map(|&folder| (folder, depth.map_or(below(folder), |depth| part(folder, depth)))).collect()
}
