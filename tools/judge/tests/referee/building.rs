//! The first referee reuses what was built for the judge.

use std::collections::BTreeSet;

use assert_cmd::Command;

/// The features with which cargo builds each dependency of a package, as `NAME VERSION|FEATURES`.
fn builds_of(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--edges=normal,build", "--no-dedupe", "--prefix=none"]);
    let run = cargo.args(["--format={p}|{f}", "--package", package]).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).lines().map(String::from).collect()
}

#[test]
fn no_crate_is_built_again_with_other_features() {
    let of_judge = builds_of("impartial-games-judge");
    for build in builds_of("p2197-referee").difference(&of_judge) {
        let (name, _) = build.split_once('|').unwrap();
        let earlier = of_judge.iter().find(|other| other.starts_with(&format!("{name}|")));
        assert_eq!(earlier, None, "a referee builds {build}");
    }
}
