//! Builds made-up classes, reshapes and damages their files, and checks the ledger against who really wrote each row.

use crate::api::{
    self, AnswerSource, GradeRequest, MarksFormat, Message, NamedBytes, Reports, SetFiles, Settings, Warnings,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeMap, BTreeSet};

const SET: &str = "puzzle a {\nposition: br\nvalue: 1/2\n}\npuzzle b {\nposition: bb\nvalue: 2\n}\n";
/// There are fewer names than students, so most classes have namesakes.
const NAMES: [&str; 3] = ["Wei Chen", "Zoé Sample", "Sample, Al"];
/// Columns in which each student has a value of their own.
const TELLING_COLUMNS: [&str; 6] = ["email", "id", "section", "Group", "Last name (family)", "Colour"];

/// One record of a file, and the student who wrote it, if one did.
#[derive(Clone, Debug)]
struct Row {
    cells: Vec<String>,
    writer: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Csv(u8),
    Windows1252,
    Workbook,
    WebPage,
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    TitleRow,
    RowAboveHeader,
    RepeatedHeader,
    EmptyRow,
    TotalsRow,
    ExtraCell,
    ShortRow,
    UpperCaseName,
}

fn note(cells: &[&str]) -> Row {
    Row { cells: cells.iter().map(|&cell| cell.into()).collect(), writer: None }
}

/// `students` gives each student's name and number of attempts.
fn class_rows(students: &[(usize, usize)], column: &str, is_long: bool) -> (Row, Vec<Row>) {
    let mut rows = Vec::new();
    for (student, &(name, attempts)) in students.iter().enumerate() {
        let value = if column == "email" { format!("s{student}@example.org") } else { format!("v{student}") };
        for attempt in 1..=attempts {
            let answers = [(10 * student + attempt).to_string(), "2".into()];
            let rests = if is_long {
                vec![["a".into(), answers[0].clone()], ["b".into(), answers[1].clone()]]
            } else {
                vec![answers]
            };
            let start = [NAMES[name].to_owned(), value.clone(), attempt.to_string()];
            rows.extend(
                rests.into_iter().map(|rest| Row { cells: [&start[..], &rest].concat(), writer: Some(student) }),
            );
        }
    }
    let [fourth, fifth] = if is_long { ["question", "answer"] } else { ["a", "b"] };
    (note(&["student", column, "attempt", fourth, fifth]), rows)
}

fn damaged(header: &Row, mut body: Vec<Row>, damages: &[(Damage, usize)]) -> Vec<Row> {
    let (mut above, mut foot) = (Vec::new(), Vec::new());
    for &(damage, position) in damages {
        // The first row is left whole, so that the file always has one.
        let Some(index) = (body.len() > 1).then(|| 1 + position % (body.len() - 1)) else { break };
        match damage {
            Damage::TitleRow => above.push(note(&["Week 3"])),
            Damage::RepeatedHeader => body.insert(index, header.clone()),
            Damage::EmptyRow => body.insert(index, note(&["", ""])),
            Damage::TotalsRow => foot = vec![note(&["Total", "", "", "3", "4"])],
            _ if body[index].writer.is_none() => {}
            Damage::RowAboveHeader => above.push(body.remove(index)),
            Damage::ExtraCell => body[index].cells.push("12".into()),
            Damage::ShortRow => body[index].cells.truncate(4),
            Damage::UpperCaseName => body[index].cells[0] = body[index].cells[0].to_uppercase(),
        }
    }
    [above, vec![header.clone()], body, foot].concat()
}

fn saved(rows: &[Row], format: Format) -> Vec<u8> {
    match format {
        Format::Csv(separator) => {
            let mut writer = csv::WriterBuilder::new().flexible(true).delimiter(separator).from_writer(Vec::new());
            rows.iter().for_each(|row| writer.write_record(&row.cells).unwrap());
            writer.into_inner().unwrap()
        }
        Format::Windows1252 => {
            encoding_rs::WINDOWS_1252.encode(str::from_utf8(&saved(rows, Format::Csv(b';'))).unwrap()).0.into()
        }
        Format::Workbook => {
            let mut workbook = rust_xlsxwriter::Workbook::new();
            workbook.add_worksheet().write_row_matrix(0, 0, rows.iter().map(|row| &row.cells)).unwrap();
            workbook.save_to_buffer().unwrap()
        }
        Format::WebPage => {
            let rows = rows.iter().map(|row| format!("<tr><td>{}</td></tr>", row.cells.join("</td><td>")));
            format!("<table>{}</table>", rows.collect::<String>()).into()
        }
    }
}

fn any_format() -> impl Strategy<Value = Format> {
    prop::sample::select(vec![
        Format::Csv(b','),
        Format::Csv(b'\t'),
        Format::Windows1252,
        Format::Workbook,
        Format::WebPage,
    ])
}

