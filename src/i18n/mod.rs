//! The languages in which students read traces and feedback.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
}

impl Language {
    /// `a, b and c`.
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => format!("{} {} {last}", most.join(", "), say!(self, "and", "et")),
        }
    }
}

/// Formats the English or the French wording. Both capture variables as `format!` does.
macro_rules! say {
    ($language:expr, $english:literal, $french:literal $(,)?) => {
        match $language {
            $crate::i18n::Language::English => std::fmt::format(format_args!($english)),
            $crate::i18n::Language::French => std::fmt::format(format_args!($french)),
        }
    };
}
pub(crate) use say;
