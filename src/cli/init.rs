//! `init`: a starter folder.

use super::context::{Context, Failure, Status};
use super::files;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush init games-101")]
pub struct Args {
    /// The folder to fill; it is made if need be, and nothing in it is overwritten
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

const STARTER: [(&str, &str); 5] = [
    ("week1.hb", include_str!("starter/week1.hb")),
    ("answers.csv", include_str!("starter/answers.csv")),
    ("README.md", include_str!("starter/README.md")),
    (".github/workflows/puzzles.yml", include_str!("starter/github.yml")),
    (".gitlab-ci.yml", include_str!("starter/gitlab.yml")),
];

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    for (name, text) in STARTER {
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
