//! The languages in which students read questions, traces and feedback.
//!
//! Each language has one Fluent catalogue beside this file, and [`message!`] formats a message from it.
//! Diagnostics and the command line's own messages are for teachers, and are in English only.

mod argument;
#[cfg(test)]
mod tests;

pub use argument::Argument;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::sync::OnceLock;

/// Each language's code and catalogue. English comes first, and is the default.
const CATALOGUES: &[(&str, &str)] = &[
    // One line for each language.
    ("en", include_str!("en.ftl")),
    ("fr", include_str!("fr.ftl")),
];

/// Formats a message. An argument is written `name = value`, or just `name` for a variable of that name.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.format($id, &[$((stringify!($name), &$crate::i18n::message!(@value $name $($value)?))),*])
    };
}
pub(crate) use message;

/// A language, as an index into the table of catalogues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code() == code)
    }

    /// The code that `language:` and `--lang` take, such as `en`.
    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// A message that takes no arguments, for where its id comes from a table or a template.
    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Use [`message!`], whose calls a test checks against every catalogue.
    pub fn format(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{}.ftl has no message `{id}`", self.code()));
        let arguments: FluentArgs = arguments.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// Joins the items as in `a, b and c`.
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => message!(self, "list-and", others = others.join(", "), last),
        }
    }

    /// Joins the items as in `a, b or c`.
    pub fn alternatives(self, items: &[String]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => others.join(", ") + &self.or() + last,
            _ => items.concat(),
        }
    }

    /// What stands between two alternatives, with its spaces.
    pub fn or(self) -> String {
        format!(" {} ", message!(self, "list-or"))
    }

    /// A catalogue is parsed only when its first message is needed.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, catalogue) = CATALOGUES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("the code is a language tag")]);
            // Fluent would put invisible direction marks around each argument, and students copy our text.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(catalogue.to_owned()).expect("the catalogue is valid Fluent");
            bundle.add_resource(resource).expect("no message is defined twice");
            bundle
        })
    }
}
