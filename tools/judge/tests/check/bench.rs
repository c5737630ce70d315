//! `cargo judge bench` prints its tables. What the figures are is no test's business.

use predicates::str::{contains, is_match};

use crate::support::{Scratch, c_source, judge};

fn bench(arguments: &[&str]) -> assert_cmd::assert::Assert {
    judge().args(["bench", "--runs=1"]).args(arguments).assert()
}

/// Matches a table with one row, of this many figures.
fn one_row(id: &str, figures: usize) -> impl predicates::Predicate<str> + use<> {
    is_match(format!(r"^.*\n.*\n\| {id} +(\| +[\d.?]+(%| \w+)? ){{{figures}}}\|\n$")).unwrap()
}

#[test]
fn each_table_has_a_row_of_figures() {
    bench(&["P2490"]).success().stdout(one_row("p2490", 5));
    bench(&["p2490", "--limits"]).success().stdout(one_row("p2490", 6));
    bench(&["p2490", "--growth"]).success().stdout(one_row("p2490", 6));
}

#[test]
fn a_users_program_is_timed_but_must_be_right() {
    let scratch = Scratch::new();
    for (answer, status) in [("896881173", 0), ("1", 1)] {
        let file = scratch.write("mine.c", c_source(&format!(r#"puts("{answer}");"#)));
        let run = bench(&["p2490", "--program", file.to_str().unwrap()]);
        let run = run.code(status).stdout(one_row("p2490", 8));
        assert_eq!(run.get_output().stderr.starts_with(b"Wrong Answer"), status == 1);
    }
    bench(&["p2490", "p2252", "--program", "mine.c"]).code(2).stderr(contains("exactly one"));
}