fn any_damage() -> impl Strategy<Value = (Damage, usize)> {
    use Damage::*;
    (
        prop::sample::select(vec![
            TitleRow,
            RowAboveHeader,
            RepeatedHeader,
            EmptyRow,
            TotalsRow,
            ExtraCell,
            ShortRow,
            UpperCaseName,
        ]),
        0..100usize,
    )
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_ledger_adds_up_and_no_two_people_merge(
        students in prop::collection::vec((0..NAMES.len(), 1..3usize), 2..7),
        column in prop::sample::select(&TELLING_COLUMNS[..]),
        is_long in any::<bool>(),
        order in prop::collection::vec(any::<u8>(), 24),
        formats in prop::collection::vec(any_format(), 1..3),
        damages in prop::collection::vec(any_damage(), 0..5),
    ) {
        let (header, rows) = class_rows(&students, column, is_long);
        // Each file has whole attempts, with their rows in any order.
        let rows_per_file = rows.len().div_ceil(formats.len()).next_multiple_of(2);
        let file = |part: &[Row]| {
            let mut shuffled: Vec<(&u8, &Row)> = order.iter().zip(part).collect();
            shuffled.sort_by_key(|&(key, _)| key);
            damaged(&header, shuffled.into_iter().map(|(_, row)| row.clone()).collect(), &damages)
        };
        let files: Vec<Vec<Row>> = rows.chunks(rows_per_file).map(file).collect();
        let answers = files.iter().zip(&formats).enumerate().map(|(index, (rows, &format))| {
            AnswerSource::File(NamedBytes { name: index.to_string(), bytes: saved(rows, format) })
        });

        let settings = Settings::default();
        let set_file = SetFiles::Single(NamedBytes { name: "set.hb".into(), bytes: SET.into() });
        let set = api::load_set(set_file, Warnings::Count, &settings).result.unwrap();
        let request = GradeRequest { answers: answers.collect(), format: MarksFormat::Json, ..GradeRequest::default() };
        let response = api::grade(&set, request, &settings, &|_| {});
        let messages = serde_json::to_string(&response.messages).unwrap();
        let graded = response.result.ok_or_else(|| TestCaseError::fail(messages.clone()))?;
        let (reports, mut ledger, mut marks) = (Reports::on(&graded), Vec::new(), Vec::new());
        let mut keep_ledger = |name: &str, fill: api::Fill| {
            if name == "ledger.csv" {
                fill(&mut ledger).unwrap();
            }
            Ok(())
        };
        reports.write_folder(&mut keep_ledger).unwrap();
        reports.write_marks(&mut marks).unwrap();
        let marks: serde_json::Value = serde_json::from_slice(&marks).unwrap();

        let (mut places, mut fates, mut writers) = (Vec::new(), BTreeMap::<String, u64>::new(), BTreeMap::<String, BTreeSet<usize>>::new());
        for line in csv::Reader::from_reader(&ledger[..]).records().map(Result::unwrap) {
            let (file, number): (usize, usize) = (line[1].parse().unwrap(), line[2].parse().unwrap());
            places.push((file, number));
            *fates.entry(line[3].split(' ').next().unwrap().into()).or_default() += 1;
            match files[file][number - 1].writer {
                None => prop_assert_eq!(&line[3], "skipped"),
                Some(_) if &line[3] == "skipped" => prop_assert!(is_warned_of(&response.messages, file, number), "{:?} in {}", line, messages),
                Some(writer) => drop(writers.entry(line[4].into()).or_default().insert(writer)),
            }
        }
        let filled = files.iter().enumerate().flat_map(|(file, rows)| {
            (1..).zip(rows).filter(|(_, row)| !row.cells[0].is_empty()).map(move |(number, _)| (file, number))
        });
        prop_assert_eq!(&places, &filled.collect::<Vec<_>>());
        prop_assert_eq!(marks["ledger"]["answers"]["total"].as_u64(), Some(places.len() as u64));
        for fate in ["counted", "earlier", "review", "skipped"] {
            prop_assert_eq!(marks["ledger"]["answers"][fate].as_u64(), Some(fates.get(fate).copied().unwrap_or(0)));
        }
        prop_assert!(writers.values().all(|writers| writers.len() == 1), "{:?} in {:?}", writers, files);
        // Each student is listed once, so no two merge and nobody is split.
        prop_assert_eq!(marks["students"].as_array().unwrap().len(), writers.len());
        prop_assert_eq!(writers.values().collect::<BTreeSet<_>>().len(), writers.len(), "{:?} in {:?}", writers, files);
    }
}

/// Whether a warning names this row, as in `0, rows 2, 3: …`.
fn is_warned_of(messages: &[Message], file: usize, row: usize) -> bool {
    let mut warnings =
        messages.iter().flat_map(|message| if let Message::Diagnostics(_, list) = message { &list[..] } else { &[] });
    warnings.any(|warning| {
        let rows = warning.message.strip_prefix(&format!("{file}, row")).and_then(|rest| rest.split(':').next());
        rows.is_some_and(|rows| rows.split([' ', ',']).any(|number| number == row.to_string()))
    })
}
