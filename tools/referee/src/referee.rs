//! What the author of a referee writes.

use anyhow::{Result, bail};
use catalogue::Framing;
use catalogue::protocol::Judging;
use rules::search::{OutOfReach, Outcome};

use crate::circle;
use crate::growth::Family;
use crate::player::Player;
use crate::random::Random;
use crate::reader::Reader;
use crate::shrink::Shrink;
use crate::size::Size;
use crate::writer::Writer;

/// Groups of test cases. Each group's name says what its cases have in common.
pub type Attacks<Case> = Vec<(&'static str, Vec<Case>)>;

/// The brute-force answer to one test case, without the final newline.
pub type Searched = Result<String, OutOfReach>;

/// If a statement allows very many test cases, the judge's real tests have far fewer, and accepted
/// programs depend on that. The files for such a problem have at most this many bytes.
pub const MODEST_BYTES: usize = 1_000_000;

/// The referee of one problem. Most of its functions work on a single test case.
///
/// It must say what the theory knows about a case. If the problem asks who wins, define at least one
/// of [`Self::settle`], [`Self::outcome`] and [`Self::second_method`], and the others follow from
/// it. `settle` is the most useful, because it also makes lost cases. For any other problem, define
/// `second_method`.
pub trait Referee: 'static {
    /// One test case.
    type Case: Shrink;

    /// How a file holds its cases.
    const FRAMING: Framing;
    /// The most cases that the statement allows in a file. `None` if it names no number.
    const MOST_CASES: Option<usize> = None;
    /// The most cases to generate for one file.
    const MOST_GENERATED_CASES: usize = match Self::MOST_CASES {
        Some(most) => most,
        None => 5_000,
    };
    /// The largest valid file to generate.
    const MOST_BYTES: usize = match (Self::FRAMING, Self::MOST_CASES) {
        (Framing::Single, _) | (_, Some(..=10_000)) => usize::MAX,
        _ => MODEST_BYTES,
    };
    /// How a program's work is judged.
    const JUDGING: Judging = Judging::OneAnswer;
    /// The answer to a won case, where that is always the same. Using it undefined is an error.
    const WIN: &str = "";
    /// The answer to a lost case. `None` if the problem does not ask who wins.
    const LOSS: Option<&str>;
    /// The answer to a drawn case, where the game has draws. Using it undefined is an error.
    const DRAW: &str = "";
    /// A description of the range that [`Self::small`] covers.
    const SMALL: &str;
    /// How many cases the benchmark's file holds.
    const HEAVY_CASES: usize;

    /// Reads a test case, and rejects it if the statement does not allow it.
    fn read(reader: &mut Reader) -> Result<Self::Case>;

    /// Writes a test case in the statement's input format.
    fn write(case: &Self::Case, writer: &mut Writer);

    /// Rejects test cases that are valid alone but not together, for example because their total
    /// size is too large. A generated file ends before the test case that would cause this.
    fn fit_together(_cases: &[Self::Case]) -> Result<()> {
        Ok(())
    }

    /// Whether this test case is small enough for brute force.
    fn reaches(case: &Self::Case) -> bool;

    /// Answers test cases by brute force, and remembers positions between them.
    fn oracle() -> impl FnMut(&Self::Case) -> Searched;

    /// Answers any valid test case, and shares no code with the solution. Override it if the answer
    /// says more than who wins.
    fn second_method(case: &Self::Case) -> String {
        Self::verdict(Self::outcome(case))
    }

    /// The answer for an [`Outcome`], or for a `bool` that says whether the first player wins.
    fn verdict(outcome: impl Into<Outcome>) -> String {
        let loss = const {
            Self::LOSS.expect(
                "a referee without `LOSS` must define `second_method`, and cannot use `verdict`",
            )
        };
        match outcome.into() {
            Outcome::Won => Self::WIN.into(),
            Outcome::Lost => loss.into(),
            Outcome::Drawn => Self::DRAW.into(),
        }
    }

    /// The line that the input has before test case `number`, which counts from 1. The library
    /// reads and writes it, so [`Self::read`] and [`Self::write`] must not.
    fn heading(_number: usize) -> String {
        String::new()
    }

    /// The text to print before the answer to test case `number`, which counts from 1.
    fn label(_number: usize) -> String {
        String::new()
    }

    /// For [`Judging::SeveralAnswers`]: judges the `output` for a whole file, given one right
    /// answer. It takes plain text, so that the problem's `tests/cases.rs` can share it.
    fn accepts(_input: &str, _expected: &str, _output: &str) -> Result<(), String> {
        const {
            assert!(
                !matches!(Self::JUDGING, Judging::SeveralAnswers),
                "a referee with several right answers must define `accepts`"
            );
        }
        Err("the problem has only one right answer".to_owned())
    }

    /// For [`Judging::Interactive`]: plays one case against a program. An error rejects the program.
    fn interact(_case: &Self::Case, _player: &mut Player) -> Result<()> {
        const {
            assert!(
                !matches!(Self::JUDGING, Judging::Interactive),
                "an interactive referee must define `interact`"
            );
        }
        bail!("the problem is not interactive")
    }

    /// Returns the test case itself if the theory says that it is lost. Otherwise it returns a
    /// similar valid test case that is lost, or `None` if it finds none.
    ///
    /// The default only recognises a lost case by its answer, and looks for no similar one.
    fn settle(case: &Self::Case) -> Option<Self::Case> {
        let loss = Self::LOSS?;
        let answer = circle::guard(|| Self::second_method(case))?;
        if answer == loss { Some(case.clone()) } else { None }
    }

    /// The outcome according to the theory, for a problem that asks who wins. Override it if
    /// `settle` is slow or the game has draws.
    fn outcome(case: &Self::Case) -> Outcome {
        match Self::settle(case) {
            Some(settled) if settled == *case => Outcome::Lost,
            _ => Outcome::Won,
        }
    }

    /// Every small case, in any order.
    fn small() -> Vec<Self::Case>;

    /// A random test case. A [`Size::Tiny`] one must be small enough for brute force.
    fn any(random: &mut Random, size: Size) -> Self::Case;

    /// Test cases at the limits. Each number that [`Self::read`] names must reach both of its
    /// bounds. As with attacks, the result of `settle` on each is used too.
    fn boundary(random: &mut Random) -> Vec<Self::Case>;

    /// Special test cases that random generation rarely produces.
    fn attacks(random: &mut Random) -> Attacks<Self::Case>;

    /// Inputs that can be generated in any size, for `cargo judge bench --growth`.
    fn growth() -> Vec<Family> {
        Vec::new()
    }
}
