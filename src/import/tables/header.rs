//! Works out what each column of a table is for, from its title.

use crate::import::formats::TableRow;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::words::{self, MARK_COLUMN_WORDS, alphanumeric_key, fold_accents, is_listed};
use crate::support::text::clip;

/// The header row of a table. Each vector has one entry for each column.
pub struct Header {
    pub titles: Vec<String>,
    pub roles: Vec<ColumnRole>,
    /// The index of the question that each title names, if any.
    pub named_questions: Vec<Option<usize>>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    /// Any text that identifies the student: an id, a name or something else.
    Student,
    /// The school's id for the student.
    Id,
    Email,
    Username,
    Name,
    FirstName,
    LastName,
    CanvasId,
    Section,
    /// The attempt number.
    Attempt,
    /// Whether the attempt was finished.
    Status,
    /// The time at which the attempt was started.
    Started,
    /// The time at which the attempt was submitted.
    Submitted,
    /// The question that the row is about, in a table with a row for each answer.
    Question,
    Answer,
    Points,
    /// The maximum number of points.
    Maximum,
    Comment,
    /// The answers to a numbered question, under a title such as `Response 3`.
    Response(u32),
    /// A title such as `Question 3`. The column holds answers, unless the table also has `Response` columns.
    Numbered(u32),
    /// The answers to a Canvas question, under a title such as `5102: What is…`.
    CanvasQuestion,
    /// The marks for a Moodle question, under a title such as `Q. 3 /1.00`.
    MoodleMark,
    /// A recognised column that grading does not need, such as `Time taken`.
    Ignored,
    Unknown,
}

/// The titles for each role, as [`words::alphanumeric_key`] normalises them. They cover English and French, and
/// Moodle's titles in a few more languages.
const TITLES: &[(ColumnRole, &str)] = &[
    (ColumnRole::Student, "student students pupil learner candidate etudiant etudiante eleve"),
    (
        ColumnRole::Id,
        "id idnumber sisid sisuserid sid studentid studentnumber studentno userid matricule numerodidentification \
         numeroetudiant numerodetudiant noetudiant netudiant matrikelnummer idnummer numerodeid",
    ),
    (
        ColumnRole::Email,
        "email emailaddress mail studentemail youremail courriel adressedecourriel adressecourriel adresseemail \
         adressemail adressedemessagerie emailadresse direcciondecorreo correoelectronico indirizzoemail \
         enderecodeemail",
    ),
    (
        ColumnRole::Username,
        "username user login loginid sisloginid nomdutilisateur identifiant anmeldename nombredeusuario",
    ),
    (ColumnRole::Name, "name fullname studentname yourname nom nomcomplet nomprenom nometprenom prenomnom prenometnom"),
    (ColumnRole::FirstName, "firstname givenname forename prenom vorname nombre nome"),
    (ColumnRole::LastName, "lastname surname familyname nomdefamille nachname apellidos apellido cognome sobrenome"),
    (ColumnRole::Section, "section"),
    (ColumnRole::Attempt, "attempt attemptnumber attemptno tentative essai versuch intento"),
    (ColumnRole::Status, "status state etat statut estado stato"),
    (
        ColumnRole::Started,
        "started startedon starttime commence commencele heurededebut begonnen begonnenam comenzadoel",
    ),
    (
        ColumnRole::Submitted,
        "submitted submittedat submittedon submissiontime submissiondate completed completiontime timestamp time date \
         datetime termine terminele horodateur horodatage heuredefin beendet finalizado zeitstempel marcatemporal",
    ),
    (ColumnRole::Question, "question questionid"),
    (ColumnRole::Answer, "answer response reponse"),
    (
        ColumnRole::Points,
        "points point score total totalscore totalpoints grade mark marks note scoretotal totaldespoints",
    ),
    (ColumnRole::Maximum, "max maximum"),
    (ColumnRole::Comment, "comment comments commentaire commentaires"),
    (
        ColumnRole::Ignored,
        "sectionid sectionsisid ncorrect nincorrect duration timetaken duree tempsutilise institution department \
         feedback quizfeedback lastmodifiedtime",
    ),
];
/// The word for "response" in titles such as `Response 3`, in several languages.
const RESPONSE_WORDS: &str = "response answer reponse antwort respuesta risposta resposta antwoord";

