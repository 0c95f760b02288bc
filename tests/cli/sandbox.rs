//! A temporary folder in which to run the binary.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A temporary folder, which is the working directory of the commands run in it.
pub struct Sandbox(tempfile::TempDir);

/// The exit code and output of a finished command.
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The absolute form of a path that is relative to the root of the repository.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Runs a command that needs no files.
pub fn run(args: &[&str]) -> Run {
    Sandbox::new().run(args)
}

/// The body of each field with this key in a puzzle file. Only fields written on one line are supported.
pub fn fields<'a>(file: &'a str, key: &str) -> Vec<&'a str> {
    let lines = file.lines().filter_map(|line| line.trim().split_once(": "));
    lines.filter(|(name, _)| name.split('(').next() == Some(key)).map(|(_, body)| body).collect()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file into the folder.
    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs the binary with the arguments in `words`, which is split at each space.
    pub fn words(&self, words: &str) -> Run {
        self.run(&words.split(' ').collect::<Vec<_>>())
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hackenbush"));
        command
            .args(args)
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs a shell script, in which `hackenbush` is the binary under test.
    pub fn shell(&self, script: &str) -> Run {
        let folder = Path::new(env!("CARGO_BIN_EXE_hackenbush")).parent().unwrap();
        let mut command = Command::new("bash");
        command.args(["-c", &format!("PATH=\"$0:$PATH\"\n{script}")]).arg(folder).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Run::of(command, b"")
    }

    /// The bytes of every file below the folder, by relative path. A symbolic link gives the name of its target.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![self.0.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
                let name = path.strip_prefix(self.0.path()).unwrap().to_string_lossy().into_owned();
                match path.read_link() {
                    Ok(target) => drop(files.insert(name, target.into_os_string().into_encoded_bytes())),
                    Err(_) if path.is_dir() => folders.push(path),
                    Err(_) => drop(files.insert(name, std::fs::read(&path).unwrap_or_default())),
                }
            }
        }
        files
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.pipe(args, "")
    }

    /// Runs the binary with `input` as its standard input.
    pub fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(args), input.as_ref())
    }
}

impl Run {
    /// Runs a command with `input` as its standard input, and asserts that it did not panic.
    pub fn of(mut command: Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { code: output.status.code().expect("killed by a signal"), stdout, stderr }
    }

    /// Asserts that the run succeeded with nothing on standard error, and returns its standard output.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""), "{}", self.stdout);
        self.stdout
    }

    /// Asserts that the run exited with `code`, and parses each line of its standard output as JSON.
    #[track_caller]
    pub fn json(&self, code: i32) -> Vec<serde_json::Value> {
        assert_eq!(self.code, code, "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Both output streams and the exit code as one text, for a snapshot.
    pub fn transcript(&self) -> String {
        let streams = [("stderr", &self.stderr), ("stdout", &self.stdout)];
        let shown = streams
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| format!("--- {name}\n{}\n", text.trim_end()));
        shown.chain([format!("--- exit {}\n", self.code)]).collect()
    }
}
