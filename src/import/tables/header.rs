//! What each column of a table is for, going by its title.

use crate::import::formats::Row;
use crate::import::naming::Naming;
use crate::import::words::{self, MARKING, among, plain, squash};
use crate::support::text::clip;

pub struct Header {
    pub titles: Vec<String>,
    pub roles: Vec<Role>,
    /// The question that each title names, if it does.
    pub named: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Student,
    Id,
    Email,
    Username,
    Name,
    FirstName,
    LastName,
    CanvasId,
    Section,
    Attempt,
    Status,
    Started,
    Submitted,
    Question,
    Answer,
    Points,
    Maximum,
    Comment,
    /// `Response 3`.
    Response(u32),
    /// `Question 3`: an answer, unless there are responses too.
    Numbered(u32),
    /// `5102: What is…`.
    CanvasQuestion,
    /// `Q. 3 /1.00`.
    MoodleMark,
    /// Known, and of no use to us.
    Aside,
    Unknown,
}

/// Titles as [`squash`] leaves them: English and French, and Moodle's in a few more languages.
const TITLES: &[(Role, &str)] = &[
    (Role::Student, "student students pupil learner candidate etudiant etudiante eleve"),
    (
        Role::Id,
        "id idnumber sisid sisuserid sid studentid studentnumber studentno userid matricule numerodidentification \
         numeroetudiant numerodetudiant noetudiant netudiant matrikelnummer idnummer numerodeid",
    ),
    (
        Role::Email,
        "email emailaddress mail studentemail youremail courriel adressedecourriel adressecourriel adresseemail \
         adressemail adressedemessagerie emailadresse direcciondecorreo correoelectronico indirizzoemail enderecodeemail",
    ),
    (Role::Username, "username user login loginid sisloginid nomdutilisateur identifiant anmeldename nombredeusuario"),
    (Role::Name, "name fullname studentname yourname nom nomcomplet nomprenom nometprenom prenomnom prenometnom"),
    (Role::FirstName, "firstname givenname forename prenom vorname nombre nome"),
    (Role::LastName, "lastname surname familyname nomdefamille nachname apellidos apellido cognome sobrenome"),
    (Role::Section, "section"),
    (Role::Attempt, "attempt attemptnumber attemptno tentative essai versuch intento"),
    (Role::Status, "status state etat statut estado stato"),
    (Role::Started, "started startedon starttime commence commencele heurededebut begonnen begonnenam comenzadoel"),
    (
        Role::Submitted,
        "submitted submittedat submittedon submissiontime submissiondate completed completiontime timestamp time date \
         datetime termine terminele horodateur horodatage heuredefin beendet finalizado zeitstempel marcatemporal",
    ),
    (Role::Question, "question questionid"),
    (Role::Answer, "answer response reponse"),
    (Role::Points, "points point score total totalscore totalpoints grade mark marks note scoretotal totaldespoints"),
    (Role::Maximum, "max maximum"),
    (Role::Comment, "comment comments commentaire commentaires"),
    (
        Role::Aside,
        "sectionid sectionsisid ncorrect nincorrect duration timetaken duree tempsutilise institution department \
         feedback quizfeedback lastmodifiedtime",
    ),
];
const RESPONSE: &str = "response answer reponse antwort respuesta risposta resposta antwoord";

impl Role {
    pub fn identifies(self) -> bool {
        use Role::*;
        matches!(self, Student | Id | Email | Username | Name | FirstName | LastName | CanvasId)
    }

    pub fn of(title: &str) -> Self {
        if title.is_empty() {
            return Self::Unknown;
        }
        let title = plain(&clip(title, 2000));
        let squashed = squash(&title);
        if let Some(&(role, _)) = TITLES.iter().find(|(_, titles)| among(&squashed, titles)) {
            return role;
        }
        let suffix = title.strip_suffix(']').and_then(|title| title.rsplit_once('[')).map(|(_, suffix)| suffix);
        let prefix = title.split_once(" - ").or_else(|| title.split_once(" – ")).map(|(prefix, _)| prefix);
        if [suffix, prefix].into_iter().flatten().any(|word| among(word, MARKING)) {
            return Self::Aside;
        }
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if title.split_once(':').is_some_and(|(number, text)| is_number(number) && text.starts_with([' ', '\n'])) {
            return Self::CanvasQuestion;
        }
        let word = squashed.trim_end_matches(|c: char| c.is_ascii_digit());
        match squashed[word.len()..].parse() {
            Ok(_) if title.contains('/') && among(word, "q f p") => Self::MoodleMark,
            Ok(_) if title.contains('/') => Self::Aside,
            Ok(number) if among(word, RESPONSE) => Self::Response(number),
            Ok(number) if among(word, "q question") => Self::Numbered(number),
            _ => Self::Unknown,
        }
    }
}

