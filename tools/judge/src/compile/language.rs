//! The one table of languages, and the one lookup of their compilers.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    Pascal,
}

/// How a language is built and run.
///
/// In a command, a word may end in `SOURCE`, `PROGRAM`, `FOLDER` or `CLASS`, which stand for the
/// source file, the executable to make, the folder that holds it, and Java's main class.
pub(super) struct Toolchain {
    /// The first of these that is installed is used.
    compilers: &'static [&'static str],
    /// Arguments with which the compiler only shows that it works. If it prints the path of a file,
    /// that file is the compiler.
    probe: &'static [&'static str],
    /// The compiler's arguments.
    pub build: &'static str,
    /// The command that runs the result. `COMPILER` stands for the compiler.
    pub run: &'static str,
    /// For a language with a runtime, a program that only starts it.
    pub empty_program: Option<&'static str>,
}

impl Language {
    pub const ALL: [Self; 6] =
        [Self::C, Self::Cpp, Self::Rust, Self::Python, Self::Java, Self::Pascal];

    /// The language that the file's extension names.
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Pascal => "Pascal",
        }
    }

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Rust => &["rs"],
            Self::Python => &["py"],
            Self::Java => &["java"],
            Self::Pascal => &["pas"],
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// This machine's compiler. The variable `RUSTC` chooses the one for Rust, as it does for cargo.
    pub fn compiler(self) -> Result<PathBuf> {
        if self == Self::Rust
            && let Some(chosen) = env::var_os("RUSTC")
        {
            return Ok(chosen.into());
        }
        let names = self.toolchain().compilers;
        let found = names.iter().find_map(|name| self.probe(name));
        found.with_context(|| {
            format!("no compiler for this file: install `{}`", names.join("` or `"))
        })
    }

    /// The same, but a text that imports a module of PyPy gets PyPy if it is installed.
    pub(super) fn compiler_for(self, text: &str) -> Result<PathBuf> {
        if self == Self::Python
            && (text.contains("pypyjit") || text.contains("__pypy__"))
            && let Some(pypy) = self.probe("pypy3")
        {
            return Ok(pypy);
        }
        self.compiler()
    }

    /// A search of the path is not enough: Windows and macOS have stubs that only offer to install
    /// Python or Java.
    fn probe(self, name: &str) -> Option<PathBuf> {
        let output = Command::new(name).args(self.toolchain().probe).output().ok()?;
        let printed = PathBuf::from(String::from_utf8_lossy(&output.stdout).as_ref());
        output.status.success().then(|| if printed.is_file() { printed } else { name.into() })
    }

    pub(super) fn toolchain(self) -> Toolchain {
        match self {
            Self::C => Toolchain {
                compilers: &["cc", "gcc", "clang"],
                probe: &["--version"],
                build: "-O2 -x c SOURCE -lm -o PROGRAM",
                run: "PROGRAM",
                empty_program: None,
            },
            Self::Cpp => Toolchain {
                compilers: &["c++", "g++", "clang++"],
                probe: &["--version"],
                build: "-O2 -x c++ SOURCE -lm -o PROGRAM",
                run: "PROGRAM",
                empty_program: None,
            },
            Self::Rust => Toolchain {
                compilers: &["rustc"],
                probe: &["--version"],
                build: "--crate-name=solution -Awarnings SOURCE -o PROGRAM",
                run: "PROGRAM",
                empty_program: None,
            },
            Self::Python => Toolchain {
                compilers: &["python3", "python", "py"],
                // The `python3` on the path is often a wrapper that is slow to start.
                probe: &[
                    "-I",
                    "-c",
                    "import sys; sys.stdout.buffer.write(sys.executable.encode())",
                ],
                build: "-X pycache_prefix=FOLDER -m py_compile SOURCE",
                run: "COMPILER SOURCE",
                empty_program: Some(""),
            },
            Self::Java => Toolchain {
                compilers: &["javac"],
                probe: &["-version"],
                build: "-encoding UTF-8 -nowarn -d FOLDER SOURCE",
                // The heap starts small, so that garbage is collected before it fills the memory.
                run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -Xss256m -cp FOLDER CLASS",
                empty_program: Some(
                    "class Main { public static void main(String[] arguments) { \
                     new java.util.Scanner(\"1\").nextInt(); } }",
                ),
            },
            Self::Pascal => Toolchain {
                compilers: &["fpc"],
                probe: &["-iV"],
                build: "-O2 -l- -v0 -FEFOLDER -oPROGRAM SOURCE",
                run: "PROGRAM",
                empty_program: None,
            },
        }
    }
}
