//! Moodle: the Responses report of a quiz, the download of an assignment, its grading worksheet, and the gradebook.

use super::{AnswerCell, CellAnswer, Downloads, NO_SITE, Site, SitePath};
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::problem::Problem;
use crate::import::submissions::Progress;
use crate::import::words::{self, alphanumeric_key, fold_accents, is_listed};

pub const SITE: Site = Site {
    titles: TITLES,
    wrote_table: |header| is_report(header) || is_worksheet(header) || is_gradebook(header),
    adjust_roles,
    wrong_download,
    progress,
    read_answer,
    split_parts,
    downloads: Some(Downloads::named_by(read_path)),
    ..NO_SITE
};

const TITLES: &[(ColumnRole, &str)] = &[
    (
        ColumnRole::Started,
        "startedon commence commencele begonnen begonnenam comenzado comenzadoel comenzadoen iniziato gestart gestartop iniciado iniciadoem",
    ),
    (ColumnRole::Submitted, "termine terminele beendet finalizado completato voltooid completo concluida concluido"),
    (
        ColumnRole::Ignored,
        "tempsutilise dauer verbrauchtezeit duracion tiemporequerido tiempoempleado tempoimpiegato durata duur \
         gebruiktetijd duracao tempogasto tempoutilizado institution department",
    ),
];
/// The statuses of an attempt that is in progress, overdue or never submitted.
const UNFINISHED_STATUSES: &str = "enretard jamaisenvoye jamaisenvoyee jamaisremis jamaisremise inbearbeitung \
    uberfallig nieabgegeben nieabgeschlossen encurso enprogreso atrasado retrasado nuncaenvio nuncaenviado insvolgimento \
    fuoritempomassimo noninviato maiinviati bezig telaat nooitingestuurd emprogresso expiradas vencidas nuncasubmetidas \
    nuncaenviadas";
/// How the titles of the columns `Right answer 1` begin.
const RIGHT_ANSWER_TITLES: &str = "rightanswer reponsecorrecte bonnereponse richtigeantwort respuestacorrecta rispostagiusta \
    rispostacorretta juistantwoord juisteantwoord respostacorreta respostacerta";
/// The titles of the first column of a grading worksheet.
const WORKSHEET_TITLES: &str =
    "identifier identifiant id kennzeichnung identificador identificativo identificatore identificatie";
/// What a student is called when an assignment is marked anonymously.
const PARTICIPANT_WORDS: &str = "participant teilnehmerin participante partecipante deelnemer";
/// The word before the number of each blank in the response to a cloze question.
const PART_WORDS: &str = "part partie teil parte deel";
/// The labels after which the report lists the files that are attached to an essay.
const ATTACHMENT_LABELS: [&str; 7] =
    ["Attachments:", "Annexes\u{a0}:", "Anhänge:", "Adjuntos:", "Allegati:", "Bijlagen:", "Anexos:"];

/// The column of a quiz report that is titled like `Grade/7.00`, in any language.
fn grade_column(header: &Header) -> Option<usize> {
    header.titles.iter().position(|title| {
        title.split_once('/').is_some_and(|(word, max)| {
            !word.contains(|c: char| c.is_ascii_digit()) && super::parse_max(max.trim()).is_some()
        })
    })
}

fn is_report(header: &Header) -> bool {
    let describes_attempts = header.has(ColumnRole::Status) && header.has(ColumnRole::Started);
    let has_names = header.has(ColumnRole::FirstName);
    has_names
        && (describes_attempts && header.has(ColumnRole::Response)
            || grade_column(header).is_some() && (describes_attempts || has_question_marks(header)))
}

/// Whether a column is titled like `Q. 3 /1.00`.
fn has_question_marks(header: &Header) -> bool {
    let is_mark = |(title, key): (&String, &String)| {
        title.contains('/') && is_listed(key.trim_end_matches(|c: char| c.is_ascii_digit()), "q f p d v")
    };
    header.titles.iter().zip(&header.keys).any(is_mark)
}

/// The worksheet starts with the columns `Identifier` and `Full name`, and later has `Status`. With anonymous
/// marking, it has no names.
fn is_worksheet(header: &Header) -> bool {
    header.find_by_key(WORKSHEET_TITLES) == Some(0)
        && matches!(header.roles.get(1), Some(ColumnRole::Name | ColumnRole::Status))
        && header.has(ColumnRole::Status)
        && header.titles.iter().any(|title| title.contains('('))
        && !header.has_answers()
        && header.keys.iter().any(|key| ["maxim", "massim", "best"].iter().any(|word| key.contains(word)))
}

