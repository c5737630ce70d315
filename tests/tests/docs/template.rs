//! The guide's C++ template compiles, and prints the table that follows it.

use std::{env, fs};

use assert_cmd::Command;
use catalogue::workspace_root;

use crate::page::Page;

pub fn prints_its_table() {
    // Under `.ci/run`, a missing compiler is a failure.
    if env::var_os("CI").is_none() && Command::new("c++").arg("--version").output().is_err() {
        eprintln!("skipped, because there is no C++ compiler");
        return;
    }
    let page = Page::read(&workspace_root().unwrap().join("docs/guide/15-a-game-of-your-own.md"));
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("table.cpp");
    let program = folder.path().join("table");
    fs::write(&source, &page.code_blocks("cpp")[0]).unwrap();

    let mut compiler = Command::new("c++");
    compiler.args(["-std=c++11", "-Wall", "-Wextra", "-Werror"]);
    compiler.arg(source).arg("-o").arg(&program).assert().success();
    Command::new(program).assert().success().stdout(page.code_blocks("text").remove(0));
}
