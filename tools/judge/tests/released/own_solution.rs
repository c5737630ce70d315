//! Any right solution passes in the crate of a reference problem.

use predicates::str::contains;
use tempfile::TempDir;

use crate::checkout::Checkout;

const IN_CONTEST_STYLE: &str = r#"
use itertools::Itertools;
use proconio::{fastout, input};

static mut WINNERS: [&str; 2] = ["October wins!", "Roy wins!"];

#[fastout]
fn main() {
    input! { piles: [u32] }
    let mut answers = piles.iter().map(|pile| unsafe { WINNERS[usize::from(pile % 6 == 0)] });
    println!("{}", answers.join("\n"));
}"#;

#[test]
fn a_solution_may_use_fastout_itertools_and_unsafe_although_ours_does_not() {
    let scratch = TempDir::new().unwrap();
    let checkout = Checkout::new(scratch.path().join("checkout")).sharing_the_real_build();
    checkout.add_reference_problem("p4018");
    checkout.copy_problem("p4018", "copied-powers");
    checkout.write("problems/copied-powers/src/main.rs", IN_CONTEST_STYLE);
    checkout.test("copied-powers").success().stdout(contains("ok. 1 passed"));
}
