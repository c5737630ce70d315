//! The one table of judges. Its facts come from stored copies of their documents and of users'
//! reports, and none was tried on a live judge. `cargo judge tables` writes docs/judges.md from it.

use std::fmt;
use std::str::FromStr;

use crate::Comparison;

/// Where a problem is submitted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judge {
    Luogu,
    Hdu,
    Poj,
    Uva,
    Spoj,
    Ipsc,
    AtCoder,
    Codeforces,
    Cses,
    LibraryChecker,
    #[default]
    Other,
}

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
    /// `None` where the judge has no Rust, or one that is too old to use.
    pub rust: Option<Rust>,
    /// The standards of C that it offers, with the default first.
    pub c: &'static [&'static str],
    /// The same for C++.
    pub cpp: &'static [&'static str],
    /// The macros that it defines for C and C++, besides `ONLINE_JUDGE`.
    pub macros: &'static [&'static str],
    /// The environment variables that it sets.
    pub environment: &'static [(&'static str, &'static str)],
    /// Its compilers are for Windows, so they know `__int64` and `%I64d`.
    pub is_windows: bool,
    /// Its compilers are old. Their headers include each other, and they forgive a missing `return`.
    pub is_old: bool,
    /// The preprocessor lines that it refuses.
    pub refuses: &'static [&'static str],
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
        self.rust.unwrap_or(RUST).opt_level
    }

    /// Whether it has proconio and itertools.
    pub fn offers_crates(&self) -> bool {
        self.rust.is_some_and(|rust| !rust.crates.is_empty())
    }
}

/// A judge's Rust compiler.
#[derive(Clone, Copy, Debug)]
pub struct Rust {
    pub version: &'static str,
    /// The editions that it offers, with the latest first.
    pub editions: &'static [&'static str],
    pub opt_level: u8,
    /// The crates that it offers and that we use, each with its version.
    pub crates: &'static [(&'static str, &'static str)],
}

const RUST: Rust = Rust { version: "1.88.0", editions: &["2024"], opt_level: 2, crates: &[] };

/// What is assumed where nothing is known.
const OTHER: Profile = Profile {
    key: "other",
    name: "other",
    addresses: &[],
    id_prefix: "",
    id_starts: &[],
    comparison: Comparison::Trimmed,
    source_bytes: None,
    stack_kb: None,
    rust: Some(RUST),
    c: &["gnu17", "gnu99"],
    cpp: &["gnu++17", "gnu++20", "gnu++23", "gnu++14", "gnu++11", "gnu++98"],
    macros: &[],
    environment: &[],
    is_windows: false,
    is_old: false,
    refuses: &[],
    compilers: None,
    remark: None,
    second_hand: &[],
    assumed: &[Fact::Rust, Fact::C, Fact::Cpp, Fact::Comparison],
};

/// An old judge: it takes no Rust, and tells Presentation Error from Wrong Answer.
const OLD: Profile = Profile {
    comparison: Comparison::Exact,
    rust: None,
    c: &["gnu99"],
    cpp: &["gnu++98"],
    is_old: true,
    ..OTHER
};

const MODERN: Profile =
    Profile { comparison: Comparison::Tokens, cpp: &["gnu++17", "gnu++20", "gnu++23"], ..OTHER };

impl Judge {
    pub const ALL: [Self; 11] = [
        Self::Luogu,
        Self::Hdu,
        Self::Poj,
        Self::Uva,
        Self::Spoj,
        Self::Ipsc,
        Self::AtCoder,
        Self::Codeforces,
        Self::Cses,
        Self::LibraryChecker,
        Self::Other,
    ];

