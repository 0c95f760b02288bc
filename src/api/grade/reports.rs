//! The reports on a graded class. They can be large, so each is written to a stream when it is asked for.

use super::format::MarksFormat;
use crate::api::response::Response;
use crate::api::settings::Settings;
use crate::diagnostics::{Diagnostic, Severity, Status};
use crate::grade::{Class, EarlierResults, SetVariants, Statistics};
use crate::render::marks::overview::Overview;
use crate::render::marks::sites::Upload;
use crate::render::marks::{gradebook, gradescope, json, ledger, review, table, workbook};
use crate::render::pages;
use crate::support::text::count;
use std::cell::OnceCell;
use std::io::{self, Write};

/// Without this mark at its start, Excel reads a UTF-8 file as Windows-1252.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// The names in the folder of reports of the answers to review, and of the folder with a page for each student.
pub const REVIEW_FILE: &str = "review.csv";
pub const FEEDBACK_FOLDER: &str = "feedback";

/// A function that writes the contents of one file.
pub type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// A class with its marks.
pub struct GradedClass<'a> {
    pub(super) class: Class,
    /// The run to compare the marks with.
    pub(super) earlier: Option<EarlierResults>,
    pub(super) format: MarksFormat,
    /// Who gets a row, if the format is a course site's grade file.
    pub(super) upload: Option<Upload>,
    /// The title of the column of marks in a course site's grade file.
    pub(super) title: String,
    pub(super) sets: &'a SetVariants,
    pub(super) settings: &'a Settings,
}

/// Writes the reports on one class. Their statistics are worked out once, when a report first needs them.
pub struct Reports<'a> {
    graded: &'a GradedClass<'a>,
    class: &'a Class,
    statistics: OnceCell<Statistics<'a>>,
}

impl<'a> Reports<'a> {
    pub fn on(graded: &'a GradedClass<'a>) -> Self {
        Self { graded, class: &graded.class, statistics: OnceCell::new() }
    }

    /// Writes the marks in the requested format.
    /// If that format has no place for the changes since an earlier run, they are returned as text.
    pub fn write_marks(&self, out: &mut dyn Write) -> io::Result<Option<String>> {
        let class = self.class;
        let changes = self.graded.earlier.as_ref().map(|earlier| earlier.changes(class));
        match self.graded.format {
            MarksFormat::Json => return json::write(class, self.statistics(), changes.as_deref(), out).map(|()| None),
            MarksFormat::Table => {
                table::write(class, self.statistics(), out)?;
                return changes
                    .map_or(Ok(()), |changes| writeln!(out, "\n{}", table::format_changes(&changes)))
                    .map(|()| None);
            }
            MarksFormat::Csv => gradebook::write(class, out)?,
            MarksFormat::Gradescope => gradescope::write(class, self.graded.sets.original.set.language, out)?,
            MarksFormat::Import(writer) => {
                if let Some(upload) = &self.graded.upload {
                    (writer.write)(class, &self.graded.title, upload, out)?;
                }
            }
        }
        Ok(changes.as_deref().map(table::format_changes))
    }

    /// Calls `add` for each file of `--out`, with its path in the folder and a function that writes it.
    pub fn write_folder(&self, add: &mut dyn FnMut(&str, Fill) -> Result<(), Diagnostic>) -> Result<(), Diagnostic> {
        let (class, statistics) = (self.class, self.statistics());
        let workbook = workbook::to_xlsx(class, statistics)?;
        add("gradebook.csv", &|out| gradebook::write(class, for_spreadsheet(out)?))?;
        add("gradebook.xlsx", &|out| out.write_all(&workbook))?;
        add(REVIEW_FILE, &|out| review::write(class, statistics, for_spreadsheet(out)?))?;
        add("ledger.csv", &|out| ledger::write(class, for_spreadsheet(out)?))?;
        let report = pages::report(class, statistics, self.graded.sets.original.set.language);
        add("report.html", &|out| out.write_all(report.as_bytes()))?;
        let pages = pages::FeedbackPages::new(self.graded.sets, class, &self.graded.settings.budget_limits);
        let names = pages::file_names(class.students().map(|student| student.label));
        class.students().zip(names).try_for_each(|(student, name)| {
            add(&format!("{FEEDBACK_FOLDER}/{name}"), &|out| out.write_all(pages.page(&student).as_bytes()))
        })
    }

    /// The class at a glance, with its ledger and the answers to review, and with every mark of one `student`.
    pub fn overview(&self, student: Option<&str>) -> Overview<'_> {
        Overview::of(self.class, self.statistics(), student)
    }

    /// Says what is left for the teacher to do. `review_file` is the quoted name of the review file, if one was written.
    pub fn next_steps(&self, review_file: Option<&str>) -> Response<()> {
        Response::collect(|log| {
            if let unreadable @ 1.. = self.class.unreadable() {
                let (answers, them) =
                    (count(unreadable, "unreadable answer"), if unreadable == 1 { "it" } else { "them" });
                log.note(format!("{answers} scored nothing: {} lists {them}.", review_file.unwrap_or("`--out DIR`")));
            }
            if let pending @ 1.. = self.class.students().map(|student| student.pending).sum() {
                let how = review_file.map_or("write review.csv with `--out DIR`, fill it in".to_owned(), |file| {
                    format!("fill in {file}")
                });
                log.note(format!("{} to review: {how} and pass it as `--overrides`.", count(pending, "answer")));
                log.status = Status(Severity::Undecided);
            }
            Ok(())
        })
    }

    fn statistics(&self) -> &Statistics<'a> {
        self.statistics.get_or_init(|| Statistics::of(self.class))
    }
}

/// An overrides file with these decisions, as CSV for a spreadsheet.
pub fn overrides_file(decisions: &[review::Decision]) -> Vec<u8> {
    let mut file = BYTE_ORDER_MARK.to_vec();
    review::write_decisions(decisions, &mut file).expect("writing to memory cannot fail");
    file
}

/// Starts a CSV file that will be opened in a spreadsheet.
fn for_spreadsheet(out: &mut dyn Write) -> io::Result<&mut dyn Write> {
    out.write_all(BYTE_ORDER_MARK).map(|()| out)
}