impl ColumnRole {
    /// Whether a column with this role helps to identify the student.
    pub fn identifies_student(self) -> bool {
        use ColumnRole::*;
        matches!(self, Student | Id | Email | Username | Name | FirstName | LastName | CanvasId)
    }

    /// The role that a title suggests by itself, without regard to the other columns.
    pub fn of(title: &str) -> Self {
        if title.is_empty() {
            return Self::Unknown;
        }
        let title = fold_accents(&clip(title, 2000));
        let key = alphanumeric_key(&title);
        if let Some(&(role, _)) = TITLES.iter().find(|(_, titles)| is_listed(&key, titles)) {
            return role;
        }
        let suffix = title.strip_suffix(']').and_then(|title| title.rsplit_once('[')).map(|(_, suffix)| suffix);
        let prefix = title.split_once(" - ").or_else(|| title.split_once(" – ")).map(|(prefix, _)| prefix);
        if [suffix, prefix].into_iter().flatten().any(|word| is_listed(word, MARK_COLUMN_WORDS)) {
            return Self::Ignored;
        }
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if title.split_once(':').is_some_and(|(number, text)| is_number(number) && text.starts_with([' ', '\n'])) {
            return Self::CanvasQuestion;
        }
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        match key[word.len()..].parse() {
            Ok(_) if title.contains('/') && is_listed(word, "q f p") => Self::MoodleMark,
            Ok(_) if title.contains('/') => Self::Ignored,
            Ok(number) if is_listed(word, RESPONSE_WORDS) => Self::Response(number),
            Ok(number) if is_listed(word, "q question") => Self::Numbered(number),
            _ => Self::Unknown,
        }
    }
}

impl Header {
    /// Interprets a row as a header. Without a `matcher`, as for a roster, no column is matched to a question.
    pub fn new(row: &TableRow, matcher: Option<&QuestionMatcher>) -> Self {
        let titles: Vec<String> = (0..row.cells.len()).map(|column| row.cell(column).to_owned()).collect();
        let roles: Vec<ColumnRole> = titles.iter().map(|title| ColumnRole::of(title)).collect();
        let name = |(title, role): (&String, &ColumnRole)| {
            matcher
                .filter(|_| !role.identifies_student() && *role != ColumnRole::Ignored)
                .and_then(|matcher| matcher.by_title(title))
        };
        let named_questions = titles.iter().zip(&roles).map(name).collect();
        let mut header = Self { titles, roles, named_questions };
        header.adjust_roles_to_export();
        if let Some(column) = matcher.and_then(|matcher| header.find(matcher.options.student_column.as_deref()?)) {
            header.replace_role(ColumnRole::Student, ColumnRole::Name);
            header.roles[column] = ColumnRole::Student;
            header.named_questions[column] = None;
        }
        header
    }

    /// Corrects the roles that depend on other columns: `ID`, `Student` and `Nom` differ in meaning between exports.
    fn adjust_roles_to_export(&mut self) {
        let id = self.find_by_key("id");
        if self.is_canvas() {
            if let Some(id) = id {
                self.replace_role(ColumnRole::Student, ColumnRole::Name);
                self.roles[id] = ColumnRole::CanvasId;
            }
            // In a Canvas export, the column after each question has the question's points as its title.
            let is_number = |column: usize| self.titles[column].replace(',', ".").parse::<f64>().is_ok();
            for column in (1..self.titles.len()).filter(|&next| is_number(next) && !is_number(next - 1)) {
                if self.roles[column - 1] == ColumnRole::Unknown {
                    self.roles[column - 1] = ColumnRole::CanvasQuestion;
                }
            }
        } else if let Some(id) =
            id.filter(|&id| self.roles.get(id + 1) == Some(&ColumnRole::Started) || self.is_microsoft_forms())
        {
            self.roles[id] = ColumnRole::Ignored;
        }
        // A table typed by hand often has an empty corner above the students.
        let first_titled = self.titles.iter().position(|title| !title.is_empty());
        if let Some(corner) = first_titled.and_then(|column| column.checked_sub(1))
            && !self.identifies_student()
            && self.has_answers()
        {
            self.roles[corner] = ColumnRole::Student;
        }
        if self.has(ColumnRole::FirstName) && !self.has(ColumnRole::LastName) {
            self.replace_role(ColumnRole::Name, ColumnRole::LastName);
        }
    }

