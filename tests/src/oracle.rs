//! The real binary against its referee, and the referee against the statement and the stored cases.

use std::fmt::Debug;
use std::process::Output;

use itertools::Itertools;
use judge::referee::{Generated, Kind, Referee};

use crate::{Binary, StoredCase, stored_cases, workspace_root};

/// Every file is legal, and is answered as the search or, beyond its reach, the theory says.
pub fn check_generated(binary: Binary, id: &str, referee: &dyn Referee, kind: Kind) {
    let files = referee.generate(kind, 1);
    assert!(!files.is_empty() && files.iter().map(|file| &file.name).all_unique());
    let mut losses = Vec::new();
    for Generated { name, input, expected } in files {
        let show = || {
            let kind = format!("{kind:?}").to_lowercase();
            format!("`cargo judge gen {id} --kind {kind} --name {name}`:\n{input:.2000}")
        };
        referee.validate(&input).unwrap_or_else(|error| panic!("{error:#} in {}", show()));
        let Output { status, stdout, stderr } = &binary.output(&input);
        let (output, errors) = (String::from_utf8_lossy(stdout), String::from_utf8_lossy(stderr));
        let is_clean = status.success() && errors.is_empty() && output.ends_with('\n');
        assert!(is_clean, "{status}, with {errors:?} on stderr, on {}", show());
        match expected {
            Some(expected) => assert_same(output.split('\n'), expected.split('\n'), "line", show),
            None => assert!(!matches!(kind, Kind::Small | Kind::Random), "unsearched {}", show()),
        }
        let printed = referee.losses_in_output(&output).unwrap_or_default();
        let by_theory = referee.losses_by_theory(&input).unwrap_or_default();
        assert_same(printed.iter(), by_theory.iter(), "is it lost? case", show);
        losses.extend(printed);
    }
    // No start of hdu6312 is lost.
    if matches!(kind, Kind::Random | Kind::Large) && !losses.is_empty() && id != "hdu6312" {
        let percent = 100 * losses.iter().filter(|&&lost| lost).count() / losses.len();
        assert!((40..=60).contains(&percent), "{percent}% of the cases are lost");
    }
}

/// Every legal stored case has the search's answer where the search reaches it. The cases that the
/// editorial cites must be legal; a user's may exceed the statement, as judges' data does.
pub fn check_stored(id: &str, referee: &dyn Referee) {
    let editorial = workspace_root().join("problems").join(id).join("README.md");
    let editorial = std::fs::read_to_string(editorial).unwrap_or_default();
    for StoredCase { name, input, output: stored } in stored_cases(id).expect("readable cases") {
        let show = || format!("judge-data/{id}/{name}.in:\n{input:.2000}");
        if let Err(error) = referee.validate(&input) {
            let is_cited = editorial.contains(&format!("/{name}.in"));
            assert!(!is_cited, "the statement is broken ({error:#}) by {}", show());
            continue;
        }
        if let Some(expected) = referee.oracle(&input) {
            assert_same(stored.split('\n'), expected.split('\n'), "line", show);
        }
        let by_theory = referee.losses_by_theory(&input);
        assert_eq!(referee.losses_in_output(&stored), by_theory, "{}", show());
    }
}

/// Names the first difference only, since there may be thousands of items.
fn assert_same<T: PartialEq + Debug>(
    actual: impl Iterator<Item = T>,
    expected: impl Iterator<Item = T>,
    unit: &str,
    show: impl Fn() -> String,
) {
    for (pair, number) in actual.zip_longest(expected).zip(1..) {
        let (actual, expected) = pair.left_and_right();
        assert!(actual == expected, "{unit} {number}: {actual:?}, not {expected:?}, on {}", show());
    }
}
