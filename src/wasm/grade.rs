//! The calls that grade a class. Each marks the class afresh from its files.

use super::sets;
use super::wire::{File, named, to_js};
use crate::api::{
    self, AnswerSource, Archive, AttemptPolicy, DateOrder, Decision, GradeRequest, MarksFormat, NamedBytes, Reports,
    Response, Settings, Timestamp,
};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::text::quote;
use serde::Deserialize;
use wasm_bindgen::JsValue;

/// The name of the file that holds the decisions made on the page.
const OVERRIDES_FILE: &str = "overrides.csv";

#[derive(Deserialize)]
pub struct ClassRequest {
    set: Vec<File>,
    answers: Vec<Answers>,
    roster: Option<File>,
    overrides: Vec<File>,
    decisions: Vec<Decision>,
    choices: Choices,
    /// The student whose marks the overview should list.
    #[serde(default)]
    student: Option<String>,
}

/// Files that were given one by one, or as a folder.
#[derive(Deserialize)]
struct Answers {
    folder: Option<String>,
    files: Vec<File>,
}

/// The flags of `grade`. An empty text is a flag that is not given.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Choices {
    format: String,
    title: String,
    attempt: String,
    deadline: String,
    dates: String,
    encoding: String,
    student_column: String,
    /// Names with commas between them.
    only: String,
    /// One pair on each line.
    map: String,
    reveal: bool,
}

/// The overview borrows from the marked class, so it is converted while that exists.
pub fn overview(request: ClassRequest, settings: &Settings) -> Result<JsValue, JsValue> {
    let (mut overview, student) = (Ok(JsValue::NULL), request.student.clone());
    let response = with_reports(request, settings, |reports| {
        overview = to_js(&reports.overview(student.as_deref()));
        Ok(())
    });
    let result = overview?;
    to_js(&response.map(|()| Converted(result)))
}

#[derive(serde::Serialize)]
struct Converted(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

/// What `grade` prints in the chosen format.
pub fn marks(request: ClassRequest, settings: &Settings) -> Response<File> {
    let name = match request.choices.format.as_str() {
        "json" => "marks.json".into(),
        "csv" => "marks.csv".into(),
        site => format!("{site}-import.csv"),
    };
    with_reports(request, settings, |reports| {
        let mut bytes = Vec::new();
        reports.write_marks(&mut bytes).map_err(|error| {
            Diagnostic::new(Code::File, format!("cannot write the marks: {error}"), "try another format")
        })?;
        Ok(File { name, bytes })
    })
}

/// What `grade --out` writes, as an archive.
pub fn reports(request: ClassRequest, settings: &Settings) -> Response<File> {
    with_reports(request, settings, |reports| {
        let mut archive = Archive::default();
        reports.write_folder(&mut |name, fill| archive.write(name, fill))?;
        Ok(File { name: "marks.zip".into(), bytes: archive.finish()? })
    })
}

pub fn overrides(decisions: Vec<Decision>) -> Response<File> {
    Ok(overrides_file(&decisions).into()).into()
}

fn overrides_file(decisions: &[Decision]) -> NamedBytes {
    NamedBytes { name: OVERRIDES_FILE.into(), bytes: api::overrides_file(decisions) }
}

fn with_reports<T>(
    mut request: ClassRequest,
    settings: &Settings,
    work: impl FnOnce(&Reports) -> Result<T, Diagnostic>,
) -> Response<T> {
    sets::load(std::mem::take(&mut request.set), settings).and_then(|set| {
        let graded = Response::from(grade_request(request)).and_then(|it| api::grade(&set, it, settings, &|_| {}));
        graded.and_then(|graded| work(&Reports::on(&graded)).into())
    })
}

fn grade_request(request: ClassRequest) -> Result<GradeRequest, Diagnostic> {
    let ClassRequest { answers, roster, overrides, decisions, choices, .. } = request;
    let given = |text: String| Some(text).filter(|text| !text.is_empty());
    let refuse = |what: &str, help: &str| Diagnostic::new(Code::Usage, format!("{what} cannot be read"), help);
    let deadline = |text: String| {
        Timestamp::deadline(&text).ok_or_else(|| refuse("the deadline", "write it as 2026-03-02 or 2026-03-02 18:00"))
    };
    let encoding = |name: String| api::parse_encoding(&name).map_err(|help| refuse("the encoding", help));
    let pair = |line: &str| api::parse_column_pair(line).map_err(|help| refuse(&quote(line), help));
    let sources = answers.into_iter().flat_map(|Answers { folder, mut files }| match folder {
        Some(name) => {
            // A browser lists a folder in any order, and the command line lists it by name.
            files.sort_by(|a, b| a.name.split('/').cmp(b.name.split('/')));
            vec![AnswerSource::Folder { name, files: named(files) }]
        }
        None => named(files).into_iter().map(AnswerSource::File).collect(),
    });
    let decided = (!decisions.is_empty()).then(|| overrides_file(&decisions));
    Ok(GradeRequest {
        answers: sources.collect(),
        roster: roster.map(NamedBytes::from),
        overrides: named(overrides).into_iter().chain(decided).collect(),
        only: pieces(&choices.only, ',').map(String::from).collect(),
        map: pieces(&choices.map, '\n').map(pair).collect::<Result<_, _>>()?,
        student_column: given(choices.student_column),
        dates: given(choices.dates)
            .map(|order| if order == "day-first" { DateOrder::DayFirst } else { DateOrder::MonthFirst }),
        encoding: given(choices.encoding).map(encoding).transpose()?,
        deadline: given(choices.deadline).map(deadline).transpose()?,
        attempt: AttemptPolicy::ALL.into_iter().find(|policy| policy.name() == choices.attempt).unwrap_or_default(),
        reveal: choices.reveal,
        format: MarksFormat::all().find(|format| format.name() == choices.format).unwrap_or_default(),
        default_title: choices.title,
        ..GradeRequest::default()
    })
}

fn pieces(text: &str, separator: char) -> impl Iterator<Item = &str> {
    text.split(separator).map(str::trim).filter(|piece| !piece.is_empty())
}
