//! The commands about one position, and the argument that they share.

pub mod draw;
pub mod eval;
pub mod explain;
pub mod moves;

use super::context::{Context, Failure};
use super::files;
use crate::api::{self, Measure, PositionInput, Response, Rules, Settings, TextOrJson};
use crate::diagnostics::{Diagnostic, Source, Status};
use std::path::Path;

// The `EXPR` argument, which the shell may have split into words. clap would show a doc comment here as help text.
#[derive(clap::Args)]
struct Input {
    /// A position or a value; or FILE.hb#puzzle; or - for standard input
    #[arg(required = true, value_name = "EXPR")]
    words: Vec<String>,
    /// normal, childish or misere [default: the puzzle's own, or normal]
    #[arg(long, value_name = "RULES", value_parser = Rules::parse)]
    rules: Option<Rules>,
}

// The `--show` option of `eval` and `explain`.
#[derive(clap::Args)]
struct Shown {
    /// Also find any of birthday, left-stop, right-stop, mean and temperature, as in mean,temperature
    #[arg(long = "show", value_name = "LIST", value_delimiter = ',', value_parser = api::parse_measure)]
    measures: Vec<Measure>,
}

impl Input {
    fn settings(&self, context: &Context) -> Settings {
        Settings { rules: self.rules, ..context.settings.clone() }
    }

    fn is_stdin(&self) -> bool {
        self.words == ["-"]
    }

    /// Interprets the argument as `FILE.hb#puzzle`, `FILE.hb`, `-` or an expression, and reads any file that it names.
    fn read(&self) -> Result<PositionInput, Diagnostic> {
        let text = self.words.iter().map(|word| word.trim()).collect::<Vec<_>>().join(" ");
        let is_file = |path: &str| path.to_lowercase().ends_with(".hb");
        let read = |path: &str| files::read_source(Path::new(path));
        Ok(match text.rsplit_once('#').filter(|(path, _)| is_file(path)) {
            Some((path, name)) => PositionInput::Puzzle { file: read(path)?, name: Some(name.into()) },
            None if is_file(&text) => PositionInput::Puzzle { file: read(&text)?, name: None },
            None if self.is_stdin() => PositionInput::Expression(read("-")?),
            None => PositionInput::Expression(Source::new("<expression>", text)),
        })
    }

    /// Reads the position, passes it to `use_case`, and prints the response.
    fn answer(
        &self,
        error_format: TextOrJson,
        context: &Context,
        use_case: impl FnOnce(PositionInput, &Settings) -> Response<String>,
    ) -> Result<Status, Failure> {
        let response = match self.read() {
            Ok(input) => use_case(input, &self.settings(context)),
            Err(error) => api::unreadable_input(error, error_format),
        };
        let (output, status) = context.show(response)?;
        context.print(output).map(|()| status)
    }
}
