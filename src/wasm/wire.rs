//! The types that every call shares, as they cross between JavaScript and Rust.

use crate::api::{NamedBytes, Notation, Response, Rules, Settings};
use crate::i18n::Language;
use crate::support::{BudgetLimits, limits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

/// What the flags `--lang`, `--rules` and `--budget` say on the command line.
#[derive(Deserialize)]
pub struct Options {
    language: Option<String>,
    rules: Option<Rules>,
    budget: Option<u64>,
    /// Whether values are printed with signs such as `↑`.
    #[serde(default)]
    unicode: bool,
}

impl Options {
    pub fn settings(self) -> Settings {
        Settings {
            budget_limits: BudgetLimits::of(self.budget.unwrap_or(limits::DEFAULT_WORK)),
            notation: if self.unicode { Notation::Unicode } else { Notation::Ascii },
            language: self.language.as_deref().and_then(Language::from_code),
            rules: self.rules,
        }
    }
}

/// A file whose bytes are a `Uint8Array` in JavaScript.
#[derive(Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl From<File> for NamedBytes {
    fn from(File { name, bytes }: File) -> Self {
        Self { name, bytes }
    }
}

impl From<NamedBytes> for File {
    fn from(NamedBytes { name, bytes }: NamedBytes) -> Self {
        Self { name, bytes }
    }
}

pub fn named(files: Vec<File>) -> Vec<NamedBytes> {
    files.into_iter().map(NamedBytes::from).collect()
}

/// Reads the request, and converts the response that `work` gives to it.
pub fn reply<Request: DeserializeOwned, T: Serialize>(
    request: JsValue,
    work: impl FnOnce(Request) -> Response<T>,
) -> Result<JsValue, JsValue> {
    to_js(&work(serde_wasm_bindgen::from_value(request)?))
}

/// `None` becomes `null`, as it does in JSON.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}
