//! The parts that every HTML page shares.

use super::escape;
use super::figure::{Content, PageFigure};
use crate::i18n::Language;

/// One file that needs no script and no network, and that the browser holds to this.
pub fn page(title: &str, body: &str, language: Language) -> String {
    let (code, title) = (language.code(), escape::html(title));
    format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n</head>\n<body>\n<main>\n<h1>{title}</h1>\n{body}</main>\n</body>\n</html>\n",
        include_str!("style.css")
    )
}

/// A row of exhibits. If it is too wide, its pictures shrink in proportion.
pub fn figures(figures: &[PageFigure]) -> String {
    let figure = |figure: &PageFigure| {
        let body = match &figure.content {
            Content::Picture(picture) => picture.svg(),
            Content::Words(words) => format!("<p class=\"words\">{}</p>", words.html()),
            Content::Sign(sign) => return format!("<span class=\"sign\">{sign}</span>\n"),
        };
        let caption =
            figure.caption.as_ref().map(|caption| format!("<figcaption>{}</figcaption>", escape::html(caption)));
        format!("<figure>{body}{}</figure>\n", caption.unwrap_or_default())
    };
    match figures {
        [] => String::new(),
        _ => format!("<div class=\"figures\">\n{}</div>\n", figures.iter().map(figure).collect::<String>()),
    }
}
