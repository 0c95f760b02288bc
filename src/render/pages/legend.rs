//! Which line is which colour, and who may cut it.

use super::escape;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::render::picture::Picture;

pub fn html(colours: &[Colour], language: Language) -> String {
    let entry = |&colour: &Colour| {
        format!(
            "<span>{}{}</span>\n",
            Picture::sample(colour, language).svg(),
            escape::html(&meaning(colour, language))
        )
    };
    format!("<p class=\"legend\">\n{}</p>\n", colours.iter().map(entry).collect::<String>())
}

pub fn meaning(colour: Colour, language: Language) -> String {
    match colour {
        Colour::Blue => message!(language, "legend-blue"),
        Colour::Red => message!(language, "legend-red"),
        Colour::Green => message!(language, "legend-green"),
    }
}
