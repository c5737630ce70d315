//! Judging one program on one case. A [`Tester`] runs the program, alone or against an interactor,
//! and a [`Checker`] decides whether its output is right.

mod checker;
mod excerpt;
mod helper;
mod tester;
mod verdict;

pub use checker::Checker;
pub use excerpt::clip;
pub use helper::Helper;
pub use tester::{Factors, StartUp, TestResult, Tester};
pub use verdict::{Ruling, Verdict};