impl Header {
    pub fn new(row: &Row, naming: Option<&Naming>) -> Self {
        let titles: Vec<String> = (0..row.cells.len()).map(|column| row.cell(column).to_owned()).collect();
        let roles: Vec<Role> = titles.iter().map(|title| Role::of(title)).collect();
        let name = |(title, role): (&String, &Role)| {
            naming.filter(|_| !role.identifies() && *role != Role::Aside).and_then(|naming| naming.question(title))
        };
        let named = titles.iter().zip(&roles).map(name).collect();
        let mut header = Self { titles, roles, named };
        header.read_in_context();
        if let Some(column) = naming.and_then(|naming| header.find(naming.options.student_column.as_deref()?)) {
            header.recast(Role::Student, Role::Name);
            header.roles[column] = Role::Student;
            header.named[column] = None;
        }
        header
    }

    /// `ID`, `Student` and `Nom` mean different things in different exports.
    fn read_in_context(&mut self) {
        let id = self.titled("id");
        if self.is_canvas() {
            if let Some(id) = id {
                self.recast(Role::Student, Role::Name);
                self.roles[id] = Role::CanvasId;
            }
            // Each question is followed by a column that is headed by its points.
            let is_number = |column: usize| self.titles[column].replace(',', ".").parse::<f64>().is_ok();
            for column in (1..self.titles.len()).filter(|&next| is_number(next) && !is_number(next - 1)) {
                if self.roles[column - 1] == Role::Unknown {
                    self.roles[column - 1] = Role::CanvasQuestion;
                }
            }
        } else if let Some(id) = id.filter(|&id| self.roles.get(id + 1) == Some(&Role::Started) || self.is_microsoft())
        {
            self.roles[id] = Role::Aside;
        }
        // A table typed by hand often has an empty corner above the students.
        let first_titled = self.titles.iter().position(|title| !title.is_empty());
        if let Some(corner) = first_titled.and_then(|column| column.checked_sub(1))
            && !self.identifies()
            && self.has_answers()
        {
            self.roles[corner] = Role::Student;
        }
        if self.has(Role::FirstName) && !self.has(Role::LastName) {
            self.recast(Role::Name, Role::LastName);
        }
    }

    fn is_microsoft(&self) -> bool {
        ["completiontime", "heuredefin"].iter().any(|title| self.titled(title).is_some())
    }

    pub fn is_canvas(&self) -> bool {
        ["sectionid", "sisuserid", "sisloginid", "sisid", "ncorrect"].iter().any(|title| self.titled(title).is_some())
            || self.titles.iter().take(3).map(|title| squash(title)).eq(["student", "id", "section"])
    }

    fn recast(&mut self, from: Role, to: Role) {
        self.roles.iter_mut().filter(|role| **role == from).for_each(|role| *role = to);
    }

    pub fn titled(&self, squashed: &str) -> Option<usize> {
        self.titles.iter().position(|title| title.len() < 100 && squash(title) == squashed)
    }

    /// The column that a flag names by its title.
    pub fn find(&self, title: &str) -> Option<usize> {
        let title = words::fold(title);
        self.titles.iter().position(|other| words::fold(other) == title)
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        (0..self.roles.len()).find(|&column| self.roles[column] == role && self.named[column].is_none())
    }

    pub fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    pub fn identifies(&self) -> bool {
        self.roles.iter().any(|role| role.identifies())
    }

    pub fn known_columns(&self) -> usize {
        self.roles.iter().zip(&self.named).filter(|&(&role, named)| role != Role::Unknown || named.is_some()).count()
    }

    pub fn has_answers(&self) -> bool {
        let is_numbered = |role: &Role| matches!(role, Role::Response(_) | Role::Numbered(_) | Role::CanvasQuestion);
        self.named.iter().any(Option::is_some) || self.roles.iter().any(is_numbered) || self.is_long()
    }

    pub fn is_long(&self) -> bool {
        self.has(Role::Question) && self.has(Role::Answer)
    }

    /// Whether a row is this header again, as where two downloads were joined.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        self.titles.iter().enumerate().all(|(column, title)| row.cell(column).eq_ignore_ascii_case(title))
    }

    /// Another table may have been pasted below, with its columns in another order.
    pub fn is_reordered_by(&self, row: &Row) -> bool {
        let is_title = |cell: &str| self.titles.iter().any(|title| title.eq_ignore_ascii_case(cell));
        row.filled().all(is_title) && row.filled().count() > 1 && !self.is_repeated_by(row)
    }

    pub fn listed(&self) -> String {
        words::quoted(self.titles.iter().map(String::as_str).filter(|title| !title.is_empty()))
    }
}
