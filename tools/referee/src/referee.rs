//! What the author of a referee writes.

use anyhow::Result;
use judging::Framing;
use literal::search::{OutOfReach, Outcome};

use crate::format::{Reader, Writer};
use crate::growth::Family;
use crate::player::Player;
use crate::protocol::Judging;
use crate::random::{Random, Size};
use crate::shrink::Shrink;

/// Cases under the name of what they have in common.
pub type Attacks<Case> = Vec<(&'static str, Vec<Case>)>;

/// The search's answer to one case, without the final newline.
pub type Searched = Result<String, OutOfReach>;

/// Where a statement allows very many cases, the judge's data has far fewer, and programs that it
/// accepts rely on that. Such a problem's files stay within this many bytes.
pub const MODEST_BYTES: usize = 1_000_000;

/// One problem, a case at a time.
pub trait Referee: 'static {
    type Case: Shrink;

    const FRAMING: Framing;
    /// The most cases that the statement allows in a file. `None` if it names no number.
    const MOST_CASES: Option<usize> = None;
    /// The largest legal file to generate.
    const MOST_BYTES: usize = match (Self::FRAMING, Self::MOST_CASES) {
        (Framing::Single, _) | (_, Some(..=10_000)) => usize::MAX,
        _ => MODEST_BYTES,
    };
    const JUDGING: Judging = Judging::OneAnswer;
    /// The answer to a won case, where that is always the same.
    const WIN: &str = "";
    /// The answer to a lost case. `None` if the problem does not ask who wins.
    const LOSS: Option<&str>;
    /// The answer to a drawn case, where the game has draws.
    const DRAW: &str = "";
    /// What [`Self::small`] exhausts, in words.
    const SMALL: &str;
    /// How many cases the benchmark's file holds.
    const HEAVY_CASES: usize;

    /// Reads a case, and refuses one that breaks the statement.
    fn read(reader: &mut Reader) -> Result<Self::Case>;

    /// Writes a case, in the statement's lines.
    fn write(case: &Self::Case, writer: &mut Writer);

    /// Refuses cases that are legal alone but not in one file, as when their sizes add up to too
    /// much. Generated files stop before the case that would break this.
    fn fit_together(_cases: &[Self::Case]) -> Result<()> {
        Ok(())
    }

    /// Whether the search answers this case in a moment.
    fn reaches(case: &Self::Case) -> bool;

    /// Answers cases by the literal rules alone, and remembers positions from one to the next.
    fn oracle() -> impl FnMut(&Self::Case) -> Searched;

    /// Answers any legal case, and shares no code with the solution. Replace it wherever the
    /// answer says more than who wins.
    fn second_method(case: &Self::Case) -> String {
        Self::verdict(Self::outcome(case))
    }

    /// The answer for an [`Outcome`], or for a `bool` that says whether the starter wins.
    fn verdict(outcome: impl Into<Outcome>) -> String {
        match outcome.into() {
            Outcome::Won => Self::WIN.into(),
            Outcome::Lost => Self::LOSS.unwrap_or_default().into(),
            Outcome::Drawn => Self::DRAW.into(),
        }
    }

    /// What stands before the answer to the case of this number, which counts from 1.
    fn label(_number: usize) -> String {
        String::new()
    }

    /// For [`Judging::SeveralAnswers`]: judges the `output` for a whole file, given one right
    /// answer. It takes plain text, so that the problem's `tests/cases.rs` can share it.
    fn accepts(_input: &str, _expected: &str, _output: &str) -> Result<(), String> {
        unimplemented!("a referee with several right answers must define `accepts`")
    }

    /// For [`Judging::Interactive`]: plays one case against a program. An error rejects the program.
    fn interact(_case: &Self::Case, _player: &mut Player) -> Result<()> {
        unimplemented!("an interactive referee must define `interact`")
    }

    /// By theory, the case itself if it is lost. Otherwise a legal lost case close to it, if one
    /// is at hand.
    fn settle(_case: &Self::Case) -> Option<Self::Case> {
        None
    }

    /// By theory. Replace it where settling is slow, or where the game has draws.
    fn outcome(case: &Self::Case) -> Outcome {
        (Self::settle(case).as_ref() != Some(case)).into()
    }

    /// Every small case, in any order.
    fn small() -> Vec<Self::Case>;

    /// A random case. The search must reach a [`Size::Tiny`] one.
    fn any(random: &mut Random, size: Size) -> Self::Case;

    /// Cases at the ends of the ranges. Each is also given settled, as each attack is.
    fn boundary(random: &mut Random) -> Vec<Self::Case>;

    /// Shapes that random cases seldom have.
    fn attacks(random: &mut Random) -> Attacks<Self::Case>;

    /// Inputs that come in any size, for `cargo judge bench --growth`.
    fn growth() -> Vec<Family> {
        Vec::new()
    }
}
