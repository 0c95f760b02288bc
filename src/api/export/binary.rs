//! Checks that a build of this program can run on Gradescope's default image, Ubuntu 22.04.

use crate::diagnostics::{Code, Diagnostic};
use crate::support::text::quote_path;
use elf::ElfBytes;
use elf::abi::{EM_X86_64, PT_INTERP};
use elf::endian::AnyEndian;

/// The minor version of the image's C library, glibc 2.35.
const NEWEST_GLIBC: u32 = 35;
/// The path of the image's dynamic loader, as an ELF file stores it.
const LOADER: &[u8] = b"/lib64/ld-linux-x86-64.so.2\0";

/// The build of this program that the autograder will run.
pub struct Binary {
    /// The file that the user named, or `None` for the program that is running.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

impl Binary {
    /// Fails if this build cannot run on Gradescope.
    pub(super) fn check(&self) -> Result<(), Diagnostic> {
        let Err(why) = check_elf(&self.bytes) else { return Ok(()) };
        let name = self.name.as_deref().map_or("this build of hackenbush".into(), quote_path);
        let help = "on x86-64 Linux, run `cargo build --release --target x86_64-unknown-linux-musl` in hackenbush's source, \
            or build it on Ubuntu 22.04; then give that file as `--binary`";
        Err(Diagnostic::new(Code::Usage, format!("{name} cannot run on Gradescope: {why}"), help))
    }
}

/// Checks an executable's processor, dynamic loader and glibc version. The error is the reason why it cannot run on the
/// image.
fn check_elf(bytes: &[u8]) -> Result<(), String> {
    let file = ElfBytes::<AnyEndian>::minimal_parse(bytes).map_err(|_| "it is not a Linux program")?;
    if file.ehdr.e_machine != EM_X86_64 {
        return Err("it is not for x86-64 processors".into());
    }
    let loader = file.segments().and_then(|segments| segments.iter().find(|segment| segment.p_type == PT_INTERP));
    if loader.is_some_and(|loader| file.segment_data(&loader).ok() != Some(LOADER)) {
        return Err("it needs a dynamic loader that Ubuntu lacks".into());
    }
    // This string table names the symbol versions that the program needs. A static build needs none.
    let section = file.section_header_by_name(".dynstr").ok().flatten();
    let names = section.and_then(|section| file.section_data(&section).ok()).map_or(&[][..], |(names, _)| names);
    match newest_glibc(names).filter(|&minor| minor > NEWEST_GLIBC) {
        Some(minor) => Err(format!("it needs glibc 2.{minor}, and Ubuntu 22.04 has 2.{NEWEST_GLIBC}")),
        None => Ok(()),
    }
}

/// The highest minor version among the `GLIBC_2.x` names in a string table.
fn newest_glibc(names: &[u8]) -> Option<u32> {
    let minor = |name| str::from_utf8(name).ok()?.strip_prefix("GLIBC_2.")?.split('.').next()?.parse().ok();
    names.split(|&byte| byte == 0).filter_map(minor).max()
}

#[test]
fn glibc_versions_are_compared_as_numbers() {
    assert_eq!(newest_glibc(b"\0libc.so.6\0GLIBC_2.2.5\0GLIBC_2.39\0GLIBC_2.4\0GCC_4.2.0\0"), Some(39));
    assert_eq!(newest_glibc(b""), None);
}
