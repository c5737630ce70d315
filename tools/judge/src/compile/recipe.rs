//! One run of a compiler, under limits.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::BuildError;
use super::language::Language;
use super::source::Source;
use crate::program::Program;
use crate::runner::{Limits, Runner, Status};

const MEMORY_KB: u64 = 2 << 20;
const STACK_KB: u64 = 64 << 10;
/// A compiler or `java` is often a small program that finds the real one through these variables.
const TOOL_VARIABLES: &[&str] = &[
    "HOME",
    "USERPROFILE",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "JAVA_HOME",
    "SDKROOT",
    "DEVELOPER_DIR",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
];

/// All that is needed to build a source file.
#[derive(Clone)]
pub struct Recipe {
    pub source: Source,
    pub compiler: PathBuf,
    /// These follow the arguments in the table of languages.
    pub flags: Vec<OsString>,
    pub time_limit: Duration,
}

/// What came of running the compiler.
pub struct Attempt {
    /// `None` if the compiler refused the source.
    pub program: Option<Program>,
    pub messages: String,
}

impl Attempt {
    pub fn into_program(self) -> Result<Program, BuildError> {
        self.program.ok_or(BuildError::Compile { messages: self.messages })
    }
}

impl Recipe {
    pub fn with_flags(&self, flags: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut recipe = self.clone();
        recipe.flags.extend(flags.into_iter().map(Into::into));
        recipe
    }

    /// A compiler that passes a limit is an error at once, since other flags would not help.
    pub fn attempt(&self, runner: &Runner) -> Result<Attempt, BuildError> {
        let toolchain = self.source.language.toolchain();
        let output_folder = tempfile::tempdir_in(self.source.folder.path())?.keep();

        let mut compiler = Program::executable(&self.compiler);
        compiler.arguments = self.words_of(toolchain.build, &output_folder);
        compiler.arguments.extend_from_slice(&self.flags);
        compiler.inherits = TOOL_VARIABLES;
        let limits = Limits { stack_kb: STACK_KB, ..Limits::new(self.time_limit, MEMORY_KB) };
        let run = runner.run(&compiler, b"", limits)?;
        let messages = format!("{}{}", run.output_text(), run.errors);
        match run.status {
            Status::Success => {}
            Status::Failed(_) => return Ok(Attempt { program: None, messages }),
            status => {
                let messages = format!("the compiler {status}, and was stopped");
                return Err(BuildError::Compile { messages });
            }
        }

        let mut words = self.words_of(toolchain.run, &output_folder);
        let mut program = Program::executable(words.remove(0));
        program.arguments = words;
        if self.source.language == Language::Java {
            program.inherits = TOOL_VARIABLES;
        }
        program.folder = Some(self.source.folder.clone());
        Ok(Attempt { program: Some(program), messages })
    }

    /// A command from the table of languages, with its placeholders filled in.
    fn words_of(&self, command: &str, output_folder: &Path) -> Vec<OsString> {
        let executable = output_folder.join(format!("program{EXE_SUFFIX}"));
        let class = self.source.classes.as_ref().map_or("", |classes| &classes.entry);
        let placeholders = [
            ("SOURCE", self.source.file.as_os_str()),
            ("PROGRAM", executable.as_os_str()),
            ("FOLDER", output_folder.as_os_str()),
            ("CLASS", class.as_ref()),
            ("COMPILER", self.compiler.as_os_str()),
        ];
        let fill = |word: &str| {
            for (placeholder, value) in placeholders {
                if let Some(start) = word.strip_suffix(placeholder) {
                    let mut filled = OsString::from(start);
                    filled.push(value);
                    return filled;
                }
            }
            OsString::from(word)
        };
        command.split(' ').map(fill).collect()
    }
}
