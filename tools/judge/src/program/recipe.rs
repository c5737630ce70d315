//! One run of a compiler, under limits.

use std::env::consts::EXE_SUFFIX;

use super::CompileError;
use super::source::Source;
use crate::prelude::*;

const MEMORY_KB: u64 = 2 << 20;

#[derive(Clone)]
pub struct Recipe {
    pub source: Source,
    pub compiler: PathBuf,
    /// These follow the arguments in the table of languages.
    pub options: Vec<OsString>,
    pub time_limit: Duration,
}

impl Recipe {
    pub fn with(&self, options: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut recipe = self.clone();
        recipe.options.extend(options.into_iter().map(Into::into));
        recipe
    }

    /// The program, unless the compiler refused, and the compiler's messages. Going past a limit
    /// is a [`CompileError`] at once, since other options would not help.
    pub fn follow(&self, runner: &Runner) -> Result<(Option<Program>, String)> {
        let Source { language, file, class, folder, .. } = &self.source;
        let output = tempfile::tempdir_in(folder.path())?.keep();
        let places = [
            ("SOURCE", file.clone()),
            ("PROGRAM", output.join(format!("program{EXE_SUFFIX}"))),
            ("FOLDER", output),
            ("CLASS", class.into()),
            ("COMPILER", self.compiler.clone()),
        ];
        let fill = |word: &str| {
            let filled = places.iter().find_map(|(name, place)| {
                Some(OsString::from_iter([word.strip_suffix(name)?.as_ref(), place.as_os_str()]))
            });
            filled.unwrap_or(word.into())
        };
        let arguments = language.build.split(' ').map(fill).chain(self.options.clone()).collect();
        let compiler = Program { arguments, ..Program::executable(&self.compiler) };
        let limits = Limits { stack_kb: 64 << 10, ..Limits::new(self.time_limit, MEMORY_KB) };
        let run = runner.run(&compiler, b"", limits)?;
        let messages = String::from_utf8_lossy(&run.output).into_owned() + &run.errors;
        match run.status {
            Status::Success => {}
            Status::Failed(_) => return Ok((None, messages)),
            status => bail!(CompileError(format!("the compiler {status}, and was stopped"))),
        }
        let mut arguments: Vec<_> = language.run.split(' ').map(fill).collect();
        let program = Program::executable(arguments.remove(0));
        Ok((Some(Program { arguments, _folder: Some(folder.clone()), ..program }), messages))
    }
}
