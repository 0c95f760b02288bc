//! Works out what each column of a table is for, from its title and from the course site that wrote the table.

use super::formats::TableRow;
use super::header::{ColumnRole, Header};
use super::question_matcher::QuestionMatcher;
use super::sites::{self, Site};
use super::words::{self, MARK_COLUMN_WORDS, alphanumeric_key, fold_accents, is_listed};
use crate::support::text::clip;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The titles that any table may use, as [`alphanumeric_key`] normalises them. Each site's file has its own besides.
/// They are in English, French, German, Spanish, Italian, Dutch and Portuguese.
const COMMON_TITLES: &[(ColumnRole, &str)] = &[
    (ColumnRole::Student, "student students pupil learner candidate etudiant etudiante eleve"),
    (
        ColumnRole::Id,
        "id idnumber sid studentid studentnumber studentno userid matricule numerodidentification numeroetudiant \
         numerodetudiant noetudiant netudiant matrikelnummer idnummer numerodeid codiceidentificativo \
         numerodeidentificacao numerodeidentificacaoid",
    ),
    (
        ColumnRole::Email,
        "email emailaddress mail studentemail youremail courriel adressedecourriel adressecourriel adresseemail \
         adressemail adressedemessagerie emailadresse direcciondecorreo direcciondecorreoelectronico direccionemail \
         correoelectronico indirizzoemail postaelettronica emailadres enderecodeemail",
    ),
    (
        ColumnRole::Username,
        "username user login loginid nomdutilisateur identifiant anmeldename nutzername benutzername nombredeusuario \
         usuario nomeutente gebruikersnaam nomedeutilizador nomedeusuario identificacaodeusuario",
    ),
    (
        ColumnRole::Name,
        "name fullname studentname yourname nom nomcomplet nomprenom nometprenom prenomnom prenometnom \
         vollstandigername nombrecompleto nomecompleto naam volledigenaam vorundnachname nombreyapellidos nomeecognome voorenachternaam nomeesobrenome \
         whatisyourname",
    ),
    (ColumnRole::FirstName, "firstname givenname forename prenom vorname nombre nome voornaam"),
    (
        ColumnRole::LastName,
        "lastname surname familyname nomdefamille nachname apellidos apellido cognome achternaam apelido sobrenome",
    ),
    (ColumnRole::Section, "section"),
    (ColumnRole::Attempt, "attempt attemptnumber attemptno tentative essai versuch intento tentativo poging tentativa"),
    (ColumnRole::Status, "status state etat statut estado stato situacao"),
    (ColumnRole::Started, "started starttime"),
    (
        ColumnRole::Submitted,
        "submitted submittedat submittedon submissiontime submissiondate datesubmitted timesubmitted completed \
         timestamp time date datetime horodatage heure datum uhrzeit zeit fecha hora data ora tijd",
    ),
    (ColumnRole::Question, "question questionid"),
    (ColumnRole::Answer, "answer response reponse"),
    (
        ColumnRole::Points,
        "points point score total totalscore totalpoints grade mark marks note scoretotal totaldespoints",
    ),
    (ColumnRole::Maximum, "max maximum"),
    (ColumnRole::Comment, "comment comments commentaire commentaires"),
    (ColumnRole::Ignored, "duration timetaken duree feedback"),
];
/// What stands between `Points` and a question's title in the header of its column of marks.
const PREFIX_SEPARATORS: [&str; 3] = [" - ", " – ", ": "];

static ROLES_BY_KEY: LazyLock<FxHashMap<&str, ColumnRole>> = LazyLock::new(|| {
    let lists = COMMON_TITLES.iter().chain(sites::SITES.iter().flat_map(|site| site.titles));
    lists.flat_map(|&(role, keys)| keys.split_ascii_whitespace().map(move |key| (key, role))).collect()
});

