//! The `SET` of a command: a puzzle file, or a folder of variants. Its answers are proved as it is read.

use super::context::{Context, Failure};
use super::{files, load};
use crate::diagnostics::{Code, Diagnostic, Severity, Source};
use crate::generate::{Manifest, ManifestEntry};
use crate::grade::SetVariants;
use crate::puzzle::{self, VerifiedSet};
use crate::support::BudgetLimits;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct Set {
    pub sets: SetVariants,
    /// Whose each variant is. A puzzle file has none.
    pub owners: Vec<ManifestEntry>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

impl Set {
    pub fn read(path: &Path, context: &Context) -> Result<Self, Failure> {
        Self::read_within(path, &context.budget_limits, context)
    }

    pub fn read_within(path: &Path, budget_limits: &BudgetLimits, context: &Context) -> Result<Self, Failure> {
        if !path.is_dir() {
            let original = Reading::of(path, budget_limits)?.shown(Severity::Warning, context)?.1;
            let sets = SetVariants { original, variants: Vec::new() };
            return Ok(Self { sets, owners: Vec::new(), files: vec![path.into()] });
        }
        let owners = manifest(path)?.students;
        let original = Reading::of(&path.join(Manifest::ORIGINAL), budget_limits)?.shown(Severity::Warning, context)?.1;
        let mut files: Vec<PathBuf> = owners.iter().map(|owner| path.join(&owner.file)).collect();
        let readings: Vec<_> = files.par_iter().map(|file| Reading::of(file, budget_limits)).collect();
        let variant = |(reading, file): (Result<Reading, Diagnostic>, &PathBuf)| {
            // The original's warnings have been shown, and would only be repeated.
            let variant = reading?.shown(Severity::Undecided, context)?.1;
            refuse_other_questions(&variant, &original, file)?;
            Ok(variant)
        };
        let variants = readings.into_iter().zip(&files).map(variant).collect::<Result<_, Failure>>()?;
        files.extend([Manifest::ORIGINAL, Manifest::FILE].map(|name| path.join(name)));
        Ok(Self { sets: SetVariants { original, variants }, owners, files })
    }
}

/// One puzzle file, with its text.
pub fn verified(path: &Path, context: &Context) -> Result<(Source, VerifiedSet), Failure> {
    Reading::of(path, &context.budget_limits)?.shown(Severity::Warning, context)
}

pub fn manifest(folder: &Path) -> Result<Manifest, Diagnostic> {
    let path = folder.join(Manifest::FILE);
    if !path.exists() {
        let message = format!("{} is a folder with no `{}`", files::name(folder), Manifest::FILE);
        let help = "name one puzzle file, or a folder that `hackenbush generate --like` wrote";
        return Err(Diagnostic::new(Code::WrongFile, message, help));
    }
    Manifest::parse(&load::source(&path)?.text, &files::name(&path))
}

fn refuse_other_questions(variant: &VerifiedSet, original: &VerifiedSet, file: &Path) -> Result<(), Diagnostic> {
    let outline =
        |verified: &VerifiedSet| Vec::from_iter(verified.asked().iter().map(|asked| (asked.id.clone(), asked.points)));
    if outline(variant) == outline(original) {
        return Ok(());
    }
    let message = format!("{} has other question ids or points than `{}`", files::name(file), Manifest::ORIGINAL);
    Err(Diagnostic::new(Code::WrongFile, message, "make them the same, in the same order"))
}

/// A file that has been checked, before anything is said about it.
struct Reading {
    source: Source,
    diagnostics: Vec<Diagnostic>,
    verified: Option<VerifiedSet>,
}

impl Reading {
    fn of(path: &Path, budget_limits: &BudgetLimits) -> Result<Self, Diagnostic> {
        let source = load::source(path)?;
        let checked = puzzle::check(&source.text, budget_limits);
        let diagnostics = checked.diagnostics.clone();
        Ok(Self { verified: checked.into_verified(&source.text), source, diagnostics })
    }

    /// Shows the diagnostics that are at least as grave as `least`.
    fn shown(mut self, least: Severity, context: &Context) -> Result<(Source, VerifiedSet), Failure> {
        self.diagnostics.retain(|found| found.code.severity() >= least);
        let status = context.report(Some(&self.source), &self.diagnostics);
        let mut verified = self.verified.ok_or(Failure::Reported(status))?;
        verified.set.language = context.language.unwrap_or(verified.set.language);
        if verified.asked().is_empty() {
            let message = format!("{} asks no question", files::name(Path::new(&self.source.name)));
            let help = "add a question that is worth points to a puzzle, as in `value: 1/2`";
            return Err(Diagnostic::new(Code::NoPuzzles, message, help).into());
        }
        Ok((self.source, verified))
    }
}
