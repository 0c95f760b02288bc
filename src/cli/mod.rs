//! The command line. It reads arguments and files, calls [`crate::api`], and writes to files and the terminal.
// `clippy.toml` forbids input and output everywhere else.
#![allow(clippy::disallowed_methods, clippy::disallowed_macros, clippy::disallowed_types)]

mod check;
mod completions;
mod context;
mod export;
mod files;
mod fmt;
mod generate;
mod grade;
mod init;
mod lsp;
mod position;
mod progress;
mod sheet;
mod threads;

use crate::api::{self, Settings};
use crate::i18n::Language;
use crate::support::{BudgetLimits, limits};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use context::{Context, Failure};
use std::ffi::OsString;
use std::process::ExitCode;

/// Solve Hackenbush positions exactly, check puzzle files, and grade a class.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  hackenbush explain 'g (g3, g2, g)'
  hackenbush check puzzles
  hackenbush grade week3.hb answers.csv

Exit codes: 0 all is well, 1 a stated answer is wrong, 2 bad input, 3 undecided."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How values are printed
    #[arg(long, global = true, value_enum, default_value_t = Notation::Ascii, help_heading = "Common options")]
    notation: Notation,
    /// The language that students read [default: the puzzle file's, or en]
    #[arg(long, global = true, value_parser = language(), help_heading = "Common options")]
    lang: Option<Language>,
    /// The work allowed for each position or question; a student's answer gets a fortieth
    #[arg(long, global = true, value_name = "N", default_value_t = limits::DEFAULT_WORK, help_heading = "Common options")]
    budget: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Compile puzzle files and prove each stated answer
    Check(check::Args),
    /// Print the exact value of a position
    Eval(position::eval::Args),
    /// List the cuts of a position, and which of them win
    Moves(position::moves::Args),
    /// Reduce a position step by step
    Explain(position::explain::Args),
    /// Mark a class's answers
    Grade(grade::Args),
    /// Draw a position as SVG, PNG or TikZ
    Draw(position::draw::Args),
    /// Print a worksheet, or its key with illustrated solutions
    Sheet(sheet::Args),
    /// Make new puzzles, or a variant of a set for each student
    Generate(Box<generate::Args>),
    /// Make hand-in pages from a set, or package it for another service
    Export(export::Args),
    /// Make a starter folder with puzzles, a made-up class and CI files
    Init(init::Args),
    /// Lay puzzle files out in the one standard way
    Fmt(fmt::Args),
    /// Serve an editor, by the Language Server Protocol on standard input and output
    Lsp(lsp::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// The choices of `--notation`. It mirrors [`api::Notation`], so that the public type does not depend on clap.
#[derive(Clone, Copy, ValueEnum)]
enum Notation {
    Ascii,
    Unicode,
    Latex,
    Braces,
}

/// The parser for `--lang`, which accepts the code of each available language.
fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .map(|code| Language::from_code(&code).unwrap_or_default())
}

impl Cli {
    fn settings(&self) -> Settings {
        let notation = match self.notation {
            Notation::Ascii => api::Notation::Ascii,
            Notation::Unicode => api::Notation::Unicode,
            Notation::Latex => api::Notation::Latex,
            Notation::Braces => api::Notation::Braces,
        };
        Settings { budget_limits: BudgetLimits::of(self.budget), notation, language: self.lang, rules: None }
    }
}

/// Runs the `hackenbush` command on the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse_from(shield_expressions(std::env::args_os().collect()));
    let context = Context::new(cli.settings());
    let work = || match cli.command {
        Command::Check(args) => check::run(args, &context),
        Command::Eval(args) => position::eval::run(args, &context),
        Command::Moves(args) => position::moves::run(args, &context),
        Command::Explain(args) => position::explain::run(args, &context),
        Command::Grade(args) => grade::run(args, &context),
        Command::Init(args) => init::run(args, &context),
        Command::Fmt(args) => fmt::run(args, &context),
        Command::Lsp(_) => lsp::run(&context),
        Command::Completions(args) => completions::run(args, &context),
        Command::Draw(args) => position::draw::run(args, &context),
        Command::Sheet(args) => sheet::run(args, &context),
        Command::Generate(args) => generate::run(*args, &context),
        Command::Export(args) => export::run(args, &context),
    };
    let result = threads::pool(None).map_err(Failure::from).and_then(|pool| pool.install(work));
    ExitCode::from(result.unwrap_or_else(|failure| context.fail(failure)).exit_code())
}

/// Puts a space before each expression that starts with a minus sign, as in `eval -1/2`, so that clap does not take it
/// for a flag.
fn shield_expressions(mut args: Vec<OsString>) -> Vec<OsString> {
    let takes_expression = |arg: &OsString| ["eval", "moves", "explain", "draw"].iter().any(|name| arg == name);
    let Some(command) = args.iter().position(takes_expression) else { return args };
    for arg in &mut args[command..] {
        let text = arg.to_string_lossy();
        let is_long_flag = text
            .strip_prefix("--")
            .is_some_and(|name| name.is_empty() || name.starts_with(|c: char| c.is_ascii_alphabetic()));
        if text.starts_with('-') && !is_long_flag && !["-", "-h", "-V", "-o"].contains(&&*text) {
            *arg = format!(" {text}").into();
        }
    }
    args
}
