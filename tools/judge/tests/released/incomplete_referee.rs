//! A referee that leaves out a part, or disturbs the protocol, gets an error which names the cause.

use predicates::str::{contains, starts_with};
use tempfile::TempDir;

use crate::checkout::Checkout;

const ID: &str = "incomplete-nim";
const REFEREE: &str = "problems/incomplete-nim/referee/main.rs";

// Parts of the referee of p2197.
const WIN: &str = r#"const WIN: &str = "Yes";"#;
const LOSS: &str = r#"Some("No")"#;
const SETTLE: &str = "fn settle(piles: &Self::Case) -> Option<Self::Case> {
        Some(piles::settle_nim(piles))
    }";

/// One test, because its steps share one checkout and one build.
#[test]
fn each_mistake_in_a_referee_is_named() {
    let scratch = TempDir::new().unwrap();
    let checkout = Checkout::new(scratch.path().join("checkout")).sharing_the_real_build();
    checkout.copy_problem("p2197", ID);
    let complete = checkout.read(REFEREE);
    let check_with = |old: &str, new: &str| {
        assert!(complete.contains(old), "the referee of p2197 no longer has `{old}`");
        checkout.write(REFEREE, complete.replace(old, new));
        checkout.check(ID)
    };

    let several_answers = format!("{WIN} const JUDGING: Judging = Judging::SeveralAnswers;");
    let interactive = format!("{WIN} const JUDGING: Judging = Judging::Interactive;");
    let always_drawn = "fn outcome(_: &Self::Case) -> Outcome { Outcome::Drawn }";
    let noisy = format!("{WIN} fn label(_: usize) -> String {{ println!(); String::new() }}");
    for (old, new, message) in [
        (SETTLE, "", "define `settle`, `outcome` or `second_method`"),
        (WIN, "", "define `WIN`"),
        (SETTLE, always_drawn, "`DRAW` if the game has draws"),
        (LOSS, "None", "a referee without `LOSS` must define `second_method`"),
        (WIN, &several_answers, "must define `accepts`"),
        (WIN, &interactive, "must define `interact`"),
        (WIN, &noisy, "printed to standard output"),
    ] {
        check_with(old, new).code(2).stderr(contains(message));
    }

    // Either of these is enough without `settle`.
    let outcome = "fn outcome(piles: &Self::Case) -> Outcome {
        piles::winning_move(piles).is_some().into()
    }";
    let second_method = "fn second_method(piles: &Self::Case) -> String {
        Self::verdict(piles::winning_move(piles).is_some())
    }";
    for replacement in [outcome, second_method] {
        check_with(SETTLE, replacement).success().stdout(starts_with("Accepted"));
    }
}
