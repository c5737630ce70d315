//! A problem is its two folders: a copy of them under a new id is a fully refereed problem.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use tempfile::TempDir;

use crate::checkout::Checkout;

#[test]
fn a_copied_problem_is_refereed_and_its_faults_stay_its_own() {
    let scratch = TempDir::new().unwrap();
    let checkout = Checkout::new(scratch.path().join("checkout")).sharing_the_real_build();
    checkout.copy_problem("p2197", "copied-nim");
    checkout.check("copied-nim").success().stdout(contains("large files"));

    // This mistake shows only beyond the search's reach, where the second method answers.
    let main = "problems/copied-nim/src/main.rs";
    checkout.write(main, checkout.read(main).replace("== 0", "% 8192 == 0"));
    let report = starts_with("Wrong Answer").and(contains("from the second method"));
    checkout.check("copied-nim").code(1).stdout(report);

    let referee = "problems/copied-nim/referee/main.rs";
    let sound = checkout.read(referee);
    checkout.write(
        referee,
        sound.replace("Search::new(Nim)", "Search::new(referee::literal::rules::MisereNim)"),
    );
    checkout.check("copied-nim").code(2).stderr(contains("its second method disagree"));

    checkout.write(referee, sound + "no Rust");
    checkout.check("copied-nim").code(2).stderr(contains("cannot build the referee of copied-nim"));
    checkout.check("p2197").success();
}
