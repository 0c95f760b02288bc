//! The class report: charts of the scores, of each question, and of the commonest wrong answers.
//! Each chart is a table, so it reads as well without its bars.

use super::prose::Prose;
use super::wording::decimal;
use super::{escape, html};
use crate::grade::{Attendance, Class, Statistics};
use crate::i18n::{Language, message};
use crate::support::text::clip;

/// The most bars in the chart of scores.
const BANDS: f64 = 12.0;

pub fn report(class: &Class, statistics: &Statistics, language: Language) -> String {
    let title = class.title.as_deref().unwrap_or("Hackenbush");
    let body = [
        summary(class, statistics, language),
        scores(class, language),
        success(class, statistics, language),
        slips(class, statistics, language),
    ];
    html::page(&message!(language, "report-title", title), &body.concat(), language)
}

fn summary(class: &Class, statistics: &Statistics, language: Language) -> String {
    let [mean, median] = [statistics.mean, statistics.median].map(|points| decimal(format!("{points:.2}"), language));
    let [lowest, highest, max] =
        [statistics.lowest, statistics.highest, class.max].map(|points| decimal(points, language));
    let (students, absent) = (statistics.students, class.students().len() - statistics.students);
    let pending: usize = class.students().map(|student| student.pending).sum();
    let lines = [
        Some(message!(language, "report-handed-in", students)),
        (students > 0).then(|| message!(language, "report-averages", max, mean, median, lowest, highest)),
        (absent > 0).then(|| message!(language, "report-absent", absent)),
        (pending > 0).then(|| message!(language, "report-pending", pending)),
    ];
    lines.iter().flatten().map(|line| format!("<p>{line}</p>\n")).collect()
}

fn scores(class: &Class, language: Language) -> String {
    let present = class.students().filter(|student| student.attendance != Attendance::Absent);
    let totals: Vec<f64> = present.filter_map(|student| Some(student.points?.to_f64())).collect();
    let top = totals.iter().copied().fold(class.max.to_f64(), f64::max);
    let mut round_widths = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|width| width * 10f64.powi(power)));
    let width = round_widths.find(|width| top / width <= BANDS).unwrap_or(top);
    let mut counts = vec![0; (top / width) as usize + 1];
    totals.iter().for_each(|total| counts[(total / width) as usize] += 1);
    let tallest = counts.iter().copied().fold(1, usize::max);
    let is_exact = width == 1.0 && totals.iter().all(|total| total.fract() == 0.0);
    let rows = counts.iter().enumerate().rev().map(|(band, &count)| {
        let (from, to) = (band as f64 * width, (band + 1) as f64 * width);
        let label =
            if is_exact || from == top { from.to_string() } else { message!(language, "report-band", from, to) };
        row(&label, count as f64 / tallest as f64, &count.to_string())
    });
    let chart = chart(["Points", &message!(language, "report-students")], rows);
    format!("<section class=\"task\">\n<h2>{}</h2>\n{chart}</section>\n", message!(language, "report-scores"))
}

fn success(class: &Class, statistics: &Statistics, language: Language) -> String {
    let rows = class.questions.iter().zip(&statistics.questions).map(|(question, figures)| {
        let percent = (100.0 * figures.success).round();
        row(&Prose::code(&question.id).html(), figures.success, &message!(language, "report-percent", percent))
    });
    let chart = chart(["Question", &message!(language, "report-correct")], rows);
    format!("<section>\n<h2>{}</h2>\n{chart}</section>\n", message!(language, "report-success"))
}

fn slips(class: &Class, statistics: &Statistics, language: Language) -> String {
    let questions =
        class.questions.iter().zip(&statistics.questions).filter(|(_, figures)| !figures.wrong_answers.is_empty());
    let charts = questions.map(|(question, figures)| {
        let rows = figures.wrong_answers.iter().map(|&(mark, count)| {
            let answer = escape::html(&clip(&mark.answer, 120));
            let label = format!(
                "<code><bdi>{answer}</bdi></code><br><span class=\"note\">{}</span>",
                Prose::ours(&mark.feedback).html()
            );
            row(&label, count as f64 / statistics.students as f64, &count.to_string())
        });
        chart([&Prose::code(&question.id).html(), &message!(language, "report-students")], rows)
    });
    let charts = charts.reduce(|all, chart| all + &chart);
    let charts = charts.unwrap_or_else(|| format!("<p>{}</p>\n", message!(language, "report-no-wrong-answers")));
    format!("<section>\n<h2>{}</h2>\n{charts}</section>\n", message!(language, "report-wrong-answers"))
}

fn chart([labels, amounts]: [&str; 2], rows: impl Iterator<Item = String>) -> String {
    format!(
        "<table class=\"chart\">\n<thead><tr><th scope=\"col\">{labels}</th><th scope=\"col\" colspan=\"2\">{amounts}</th></tr></thead>\n\
         <tbody>\n{}</tbody>\n</table>\n",
        rows.collect::<String>()
    )
}

/// `label` is HTML, and `share` is the bar's length from 0 to 1.
fn row(label: &str, share: f64, amount: &str) -> String {
    format!(
        "<tr><th scope=\"row\">{label}</th><td><div class=\"bar\" style=\"width:{:.1}%\"></div></td><td>{amount}</td></tr>\n",
        100.0 * share
    )
}