fn is_gradebook(header: &Header) -> bool {
    let has = |text: &str| header.titles.iter().any(|title| fold_accents(title).contains(text));
    ["last downloaded", "dernier telechargement", "course total", "total du cours"].into_iter().any(has)
}

fn adjust_roles(header: &mut Header) {
    if is_worksheet(header) {
        header.roles[0] = ColumnRole::Participant;
    }
    let Some(grade) = grade_column(header) else { return };
    // These four columns always come before the grade. Their titles vary, and in Portuguese two are the same.
    if let Some(first) = grade.checked_sub(4).filter(|&first| header.roles[first] == ColumnRole::Status) {
        header.roles[first..grade].copy_from_slice(&[
            ColumnRole::Status,
            ColumnRole::Started,
            ColumnRole::Submitted,
            ColumnRole::Ignored,
        ]);
    }
    for column in grade + 1..header.roles.len() {
        // A teacher may number a question with any text, as in `Response Part A`.
        let first_word = header.titles[column].split(' ').next().unwrap_or_default();
        if RIGHT_ANSWER_TITLES.split_whitespace().any(|start| header.keys[column].starts_with(start)) {
            header.roles[column] = ColumnRole::Ignored;
        } else if header.roles[column] == ColumnRole::Unknown {
            header.roles[column] = ColumnRole::of_numbered_title(first_word).unwrap_or(ColumnRole::Unknown);
        }
    }
}

fn wrong_download(header: &Header) -> Option<(&'static str, &'static str)> {
    if has_question_marks(header) {
        Some((
            "Moodle's Grades report, which holds marks and no answers",
            "this is the wrong download: in the quiz, choose Results, then Responses",
        ))
    } else if is_gradebook(header) {
        Some((
            "a Moodle gradebook, which holds marks and no answers",
            "download the quiz's Responses report; the gradebook can be the `--roster`",
        ))
    } else if header.has(ColumnRole::Participant) {
        Some(("Moodle's grading worksheet", "choose Download all submissions; the worksheet can be the `--roster`"))
    } else if !header.has(ColumnRole::Response) {
        Some((
            "Moodle's Responses report, downloaded without the responses",
            "in the report's display options, tick Response, then download it again",
        ))
    } else {
        None
    }
}

fn progress(header: &Header, row: &TableRow) -> Option<Progress> {
    let status = row.get(header.column(ColumnRole::Status));
    is_listed(&alphanumeric_key(status), UNFINISHED_STATUSES).then_some(Progress::Unfinished)
}

/// Every download but the HTML table deletes everything from a `<` that no space follows, and Moodle 4.5 turns each
/// line break into three spaces. All of them lose the formatting of the essay editor.
fn read_answer(cell: AnswerCell) -> CellAnswer {
    let text = match split_parts(cell.text).as_deref() {
        Some(&[only]) => only,
        _ => cell.text,
    };
    if text.is_empty() && cell.is_web_page {
        return CellAnswer::Typed(text.into(), None);
    }
    // A true blank is `-`, except in a part of a cloze question.
    let is_empty_cell = cell.text.is_empty() && !cell.is_part;
    let problem = if ATTACHMENT_LABELS.iter().any(|label| text.contains(label)) {
        Problem::Attachment
    } else if is_empty_cell {
        Problem::Deleted
    } else {
        Problem::MayBeAltered
    };
    let text = if !cell.is_web_page && text.contains("   ") { text.replace("   ", "\n").into() } else { text.into() };
    CellAnswer::Typed(text, Some(problem))
}

/// Splits the response to a cloze question, which is written `part 1: x; part 2: y`.
///
/// A `;` that a student typed is not escaped, so only the label of the next part ends a part.
fn split_parts(cell: &str) -> Option<Vec<&str>> {
    let (word, rest) = cell.split_once(" 1").filter(|(word, _)| is_listed(&word.to_lowercase(), PART_WORDS))?;
    // French has a space before the colon.
    let (mut rest, mut parts) = (rest.trim_start().strip_prefix(':')?, Vec::new());
    while let Some((part, after)) = rest.split_once(&format!("; {word} {}", parts.len() + 2)) {
        parts.push(part.trim());
        rest = after.trim_start().strip_prefix(':')?;
    }
    parts.push(rest.trim());
    Some(parts)
}

/// An assignment's download has a file or a folder named `NAME_PARTICIPANT_assignsubmission_…` for each student.
fn read_path(path: &str) -> Option<SitePath> {
    path.split('/').find_map(|part| {
        let (name, participant) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        let is_anonymous = is_listed(&alphanumeric_key(name), PARTICIPANT_WORDS);
        let name = if is_anonymous { format!("{name} {participant}") } else { name.into() };
        words::is_number(participant).then(|| SitePath { name, participant: participant.into(), ..SitePath::default() })
    })
}
