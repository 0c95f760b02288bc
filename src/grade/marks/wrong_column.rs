//! Notices a column that was matched to the wrong question, before it gives a whole class zero.

use super::table::MarkTable;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::Submissions;
use crate::puzzle::VerifiedSet;

/// With this many answers or more, a wrong column stops the run. With fewer, the evidence is enough only for a warning.
const ANSWERS_TO_STOP: usize = 10;
/// One odd answer says nothing about its column.
const ANSWERS_TO_WARN: usize = 2;

/// Fails or warns if at least nine in ten of a column's answers are not the kind that its question asks for.
///
/// `graded` lists the graded questions. A column that the teacher chose with `--map` gets only the warning.
pub fn check_columns(
    verified: &VerifiedSet,
    graded: &[usize],
    marks: &MarkTable,
    submissions: &mut Submissions,
) -> Result<(), Diagnostic> {
    for column_use in &submissions.columns {
        let Some(column) = graded.iter().position(|&question| question == column_use.question) else { continue };
        let is_of_kind = |attempt: usize| marks.marks[marks.row(attempt)[column] as usize].is_of_kind;
        let (mut total, mut misfits) = (0, 0);
        for fits in column_use.attempts.clone().filter_map(is_of_kind) {
            (total, misfits) = (total + 1, misfits + usize::from(!fits));
            // Once more than a tenth of all the rows fit, the rest cannot change the result.
            if 10 * (total - misfits) > column_use.attempts.len() {
                break;
            }
        }
        if total < ANSWERS_TO_WARN || 10 * misfits < 9 * total {
            continue;
        }
        let question = &verified.scored_questions()[column_use.question];
        let (id, key) = (&question.id, question.kind.key);
        let message = format!(
            "{}: {misfits} of the {total} answers taken for `{id}` are no answers of the kind `{key}`, so this looks like the wrong column",
            column_use.description
        );
        let remedy = if column_use.is_mapped { "" } else { "; naming this one grades it anyway" };
        let help = format!("name the right column with `--map \"COLUMN={id}\"`{remedy}");
        if total >= ANSWERS_TO_STOP && !column_use.is_mapped {
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
        submissions.log.warn(message, help);
    }
    Ok(())
}
