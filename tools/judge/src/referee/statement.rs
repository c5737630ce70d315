//! What the author of a referee writes.

use anyhow::Result;
use literal::search::OutOfReach;

use super::format::{Framing, Reader, Writer};
use super::random::{Random, Size};
use super::shrink::Shrink;

/// Cases under the name of what they have in common.
pub type Attacks<Case> = Vec<(&'static str, Vec<Case>)>;

/// What a program prints for one case, without the final newline.
pub type Answer = Result<String, OutOfReach>;

/// Where a statement allows very many cases, the judge's data has far fewer, and programs that it
/// accepts rely on that. Such a problem's files stay within this many bytes.
pub const MODEST_BYTES: usize = 1_000_000;

/// One problem, a case at a time.
pub trait Statement: 'static {
    type Case: Shrink;

    const FRAMING: Framing;
    const MOST_BYTES: usize =
        if Self::FRAMING.most_cases() > 10_000 { MODEST_BYTES } else { usize::MAX };
    /// The answer to a won case, where that is always the same.
    const WIN: &str = "";
    /// How the answer to a lost case ends. `None` if the problem does not ask who wins.
    const LOSS: Option<&str>;
    const LINES_PER_ANSWER: usize = 1;
    /// What [`Self::small`] exhausts, in words.
    const SMALL: &str;
    const HEAVY_CASES: usize;

    /// Reads a case, and refuses one that breaks the statement.
    fn read(reader: &mut Reader) -> Result<Self::Case>;

    /// Writes a case, in the statement's lines.
    fn write(case: &Self::Case, writer: &mut Writer);

    /// Whether the search answers this case in a moment.
    fn reaches(case: &Self::Case) -> bool;

    /// Answers cases by the literal rules alone, and remembers positions from one to the next.
    fn oracle() -> impl FnMut(&Self::Case) -> Answer;

    fn verdict(wins: bool) -> String {
        if wins { Self::WIN } else { Self::LOSS.unwrap_or_default() }.to_owned()
    }

    /// What stands before the answer to the case of this number, which counts from 1.
    fn label(_number: usize) -> String {
        String::new()
    }

    /// By theory, the case itself if it is lost. Otherwise a legal lost case close to it, if one
    /// is at hand.
    fn settle(_case: &Self::Case) -> Option<Self::Case> {
        None
    }

    /// By theory. Replace it where settling is slow.
    fn is_lost(case: &Self::Case) -> bool {
        Self::settle(case).as_ref() == Some(case)
    }

    /// Every small case, in any order.
    fn small() -> Vec<Self::Case>;

    /// A random case. The search must reach a [`Size::Tiny`] one.
    fn any(random: &mut Random, size: Size) -> Self::Case;

    /// Cases at the ends of the ranges. Each is also given settled, as each attack is.
    fn boundary(random: &mut Random) -> Vec<Self::Case>;

    /// Shapes that random cases seldom have.
    fn attacks(random: &mut Random) -> Attacks<Self::Case>;
}
