//! Matches the columns of a wide table (a row for each attempt) to the questions of the set.

use super::ANSWERS_NEEDED;
use super::tagged::{TaggedColumns, variants_not_shown};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::wrong_file;
use crate::import::header::{ColumnRole, Header};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::tables::table::InputTable;
use crate::import::words::{self, MARK_COLUMN_WORDS};
use crate::support::text::{count, quote};
use rustc_hash::{FxHashMap, FxHashSet};

/// Where a row holds an answer.
#[derive(Clone, Copy)]
pub struct AnswerColumn {
    pub column: usize,
    /// Which part of the cell it is, if the cell holds the answers to several questions.
    pub part: Option<usize>,
}

/// Which question each answer of a row belongs to.
pub enum ColumnMatch {
    /// The same in every row: (question index, column), in the order of the set. A question may have several columns.
    Fixed(Vec<(usize, AnswerColumn)>),
    /// Each row has the text of each question beside its answer.
    ByText {
        /// (column of the question's text, column of the answer).
        pairs: Vec<(usize, usize)>,
        /// The questions that each text names, in order. A cloze question has one for each of its parts.
        questions: FxHashMap<String, Vec<usize>>,
    },
    /// The questions' texts have codes, or the answers do.
    Tagged(TaggedColumns),
}

/// Finds a column for each graded question, or fails.
///
/// Codes are tried first, then the questions' texts in the rows, then the titles. Numbered columns such as
/// `Response 3` are then matched by position.
pub fn match_columns(table: &InputTable, matcher: &QuestionMatcher) -> Result<ColumnMatch, Diagnostic> {
    let (header, graded) = (&table.head.header, &matcher.options.questions);
    let wrong_download =
        (table.head.site.wrong_download)(header).map(|(what, help)| wrong_file(&table.name, what, help));
    if wrong_download.is_none() {
        match TaggedColumns::find(table, matcher)? {
            Some(tagged) => return Ok(ColumnMatch::Tagged(tagged)),
            None if matcher.options.versions.are_unassigned && header.has_answers() => {
                return Err(variants_not_shown(table));
            }
            None => {}
        }
    }
    let mut columns = named_columns(table, matcher)?;
    // A gradebook may have a column named after a puzzle, but that does not make it a table of answers.
    let is_all_named = graded.iter().all(|&question| !columns[question].is_empty());
    if let Some(error) = wrong_download.filter(|_| !is_all_named) {
        return Err(error);
    }
    let mut named_by_text = Vec::new();
    if columns.iter().all(Vec::is_empty)
        && let Some(by_text) = match_by_text(table, matcher, &mut named_by_text)?
    {
        return Ok(by_text);
    }
    let numbered = numbered_columns(header);
    if !is_all_named {
        match_by_position(table, &numbered, &named_by_text, matcher, &mut columns);
    }
    let missing: Vec<usize> = graded.iter().copied().filter(|&question| columns[question].is_empty()).collect();
    if missing.is_empty() {
        let pairs = graded.iter().flat_map(|&question| columns[question].iter().map(move |&column| (question, column)));
        return Ok(ColumnMatch::Fixed(pairs.collect()));
    }
    if let Some(error) = not_a_table_of_answers(table).filter(|_| missing.len() == graded.len() && numbered.is_empty())
    {
        return Err(error);
    }
    let ids = words::quoted_list(missing.iter().map(|&question| matcher.id(question)));
    let mut message = format!("{} has no column for {ids}", table.name);
    if !numbered.is_empty() {
        let (found, asked) =
            (count(numbered.len(), "numbered column"), count(matcher.verified.scored_questions().len(), "question"));
        message += &format!(": it has {found}, and the set has {asked}");
    }
    let help = format!(
        "its headers are {}; name a column with `--map \"COLUMN={}\"`, or grade the other questions with `--only`",
        header.quoted_titles(),
        matcher.id(missing[0]),
    );
    Err(Diagnostic::new(Code::Columns, message, help))
}

