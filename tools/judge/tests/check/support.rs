//! What the tests of this folder share.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use assert_cmd::Command;
use catalogue::{Catalogue, Judge};
use end_to_end::relocated;
use judge::compile::{Compiler, Language};
use judge::program::Program;
use judge::runner::Runner;
use tempfile::TempDir;

pub static JUDGE: LazyLock<&str> = LazyLock::new(|| relocated(env!("CARGO_BIN_EXE_judge")));

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load().unwrap());

pub fn runner() -> Runner {
    Runner::through(*JUDGE)
}

/// Builds a file for a judge of which nothing is known.
pub fn compile(file: &Path) -> anyhow::Result<Program> {
    Ok(Compiler::new(&CATALOGUE, &runner(), Judge::Other).compile(file)?.program)
}

pub fn judge() -> Command {
    Command::new(*JUDGE)
}

/// With this, a busy machine makes no check `Incomplete`.
pub const NO_HURRY: &str = "--budget=3600";

/// `cargo judge check ID PROGRAM`
pub fn check(id: &str, program: &Path) -> Command {
    let mut command = judge();
    command.args(["check", id, NO_HURRY]).arg(program);
    command
}

/// The same on the sample alone, where only the building is in question.
pub fn check_sample(id: &str, program: &Path) -> Command {
    let mut command = check(id, program);
    command.arg("--case").arg(CATALOGUE.find(id).unwrap().data_folder.join("sample-1.in"));
    command
}

/// A test whose compiler is missing is skipped, and says so. If `CI` is set, it fails instead.
pub fn is_installed(language: Language) -> bool {
    let Err(error) = language.compiler() else { return true };
    assert!(std::env::var_os("CI").is_none(), "CI must test {}: {error}", language.name());
    // Unlike `eprintln!`, this is not captured.
    let _ = writeln!(std::io::stderr(), "skipped a test of {}: {error}", language.name());
    false
}

/// A C program of which `body` is the `main`.
pub fn c_source(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} return 0; }}")
}

/// A C program for hdu1846 that runs `answer` on each pile `n` and limit `m`.
pub fn bash_source(answer: &str) -> String {
    c_source(&format!(
        r#"int cases, n, m;
        scanf("%d", &cases);
        while (cases-- && scanf("%d %d", &n, &m) == 2) {{
            const char *winner = n % (m + 1) ? "first" : "second";
            {answer}
        }}"#
    ))
}

/// A program for p2197, in C or C++, that runs `answer` on each xor `sum`. It starts on line 2.
pub fn nim_source(before: &str, answer: &str) -> String {
    format!(
        r#"{before}
        #include <stdio.h>
        int main(void) {{
            int cases, count, pile, sum;
            for (scanf("%d", &cases); cases--;) {{
                for (sum = 0, scanf("%d", &count); count--; sum ^= pile) scanf("%d", &pile);
                {answer}
            }}
            return 0;
        }}"#
    )
}

pub const NIM_ANSWER: &str = r#"puts(sum ? "Yes" : "No");"#;

/// A temporary folder with spaces and Chinese in its name.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("我的 代码 ").unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, contents).unwrap();
        file
    }
}