    pub fn profile(self) -> Profile {
        match self {
            Self::Luogu => Profile {
                key: "luogu",
                name: "Luogu",
                addresses: &[
                    r"luogu\.[\w.]+/problem(?:new)?/(?:show/|solution/)?([a-z]+\d\w*|at_\w+)",
                    r"luogu\.[\w.]+/.*[?&]pid=([a-z]+\d\w*|at_\w+)",
                    r"vjudge[\w.]+/problem/(?:洛谷|%E6%B4%9B%E8%B0%B7)-(\w+)",
                ],
                id_starts: &["p#"],
                comparison: Comparison::Luogu,
                source_bytes: Some(50_000),
                c: &["c99"],
                cpp: &["c++14", "c++17", "c++20", "c++23", "c++11", "c++98"],
                environment: &[("ONLINE_JUDGE", "luogu")],
                refuses: &["#pragma GCC optimize"],
                second_hand: &[Fact::SourceBytes],
                assumed: &[],
                ..OTHER
            },
            Self::Hdu => Profile {
                key: "hdu",
                name: "HDU",
                addresses: &[
                    r"hdu\.edu\.cn/(?:showproblem|submit|statistic)\.php\?(?:.*&)?pid=(\d+)",
                    r"vjudge[\w.]+/problem/hdu-(\d+)",
                ],
                id_prefix: "hdu",
                id_starts: &["hdu"],
                source_bytes: Some(65_536),
                is_windows: true,
                compilers: Some("GCC and Visual C++"),
                assumed: &[Fact::C],
                ..OLD
            },
            Self::Poj => Profile {
                key: "poj",
                name: "POJ",
                addresses: &[
                    r"poj\.org/(?:problem\?(?:.*&)?|\w+\?problem_)id=(\d+)",
                    r"pku\.edu\.cn/JudgeOnline/problem\?id=(\d+)",
                    r"vjudge[\w.]+/problem/poj-(\d+)",
                ],
                id_prefix: "poj",
                id_starts: &["poj"],
                refuses: &["#include <bits/stdc++.h>"],
                is_windows: true,
                compilers: Some("MinGW GCC 4.4.0 and Visual C++ 2008"),
                assumed: &[Fact::C, Fact::Comparison],
                ..OLD
            },
            Self::Uva => Profile {
                key: "uva",
                name: "UVa",
                addresses: &[
                    r"onlinejudge\.org/external/\d+/p?(\d+)",
                    r"vjudge[\w.]+/problem/uva-(\d+)",
                ],
                id_prefix: "uva",
                id_starts: &["uva"],
                source_bytes: Some(10_000),
                c: &["c89"],
                cpp: &["gnu++11", "gnu++98"],
                compilers: Some("GCC 5.3"),
                remark: Some("Luogu forwards submissions to it, but not in Rust"),
                second_hand: &[Fact::SourceBytes],
                assumed: &[Fact::Comparison],
                ..OLD
            },
            Self::Spoj => Profile {
                key: "spoj",
                name: "SPOJ",
                addresses: &[
                    // A code is in capitals, and a list such as `problems/classical` is not.
                    r"spoj\.(?:com|pl)/(?:\w+/)?(?:problems|submit)/((?-i:[A-Z\d_]+))",
                    r"vjudge[\w.]+/problem/spoj-(\w+)",
                ],
                id_prefix: "spoj",
                id_starts: &["spoj", "sp#"],
                comparison: Comparison::Luogu,
                source_bytes: Some(50_000),
                rust: None,
                compilers: Some("GCC"),
                remark: Some("It has a rustc, which is probably too old"),
                assumed: &[Fact::C, Fact::Cpp, Fact::Comparison],
                ..OTHER
            },
            Self::Ipsc => Profile {
                key: "ipsc",
                name: "IPSC",
                addresses: &[r"ipsc\.ksp\.sk/(\d+)/(?:real|practice)/problems/([a-z])"],
                id_prefix: "ipsc",
                id_starts: &["ipsc"],
                comparison: Comparison::Luogu,
                remark: Some("You run the program yourself, and submit its output"),
                ..OTHER
            },
            Self::AtCoder => Profile {
                key: "atcoder",
                name: "AtCoder",
                addresses: &[
                    r"atcoder\.jp/(?:contests/[\w-]+/)?tasks/([\w-]+)",
                    r"atcoder\.jp/.*[?&]taskScreenName=([\w-]+)",
                    r"vjudge[\w.]+/problem/atcoder-([\w-]+)",
                ],
                id_starts: &["abc#", "arc#", "agc#", "at_"],
                source_bytes: Some(512 << 10),
                rust: Some(Rust {
                    version: "1.89.0",
                    crates: &[("proconio", "0.5.0"), ("itertools", "0.14.0")],
                    ..RUST
                }),
                cpp: &["gnu++23"],
                macros: &["ATCODER"],
                second_hand: &[Fact::Rust, Fact::Cpp, Fact::Comparison],
                assumed: &[Fact::C],
                ..MODERN
            },
            Self::Codeforces => Profile {
                key: "codeforces",
                name: "Codeforces",
                addresses: &[
                    r"codeforc(?:es\.\w+|\.es)/problemset/(?:problem|gymProblem)/(\d+)/(\w+)",
                    r"codeforc(?:es\.\w+|\.es)/(?:[\w/]+/)?(?:contest|gym)/(\d+)/problem/(\w+)",
                    r"codeforc(?:es\.\w+|\.es)/problemsets/acm(sgu)ru/problem/99999/(\d+)",
                    r"vjudge[\w.]+/problem/(?:codeforces|gym)-(\w+)",
                    r"vjudge[\w.]+/problem/(sgu)-(\d+)",
                ],
                id_prefix: "cf",
                id_starts: &["cf#"],
                source_bytes: Some(64_000),
                stack_kb: Some(256 << 10),
                rust: Some(Rust { version: "1.89.0", editions: &["2024", "2021"], ..RUST }),
                c: &["gnu11"],
                is_windows: true,
                second_hand: &[Fact::Rust, Fact::C, Fact::Cpp, Fact::SourceBytes, Fact::Comparison],
                assumed: &[],
                ..MODERN
            },
            Self::Cses => Profile {
                key: "cses",
                name: "CSES",
                addresses: &[
                    r"cses\.fi/\w+/(?:task|submit|view|stats)/(\d+)",
                    r"vjudge[\w.]+/problem/cses-(\d+)",
                ],
                id_prefix: "cses",
                id_starts: &["cses"],
                source_bytes: Some(128_000),
                rust: Some(Rust { version: "1.75.0", editions: &["2021"], ..RUST }),
                cpp: OTHER.cpp,
                second_hand: &[Fact::Rust],
                assumed: &[Fact::C, Fact::Cpp, Fact::Comparison],
                ..MODERN
            },
            Self::LibraryChecker => Profile {
                key: "library-checker",
                name: "Library Checker",
                addresses: &[r"yosupo\.jp/problem/(\w+)", r"vjudge[\w.]+/problem/yosupo-(\w+)"],
                id_prefix: "lc-",
                id_starts: &["lc-"],
                source_bytes: Some(1 << 20),
                rust: Some(Rust { version: "1.94.1", opt_level: 3, ..RUST }),
                assumed: &[Fact::C, Fact::Comparison],
                ..MODERN
            },
            Self::Other => OTHER,
        }
    }
}

impl FromStr for Judge {
    type Err = String;

    fn from_str(key: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|judge| judge.profile().key.eq_ignore_ascii_case(key))
            .ok_or_else(|| {
                let keys = Self::ALL.map(|judge| judge.profile().key).join(", ");
                format!("unknown judge `{key}`, expected one of {keys}")
            })
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.profile().name)
    }
}
