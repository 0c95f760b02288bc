//! The types that can be passed to a message.

use fluent_bundle::FluentValue;
use std::borrow::Cow;

/// Text is inserted as it is. A number can also choose between plural forms.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        (**self).to_fluent()
    }
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for Cow<'_, str> {
    fn to_fluent(&self) -> FluentValue<'_> {
        (**self).into()
    }
}

impl Argument for char {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for f64 {
    fn to_fluent(&self) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for u64 {
    /// Fluent holds numbers as floating point, so a large one is passed as text to keep all its digits.
    fn to_fluent(&self) -> FluentValue<'_> {
        u32::try_from(*self).map_or_else(|_| self.to_string().into(), FluentValue::from)
    }
}

impl Argument for usize {
    fn to_fluent(&self) -> FluentValue<'_> {
        (*self).into()
    }
}
