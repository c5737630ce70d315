//! The form of a row in the table of judges.

use std::fmt;

use crate::comparison::Comparison;
use crate::libraries::Library;

/// All that is known of a judge.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// How a manifest spells it.
    pub key: &'static str,
    pub name: &'static str,
    /// The forms of a problem's address, as regular expressions. Their groups are parts of its id.
    pub addresses: &'static [&'static str],
    /// What goes before those parts in the id.
    pub id_prefix: &'static str,
    /// How the ids of its problems start, with `#` for a digit.
    pub id_starts: &'static [&'static str],
    pub comparison: Comparison,
    /// The largest source file that it takes, if that is known.
    pub source_bytes: Option<usize>,
    /// `None` where the stack may fill the memory limit, or its size is not known.
    pub stack_kb: Option<u64>,
    /// The stack of a program in C or C++, where the linker makes it smaller than that.
    pub c_stack_kb: Option<u64>,
    /// `None` where the judge has no Rust, or one that is too old to use.
    pub rust: Option<Rust>,
    /// The standards of C that it offers, with the default first. It is empty if there is no C.
    pub c: &'static [&'static str],
    /// The same for C++.
    pub cpp: &'static [&'static str],
    /// The macros that it defines for C and C++.
    pub macros: &'static [&'static str],
    /// It builds C and C++ with `-march=native`, so a program may use all of its processor.
    pub is_native: bool,
    /// What it has for C and C++, and a user's machine may lack.
    pub c_libraries: &'static [Library],
    /// The same for Python, or `None` where the judge has no Python.
    pub python: Option<&'static [Library]>,
    /// Packages that its Python lacks, although a user's may have them.
    pub python_lacks: &'static [Library],
    pub java: Java,
    pub pascal_flags: &'static [&'static str],
    /// The environment variables that it sets.
    pub environment: &'static [(&'static str, &'static str)],
    /// It takes a program's output in place of the program.
    pub takes_output: bool,
    /// Its compilers are for Windows, so they know `__int64` and `%I64d`, and `long` has 32 bits.
    pub is_windows: bool,
    /// Its compilers are old. Their headers include each other, and they forgive a missing `return`.
    pub is_old: bool,
    /// It offers Visual C++ too, which takes the `/STACK` pragma, and `>>` after a template.
    pub has_visual_cpp: bool,
    /// What it refuses in C and C++.
    pub refuses: &'static [Refused],
    /// Its compilers for C and C++, in words, if they are known.
    pub compilers: Option<&'static str>,
    /// What else a user should know.
    pub remark: Option<&'static str>,
    /// The facts that come from someone else's report, and not from the judge itself.
    pub second_hand: &'static [Fact],
    /// The facts for which there is no source.
    pub assumed: &'static [Fact],
}

/// A part of a [`Profile`] that may be uncertain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Rust,
    C,
    Cpp,
    SourceBytes,
    Comparison,
}

impl Profile {
    /// The optimisation level of its Rust, or the usual one if it has no Rust.
    pub fn rust_opt_level(&self) -> u8 {
        self.rust.map_or(2, |rust| rust.opt_level)
    }

    /// The latest edition of its Rust, or the usual one if it has no Rust.
    pub fn rust_edition(&self) -> &'static str {
        self.rust.map_or("2024", |rust| rust.editions[0])
    }

    /// Whether there is a source for this fact.
    pub fn is_known(&self, fact: Fact) -> bool {
        !self.assumed.contains(&fact)
    }
}

/// A judge's Rust compiler.
#[derive(Clone, Copy, Debug)]
pub struct Rust {
    pub version: &'static str,
    /// The editions that it offers, with the latest first.
    pub editions: &'static [&'static str],
    pub opt_level: u8,
    pub flags: &'static [&'static str],
    /// The crates that it offers and that we use, each with its version.
    pub crates: &'static [(&'static str, &'static str)],
    /// The other crates that it offers.
    pub libraries: &'static [Library],
}

/// How a judge runs Java.
#[derive(Clone, Copy, Debug)]
pub struct Java {
    /// It saves the file as `Main.java`, and runs the class `Main`.
    pub needs_main_class: bool,
    /// The arguments of `java`.
    pub flags: &'static [&'static str],
    /// By how much it multiplies the time limit.
    pub time_factor: u32,
}

/// Something in C or C++ that a judge does not build.
#[derive(Clone, Copy, Debug)]
pub enum Refused {
    /// Each header whose name starts like this.
    Header(&'static str),
    Pragma(&'static str),
    Attribute(&'static str),
    Type(&'static str),
    /// Syntax of a later standard, which a new GCC builds with a warning.
    Syntax {
        name: &'static str,
        /// A part of that warning, without its quotation marks.
        warning: &'static str,
    },
}

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Header(name) if name.ends_with('/') => {
                write!(formatter, "`#include <{name}...>`")
            }
            Self::Header(name) => write!(formatter, "`#include <{name}>`"),
            Self::Pragma(words) => write!(formatter, "`#pragma {words}`"),
            Self::Attribute(name) => write!(formatter, "the attribute `{name}`"),
            Self::Type(name) => write!(formatter, "the type `{name}`"),
            Self::Syntax { name, .. } => write!(formatter, "{name}"),
        }
    }
}
