//! The one table of languages.

use crate::prelude::*;
use catalogue::Profile;

/// In a command, a word may end in `SOURCE`, `PROGRAM`, `FOLDER` or `CLASS`, which stand for the
/// source file, the executable to make, the folder that holds it, and Java's main class.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The first of these that is installed is used.
    compilers: &'static [&'static str],
    /// Arguments with which the compiler only shows that it works.
    probe: &'static [&'static str],
    /// The compiler's arguments.
    pub build: &'static str,
    /// The command that runs the result. `COMPILER` stands for the compiler.
    pub run: &'static str,
    /// The standards that a judge offers, with its default first.
    pub offered: fn(&Profile) -> &'static [&'static str],
    /// The standards to try, with a warning, when none of the judge's works.
    pub fallbacks: &'static [&'static str],
    /// For a language with a runtime, a program that only starts it.
    pub idle: Option<&'static str>,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    compilers: &["cc", "gcc", "clang"],
    probe: &["--version"],
    build: "-O2 -DONLINE_JUDGE -x c SOURCE -lm -o PROGRAM",
    run: "PROGRAM",
    offered: |judge| judge.c,
    fallbacks: &["gnu17"],
    idle: None,
};

const ONE_STANDARD: Language = Language { offered: |_| &[], fallbacks: &[], ..C };

pub static LANGUAGES: [Language; 6] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        compilers: &["c++", "g++", "clang++"],
        build: "-O2 -DONLINE_JUDGE -x c++ SOURCE -lm -o PROGRAM",
        offered: |judge| judge.cpp,
        fallbacks: &["gnu++17", "gnu++11"],
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compilers: &["rustc"],
        build: "--crate-name=solution -Awarnings SOURCE -o PROGRAM",
        offered: |judge| judge.rust.map_or(&["2024"], |rust| rust.editions),
        fallbacks: &["2024"],
        ..C
    },
    Language {
        name: "Python",
        extensions: &["py"],
        compilers: &["python3", "python", "py"],
        // The `python3` on the path is often a wrapper that is slow to start.
        probe: &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
        build: "-X pycache_prefix=FOLDER -m py_compile SOURCE",
        run: "COMPILER SOURCE",
        idle: Some(""),
        ..ONE_STANDARD
    },
    Language {
        name: "Java",
        extensions: &["java"],
        compilers: &["javac"],
        probe: &["-version"],
        build: "-encoding UTF-8 -nowarn -d FOLDER SOURCE",
        // The heap starts small, so that garbage is collected before it fills the memory limit.
        run: "java -DONLINE_JUDGE=true -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -Xss256m \
              -cp FOLDER CLASS",
        idle: Some(
            "class Main { public static void main(String[] arguments) { \
             new java.util.Scanner(\"1\").nextInt(); } }",
        ),
        ..ONE_STANDARD
    },
    Language {
        name: "Pascal",
        extensions: &["pas"],
        compilers: &["fpc"],
        probe: &["-iV"],
        build: "-O2 -l- -v0 -dONLINE_JUDGE -FEFOLDER -oPROGRAM SOURCE",
        ..ONE_STANDARD
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn is_c_family(&self) -> bool {
        matches!(self.name, "C" | "C++")
    }

    /// If the probe prints the path of a file, that file is the compiler.
    pub fn compiler(&self) -> Result<PathBuf> {
        let installed = self.compilers.iter().find_map(|&name| {
            let output = Command::new(name).args(self.probe).output().ok()?;
            let printed = PathBuf::from(&*String::from_utf8_lossy(&output.stdout));
            output.status.success().then(|| if printed.is_file() { printed } else { name.into() })
        });
        let choices = self.compilers.join("` or `");
        installed.with_context(|| format!("no compiler for this file: install `{choices}`"))
    }
}
