//! The gradebook as xlsx, with the statistics of each question on a second sheet.

use super::cells::rounded;
use super::gradebook::{NUMBER_COLUMNS, TEXT_COLUMNS, text_fields};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Class, Statistics, VERDICTS};
use crate::puzzle::Verdict;
use crate::support::text::{clip, printable};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// Returns the contents of the xlsx file. Fails if the class exceeds the limits of that format.
pub fn to_xlsx(class: &Class, statistics: &Statistics) -> Result<Vec<u8>, Diagnostic> {
    build(class, statistics).map_err(|error| {
        Diagnostic::new(Code::Limit, format!("the class does not fit in a workbook: {error}"), "use `--format csv`")
    })
}

fn build(class: &Class, statistics: &Statistics) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same marks give the same bytes.
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    write_marks(class, workbook.add_worksheet().set_name("Marks")?)?;
    write_questions(class, statistics, workbook.add_worksheet().set_name("Questions")?)?;
    workbook.save_to_buffer()
}

/// Fills the sheet that has a row for each student. The cell for an answer that awaits review is empty and yellow.
fn write_marks(class: &Class, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let ids = class.questions.iter().map(|question| question.id.as_str());
    write_header(sheet, TEXT_COLUMNS.into_iter().chain(NUMBER_COLUMNS).chain(ids))?;
    let (text_format, pending_format) =
        (Format::new().set_num_format("@"), Format::new().set_background_color("#FFE699"));
    let first_number_column = TEXT_COLUMNS.len() as u16;
    for (student, row) in class.students().zip(1..) {
        for (value, column) in text_fields(&student).into_iter().zip(0..).filter(|(value, _)| !value.is_empty()) {
            sheet.write_string_with_format(row, column, cell_text(value), &text_format)?;
        }
        sheet.write_number(row, first_number_column, student.attempts as f64)?;
        sheet.write_number(row, first_number_column + 2, class.max.to_f64())?;
        let Some(points) = student.points else { continue };
        sheet.write_number(row, first_number_column + 1, points.to_f64())?;
        for (mark, column) in class.marks_of(&student).zip(first_number_column + 3..) {
            match mark.verdict {
                Verdict::Review => sheet.write_blank(row, column, &pending_format)?,
                _ => sheet.write_number(row, column, mark.points.to_f64())?,
            };
        }
    }
    sheet.set_autofit_max_width(300).autofit();
    Ok(())
}

/// Fills the sheet that has a row of statistics for each question.
fn write_questions(class: &Class, statistics: &Statistics, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let verdicts = VERDICTS.map(Verdict::name);
    write_header(
        sheet,
        ["question", "max", "mean", "success"].into_iter().chain(verdicts).chain(["commonest wrong answers"]),
    )?;
    let percent = Format::new().set_num_format("0%");
    for ((question, stats), row) in class.questions.iter().zip(&statistics.questions).zip(1..) {
        sheet.write_string(row, 0, cell_text(&question.id))?;
        sheet.write_row(row, 1, [question.max.to_f64(), rounded(stats.mean)])?;
        sheet.write_number_with_format(row, 3, rounded(stats.success), &percent)?;
        sheet.write_row(row, 4, stats.verdicts.map(|count| count as f64))?;
        for ((mark, count), column) in stats.wrong_answers.iter().zip(4 + verdicts.len() as u16..) {
            sheet.write_string(row, column, format!("{count} × {}", cell_text(&mark.answer)))?;
        }
    }
    sheet.set_autofit_max_width(300).autofit();
    Ok(())
}

/// Writes a bold first row, and freezes the first row and the first column.
fn write_header<'a>(sheet: &mut Worksheet, titles: impl Iterator<Item = &'a str>) -> Result<(), XlsxError> {
    sheet.write_row_with_format(0, 0, titles.map(cell_text), &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    Ok(())
}

/// Clips text for a cell, and replaces the characters that XML cannot hold.
fn cell_text(text: &str) -> String {
    printable(&clip(text, 250)).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