/// The role that a title suggests by itself, without regard to the other columns.
pub fn role_of(title: &str) -> ColumnRole {
    let title = fold_accents(&clip(title, 2000));
    if let Some(&role) = ROLES_BY_KEY.get(alphanumeric_key(&title).as_str()) {
        return role;
    }
    let suffix = title.strip_suffix(']').and_then(|title| title.rsplit_once('[')).map(|(_, suffix)| suffix);
    let prefixes = PREFIX_SEPARATORS[..2].iter().filter_map(|separator| Some(title.split_once(separator)?.0));
    if prefixes.chain(suffix).any(|word| is_listed(word, MARK_COLUMN_WORDS)) {
        return ColumnRole::Ignored;
    }
    // Canvas heads a question's column with the question's id and text, as in `5102: Who wins?`.
    if title.split_once(':').is_some_and(|(id, text)| words::is_number(id) && text.starts_with([' ', '\n'])) {
        return ColumnRole::SiteQuestion;
    }
    let Some(digit) = title.find(|c: char| c.is_ascii_digit()) else { return ColumnRole::Unknown };
    let (words, number) = title.split_at(digit);
    // A teacher's own numbers look like `1.2`, `1a` or `1(b)`.
    let is_number = number.chars().filter(|c| c.is_alphabetic()).count() <= 1;
    if title.contains('/') && words.contains(char::is_alphabetic) && !number.contains(char::is_alphabetic) {
        // A title such as `Grade/7.00` or `Q. 3 /1.00` gives the maximum of a column of marks.
        ColumnRole::Ignored
    } else {
        ColumnRole::of_numbered_title(words).filter(|_| is_number).unwrap_or(ColumnRole::Unknown)
    }
}

/// The text of each cell of a row that is taken as a header.
pub fn titles_in(row: &TableRow) -> Vec<String> {
    (0..row.cells.len()).map(|column| row.cell(column).to_owned()).collect()
}

/// Interprets titles as a header, and recognises the site that wrote them. Without a `matcher`, as for a roster, no
/// column is matched to a question.
pub fn read_header(titles: Vec<String>, matcher: Option<&QuestionMatcher>) -> (Header, &'static Site) {
    let keys = titles.iter().map(|title| alphanumeric_key(&clip(title, 200))).collect();
    let roles = titles.iter().map(|title| role_of(title)).collect();
    let mut header = Header { named_questions: vec![None; titles.len()], titles, keys, roles };
    let site = sites::of_table(&header);
    (site.adjust_roles)(&mut header);
    if let Some(matcher) = matcher {
        name_questions(&mut header, matcher);
    }
    adjust_common_roles(&mut header);
    if let Some(column) = matcher.and_then(|matcher| header.find(matcher.options.student_column.as_deref()?)) {
        header.replace_role(ColumnRole::Student, ColumnRole::Name);
        header.roles[column] = ColumnRole::Student;
        header.named_questions[column] = None;
    }
    (header, site)
}

/// Finds the question that each title names. The columns for a question's marks and feedback are set aside.
fn name_questions(header: &mut Header, matcher: &QuestionMatcher) {
    for column in 0..header.titles.len() {
        let title = &header.titles[column];
        let question = match header.roles[column] {
            role if role.identifies_student() => None,
            // A puzzle may have a name such as `progress`, which some site uses for a column of its own.
            ColumnRole::Ignored => matcher.by_map_flag(title).or_else(|| matcher.by_name(title)),
            _ => matcher.by_title(title),
        };
        // Forms follows a question's column with two for its marks and feedback, in the teacher's language.
        let follows_answers = (column.saturating_sub(2)..column).any(|earlier| {
            header.named_questions[earlier] == question && extends_title(title, &header.titles[earlier])
        });
        if question.is_some() && follows_answers {
            header.roles[column] = ColumnRole::Ignored;
        } else {
            header.named_questions[column] = question;
        }
    }
}

/// Whether `title` is `other` with an addition, as in `other [Score]` or `Points - other`.
fn extends_title(title: &str, other: &str) -> bool {
    title.strip_prefix(other).is_some_and(|rest| rest.starts_with(" [") && rest.ends_with(']'))
        || title
            .strip_suffix(other)
            .is_some_and(|rest| PREFIX_SEPARATORS.iter().any(|separator| rest.ends_with(separator)))
}

/// Corrects the roles that depend on other columns, in any table.
fn adjust_common_roles(header: &mut Header) {
    // A table typed by hand often has an empty corner above the students.
    let first_titled = header.titles.iter().position(|title| !title.is_empty());
    if let Some(corner) = first_titled.and_then(|column| column.checked_sub(1))
        && !header.identifies_student()
        && header.has_answers()
    {
        header.roles[corner] = ColumnRole::Student;
    }
    // `Nom` is the whole name, except beside `Prénom`.
    if header.has(ColumnRole::FirstName) && !header.has(ColumnRole::LastName) {
        header.replace_role(ColumnRole::Name, ColumnRole::LastName);
    }
}
