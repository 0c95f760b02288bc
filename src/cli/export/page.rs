//! `export page`: the web page on which students answer a set.

use super::Args;
use crate::api::{self, HandInPages, Warnings};
use crate::cli::context::{Context, Failure};
use crate::cli::files::{self, Output};
use crate::diagnostics::{Code, Diagnostic, Status};
use crate::support::limits;
use crate::support::text::count;
use std::path::{Path, PathBuf};

const BUILT_PAGE: &str = "hackenbush.html";

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let (set_files, mut inputs) = files::read_set(&args.set)?;
    let built_path = args.page.map_or_else(find_built_page, Ok)?;
    let built = files::read_named(&built_path, limits::SOURCE_BYTES)?;
    inputs.push(built_path);
    let (set, _) = context.show(api::load_set(set_files, Warnings::Show, &context.settings))?;
    let pages = HandInPages::new(&set, &built, args.no_hints, &context.settings)?;
    let usage = |message: &str, help: &str| Err(Diagnostic::new(Code::Usage, message, help).into());
    match (pages.are_variants, args.out) {
        (true, None) => usage("each of these variants needs a page of its own", "write `--out DIR`"),
        (false, Some(_)) => usage("`--out` is for a folder of variants, and this set is one file", "write `-o FILE`"),
        (true, Some(out)) => {
            files::create_folder(&out)?;
            pages.pages().try_for_each(|page| Output::to(out.join(page.name)).write(&page.bytes, &inputs, context))?;
            let (pages, out) = (count(pages.pages().len(), "page"), files::name(&out));
            context.print(format!("Wrote {pages} in {out}. Give each student their own.\n"))?;
            Ok(Status::OK)
        }
        (false, None) => {
            let named_after_set = || Path::new(args.set.file_name().unwrap_or_default()).with_extension("html");
            let path =
                args.output.unwrap_or_else(|| if args.set == Path::new("-") { "-".into() } else { named_after_set() });
            let output = Output::to(path);
            pages.pages().try_for_each(|page| output.write(&page.bytes, &inputs, context))?;
            if let Some(path) = output.file() {
                context.print(format!(
                    "Wrote {}. Give it to the class, and grade the files that they save.\n",
                    files::name(path)
                ))?;
            }
            Ok(Status::OK)
        }
    }
}

/// A release has the page beside the program, and a checkout has it where `web/build` puts it.
fn find_built_page() -> Result<PathBuf, Diagnostic> {
    let beside_program = std::env::current_exe().map(|program| program.with_file_name(BUILT_PAGE));
    beside_program.into_iter().chain([Path::new("web/dist").join(BUILT_PAGE)]).find(|path| path.is_file()).ok_or_else(
        || {
            let help = "say where it is with `--page FILE`; it comes with each release, and `web/build` makes it";
            Diagnostic::new(Code::File, format!("cannot find the web page, `{BUILT_PAGE}`"), help)
        },
    )
}
