//! A worksheet as a web page.

use super::{Item, Room, Sheet, Task};
use crate::i18n::message;
use crate::render::pages::{escape, html, legend, strip};

impl Sheet {
    /// One document, in which each of the sheets begins a page. There is at least one.
    pub fn html(sheets: &[Self]) -> String {
        let heading = |sheet: &Self| format!("<h1 class=\"next\">{}</h1>\n", escape::html(&sheet.title));
        let others = sheets[1..].iter().flat_map(|sheet| [heading(sheet), sheet.body()]);
        html::page(
            &sheets[0].title,
            &[sheets[0].body()].into_iter().chain(others).collect::<String>(),
            sheets[0].language,
        )
    }

    fn body(&self) -> String {
        let mut body = match &self.student {
            Some(student) => format!("<p class=\"total\"><bdi>{}</bdi></p>\n", escape::html(student)),
            None if self.is_key => String::new(),
            None => format!("<p class=\"name\">{}</p>\n", message!(self.language, "sheet-name")),
        };
        body += &format!("<p>{}</p>\n", escape::html(&self.summary));
        body += &legend::html(&self.colours, self.language);
        body.extend(self.tasks.iter().map(|task| self.task_html(task)));
        if !self.typing.is_empty() {
            let lines: String = self.typing.iter().map(|line| format!("<p>{}</p>\n", line.html())).collect();
            body += &format!("<section class=\"typing\">\n<h2>{}</h2>\n{lines}</section>\n", self.typing_heading());
        }
        body
    }

    fn task_html(&self, task: &Task) -> String {
        let prompt = task.prompt.as_ref().map(|prompt| format!("<p>{}</p>\n", prompt.html())).unwrap_or_default();
        let items: String = task.items.iter().map(item).collect();
        let solution = match task.solution.as_slice() {
            [] => String::new(),
            panels => format!("<h3>Solution</h3>\n{}", strip::html(panels)),
        };
        format!(
            "<section>\n<div class=\"task\">\n<h2>{}</h2>\n{prompt}<div class=\"beside\">\n{}\
             <div class=\"questions\">\n{items}</div>\n</div>\n</div>\n{solution}</section>\n",
            escape::html(&task.heading),
            html::figures(&task.figures)
        )
    }
}

fn item(item: &Item) -> String {
    let room = match &item.room {
        Room::Lines(count) => "<div class=\"line\"></div>".repeat(*count),
        Room::Canvas => "<div class=\"canvas\"></div><div class=\"line\"></div>".into(),
        Room::Answered(answer, model) => {
            format!("<div class=\"answer\"><p>{}</p>{}</div>", answer.html(), html::figures(model))
        }
    };
    format!(
        "<div class=\"question\">\n<p class=\"heading note\"><code>{}</code> <span>{}</span></p>\n<p>{}</p>\n{room}\n</div>\n",
        escape::html(&item.id),
        item.points,
        item.wording.html()
    )
}
