//! The `hackenbush` command.

fn main() -> std::process::ExitCode {
    hackenbush::run()
}
