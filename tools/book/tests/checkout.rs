//! Builds the book of a tiny checkout. The tests in `browser/` try the real one.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::contains;
use tempfile::TempDir;

const FILES: [(&str, &str); 14] = [
    ("Cargo.toml", "[workspace]"),
    ("README.md", "# Front"),
    ("CHANGELOG.md", "# Changes"),
    ("docs/input.md", "# Input"),
    ("docs/submitting.md", "# Submitting"),
    ("docs/guide/README.md", "# Guide"),
    ("docs/guide/glossary.md", "# Glossary"),
    ("docs/guide/problems.md", "# Problems"),
    ("common/src/lib.rs", ""),
    ("tools/judge/src/bundle/mod.rs", ""),
    ("problems/mine/Cargo.toml", "package.name = 'mine'"),
    ("problems/mine/README.md", "# Mine"),
    ("problems/mine/editorial.md", "# Editorial"),
    ("problems/mine/src/main.rs", "fn main() {}"),
];

struct Checkout {
    root: TempDir,
}

impl Checkout {
    fn new() -> Self {
        let checkout = Self { root: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap() };
        for (file, text) in FILES {
            checkout.write(file, text);
        }
        let root = checkout.root.path();
        let package = Path::new(env!("CARGO_MANIFEST_DIR"));
        symlink(package, root.join("tools/book")).unwrap();
        // The book looks for the judge beside itself.
        symlink(package.join("tests/judge.sh"), root.join("judge")).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_book"), root.join("book")).unwrap();
        checkout
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let file = self.root.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.path().join(file)).unwrap()
    }

    fn page(&self, address: &str) -> String {
        self.read(&format!("target/book/site/{address}"))
    }

    /// The program `true` stands in for the Rust tools, so nothing is compiled.
    fn build(&self) -> Assert {
        let mut book = Command::new(self.root.path().join("book"));
        book.current_dir(&self.root).env("CARGO", "true").env("WASM_RUSTC", "true").assert()
    }
}

#[test]
fn a_fault_in_a_page_of_the_project_is_an_error() {
    let faults = [
        ("[a](missing.md)", "the link to missing.md is broken"),
        ("[a](../../..)", "the link to ../../.. is broken"),
        ("$\\nonsense$", "in the formula \\nonsense"),
        ("*a $b$*", "GitHub does not render $b$ inside italics"),
        ("**结论：**先手必胜", "`**` makes nothing bold"),
    ];
    for (markdown, message) in faults {
        let checkout = Checkout::new();
        checkout.write("docs/input.zh.md", markdown);
        checkout.build().code(2).stderr(contains(format!("docs/input.zh.md: {message}")));
    }
}

#[test]
fn an_unfinished_problem_gets_only_warnings() {
    let checkout = Checkout::new();
    checkout.write("problems/mine/README.md", "[a](missing.md) $\\nonsense$");
    checkout.write("problems/mine/src/main.rs", "unfinished");
    checkout.write("problems/bare/Cargo.toml", "package.name = 'bare'");
    checkout.write("problems/broken/Cargo.toml", "[");
    checkout.write("problems/gbk/Cargo.toml", "package.name = 'gbk'");
    checkout.write("problems/gbk/README.md", b"# \xb2\xa9\xde\xc4");
    checkout
        .build()
        .success()
        .stderr(contains("warning: problems/mine/README.md: the link to missing.md is broken"))
        .stderr(contains("warning: no bundle of problems/mine/src/main.rs"))
        .stderr(contains("warning: problems/gbk/README.md is not text"));
    let editorial = checkout.page("problems/mine/editorial.html");
    assert!(editorial.contains("unfinished"));
    assert!(!editorial.contains("Copy the whole program"));
}

#[test]
fn a_bundle_is_made_again_only_when_a_source_changes() {
    let checkout = Checkout::new();
    checkout.build().success();
    checkout.build().success();
    assert_eq!(checkout.read("calls.txt").lines().count(), 1);

    for (file, text) in [("common/src/lib.rs", "// two"), ("problems/mine/src/main.rs", "// one")] {
        checkout.write(file, text);
        checkout.build().success();
    }
    assert_eq!(checkout.read("calls.txt").lines().count(), 3);
    assert!(checkout.page("problems/mine/editorial.html").contains("// bundled\n// one// two"));
}

#[test]
fn a_link_stays_in_its_edition() {
    let checkout = Checkout::new();
    checkout.write("README.md", "# Front\n\n[a](docs/input.md#b)");
    checkout.write("docs/input.zh.md", "# 输入\n\n[a](submitting.md#c) [b](input.zh.md#d)");
    checkout.build().success();
    assert!(checkout.page("index.html").contains(r#"href="docs/input.html#b""#));
    assert!(checkout.page("index.zh.html").contains(r#"href="docs/input.zh.html#b""#));
    let translation = checkout.page("docs/input.zh.html");
    assert!(translation.contains("docs/submitting.zh.html#c"));
    assert!(translation.contains("docs/input.zh.html#d"));
}

#[test]
fn only_a_page_with_a_board_loads_its_script() {
    let checkout = Checkout::new();
    checkout.write("docs/input.md", "# Input\n\n<!-- board: bash 10 --max 3 -->\n");
    checkout.build().success();
    let page = checkout.page("docs/input.html");
    assert!(page.contains(r#"<div class="board" data-game="bash" data-position="10 --max 3">"#));
    assert!(page.contains("../boards/boards.js"));
    assert!(!checkout.page("index.html").contains("boards.js"));
}

#[test]
fn without_the_webassembly_target_the_book_says_what_to_install_and_builds_the_rest() {
    let checkout = Checkout::new();
    checkout.build().success().stderr(contains("rustup target add wasm32-unknown-unknown"));
    assert!(checkout.page("index.html").contains("Front"));
}