/// For each question of the set, the columns that `--map` assigns to it, or else those whose titles name it.
///
/// Fails if two titles name the same graded question, unless the site has question groups.
fn named_columns(table: &InputTable, matcher: &QuestionMatcher) -> Result<Vec<Vec<AnswerColumn>>, Diagnostic> {
    let (header, has_groups) = (&table.head.header, table.head.site.has_question_groups);
    let titles = &header.titles;
    let mut columns = vec![Vec::new(); matcher.verified.scored_questions().len()];
    for (title, question) in &matcher.map_flags {
        if let Some(column) = header.find(title) {
            if !has_groups {
                columns[*question].clear();
            }
            columns[*question].push(AnswerColumn { column, part: None });
        }
    }
    let is_mapped: Vec<bool> = columns.iter().map(|columns| !columns.is_empty()).collect();
    for (column, named) in header.named_questions.iter().enumerate() {
        let Some(question) = named.filter(|&question| !is_mapped[question]) else { continue };
        let mut same_question =
            (0..titles.len()).filter(|&other| other != column && header.named_questions[other] == *named);
        // Beside `Response` columns, a column `Question …` holds the question's text.
        let is_question_text =
            header.roles[column] == ColumnRole::Numbered && header.roles.contains(&ColumnRole::Response);
        if is_question_text || same_question.any(|other| is_marks_title_for(&titles[column], &titles[other])) {
            continue;
        }
        if let Some(other) =
            columns[question].first().filter(|_| !has_groups && matcher.options.questions.contains(&question))
        {
            let (id, first, second) = (matcher.id(question), quote(&titles[other.column]), quote(&titles[column]));
            let message = format!("{} has two columns for `{id}`: {first} and {second}", table.name);
            let help = format!("choose one with `--map \"COLUMN={id}\"`, or rename the other");
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
        columns[question].push(AnswerColumn { column, part: None });
    }
    Ok(columns)
}

/// Whether `title` is `other` with a word such as `Points` before or after it, and so heads a column of marks.
fn is_marks_title_for(title: &str, other: &str) -> bool {
    let (title, other) = (words::alphanumeric_key(title), words::alphanumeric_key(other));
    [title.strip_prefix(&other), title.strip_suffix(&other)]
        .into_iter()
        .flatten()
        .any(|rest| words::is_listed(rest, MARK_COLUMN_WORDS))
}

/// Matches by the texts in the columns `Question 1`…, if they name every graded question.
///
/// Otherwise, each (answer column, question) that a text does name is added to `named`. That fails if the students had
/// their questions in different orders, or had other versions of them.
fn match_by_text(
    table: &InputTable,
    matcher: &QuestionMatcher,
    named: &mut Vec<(usize, usize)>,
) -> Result<Option<ColumnMatch>, Diagnostic> {
    let header = &table.head.header;
    let pairs = header.text_pairs();
    if pairs.is_empty() {
        return Ok(None);
    }
    let mut texts = vec![FxHashSet::<String>::default(); pairs.len()];
    table.for_each_row(|row| {
        for (texts, &(column, _)) in texts.iter_mut().zip(&pairs) {
            let text = row.cell(column);
            if !matches!(text, "" | "-") && text != header.titles[column] && !texts.contains(text) {
                texts.insert(text.to_owned());
            }
        }
    });
    let questions: FxHashMap<String, Vec<usize>> =
        texts.iter().flatten().map(|text| (text.clone(), matcher.all_by_text(text))).collect();
    for (texts, &(_, column)) in texts.iter().zip(&pairs) {
        named.extend(texts.iter().flat_map(|text| &questions[text]).map(|&question| (column, question)));
    }
    if matcher.options.questions.iter().all(|question| named.iter().any(|(_, named)| named == question)) {
        return Ok(Some(ColumnMatch::ByText { pairs, questions }));
    }
    if let Some(text) = texts.iter().flatten().filter(|text| matcher.names_other_version(text)).min() {
        let message = format!("{}: {} is another version of the question than the set's", table.name, quote(text));
        return Err(Diagnostic::new(Code::Columns, message, "grade the other questions with `--only`"));
    }
    match texts.iter().position(|texts| texts.len() > 1) {
        Some(index) if table.head.site.shuffles_questions => {
            Err(shuffled_questions(&table.name, &header.titles[pairs[index].0]))
        }
        _ => Ok(None),
    }
}

/// The error for questions that cannot be matched by number, as `title` stands for more than one of them.
pub fn shuffled_questions(table_name: &str, title: &str) -> Diagnostic {
    let message = format!("{table_name}: {} is not the same question for every student", quote(title));
    Diagnostic::new(
        Code::Columns,
        message,
        "say which question each text is with `--map \"TEXT=QUESTION\"`, or put the ids in the questions' texts",
    )
}

/// Gives the numbered columns to the questions that have none yet, if there is one for each question and no title or
/// question's text says otherwise.
fn match_by_position(
    table: &InputTable,
    numbered: &[usize],
    named_by_text: &[(usize, usize)],
    matcher: &QuestionMatcher,
    columns: &mut [Vec<AnswerColumn>],
) {
    let header = &table.head.header;
    let mut places: Vec<AnswerColumn> = numbered.iter().map(|&column| AnswerColumn { column, part: None }).collect();
    if places.len() != columns.len() {
        let refined = answer_places(table, numbered);
        if refined.len() == columns.len() || matcher.by_position(places.len()).is_none() {
            places = refined;
        }
    }
    let Some(questions) = matcher.by_position(places.len()) else { return };
    let named = |place: &AnswerColumn| header.named_questions[place.column];
    let contradicts = |(place, &question): (&AnswerColumn, &usize)| {
        let is_other_by_text = place.part.is_none()
            && named_by_text.iter().any(|&(column, named)| column == place.column && named != question);
        (is_other_by_text || named(place).is_some_and(|named| named != question))
            && matcher.by_map_flag(&header.titles[place.column]).is_none()
    };
    if !places.iter().zip(&questions).any(contradicts) {
        for (place, question) in places.into_iter().zip(questions) {
            if named(&place).is_none() && columns[question].is_empty() {
                columns[question].push(place);
            }
        }
    }
}

/// The places that hold answers, found from the cells. A cloze question has one for each of its parts. An item that
/// only shows text, which is worth 0 points and is never answered, has none.
fn answer_places(table: &InputTable, numbered: &[usize]) -> Vec<AnswerColumn> {
    let mut part_counts = vec![0; numbered.len()];
    table.for_each_row(|row| {
        for (count, &column) in part_counts.iter_mut().zip(numbered) {
            let cell = row.cell(column);
            let parts = (table.head.site.split_parts)(cell).map_or(usize::from(!cell.is_empty()), |parts| parts.len());
            *count = parts.max(*count);
        }
    });
    let is_worth_nothing = |column: usize| {
        table.head.header.keys.get(column + 1).is_some_and(|points| matches!(points.as_str(), "" | "0" | "00"))
    };
    let places = |(&column, count): (&usize, usize)| match count {
        0 if is_worth_nothing(column) => Vec::new(),
        0 | 1 => vec![AnswerColumn { column, part: None }],
        _ => (0..count).map(|part| AnswerColumn { column, part: Some(part) }).collect(),
    };
    numbered.iter().zip(part_counts).flat_map(places).collect()
}

/// The columns that are matched to questions by position, in order.
///
/// Only the first style that occurs is used, out of `Response 3`, a site's own titles and `Question 3`.
fn numbered_columns(header: &Header) -> Vec<usize> {
    let roles = [ColumnRole::Response, ColumnRole::SiteQuestion, ColumnRole::Numbered];
    let Some(role) = roles.into_iter().find(|role| header.roles.contains(role)) else { return Vec::new() };
    let mut columns: Vec<usize> = header.columns(role).collect();
    // Plain numbers give the order, even if the columns have been moved. A teacher's own, such as `1.2`, may not.
    let number = |column: &usize| header.number_of(*column).parse::<u32>().ok();
    let numbers: Option<FxHashSet<u32>> = columns.iter().map(number).collect();
    if role != ColumnRole::SiteQuestion && numbers.is_some_and(|numbers| numbers.len() == columns.len()) {
        columns.sort_by_key(number);
    }
    columns
}

/// The error for a table that no site wrote, and that is recognisably not one of answers.
fn not_a_table_of_answers(table: &InputTable) -> Option<Diagnostic> {
    let header = &table.head.header;
    if header.has(ColumnRole::Answer) || header.has_answers() {
        return None;
    }
    if header.has(ColumnRole::Question) && !header.has(ColumnRole::Points) {
        let message = format!("{} has a column `question` and no column `answer`", table.name);
        return Some(Diagnostic::new(Code::Columns, message, format!("its headers are {}", header.quoted_titles())));
    }
    let is_class_list = header.identifies_student() && header.known_column_count() == header.titles.len();
    is_class_list.then(|| wrong_file(&table.name, "a gradebook or a class list, with no answers", ANSWERS_NEEDED))
}