    /// Whether the table is from Microsoft Forms, whose `ID` column numbers the responses and not the students.
    fn is_microsoft_forms(&self) -> bool {
        ["completiontime", "heuredefin"].iter().any(|title| self.find_by_key(title).is_some())
    }

    /// Whether the table is a Canvas export.
    pub fn is_canvas(&self) -> bool {
        ["sectionid", "sisuserid", "sisloginid", "sisid", "ncorrect"]
            .iter()
            .any(|title| self.find_by_key(title).is_some())
            || self.titles.iter().take(3).map(|title| alphanumeric_key(title)).eq(["student", "id", "section"])
    }

    /// Gives the role `to` to every column that has the role `from`.
    fn replace_role(&mut self, from: ColumnRole, to: ColumnRole) {
        self.roles.iter_mut().filter(|role| **role == from).for_each(|role| *role = to);
    }

    /// The first column whose title, in lower case and with only letters and digits, is `key`.
    pub fn find_by_key(&self, key: &str) -> Option<usize> {
        self.titles.iter().position(|title| title.len() < 100 && alphanumeric_key(title) == key)
    }

    /// The first column with this title, ignoring case and spacing. Flags name columns in this way.
    pub fn find(&self, title: &str) -> Option<usize> {
        let title = words::fold(title);
        self.titles.iter().position(|other| words::fold(other) == title)
    }

    /// The first column with this role, not counting columns whose title names a question.
    pub fn column(&self, role: ColumnRole) -> Option<usize> {
        (0..self.roles.len()).find(|&column| self.roles[column] == role && self.named_questions[column].is_none())
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.column(role).is_some()
    }

    /// Whether any column identifies the student.
    pub fn identifies_student(&self) -> bool {
        self.roles.iter().any(|role| role.identifies_student())
    }

    /// How many columns have a recognised role or name a question.
    pub fn known_column_count(&self) -> usize {
        self.roles
            .iter()
            .zip(&self.named_questions)
            .filter(|&(&role, named)| role != ColumnRole::Unknown || named.is_some())
            .count()
    }

    /// Whether any column appears to hold answers.
    pub fn has_answers(&self) -> bool {
        let is_numbered = |role: &ColumnRole| {
            matches!(role, ColumnRole::Response(_) | ColumnRole::Numbered(_) | ColumnRole::CanvasQuestion)
        };
        self.named_questions.iter().any(Option::is_some) || self.roles.iter().any(is_numbered) || self.is_long()
    }

    /// Whether the table is in long format, with a row for each answer.
    pub fn is_long(&self) -> bool {
        self.has(ColumnRole::Question) && self.has(ColumnRole::Answer)
    }

    /// Whether `row` is a copy of this header, as happens when two downloads are joined.
    pub fn is_repeated_by(&self, row: &TableRow) -> bool {
        self.titles.iter().enumerate().all(|(column, title)| row.cell(column).eq_ignore_ascii_case(title))
    }

    /// Whether `row` has this header's titles in another order, as happens when a different table is pasted below.
    pub fn is_reordered_by(&self, row: &TableRow) -> bool {
        let is_title = |cell: &str| self.titles.iter().any(|title| title.eq_ignore_ascii_case(cell));
        row.non_empty_cells().all(is_title) && row.non_empty_cells().count() > 1 && !self.is_repeated_by(row)
    }

    /// The titles as a quoted list, for messages.
    pub fn quoted_titles(&self) -> String {
        words::quoted_list(self.titles.iter().map(String::as_str).filter(|title| !title.is_empty()))
    }
}
