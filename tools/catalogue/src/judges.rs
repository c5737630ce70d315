//! The one table of judges. Its facts come from stored copies of their documents and of users'
//! reports, and none was tried on a live judge. `cargo judge tables` writes docs/judges.md from it.

use std::fmt;
use std::str::FromStr;

use crate::comparison::Comparison;
use crate::libraries::{
    ATCODER_CRATES, ATCODER_LIBRARY, ATCODER_PACKAGES, BOOST, GCC, NEW_GCC, NUMPY, PYPY, WINDOWS,
    X86,
};
use crate::profile::{Fact, Java, Profile, Refused, Rust};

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

const RUST: Rust = Rust {
    version: "1.88.0",
    editions: &["2024"],
    opt_level: 2,
    flags: &[],
    crates: &[],
    libraries: &[],
};

const JAVA: Java =
    Java { needs_main_class: false, flags: &["-DONLINE_JUDGE=true"], time_factor: 1 };
const JAVA_WITH_MAIN: Java = Java { needs_main_class: true, ..JAVA };

const ATCODER_HEADERS: Refused = Refused::Header("atcoder/");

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
    c_stack_kb: None,
    rust: Some(RUST),
    c: &["gnu17", "gnu99"],
    cpp: &["gnu++17", "gnu++20", "gnu++23", "gnu++14", "gnu++11", "gnu++98"],
    macros: &["ONLINE_JUDGE"],
    is_native: false,
    c_libraries: &[GCC, X86],
    python: Some(&[PYPY]),
    python_lacks: &[],
    java: JAVA,
    pascal_flags: &["-dONLINE_JUDGE"],
    environment: &[],
    takes_output: false,
    is_windows: false,
    is_old: false,
    has_visual_cpp: false,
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
    python: Some(&[]),
    java: JAVA_WITH_MAIN,
    is_old: true,
    ..OTHER
};

const OLD_WINDOWS: Profile = Profile {
    c_stack_kb: Some(2 << 10),
    c_libraries: &[GCC, WINDOWS],
    python: None,
    is_windows: true,
    has_visual_cpp: true,
    ..OLD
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
                is_native: true,
                c_libraries: &[GCC, NEW_GCC, X86],
                python: Some(&[PYPY, NUMPY]),
                python_lacks: &[ATCODER_PACKAGES],
                java: JAVA_WITH_MAIN,
                environment: &[("ONLINE_JUDGE", "luogu")],
                refuses: &[
                    Refused::Pragma("GCC optimize"),
                    Refused::Attribute("optimize"),
                    ATCODER_HEADERS,
                ],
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
                java: Java { time_factor: 2, ..JAVA_WITH_MAIN },
                compilers: Some("GCC and Visual C++"),
                assumed: &[Fact::C, Fact::Cpp],
                ..OLD_WINDOWS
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
                refuses: &[
                    Refused::Header("bits/stdc++.h"),
                    Refused::Type("__int128"),
                    Refused::Syntax {
                        name: "lambda expressions",
                        warning: "lambda expressions only",
                    },
                    Refused::Syntax { name: "range-based for loops", warning: "for loops only" },
                    Refused::Syntax {
                        name: "default member initializers",
                        warning: "member initializers only",
                    },
                ],
                c_libraries: &[WINDOWS],
                compilers: Some("MinGW GCC 4.4.0 and Visual C++ 2008"),
                assumed: &[Fact::C, Fact::Comparison],
                ..OLD_WINDOWS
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
                refuses: &[Refused::Syntax {
                    name: "the syntax of C++17",
                    warning: "only available with -std=c++17",
                }],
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
                takes_output: true,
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
                    flags: &["--cfg=atcoder"],
                    crates: &[("proconio", "0.5.0"), ("itertools", "0.14.0")],
                    libraries: &[ATCODER_CRATES],
                    ..RUST
                }),
                cpp: &["gnu++23"],
                macros: &["ONLINE_JUDGE", "ATCODER"],
                is_native: true,
                c_libraries: &[GCC, NEW_GCC, X86, ATCODER_LIBRARY, BOOST],
                python: Some(&[PYPY, NUMPY, ATCODER_PACKAGES]),
                java: JAVA_WITH_MAIN,
                pascal_flags: &["-dONLINE_JUDGE", "-Sd", "-Sh"],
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
                c_libraries: &[GCC, NEW_GCC, X86, WINDOWS],
                pascal_flags: &["-dONLINE_JUDGE", "-Mdelphi"],
                is_windows: true,
                python_lacks: &[NUMPY, ATCODER_PACKAGES],
                refuses: &[ATCODER_HEADERS],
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
                macros: &[],
                java: Java { flags: &[], ..JAVA },
                pascal_flags: &[],
                python_lacks: &[NUMPY, ATCODER_PACKAGES],
                refuses: &[ATCODER_HEADERS],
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
                c: &[],
                cpp: &["c++23", "c++20", "c++17"],
                macros: &["ONLINE_JUDGE", "EVAL"],
                is_native: true,
                c_libraries: &[GCC, NEW_GCC, X86, ATCODER_LIBRARY],
                java: JAVA_WITH_MAIN,
                assumed: &[Fact::Comparison],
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
