//! `init`: a starter folder.

use super::context::{Context, Failure};
use super::files;
use crate::api::STARTER_FILES;
use crate::diagnostics::Status;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush init games-101")]
pub struct Args {
    /// The folder to fill; it is made if need be, and nothing in it is overwritten
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    for (name, text) in STARTER_FILES {
        let path = args.folder.join(name);
        if path.symlink_metadata().is_ok() {
            context.print(format!("Kept {}, which is there already.\n", files::name(&path)))?;
            continue;
        }
        let folder = path.parent().unwrap_or(&args.folder);
        files::create_folder(folder)?;
        files::write_whole(&path, text.as_bytes())?;
        context.print(format!("Wrote {}.\n", files::name(&path)))?;
    }
    context.print("\nIn that folder, try:\n  hackenbush check\n  hackenbush grade week1.hb answers.csv\n")?;
    Ok(Status::OK)
}
